// The solver that everything on a page shares.

import type { SolveOptions } from "turnwise";
import { createSolver, type Solver } from "turnwise/solver";

/** index.html preloads the light module. The player's hosts have none. */
const light = globalThis.document?.querySelector<HTMLLinkElement>("link#turnwise-light")?.href;

export const solver: Solver = createSolver({ light });

/** The search for the solution that a person is shown first. Its budget is in nodes, so every device shows the same. */
export const FIRST_ANSWER = {
  targetLength: 0,
  maxNodes: 1_000_000,
  tables: "small",
} as const satisfies SolveOptions;
