// Runs a solver in a process of its own, so that its start-up time and peak memory are measured alone.
// A solver is a module; see bench/solvers.

import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/**
 * @typedef {{ value: number, ms: number }} Timed
 * @typedef {{ call(name: string, ...args: unknown[]): Promise<Timed>, finish(): Promise<string> }} SolverProcess
 */

const self = fileURLToPath(import.meta.url);

/** `call` runs one of the module's functions; the first call's time includes loading. `finish` returns the peak memory.
 * @param {string} name A file in bench/solvers, or a `file:` URL. @returns {SolverProcess} */
export function startSolver(name) {
  const child = fork(self, [new URL(name, new URL("solvers/", import.meta.url)).href]);
  const gone = new AbortController();
  child.on("exit", () => gone.abort(`${name} ended early.`));
  /** @type {SolverProcess["call"]} */
  const call = async (...message) => {
    child.send(message);
    return (await once(child, "message", { signal: gone.signal }))[0];
  };
  return {
    call,
    async finish() {
      const { value } = await call("peakMemory");
      child.kill();
      return `${Math.round(value / 1e6)} MB`;
    },
  };
}

/**
 * Gives each input to every solver before the next input, so that a slow period of the machine affects all equally.
 * @template Input @param {SolverProcess[]} solvers @param {Input[]} inputs @param {string} name @param {unknown[]} args
 */
export async function callInterleaved(solvers, inputs, name, ...args) {
  const results = solvers.map(() => /** @type {Timed[]} */ ([]));
  for (const input of inputs) {
    for (const [index, each] of solvers.entries())
      results[index]?.push(await each.call(name, input, ...args));
  }
  return results;
}

/** @param {string} url */
function serve(url) {
  /** @type {Record<string, (...args: unknown[]) => unknown> | undefined} */
  let solver;
  process.on("message", async (/** @type {[string, ...unknown[]]} */ [name, ...args]) => {
    const started = performance.now();
    solver ??= { ...(await import(url)), peakMemory: () => process.resourceUsage().maxRSS * 1024 };
    const value = await Reflect.apply(Reflect.get(solver ?? {}, name), undefined, args);
    process.send?.({ value, ms: performance.now() - started });
  });
  process.on("disconnect", () => process.exit());
}

if (process.argv[1] === self) serve(process.argv[2] ?? "");
