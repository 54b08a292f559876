// `npm run build`: the package in pkg/ and the site in dist/. `--quick` skips the slow optimisers.

import { buildSite } from "./package.js";
import { setUp } from "./setup.js";

setUp();
buildSite({ optimize: !process.argv.includes("--quick") });
