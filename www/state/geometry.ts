// Where the cube's stickers are. A cube of any size is 3 units wide, so a unit is one sticker of a 3×3×3. Axes are
// those of CSS: x right, y down, z towards the viewer. Angles are in degrees, clockwise.

import type { CubeMove, Face, Size } from "turnwise";

export type Point = readonly [x: number, y: number];
export type Vector = readonly [x: number, y: number, z: number];

export const FACES: readonly Face[] = ["U", "R", "F", "D", "L", "B"];

export const CUBE_SIZES: readonly Size[] = [2, 3, 4];

/** A cube's size is stored nowhere: it follows from how many stickers the cube has. Anything else, such as a board, gives 3. */
export function sizeOf(stickers: { readonly length: number }): Size {
  return CUBE_SIZES.find((size) => 6 * size * size === stickers.length) ?? 3;
}

/** Whether each face has a fixed centre, by whose colour it can be named. */
export function hasCenters(size: Size): boolean {
  return size === 3;
}

/** The index of the centre among the nine stickers of a 3×3×3's face. */
export const CENTER = 4;
export const CENTERS: readonly number[] = FACES.map((_, face) => face * 9 + 4);

/** Each face's outward normal, and its rightward and downward directions as drawn on the net. */
export const FACE_AXES: Record<Face, { out: Vector; right: Vector; down: Vector }> = {
  U: { out: [0, -1, 0], right: [1, 0, 0], down: [0, 0, 1] },
  R: { out: [1, 0, 0], right: [0, 0, -1], down: [0, 1, 0] },
  F: { out: [0, 0, 1], right: [1, 0, 0], down: [0, 1, 0] },
  D: { out: [0, 1, 0], right: [1, 0, 0], down: [0, 0, -1] },
  L: { out: [-1, 0, 0], right: [0, 0, 1], down: [0, 1, 0] },
  B: { out: [0, 0, -1], right: [-1, 0, 0], down: [0, 1, 0] },
};

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function faceOf(sticker: number, size: Size): Face {
  return FACES[Math.floor(sticker / size ** 2)] as Face;
}

/** Undefined for a size with no fixed centre. */
export function centerOf(state: string, face: Face): string | undefined {
  return hasCenters(sizeOf(state)) ? state[FACES.indexOf(face) * 9 + CENTER] : undefined;
}

/** Applies a permutation: sticker `i` goes to `permutation[i]`. */
export function permute(stickers: string, permutation: readonly number[]): string {
  const moved: (string | undefined)[] = [];
  for (const [from, to] of permutation.entries()) moved[to] = stickers[from];
  return moved.join("");
}

export function stickersOf(face: Face, size: Size): number[] {
  return Array.from({ length: size ** 2 }, (_, index) => FACES.indexOf(face) * size ** 2 + index);
}

/** The offset of a sticker's middle from the middle of its face, in stickers. */
export function offsetOf(sticker: number, size: Size): Point {
  const middle = (size - 1) / 2;
  return [(sticker % size) - middle, (Math.floor(sticker / size) % size) - middle];
}

/** The width of one sticker, in units. */
export function stickerWidth(size: Size): number {
  return 3 / size;
}

/** The same offset as `offsetOf`, in units. */
export function placeOf(sticker: number, size: Size): Point {
  return shift([0, 0], offsetOf(sticker, size), stickerWidth(size));
}

/** A move's clockwise quarter turns, taking the shorter direction: 1, 2 or −1. */
export function signedQuarters(move: CubeMove): number {
  return move.quarters === 3 ? -1 : move.quarters;
}

/**
 * The quarter turns by which a face rotates if it is in the turning layer. It is 0 for the four faces round the axis.
 */
export function faceRotation(move: CubeMove, face: Face): number {
  return dot(FACE_AXES[move.face].out, FACE_AXES[face].out) * signedQuarters(move);
}

/**
 * The direction in which a move slides stickers across one of the four faces round its axis, in that face's x and y.
 */
export function slideDirection(move: CubeMove, face: Face): Point {
  const { out, right, down } = FACE_AXES[face];
  const flow = cross(FACE_AXES[move.face].out, out);
  const sign = Math.sign(signedQuarters(move));
  return [sign * dot(flow, right), sign * dot(flow, down)];
}

export function rotate([x, y]: Point, [cx, cy]: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos];
}

export function shift([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + dx * times, y + dy * times];
}

/** One image of a moving sticker or tile. One that wraps round an edge has two images, each clipped to a `window`. */
export interface Sprite {
  /** Its middle. */
  at: Point;
  angle?: number;
  scale?: number;
  /** The clipping rectangle: its top left and bottom right corners. */
  window?: readonly [Point, Point];
}
