// The page's calls to the core for the board.

import { solver } from "../solver/client";
import type { PuzzleSolver } from "./puzzle-solver";

export const boardSolver: PuzzleSolver = {
  turns: ["A", "B", "C"],
  read: async ({ value }, { side }) => ({ change: { [side]: await solver.read_board(value) } }),
  random: async ({ side }) => ({ change: { [side]: await solver.random_board() } }),

  async replay({ start, goal }, text) {
    const { moves, states } = await solver.play_board(start, text);
    return { puzzle: "board", moves, states, missesGoal: states.at(-1) !== goal };
  },

  async solve({ start, goal }) {
    const { moves, states, length } = await solver.solve_board(goal, { start });
    // The board's search is breadth first, so its solution is always the shortest.
    return {
      track: { puzzle: "board", moves, states },
      bestKnown: { moves, length, lowerBound: length, optimal: true },
    };
  },

  undo: async ({ states }) => (await solver.solve_board(states[0] ?? "", { start: states.at(-1) })).moves,
  impossibleSide: async () => undefined,
};
