// Looks up a sentence by the `kind` of its data, for text that is not yet in the catalogues.

import type { ColorNamer } from "./errors";

export type { ColorNamer };

export type Sentences<Detail extends { kind: string }> = {
  [Each in Detail as Each["kind"]]: (detail: Each, color: ColorNamer) => string;
};

export function sayIn<Detail extends { kind: string }>(
  sentences: Record<Detail["kind"], (detail: never, color: ColorNamer) => string>,
  detail: Detail,
  color: ColorNamer,
): string {
  return sentences[detail.kind as Detail["kind"]](detail as never, color);
}
