// Imports Node's built-in modules from code that also runs in browsers.

interface Builtins {
  "node:fs/promises": typeof import("node:fs/promises");
  "node:os": typeof import("node:os");
  "node:path": typeof import("node:path");
  "node:worker_threads": typeof import("node:worker_threads");
}

/** Electron's pages have Node's globals, and Deno has `Worker`, so neither test is enough alone. */
const inBrowser = "Worker" in globalThis && ("document" in globalThis || "WorkerGlobalScope" in globalThis);

/** In Node, or in a runtime that has its modules, such as Deno. */
export const inNode: boolean = Boolean(globalThis.process?.versions?.node) && !inBrowser;

/** The name is a variable so that bundlers leave the import alone. */
export function builtin<Name extends keyof Builtins>(name: Name): Promise<Builtins[Name]> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}
