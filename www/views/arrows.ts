// The arrows that show a move before it is made, in the units of the picture that they are drawn on.

import { type SVGTemplateResult, svg } from "lit";
import type { CubeMove, Face } from "turnwise";
import { faceOf, faceRotation, offsetOf, type Point, rotate, shift, slideDirection } from "../state/geometry";

/** An arrow along a `line` or an `arc`. It is dark with a light outline, to show on any colour. A half turn has two heads. */
export function arrow(points: Point[], heads = 1, weight = 1): SVGTemplateResult {
  const head = (line: Point[]): string => {
    const [tip = [0, 0], , before = tip] = line.toReversed();
    const back = shift(before, tip, -1);
    const wing = shift(tip, back, (0.34 * weight) / Math.hypot(...back));
    return `M${rotate(wing, tip, 42)} ${tip} ${rotate(wing, tip, -42)}`;
  };
  const path = `M${points.join(" ")}${head(points)}${heads > 1 ? head(points.slice(0, -3)) : ""}`;
  return svg`<g class="arrow" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d=${path} stroke="#fff" stroke-width=${0.23 * weight} />
    <path d=${path} stroke="#15161a" stroke-width=${0.12 * weight} />
  </g>`;
}

function samplePath(point: (fraction: number) => Point): Point[] {
  return Array.from({ length: 21 }, (_, step) => point(step / 20));
}

export function line(from: Point, by: Point): Point[] {
  return samplePath((fraction) => shift(from, by, fraction));
}

/** Part of a circle, clockwise from `from` degrees past the top, for `sweep` degrees. */
export function arc(center: Point, radius: number, from: number, sweep: number): Point[] {
  return samplePath((fraction) => rotate(shift(center, [0, -radius]), center, from + sweep * fraction));
}

/** Arrowheads with no shaft, in the two gaps of a row of stickers. The row runs through `middle`, along `flow`. */
function arrowheads(middle: Point, flow: Point, heads: number): SVGTemplateResult[] {
  const path = heads > 1 ? "M-.17-.24V.24L.01 0ZM.01-.24V.24L.19 0Z" : "M-.15-.24V.24L.19 0Z";
  return [-0.5, 0.5].map(
    (
      gap,
    ) => svg`<path class="arrow" d=${path} fill="#fff" stroke="#15161a" stroke-width="0.12" stroke-linejoin="round"
      paint-order="stroke" transform="matrix(${[...flow, -flow[1], flow[0], ...shift(middle, flow, gap)].join(" ")})" />`,
  );
}

/**
 * A move's arrows on one face, whose middle is at `center`. If the stickers have letters or symbols on them
 * (`hasMarks`), the arrows stay in the gaps between stickers.
 */
export function faceArrows(
  move: CubeMove,
  face: Face,
  hasMarks: boolean,
  center: Point = [0, 0],
): SVGTemplateResult[] {
  const offsets = move.carried.filter((sticker) => faceOf(sticker) === face).map(offsetOf);
  if (offsets.length === 0) return [];
  const heads = move.quarters === 2 ? 2 : 1;
  const spin = Math.sign(faceRotation(move, face));
  if (spin && hasMarks) {
    const side = (degrees: number): SVGTemplateResult[] =>
      arrowheads(rotate(shift(center, [0, -1]), center, degrees), rotate([spin, 0], [0, 0], degrees), heads);
    return [0, 90, 180, 270].flatMap(side);
  }
  if (spin) return [arrow(arc(center, 1, -spin * 90, spin * (heads > 1 ? 225 : 180)), heads, 1.15)];
  const middle = offsets.reduce((sum, offset) => shift(sum, offset, 1 / offsets.length), center);
  const flow = slideDirection(move, face);
  if (hasMarks) return arrowheads(middle, flow, heads);
  return [arrow(line(shift(middle, flow, -1.05), shift([0, 0], flow, 2.15)), heads)];
}
