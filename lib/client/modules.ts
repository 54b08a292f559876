// Picks the wasm module for each call in a worker. A worker that starts on the light module (src/wasm/light.rs) tries
// that first. If the light module lacks or refuses a call, the worker loads the full module, and uses it from then on.

import * as full from "../core/turnwise.js";
import * as light from "../light/turnwise.js";
import { load } from "../load.js";

export type Exports = Record<string, unknown>;

let fullWasmUrl = "";
let loadingFull: Promise<void> | undefined;
let isLight = false;

export function loadFull(): Promise<void> {
  loadingFull ??= load(fullWasmUrl).then(
    () => {
      isLight = false;
    },
    (error: unknown) => {
      loadingFull = undefined;
      throw error;
    },
  );
  return loadingFull;
}

export function loadFirstModule(url: string, lightBytes?: ArrayBuffer): Promise<void> {
  fullWasmUrl = url;
  isLight = lightBytes !== undefined;
  return lightBytes ? load(lightBytes, light) : loadFull();
}

/** A proof needs the full module, because the light one is compiled for size and is slower. */
function isProof([, options]: unknown[]): boolean {
  const { targetLength, maxNodes } = (options ?? {}) as full.SolveOptions;
  return targetLength === 0 && !Number.isFinite(maxNodes);
}

/** Runs `work`, which calls the export `name` with `args`, on the right module. */
export async function runOnModule<Result>(
  name: string,
  args: unknown[],
  work: (exported: Exports) => Result,
): Promise<Result> {
  if (isLight && name in light && !isProof(args)) {
    try {
      return work(light);
    } catch (refusal) {
      if (refusal !== null) throw refusal;
    }
  }
  await loadFull();
  return work(full);
}
