// How a cube without centres is held for each face, by someone who turns it as `lost-show-side` says.

import type { Face } from "turnwise";
import { entryOrder, inCubeOrder } from "../../screens/enter/steps";
import { sizeOf } from "../../state/geometry";
import type { Holding } from "../../views/playback/camera";

const ROUND_THE_CUBE: readonly Holding[] = [
  { front: "F", up: "U" },
  { front: "R", up: "U" },
  { front: "B", up: "U" },
  { front: "L", up: "U" },
  { front: "U", up: "R" },
  { front: "D", up: "L" },
];

/** The side to ask for, once `count` faces are shown. */
export function sideAfter(count: number): Face {
  return ROUND_THE_CUBE[count]?.front ?? "F";
}

/** The cube that six faces make if they were shown as asked. */
export function asHeld(seen: readonly string[]): string {
  return inCubeOrder(seen.join(""), ROUND_THE_CUBE);
}

/** The same faces, in the order and the way up that Face by face takes them. */
export function asFaceByFace(seen: readonly string[]): string {
  const cube = asHeld(seen);
  return entryOrder(sizeOf(cube))
    .map((at) => cube[at])
    .join("");
}
