// The package `turnwise`: the generated bindings, and a loader that works in pages, workers and Node.

import instantiate, { type InitInput } from "./core/turnwise.js";
import { requireSimd } from "./simd.js";

export * from "./core/turnwise.js";

/** Loads the solver. Call it once before anything else; `source` replaces the bundled wasm file. */
export default async function init(source?: InitInput | Promise<InitInput>): Promise<void> {
  requireSimd();
  await instantiate({ module_or_path: await (source ?? bundledModule()) });
}

async function bundledModule(): Promise<InitInput> {
  const url = new URL("./core/turnwise_bg.wasm", import.meta.url);
  if (url.protocol !== "file:") return url;
  // Node cannot fetch files. The name is a variable so that bundlers leave the import alone.
  const name = "node:fs";
  const files: { readFileSync(url: URL): BufferSource } = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ name
  );
  return files.readFileSync(url);
}
