// What the classic search would cost if it went on, from the passes that it finished.

import type { Iteration } from "turnwise";

/** The quarter turns that a thoroughly scrambled cube usually needs. */
export const USUAL_DEPTH = 21;

const YEAR_MS = 365.25 * 24 * 3600 * 1000;

export interface Forecast {
  /** The largest bound that is ruled out. */
  ruledOut: number;
  /** How many times more nodes a pass takes than the one before. */
  growth: number;
  /** How long the pass for `USUAL_DEPTH` would take. */
  years: number;
}

/** The last of `iterations` is the one that was stopped. */
export function forecast(iterations: readonly Iteration[], nodesPerMs: number): Forecast | undefined {
  const [before, last] = [iterations.at(-3), iterations.at(-2)];
  if (!before || !last) return undefined;
  const growth = last.nodes / before.nodes;
  const nodes = last.nodes * growth ** (USUAL_DEPTH - last.bound);
  return { ruledOut: last.bound, growth, years: nodes / nodesPerMs / YEAR_MS };
}
