// The names of last-layer cases, as cubers write them.

import type { LastLayerCase } from "turnwise";

/** The set that a case is in: `oll` for `oll-27`. */
export type CaseSet<Name = LastLayerCase> = Name extends `${infer Prefix}-${string}` ? Prefix : never;

/** "OLL 27" for `oll-27`, and "PLL Ua" for `pll-Ua`. */
export function caseName(name: LastLayerCase): string {
  const [set = "", ...rest] = name.split("-");
  return [set.toUpperCase(), ...rest].join(" ");
}
