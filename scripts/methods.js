// Writes pkg/methods.js. The page and the player need the methods before the core has loaded, so they get the core's
// answers as constants.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initSync, lesson_methods } from "../pkg/core/turnwise.js";
import { root } from "./run.js";

initSync({ module: readFileSync(join(root, "pkg/core/turnwise_bg.wasm")) });
const bySize = /** @type {const} */ ([2, 3, 4]).map(
  (size) => /** @type {const} */ ([size, lesson_methods({ size })]),
);
const names = JSON.stringify([...new Set(bySize.flatMap(([, methods]) => methods))]);
writeFileSync(
  join(root, "pkg/methods.js"),
  `export const METHODS = ${names};
export const METHODS_BY_SIZE = ${JSON.stringify(Object.fromEntries(bySize))};
`,
);
writeFileSync(
  join(root, "pkg/methods.d.ts"),
  `export declare const METHODS: readonly ${names};
export declare const METHODS_BY_SIZE: Record<2 | 3 | 4, readonly (typeof METHODS)[number][]>;
`,
);
