// Runs a solver in a process of its own, so that its start-up and its peak memory are its alone.
// A solver is a module; see bench/solvers.

import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/**
 * @typedef {{ value: number, ms: number }} Timed
 * @typedef {{ ask(name: string, ...args: unknown[]): Promise<Timed>, finish(): Promise<string> }} Contestant
 */

const self = fileURLToPath(import.meta.url);

/** `ask` calls one of the module's functions; the first call's time includes loading it. `finish` gives the peak memory.
 * @param {string} name A file in bench/solvers, or a `file:` URL. @returns {Contestant} */
export function enter(name) {
  const child = fork(self, [new URL(name, new URL("solvers/", import.meta.url)).href]);
  const gone = new AbortController();
  child.on("exit", () => gone.abort(`${name} ended early.`));
  /** @type {Contestant["ask"]} */
  const ask = async (...call) => {
    child.send(call);
    return (await once(child, "message", { signal: gone.signal }))[0];
  };
  return {
    ask,
    async finish() {
      const { value } = await ask("peakMemory");
      child.kill();
      return `${Math.round(value / 1e6)} MB`;
    },
  };
}

/**
 * Asks each contestant about each input in turns, so that a slow spell of the machine hits all alike.
 * @template Input @param {Contestant[]} contestants @param {Input[]} inputs @param {string} name @param {unknown[]} args
 */
export async function inTurns(contestants, inputs, name, ...args) {
  const results = contestants.map(() => /** @type {Timed[]} */ ([]));
  for (const input of inputs) {
    for (const [index, each] of contestants.entries())
      results[index]?.push(await each.ask(name, input, ...args));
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
