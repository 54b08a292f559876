// Gets tables into a worker: from the store, from another worker, or by building them.

import { hasCode } from "../failure.js";
import type { SolverWarning, TablesProgress } from "../solver.js";
import { COSTS } from "./budget.js";
import { type CoreWorker, SLICE_MS } from "./core-worker.js";
import type { TableName } from "./options.js";
import { tableStore } from "./stored-tables.js";
import type { PieceSink } from "./table-store.js";

interface LoadControls {
  /** Aborts the wait for another tab. */
  signal: AbortSignal;
  /** Waits until a call needs the tables, so a build pauses while none does. */
  pauseIfIdle(): Promise<void>;
  onProgress(progress: TablesProgress): void;
  onWarning(warning: SolverWarning): void;
}

function readInto(
  worker: CoreWorker,
  name: TableName,
  source: (sink: PieceSink) => Promise<void>,
): Promise<void> {
  return worker.withObject("TableReader", [name.size, name.metric], async (reader) => {
    await source((piece) => reader("push", piece));
    await reader("finish");
  });
}

function writeFrom(worker: CoreWorker, name: TableName, sink: PieceSink): Promise<void> {
  return worker.withObject("TableWriter", [name.size, name.metric], async (writer) => {
    for (let piece = await writer("piece"); piece; piece = await writer("piece")) await sink(piece);
  });
}

export function copyTables(from: CoreWorker, to: CoreWorker, name: TableName): Promise<void> {
  return readInto(to, name, (sink) => writeFrom(from, name, sink));
}

/** Loads the tables if they are stored and undamaged, or else builds and stores them. Returns whether they are stored. */
export async function loadOrBuildTables(
  worker: CoreWorker,
  name: TableName,
  controls: LoadControls,
): Promise<boolean> {
  const withProgress = (stage: TablesProgress["stage"], sink: PieceSink): PieceSink => {
    let bytes = 0;
    return (piece) => {
      bytes += piece.length;
      controls.onProgress({ stage, fraction: Math.min(1, bytes / (COSTS[name.size].megabytes * 1e6)) });
      return sink(piece);
    };
  };
  /** Turns a failure of the store or of a stored file into a warning. Throws any other failure. */
  const succeeds = (work: Promise<void>, warning: SolverWarning): Promise<boolean> =>
    work.then(
      () => true,
      (error: unknown) => {
        if (worker.ended || hasCode(error, "out-of-memory")) throw worker.ended ?? error;
        controls.onWarning(warning);
        return false;
      },
    );
  const load = (): Promise<void> =>
    readInto(worker, name, (sink) => tableStore.read(name, withProgress("loading", sink)));
  const save = (): Promise<void> =>
    tableStore.write(name, (sink) => writeFrom(worker, name, withProgress("saving", sink)));

  let isStored = false;
  const onWait = (): void => controls.onProgress({ stage: "waiting", fraction: 0 });
  await tableStore.withLock(name, controls.signal, onWait, async () => {
    const found = await tableStore.find(name).catch(() => undefined);
    isStored = found?.bytes !== undefined && (await succeeds(load(), "rebuilt"));
    if (isStored) return;
    await build(worker, name, controls);
    isStored = await succeeds(save(), "notStored");
  });
  return isStored;
}

function build(worker: CoreWorker, { size, metric }: TableName, controls: LoadControls): Promise<void> {
  return worker.withObject("TableBuild", [size, metric], async (building) => {
    for (let step = { done: false, fraction: 0 }; !step.done; step = await building("step", 5 * SLICE_MS)) {
      controls.onProgress({ stage: "building", fraction: step.fraction });
      await controls.pauseIfIdle();
    }
  });
}
