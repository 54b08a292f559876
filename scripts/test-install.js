// `npm run test:install`: tries every way to install the last commit, in a temporary folder. It builds from nothing, so
// it is not part of `npm test`. Arguments go to Playwright, as in `npm run test:install -- cargo`.

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./browsers.js";
import { attempt, fail, output } from "./run.js";
import { setUp } from "./setup.js";

setUp();
await ensureChromium();
if (output("git", "status", "--porcelain")) console.log("Changes that are not committed are not installed.");

// With a space, as many home folders have.
const folder = realpathSync(mkdtempSync(join(tmpdir(), "turnwise install-")));
process.env.INSTALL_FOLDER = folder;
if (!attempt("playwright", "test", "--config", "tests/install", ...process.argv.slice(2))) {
  fail(`The installs are kept in ${folder}`);
}
rmSync(folder, { recursive: true });
