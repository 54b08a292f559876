import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "../../scripts/browsers.js";
import { inFolder } from "./user";

export default defineConfig({
  outputDir: inFolder("results"),
  timeout: 20 * 60_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: { actionTimeout: 30_000, launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS } },
});
