// The user's settings, and their stored format.

import * as v from "valibot";
import { LANGUAGES } from "../locales/language";
import { DEFAULT_SCHEME_INITIALS, permutationOf } from "../state/entry";
import { METRICS } from "../state/revision";
import { type ReadResult, readStored, withFallback } from "../state/stored";
import { COLORS, MARKS, SHADES } from "../views/palette";

export const MAX_NAME_LENGTH = 16;

const setting = <Schema extends v.GenericSchema>(schema: Schema, defaultValue: v.InferOutput<Schema>) =>
  v.optional(withFallback(schema, defaultValue), defaultValue);

const Settings = v.object({
  version: v.literal(1),
  metric: setting(v.picklist(METRICS), "htm"),
  /** `auto` follows the browser. */
  language: setting(v.picklist(["auto", ...Object.keys(LANGUAGES)]), "auto"),
  theme: setting(v.picklist(["auto", "light", "dark"]), "auto"),
  marks: setting(v.picklist(MARKS), "none"),
  shades: setting(
    v.object(v.entriesFromList(COLORS, v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)))),
    SHADES.standard,
  ),
  names: setting(v.record(v.picklist(COLORS), v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))), {}),
  /** The user's colour scheme, oriented for scrambling: the centres' initials in `URFDLB` order. */
  scheme: setting(permutationOf(DEFAULT_SCHEME_INITIALS), DEFAULT_SCHEME_INITIALS),
});
export type Settings = v.InferOutput<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = v.parse(Settings, { version: 1 });

export function readSettings(text: string): ReadResult<Settings> {
  return readStored(text, [Settings]);
}
