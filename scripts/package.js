// Builds the package in pkg/ (the full and the light wasm module, the client, the player and the server) and the site in dist/.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fail, root, run } from "./run.js";
import { WASM_TARGET } from "./setup.js";

export const targetFolder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** An engine compiles a function whole when it is first called, and optimises it only between calls. So none is merged into a large one. */
const OPTIMISING = ["--one-caller-inline-max-function-size=40", "--strip-debug", "--strip-producers"];

/**
 * How a module is finished: the options of the bindings' generator, and those of wasm-opt, which is skipped without any.
 * @typedef {{ bindgen: string[], wasmOpt: string[] }} Finish
 * @type {Record<"dev" | "full" | "light", Finish>}
 */
const FINISHES = {
  dev: { bindgen: [], wasmOpt: [] },
  full: { bindgen: [], wasmOpt: ["-O3", ...OPTIMISING] },
  // gzip does better when similar functions are close together, and when the data keeps its runs of zeros.
  light: {
    bindgen: ["--bare-panics"],
    wasmOpt: ["-Os", "--skip-pass=memory-packing", "--reorder-functions-by-name", ...OPTIMISING],
  },
};

const LOADER_TYPES = readFileSync(join(root, "lib/loader.d.ts"), "utf8");

/**
 * The generated types end with the loader's, which need the DOM's, and their classes need `Symbol.dispose`.
 * A program for Node or for an older target has neither.
 * @param {string} file
 */
function makeTypesPortable(file) {
  const types = readFileSync(file, "utf8");
  const loader = types.indexOf("export type InitInput");
  if (loader < 0) fail(`The loader's types are not in ${file}. Has wasm-bindgen changed?`);
  writeFileSync(file, `/// <reference lib="esnext.disposable" />\n${types.slice(0, loader)}${LOADER_TYPES}`);
}

/**
 * The generated bindings fail with no `code` before the module is loaded, and on an object that was freed.
 * @param {string} file
 */
function guardBindings(file) {
  /** @type {[RegExp, string][]} */
  const guards = [
    [/^(export function \w+| {4}constructor)\(.*\{$/gm, "$& requireLoaded(wasm);"],
    [/^ {4}(?!constructor|free|__|if |for |while )\w+\(.*\) \{$/gm, "$& requireAlive(this.__wbg_ptr);"],
    [/^ {4}free\(\) \{$/gm, "$& if (this.__wbg_ptr === 0) return;"],
    // A module that fails its check of the vector code must not count as loaded.
    [/wasm\.__wbindgen_start\(\);/g, "try { $& } catch (error) { wasm = undefined; throw error; }"],
  ];
  let code = readFileSync(file, "utf8");
  for (const [place, guard] of guards) {
    if (code.search(place) < 0) fail(`Nothing in ${file} matches ${place}. Has wasm-bindgen changed?`);
    code = code.replace(place, guard);
  }
  writeFileSync(file, `import { requireAlive, requireLoaded } from "../failure.js";\n${code}`);
}

/**
 * Compiles the crate, and gives the module's path.
 * @param {string} profile
 * @param {string[]} options For the compiler, and for this crate alone.
 */
function compile(profile, ...options) {
  // Not in Cargo.toml: a `cdylib` there makes the two builds of `cargo test --release` overwrite each other.
  const only = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--target", WASM_TARGET];
  // Panic messages name source files, and a published module should not name its builder's home folder.
  const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
  const flags = join(targetFolder, "wasm-flags.toml");
  mkdirSync(targetFolder, { recursive: true });
  writeFileSync(flags, `[target.${WASM_TARGET}]\nrustflags = [${JSON.stringify(remap)}]\n`);
  // A development build is not published, and without the flags it shares its dependencies with Clippy's.
  const config = profile === "dev" ? [] : ["--config", flags];
  run("cargo", "rustc", ...only, "--profile", profile, ...config, "--", ...options);
  return join(targetFolder, WASM_TARGET, profile === "dev" ? "debug" : profile, "turnwise.wasm");
}

/**
 * Writes a module's bindings to a folder beside it, unless they are up to date, and gives that folder.
 * @param {string} compiled
 * @param {Finish} finish
 */
function bind(compiled, { bindgen, wasmOpt }) {
  const folder = join(dirname(compiled), "bindings");
  const stamp = `${folder}.sha256`;
  const digest = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(join(root, "tools/examples/bindgen.rs")))
    .update(LOADER_TYPES + guardBindings + bindgen + wasmOpt)
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return folder;
  rmSync(stamp, { force: true });
  const generator = ["-p", "turnwise-tools", "--example", "bindgen"];
  run("cargo", "run", "--quiet", ...generator, "--", compiled, folder, ...bindgen);
  makeTypesPortable(join(folder, "turnwise.d.ts"));
  guardBindings(join(folder, "turnwise.js"));
  const module = join(folder, "turnwise_bg.wasm");
  if (wasmOpt.length > 0) run("wasm-opt", ...wasmOpt, module, "-o", module);
  writeFileSync(stamp, digest);
  return folder;
}

/**
 * @param {{ optimize: boolean }} options Without `optimize` the build is quicker and the module slower, and a copy of
 * it stands in for the light one.
 */
export function buildSite({ optimize }) {
  const core = optimize ? bind(compile("release"), FINISHES.full) : bind(compile("dev"), FINISHES.dev);
  const light = optimize ? bind(compile("light", "--cfg", "light"), FINISHES.light) : core;
  // An earlier build's files would be published, and would hide a step that runs too early.
  rmSync(join(root, "pkg"), { recursive: true, force: true });
  cpSync(core, join(root, "pkg/core"), { recursive: true });
  cpSync(light, join(root, "pkg/light"), { recursive: true });
  // scripts/catalogs.js imports packages, which are not yet installed when this script starts.
  run("node", "scripts/message-types.js");
  run("tsc", "--project", "lib");
  run("node", "scripts/methods.js");
  copyFileSync(join(root, "lib/solver.d.ts"), join(root, "pkg/solver.d.ts"));
  run("vite", "build", "--config", "lib/solver.config.ts");
  run("vite", "build", "--config", "player.config.ts");
  run("vite", "build", "--config", "lib/serve.config.ts");
  run("vite", "build");
}
