// `turnwise/solver`. lib/solver.d.ts is its public face.

import type { PreparedTables } from "../core/turnwise.js";
import type { Abortable, Solver, SolverStart, TableChoice } from "../solver.js";
import { abortable, paced, type Signalled } from "./abort.js";
import { Pool } from "./blocking-calls.js";
import { COSTS, thisDevice, workersFor } from "./budget.js";
import { retrying, SLICE_MS } from "./core-worker.js";
import { find } from "./find-solutions.js";
import { SIZES, split, tableName, wrongOption } from "./options.js";
import { Search } from "./solve-cube.js";
import { store, storedTables } from "./table-loader.js";
import { Crews } from "./worker-groups.js";

/** The names of the package's functions, from lib/build.ts. */
declare const FUNCTIONS: string[];

/** The functions that may block their worker for long. Every other one is answered by the main worker. */
const BLOCKING = new Set(["classic_with_tables", "trace_cube", "run_judge", "check_output"]);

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
  const [crews, pool] = [new Crews(start?.light), new Pool()];
  const running = new Set<AbortController>();

  async function run<Controls extends Abortable, Result>(
    controls: Controls,
    work: (controls: Signalled<Controls>) => Promise<Result>,
  ): Promise<Result> {
    const ending = new AbortController();
    running.add(ending);
    return abortable(controls, ending, work).finally(() => running.delete(ending));
  }

  async function call(name: string, args: unknown[]): Promise<unknown> {
    const hasOptions = args.length > 1;
    const [own, rest] = split(hasOptions ? (args.at(-1) as Abortable) : undefined, "signal");
    const plain = hasOptions ? [...args.slice(0, -1), rest] : args;
    return run(own, ({ signal }) =>
      retrying(() => {
        signal.throwIfAborted();
        return BLOCKING.has(name) ? pool.call(name, plain, signal) : crews.main.call(name, plain);
      }),
    );
  }

  const own: OwnMethods = {
    async solve_cube(text, options) {
      const [controls, rest] = split(
        options,
        "signal",
        "workers",
        "spareCore",
        "onProgress",
        "onTables",
        "onWarning",
      );
      return run(controls, (guarded) => new Search(crews, text, rest, guarded).run());
    },

    async classic_search(text, options) {
      const [controls, rest] = split(options, "signal", "onProgress");
      return run(controls, ({ signal, onProgress }) => {
        const report = paced(onProgress);
        return retrying(() => {
          signal.throwIfAborted();
          return crews.main.using("ClassicSearch", [text, rest], async (search) => {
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
      const [controls, rest] = split(options, "signal", "onProgress");
      const { done: _, ...found } = await run(controls, (guarded) =>
        find(crews, "SolutionSearch", text, rest, guarded),
      );
      return found;
    },

    async find_by_holding(text, options) {
      const [controls, rest] = split(options as Abortable | undefined, "signal");
      return (await run(controls, (guarded) => find(crews, "HoldingSearch", text, rest, guarded))).holdings;
    },

    async prepare_tables(size, metric, options) {
      const name = tableName(size, metric);
      const [controls, rest] = split(options, "signal", "onTables", "onWarning");
      if (Object.keys(rest ?? {}).length > 0)
        throw wrongOption("options", "among signal, onTables and onWarning");
      return run(controls, (guarded) =>
        retrying(async () => {
          const crew = await crews.hire(name, guarded.signal);
          return crew.use(guarded, () => {
            crew.pinned = true;
            return crew.lead.call<PreparedTables>("prepare_tables", [name.size, name.metric]);
          });
        }),
      );
    },

    async table_choices(metric, length) {
      const least = await call("tables_to_prove", [metric, length]);
      const [ready, device] = await Promise.all([crews.ready(metric), thisDevice()]);
      const choices = SIZES.map((size, rank): TableChoice => {
        const enough = SIZES.slice(0, rank + 1).some((each) => each === least);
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
      crews.dismiss(name);
      await store.delete(name);
    },

    close() {
      for (const call of running) call.abort(new DOMException("The solver was closed.", "AbortError"));
      crews.close();
      pool.close();
    },
  };

  const methods = FUNCTIONS.map((name) => [name, (...args: unknown[]) => call(name, args)]);
  return { ...Object.fromEntries(methods), ...own };
}
