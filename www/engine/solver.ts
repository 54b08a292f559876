// The solver that everything on a page shares.

import type { SolveOptions } from "turnwise";
import { createSolver, type Solver } from "turnwise/solver";

export const solver: Solver = createSolver();

/** The search for the solution that a person is shown first. Its budget is in nodes, so every device shows the same. */
export const FIRST_ANSWER = {
  targetLength: 0,
  maxNodes: 1_000_000,
  tables: "small",
} as const satisfies SolveOptions;
