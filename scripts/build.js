// `npm run build`: the package in pkg/ and the site in dist/. `--quick` skips the slow optimisers.

import { buildPackage } from "./package.js";
import { run } from "./run.js";
import { setUp } from "./setup.js";

setUp();
buildPackage({ optimize: !process.argv.includes("--quick") });
run("vite", "build");
