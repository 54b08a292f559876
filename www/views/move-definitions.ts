// What each move does, fetched once from the core. Until then, views draw states without animation.

import type { BoardMove, CubeMove, Size } from "turnwise";
import { solver } from "../solver/client";
import { sizeOf } from "../state/geometry";
import type { Puzzle } from "../state/track";
import { redrawAll } from "./element";

/** By name. It is empty until the definitions have loaded, and every element is then redrawn. */
export type Definitions<Move> = ReadonlyMap<string, Move>;

const RETRY_MS = 2000;

/** Returns a getter, whose first call fetches the definitions. */
function onDemand<Move extends { name: string }>(fetch: () => Promise<Move[]>): () => Definitions<Move> {
  let loaded: Definitions<Move> = new Map();
  let nextRequestAt = 0;
  return () => {
    if (performance.now() >= nextRequestAt) {
      nextRequestAt = Number.POSITIVE_INFINITY;
      fetch().then(
        (moves) => {
          loaded = new Map(moves.map((move) => [move.name, move]));
          redrawAll();
        },
        // The code that asked for the solution reports a solver failure, so this only retries.
        () => {
          nextRequestAt = performance.now() + RETRY_MS;
        },
      );
    }
    return loaded;
  };
}

export const boardMoves: () => Definitions<BoardMove> = onDemand(() => solver.board_moves());

const bySize: Partial<Record<Size, () => Definitions<CubeMove>>> = {};

/** Ask only for a size that is on screen: all but the 3×3×3 load the full module. */
export function cubeMoves(size: Size): Definitions<CubeMove> {
  bySize[size] ??= onDemand(() => solver.cube_moves({ size }));
  return bySize[size]();
}

/**
 * Joins neighbouring turns of the same layers of a cube: `R R` becomes `R2`, and `R R'` nothing. `state` is any state
 * of the puzzle.
 */
export function mergeTurns(puzzle: Puzzle, state: string, names: readonly string[]): string[] {
  if (puzzle !== "cube") return [...names];
  const moves = cubeMoves(sizeOf(state));
  const merged: string[] = [];
  for (const name of names) {
    const [last, move] = [moves.get(merged.at(-1) ?? ""), moves.get(name)];
    const hasSameLayers = (other: CubeMove): boolean =>
      other.face === move?.face && other.layers === move.layers;
    if (last && move && hasSameLayers(last)) {
      const quarters = (last.quarters + move.quarters) % 4;
      const sum = [...moves.values()].find((each) => hasSameLayers(each) && each.quarters === quarters);
      merged.splice(-1, 1, ...(sum ? [sum.name] : []));
    } else merged.push(name);
  }
  return merged;
}
