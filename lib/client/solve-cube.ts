// Runs one `solve_cube` call. The core does the search, and says when larger tables would help. This file gets it
// workers and tables, and passes its checkpoint from one worker group to the next.

import type {
  BranchStep,
  CubeSearch,
  CubeSearchStep,
  CubeSolution,
  ProofBranch,
  Size,
  SolveOptions,
  TableSize,
} from "../core/turnwise.js";
import { hasCode } from "../failure.js";
import type { SolverOptions, SolverProgress } from "../solver.js";
import { thisDevice, workersFor } from "./budget.js";
import { type CoreWorker, type Handle, retryIfWorkerDies, SLICE_MS } from "./core-worker.js";
import { throttle } from "./throttle.js";
import type { WorkerGroup } from "./worker-group.js";
import type { WorkerGroups } from "./worker-groups.js";

export type Controls = Omit<SolverOptions, keyof SolveOptions> & {
  signal: AbortSignal;
};

/** Helpers start after this long. A shorter search would end before they could help. */
const HELPER_DELAY_MS = 200;

/** Each helper works on this many branches at once, so it is never idle while it waits for a message. */
const BRANCHES_PER_HELPER = 3;

/** The part of a search that runs on one worker group. It ends with the solution, or with a table size to switch to. */
interface SearchRun {
  group: WorkerGroup;
  search: Handle<CubeSearch>;
  ended: boolean;
  /** For each helper, a function that says whether it is paused. */
  helpers: Set<() => boolean>;
}

export class SolveCubeCall {
  readonly #groups: WorkerGroups;
  readonly #text: string;
  readonly #options: SolveOptions | undefined;
  readonly #controls: Controls;
  readonly #report: (progress: SolverProgress) => void;
  #best: CubeSolution | undefined;
  #spentMs = 0;
  /** The nodes searched in earlier runs. */
  #nodesBefore = 0;
  /** Whether the search may still switch to larger tables. It does so once at most. */
  #mayUpgrade: boolean;

  constructor(groups: WorkerGroups, text: string, options: SolveOptions | undefined, controls: Controls) {
    this.#groups = groups;
    this.#text = text;
    this.#options = options;
    this.#controls = controls;
    this.#report = throttle(controls.onProgress);
    this.#mayUpgrade = options?.tables === undefined;
  }

  async solve(): Promise<CubeSolution> {
    const { tables, metric = "htm" } = this.#options ?? {};
    let next: TableSize | CubeSolution = tables ?? this.#groups.largestLoaded(metric);
    if (tables !== "small" && tables !== undefined) {
      // Another size has no larger tables. The core says so when the search opens, so none must be built first.
      if ((await retryIfWorkerDies(() => this.#checkRequest())) !== 3) next = "small";
    }
    let diedAt: string | undefined;
    while (typeof next === "string") {
      try {
        next = await this.#runWithTables(next);
      } catch (error) {
        const checkpoint = this.#best?.checkpoint ?? "";
        this.#controls.signal.throwIfAborted();
        if (hasCode(error, "out-of-memory") && tables === undefined && next !== "small") {
          this.#controls.onWarning?.("smallerTables");
          next = "small";
        } else if (hasCode(error, "worker-died") && diedAt !== checkpoint) {
          // Retry once for each checkpoint. A worker that dies twice at the same one would die every time.
          diedAt = checkpoint;
          this.#controls.onWarning?.("restarted");
        } else throw error;
      }
    }
    return next;
  }

  /** Rejects a bad cube or option before any tables are built. Returns the cube's size. */
  #checkRequest(): Promise<Size> {
    const { tables, ...options } = this.#options ?? {};
    const size = tables === "standard" || tables === "large" ? "small" : tables;
    return this.#groups.main.withObject("CubeSearch", [this.#text, { ...options, tables: size }], (search) =>
      search("size"),
    );
  }

  async #runWithTables(size: TableSize): Promise<TableSize | CubeSolution> {
    const metric = this.#options?.metric === "qtm" ? "qtm" : "htm";
    const group = await this.#groups.acquire({ size, metric }, this.#controls.signal);
    // The light module cannot lend branches to helpers. modules.ts has the other reasons to leave it.
    const wantsHelpers = (this.#controls.workers ?? 1) > 1;
    if (wantsHelpers) await group.leader.loadFull();
    return group.use(this.#controls, () =>
      group.leader.withObject("CubeSearch", [this.#text, this.#resumeOptions()], async (search) => {
        // Another size cannot be shared between workers, and `lend` rejects with the error that says so.
        if (wantsHelpers && (await search("size")) !== 3) await search("lend");
        const run: SearchRun = { group, search, ended: false, helpers: new Set() };
        const started = performance.now();
        try {
          return await this.#runLeader(run);
        } finally {
          run.ended = true;
          this.#spentMs += performance.now() - started;
        }
      }),
    );
  }

  /** The options for resuming with the time that is left. A search with `maxNodes` restarts, to give the same answer. */
  #resumeOptions(): SolveOptions | undefined {
    if (!this.#best || this.#hasNodeLimit()) return this.#options;
    this.#nodesBefore = this.#best.nodes;
    const { timeMs = this.#options?.maxNodes === undefined ? 1000 : Number.POSITIVE_INFINITY } =
      this.#options ?? {};
    return { ...this.#options, resume: this.#best.checkpoint, timeMs: Math.max(0, timeMs - this.#spentMs) };
  }

  #hasNodeLimit(): boolean {
    return Number.isFinite(this.#options?.maxNodes);
  }

  async #runLeader(run: SearchRun): Promise<TableSize | CubeSolution> {
    const helpersDue = performance.now() + HELPER_DELAY_MS;
    let hasHelpers = false;
    // Helpers can get and return branches only between slices. So with helpers, use short slices and queue one ahead.
    let ahead: Promise<CubeSearchStep> | undefined;
    const slice = (): Promise<CubeSearchStep> => run.search("step", hasHelpers ? SLICE_MS / 2 : SLICE_MS);
    for (;;) {
      const current = ahead ?? slice();
      ahead = hasHelpers ? slice() : undefined;
      ahead?.catch(() => {});
      const { done, solution, progress, upgrade } = await current;
      this.#controls.signal.throwIfAborted();
      if (!solution) continue;
      this.#best = { ...solution, nodes: solution.nodes + this.#nodesBefore };
      if (done) return this.#best;
      const workers = 1 + [...run.helpers].filter((isPaused) => !isPaused()).length;
      this.#report({ solution: this.#best, progress: { ...progress, workers } });
      const larger = upgrade && this.#mayUpgrade && (await this.#largerSize(run.group, upgrade));
      if (larger) return larger;
      if (!hasHelpers && solution.size === 3 && performance.now() >= helpersDue) {
        hasHelpers = true;
        await this.#addHelpers(run);
      }
    }
  }

  async #largerSize(
    { name }: WorkerGroup,
    upgrade: CubeSearchStep["upgrade"],
  ): Promise<TableSize | undefined> {
    this.#mayUpgrade = false;
    const [ready] = await this.#groups.readySizes(name.metric);
    if (ready !== name.size && ready !== "small") return ready;
    const mayBuild =
      upgrade === "build" && name.size === "small" && workersFor("standard", await thisDevice()) > 0;
    return mayBuild ? "standard" : undefined;
  }

  /** The leader pauses while its tables are copied, which is much faster. The search goes on if a helper fails. */
  async #addHelpers(run: SearchRun): Promise<void> {
    if (this.#hasNodeLimit()) return;
    const limit =
      this.#controls.workers ?? (this.#options?.targetLength === 0 ? Number.POSITIVE_INFINITY : 1);
    const device = await thisDevice();
    const count = Math.min(limit, workersFor(run.group.name.size, device)) - 1;
    const starting = Array.from({ length: count }, (_, index) => run.group.helper(index));
    for (const [index, helper] of starting.entries()) {
      const takesLastCore = index + 2 === device.hardwareConcurrency;
      helper
        .then((worker) => this.#runHelper(run, worker, () => takesLastCore && !!this.#controls.spareCore?.()))
        .catch(() => this.#isActive(run) && this.#controls.onWarning?.("fewerWorkers"));
    }
    if (run.group.name.size !== "small") await Promise.allSettled(starting);
  }

  #isActive(run: SearchRun): boolean {
    return !run.ended && !this.#controls.signal.aborted && !run.group.leader.ended;
  }

  async #runHelper(run: SearchRun, helper: CoreWorker, isPaused: () => boolean): Promise<void> {
    const isWorking = (): boolean => this.#isActive(run) && !isPaused();
    const searchBranches = async (): Promise<void> => {
      while (this.#isActive(run)) {
        const branch = isWorking() && (await run.search("lend"));
        if (branch) await this.#searchBranch(run, helper, branch, isWorking);
        else await new Promise((resume) => setTimeout(resume, SLICE_MS));
      }
    };
    run.helpers.add(isPaused);
    try {
      await Promise.all(Array.from({ length: BRANCHES_PER_HELPER }, searchBranches));
    } finally {
      run.helpers.delete(isPaused);
    }
  }

  async #searchBranch(
    run: SearchRun,
    helper: CoreWorker,
    branch: ProofBranch,
    isWorking: () => boolean,
  ): Promise<void> {
    let last: BranchStep | undefined;
    try {
      await helper.withObject("BranchSearch", [branch], async (branchSearch) => {
        while (!last?.done && isWorking()) last = await branchSearch("step", SLICE_MS);
      });
    } finally {
      // An unfinished branch goes back to the leader. Ignore a failure here: the leader's next slice reports it.
      run.search("settle", branch, last).catch(() => {});
    }
  }
}
