// A temporary folder in which a shell finds this checkout's two programs.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { targetFolder } from "../../scripts/package.js";
import type { Surroundings } from "./examples";

/**
 * Builds the command line as `cargo test` does, and gives its path. A plain `cargo build` would compile the crate
 * again, because the tests' dependencies turn on more features.
 */
export function buildCommandLine() {
  execFileSync("cargo", ["test", "--no-run", "--quiet", "--test", "native"]);
  return join(targetFolder, "debug/turnwise");
}

export function useShell(): Surroundings {
  const cwd = mkdtempSync(join(tmpdir(), "turnwise-shell-"));
  writeFileSync(join(cwd, "turnwise-serve"), `#!/bin/sh\nexec node "${resolve("pkg/serve.js")}" "$@"\n`, {
    mode: 0o755,
  });
  // The first run may have to compile.
  beforeAll(() => void buildCommandLine(), 600_000);
  afterAll(() => rmSync(cwd, { recursive: true }));
  const PATH = [cwd, join(targetFolder, "debug"), process.env.PATH].join(delimiter);
  return { cwd, env: { ...process.env, PATH, TURNWISE_CACHE: join(cwd, "cache") } };
}
