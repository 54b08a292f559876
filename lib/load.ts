// The one place that loads a wasm module, for `init` and for the solver's workers.

import instantiate, { type InitInput, initSync } from "./core/turnwise.js";
import { failure, hasCode } from "./failure.js";
import { builtin, inNode } from "./node.js";

/** A module that only declares a function type with a `v128` result. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

const FULL = { default: instantiate, initSync };

export async function load(
  source: InitInput | Promise<InitInput>,
  bindings: typeof FULL = FULL,
): Promise<void> {
  // Without this, an old browser would fail as if the wasm file were damaged.
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
    const refusal = new DOMException("Turnwise needs WebAssembly with SIMD.", "NotSupportedError");
    throw Object.defineProperty(refusal, "code", { value: "unsupported", enumerable: true });
  }
  try {
    const module = await readIfFile(await source);
    // The asynchronous loader touches `Response`, and in Node loading that would double the start-up time.
    if (inNode && ArrayBuffer.isView(module)) bindings.initSync({ module });
    else await bindings.default({ module_or_path: module });
  } catch (error) {
    throw hasCode(error, "unsupported")
      ? error
      : failure("load-failed", "The wasm file did not load.", error);
  }
}

/** Node cannot fetch files, and has no page that an address could be relative to. */
async function readIfFile(source: InitInput): Promise<InitInput> {
  if (!globalThis.process?.versions?.node || !(typeof source === "string" || source instanceof URL))
    return source;
  const address = String(source);
  const isPath = !/^[a-z]{2,}:/i.test(address) && !globalThis.location;
  if (!isPath && !address.startsWith("file:")) return source;
  return (await builtin("node:fs/promises")).readFile(isPath ? address : new URL(address));
}
