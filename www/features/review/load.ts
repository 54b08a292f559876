// Asks the core for all that a review shows and plays.

import type { ListedCase, ReviewMethod } from "turnwise";
import { cube } from "../../effects/cube-solver";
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
  /** The whole solve. Its moves are in the core's notation, as the bests are. */
  solve: Leg;
  /** For each stage, its best as a leg that starts where the stage does. */
  bests: Leg[];
  /** All the cases, and the colours to draw them in, with the last layer on top. */
  cases: ListedCase[];
  caseScheme: Scheme;
}

export async function loadReview(
  entry: Entry,
  written: WrittenSolution,
  method: ReviewMethod | undefined,
  signal: AbortSignal,
): Promise<LoadedReview> {
  const source = { kind: "written", written } as const;
  const { track } = await cube.solve(questionOf("cube", entry, source), { answer: EMPTY_ANSWER, signal });
  const review = await solver.review_solve(entry.start, track.moves, { method, layout: "URFDLB" });
  const { moves } = track;
  const top = FACES.find((face) => dot(FACE_AXES[face].out, FACE_AXES[review.first].out) < 0) ?? "U";
  const bests = review.stages.map(async ({ from, bestAsHeld }) => {
    const start = track.states[from] ?? "";
    return legOf({ kind: "own" }, await cube.replay({ ...entry, start }, bestAsHeld.join(" "), "htm"));
  });
  return {
    report: reportOf(review, moves, written.times),
    solve: legOf(source, track),
    bests: await Promise.all(bests),
    cases: await solver.last_layer_cases(),
    caseScheme: await heldScheme(entry.colors, top),
  };
}
