// How stickers travel on the unfolded net.

import type { CubeMove, Face } from "turnwise";
import {
  faceOf,
  flowOf,
  offsetOf,
  type Point,
  rotate,
  type Sprite,
  shift,
  spinOf,
  sweepOf,
} from "./geometry";

/** From one face to the next: three stickers and a gap. */
const PITCH = 3.16;

export const NET_SIZE: Point = [3 * PITCH + 3, 2 * PITCH + 3];

const PLACES: Record<Face, Point> = { U: [1, 0], L: [0, 1], F: [1, 1], R: [2, 1], B: [3, 1], D: [1, 2] };

export function faceCenter(face: Face): Point {
  return shift([1.5, 1.5], PLACES[face], PITCH);
}

export function stickerCenter(sticker: number): Point {
  return shift(faceCenter(faceOf(sticker)), offsetOf(sticker));
}

/** The quarter turn that a move makes once or twice. */
function quarterOf(move: CubeMove, moves: Iterable<CubeMove>): CubeMove {
  if (move.quarters !== 2) return move;
  const alike = [...moves].filter(({ face, layers }) => face === move.face && layers === move.layers);
  return alike.find(({ quarters }) => quarters === 1) ?? move;
}

/** Where each sticker that `move` carries is drawn at `progress`, from 0 to 1. `moves` are all of the core's. */
export function netMotion(
  move: CubeMove,
  progress: number,
  moves: Iterable<CubeMove>,
): Map<number, Sprite[]> {
  const { permutation } = quarterOf(move, moves);
  const after = (sticker: number): number => permutation[sticker] ?? sticker;

  const sprites = (sticker: number): Sprite[] => {
    const face = faceOf(sticker);
    const spin = spinOf(move, face);
    if (spin) return [turned(sticker, face, spin * progress)];
    const aboutFront = spinOf(move, "F");
    if (aboutFront) return [turned(sticker, "F", aboutFront * progress)];
    const quarters = Math.abs(sweepOf(move)) * progress;
    const from = quarters > 1 ? after(sticker) : sticker;
    return slid(move, from, after(from), quarters > 1 ? quarters - 1 : quarters);
  };
  return new Map(move.carried.map((sticker) => [sticker, sprites(sticker)]));
}

function turned(sticker: number, about: Face, quarters: number): Sprite {
  return { at: rotate(stickerCenter(sticker), faceCenter(about), quarters * 90), angle: quarters * 90 };
}

function slid(move: CubeMove, from: number, to: number, part: number): Sprite[] {
  const along = (sticker: number, faces: number): Point =>
    shift(stickerCenter(sticker), flowOf(move, faceOf(sticker)), faces * PITCH);
  const window = (sticker: number): [Point, Point] => {
    const center = faceCenter(faceOf(sticker));
    return [shift(center, [-1.5, -1.5]), shift(center, [1.5, 1.5])];
  };
  const [dx, dy] = shift(along(from, 1), stickerCenter(to), -1);
  if (Math.hypot(dx, dy) < 0.01) return [{ at: along(from, part) }];
  return [
    { at: along(from, part), window: window(from) },
    { at: along(to, part - 1), window: window(to) },
  ];
}

/** The face or slice turn that takes a sticker across its face in the direction that `agreement` rates best. */
export function draggedTurn(
  sticker: number,
  moves: Iterable<CubeMove>,
  agreement: (flow: Point) => number,
): CubeMove | undefined {
  const score = (move: CubeMove): number => agreement(flowOf(move, faceOf(sticker)));
  const single = [...moves].filter(({ layers }) => layers === "face" || layers === "slice");
  const carrying = single.filter(({ quarters, carried }) => quarters !== 2 && carried.includes(sticker));
  return carrying.sort((a, b) => score(b) - score(a))[0];
}
