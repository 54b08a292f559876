// The arrows that show a move before it is made, in the units of the picture that they are drawn on.

import { type SVGTemplateResult, svg } from "lit";
import type { CubeMove, Face } from "turnwise";
import { faceOf, faceRotation, offsetOf, type Point, rotate, shift, slideDirection } from "../state/geometry";

/** An arrow along a `line` or an `arc`. It is dark with a light outline, to show on any colour. A half turn has two heads. */
export function arrow(points: Point[], heads = 1, weight = 1): SVGTemplateResult {
  const withoutHead = (line: Point[]): Point[] =>
    line.filter((point) => Math.hypot(...shift(point, line.at(-1) ?? point, -1)) > 0.28 * weight);
  const head = (line: Point[]): string => {
    const tip = line.at(-1) ?? [0, 0];
    const back = shift(withoutHead(line).at(-1) ?? tip, tip, -1);
    const wing = shift(tip, back, (0.34 * weight) / Math.hypot(...back));
    return `M${rotate(wing, tip, 42)} ${tip} ${rotate(wing, tip, -42)}`;
  };
  const path = `M${points.join(" ")}${head(points)}${heads > 1 ? head(withoutHead(points)) : ""}`;
  return svg`<g class="arrow" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d=${path} stroke="#fff" stroke-width=${0.23 * weight} />
    <path d=${path} stroke="#15161a" stroke-width=${0.12 * weight} />
  </g>`;
}

export function samplePath(point: (fraction: number) => Point): Point[] {
  return Array.from({ length: 61 }, (_, step) => point(step / 60));
}

export function line(from: Point, by: Point): Point[] {
  return samplePath((fraction) => shift(from, by, fraction));
}

/** Part of a circle, clockwise from `from` degrees past the top, for `sweep` degrees. */
export function arc(center: Point, radius: number, from: number, sweep: number): Point[] {
  return samplePath((fraction) => rotate(shift(center, [0, -radius]), center, from + sweep * fraction));
}

export function headsOf(move: CubeMove): number {
  return move.quarters === 2 ? 2 : 1;
}

/**
 * A move's arrow on one face, whose middle is at `center`. If the stickers have letters or symbols on them
 * (`hasMarks`), the arrow is thinner and passes beside them.
 */
export function faceArrow(
  move: CubeMove,
  face: Face,
  hasMarks: boolean,
  center: Point = [0, 0],
): SVGTemplateResult | undefined {
  const offsets = move.carried
    .filter((sticker) => faceOf(sticker, 3) === face)
    .map((sticker) => offsetOf(sticker, 3));
  if (offsets.length === 0) return undefined;
  const heads = headsOf(move);
  const spin = Math.sign(faceRotation(move, face));
  if (spin && hasMarks) return arrow(arc(center, 0.58, -spin * 135, spin * 280), heads, 0.85);
  if (spin) return arrow(arc(center, 1, -spin * 90, spin * (heads > 1 ? 225 : 180)), heads, 1.15);
  const middle = offsets.reduce<Point>((sum, offset) => shift(sum, offset, 1 / offsets.length), [0, 0]);
  const flow = slideDirection(move, face);
  // One row's arrow moves to its outer side, if it has one. The middle of two rows is already between their marks.
  const side: Point = move.layers === "face" ? middle : [flow[1], flow[0]];
  const through = shift(shift(center, middle), side, hasMarks && move.layers !== "wide" ? 0.38 : 0);
  const [reach, weight] = hasMarks ? [1.45, 0.9] : [1.1, 1];
  return arrow(line(shift(through, flow, -reach), shift([0, 0], flow, 2 * reach)), heads, weight);
}
