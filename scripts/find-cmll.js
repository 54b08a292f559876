// `node scripts/find-cmll.js`: finds an algorithm for each case of tests/data/cmll-cases.tsv with the mask search, and
// prints the table of src/method/roux.rs. docs/lessons.md describes the choice.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import init, { diagnose_cube, find_solutions, read_cube } from "turnwise";
import { root } from "./run.js";

/** Both blocks, the top corners and the centres. */
const MASK = "U-U-U-U-UR-RRRRRRRF-FFFFF-FD-DDDDD-DL-LLLLLLLB-BBBBB-B";
const SEARCH = {
  mask: MASK,
  moves: "U R F D Rw",
  slack: 2,
  count: Infinity,
  timeMs: Infinity,
  memoryMb: 400,
};
/** The stickers that a row of the table lists. */
const LISTED = [0, 2, 6, 8, 18, 20, 9, 11, 45, 47, 36, 38];
const TOP_TURNS = ["", "U", "U2", "U'"];

/** How hard each turn is, where a quarter turn of R or U is 10. @type {Record<string, number>} */
const EFFORT = { U: 10, U2: 12, R: 10, R2: 12, Rw: 11, Rw2: 14, F: 13, F2: 19, D: 14, D2: 19 };
const REGRIP = 10;

/** The effort of the turns, and of each time that the right wrist would have to pass half a turn. @param {string[]} moves */
function effort(moves) {
  /** @type {(at: number, wrist: number) => number} */
  const regrips = (at, wrist) => {
    const move = moves[at];
    if (!move) return 0;
    const ways = move[0] !== "R" ? [0] : move.endsWith("2") ? [2, -2] : move.endsWith("'") ? [-1] : [1];
    return Math.min(
      ...ways.map((way) =>
        Math.abs(wrist + way) <= 1 ? regrips(at + 1, wrist + way) : 1 + regrips(at + 1, 0),
      ),
    );
  };
  const turns = moves.reduce((sum, move) => sum + (EFFORT[move.replace("'", "")] ?? 0), 0);
  return turns + REGRIP * Math.min(...[-1, 0, 1].map((wrist) => regrips(0, wrist)));
}

/** A cube with these top corners. Two top edges are exchanged if that makes it possible. @param {string} picture */
function cubeOf(picture) {
  const stickers = [...read_cube("U U'").facelets];
  for (const [at, letter] of [...picture.replaceAll(" ", "")].entries()) stickers[LISTED[at] ?? 0] = letter;
  return (
    diagnose_cube(stickers.join("")).faults.length > 0 ? stickers.with(19, "B").with(46, "F") : stickers
  ).join("");
}

/** Scrambles for the case after each turn of the top, with each turn of the top left over at the end. @param {string} cube */
function variants(cube) {
  const [solution = []] = find_solutions(cube, { ...SEARCH, slack: 0, count: 1 }).solutions;
  const setUp = `(${solution.join(" ")})'`;
  return TOP_TURNS.flatMap((last) => TOP_TURNS.map((first) => `${last} ${setUp} ${first}`));
}

await init();
const rows = readFileSync(join(root, "tests/data/cmll-cases.tsv"), "utf8").trim().split("\n").slice(1);
for (const [name, picture = ""] of rows.map((row) => row.split("\t"))) {
  const [easiest = []] = variants(cubeOf(picture))
    .flatMap((cube) => find_solutions(cube, SEARCH).solutions)
    .filter((moves) => moves[0]?.[0] !== "U" && moves.at(-1)?.[0] !== "U")
    .sort((one, other) => effort(one) - effort(other));
  console.log(`    ("${name}", "${easiest.join(" ")}"),`);
}
