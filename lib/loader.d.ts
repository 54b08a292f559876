/** The wasm file: its address, a `Request` or `Response` for it, its bytes, or a `WebAssembly.Module`. */
export type InitInput = string | object;

/** The wasm file's bytes, or a `WebAssembly.Module`. */
export type SyncInitInput = object;

/** The running module. */
export interface InitOutput {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
}

/** Loads the solver where `await` is not allowed. It does nothing if the solver is already loaded. */
export function initSync(source: { module: SyncInitInput }): InitOutput;

export default function instantiate(source: { module_or_path: InitInput }): Promise<InitOutput>;
