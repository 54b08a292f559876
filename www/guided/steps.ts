// The order in which the six faces are shown, for guided entry and for scanning. From each face to the next is one
// quarter turn of the whole cube, so the last three are seen sideways or upside down compared with the net.

import type { Face } from "turnwise";
import { type Holding, held } from "../playback/camera";
import { FACES, FRAMES, offsetOf, type Point, stickersOf, type Vector } from "../playback/geometry";

export interface Step extends Holding {
  /** From the step before: the right side comes to the front, or the top does. */
  turn?: "left" | "down";
}

export const STEPS: readonly Step[] = [
  { front: "F", up: "U" },
  { front: "R", up: "U", turn: "left" },
  { front: "B", up: "U", turn: "left" },
  { front: "U", up: "F", turn: "down" },
  { front: "L", up: "F", turn: "left" },
  { front: "D", up: "F", turn: "left" },
];

export function stepAt(index: number): Step {
  return STEPS[index] as Step;
}

/** The stickers of the face in front, in the order that someone holding the cube reads them. */
export function stickersSeen(holding: Holding): number[] {
  const { right, down } = FRAMES[holding.front];
  const [across, along] = [held(right, holding), held(down, holding)];
  const place = (sticker: number): number => {
    const [x, y] = offsetOf(sticker);
    return x * across[0] + y * along[0] + 3 * (x * across[1] + y * along[1]);
  };
  return stickersOf(holding.front).sort((one, other) => place(one) - place(other));
}

/** The face beside the one in front, in a direction on the screen. */
export function neighbor(holding: Holding, [x, y]: Point): Face {
  const looksThatWay = ([right, down]: Vector): boolean => right === x && down === y;
  return FACES.find((face) => looksThatWay(held(FRAMES[face].out, holding))) as Face;
}

/** What was read at each step, in the order of the cube's 54 stickers. */
export function inCubeOrder<Value>(faces: readonly (readonly Value[])[]): Value[] {
  const [stickers, values] = [STEPS.flatMap(stickersSeen), faces.flat()];
  return stickers.map((_, sticker) => values[stickers.indexOf(sticker)] as Value);
}
