// Node's own modules, in code that pages load too.

interface Builtins {
  "node:fs/promises": typeof import("node:fs/promises");
  "node:os": typeof import("node:os");
  "node:path": typeof import("node:path");
  "node:worker_threads": typeof import("node:worker_threads");
}

/** Not in a page that merely has Node's globals too, as Electron's may. */
export const inNode: boolean = Boolean(globalThis.process?.versions?.node) && !("Worker" in globalThis);

/** The name is a variable so that bundlers leave the import alone. */
export function builtin<Name extends keyof Builtins>(name: Name): Promise<Builtins[Name]> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}
