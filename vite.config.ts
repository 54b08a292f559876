import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { catalogs } from "./scripts/catalogs.js";
import { OLDEST_BROWSERS } from "./scripts/targets.js";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Save draws SVG on a canvas, which takes it only as an image with an address.
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only in the built page: the development server injects inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (page) =>
    page.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

/** Removes comments and spaces from the elements' styles, because the minifier leaves template strings alone. */
const compactStyles: Plugin = {
  name: "compact-styles",
  apply: "build",
  transform: (code, id) =>
    id.includes("/www/") && id.endsWith(".ts")
      ? code.replace(/\bcss`[^`]*`/g, (styles) =>
          styles
            .replace(/\/\*.*?\*\//gs, "")
            .replace(/\s+/g, " ")
            .replace(/([{};:,]) | ([{}])/g, "$1$2"),
        )
      : undefined,
};

const PLAYER_FILES = [
  "player.js",
  "player-worker.js",
  "core/turnwise_bg.wasm",
  "player.licenses.md",
  "player-worker.licenses.md",
];

/** The site serves the embedded player in `player/`, for the code that Embed copies. The page never loads it. */
const hostedPlayer: Plugin = {
  name: "hosted-player",
  apply: "build",
  generateBundle() {
    for (const name of PLAYER_FILES) {
      const source = readFileSync(new URL(`pkg/${name}`, import.meta.url));
      this.emitFile({ type: "asset", fileName: `player/${name}`, source });
    }
  },
};

/** Every file of a release is cached together, and a new release waits until the user lets it in. */
const offline = VitePWA({
  registerType: "prompt",
  injectRegister: false,
  includeManifestIcons: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,wasm,svg,png}"],
    globIgnores: ["player/**"],
    // The unoptimised module is over the default of 2 MB.
    maximumFileSizeToCacheInBytes: 8_000_000,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
  manifest: {
    name: "Turnwise",
    short_name: "Turnwise",
    theme_color: "#f4f4f2",
    background_color: "#f4f4f2",
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
    ],
  },
});

export default defineConfig({
  base: "./",
  publicDir: "www/public",
  plugins: [catalogs, compactStyles, contentSecurityPolicy, hostedPlayer, offline],
  build: {
    target: OLDEST_BROWSERS,
    // An inlined file would be a data: URL, which the policy refuses.
    assetsInlineLimit: 0,
    // The polyfill is for preload links in index.html, which has none.
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.md" },
  },
  worker: { format: "es" },
  server: { watch: { ignored: ["**/target/**"] } },
  test: {
    include: ["www/**/*.test.ts", "tests/**/*.test.ts"],
    setupFiles: ["tests/messages.ts"],
    testTimeout: 60_000,
    maxWorkers: 2,
  },
});
