// The animation of tiles on the board. Positions count clockwise from the top left, from 0; lengths are in tiles.

import { type Point, rotate, type Sprite, shift } from "../../state/geometry";

export const BOARD_SIZE: Point = [4, 2];

const MIDDLE: Point = [2, 1];

type Move = { name: string; permutation: readonly number[] };

export function tileCenter(position: number): Point {
  return position < 4 ? [position + 0.5, 0.5] : [7.5 - position, 1.5];
}

/** Where each tile that `move` carries is drawn at `progress`, from 0 to 1. */
export function boardMotion({ name, permutation }: Move, progress: number): Map<number, Sprite[]> {
  const midwayBump = Math.sin(Math.PI * progress);

  const sprites = (from: Point, to: Point): Sprite[] => {
    if (name === "A") {
      // The tiles shrink and move sideways, so that both rows stay visible as they pass.
      const direction = to[1] - from[1];
      return [{ at: shift(from, [0.25 * midwayBump, progress], direction), scale: 1 - 0.48 * midwayBump }];
    }
    if (name === "C") return [{ at: rotate(from, MIDDLE, 90 * progress), scale: 1 - 0.27 * midwayBump }];
    if (to[0] > from[0]) return [{ at: shift(from, [progress, 0]) }];
    const window = [[0, 0], BOARD_SIZE] as const;
    return [
      { at: shift(from, [progress, 0]), window },
      { at: shift(to, [progress - 1, 0]), window },
    ];
  };
  const carried = [...permutation.entries()].filter(([from, to]) => from !== to);
  return new Map(carried.map(([from, to]) => [from, sprites(tileCenter(from), tileCenter(to))]));
}

/** The move that takes a tile in the direction of a drag. If two moves do, B wins sideways and C wins vertically. */
export function draggedMove(position: number, moves: Iterable<Move>, [dx, dy]: Point): string | undefined {
  if (Math.abs(dx) > Math.abs(dy) && dx > 0) return "B";
  const direction: Point = Math.abs(dx) > Math.abs(dy) ? [-1, 0] : [0, Math.sign(dy)];
  const [x, y] = shift(tileCenter(position), direction);
  return [...moves].findLast(({ permutation }) => {
    const to = tileCenter(permutation[position] ?? position);
    return to[0] === x && to[1] === y;
  })?.name;
}
