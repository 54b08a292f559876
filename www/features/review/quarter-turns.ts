// A smart cube logs only quarter turns of faces: `U U` for `U2`, and `R L'` for `M`. Those are not mistakes, so a log is
// counted as the moves that the person made.

import type { CubeMove } from "turnwise";
import { dot, FACE_AXES } from "../../state/geometry";

/** A few moves may have no half turn by chance. */
const MIN_LOG_TURNS = 12;

/** Whether the moves are a smart cube's. Rotations may have been added by its gyroscope, or by hand. */
export function isLog(moves: readonly CubeMove[], isTimed: boolean): boolean {
  const turns = moves.filter(({ layers }) => layers !== "whole");
  const areQuarters = turns.every(({ layers, quarters }) => layers === "face" && quarters !== 2);
  return areQuarters && (isTimed || turns.length >= MIN_LOG_TURNS);
}

/** The runs of turns about one axis. A rotation ends a run. */
function runsOf(moves: readonly CubeMove[]): CubeMove[][] {
  const runs: CubeMove[][] = [[]];
  for (const move of moves) {
    const last = runs.at(-1)?.[0];
    if (move.layers === "whole" || (last && !dot(FACE_AXES[last.face].out, FACE_AXES[move.face].out)))
      runs.push([]);
    if (move.layers !== "whole") runs.at(-1)?.push(move);
  }
  return runs;
}

/** How many of a log's turns are only the second part of a half turn or, if `hasSlices`, of a slice turn. */
export function secondParts(moves: readonly CubeMove[], hasSlices: boolean): number {
  let count = 0;
  for (const run of runsOf(moves)) {
    const kinds = [...new Map(run.map((move) => [move.name, move])).values()];
    const repeats = kinds.map((kind) => run.filter(({ name }) => name === kind.name).length);
    for (const repeat of repeats) count += repeat >> 1;
    const [one, other, third] = kinds;
    const isSlice = one && other && !third && one.face !== other.face && one.quarters !== other.quarters;
    if (hasSlices && isSlice && repeats[0] === repeats[1]) count += Math.ceil((repeats[0] ?? 0) / 2);
  }
  return count;
}
