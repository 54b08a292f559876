// The animation of stickers on the net. Lengths are in the units of geometry.ts: a face is 3 wide.

import type { CubeMove, Face, Size } from "turnwise";
import {
  faceOf,
  faceRotation,
  type Point,
  placeOf,
  rotate,
  type Sprite,
  shift,
  signedQuarters,
  sizeOf,
  slideDirection,
} from "../../state/geometry";

/** The width of a plate: the dark square behind a face. */
export const PLATE = 3.18;
/** Between two plates, and above the top one. It holds a face's label. */
const GAP = 0.46;
const FACE_SPACING = PLATE + GAP;

export const NET_SIZE: Point = [4 * FACE_SPACING - GAP, 3 * FACE_SPACING];

const FACE_CELLS: Record<Face, Point> = { U: [1, 0], L: [0, 1], F: [1, 1], R: [2, 1], B: [3, 1], D: [1, 2] };

export function faceCenter(face: Face): Point {
  return shift([PLATE / 2, GAP + PLATE / 2], FACE_CELLS[face], FACE_SPACING);
}

export function stickerCenter(sticker: number, size: Size): Point {
  return shift(faceCenter(faceOf(sticker, size)), placeOf(sticker, size));
}

/** The quarter turn that a move makes once or twice. */
function quarterTurnOf(move: CubeMove, moves: Iterable<CubeMove>): CubeMove {
  if (move.quarters !== 2) return move;
  const sameLayers = [...moves].filter(({ face, layers }) => face === move.face && layers === move.layers);
  return sameLayers.find(({ quarters }) => quarters === 1) ?? move;
}

/** Where each sticker that `move` carries is drawn at `progress`, from 0 to 1. `moves` lists every move. */
export function netMotion(
  move: CubeMove,
  progress: number,
  moves: Iterable<CubeMove>,
): Map<number, Sprite[]> {
  const { permutation } = quarterTurnOf(move, moves);
  const size = sizeOf(permutation);
  const after = (sticker: number): number => permutation[sticker] ?? sticker;

  const sprites = (sticker: number): Sprite[] => {
    const face = faceOf(sticker, size);
    const pivot = faceRotation(move, face) ? face : "F";
    const spin = faceRotation(move, pivot);
    if (spin) return [rotatedSprite(stickerCenter(sticker, size), pivot, spin * 90, progress)];
    const quarters = Math.abs(signedQuarters(move)) * progress;
    const from = quarters > 1 ? after(sticker) : sticker;
    return slidingSprites(move, from, after(from), quarters > 1 ? quarters - 1 : quarters);
  };
  return new Map(move.carried.map((sticker) => [sticker, sprites(sticker)]));
}

/**
 * Rotates a sticker about the centre of `pivot`, shrinking it so that a turning face stays inside its plate. This also
 * makes the stickers round the front face move in nearly straight lines. A half turn stays small until its last 45°.
 */
function rotatedSprite(from: Point, pivot: Face, sweep: number, progress: number): Sprite {
  const tilt = (Math.min(Math.abs(sweep) * Math.min(progress, 1 - progress), 45) * Math.PI) / 180;
  const scale = Math.min(1, PLATE / 3 / (Math.cos(tilt) + Math.sin(tilt)));
  const [center, angle] = [faceCenter(pivot), sweep * progress];
  const scaled = shift(center, shift(from, center, -1), scale);
  return { at: rotate(scaled, center, angle), angle, scale };
}

/** Slides a sticker to the next face. If that face is not adjacent on the net, one sprite slides out and another in. */
function slidingSprites(move: CubeMove, from: number, to: number, fraction: number): Sprite[] {
  const size = sizeOf(move.permutation);
  const along = (sticker: number, faces: number): Point =>
    shift(stickerCenter(sticker, size), slideDirection(move, faceOf(sticker, size)), faces * FACE_SPACING);
  const window = (sticker: number): [Point, Point] => {
    const center = faceCenter(faceOf(sticker, size));
    return [shift(center, [PLATE, PLATE], -0.5), shift(center, [PLATE, PLATE], 0.5)];
  };
  const [dx, dy] = shift(along(from, 1), stickerCenter(to, size), -1);
  if (Math.hypot(dx, dy) < 0.01) return [{ at: along(from, fraction) }];
  return [
    { at: along(from, fraction), window: window(from) },
    { at: along(to, fraction - 1), window: window(to) },
  ];
}

/** The turn of one layer that takes a sticker across its face in the direction that `rateDirection` scores highest. */
export function draggedTurn(
  sticker: number,
  moves: Iterable<CubeMove>,
  rateDirection: (flow: Point) => number,
): CubeMove | undefined {
  const score = (move: CubeMove): number =>
    rateDirection(slideDirection(move, faceOf(sticker, sizeOf(move.permutation))));
  const carrying = [...moves].filter(({ quarters, carried }) => quarters !== 2 && carried.includes(sticker));
  return carrying.sort((a, b) => score(b) - score(a) || a.carried.length - b.carried.length)[0];
}
