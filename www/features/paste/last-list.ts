// The last list of cubes that was pasted, kept until another is. It is in IndexedDB, apart from the saved work,
// because it may be far larger than local storage.

import { createStore, get, update } from "idb-keyval";
import type { ListedCube } from "turnwise";
import * as v from "valibot";
import { rowsOf } from "../../effects/rows";
import { store } from "../../effects/store";
import { Pasted } from "../../state/revision";
import { readStored } from "../../state/stored";

const KEY = "list";
const database = createStore("turnwise-list", KEY);
const FORMATS = [v.object({ version: v.literal(1), ...Pasted.entries })];

/** This tab's own list, which also serves where the browser stores nothing. */
let rows: ListedCube[] | undefined;

export function keepList({ value, layout }: Pasted, read: ListedCube[]): void {
  rows = read;
  const record = JSON.stringify({ version: 1, value, layout });
  const replace = (old = ""): string => (readStored(old, FORMATS).loss === "newer" ? old : record);
  update(KEY, replace, database).catch(() => store.notify({ notice: "not-saved" }));
}

export async function lastRows(): Promise<ListedCube[] | undefined> {
  const record = rows ? undefined : await get<string>(KEY, database).catch(() => undefined);
  const stored = readStored<Pasted>(record ?? "", FORMATS).value;
  const read = stored && (await rowsOf(stored));
  // Another list may have been pasted meanwhile.
  rows ??= read;
  return rows;
}
