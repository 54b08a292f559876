// The order in which the six faces are entered. From each face to the next is one
// quarter turn of the whole cube, so the last three are seen sideways or upside down compared with the net.

import type { Size } from "turnwise";
import { FACE_AXES, offsetOf, sizeOf, stickersOf } from "../../state/geometry";
import { type Holding, inHolding } from "../../views/playback/camera";
import { neighbor } from "./face";

export interface Step extends Holding {
  /** The turn from the previous step. `left` brings the right face to the front, and `down` the top face. */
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

/** Every order in which quarter turns of the whole cube show all six faces, starting as `STEPS` does. */
export function faceOrders(prefix: readonly Holding[] = [stepAt(0)]): (readonly Holding[])[] {
  if (prefix.length === STEPS.length) return [prefix];
  const last = prefix.at(-1) as Holding;
  const { front, up } = last;
  const back = neighbor({ front: up, up: front }, "bottom");
  const turned: Holding[] = [
    { front: neighbor(last, "right"), up },
    { front: up, up: back },
    { front: neighbor(last, "left"), up },
    { front: neighbor(last, "bottom"), up: front },
  ];
  const unseen = turned.filter((next) => prefix.every((seen) => seen.front !== next.front));
  return unseen.flatMap((next) => faceOrders([...prefix, next]));
}

/** The stickers of the face in front, in the order that someone holding the cube reads them. */
export function frontStickers(holding: Holding, size: Size): number[] {
  const { right, down } = FACE_AXES[holding.front];
  const [across, downward] = [inHolding(right, holding), inHolding(down, holding)];
  const position = (sticker: number): number => {
    const [x, y] = offsetOf(sticker, size);
    return x * across[0] + y * downward[0] + size * (x * across[1] + y * downward[1]);
  };
  return stickersOf(holding.front, size).sort((one, other) => position(one) - position(other));
}

/** The index in `URFDLB` order of each sticker, as they are entered. */
export function entryOrder(size: Size, order: readonly Holding[] = STEPS): number[] {
  return order.flatMap((holding) => frontStickers(holding, size));
}

/** Reorders stickers from entry order to `URFDLB` order. */
export function inCubeOrder(entered: string, order: readonly Holding[] = STEPS): string {
  const stickers = entryOrder(sizeOf(entered), order);
  return stickers.map((_, sticker) => entered[stickers.indexOf(sticker)]).join("");
}
