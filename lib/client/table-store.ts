// Where built tables are kept, as the pieces of the core's table file, which has its own version and checksum.

import type { TableName } from "./options.js";

export type PieceSink = (piece: Uint8Array) => Promise<unknown>;

export interface Store {
  /** `undefined` if nothing of the tables is there, and no `bytes` if a write did not finish. */
  find(name: TableName): Promise<{ bytes?: number | undefined } | undefined>;
  /** Gives each piece to `take`. */
  read(name: TableName, take: PieceSink): Promise<void>;
  /** Stores what `write` gives to its sink. If that fails, nothing of it is left. */
  write(name: TableName, write: (sink: PieceSink) => Promise<void>): Promise<void>;
  delete(name: TableName): Promise<void>;
  /** Runs `work` while nobody else builds or reads these tables, and calls `onWait` if somebody does. */
  exclusively(
    name: TableName,
    signal: AbortSignal,
    onWait: () => void,
    work: () => Promise<void>,
  ): Promise<void>;
}
