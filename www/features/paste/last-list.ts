// Stores the last list of cubes that was pasted. It uses IndexedDB, because a list may be too large for localStorage.

import { createStore, get, update } from "idb-keyval";
import type { ListedCube } from "turnwise";
import * as v from "valibot";
import { readList } from "../../effects/read-list";
import { store } from "../../effects/store";
import { PastedText } from "../../state/revision";
import { readStored } from "../../state/stored";

const KEY = "list";
const database = createStore("turnwise-list", KEY);
const FORMATS = [v.object({ version: v.literal(1), ...PastedText.entries })];

/** This tab's list, in memory. It works even if the browser's storage does not. */
let rows: ListedCube[] | undefined;

export function storeList({ value, layout, size }: PastedText, read: ListedCube[]): void {
  rows = read;
  const record = JSON.stringify({ version: 1, value, layout, size });
  const replace = (old = ""): string => (readStored(old, FORMATS).loss === "newer" ? old : record);
  update(KEY, replace, database).catch(() => store.setTransient({ notice: "not-saved" }));
}

export async function loadLastList(): Promise<ListedCube[] | undefined> {
  const record = rows ? undefined : await get<string>(KEY, database).catch(() => undefined);
  const stored = readStored<PastedText>(record ?? "", FORMATS).value;
  const read = stored && (await readList(stored));
  // Another list may have been pasted meanwhile.
  rows ??= read;
  return rows;
}
