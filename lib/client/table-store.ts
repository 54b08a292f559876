// The interface for storing built tables. A store keeps the core's table file, and reads and writes it in pieces.
// The file has its own version and checksum.

import type { TableName } from "./options.js";

export type PieceSink = (piece: Uint8Array) => Promise<unknown>;

export interface TableStore {
  /** Returns `undefined` if no part of the tables is stored. `bytes` is absent if a write did not finish. */
  find(name: TableName): Promise<{ bytes?: number | undefined } | undefined>;
  /** Passes each piece to `sink`. */
  read(name: TableName, sink: PieceSink): Promise<void>;
  /** Stores the pieces that `write` passes to its sink. A failed write leaves nothing behind. */
  write(name: TableName, write: (sink: PieceSink) => Promise<void>): Promise<void>;
  delete(name: TableName): Promise<void>;
  /** Runs `work` while holding the lock on these tables. Calls `onWait` if it has to wait for the lock. */
  withLock(
    name: TableName,
    signal: AbortSignal,
    onWait: () => void,
    work: () => Promise<void>,
  ): Promise<void>;
}
