// `npm test`: sets up, builds and runs every check. `npm test -- lint wasm` runs only the stages named.

import { join } from "node:path";
import { ensureChromium, ensureFirefox } from "./browsers.js";
import { buildPackage, targetFolder } from "./package.js";
import { fail, output, run } from "./run.js";
import { setUp, WASM_TARGET } from "./setup.js";

const wasm = ["--no-default-features", "--target", WASM_TARGET];

/** @type {Record<string, () => void | Promise<void>>} */
const stages = {
  build() {
    buildPackage({ optimize: true });
    run("vite", "build");
  },
  lint() {
    if (!output("cargo", "fmt", "--version") || !output("cargo", "clippy", "--version")) {
      run("rustup", "component", "add", "rustfmt", "clippy");
    }
    run("cargo", "fmt", "--all", "--check");
    run("cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings");
    run("cargo", "clippy", "--lib", "--test", "wasm", ...wasm, "--", "-D", "warnings");
    const fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
    run("cargo", "fmt", ...fuzz, "--check");
    // Clippy links nothing, so libFuzzer need not be compiled.
    run("cargo", "clippy", ...fuzz, "--examples", "--no-default-features", "--", "-D", "warnings");
    run("biome", "ci", "--error-on-warnings");
    run("tsc");
  },
  rust() {
    run("cargo", "test");
  },
  wasm() {
    run("cargo", "build", "-p", "turnwise-tools", "--example", "test-runner", "--features", "test-runner");
    process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER = join(targetFolder, "debug/examples/test-runner");
    process.env.WASM_BINDGEN_TEST_TIMEOUT = "300";
    run("cargo", "test", "--test", "wasm", ...wasm);
  },
  unit() {
    run("vitest", "run");
  },
  async browser() {
    await ensureChromium();
    run("playwright", "test");
  },
  firefox() {
    ensureFirefox();
    run("playwright", "test", "--config", "tests/firefox");
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
setUp();
for (const name of chosen) {
  const stage =
    stages[name] ?? fail(`No stage "${name}". The stages are: ${Object.keys(stages).join(", ")}.`);
  console.log(`\n== ${name}`);
  const started = Date.now();
  await stage();
  console.log(`== ${name} passed in ${Math.round((Date.now() - started) / 1000)} s`);
}
