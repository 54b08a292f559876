// The user's choices that outlast any one puzzle, and their stored form.

import type { Metric } from "turnwise";
import { LANGUAGES, type Language } from "../../i18n/language";
import { type Appearance, COLORS, MARKS, SHADES } from "../../views/palette";
import { readStored, type Salvage } from "./saved";

const THEMES = ["auto", "light", "dark"] as const;
const METRICS: readonly Metric[] = ["htm", "qtm"];
export const LONGEST_NAME = 16;

export interface Settings extends Required<Appearance> {
  metric: Metric;
  /** `auto` follows the browser. */
  language: Language | "auto";
  theme: (typeof THEMES)[number];
}

export const DEFAULT_SETTINGS: Settings = {
  metric: "htm",
  language: "auto",
  theme: "auto",
  shades: SHADES.standard,
  names: {},
  marks: "none",
};

const oneOf =
  (choices: readonly unknown[]) =>
  (value: unknown): boolean =>
    choices.includes(value);

const VALID: Record<keyof Settings, (value: unknown) => boolean> = {
  metric: oneOf(METRICS),
  language: oneOf(["auto", ...Object.keys(LANGUAGES)]),
  theme: oneOf(THEMES),
  marks: oneOf(MARKS),
  shades: (shades) => COLORS.every((color) => /^#[0-9a-f]{6}$/.test(Object(shades)[color])),
  names: (names) =>
    names instanceof Object &&
    Object.values(names).every((name) => typeof name === "string" && name.length <= LONGEST_NAME),
};

/** A setting that is absent or damaged takes its default; the rest are kept. */
export function readSettings(text: string): Salvage<Settings> {
  const stored = readStored(text);
  const names = (Object.keys(VALID) as (keyof Settings)[]).filter((name) => stored && name in stored);
  const sound = names.filter((name) => VALID[name](stored?.[name]));
  return {
    value: { ...DEFAULT_SETTINGS, ...Object.fromEntries(sound.map((name) => [name, stored?.[name]])) },
    damaged: !stored || sound.length < names.length,
  };
}
