// What each size of tables costs, and how many workers can each hold a copy.

import type { Metric, TableSize } from "turnwise";

export interface TableName {
  size: TableSize;
  metric: Metric;
}

/** A worker's memory with the tables in it, and about how long a laptop takes to build them. */
export const COSTS: Record<TableSize, { megabytes: number; buildSeconds: number }> = {
  small: { megabytes: 4, buildSeconds: 0 },
  standard: { megabytes: 160, buildSeconds: 15 },
  large: { megabytes: 1000, buildSeconds: 150 },
};

/** The small tables rule out every length below this within about a second. */
export const SMALL_TABLES_PROVE: Record<Metric, number> = { htm: 14, qtm: 16 };

const MOST_WORKERS = 8;

/** Workers share no memory, so together they take at most a quarter of the device's; 2 GB where it does not tell. */
export function workersFor(
  size: TableSize,
  device: { hardwareConcurrency?: number; deviceMemory?: number },
): number {
  const budget = ((device.deviceMemory ?? 2) * 1024) / 4;
  const fitting = Math.floor(budget / COSTS[size].megabytes);
  return Math.max(1, Math.min(fitting, device.hardwareConcurrency ?? 1, MOST_WORKERS));
}
