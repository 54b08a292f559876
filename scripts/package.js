// Builds the package in pkg/: the wasm module, its bindings and their loader.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, run } from "./run.js";
import { WASM_TARGET } from "./setup.js";

export const targetFolder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** @param {{ optimize: boolean }} options Without `optimize` the build is quicker and the module slower. */
export function buildPackage({ optimize }) {
  const profile = optimize ? "release" : "quick";
  run("cargo", "build", "--lib", "--no-default-features", "--profile", profile, "--target", WASM_TARGET);
  const compiled = join(targetFolder, WASM_TARGET, profile, "turnwise.wasm");
  const stamp = join(root, "pkg", ".source");
  const digest = createHash("sha256").update(readFileSync(compiled)).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    run(
      "cargo",
      "run",
      "--quiet",
      "-p",
      "turnwise-tools",
      "--example",
      "bindgen",
      "--",
      compiled,
      "pkg/core",
    );
    const module = "pkg/core/turnwise_bg.wasm";
    if (optimize) run("wasm-opt", "-O3", "--strip-debug", "--strip-producers", module, "-o", module);
    writeFileSync(stamp, digest);
  }
  run("tsc", "--project", "lib");
  run("vite", "build", "--config", "player.config.ts");
}
