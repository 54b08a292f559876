// Gets tables into a worker: from the store, from another worker, or by building them.

import { hasCode } from "../failure.js";
import { inNode } from "../node.js";
import type { SolverWarning, StoredTables, TablesProgress } from "../solver.js";
import { browserStore } from "./browser-store.js";
import { COSTS } from "./budget.js";
import { type CoreWorker, SLICE_MS } from "./core-worker.js";
import { fileStore } from "./file-store.js";
import type { TableName } from "./options.js";
import type { PieceSink, Store } from "./table-store.js";

export const store: Store = inNode ? fileStore : browserStore;

export interface Watcher {
  /** Gives up the wait for another tab. */
  signal: AbortSignal;
  /** Resolves while somebody wants the tables. */
  wanted(): Promise<void>;
  progress(progress: TablesProgress): void;
  warn(warning: SolverWarning): void;
}

/** Largest first. A store that cannot be read holds nothing. */
export async function storedTables(): Promise<StoredTables[]> {
  const stored: StoredTables[] = [];
  for (const size of ["large", "standard"] as const) {
    for (const metric of ["htm", "qtm"] as const) {
      const found = await store.find({ size, metric }).catch(() => undefined);
      if (found) stored.push({ size, metric, ...found });
    }
  }
  return stored;
}

function readInto(
  worker: CoreWorker,
  name: TableName,
  source: (sink: PieceSink) => Promise<void>,
): Promise<void> {
  return worker.using("TableReader", [name.size, name.metric], async (reader) => {
    await source((piece) => reader("push", piece));
    await reader("finish");
  });
}

function writeFrom(worker: CoreWorker, name: TableName, sink: PieceSink): Promise<void> {
  return worker.using("TableWriter", [name.size, name.metric], async (writer) => {
    for (let piece = await writer("piece"); piece; piece = await writer("piece")) await sink(piece);
  });
}

export function copyTables(from: CoreWorker, to: CoreWorker, name: TableName): Promise<void> {
  return readInto(to, name, (sink) => writeFrom(from, name, sink));
}

/** Loads the tables if they are stored and sound, or else builds and stores them. Says whether they are stored. */
export async function supplyTables(worker: CoreWorker, name: TableName, watcher: Watcher): Promise<boolean> {
  const counting = (stage: TablesProgress["stage"], sink: PieceSink): PieceSink => {
    let bytes = 0;
    return (piece) => {
      bytes += piece.length;
      watcher.progress({ stage, fraction: Math.min(1, bytes / (COSTS[name.size].megabytes * 1e6)) });
      return sink(piece);
    };
  };
  /** Carries on after a failure of the store or of a stored file, and after nothing else. */
  const succeeds = (work: Promise<void>, warning: SolverWarning): Promise<boolean> =>
    work.then(
      () => true,
      (error: unknown) => {
        if (worker.ended || hasCode(error, "out-of-memory")) throw worker.ended ?? error;
        watcher.warn(warning);
        return false;
      },
    );
  const load = (): Promise<void> =>
    readInto(worker, name, (sink) => store.read(name, counting("loading", sink)));
  const save = (): Promise<void> =>
    store.write(name, (sink) => writeFrom(worker, name, counting("saving", sink)));

  let isStored = false;
  const onWait = (): void => watcher.progress({ stage: "waiting", fraction: 0 });
  await store.exclusively(name, watcher.signal, onWait, async () => {
    const found = await store.find(name).catch(() => undefined);
    isStored = found?.bytes !== undefined && (await succeeds(load(), "rebuilt"));
    if (isStored) return;
    await build(worker, name, watcher);
    isStored = await succeeds(save(), "notStored");
  });
  return isStored;
}

function build(worker: CoreWorker, { size, metric }: TableName, watcher: Watcher): Promise<void> {
  return worker.using("TableBuild", [size, metric], async (building) => {
    for (let step = { done: false, fraction: 0 }; !step.done; step = await building("step", 5 * SLICE_MS)) {
      watcher.progress({ stage: "building", fraction: step.fraction });
      await watcher.wanted();
    }
  });
}
