// The random cubes as moves, for peers that read no stickers.

import init, { solve_cube } from "turnwise";

/** @param {string[]} cubes */
export async function scramblesOf(cubes) {
  await init();
  return cubes.map((goal) => solve_cube("R R'", { goal, targetLength: 21 }).moves.join(" "));
}
