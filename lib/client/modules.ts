// Which wasm module answers in a worker. One that is given the light module (see src/wasm/light.rs) tries that
// first, and loads the full one for the first call that the light one lacks or refuses. From then on the full one answers.

import * as full from "../core/turnwise.js";
import * as light from "../light/turnwise.js";
import { load } from "../load.js";

export type Exports = Record<string, unknown>;

let fullAddress = "";
let loadingFull: Promise<void> | undefined;
let isLight = false;

function loadFull(): Promise<void> {
  loadingFull ??= load(fullAddress).then(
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

export function start(address: string, lightBytes?: ArrayBuffer): Promise<void> {
  fullAddress = address;
  isLight = lightBytes !== undefined;
  return lightBytes ? load(lightBytes, light) : loadFull();
}

/** The light module is compiled for size, so a search with no end in sight is not for it. */
function isProof([, options]: unknown[]): boolean {
  const { targetLength, maxNodes } = (options ?? {}) as full.SolveOptions;
  return targetLength === 0 && !Number.isFinite(maxNodes);
}

/** Runs `work`, which calls the export `name` with `args`, on the module that is to answer. */
export async function answer<Result>(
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
