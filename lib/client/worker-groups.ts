// A solver's main worker and its crews, started when they are wanted and again after they end.

import type { Metric, TableSize } from "../core/turnwise.js";
import { COSTS, thisDevice, workersFor } from "./budget.js";
import { CoreWorker } from "./core-worker.js";
import { keyOf, type TableName } from "./options.js";
import { storedTables } from "./table-loader.js";
import { Crew } from "./worker-group.js";

const LARGEST_FIRST = ["large", "standard"] as const;

export class Crews {
  #main: CoreWorker | undefined;
  readonly #crews = new Map<string, Crew>();

  constructor(private readonly light?: string) {}

  /** It answers short calls. It holds the solver's small tables, and all those of masks. */
  get main(): CoreWorker {
    if (!this.#main || this.#main.ended) this.#main = new CoreWorker(this.light);
    return this.#main;
  }

  /** The crew for these tables. Rejects with `out-of-memory` if they are past the device's budget. */
  async hire(name: TableName, signal: AbortSignal): Promise<Crew> {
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
    const known = this.#crews.get(keyOf(name));
    if (known && !known.lead.ended) return known;
    known?.close();
    // The budget is for one set of larger tables.
    for (const other of isSmall ? [] : this.#crews.values()) {
      if (other.isIdle && !other.pinned) other.close();
    }
    const crew = new Crew(name, isSmall ? this.main : new CoreWorker());
    this.#crews.set(keyOf(name), crew);
    return crew;
  }

  /** The largest tables that are in a worker now. */
  loaded(metric: Metric): TableSize {
    return LARGEST_FIRST.find((size) => this.#isLoaded({ size, metric })) ?? "small";
  }

  /** The sizes that fit this device and need no building, largest first. */
  async ready(metric: Metric): Promise<TableSize[]> {
    const [stored, device] = await Promise.all([storedTables(), thisDevice()]);
    const isStored = (size: TableSize): boolean =>
      stored.some((each) => each.size === size && each.metric === metric && each.bytes !== undefined);
    const isReady = (size: TableSize): boolean => isStored(size) || this.#isLoaded({ size, metric });
    return [...LARGEST_FIRST.filter((size) => isReady(size) && workersFor(size, device) > 0), "small"];
  }

  /** Unloads these tables, unless they are in use. */
  dismiss(name: TableName): void {
    const crew = this.#crews.get(keyOf(name));
    if (crew?.isIdle && name.size !== "small") crew.close();
  }

  close(): void {
    for (const crew of this.#crews.values()) crew.close();
    this.#crews.clear();
    this.#main?.stop();
  }

  #isLoaded(name: TableName): boolean {
    const crew = this.#crews.get(keyOf(name));
    return crew?.ready === true && !crew.lead.ended;
  }
}
