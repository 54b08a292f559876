// `npm run test:long`: the checks that are too slow for `npm run test:all`. They need about 4 GB of memory.

import "./build.js";
import { ensureChromium, provideWebKit } from "./browsers.js";
import { run } from "./run.js";

process.env.SOAK_CUBES ??= "100000";
process.env.MONKEY_ACTIONS ??= "10000";

run("cargo", "test", "--lib", "--test", "native", "--", "--ignored", "large_tables");
run("vitest", "run", "tests/package/soak");
await ensureChromium();
process.env.LONG = "1";
run("playwright", "test", "--grep", "@long|monkey");
const lack = provideWebKit();
if (lack) console.log(`WebKit was skipped. ${lack}`);
else run("playwright", "test", "--config", "tests/engines", "--project", "webkit", "--grep", "@long");
