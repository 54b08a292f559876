// The options that the client handles itself. The rest are the core's to check.

import type { Metric, TableSize } from "../core/turnwise.js";

/** An error of the shape that the core throws. */
export function wrongOption(name: string, expected: string): Error {
  const detail = { kind: "wrong-argument", name, expected };
  const facts = { code: "invalid-option", detail, ...(name !== "options" && { option: name }) };
  return Object.assign(new Error(`\`${name}\` must be ${expected}.`), facts);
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

/** Takes the named options out, checked. What is not an options object is left for the core to refuse. */
export function split<Options extends object, Name extends keyof typeof RULES & keyof Options>(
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

export interface TableName {
  size: TableSize;
  metric: Metric;
}

export function tableName(size: TableSize, metric: Metric = "htm"): TableName {
  if (!SIZES.includes(size)) throw wrongOption("size", '"small", "standard" or "large"');
  if (!["htm", "qtm"].includes(metric)) throw wrongOption("metric", '"htm" or "qtm"');
  return { size, metric };
}

export function keyOf({ size, metric }: TableName): string {
  return `${size}-${metric}`;
}
