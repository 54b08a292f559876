// What each move does, fetched once from the core. Until then, views draw states without animation.

import type { BoardMove, CubeMove } from "turnwise";
import { solver } from "../solver/client";
import type { Puzzle } from "../state/track";
import { redrawAll } from "./element";

export interface MoveDefinitions {
  cube: ReadonlyMap<string, CubeMove>;
  board: ReadonlyMap<string, BoardMove>;
}

const RETRY_MS = 2000;

let loaded: MoveDefinitions = { cube: new Map(), board: new Map() };
let nextRequestAt = 0;

function byName<Move extends { name: string }>(moves: Move[]): Map<string, Move> {
  return new Map(moves.map((move) => [move.name, move]));
}

/** Empty until the definitions have loaded. Every element is then redrawn. */
export function moveDefinitions(): MoveDefinitions {
  if (performance.now() >= nextRequestAt) {
    nextRequestAt = Number.POSITIVE_INFINITY;
    Promise.all([solver.cube_moves(), solver.board_moves()]).then(
      ([cube, board]) => {
        loaded = { cube: byName(cube), board: byName(board) };
        redrawAll();
      },
      // The code that asked for the solution reports a solver failure, so this only retries.
      () => {
        nextRequestAt = performance.now() + RETRY_MS;
      },
    );
  }
  return loaded;
}

/** Joins neighbouring turns of the same layers of a cube: `R R` becomes `R2`, and `R R'` nothing. */
export function mergeTurns(puzzle: Puzzle, names: readonly string[]): string[] {
  const { cube } = moveDefinitions();
  const merged: string[] = [];
  for (const name of names) {
    const [last, move] = [cube.get(merged.at(-1) ?? ""), cube.get(name)];
    const hasSameLayers = (other: CubeMove): boolean =>
      other.face === move?.face && other.layers === move.layers;
    if (puzzle === "cube" && last && move && hasSameLayers(last)) {
      const quarters = (last.quarters + move.quarters) % 4;
      const sum = [...cube.values()].find((each) => hasSameLayers(each) && each.quarters === quarters);
      merged.splice(-1, 1, ...(sum ? [sum.name] : []));
    } else merged.push(name);
  }
  return merged;
}
