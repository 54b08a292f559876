// Asks the core for all that a review shows and plays.

import type { ReviewMethod } from "turnwise";
import { cube } from "../../effects/cube-solver";
import { unlessInvalid } from "../../effects/unless-invalid";
import { solver } from "../../solver/client";
import { EMPTY_ANSWER } from "../../state/answer";
import type { Entry } from "../../state/entry";
import { type Leg, legOf } from "../../state/leg";
import { questionOf } from "../../state/question";
import type { WrittenSolution } from "../../state/revision";
import { type Report, reportOf } from "./report";

export interface LoadedReview {
  report: Report;
  /** The moves as the person wrote them. */
  written: readonly string[];
  /** The whole solve, as a leg of the path. */
  solve: Leg;
  /** For each stage, its best as a leg that starts where the stage does. */
  bests: Leg[];
}

/** A `method` that the core does not know, such as a link's `auto`, is detected. */
export async function loadReview(
  entry: Entry,
  written: WrittenSolution,
  method: string | undefined,
  signal: AbortSignal,
): Promise<LoadedReview> {
  const source = { kind: "written", written } as const;
  const { track } = await cube.solve(questionOf("cube", entry, source), { answer: EMPTY_ANSWER, signal });
  const reviewBy = (method?: string) =>
    solver.review_solve(entry.start, track.moves, { method: method as ReviewMethod, layout: "URFDLB" });
  const review = (await unlessInvalid(reviewBy(method))) ?? (await reviewBy());
  const byName = new Map((await solver.cube_moves()).map((move) => [move.name, move]));
  const moves = track.moves.flatMap((name) => byName.get(name) ?? []);
  const bests = review.stages.map(async ({ from, bestAsHeld }) => {
    const start = track.states[from] ?? "";
    return legOf({ kind: "best" }, await cube.replay({ ...entry, start }, bestAsHeld.join(" "), "htm"));
  });
  return {
    report: reportOf(review, moves, written.times),
    // In a link that was written by hand, one item may stand for several moves.
    written: written.moves.length === moves.length ? written.moves : track.moves,
    solve: legOf(source, track),
    bests: await Promise.all(bests),
  };
}
