// A cube that is being entered face by face. It assumes no colours, and becomes the entry only when it is whole.

import * as v from "valibot";
import { UNPAINTED } from "./entry";
import { Count } from "./revision";

/** Colour initials or `?`, face by face in the order of entering, and each face as it was held. */
const Stickers = v.pipe(v.string(), v.regex(/^[wrgyob?]{54}$/));

export const FaceByFaceEntry = v.object({
  stickers: Stickers,
  face: v.pipe(Count, v.maxValue(5)),
  /** What Start again has cleared. */
  cleared: v.optional(Stickers),
});
export type FaceByFaceEntry = v.InferOutput<typeof FaceByFaceEntry>;

export const BLANK_FACE_BY_FACE: FaceByFaceEntry = { stickers: UNPAINTED.repeat(54), face: 0 };

/** On the first face that has a blank. */
export function resumed(stickers: string): FaceByFaceEntry {
  const blank = stickers.indexOf(UNPAINTED);
  return { stickers, face: blank < 0 ? 5 : Math.floor(blank / 9) };
}
