// The arrows that show a move before it is made, in the units of the picture that they are drawn on.

import { type SVGTemplateResult, svg } from "lit";
import type { CubeMove, Face, Size } from "turnwise";
import {
  faceOf,
  faceRotation,
  type Point,
  placeOf,
  rotate,
  shift,
  sizeOf,
  slideDirection,
  stickerWidth,
} from "../state/geometry";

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

/** The radius of a circle round the middle of a face that passes between the stickers' marks. */
const BETWEEN_MARKS: Record<Size, number> = { 2: 0.5, 3: 0.58, 4: 0.85 };

/**
 * A move's arrows on one face, whose middle is at `center`: one round a face that spins, or one along each row that
 * slides. If the stickers have letters or symbols on them (`hasMarks`), the arrows are thinner and pass beside them.
 */
export function faceArrows(
  move: CubeMove,
  face: Face,
  hasMarks: boolean,
  center: Point,
): SVGTemplateResult[] {
  const size = sizeOf(move.permutation);
  const carried = move.carried.filter((sticker) => faceOf(sticker, size) === face);
  if (carried.length === 0) return [];
  const [heads, width] = [headsOf(move), stickerWidth(size)];
  const spin = Math.sign(faceRotation(move, face));
  if (spin && hasMarks)
    return [
      arrow(arc(center, BETWEEN_MARKS[size], -spin * 135, spin * 280), heads, 0.85 * Math.min(width, 1)),
    ];
  if (spin) return [arrow(arc(center, 1, -spin * 90, spin * (heads > 1 ? 225 : 180)), heads, 1.15)];
  const flow = slideDirection(move, face);
  const across: Point = [flow[1], flow[0]];
  const rows = carried
    .map((sticker) => placeOf(sticker, size))
    .map(([x, y]) => x * across[0] + y * across[1]);
  const middle = (Math.min(...rows) + Math.max(...rows)) / 2;
  return [...new Set(rows)].map((row) => {
    // Beside the marks, the arrows run along the two sides of the turning rows, or the outer side of a single row.
    const through = shift(
      center,
      across,
      row + (hasMarks ? 0.38 * width * Math.sign(row - middle || row || 1) : 0),
    );
    const reach = hasMarks ? 1.45 : 1.1;
    const path = line(shift(through, flow, -reach), shift([0, 0], flow, 2 * reach));
    return arrow(path, heads, hasMarks ? 0.9 * Math.min(width, 1) : Math.sqrt(width));
  });
}
