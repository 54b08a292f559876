// Playwright runs these tests and serves the site, but Puppeteer drives: Playwright needs a patched Firefox.

import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config";

export default defineConfig({
  ...shared,
  testDir: ".",
  outputDir: "../../test-results/firefox",
  // One browser serves every test, since starting it is the slow part.
  workers: 1,
  webServer: { ...shared.webServer, cwd: "../.." },
});
