// Stores tables in IndexedDB.
//
// The keys `standard-htm/0`, `standard-htm/1`… hold the pieces. The key `standard-htm` holds their count, and is written
// last. So a tab that closes during a write leaves only loose pieces, which the next write or a deletion removes.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import { keyOf, type TableName } from "./options.js";
import type { TableStore } from "./table-store.js";

interface Summary {
  pieces: number;
  bytes: number;
}

/** The database opens on first use, so this is safe where there is no IndexedDB. */
const database = createStore("turnwise-tables", "v1");

async function keysOf(name: TableName): Promise<string[]> {
  return (await keys<string>(database)).filter((key) => key.split("/")[0] === keyOf(name));
}

export const browserStore: TableStore = {
  async find(name) {
    if ((await keysOf(name)).length === 0) return undefined;
    return { bytes: (await get<Summary>(keyOf(name), database))?.bytes };
  },

  async read(name, sink) {
    const summary = await get<Summary>(keyOf(name), database);
    for (let index = 0; index < (summary?.pieces ?? 0); index++) {
      const piece = await get<Uint8Array>(`${keyOf(name)}/${index}`, database);
      if (!piece) throw new Error("A piece of a stored table is missing.");
      await sink(piece);
    }
  },

  async write(name, write) {
    const summary: Summary = { pieces: 0, bytes: 0 };
    await this.delete(name);
    try {
      await write((piece) => {
        summary.bytes += piece.length;
        return set(`${keyOf(name)}/${summary.pieces++}`, piece, database);
      });
      await set(keyOf(name), summary, database);
    } catch (error) {
      await this.delete(name);
      throw error;
    }
  },

  async delete(name) {
    await delMany(await keysOf(name), database);
  },

  // Without Web Locks two tabs may both build. They write the same bytes, and a reader verifies the checksum.
  async withLock(name, signal, onWait, work) {
    const lock = `turnwise-tables/${keyOf(name)}`;
    // A browser that blocks storage refuses locks too.
    const state = await navigator.locks?.query().catch(() => undefined);
    if (!state) return work();
    if (state.held?.some((each) => each.name === lock)) onWait();
    return navigator.locks.request(lock, { signal }, work);
  },
};
