// The workers that hold one set of tables. The leader runs searches, and the helpers search branches that it lends.
// An idle group stays for a while, so a resumed search finds its tables still loaded, or their build where it paused.

import type { TablesOptions, TablesProgress } from "../solver.js";
import type { CoreWorker } from "./core-worker.js";
import type { TableName } from "./options.js";
import { copyTables, loadOrBuildTables } from "./table-loader.js";
import { throttle } from "./throttle.js";
import { WorkerPool } from "./worker-pool.js";

/** How long an idle group stays. Tables that are not stored would have to be built again, so they stay longer. */
const IDLE_STORED_MS = 120_000;
const IDLE_UNSTORED_MS = 1_800_000;

export class WorkerGroup {
  /** Whether the leader has the tables. */
  ready: boolean;
  /** Whether the leader keeps running however long it is idle. */
  pinned: boolean;

  readonly #callers = new Set<TablesOptions>();
  readonly #helpers = new WorkerPool();
  /** For each helper, a promise that resolves once it has the tables. */
  readonly #helperLoads = new WeakMap<CoreWorker, Promise<void>>();
  readonly #closing = new AbortController();
  #leaderLoad: Promise<void> | undefined;
  #isStored: boolean;
  #lastProgress: TablesProgress | undefined;
  #resumeBuild = (): void => {};

  /** Small tables are never loaded or stored, and their leader is the solver's main worker. */
  constructor(
    readonly name: TableName,
    readonly leader: CoreWorker,
  ) {
    this.ready = this.pinned = this.#isStored = name.size === "small";
  }

  get isIdle(): boolean {
    return this.#callers.size === 0;
  }

  /** Runs `work` once the leader has the tables. Reports their progress to `caller` until its signal aborts. */
  async use<Result>(
    caller: TablesOptions & { signal: AbortSignal },
    work: () => Promise<Result>,
  ): Promise<Result> {
    caller.signal.throwIfAborted();
    const release = (): void => {
      if (!this.#callers.delete(caller) || !this.isIdle) return;
      this.#helpers.whenIdle(this.#isStored ? IDLE_STORED_MS : IDLE_UNSTORED_MS, () =>
        this.pinned ? this.#helpers.stop() : this.close(),
      );
    };
    this.#helpers.keepAlive();
    this.#callers.add(caller);
    this.#resumeBuild();
    caller.signal.addEventListener("abort", release);
    try {
      if (!this.ready) {
        if (this.#lastProgress) caller.onTables?.(this.#lastProgress);
        this.#leaderLoad ??= this.#loadLeader();
        await this.#leaderLoad;
        caller.signal.throwIfAborted();
      }
      return await work();
    } finally {
      caller.signal.removeEventListener("abort", release);
      release();
    }
  }

  /** Returns the helper with this index, once it has the tables. */
  async helper(index: number): Promise<CoreWorker> {
    this.#closing.signal.throwIfAborted();
    const worker = this.#helpers.get(index);
    if (!this.#helperLoads.has(worker)) {
      const { size, metric } = this.name;
      const load =
        size === "small"
          ? worker.call<void>("prepare_tables", [size, metric])
          : copyTables(this.leader, worker, this.name);
      load.catch(() => worker.stop());
      this.#helperLoads.set(worker, load);
    }
    await this.#helperLoads.get(worker);
    return worker;
  }

  close(): void {
    this.#closing.abort();
    this.#helpers.stop();
    if (this.name.size !== "small") this.leader.stop();
    this.#helpers.keepAlive();
    this.#resumeBuild();
  }

  async #loadLeader(): Promise<void> {
    const notify = (progress: TablesProgress): void => {
      for (const caller of this.#callers) caller.onTables?.(progress);
    };
    const notifyThrottled = throttle(notify);
    try {
      this.#isStored = await loadOrBuildTables(this.leader, this.name, {
        signal: this.#closing.signal,
        pauseIfIdle: () =>
          new Promise((resume) => {
            if (this.isIdle && !this.leader.ended) this.#resumeBuild = resume;
            else resume();
          }),
        onProgress: (progress) => {
          const isNewStage = progress.stage !== this.#lastProgress?.stage;
          this.#lastProgress = progress;
          (isNewStage ? notify : notifyThrottled)(progress);
        },
        onWarning: (warning) => {
          for (const caller of this.#callers) caller.onWarning?.(warning);
        },
      });
      this.ready = true;
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
