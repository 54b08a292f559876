// The arrows that show a move before it is made, in the lengths of the picture they lie on.

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { CubeMove, Face } from "turnwise";
import { faceOf, flowOf, offsetOf, type Point, rotate, shift, spinOf } from "../playback/geometry";

/** A line through `points`, dark on a light edge so that it shows on any colour. A half turn has two heads. */
export function arrow(points: Point[], heads = 1, weight = 1): SVGTemplateResult {
  const [tip = [0, 0], before = tip] = points.toReversed();
  const [dx, dy] = shift(before, tip, -1);
  const back: Point = [(weight * dx) / Math.hypot(dx, dy), (weight * dy) / Math.hypot(dx, dy)];
  const head = (at: Point): string =>
    `M${rotate(shift(at, back, 0.34), at, 42)} ${at} ${rotate(shift(at, back, 0.34), at, -42)}`;
  const path = `M${points.join(" ")}${head(tip)}${heads > 1 ? head(shift(tip, back, 0.34)) : ""}`;
  return svg`<g class="arrow" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d=${path} stroke="#fff" stroke-width=${0.23 * weight} />
    <path d=${path} stroke="#15161a" stroke-width=${0.12 * weight} />
  </g>`;
}

/** Points along a circle, clockwise from `from` degrees past the top, for `sweep` degrees. */
export function arc(center: Point, radius: number, from: number, sweep: number): Point[] {
  const top = shift(center, [0, -radius]);
  return Array.from({ length: 19 }, (_, step) => rotate(top, center, from + (sweep * step) / 18));
}

/** A move's arrow on one face, whose middle is at `center`. */
export function faceArrow(
  move: CubeMove,
  face: Face,
  center: Point = [0, 0],
): SVGTemplateResult | typeof nothing {
  const offsets = move.carried.filter((sticker) => faceOf(sticker) === face).map(offsetOf);
  if (offsets.length === 0) return nothing;
  const heads = move.quarters === 2 ? 2 : 1;
  const way = Math.sign(spinOf(move, face));
  if (way) return arrow(arc(center, 1, -way * 90, way * (heads > 1 ? 225 : 180)), heads, 1.15);
  const middle = offsets.reduce((sum, offset) => shift(sum, offset, 1 / offsets.length), center);
  const flow = flowOf(move, face);
  return arrow([shift(middle, flow, -1.05), shift(middle, flow, 1.1)], heads);
}
