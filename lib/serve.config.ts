// Builds `turnwise-serve` as one file, so that the package has no dependencies.

import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "lib/serve.ts",
    outDir: "pkg",
    emptyOutDir: false,
    license: { fileName: "serve.licenses.md" },
  },
});
