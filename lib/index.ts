// The package `turnwise`: the generated bindings, and a loader that works in pages, workers and Node.

import type { InitInput } from "./core/turnwise.js";
import { load } from "./load.js";

export * from "./core/turnwise.js";

/** Loads the solver. Call it once before anything else; `source` replaces the bundled wasm file. */
export default function init(source?: InitInput | Promise<InitInput>): Promise<void> {
  return load(source ?? new URL("./core/turnwise_bg.wasm", import.meta.url));
}
