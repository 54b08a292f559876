// Builds `turnwise/player` in pkg/: player.js, player-worker.js and player.d.ts, which import nothing.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type BuildEnvironmentOptions, defineConfig, type Plugin } from "vite";
import { OLDEST_BROWSERS } from "./scripts/targets.js";

const source = (name: string): string => fileURLToPath(new URL(`www/${name}`, import.meta.url));

/** Written as literals in the output, which is how another bundler knows to copy the two files. */
const FILES = `const PLAYER_FILES = {
  worker: new URL("./player-worker.js", import.meta.url),
  wasm: new URL("./core/turnwise_bg.wasm", import.meta.url),
};`;

const player: Plugin = {
  name: "turnwise-player",
  applyToEnvironment: ({ name }) => name === "client",
  // Element names are global, and the host page may have a `tw-…` of its own.
  transform: (code, id) =>
    id.includes("/node_modules/") ? null : code.replace(/\btw-(?=[a-z])/g, "turnwise-player-"),
  generateBundle() {
    this.emitFile({
      type: "asset",
      fileName: "player.d.ts",
      source: readFileSync(source("player/api.d.ts")),
    });
  },
};

function bundle(entry: string, file: string, intro = ""): BuildEnvironmentOptions {
  return {
    target: OLDEST_BROWSERS,
    outDir: "pkg",
    emptyOutDir: false,
    modulePreload: false,
    license: { fileName: file.replace(".js", ".licenses.md") },
    lib: { entry: source(entry), formats: ["es"] },
    rolldownOptions: { output: { entryFileNames: file, codeSplitting: false, minify: true, intro } },
  };
}

export default defineConfig({
  publicDir: false,
  plugins: [player],
  resolve: {
    alias: [
      { find: /^\.\/start$/, replacement: source("player/start.ts") },
      { find: /^turnwise$/, replacement: source("player/core.ts") },
    ],
  },
  builder: {},
  environments: {
    client: { build: bundle("player/player.ts", "player.js", FILES) },
    worker: { consumer: "client", build: bundle("engine/worker.ts", "player-worker.js") },
  },
});
