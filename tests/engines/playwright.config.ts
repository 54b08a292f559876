// Playwright runs these tests and serves the site, but does not drive: it needs patched builds of both engines.

import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config";

export default defineConfig({
  ...shared,
  testDir: ".",
  projects: ["firefox", "webkit"].map((name) => ({ name, outputDir: `../../test-results/${name}` })),
  // One browser of each engine serves all its tests, since starting it is the slow part.
  fullyParallel: false,
  webServer: { ...shared.webServer, cwd: "../.." },
});
