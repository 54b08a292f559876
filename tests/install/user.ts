// A user's computer: an empty folder, and a shell that knows nothing of this checkout.

import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { fail, root, usersPath } from "../../scripts/run.js";
import { test as base } from "../browser/page";
import type { Surroundings } from "../package/examples";

const folder = process.env.INSTALL_FOLDER ?? fail("Run these tests with: npm run test:install");
export const inFolder = (...names: string[]) => join(folder, ...names);

/** Makes a file or folder once in a run. It is noted on disk, since Playwright starts afresh after a failure. */
export function once(name: string, make: (path: string) => void): string {
  const made = inFolder(`${name}.made`);
  if (!existsSync(made)) make(inFolder(name));
  writeFileSync(made, "");
  return inFolder(name);
}

/** What `npm run` adds to the environment would lead the user's npm back to this checkout. */
const isFromNpm = (name: string) => /^(npm_|INIT_CWD$|FORCE_COLOR$)/.test(name);

export const WITH_RUST = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isFromNpm(name))),
  PATH: usersPath(),
  // Empty at first, and shared so that each dependency is compiled once.
  CARGO_TARGET_DIR: inFolder("target"),
  TURNWISE_CACHE: inFolder("tables"),
};

export const WITHOUT_RUST = {
  ...WITH_RUST,
  PATH: once("node-only", (path) => {
    mkdirSync(path);
    for (const name of ["node", "npm", "npx", "sh"]) {
      symlinkSync(run({ cwd: folder, env: WITH_RUST }, "sh", "-c", `command -v ${name}`), join(path, name));
    }
  }),
};

/** What a command prints. It throws if the command fails. */
export function run(surroundings: Surroundings, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, { ...surroundings, encoding: "utf8" });
  if (status !== 0) throw error ?? new Error(`Failed: ${command} ${args.join(" ")}\n${stdout}\n${stderr}`);
  return stdout.trim();
}

export function write(cwd: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
}

/** A fresh clone of the last commit. */
export function clone(name: string): Surroundings {
  const cwd = once(name, (path) => run({ cwd: folder, env: WITH_RUST }, "git", "clone", root, path));
  return { cwd, env: WITH_RUST };
}

/** The address of a clone in which nothing is ever built. */
export const repository = () => pathToFileURL(clone("repository").cwd).href;

/** The file that `npm pack` makes in a fresh clone. */
export function tarball(): string {
  return once("turnwise.tgz", (path) => {
    const checkout = clone("packed");
    symlinkSync(join(checkout.cwd, run(checkout, "npm", "pack", "--silent")), path);
  });
}

/** A new project that has installed these packages. */
export function project(name: string, env: NodeJS.ProcessEnv, ...packages: string[]): Surroundings {
  const cwd = once(name, (path) => {
    write(path, { "package.json": JSON.stringify({ private: true, type: "module" }) });
    run({ cwd: path, env }, "npm", "install", "--no-audit", "--no-fund", ...packages);
  });
  return { cwd, env };
}

/** A package at the version that this project uses. */
export function locked(name: string): string {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  return `${name}@${packages[`node_modules/${name}`].version}`;
}

export const test = base.extend({
  /** Starts a server, and gives the address that it prints. It is stopped after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  start: async ({}, use) => {
    const servers = [];
    await use((surroundings: Surroundings, command: string, ...args: string[]) => {
      // In a group of its own, so that the programs that npm starts end with it.
      const server = spawn(command, args, { ...surroundings, detached: true });
      servers.push(server);
      let printed = "";
      return new Promise((resolve, reject) => {
        server.stderr.on("data", (text) => (printed += text));
        server.stdout.on("data", (text) => {
          printed += text;
          const address = /http:\/\/127\.0\.0\.1:\d+\/\S*/.exec(stripVTControlCharacters(printed));
          if (address) resolve(address[0]);
        });
        server.on("error", reject).on("exit", () => reject(new Error(`${command} ended:\n${printed}`)));
      });
    });
    for (const { pid, exitCode } of servers) if (pid && exitCode === null) process.kill(-pid);
  },
});
