// The 4×4×4, beside csTimer's solver.

import { duration, mean } from "./figures.js";
import { runIfMain } from "./report.js";
import { checkedAnswer, compare, firstAnswerRow, memoryRows } from "./sizes.js";
import { startSolver } from "./solver-process.js";

/** How many of the cubes are solved again with more time, and how much. */
const [IMPROVED_CUBES, IMPROVE_MS] = [20, 2000];

/** @param {string} measure @param {number} length @param {number} limit */
const lengthRow = (measure, length, limit) => ({
  measure,
  ours: length.toFixed(2),
  target: `≤ ${limit}`,
  met: length <= limit,
});

export async function measure() {
  const first = await firstAnswerRow(4, 3, 0.5);
  const solver = startSolver("turnwise.js");
  const { results, timeRow, length, peerLength, peerPeak } = await compare(solver, 4, 5, 100);
  const improved = [];
  for (const { cube } of results.slice(0, IMPROVED_CUBES)) {
    improved.push(await checkedAnswer(solver, cube, { targetLength: 0, timeMs: IMPROVE_MS }));
  }
  const late = Math.max(0, ...improved.map(({ ms }) => ms - IMPROVE_MS));
  return [
    first,
    timeRow,
    { ...lengthRow("Mean length", length, 44.5), against: peerLength },
    lengthRow(
      `Mean length after 2 s, ${IMPROVED_CUBES} cubes`,
      mean(improved.map((each) => each.length)),
      43,
    ),
    { measure: "Most that timeMs was overrun", ours: duration(late), target: "≤ 50 ms", met: late <= 50 },
    ...(await memoryRows(solver, peerPeak, 64)),
  ];
}

await runIfMain(import.meta.url, measure);
