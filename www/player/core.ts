// Stands in for `turnwise` in the embedded player's worker, whose name is the address of the wasm.

import { requireSimd } from "../../lib/simd.js";
import instantiate from "../../pkg/core/turnwise.js";

export * from "../../pkg/core/turnwise.js";

export default async function init(): Promise<void> {
  requireSimd();
  await instantiate({ module_or_path: self.name });
}
