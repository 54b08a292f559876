// `turnwise cubes` on a long list: its rate on one core and on two, and its memory as the list grows.
// `CUBES=200 node bench/lists.js` is a quick trial.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import init, { random_cube } from "turnwise";
import { targetFolder } from "../scripts/package.js";
import { run } from "../scripts/run.js";
import { runIfMain } from "./report.js";

const CUBES = Number(process.env.CUBES ?? 10_000);
/** Another build to measure, in place of a release build of this checkout. */
const PROGRAM = process.env.TURNWISE_PROGRAM;

/** Linux reports a process's peak memory; elsewhere this is `NaN`. @param {number | undefined} pid */
function peakMegabytes(pid) {
  const status = `/proc/${pid}/status`;
  return (
    (Number(existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1] : NaN) * 1024) / 1e6
  );
}

/** @param {string[]} cubes @param {number} threads */
async function solveAll(cubes, threads) {
  const started = performance.now();
  const program = PROGRAM ?? join(targetFolder, "release", "turnwise");
  const child = spawn(program, ["cubes", "--threads", String(threads)], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  const ended = once(child, "close");
  // The input stays open, so the process is still running when its peak memory is read.
  child.stdin.write(`${cubes.join("\n")}\n`);
  let [answers, rate, megabytes] = [0, 0, 0];
  for await (const _ of createInterface(child.stdout)) {
    if (++answers !== cubes.length) continue;
    [rate, megabytes] = [(1000 * answers) / (performance.now() - started), peakMegabytes(child.pid)];
    child.stdin.end();
  }
  const [status] = await ended;
  if (status !== 0 || answers !== cubes.length) throw new Error(`${answers} answers, and status ${status}.`);
  return { rate, megabytes };
}

/** Scrambles of six moves, spelled from the digits of their number. @param {number} count */
function shortScrambles(count) {
  const move = (/** @type {number} */ number, /** @type {number} */ at) => {
    const digit = Math.floor(number / 6 ** at) % 6;
    return `${"URFDLB"[(at % 3) + 3 * (digit % 2)]}${["", "2", "'"][digit % 3]}`;
  };
  return Array.from({ length: count }, (_, number) =>
    [0, 1, 2, 3, 4, 5].map((at) => move(number, at)).join(" "),
  );
}

export async function measure() {
  if (!PROGRAM) run("cargo", "build", "--release", "--quiet", "--bin", "turnwise");
  await init();
  const cubes = Array.from({ length: CUBES }, (_, seed) => random_cube(seed));
  const [one, two] = [await solveAll(cubes, 1), await solveAll(cubes, 2)];
  const [few, many] = [
    await solveAll(shortScrambles(CUBES), 2),
    await solveAll(shortScrambles(10 * CUBES), 2),
  ];
  const [speedUp, growth] = [two.rate / one.rate, many.megabytes / few.megabytes];
  return [
    {
      measure: `${CUBES} random cubes on two threads`,
      ours: `${two.rate.toFixed(0)} a second`,
      against: `one thread: ${one.rate.toFixed(0)}`,
      ratio: speedUp,
      target: "ratio ≥ 1.8",
      met: speedUp >= 1.8,
    },
    {
      measure: `Peak memory for ${10 * CUBES} short scrambles`,
      ours: `${many.megabytes.toFixed(1)} MB`,
      against: `${CUBES}: ${few.megabytes.toFixed(1)} MB`,
      ratio: growth,
      target: "ratio ≤ 1.1",
      met: growth <= 1.1,
    },
  ];
}

await runIfMain(import.meta.url, measure);
