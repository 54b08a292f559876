// The 3D cube as rigid blocks: the layers that a move turns, and those on either side. Each block is a box of six
// flat panels. Blocks never overlap, so drawing them from the farthest to the nearest hides all that should be hidden.

import type { CubeMove, Face, Size } from "turnwise";
import {
  dot,
  FACE_AXES,
  FACES,
  faceOf,
  type Point,
  placeOf,
  stickersOf,
  stickerWidth,
  type Vector,
} from "../../state/geometry";

export interface Panel {
  /** The direction that it faces. */
  face: Face;
  /** Its distance from the cube's middle: 1.5 on the surface. */
  depth: number;
  /** Its top left corner, from the middle of the face. */
  corner: Point;
  size: Point;
  /** Empty for an inner side, between two blocks. */
  stickers: number[];
}

export interface Block {
  turning: boolean;
  /** The middles of its first and last layers, along the move's axis. */
  low: number;
  high: number;
  panels: Panel[];
}

/** The middle of the layer that a sticker is in, along an axis. */
function layerOf(sticker: number, axis: Vector, size: Size): number {
  const { out, right, down } = FACE_AXES[faceOf(sticker, size)];
  const [x, y] = placeOf(sticker, size);
  return (1.5 - stickerWidth(size) / 2) * dot(out, axis) + x * dot(right, axis) + y * dot(down, axis);
}

export function blocksOf(move: CubeMove | undefined, size: Size): Block[] {
  const axis = FACE_AXES[move?.face ?? "F"].out;
  const turning = new Set(move?.carried.map((sticker) => layerOf(sticker, axis, size)));
  const runs: [number, number][] = [];
  const width = stickerWidth(size);
  for (let layer = width / 2 - 1.5; layer < 1.5; layer += width) {
    const last = runs.at(-1);
    if (last && turning.has(layer) === turning.has(last[1])) last[1] = layer;
    else runs.push([layer, layer]);
  }
  return runs.map(([low, high]) => ({
    turning: turning.has(low),
    low,
    high,
    panels: FACES.map((face) => panelOf(face, axis, low, high, size)),
  }));
}

function panelOf(face: Face, axis: Vector, low: number, high: number, size: Size): Panel {
  const stickers = stickersOf(face, size).filter((each) => {
    const layer = layerOf(each, axis, size);
    return low <= layer && layer <= high;
  });
  const [facing, width] = [dot(FACE_AXES[face].out, axis), stickerWidth(size)];
  if (facing)
    return {
      face,
      depth: (facing > 0 ? high : -low) + width / 2,
      corner: [-1.5, -1.5],
      size: [3, 3],
      stickers,
    };
  const [left, top] = placeOf(Math.min(...stickers), size);
  const [right, bottom] = placeOf(Math.max(...stickers), size);
  return {
    face,
    depth: 1.5,
    corner: [left - width / 2, top - width / 2],
    size: [right - left + width, bottom - top + width],
    stickers,
  };
}
