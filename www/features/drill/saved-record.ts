// Keeps the drill's record in step with local storage. Each change is made to what is stored at that moment, so two
// tabs keep each other's attempts. Where nothing can be stored, the record lasts as long as the page.

import { warnOnce } from "../../effects/storage";
import { StoredRecord } from "../../effects/stored-record";
import { redrawAll } from "../../views/element";
import { type DrillRecord, EMPTY_RECORD, readRecord } from "./record";

const KEY = "turnwise.drill";

const stored = new StoredRecord("localStorage", KEY, { read: readRecord, write: JSON.stringify }, warnOnce);
let current = stored.read() ?? EMPTY_RECORD;

addEventListener("storage", ({ key, newValue }) => {
  // The key is `null` when all of storage is cleared.
  if (key !== KEY && key !== null) return;
  current = stored.read() ?? (newValue === null ? EMPTY_RECORD : current);
  redrawAll();
});

export function drillRecord(): DrillRecord {
  return current;
}

export function changeRecord(change: (record: DrillRecord) => DrillRecord): void {
  current = change(current);
  stored.update((record) => (record ? change(record) : current));
  redrawAll();
}
