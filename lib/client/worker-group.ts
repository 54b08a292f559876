// The workers that hold one set of tables: a lead, which runs searches, and helpers, which search lent branches.
// A crew outlives its searches for a while, so that one that is resumed finds its tables, or their build, as it left them.

import type { TablesOptions, TablesProgress } from "../solver.js";
import { later, paced } from "./abort.js";
import { CoreWorker } from "./core-worker.js";
import type { TableName } from "./options.js";
import { copyTables, supplyTables } from "./table-loader.js";

/** How long an idle crew stays. Tables that are not stored would have to be built again, so they stay longer. */
const IDLE_MS = { stored: 120_000, unstored: 1_800_000 };

export class Crew {
  /** Whether the lead has the tables. */
  ready: boolean;
  /** Whether the lead stays however long it idles. */
  pinned: boolean;

  readonly #users = new Set<TablesOptions>();
  readonly #helpers: { worker: CoreWorker; ready: Promise<void> }[] = [];
  readonly #closing = new AbortController();
  #supply: Promise<void> | undefined;
  #isStored: boolean;
  #latest: TablesProgress | undefined;
  #wake = (): void => {};
  #stay = (): void => {};

  /** Small tables need no supply, and their lead is the solver's main worker. */
  constructor(
    readonly name: TableName,
    readonly lead: CoreWorker,
  ) {
    this.ready = this.pinned = this.#isStored = name.size === "small";
  }

  get isIdle(): boolean {
    return this.#users.size === 0;
  }

  /** Runs `work` once the lead has the tables. `user` hears of their progress until its signal aborts. */
  async use<Result>(
    user: TablesOptions & { signal: AbortSignal },
    work: () => Promise<Result>,
  ): Promise<Result> {
    user.signal.throwIfAborted();
    const leave = (): void => {
      if (!this.#users.delete(user) || !this.isIdle) return;
      this.#stay = later(this.#isStored ? IDLE_MS.stored : IDLE_MS.unstored, () => this.#retire());
    };
    this.#stay();
    this.#users.add(user);
    this.#wake();
    user.signal.addEventListener("abort", leave);
    try {
      if (!this.ready) {
        if (this.#latest) user.onTables?.(this.#latest);
        this.#supply ??= this.#supplyLead();
        await this.#supply;
        user.signal.throwIfAborted();
      }
      return await work();
    } finally {
      user.signal.removeEventListener("abort", leave);
      leave();
    }
  }

  /** The helper of this number, once it has the tables. One that has ended is replaced. */
  async helper(number: number): Promise<CoreWorker> {
    this.#closing.signal.throwIfAborted();
    let helper = this.#helpers[number];
    if (!helper || helper.worker.ended) {
      const worker = new CoreWorker();
      const { size, metric } = this.name;
      const ready =
        size === "small"
          ? worker.call<void>("prepare_tables", [size, metric])
          : copyTables(this.lead, worker, this.name);
      ready.catch(() => worker.stop());
      helper = this.#helpers[number] = { worker, ready };
    }
    await helper.ready;
    return helper.worker;
  }

  close(): void {
    this.#closing.abort();
    this.#dismissHelpers();
    if (this.name.size !== "small") this.lead.stop();
    this.#stay();
    this.#wake();
  }

  #retire(): void {
    if (this.pinned) this.#dismissHelpers();
    else this.close();
  }

  #dismissHelpers(): void {
    for (const helper of this.#helpers.splice(0)) helper?.worker.stop();
  }

  async #supplyLead(): Promise<void> {
    const tell = (progress: TablesProgress): void => {
      for (const user of this.#users) user.onTables?.(progress);
    };
    const tellInPace = paced(tell);
    try {
      this.#isStored = await supplyTables(this.lead, this.name, {
        signal: this.#closing.signal,
        wanted: async () => {
          if (!this.isIdle || this.lead.ended) return;
          await new Promise<void>((resume) => {
            this.#wake = resume;
          });
        },
        progress: (progress) => {
          const isNewStage = progress.stage !== this.#latest?.stage;
          this.#latest = progress;
          (isNewStage ? tell : tellInPace)(progress);
        },
        warn: (warning) => {
          for (const user of this.#users) user.onWarning?.(warning);
        },
      });
      this.ready = true;
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
