// One proof on a pool of workers. The first runs the search and lends branches of it to the others.

import type {
  BranchStep,
  CubeSearch,
  CubeSearchStep,
  CubeSolution,
  Metric,
  ProofBranch,
  TableSize,
} from "turnwise";
import { Engine, type Handle } from "../engine/client";
import { SLICE_MS } from "../engine/slices";
import type { TableName } from "./sizes";
import { copyTables, type Preparing, supplyTables, type Warning } from "./supply";

export interface Task extends TableName {
  start: string;
  goal: string;
  /** The solution to beat. */
  best: CubeSolution;
  workers: number;
}

/** Requests kept under way in each worker, so that none idles while an answer travels. */
const LEAD_LANES = 2;
const HELPER_LANES = 3;

/** The speed is an average over about this long. */
const SPEED_WINDOW_MS = 10_000;

/** Tables that the browser would not store stay in their worker, which saves building them again. */
let unstored: (TableName & { engine: Engine }) | undefined;

/** The size of the tables that are ready in a worker, though not stored. */
export function unstoredSize(metric: Metric): TableSize | undefined {
  return unstored?.metric === metric ? unstored.size : undefined;
}

/** Fires `change`. It starts at once, and ends as `proved`, `stopped` or `failed`. */
export class Prover extends EventTarget {
  stage: Preparing | "proving" | "proved" | "stopped" | "failed" = "loading";
  /** How much of the stage is done, where that is known. In a proof, of the current depth. */
  fraction: number | undefined;
  best: CubeSolution;
  secondsLeft: number | undefined;
  workers = 1;
  warnings: ReadonlySet<Warning> = new Set();
  error: unknown;

  readonly #ending = new AbortController();
  readonly #helpers: Engine[] = [];
  #pause: { over: Promise<void>; end: () => void } | undefined;
  #samples: { time: number; nodes: number }[] = [];

  constructor(readonly task: Task) {
    super();
    this.best = task.best;
    this.#run().then(
      () => this.#end("proved"),
      (error: unknown) => this.#end("failed", error),
    );
  }

  get running(): boolean {
    return !this.#ending.signal.aborted;
  }

  get paused(): boolean {
    return this.#pause !== undefined;
  }

  pause(): void {
    if (this.#pause || !this.running) return;
    let end = (): void => {};
    const over = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#pause = { over, end };
    this.#set({});
  }

  resume(): void {
    this.#pause?.end();
    this.#pause = undefined;
    this.#samples = [];
    this.#set({});
  }

  stop(): void {
    this.#end("stopped");
  }

  #set(change: Partial<Prover>): void {
    if (!this.running) return;
    Object.assign(this, change);
    this.dispatchEvent(new Event("change"));
  }

  #end(stage: "proved" | "stopped" | "failed", error?: unknown): void {
    if (!this.running) return;
    Object.assign(this, { stage, error });
    this.#ending.abort();
    this.resume();
    for (const helper of this.#helpers) helper.stop();
    this.dispatchEvent(new Event("change"));
  }

  /** Waits out a pause, and says whether there is still work to do. */
  async #goOn(): Promise<boolean> {
    await this.#pause?.over;
    return this.running;
  }

  async #run(): Promise<void> {
    const { start, goal, best, size, metric, workers } = this.task;
    const kept = unstoredSize(metric) === size ? unstored?.engine : undefined;
    if (size !== "small") {
      if (!kept) unstored?.engine.stop();
      unstored = undefined;
    }
    const lead = kept ?? new Engine();
    let keep = kept !== undefined;
    this.#ending.signal.addEventListener("abort", () => {
      // Ending a worker is the only way to give its memory back.
      if (keep && this.stage !== "failed") unstored = { size, metric, engine: lead };
      else lead.stop();
    });
    if (size !== "small" && !kept) {
      await supplyTables(lead, this.task, {
        signal: this.#ending.signal,
        progress: (stage, fraction) => this.#set({ stage, fraction }),
        warn: (warning) => {
          keep ||= warning === "notStored";
          this.#set({ warnings: new Set([...this.warnings, warning]) });
        },
      });
    }
    this.#ending.signal.throwIfAborted();
    const options = {
      goal,
      metric,
      tables: size,
      layout: "URFDLB",
      targetLength: 0,
      timeMs: Number.POSITIVE_INFINITY,
    };
    await lead.using("CubeSearch", [start, options], async (search) => {
      await search("suggest", best.moves);
      this.#set({ stage: "proving", fraction: 0 });
      // A short proof is over before other workers could be given their tables.
      const first = await search("step", 5 * SLICE_MS);
      this.#record(first);
      if (!first.done && this.running) await this.#addHelpers(lead, search, workers - 1);
      await Promise.race(Array.from({ length: LEAD_LANES }, () => this.#lead(search)));
    });
  }

  async #lead(search: Handle<CubeSearch>): Promise<void> {
    while (await this.#goOn()) {
      const step = await search("step", SLICE_MS / 2);
      this.#record(step);
      if (step.done) return;
    }
  }

  #record({ solution, progress }: CubeSearchStep): void {
    const time = performance.now();
    this.#samples.push({ time, nodes: progress.nodes });
    while ((this.#samples[0]?.time ?? time) < time - SPEED_WINDOW_MS) this.#samples.shift();
    const [since = { time, nodes: 0 }] = this.#samples;
    const measured = time - since.time > 500 && progress.nodes > since.nodes;
    const secondsLeft = ((progress.nodesLeft / (progress.nodes - since.nodes)) * (time - since.time)) / 1000;
    this.#set({
      best: solution ?? this.best,
      fraction: progress.fraction,
      secondsLeft: measured ? secondsLeft : this.secondsLeft,
    });
  }

  /** The lead rests meanwhile, or its tables would trickle out between slices. A helper that fails is done without. */
  async #addHelpers(lead: Engine, search: Handle<CubeSearch>, count: number): Promise<void> {
    const copying = Array.from({ length: count }, async () => {
      const helper = new Engine();
      this.#helpers.push(helper);
      try {
        if (this.task.size !== "small") await copyTables(lead, helper, this.task);
        return helper;
      } catch {
        helper.stop();
        return undefined;
      }
    });
    for (const helper of await Promise.all(copying)) {
      if (helper && this.running) void this.#help(helper, search);
    }
  }

  async #help(helper: Engine, search: Handle<CubeSearch>): Promise<void> {
    const lane = async (): Promise<void> => {
      while (await this.#goOn()) {
        const branch = await search("lend");
        if (branch && this.running) await this.#searchBranch(helper, search, branch);
      }
    };
    this.#set({ workers: this.workers + 1 });
    await Promise.allSettled(Array.from({ length: HELPER_LANES }, lane));
    helper.stop();
    this.#set({ workers: this.workers - 1 });
  }

  async #searchBranch(helper: Engine, search: Handle<CubeSearch>, branch: ProofBranch): Promise<void> {
    let last: BranchStep | undefined;
    try {
      await helper.using("BranchSearch", [branch], async (sweep) => {
        while (!last?.done && (await this.#goOn())) last = await sweep("step", SLICE_MS);
      });
    } finally {
      // Without a finished step this gives the branch back. The lead's own lanes report its failures.
      search("settle", branch, last).catch(() => {});
    }
  }
}
