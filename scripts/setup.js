// Installs what a build needs, or says in one line how to.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, findProgram, output, preferFolder, root, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {string} version @param {string} least */
function isOlder(version, least) {
  return version.localeCompare(least, "en", { numeric: true }) < 0;
}

function hasWasmTarget() {
  const folder = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  return folder !== undefined && existsSync(folder);
}

function ensureRust() {
  const least = /rust-version = "(.*)"/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1] ?? "";
  const version = output("rustc", "--version")?.split(" ")[1];
  if (!version) fail("Rust is missing. Install it from https://rustup.rs and run this again.");
  if (isOlder(version, least)) fail(`Rust ${least} or later is needed, not ${version}. Run: rustup update`);
}

function ensureWasmTarget() {
  if (hasWasmTarget()) return;
  const toolchain = join(root, ".toolchain");
  if (!existsSync(toolchain)) {
    if (findProgram("rustup") && attempt("rustup", "target", "add", WASM_TARGET)) return;
    const packages = ["rust=1.96.0", `rust-std-${WASM_TARGET}=1.96.0`];
    if (findProgram("micromamba"))
      attempt("micromamba", "create", "-y", "-p", toolchain, "-c", "conda-forge", ...packages);
  }
  preferFolder(join(toolchain, "bin"));
  if (!hasWasmTarget()) fail(`Rust's wasm target is missing. Run: rustup target add ${WASM_TARGET}`);
}

function ensurePackages() {
  const changed = (/** @type {string} */ path) =>
    statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return;
  // Under `prepare`, the flags of `npm pack --dry-run` or `npm install --global` would be inherited.
  const here = ["--no-dry-run", "--no-global"];
  run("npm", "ci", ...here, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}

export function setUp() {
  if (isOlder(process.versions.node, "20.19")) {
    fail(`Node 20.19 or later is needed, not ${process.versions.node}. Install it from https://nodejs.org`);
  }
  ensureRust();
  ensureWasmTarget();
  ensurePackages();
}
