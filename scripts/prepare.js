// npm runs this for `npm pack` and for an install from git, which need a build. It also runs it after `npm ci` or
// `npm install` in the checkout, which do not.

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
const inCheckout = project !== undefined && realpathSync(project) === realpathSync(root);
const installsTools = inCheckout && /^(ci|install|install-test|install-ci-test)$/.test(command);

if (!installsTools) {
  // Scripts read the tarball's name from the standard output of `npm pack`, so the build keeps off it.
  const build = spawnSync(process.execPath, [join(root, "scripts/build.js")], { stdio: ["ignore", 2, 2] });
  process.exitCode = build.status ?? 1;
}
