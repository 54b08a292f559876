// What the screen shows of a solve: the core's review, with each stage's extra moves, time and place among the others.

import type { ReviewedStage, SolveReview } from "turnwise";
import { type SpanTiming, type Timing, timingIn, timingOf } from "./timing";

export interface StageReport extends ReviewedStage {
  /** How many moves more than the best, or fewer if it is negative. A stage that was not finished has none. */
  extra: number;
  /** How many pairs were in before it. */
  pairsBefore: number;
  timing: SpanTiming | undefined;
}

export interface Report extends SolveReview {
  stages: StageReport[];
  timing: Timing | undefined;
}

export function reportOf(review: SolveReview, moves: readonly string[], times?: readonly number[]): Report {
  const timing = timingOf(moves, times);
  const stages = review.stages.map((stage, at) => ({
    ...stage,
    extra: stage.finished ? stage.count - stage.bestLength : 0,
    pairsBefore: review.stages.slice(0, at).flatMap(({ pairs }) => pairs).length,
    timing: timing && timingIn(timing, moves, stage),
  }));
  return { ...review, stages, timing, waste: review.waste.filter(({ countSaved }) => countSaved > 0) };
}

/** The first of the stages that measure most. */
export function greatest(
  stages: StageReport[],
  measure: (stage: StageReport) => number,
): StageReport | undefined {
  return stages.toSorted((one, other) => measure(other) - measure(one))[0];
}

/** The stage whose case most needs practice: the slowest, or without times the one with most moves over its algorithm. */
export function slowestCase({ stages }: Report): StageReport | undefined {
  const cases = stages.filter((stage) => stage.case);
  return greatest(cases, ({ timing, count, bestLength }) => timing?.duration ?? count - bestLength);
}
