import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "./scripts/browsers.js";

const port = Number(process.env.PORT ?? 4319);

export default defineConfig({
  testDir: "tests/browser",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // These build large tables. `npm run test:long` runs them.
  grepInvert: process.env.LONG ? undefined : /@long/,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`,
    port,
    // Killed outright, Vite leaves its lock behind, and may refuse to start for the next stage.
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
});
