// The 3D cube as rigid blocks: the layers that a move turns, and those on either side. Each block is a box of six
// flat panels. Blocks never overlap, so drawing them from the farthest to the nearest hides all that should be hidden.

import type { CubeMove, Face } from "turnwise";
import {
  dot,
  FACE_AXES,
  FACES,
  faceOf,
  offsetOf,
  type Point,
  stickersOf,
  type Vector,
} from "../../state/geometry";

export interface Panel {
  /** The direction that it faces. */
  face: Face;
  /** Its distance from the cube's middle, in stickers: 1.5 on the surface. */
  depth: number;
  /** Its top left corner, from the middle of the face. */
  corner: Point;
  size: Point;
  /** Empty for an inner side, between two blocks. */
  stickers: number[];
}

export interface Block {
  turning: boolean;
  /** Its first and last layers along the move's axis, from −1 to 1. */
  low: number;
  high: number;
  panels: Panel[];
}

/** The layer that a sticker is in, along an axis: −1, 0 or 1. */
function layerOf(sticker: number, axis: Vector): number {
  const { out, right, down } = FACE_AXES[faceOf(sticker, 3)];
  const [x, y] = offsetOf(sticker, 3);
  return dot(out, axis) + x * dot(right, axis) + y * dot(down, axis);
}

export function blocksOf(move: CubeMove | undefined): Block[] {
  const axis = FACE_AXES[move?.face ?? "F"].out;
  const turning = new Set(move?.carried.map((sticker) => layerOf(sticker, axis)));
  const runs: [number, number][] = [];
  for (const layer of [-1, 0, 1]) {
    const last = runs.at(-1);
    if (last && turning.has(layer) === turning.has(last[1])) last[1] = layer;
    else runs.push([layer, layer]);
  }
  return runs.map(([low, high]) => ({
    turning: turning.has(low),
    low,
    high,
    panels: FACES.map((face) => panelOf(face, axis, low, high)),
  }));
}

function panelOf(face: Face, axis: Vector, low: number, high: number): Panel {
  const stickers = stickersOf(face, 3).filter(
    (each) => low <= layerOf(each, axis) && layerOf(each, axis) <= high,
  );
  const facing = dot(FACE_AXES[face].out, axis);
  if (facing)
    return { face, depth: (facing > 0 ? high : -low) + 0.5, corner: [-1.5, -1.5], size: [3, 3], stickers };
  const [[left, top], [right, bottom]] = [
    offsetOf(Math.min(...stickers), 3),
    offsetOf(Math.max(...stickers), 3),
  ];
  return {
    face,
    depth: 1.5,
    corner: [left - 0.5, top - 0.5],
    size: [right - left + 1, bottom - top + 1],
    stickers,
  };
}
