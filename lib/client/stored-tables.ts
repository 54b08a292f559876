// Picks the table store for this platform, and lists what it holds.

import { inNode } from "../node.js";
import type { StoredTables } from "../solver.js";
import { browserStore } from "./browser-store.js";
import { fileStore } from "./file-store.js";
import { METRICS, STORED_SIZES } from "./options.js";
import type { TableStore } from "./table-store.js";

export const tableStore: TableStore = inNode ? fileStore : browserStore;

/** Lists the stored tables, largest first. A store that cannot be read counts as empty. */
export async function storedTables(): Promise<StoredTables[]> {
  const stored: StoredTables[] = [];
  for (const size of STORED_SIZES) {
    for (const metric of METRICS) {
      const found = await tableStore.find({ size, metric }).catch(() => undefined);
      if (found) stored.push({ size, metric, ...found });
    }
  }
  return stored;
}
