// Gets tables into a worker: from the store, from another worker, or by building them.

import type { Engine } from "../engine/client";
import { EngineFailure, isCancellation, isRefusal } from "../engine/errors";
import { COSTS, type TableName } from "./sizes";
import { exclusively, listTables, type PieceSink, readTable, writeTable } from "./table-store";

export type Preparing = "waiting" | "loading" | "building" | "saving";

/** What went wrong on the way without stopping the proof. */
export type Warning = "rebuilt" | "notStored";

export interface Watcher {
  signal: AbortSignal;
  progress(stage: Preparing, fraction?: number): void;
  warn(warning: Warning): void;
}

function readInto(
  engine: Engine,
  { size, metric }: TableName,
  source: (sink: PieceSink) => Promise<void>,
): Promise<void> {
  return engine.using("TableReader", [size, metric], async (reader) => {
    await source((piece) => reader("push", piece));
    await reader("finish");
  });
}

function writeFrom(engine: Engine, { size, metric }: TableName, sink: PieceSink): Promise<void> {
  return engine.using("TableWriter", [size, metric], async (writer) => {
    for (let piece = await writer("piece"); piece; piece = await writer("piece")) await sink(piece);
  });
}

function counting(name: TableName, stage: Preparing, watcher: Watcher, sink: PieceSink): PieceSink {
  let bytes = 0;
  return (piece) => {
    watcher.signal.throwIfAborted();
    bytes += piece.length;
    watcher.progress(stage, bytes / (COSTS[name.size].megabytes * 1e6));
    return sink(piece);
  };
}

/** Carries on after a failure of the store or of a stored file, and after nothing else. */
async function survives(work: Promise<void>, warning: Warning, watcher: Watcher): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    // IndexedDB reports its own failures as aborts too, so only the signal tells a cancellation.
    if (watcher.signal.aborted && isCancellation(error)) throw error;
    if (error instanceof EngineFailure || (isRefusal(error) && error.code === "out-of-memory")) throw error;
    watcher.warn(warning);
    return false;
  }
}

/** Loads the tables if they are stored and sound; otherwise builds and stores them. */
export function supplyTables(engine: Engine, name: TableName, watcher: Watcher): Promise<void> {
  const { signal } = watcher;
  const supply = async (): Promise<void> => {
    const stored = await listTables();
    if (stored.some(({ size, metric, bytes }) => size === name.size && metric === name.metric && bytes)) {
      const loading = readInto(engine, name, (sink) =>
        readTable(name, counting(name, "loading", watcher, sink)),
      );
      if (await survives(loading, "rebuilt", watcher)) return;
    }
    signal.throwIfAborted();
    watcher.progress("building", 0);
    await engine.run("TableBuild", [name.size, name.metric], {
      signal,
      onStep: ({ fraction }) => watcher.progress("building", fraction),
    });
    const saving = writeTable(name, (sink) =>
      writeFrom(engine, name, counting(name, "saving", watcher, sink)),
    );
    await survives(saving, "notStored", watcher);
  };
  return exclusively(name, supply, { signal, onWait: () => watcher.progress("waiting") });
}

export function copyTables(from: Engine, to: Engine, name: TableName): Promise<void> {
  return readInto(to, name, (sink) => writeFrom(from, name, sink));
}
