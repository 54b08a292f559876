// `npm test` runs the quick tier on an unoptimised build. `npm run test:all` runs every test on the build that is
// released. Either takes the names of stages, as in `npm test -- lint wasm`. CONTRIBUTING.md describes the tiers.

import { parseArgs } from "node:util";
import { ensureChromium, provideFirefox, provideWebKit } from "./browsers.js";
import { buildSite } from "./package.js";
import { fail, output, run } from "./run.js";
import { setUp, WASM_TARGET } from "./setup.js";

const { values, positionals } = parseArgs({ options: { all: { type: "boolean" } }, allowPositionals: true });
const all = values.all === true;

let isBuilt = false;

function build() {
  if (!isBuilt) buildSite({ optimize: all });
  isBuilt = true;
}

function lint() {
  if (!output("cargo", "fmt", "--version") || !output("cargo", "clippy", "--version")) {
    run("rustup", "component", "add", "rustfmt", "clippy");
  }
  const wasm = ["--lib", "--no-default-features", "--target", WASM_TARGET];
  run("cargo", "fmt", "--all", "--check");
  run("biome", "ci", "--error-on-warnings");
  run("cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings");
  run("cargo", "clippy", ...wasm, "--", "-D", "warnings");
  // With a profile setting of its own, Cargo caches this check beside the one above instead of replacing it.
  const light = ["--config", "profile.dev.package.turnwise.opt-level=1", "--", "--cfg", "light"];
  run("cargo", "clippy", ...wasm, ...light, "-D", "warnings");
}

/** @param {string[]} filter */
function vitest(...filter) {
  build();
  run("vitest", "run", ...filter, ...(all ? [] : ["--testNamePattern", "^(?!.*@slow)"]));
}

/** @param {string} name @param {() => string | undefined} provide Installs the browser, or says what is missing. */
function otherBrowser(name, provide) {
  if (!all) return "it runs in `npm run test:all`";
  const missing = provide();
  if (missing) return missing;
  build();
  run("playwright", "test", "--config", "tests/engines", "--project", name);
}

/** A stage that cannot run returns the reason. @type {Record<string, () => unknown>} */
const STAGES = {
  build,
  lint,
  types() {
    build();
    run("tsc");
  },
  // The tests named `large_tables…` are for `npm run test:long`.
  rust: () => run("cargo", "test", ...(all ? ["--", "--include-ignored", "--skip", "large_tables"] : [])),
  wasm: () => vitest("tests/wasm"),
  package: () => vitest("tests/package"),
  page: () => vitest("--exclude", "tests/{wasm,package}/**"),
  async chromium() {
    await ensureChromium();
    build();
    run("playwright", "test", ...(all ? [] : ["--grep", "@main"]));
  },
  firefox: () => otherBrowser("firefox", provideFirefox),
  webkit: () => otherBrowser("webkit", provideWebKit),
};

const names = positionals.length > 0 ? positionals : Object.keys(STAGES);
const unknown = names.find((name) => !(name in STAGES));
if (unknown) fail(`No stage "${unknown}". The stages are: ${Object.keys(STAGES).join(", ")}.`);

const results = new Map(names.map((name) => [name, "not run"]));
// A command that fails ends the process, so the summary is printed on exit.
process.on("exit", () => {
  console.log(`\n== Summary, after ${Math.round(process.uptime())} s`);
  for (const [name, result] of results) console.log(`${name.padEnd(9)} ${result}`);
  if (!all) console.log("The slow tests and the other journeys were skipped. `npm run test:all` runs them.");
});

setUp();
for (const name of names) {
  console.log(`\n== ${name}`);
  results.set(name, "FAILED");
  const started = performance.now();
  const reason = await STAGES[name]?.();
  const seconds = Math.round((performance.now() - started) / 1000);
  results.set(name, reason ? `skipped: ${reason}` : `passed in ${seconds} s`);
}
