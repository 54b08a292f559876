// The memory budget: what each table size costs, and how many workers this device can give a copy.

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

const MAX_WORKERS = 8;
const MAX_MEGABYTES = 2048;

/**
 * Returns how many workers can each hold a copy of the tables, or 0 if the tables do not fit. Together they take at
 * most a quarter of the device's memory, which is assumed to be 2 GB if it is not reported. The limit must be checked
 * in advance, because iOS closes a tab that runs out of memory, with no error to catch.
 */
export function workersFor(size: TableSize, { hardwareConcurrency = 1, deviceMemory = 2 }: Device): number {
  const budget = Math.min((deviceMemory * 1024) / 4, MAX_MEGABYTES);
  return Math.min(Math.floor(budget / COSTS[size].megabytes), hardwareConcurrency, MAX_WORKERS);
}

export async function thisDevice(): Promise<Device> {
  if (!inNode) return navigator;
  const { availableParallelism, totalmem } = await builtin("node:os");
  const hardwareConcurrency = availableParallelism();
  try {
    const bytes = Math.min(totalmem(), process.constrainedMemory?.() || Number.POSITIVE_INFINITY);
    return { hardwareConcurrency, deviceMemory: bytes / 2 ** 30 };
  } catch {
    // Deno reports the memory only with `--allow-sys`.
    return { hardwareConcurrency };
  }
}
