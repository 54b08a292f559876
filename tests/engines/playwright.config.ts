// Playwright runs these tests and serves the site, but does not drive: it needs patched builds of both engines.

import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config";

export default defineConfig({
  ...shared,
  testDir: ".",
  projects: ["firefox", "webkit"].map((name) => ({ name, outputDir: `../../test-results/${name}` })),
  // One browser serves every test, since starting it is the slow part.
  workers: 1,
  webServer: { ...shared.webServer, cwd: "../.." },
});
