// `turnwise/solver`: every function of `turnwise` as a promise, run in workers. lib/client implements it.

import type * as core from "./index.js";

export interface Abortable {
  /** An aborted call rejects with this signal's reason. Any number of calls may share one. */
  signal?: AbortSignal | undefined;
}

/** The progress of a search. Its `solution` has the checkpoint to resume from. */
export interface SolverProgress {
  solution: core.CubeSolution;
  progress: core.ProofProgress & {
    /** The workers that are searching. */
    workers: number;
  };
}

export interface TablesProgress {
  /** `waiting` means that another tab is building the same tables. */
  stage: "waiting" | "loading" | "building" | "saving";
  /** How much of the stage is done, from 0 to 1. */
  fraction: number;
}

/**
 * A problem that did not stop the work.
 * - `rebuilt`: the stored tables were damaged, and are built again.
 * - `notStored`: the tables were built, but could not be stored.
 * - `fewerWorkers`, `smallerTables`: the search goes on with those.
 * - `restarted`: a worker died, and the search resumed from its checkpoint.
 */
export type SolverWarning = "rebuilt" | "notStored" | "fewerWorkers" | "smallerTables" | "restarted";

export interface TablesOptions extends Abortable {
  onTables?: ((progress: TablesProgress) => void) | undefined;
  onWarning?: ((warning: SolverWarning) => void) | undefined;
}

export interface SolverOptions extends core.SolveOptions, TablesOptions {
  /** The most workers to search on; cores and memory may allow fewer. If absent, all for a proof and otherwise one.
   * Only a 3×3×3 can have more than one. */
  workers?: number | undefined;
  /** Called between slices. While it returns true, a search on all cores frees one, unless there is only one. */
  spareCore?: (() => boolean) | undefined;
  /** Called at most ten times a second. */
  onProgress?: ((progress: SolverProgress) => void) | undefined;
}

export interface ClassicSearchOptions extends core.ClassicOptions, Abortable {
  /** Called at most ten times a second. */
  onProgress?: ((step: core.ClassicStep) => void) | undefined;
}

export interface FindSolutionsOptions extends core.FindOptions, Abortable {
  /** Gets the solutions found so far, at most ten times a second. */
  onProgress?: ((step: core.SolutionSearchStep) => void) | undefined;
}

export interface TableChoice {
  size: core.TableSize;
  /** The memory that each worker takes. */
  megabytes: number;
  /** The workers that this device has cores and memory for. */
  workers: number;
  /** About how long a laptop takes to build them. */
  buildSeconds: number;
  /** They are stored or loaded, and need no building. */
  ready: boolean;
  /** They prove a solution of the given length within seconds. */
  enough: boolean;
}

export interface StoredTables {
  size: core.TableSize;
  metric: core.Metric;
  /** Absent if a write did not finish. */
  bytes?: number | undefined;
}

/** An options argument also takes a `signal`. A first argument is one only if it is optional. */
type WithSignal<Args> = {
  [Index in keyof Args]: [Index, Args] extends ["0", [unknown, ...unknown[]]]
    ? Args[Index]
    : NonNullable<Args[Index]> extends object
      ? Args[Index] | (NonNullable<Args[Index]> & Abortable)
      : Args[Index];
};

type Functions = Omit<
  typeof core,
  "default" | "initSync" | "solve_cube" | "find_solutions" | "prepare_tables"
>;

type Methods = {
  [Name in keyof Functions as Functions[Name] extends (...args: never[]) => unknown
    ? Name
    : never]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (...args: WithSignal<Args>) => Promise<Result>
    : never;
};

export interface Solver extends Methods {
  /** Solves a cube, given as stickers in any layout or as the moves that scramble it. */
  solve_cube(text: string, options?: SolverOptions): Promise<core.CubeSolution>;
  /** The shortest ways to bring a cube to a mask, with the moves allowed. */
  find_solutions(text: string, options?: FindSolutionsOptions): Promise<core.FoundSolutions>;
  /** Steps a `ClassicSearch` until it is done, and gives its last step. */
  classic_search(text: string, options?: ClassicSearchOptions): Promise<core.ClassicStep>;
  /** Loads tables, or builds and stores them. They stay loaded for later searches. */
  prepare_tables(
    size: core.TableSize,
    metric?: core.Metric,
    options?: TablesOptions,
  ): Promise<core.PreparedTables>;
  /** The sizes of tables that fit this device, smallest first, for proving a solution of `length` moves. */
  table_choices(metric: core.Metric, length: number): Promise<TableChoice[]>;
  /** The tables in the browser's storage, or in Node in the cache folder. Largest first. */
  stored_tables(): Promise<StoredTables[]>;
  /** Removes stored tables, and unloads them unless a search is using them. */
  delete_tables(size: core.TableSize, metric?: core.Metric): Promise<void>;
  /** Ends the workers. Calls under way reject with an `AbortError`; a later call starts new workers. */
  close(): void;
}

export interface SolverStart {
  /**
   * In a page, the address of the package's `light/turnwise_bg.wasm` on the same origin. The solver starts on that
   * smaller module, and fetches the full one for the first call that needs it. The results are the same.
   */
  light?: string | undefined;
}

/** Its workers start on first use, and in Node do not keep an idle process alive. */
export function createSolver(start?: SolverStart): Solver;
