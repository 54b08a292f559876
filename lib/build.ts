// What the builds of the package's bundles share.

import { fileURLToPath } from "node:url";
import type { BuildEnvironmentOptions, Plugin } from "vite";
import { OLDEST_BROWSERS } from "../scripts/targets.js";

export const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** One file in pkg/ that imports nothing, with the licences of what it holds beside it. */
export function bundle(entry: string, file: string): BuildEnvironmentOptions {
  return {
    target: OLDEST_BROWSERS,
    outDir: "pkg",
    emptyOutDir: false,
    modulePreload: false,
    license: { fileName: file.replace(".js", ".licenses.md") },
    lib: { entry: inProject(entry), formats: ["es"] },
    rolldownOptions: { output: { entryFileNames: file, codeSplitting: false, minify: true } },
  };
}

/**
 * Keeps each `new URL("./file", import.meta.url)` as it is written. Vite would inline the file, and the literal is
 * how a user's bundler knows to copy it.
 */
export const keepFileAddresses: Plugin = {
  name: "keep-file-addresses",
  enforce: "pre",
  transform: (code) => code.replaceAll("import.meta.url", "THIS_MODULE"),
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type === "chunk") file.code = file.code.replaceAll("THIS_MODULE", "import.meta.url");
    }
  },
};
