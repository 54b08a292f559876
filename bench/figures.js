// The inputs that benchmarks share, and their statistics.

import { readFileSync } from "node:fs";

/** @param {string} name */
const lines = (name) =>
  readFileSync(new URL(`../tests/data/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");

export const RANDOM_CUBES = lines("random-cubes.txt");
export const SUPERFLIP = "R L U2 F U' D F2 R2 B2 L U2 F' B' U R2 D F2 U R2 U";

/** The scrambles that are proved to need exactly `length` moves. @param {number} length @param {string} metric */
export function provenScrambles(length, metric = "htm") {
  const rows = lines("proven-scrambles.tsv").map((line) => line.split("\t"));
  return rows
    .filter((row) => row[1] === metric && Number(row[2]) === length)
    .map(([scramble = ""]) => scramble);
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} values */
export const median = (values) =>
  values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;

/** Formats a time to three significant figures, in ms or s. @param {number} ms */
export const duration = (ms) => (ms < 999.5 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toPrecision(3)} s`);

/** CPU time, which other load on the machine does not distort.
 * @template Result @param {() => Result} call */
export function timed(call) {
  const before = process.cpuUsage();
  const result = call();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}
