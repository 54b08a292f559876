// The state of a cube that is being entered face by face. It assumes no colour scheme, and replaces the entry only
// when it is complete.

import type { Size } from "turnwise";
import * as v from "valibot";
import { DEFAULT_SCHEME_INITIALS, stickersSchema, UNPAINTED, unpaintedCube } from "./entry";
import { sizeOf } from "./geometry";
import { Count } from "./revision";
import { lastOfOtherSizes } from "./sizes";

/** Colour initials or `?`. The faces are in the order of entering, each oriented as the user held it. */
const Stickers = stickersSchema(DEFAULT_SCHEME_INITIALS);

export const FaceByFaceEntry = v.object({
  stickers: Stickers,
  face: v.pipe(Count, v.maxValue(5)),
  /** The stickers that Start again cleared, kept for Undo. */
  cleared: v.optional(Stickers),
});
export type FaceByFaceEntry = v.InferOutput<typeof FaceByFaceEntry>;

/** Each size has its own unfinished cube. */
export interface FaceByFaceEntries {
  /** The one that was changed last. */
  guide: FaceByFaceEntry;
  /** Those of the other sizes. */
  otherGuides?: FaceByFaceEntry[];
}

export function blankFaceByFace(size: Size): FaceByFaceEntry {
  return { stickers: unpaintedCube(size), face: 0 };
}

export const BLANK_FACE_BY_FACE: FaceByFaceEntry = blankFaceByFace(3);

const sizeOfGuide = ({ stickers }: FaceByFaceEntry): Size => sizeOf(stickers);

export function guideOfSize({ guide, otherGuides = [] }: FaceByFaceEntries, size: Size): FaceByFaceEntry {
  return [guide, ...otherGuides].find((each) => sizeOfGuide(each) === size) ?? blankFaceByFace(size);
}

export function withGuide<Entries extends FaceByFaceEntries>(
  entries: Entries,
  guide: FaceByFaceEntry,
): Entries {
  const all = [...(entries.otherGuides ?? []), entries.guide];
  return { ...entries, guide, otherGuides: lastOfOtherSizes(all, sizeOfGuide, sizeOfGuide(guide)) };
}

export function hasBegun({ stickers }: FaceByFaceEntry): boolean {
  return stickers.replaceAll(UNPAINTED, "") !== "";
}

/** An entry with these stickers, at the first face that has an unpainted one. */
export function resumeAtFirstBlank(stickers: string): FaceByFaceEntry {
  const blank = stickers.indexOf(UNPAINTED);
  return { stickers, face: blank < 0 ? 5 : Math.floor((6 * blank) / stickers.length) };
}
