// Checks the options that the client handles itself. The core checks the rest.

import type { Metric, TableSize } from "../core/turnwise.js";

/** Makes an error with the same fields as the core's errors. */
export function wrongOption(name: string, expected: string): Error {
  const detail = { kind: "wrong-argument", name, expected };
  const fields = { code: "invalid-option", detail, ...(name !== "options" && { option: name }) };
  return Object.assign(new Error(`\`${name}\` must be ${expected}.`), fields);
}

type Rule = [expected: string, accepts: (value: unknown) => boolean];

const CALLBACK: Rule = ["a function", (value) => typeof value === "function"];

const RULES = {
  signal: ["an AbortSignal", (value) => typeof (value as AbortSignal | null)?.throwIfAborted === "function"],
  workers: [
    "a whole number, 1 or more",
    (value) => Math.floor(value as number) === value && Number(value) >= 1,
  ],
  spareCore: CALLBACK,
  onProgress: CALLBACK,
  onTables: CALLBACK,
  onWarning: CALLBACK,
} satisfies Record<string, Rule>;

/** Checks the named options and separates them from the rest. A value that is not an object goes on to the core. */
export function splitOptions<Options extends object, Name extends keyof typeof RULES & keyof Options>(
  options: Options | undefined,
  ...names: Name[]
): [own: Partial<Pick<Options, Name>>, rest: Omit<Options, Name> | undefined] {
  if (Object.prototype.toString.call(options) !== "[object Object]") return [{}, options];
  const own: Partial<Pick<Options, Name>> = {};
  const rest = { ...options } as Options;
  for (const name of names) {
    const [expected, accepts] = RULES[name];
    own[name] = rest[name];
    if (own[name] !== undefined && !accepts(own[name])) throw wrongOption(name, expected);
    delete rest[name];
  }
  return [own, rest];
}

export const SIZES = ["small", "standard", "large"] as const;
/** Largest first. */
export const STORED_SIZES = ["large", "standard"] as const;
export const METRICS = ["htm", "qtm"] as const;

export interface TableName {
  size: TableSize;
  metric: Metric;
}

export function tableName(size: TableSize, metric: Metric = "htm"): TableName {
  if (!SIZES.includes(size)) throw wrongOption("size", '"small", "standard" or "large"');
  if (!METRICS.includes(metric)) throw wrongOption("metric", '"htm" or "qtm"');
  return { size, metric };
}

export function keyOf({ size, metric }: TableName): string {
  return `${size}-${metric}`;
}
