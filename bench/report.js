// The table that every benchmark prints.

import { pathToFileURL } from "node:url";
import { duration } from "./figures.js";

/** @typedef {{ measure: string, ours: string, against?: string, ratio?: number, target?: string, met?: boolean }} Row */

/**
 * A row that compares our time with another program's. `maxRatio` is the target.
 * @param {string} measure @param {number} ours @param {string} peer @param {number} theirs @param {number} [maxRatio]
 * @returns {Row}
 */
export function comparisonRow(measure, ours, peer, theirs, maxRatio) {
  const ratio = ours / theirs;
  const aim = maxRatio === undefined ? {} : { target: `ratio ≤ ${maxRatio}`, met: ratio <= maxRatio };
  return { measure, ours: duration(ours), against: `${peer}: ${duration(theirs)}`, ratio, ...aim };
}

/** Prints rows as a Markdown table. @param {Row[]} rows */
export function printRows(rows) {
  const table = [
    ["Measure", "Turnwise", "Against", "Ratio", "Target"],
    ...rows.map(({ measure, ours, against = "", ratio, target, met }) => [
      measure,
      ours,
      against,
      ratio?.toPrecision(2) ?? "",
      target ? `${target}: ${met ? "met" : "MISSED"}` : "",
    ]),
  ];
  const width = (/** @type {number} */ column) =>
    Math.max(...table.map((cells) => cells[column]?.length ?? 0));
  const [head = [], ...body] = table.map((cells) => cells.map((cell, column) => cell.padEnd(width(column))));
  for (const cells of [head, head.map((cell) => "-".repeat(cell.length)), ...body]) {
    console.log(`| ${cells.join(" | ")} |`);
  }
}

/** Measures and prints if the module at `url` is the one that Node was started on. @param {string} url @param {() => Promise<Row[]>} measure */
export async function runIfMain(url, measure) {
  if (url === pathToFileURL(process.argv[1] ?? "").href) printRows(await measure());
}
