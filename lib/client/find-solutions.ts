// Runs one `find_solutions` or `find_by_holding` call.
//
// A search for a whole cube runs on the worker with the largest tables. Every other search runs on the main worker, so
// one wasm module holds the tables of all masks, and keeps them within one memory budget.

import type { FindOptions, HoldingSearchStep, SolutionSearchStep, TableSize } from "../core/turnwise.js";
import { hasCode } from "../failure.js";
import type { TablesProgress } from "../solver.js";
import { abortable } from "./abort.js";
import { retryIfWorkerDies, SLICE_MS } from "./core-worker.js";
import { throttle } from "./throttle.js";
import type { WorkerGroup } from "./worker-group.js";
import type { WorkerGroups } from "./worker-groups.js";

interface Steps {
  SolutionSearch: SolutionSearchStep;
  HoldingSearch: HoldingSearchStep;
}

interface Controls {
  signal: AbortSignal;
  onProgress?: ((step: SolutionSearchStep) => void) | undefined;
}

/** Steps the search until it is done, and returns its last step. */
export function findSolutions<Name extends keyof Steps>(
  groups: WorkerGroups,
  name: Name,
  text: string,
  options: FindOptions | undefined,
  { signal, onProgress }: Controls,
): Promise<Steps[Name]> {
  const metric = options?.metric === "qtm" ? "qtm" : "htm";
  const report = onProgress && throttle(onlyForwards(onProgress));
  let mayUpgrade = true;
  let spentMs = 0;

  /** Returns the last step, or the table size to restart with. */
  async function runOnGroup({
    leader,
    name: { size },
  }: WorkerGroup): Promise<SolutionSearchStep | TableSize> {
    const remainingOptions =
      spentMs > 0 ? { ...options, timeMs: Math.max(0, (options?.timeMs ?? 10_000) - spentMs) } : options;
    return leader.withObject(name as "SolutionSearch", [text, remainingOptions], async (search) => {
      if (size !== "small" && !(await search("uses_tables"))) return "small";
      for (;;) {
        const step = await search("step", SLICE_MS);
        signal.throwIfAborted();
        if (step.done) return step;
        spentMs += SLICE_MS;
        report?.(step);
        if (step.upgrade && mayUpgrade) {
          mayUpgrade = false;
          const [largest = size] = await groups.readySizes(metric);
          if (largest !== size) return largest;
        }
      }
    });
  }

  /** Runs with this table size. Falls back to `small` if it needs a build, which would outlast the time limit. */
  async function runWithTables(size: TableSize): Promise<SolutionSearchStep | TableSize> {
    const unusable = new AbortController();
    const onTables = ({ stage }: TablesProgress): void => {
      if (stage !== "loading") unusable.abort();
    };
    try {
      const group = await groups.acquire({ size, metric }, signal);
      return await abortable({ signal, onTables }, unusable, (caller) =>
        group.use(caller, () => runOnGroup(group)),
      );
    } catch (error) {
      signal.throwIfAborted();
      if (size !== "small" && (unusable.signal.aborted || hasCode(error, "out-of-memory"))) return "small";
      throw error;
    }
  }

  return retryIfWorkerDies(async () => {
    let next: SolutionSearchStep | TableSize = groups.largestLoaded(metric);
    while (typeof next === "string") next = await runWithTables(next);
    return next as Steps[Name];
  });
}

/** Wraps `report` so that progress never goes backwards after the search restarts. */
function onlyForwards(report: (step: SolutionSearchStep) => void): (step: SolutionSearchStep) => void {
  let [bound, count] = [0, 0];
  return (step) => {
    if (step.lowerBound < bound || step.solutions.length < count) return;
    [bound, count] = [step.lowerBound, step.solutions.length];
    report(step);
  };
}
