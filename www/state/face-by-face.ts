// The state of a cube that is being entered face by face. It assumes no colour scheme, and replaces the entry only
// when it is complete.

import * as v from "valibot";
import { UNPAINTED } from "./entry";
import { Count } from "./revision";

/** Colour initials or `?`. The faces are in the order of entering, each oriented as the user held it. */
const Stickers = v.pipe(v.string(), v.regex(/^[wrgyob?]{54}$/));

export const FaceByFaceEntry = v.object({
  stickers: Stickers,
  face: v.pipe(Count, v.maxValue(5)),
  /** The stickers that Start again cleared, kept for Undo. */
  cleared: v.optional(Stickers),
});
export type FaceByFaceEntry = v.InferOutput<typeof FaceByFaceEntry>;

export const BLANK_FACE_BY_FACE: FaceByFaceEntry = { stickers: UNPAINTED.repeat(54), face: 0 };

/** An entry with these stickers, at the first face that has an unpainted one. */
export function resumeAtFirstBlank(stickers: string): FaceByFaceEntry {
  const blank = stickers.indexOf(UNPAINTED);
  return { stickers, face: blank < 0 ? 5 : Math.floor(blank / 9) };
}
