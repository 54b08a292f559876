// A solver's main worker, and a worker group for each set of tables. Each starts on first use, and again after it ends.

import type { Metric, TableSize } from "../core/turnwise.js";
import { COSTS, thisDevice, workersFor } from "./budget.js";
import type { CoreWorker } from "./core-worker.js";
import { keyOf, STORED_SIZES, type TableName } from "./options.js";
import { storedTables } from "./stored-tables.js";
import { WorkerGroup } from "./worker-group.js";
import { WorkerPool } from "./worker-pool.js";

export class WorkerGroups {
  /** The main worker, and the leader of each group. */
  readonly #pool = new WorkerPool();
  readonly #lightWasmUrl: string | undefined;
  readonly #groups = new Map<string, WorkerGroup>();

  constructor(lightWasmUrl?: string) {
    this.#lightWasmUrl = lightWasmUrl;
  }

  /** The worker for short calls. It holds the small tables, and the tables of all masks. */
  get main(): CoreWorker {
    return this.#pool.get("main", this.#lightWasmUrl);
  }

  /** Returns the group for these tables. Rejects with `out-of-memory` if they exceed the device's budget. */
  async acquire(name: TableName, signal: AbortSignal): Promise<WorkerGroup> {
    const isSmall = name.size === "small";
    if (!isSmall && workersFor(name.size, await thisDevice()) === 0) {
      const { megabytes } = COSTS[name.size];
      const message = `The ${name.size} tables take ${megabytes} MB, more than this device can spare. Choose smaller tables.`;
      throw Object.assign(new Error(message), {
        code: "out-of-memory",
        detail: { kind: "out-of-memory", megabytes },
      });
    }
    signal.throwIfAborted();
    const existing = this.#groups.get(keyOf(name));
    if (existing && !existing.leader.ended) return existing;
    existing?.close();
    // The budget covers one set of standard or large tables, so close the idle groups.
    for (const other of isSmall ? [] : this.#groups.values()) {
      if (other.isIdle && !other.pinned) other.close();
    }
    const group = new WorkerGroup(name, isSmall ? this.main : this.#pool.get(keyOf(name)));
    this.#groups.set(keyOf(name), group);
    return group;
  }

  /** The largest tables that are in a worker now. */
  largestLoaded(metric: Metric): TableSize {
    return STORED_SIZES.find((size) => this.#isLoaded({ size, metric })) ?? "small";
  }

  /** The sizes that fit this device and need no building, largest first. */
  async readySizes(metric: Metric): Promise<TableSize[]> {
    const [stored, device] = await Promise.all([storedTables(), thisDevice()]);
    const isReady = (size: TableSize): boolean =>
      this.#isLoaded({ size, metric }) ||
      stored.some((each) => each.size === size && each.metric === metric && each.bytes !== undefined);
    return [...STORED_SIZES.filter((size) => isReady(size) && workersFor(size, device) > 0), "small"];
  }

  /** Unloads these tables, unless they are in use. */
  unload(name: TableName): void {
    const group = this.#groups.get(keyOf(name));
    if (group?.isIdle && name.size !== "small") group.close();
  }

  close(): void {
    for (const group of this.#groups.values()) group.close();
    this.#pool.stop();
  }

  #isLoaded(name: TableName): boolean {
    const group = this.#groups.get(keyOf(name));
    return !!group?.ready && !group.leader.ended;
  }
}
