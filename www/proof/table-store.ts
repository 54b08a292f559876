// Built tables in IndexedDB, as the pieces of the core's table file, which has its own version and checksum.
//
// `standard-htm/0`, `standard-htm/1`… hold the pieces. `standard-htm` is written last and holds their count, so a
// tab closed during a write leaves no table, only pieces that the next write or a deletion removes.

import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import type { TableName } from "./sizes";

export interface StoredTable extends TableName {
  /** Absent where the write did not finish. */
  bytes?: number;
}

interface Summary {
  pieces: number;
  bytes: number;
}

export type PieceSink = (piece: Uint8Array) => Promise<unknown>;

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore("turnwise-tables", "v1");
  return opened;
}

const keyOf = ({ size, metric }: TableName): string => `${size}-${metric}`;

async function keysOf(name: TableName): Promise<string[]> {
  return (await keys<string>(store())).filter((key) => key.split("/")[0] === keyOf(name));
}

/** Largest first. Empty where the browser has no store. */
export async function listTables(): Promise<StoredTable[]> {
  const found: StoredTable[] = [];
  try {
    for (const size of ["large", "standard"] as const) {
      for (const metric of ["htm", "qtm"] as const) {
        const name = { size, metric };
        const summary = await get<Summary>(keyOf(name), store());
        if ((await keysOf(name)).length > 0) found.push({ ...name, bytes: summary?.bytes });
      }
    }
  } catch {
    return [];
  }
  return found;
}

export async function deleteTable(name: TableName): Promise<void> {
  await delMany(await keysOf(name), store());
}

/** Gives each piece to `take`. Rejects if one is missing. */
export async function readTable(name: TableName, take: PieceSink): Promise<void> {
  const summary = await get<Summary>(keyOf(name), store());
  for (let index = 0; index < (summary?.pieces ?? 0); index++) {
    const piece = await get<Uint8Array>(`${keyOf(name)}/${index}`, store());
    if (!piece) throw new Error("A piece of a stored table is missing.");
    await take(piece);
  }
}

/** Stores what `write` gives to its sink. If that fails, nothing of it is left. */
export async function writeTable(name: TableName, write: (sink: PieceSink) => Promise<void>): Promise<void> {
  const summary: Summary = { pieces: 0, bytes: 0 };
  await deleteTable(name);
  try {
    await write((piece) => {
      summary.bytes += piece.length;
      return set(`${keyOf(name)}/${summary.pieces++}`, piece, store());
    });
    await set(keyOf(name), summary, store());
  } catch (error) {
    await deleteTable(name);
    throw error;
  }
}

/**
 * Runs `work` while no other tab builds or reads this table, and calls `onWait` if one does.
 * Without Web Locks two tabs may both build it. They write the same bytes, and the checksum guards a reader.
 */
export async function exclusively<T>(
  name: TableName,
  work: () => Promise<T>,
  { signal, onWait }: { signal?: AbortSignal; onWait?: () => void } = {},
): Promise<T> {
  const lock = `turnwise-tables/${keyOf(name)}`;
  // A browser that blocks storage refuses locks too.
  const state = await navigator.locks?.query().catch(() => undefined);
  if (!state) return work();
  if (state.held?.some((each) => each.name === lock)) onWait?.();
  return navigator.locks.request(lock, { signal }, work);
}
