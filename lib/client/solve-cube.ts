// One `solve_cube`. The core decides what is known and when larger tables are worth having; this finds it the
// workers and the tables, and carries its checkpoint from one crew to the next.

import type {
  BranchStep,
  CubeSearch,
  CubeSearchStep,
  CubeSolution,
  ProofBranch,
  SolveOptions,
  TableSize,
} from "../core/turnwise.js";
import { hasCode } from "../failure.js";
import type { SolverOptions, SolverProgress } from "../solver.js";
import { paced } from "./abort.js";
import { thisDevice, workersFor } from "./budget.js";
import { type CoreWorker, type Handle, retrying, SLICE_MS } from "./core-worker.js";
import type { Crew } from "./worker-group.js";
import type { Crews } from "./worker-groups.js";

export type Controls = Omit<SolverOptions, keyof SolveOptions> & {
  signal: AbortSignal;
};

/** A search that ends sooner than this is over before helpers could be of use. */
const ALONE_MS = 200;

/** Branches that each helper has under way, so that it never idles while an answer travels. */
const HELPER_LANES = 3;

/** A turn of a search on one crew. It ends with the answer, or with the tables to go on with. */
interface Shift {
  crew: Crew;
  search: Handle<CubeSearch>;
  over: boolean;
  /** For each helper, whether it is resting now. */
  helpers: Set<() => boolean>;
}

export class Search {
  readonly #report: (progress: SolverProgress) => void;
  #best: CubeSolution | undefined;
  #spentMs = 0;
  /** The nodes of the shifts before this one. */
  #nodesBefore = 0;
  /** Whether the core's wish for larger tables is still to be met. */
  #mayUpgrade: boolean;

  constructor(
    private readonly crews: Crews,
    private readonly text: string,
    private readonly options: SolveOptions | undefined,
    private readonly controls: Controls,
  ) {
    this.#report = paced(controls.onProgress);
    this.#mayUpgrade = options?.tables === undefined;
  }

  async run(): Promise<CubeSolution> {
    const { tables, metric = "htm" } = this.options ?? {};
    let next: TableSize | CubeSolution = tables ?? this.crews.loaded(metric);
    if (tables !== "small" && tables !== undefined) await retrying(() => this.#checkRequest());
    let diedAt: string | undefined;
    while (typeof next === "string") {
      try {
        next = await this.#runOn(next);
      } catch (error) {
        const place = this.#best?.checkpoint ?? "";
        this.controls.signal.throwIfAborted();
        if (hasCode(error, "out-of-memory") && tables === undefined && next !== "small") {
          this.controls.onWarning?.("smallerTables");
          next = "small";
        } else if (hasCode(error, "worker-died") && diedAt !== place) {
          // A worker that dies twice at one place would do so for ever.
          diedAt = place;
          this.controls.onWarning?.("restarted");
        } else throw error;
      }
    }
    return next;
  }

  /** A mistake is refused before any tables are built for it. */
  #checkRequest(): Promise<void> {
    const { tables, ...options } = this.options ?? {};
    const size = tables === "standard" || tables === "large" ? "small" : tables;
    return this.crews.main.using("CubeSearch", [this.text, { ...options, tables: size }], async () => {});
  }

  async #runOn(size: TableSize): Promise<TableSize | CubeSolution> {
    const metric = this.options?.metric === "qtm" ? "qtm" : "htm";
    const crew = await this.crews.hire({ size, metric }, this.controls.signal);
    return crew.use(this.controls, () =>
      crew.lead.using("CubeSearch", [this.text, this.#optionsNow()], async (search) => {
        const shift: Shift = { crew, search, over: false, helpers: new Set() };
        const started = performance.now();
        try {
          return await this.#lead(shift);
        } finally {
          shift.over = true;
          this.#spentMs += performance.now() - started;
        }
      }),
    );
  }

  /** The caller's options, less what is spent. A budget in nodes starts again, so that its answer stays the same. */
  #optionsNow(): SolveOptions | undefined {
    if (!this.#best || this.#isCounted()) return this.options;
    this.#nodesBefore = this.#best.nodes;
    const { timeMs = this.options?.maxNodes === undefined ? 1000 : Number.POSITIVE_INFINITY } =
      this.options ?? {};
    return { ...this.options, resume: this.#best.checkpoint, timeMs: Math.max(0, timeMs - this.#spentMs) };
  }

  #isCounted(): boolean {
    return Number.isFinite(this.options?.maxNodes);
  }

  async #lead(shift: Shift): Promise<TableSize | CubeSolution> {
    const helpersDue = performance.now() + ALONE_MS;
    let hasHelpers = false;
    // With helpers, branches are lent and settled between slices, so those are short and one more is always on its way.
    let ahead: Promise<CubeSearchStep> | undefined;
    const slice = (): Promise<CubeSearchStep> => shift.search("step", hasHelpers ? SLICE_MS / 2 : SLICE_MS);
    for (;;) {
      const current = ahead ?? slice();
      ahead = hasHelpers ? slice() : undefined;
      ahead?.catch(() => {});
      const { done, solution, progress, upgrade } = await current;
      this.controls.signal.throwIfAborted();
      if (!solution) continue;
      this.#best = { ...solution, nodes: solution.nodes + this.#nodesBefore };
      if (done) return this.#best;
      const workers = 1 + [...shift.helpers].filter((rests) => !rests()).length;
      this.#report({ solution: this.#best, progress: { ...progress, workers } });
      const larger = upgrade && this.#mayUpgrade && (await this.#larger(shift.crew, upgrade));
      if (larger) return larger;
      if (!hasHelpers && performance.now() >= helpersDue) {
        hasHelpers = true;
        await this.#addHelpers(shift);
      }
    }
  }

  async #larger({ name }: Crew, upgrade: CubeSearchStep["upgrade"]): Promise<TableSize | undefined> {
    this.#mayUpgrade = false;
    const [ready] = await this.crews.ready(name.metric);
    if (ready !== name.size && ready !== "small") return ready;
    const mayBuild =
      upgrade === "build" && name.size === "small" && workersFor("standard", await thisDevice()) > 0;
    return mayBuild ? "standard" : undefined;
  }

  /** The lead rests meanwhile, or its tables would trickle out between slices. A helper that fails is done without. */
  async #addHelpers(shift: Shift): Promise<void> {
    if (this.#isCounted()) return;
    const most = this.controls.workers ?? (this.options?.targetLength === 0 ? Number.POSITIVE_INFINITY : 1);
    const device = await thisDevice();
    const count = Math.min(most, workersFor(shift.crew.name.size, device)) - 1;
    const hiring = Array.from({ length: count }, (_, number) => shift.crew.helper(number));
    for (const [number, helper] of hiring.entries()) {
      const takesLastCore = number + 2 === device.hardwareConcurrency;
      helper
        .then((worker) => this.#help(shift, worker, () => takesLastCore && !!this.controls.spareCore?.()))
        .catch(() => this.#isOn(shift) && this.controls.onWarning?.("fewerWorkers"));
    }
    if (shift.crew.name.size !== "small") await Promise.allSettled(hiring);
  }

  #isOn(shift: Shift): boolean {
    return !shift.over && !this.controls.signal.aborted && !shift.crew.lead.ended;
  }

  async #help(shift: Shift, helper: CoreWorker, rests: () => boolean): Promise<void> {
    const isWorking = (): boolean => this.#isOn(shift) && !rests();
    const lane = async (): Promise<void> => {
      while (this.#isOn(shift)) {
        const branch = isWorking() && (await shift.search("lend"));
        if (branch) await this.#searchBranch(shift, helper, branch, isWorking);
        else await new Promise((resume) => setTimeout(resume, SLICE_MS));
      }
    };
    shift.helpers.add(rests);
    try {
      await Promise.all(Array.from({ length: HELPER_LANES }, lane));
    } finally {
      shift.helpers.delete(rests);
    }
  }

  async #searchBranch(
    shift: Shift,
    helper: CoreWorker,
    branch: ProofBranch,
    isWorking: () => boolean,
  ): Promise<void> {
    let last: BranchStep | undefined;
    try {
      await helper.using("BranchSearch", [branch], async (sweep) => {
        while (!last?.done && isWorking()) last = await sweep("step", SLICE_MS);
      });
    } finally {
      // Without a finished step this gives the branch back. The lead's own slices report its failures.
      shift.search("settle", branch, last).catch(() => {});
    }
  }
}
