// `npm test`: sets up, builds and runs every check. `npm test -- lint wasm` runs only the stages named.

import { join } from "node:path";
import { ensureChromium, provideFirefox, provideWebKit } from "./browsers.js";
import { buildPackage, targetFolder } from "./package.js";
import { fail, output, run } from "./run.js";
import { setUp, WASM_TARGET } from "./setup.js";

const wasm = ["--no-default-features", "--target", WASM_TARGET];

/** @type {string[]} */
const skipped = [];

/** What each engine lacks, once it has been installed where that can be done. @type {Record<string, () => string | undefined>} */
const ENGINES = { firefox: provideFirefox, webkit: provideWebKit };

/** Runs the journeys in those of these engines that are there, side by side. @param {string[]} engines */
function journeys(...engines) {
  const projects = engines.flatMap((engine) => {
    const lack = ENGINES[engine]?.();
    if (lack) skipped.push(`${engine} was skipped. ${lack}`);
    return lack ? [] : ["--project", engine];
  });
  if (projects.length > 0) run("playwright", "test", "--config", "tests/engines", ...projects);
}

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
    run("cargo", "clippy", "--lib", ...wasm, "--", "--cfg", "light", "-D", "warnings");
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
    // As a list: cargo splits a runner given as a string, or in a variable, at its spaces.
    const runner = JSON.stringify([join(targetFolder, "debug/examples/test-runner")]);
    process.env.WASM_BINDGEN_TEST_TIMEOUT = "300";
    run("cargo", "test", "--test", "wasm", ...wasm, "--config", `target.${WASM_TARGET}.runner=${runner}`);
  },
  unit() {
    run("vitest", "run");
  },
  async browser() {
    await ensureChromium();
    run("playwright", "test");
  },
  engines: () => journeys(...Object.keys(ENGINES)),
};

const everyStage = Object.keys(stages);
for (const engine of Object.keys(ENGINES)) stages[engine] = () => journeys(engine);

const chosen = process.argv.length > 2 ? process.argv.slice(2) : everyStage;
setUp();
for (const name of chosen) {
  const stage =
    stages[name] ?? fail(`No stage "${name}". The stages are: ${Object.keys(stages).join(", ")}.`);
  console.log(`\n== ${name}`);
  const [started, skips] = [Date.now(), skipped.length];
  await stage();
  if (skipped.length === skips)
    console.log(`== ${name} passed in ${Math.round((Date.now() - started) / 1000)} s`);
}
for (const skip of skipped) console.log(`== ${skip}`);
