// What the user should know about a scanned cube, in sentences.

import type { Face, ResolvedColors } from "turnwise";
import { STEPS } from "../guided/steps";
import { text } from "./text";

/** Whether the faces are better shown again than mended by hand. */
export function isPoor({ repeated, uncertain }: ResolvedColors): boolean {
  return repeated.length > 0 || uncertain.length === 54;
}

export function findings(result: ResolvedColors): string[] {
  const words = text();
  const { legal, uncertain, turned, moved, repeated } = result;
  // The user knows a face by the number under its picture.
  const numbers = (faces: Face[]): number[] =>
    faces
      .map((face) => moved.find((each) => each.face === face)?.shownAs ?? face)
      .map((face) => STEPS.findIndex(({ front }) => front === face) + 1)
      .sort();
  if (repeated.length > 0) return [words.repeated(numbers(repeated))];
  if (isPoor(result)) return [words.poor];
  return [
    ...(moved.length > 0 ? [words.moved(numbers(moved.map(({ face }) => face)))] : []),
    ...(turned.length > 0 ? [words.turned(numbers(turned.map(({ face }) => face)))] : []),
    legal ? (uncertain.length > 0 ? words.doubtful(uncertain.length) : words.clear) : words.impossible,
  ];
}
