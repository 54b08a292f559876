// The solver that everything on a page shares.

import type { Size, SolveOptions } from "turnwise";
import { createSolver, type Solver } from "turnwise/solver";

/** index.html preloads the light module. A page that embeds the player does not. */
const light = globalThis.document?.querySelector<HTMLLinkElement>("link#turnwise-light")?.href;

export const solver: Solver = createSolver({ light });

/** Search options for the first solution shown. The budget is in nodes, so every device finds the same solution. */
export const FIRST_SEARCH_OPTIONS = {
  targetLength: 0,
  maxNodes: 1_000_000,
  tables: "small",
} as const satisfies SolveOptions;

/** The other sizes take the core's first solution. A 2×2×2's is already the shortest. */
export function firstSearchOptions(size: Size): SolveOptions {
  return size === 3 ? FIRST_SEARCH_OPTIONS : {};
}
