// What each move does, asked of the core once. Until it answers, views draw states without motion.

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

/** The rules, or none yet; every element is redrawn when they arrive. */
export function moveDefinitions(): MoveDefinitions {
  if (performance.now() >= nextRequestAt) {
    nextRequestAt = Number.POSITIVE_INFINITY;
    Promise.all([solver.cube_moves(), solver.board_moves()]).then(
      ([cube, board]) => {
        loaded = { cube: byName(cube), board: byName(board) };
        redrawAll();
      },
      // Whoever asked for the moves being shown reports a broken engine.
      () => {
        nextRequestAt = performance.now() + RETRY_MS;
      },
    );
  }
  return loaded;
}
