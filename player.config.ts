// Builds `turnwise/player` in pkg/: player.js, player-worker.js and player.d.ts, which import nothing.

import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { bundle, inProject, keepFileAddresses } from "./lib/build.js";
import { catalogs } from "./scripts/catalogs.js";

/** The player's worker is the solver's, under the name that its hosts serve. */
const COPIES = {
  "player.d.ts": "www/player/api.d.ts",
  "player-worker.js": "pkg/solver-worker.js",
  "player-worker.licenses.md": "pkg/solver-worker.licenses.md",
};

const player: Plugin = {
  name: "turnwise-player",
  // Element names are global, and the host page may have a `tw-…` of its own.
  transform: (code, id) =>
    id.includes("/node_modules/")
      ? null
      : code
          .replace(/\btw-(?=[a-z])/g, "turnwise-player-")
          .replace("./solver-worker.js", "./player-worker.js"),
  generateBundle: {
    order: "post",
    handler(_, files) {
      for (const [fileName, source] of Object.entries(COPIES)) {
        this.emitFile({ type: "asset", fileName, source: readFileSync(inProject(source)) });
      }
      // The client comes already bundled, so Vite does not see the libraries in it.
      const licenses = files["player.licenses.md"];
      if (licenses?.type === "asset")
        licenses.source += `\n${readFileSync(inProject("pkg/solver.licenses.md"))}`;
    },
  },
};

export default defineConfig({
  publicDir: false,
  plugins: [catalogs, player, keepFileAddresses],
  build: bundle("www/player/index.ts", "player.js"),
});
