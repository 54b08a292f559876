// What each size of tables costs, and how many workers of this device can each hold a copy.

import type { TableSize } from "../core/turnwise.js";
import { builtin, inNode } from "../node.js";

interface Cost {
  /** A worker's memory with the tables in it. */
  megabytes: number;
  buildSeconds: number;
}

export const COSTS: Record<TableSize, Cost> = {
  small: { megabytes: 4, buildSeconds: 0 },
  standard: { megabytes: 160, buildSeconds: 15 },
  large: { megabytes: 1000, buildSeconds: 220 },
};

export interface Device {
  hardwareConcurrency?: number | undefined;
  /** In gigabytes. */
  deviceMemory?: number | undefined;
}

const MOST_WORKERS = 8;
const MOST_MEGABYTES = 2048;

/**
 * Workers share no memory, so together they take at most a quarter of the device's, which is taken for 2 GB where
 * it does not tell. 0 means that the tables do not fit: iOS would end the tab, with no error to catch.
 */
export function workersFor(size: TableSize, { hardwareConcurrency = 1, deviceMemory = 2 }: Device): number {
  const budget = Math.min((deviceMemory * 1024) / 4, MOST_MEGABYTES);
  return Math.min(Math.floor(budget / COSTS[size].megabytes), hardwareConcurrency, MOST_WORKERS);
}

export async function thisDevice(): Promise<Device> {
  if (!inNode) return navigator;
  const { availableParallelism, totalmem } = await builtin("node:os");
  const hardwareConcurrency = availableParallelism();
  try {
    const bytes = Math.min(totalmem(), process.constrainedMemory?.() || Number.POSITIVE_INFINITY);
    return { hardwareConcurrency, deviceMemory: bytes / 2 ** 30 };
  } catch {
    // Deno tells the memory only with `--allow-sys`.
    return { hardwareConcurrency };
  }
}
