// What each move does, fetched once from the core. Until then, views draw states without animation.

import type { BoardMove, CubeMove } from "turnwise";
import { solver } from "../solver/client";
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
