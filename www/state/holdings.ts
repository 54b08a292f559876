// The ways to hold a cube or one of its faces. Stickers that match in one of these ways are the same cube or face.

import type { Size } from "turnwise";
import type { Solver } from "turnwise/solver";
import { FACES, permute } from "./geometry";

/** The sticker permutations of the 24 ways to hold a cube. */
export type Holdings = readonly (readonly number[])[];

export async function allHoldings(core: Pick<Solver, "cube_holding">, size: Size): Promise<number[][]> {
  const holdings = await Promise.all(
    FACES.flatMap((up) => FACES.map((front) => core.cube_holding(up, front, { size }))),
  );
  return holdings.filter((holding) => holding !== undefined);
}

/** The cube's stickers in each way to hold it. */
export function viewsOf(state: string, holdings: Holdings): string[] {
  return holdings.map((holding) => permute(state, holding));
}

/** A face's stickers, row by row, in each of its four rotations. */
export function rotationsOf<Sticker>(face: readonly Sticker[]): (readonly Sticker[])[] {
  const size = Math.sqrt(face.length);
  const turned = (from: readonly Sticker[]): Sticker[] =>
    from.map((_, at) => from[(size - 1 - (at % size)) * size + Math.floor(at / size)] as Sticker);
  return [face, turned(face), turned(turned(face)), turned(turned(turned(face)))];
}

/** The index of the first of `others` that is this face in some rotation, or −1. */
export function indexOfSameFace(face: string, others: readonly string[]): number {
  const rotations = rotationsOf([...face]).map((each) => each.join(""));
  return others.findIndex((other) => rotations.includes(other));
}
