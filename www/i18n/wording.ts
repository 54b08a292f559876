// What a language must be able to say about failures. The kinds come from the core's generated types, so a new one
// does not compile until every language has words for it.

import type { BoardError, Face, Fault, Problem, Slip, TableError } from "turnwise";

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
}

export function sayIn<Detail extends { kind: string }>(
  sentences: Record<Detail["kind"], (detail: never, color: ColorNamer) => string>,
  detail: Detail,
  color: ColorNamer,
): string {
  return sentences[detail.kind as Detail["kind"]](detail as never, color);
}

export const FACE_ORDER: readonly Face[] = ["U", "R", "F", "D", "L", "B"];

/** A slot's faces in the order in which they are spoken. */
export function spoken(slot: Face[]): Face[] {
  return (["U", "D", "F", "B", "L", "R"] as const).filter((face) => slot.includes(face));
}

/** A sticker's face, and its place on that face as the net draws it, from 0. */
export function locate(sticker: number): [Face, number] {
  return [FACE_ORDER[Math.floor(sticker / 9)] ?? "U", sticker % 9];
}
