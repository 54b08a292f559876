// What a language must be able to say about failures. The kinds come from the core's generated types, so a new one
// does not compile until every language has words for it.

import type { BoardError, Face, Fault, Problem, ReadNote, Slip, TableError } from "turnwise";

/** The name of the colour that a letter of a state stands for. */
export type ColorNamer = (letter: Face) => string;

export type Refusal = Problem | Fault | BoardError | TableError;

export type Sentences<Detail extends { kind: string }> = {
  [Each in Detail as Each["kind"]]: (detail: Each, color: ColorNamer) => string;
};

export interface Wording {
  engine: Record<"load" | "unsupported" | "crash", string>;
  unexpected: (message: string) => string;
  refusals: Sentences<Refusal>;
  slips: Sentences<Slip>;
  notes: Sentences<ReadNote>;
}

export function sayIn<Detail extends { kind: string }>(
  sentences: Record<Detail["kind"], (detail: never, color: ColorNamer) => string>,
  detail: Detail,
  color: ColorNamer,
): string {
  return sentences[detail.kind as Detail["kind"]](detail as never, color);
}

export const FACE_ORDER: readonly Face[] = ["U", "R", "F", "D", "L", "B"];

/** The faces above, left of, right of and below each face, as the net draws it. */
const AROUND: Record<Face, [Face, Face, Face, Face]> = {
  U: ["B", "L", "R", "F"],
  R: ["U", "F", "B", "D"],
  F: ["U", "L", "R", "D"],
  D: ["F", "L", "R", "B"],
  L: ["U", "B", "F", "D"],
  B: ["U", "R", "L", "D"],
};

/** Where a sticker is, however the cube is held: its face, the one across, and those that its piece also touches. */
export function locate(sticker: number): { face: Face; opposite: Face; beside: Face[] } {
  const [index, row, column] = [Math.floor(sticker / 9), Math.floor(sticker / 3) % 3, sticker % 3];
  const face = FACE_ORDER[index] ?? "U";
  const touches = [row === 0, column === 0, column === 2, row === 2];
  return {
    face,
    opposite: FACE_ORDER[(index + 3) % 6] ?? "D",
    beside: AROUND[face].filter((_, side) => touches[side]),
  };
}
