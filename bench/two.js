// The 2×2×2, beside csTimer's solver.

import { runIfMain } from "./report.js";
import { compare, firstAnswerRow, memoryRows } from "./sizes.js";
import { startSolver } from "./solver-process.js";

export async function measure() {
  const first = await firstAnswerRow(2, 11);
  const solver = startSolver("turnwise.js");
  const { results, timeRow, length, peerLength, peerPeak } = await compare(solver, 2, 200, 2000);
  const met = results.every(({ ours, theirs }) => ours.optimal && ours.length <= theirs.length);
  return [
    first,
    timeRow,
    {
      measure: "Mean length",
      ours: length.toFixed(2),
      against: peerLength,
      target: "all proved shortest",
      met,
    },
    ...(await memoryRows(solver, peerPeak)),
  ];
}

await runIfMain(import.meta.url, measure);
