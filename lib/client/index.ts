// `turnwise/solver`: runs the package's functions in workers. lib/solver.d.ts has its public types.

import type { PreparedTables, TableSize } from "../core/turnwise.js";
import type { Abortable, Solver, SolverStart, TableChoice } from "../solver.js";
import { abortable, type WithSignal } from "./abort.js";
import { BlockingCalls } from "./blocking-calls.js";
import { COSTS, thisDevice, workersFor } from "./budget.js";
import { closedError, retryIfWorkerDies, SLICE_MS } from "./core-worker.js";
import { findSolutions } from "./find-solutions.js";
import { SIZES, splitOptions, tableName, wrongOption } from "./options.js";
import { SolveCubeCall } from "./solve-cube.js";
import { storedTables, tableStore } from "./stored-tables.js";
import { throttle } from "./throttle.js";
import { WorkerGroups } from "./worker-groups.js";

/** The names of the package's functions, filled in by lib/solver.config.ts. */
declare const FUNCTIONS: string[];

/** The functions that may block their worker for long. Every other one is answered by the main worker. */
const BLOCKING = new Set([
  "classic_with_tables",
  "trace_cube",
  "run_judge",
  "check_output",
  "locate_cube",
  "review_solve",
]);

type OwnMethods = Pick<
  Solver,
  | "solve_cube"
  | "classic_search"
  | "find_solutions"
  | "find_by_holding"
  | "prepare_tables"
  | "table_choices"
  | "stored_tables"
  | "delete_tables"
  | "close"
>;

export function createSolver(start?: SolverStart): Solver {
  const groups = new WorkerGroups(start?.light);
  const blockingCalls = new BlockingCalls();
  const running = new Set<AbortController>();

  async function run<Controls extends Abortable, Result>(
    controls: Controls,
    work: (controls: WithSignal<Controls>) => Promise<Result>,
  ): Promise<Result> {
    const controller = new AbortController();
    running.add(controller);
    return abortable(controls, controller, work).finally(() => running.delete(controller));
  }

  async function call(name: string, args: unknown[]): Promise<unknown> {
    // A first argument is data, such as a picture, unless it has a signal.
    const hasOptions = args.length > 1 || "signal" in Object(args[0]);
    const [own, rest] = splitOptions(hasOptions ? (args.at(-1) as Abortable) : undefined, "signal");
    const plain = hasOptions ? [...args.slice(0, -1), rest] : args;
    return run(own, ({ signal }) =>
      retryIfWorkerDies(() => {
        signal.throwIfAborted();
        return BLOCKING.has(name) ? blockingCalls.call(name, plain, signal) : groups.main.call(name, plain);
      }),
    );
  }

  const own: OwnMethods = {
    async solve_cube(text, options) {
      const [controls, rest] = splitOptions(
        options,
        "signal",
        "workers",
        "spareCore",
        "onProgress",
        "onTables",
        "onWarning",
      );
      return run(controls, (guarded) => new SolveCubeCall(groups, text, rest, guarded).solve());
    },

    async classic_search(text, options) {
      const [controls, rest] = splitOptions(options, "signal", "onProgress");
      return run(controls, ({ signal, onProgress }) => {
        const report = throttle(onProgress);
        return retryIfWorkerDies(() => {
          signal.throwIfAborted();
          return groups.main.withObject("ClassicSearch", [text, rest], async (search) => {
            for (;;) {
              const step = await search("step", SLICE_MS);
              signal.throwIfAborted();
              if (step.done) return step;
              report(step);
            }
          });
        });
      });
    },

    async find_solutions(text, options) {
      const [controls, rest] = splitOptions(options, "signal", "onProgress");
      const { done: _, ...found } = await run(controls, (guarded) =>
        findSolutions(groups, "SolutionSearch", text, rest, guarded),
      );
      return found;
    },

    async find_by_holding(text, options) {
      const [controls, rest] = splitOptions(options as Abortable | undefined, "signal");
      const { holdings } = await run(controls, (guarded) =>
        findSolutions(groups, "HoldingSearch", text, rest, guarded),
      );
      return holdings;
    },

    async prepare_tables(size, metric, options) {
      const name = tableName(size, metric);
      const [controls, rest] = splitOptions(options, "signal", "onTables", "onWarning");
      if (Object.keys(rest ?? {}).length > 0)
        throw wrongOption("options", "among signal, onTables and onWarning");
      return run(controls, (guarded) =>
        retryIfWorkerDies(async () => {
          const group = await groups.acquire(name, guarded.signal);
          return group.use(guarded, () => {
            group.pinned = true;
            return group.leader.call<PreparedTables>("prepare_tables", [name.size, name.metric]);
          });
        }),
      );
    },

    async table_choices(metric, length) {
      const smallestEnough = (await call("tables_to_prove", [metric, length])) as TableSize;
      const [ready, device] = await Promise.all([groups.readySizes(metric), thisDevice()]);
      const choices = SIZES.map((size, rank): TableChoice => {
        const enough = SIZES.slice(0, rank + 1).includes(smallestEnough);
        return {
          size,
          ...COSTS[size],
          workers: workersFor(size, device),
          ready: ready.includes(size),
          enough,
        };
      });
      return choices.filter(({ workers }) => workers > 0);
    },

    stored_tables: storedTables,

    async delete_tables(size, metric) {
      const name = tableName(size, metric);
      groups.unload(name);
      await tableStore.delete(name);
    },

    close() {
      for (const call of running) call.abort(closedError());
      groups.close();
      blockingCalls.close();
    },
  };

  const methods = FUNCTIONS.map((name) => [name, (...args: unknown[]) => call(name, args)]);
  return { ...Object.fromEntries(methods), ...own };
}
