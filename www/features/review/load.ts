// Asks the core for all that a review shows and plays.

import type { ListedCase, ReviewMethod } from "turnwise";
import { cube } from "../../effects/cube-solver";
import { unlessInvalid } from "../../effects/unless-invalid";
import { heldScheme } from "../../screens/parts/case-picture";
import { solver } from "../../solver/client";
import { EMPTY_ANSWER } from "../../state/answer";
import type { Entry } from "../../state/entry";
import { dot, FACE_AXES, FACES } from "../../state/geometry";
import { type Leg, legOf } from "../../state/leg";
import { questionOf } from "../../state/question";
import type { WrittenSolution } from "../../state/revision";
import type { Scheme } from "../../views/palette";
import { type Report, reportOf } from "./report";

export interface LoadedReview {
  report: Report;
  /** The moves as the person wrote them. */
  written: readonly string[];
  /** The whole solve, as a leg of the path. */
  solve: Leg;
  /** For each stage, its best as a leg that starts where the stage does. */
  bests: Leg[];
  /** All the cases, and the colours to draw them in, with the last layer on top. */
  cases: ListedCase[];
  caseScheme: Scheme;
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
  const { moves } = track;
  const top = FACES.find((face) => dot(FACE_AXES[face].out, FACE_AXES[review.first].out) < 0) ?? "U";
  const bests = review.stages.map(async ({ from, bestAsHeld }) => {
    const start = track.states[from] ?? "";
    return legOf({ kind: "best" }, await cube.replay({ ...entry, start }, bestAsHeld.join(" "), "htm"));
  });
  return {
    report: reportOf(review, moves, written.times),
    // In a link that was written by hand, one item may stand for several moves.
    written: written.moves.length === moves.length ? written.moves : moves,
    solve: legOf(source, track),
    bests: await Promise.all(bests),
    cases: await solver.last_layer_cases(),
    caseScheme: await heldScheme(entry.colors, top),
  };
}
