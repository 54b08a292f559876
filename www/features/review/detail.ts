// The detail of the screen `review`, which links and the browser's history keep: words joined by hyphens, as in
// `example-roux-best2-at17`. Any other word, such as `auto`, is ignored.

import type { ReviewMethod } from "turnwise";

export interface Detail {
  /** The example is reviewed in place of the entry's solve, so that the entry stays as it is. */
  isExample: boolean;
  /** The method, if the user chose one. */
  method?: ReviewMethod;
  /** The index of the stage whose best the player has, if it has one. */
  best?: number;
  /** The position to which the last tap took the player. */
  at?: number;
}

export function readDetail(text = ""): Detail {
  const words = text.split("-");
  const numberAfter = (name: string): number | undefined => {
    const digits = text.match(`\\b${name}(\\d+)`)?.[1];
    return digits ? Number(digits) : undefined;
  };
  return {
    isExample: words.includes("example"),
    method: (["cfop", "roux"] as const).find((method) => words.includes(method)),
    best: numberAfter("best"),
    at: numberAfter("at"),
  };
}

export function writeDetail({ isExample, method, best, at }: Detail): string {
  const words = [
    isExample && "example",
    method,
    best !== undefined && `best${best}`,
    at !== undefined && `at${at}`,
  ];
  return words.filter(Boolean).join("-") || "auto";
}
