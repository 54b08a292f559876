// The solution that a person is shown for a cube.

import type { CubeSolution, SolveOptions } from "turnwise";
import type { Engine } from "./client";

/** Too short to notice. It saves a random cube a move, and finds the shortest for most short scrambles. */
const IMPROVE_MS = 150;

/** Meets the solver's usual target, and then looks a moment longer. */
export async function solveCube(
  core: Pick<Engine, "run">,
  text: string,
  options: SolveOptions,
  signal?: AbortSignal,
): Promise<CubeSolution> {
  const search = async (limits: SolveOptions): Promise<CubeSolution> => {
    const { solution } = await core.run("CubeSearch", [text, { ...options, ...limits }], { signal });
    if (!solution) throw new Error("The search ended without a solution.");
    return solution;
  };
  const first = await search({});
  if (first.optimal) return first;
  const second = await search({ targetLength: 0, timeMs: IMPROVE_MS });
  const best = second.length < first.length ? second : first;
  const lowerBound = Math.max(first.lowerBound, second.lowerBound);
  return { ...best, lowerBound, optimal: lowerBound === best.length };
}
