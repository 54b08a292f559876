// Runs commands for the other scripts. These use Node alone, since they run before anything is installed.

import { spawnSync } from "node:child_process";
import { accessSync, constants, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const windows = process.platform === "win32";

/** Puts a folder first on the PATH of later commands. @param {string} folder */
export function preferFolder(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

preferFolder(join(root, "node_modules", ".bin"));

/** The PATH without the project's packages, where the test oracle cubejs puts an npm too old for the lock file. */
export function usersPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.filter((folder) => !folder.endsWith(join("node_modules", ".bin"))).join(delimiter);
}

/** Ends the script with one line. @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The script behind a command of npm's or of a package. On Windows those commands are batch files, and the shell that
 * they need would split any argument with a space in it.
 * @param {string} command
 */
function scriptOf(command) {
  if (command === "npm") {
    const beside = windows ? join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js") : undefined;
    return process.env.npm_execpath?.endsWith("npm-cli.js") ? process.env.npm_execpath : beside;
  }
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const folders = Object.keys(packages[""].devDependencies).map((name) => `node_modules/${name}`);
  const folder = folders.find((each) => packages[each]?.bin?.[command]);
  return folder && join(root, folder, packages[folder].bin[command]);
}

/** @param {string} command @param {string[]} args @param {"inherit" | "pipe"} stdio */
function start(command, args, stdio) {
  const env = command === "npm" ? { ...process.env, PATH: usersPath() } : process.env;
  const script = scriptOf(command);
  const [program, words] = script ? [process.execPath, [script, ...args]] : [command, args];
  return spawnSync(program, words, { cwd: root, env, stdio, encoding: "utf8" });
}

/** Whether a command succeeds, showing its output. @param {string} command @param {string[]} args */
export function attempt(command, ...args) {
  return start(command, args, "inherit").status === 0;
}

/** Runs a command, and ends the script if it fails. @param {string} command @param {string[]} args */
export function run(command, ...args) {
  if (!attempt(command, ...args)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/** What a command prints, or undefined if it fails. @param {string} command @param {string[]} args */
export function output(command, ...args) {
  const { status, stdout } = start(command, args, "pipe");
  return status === 0 ? stdout.trim() : undefined;
}

/** The full path of the first of these programs on the PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) =>
    folders.map((folder) => join(folder, windows ? `${name}.exe` : name)),
  );
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}
