// One `find_solutions` or `find_by_holding`, on the worker that has its tables.
//
// A whole cube goes where the solver's largest tables are. Every other search runs on the main worker, so the tables
// of all masks are in one module, which keeps them within one budget.

import type { FindOptions, HoldingSearchStep, SolutionSearchStep, TableSize } from "../core/turnwise.js";
import { hasCode } from "../failure.js";
import type { TablesProgress } from "../solver.js";
import { abortable, paced } from "./abort.js";
import { retrying, SLICE_MS } from "./core-worker.js";
import type { Crew } from "./worker-group.js";
import type { Crews } from "./worker-groups.js";

interface Steps {
  SolutionSearch: SolutionSearchStep;
  HoldingSearch: HoldingSearchStep;
}

interface Controls {
  signal: AbortSignal;
  onProgress?: ((step: SolutionSearchStep) => void) | undefined;
}

/** Steps the search until it is done, and gives its last step. */
export function find<Name extends keyof Steps>(
  crews: Crews,
  name: Name,
  text: string,
  options: FindOptions | undefined,
  { signal, onProgress }: Controls,
): Promise<Steps[Name]> {
  const metric = options?.metric === "qtm" ? "qtm" : "htm";
  const report = onProgress && paced(onlyForwards(onProgress));
  let [mayUpgrade, spentMs] = [true, 0];

  /** Ends with the last step, or with the tables to start again with. */
  async function stepOn({ lead, name: { size } }: Crew): Promise<SolutionSearchStep | TableSize> {
    const left =
      spentMs > 0 ? { ...options, timeMs: Math.max(0, (options?.timeMs ?? 10_000) - spentMs) } : options;
    return lead.using(name as "SolutionSearch", [text, left], async (search) => {
      if (size !== "small" && !(await search("uses_tables"))) return "small";
      for (;;) {
        const step = await search("step", SLICE_MS);
        signal.throwIfAborted();
        if (step.done) return step;
        spentMs += SLICE_MS;
        report?.(step);
        if (step.upgrade && mayUpgrade) {
          mayUpgrade = false;
          const [largest = size] = await crews.ready(metric);
          if (largest !== size) return largest;
        }
      }
    });
  }

  /** The same with these tables, or else with the small ones: a build would take longer than the search may. */
  async function runOn(size: TableSize): Promise<SolutionSearchStep | TableSize> {
    const unusable = new AbortController();
    const onTables = ({ stage }: TablesProgress): void => {
      if (stage !== "loading") unusable.abort();
    };
    try {
      const crew = await crews.hire({ size, metric }, signal);
      return await abortable({ signal, onTables }, unusable, (user) => crew.use(user, () => stepOn(crew)));
    } catch (error) {
      signal.throwIfAborted();
      if (size !== "small" && (unusable.signal.aborted || hasCode(error, "out-of-memory"))) return "small";
      throw error;
    }
  }

  return retrying(async () => {
    let next: SolutionSearchStep | TableSize = crews.loaded(metric);
    while (typeof next === "string") next = await runOn(next);
    return next as Steps[Name];
  });
}

/** `report`, dropping the steps of a search that has started again and has not yet caught up. */
function onlyForwards(report: (step: SolutionSearchStep) => void): (step: SolutionSearchStep) => void {
  let [bound, count] = [0, 0];
  return (step) => {
    if (step.lowerBound < bound || step.solutions.length < count) return;
    [bound, count] = [step.lowerBound, step.solutions.length];
    report(step);
  };
}
