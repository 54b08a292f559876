/** A module that only declares a function type with a `v128` result. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** Without this, an old browser would fail as if the wasm file were damaged. */
export function requireSimd(): void {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
    throw new DOMException("Turnwise needs WebAssembly with SIMD.", "NotSupportedError");
  }
}
