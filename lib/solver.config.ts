// Builds `turnwise/solver` in pkg/: solver.js and solver-worker.js.

import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { bundle, inProject, keepFileAddresses } from "./build.js";

const BINDINGS = inProject("pkg/core/turnwise.js");

const functions = [...readFileSync(BINDINGS, "utf8").matchAll(/^export function (\w+)/gm)].map(
  ([, name]) => name,
);

/** The bindings are generated in pkg/, where lib/ is compiled to. */
const bindings: Plugin = {
  name: "bindings",
  enforce: "pre",
  resolveId: (id) => {
    const generated = /\/(core|light)\/turnwise\.js$/.exec(id);
    return generated && inProject(`pkg${generated[0]}`);
  },
};

export default defineConfig({
  publicDir: false,
  plugins: [bindings, keepFileAddresses],
  define: { FUNCTIONS: JSON.stringify(functions) },
  builder: {},
  environments: {
    client: { build: bundle("lib/client/index.ts", "solver.js") },
    worker: { consumer: "client", build: bundle("lib/client/worker.ts", "solver-worker.js") },
  },
});
