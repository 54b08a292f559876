// What the screen shows of a solve: the core's review, with each stage's count, time and place among the others.

import type { CubeMove, ReviewedStage, SolveReview, Waste } from "turnwise";
import { isLog, secondParts } from "./quarter-turns";
import { type SpanTiming, type Timing, timingIn, timingOf } from "./timing";

export interface StageReport extends ReviewedStage {
  /** The person's moves, where a half turn that was logged in two parts is one. */
  count: number;
  /** How many more than the best, or fewer if it is negative. A stage that was not finished has none. */
  extra: number;
  /** How many pairs were in before it. */
  pairsBefore: number;
  timing: SpanTiming | undefined;
}

export interface Report extends SolveReview {
  stages: StageReport[];
  /** The sum of the stages' counts. */
  count: number;
  timing: Timing | undefined;
}

export function reportOf(review: SolveReview, moves: readonly CubeMove[], times?: readonly number[]): Report {
  const names = moves.map(({ name }) => name);
  const timing = timingOf(names, times);
  const isLogged = isLog(moves, timing !== undefined);
  const uncounted = ({ from, to }: Waste | ReviewedStage, hasSlices = false): number =>
    isLogged ? secondParts(moves.slice(from, to), hasSlices) : 0;
  const stages = review.stages.map((stage, at): StageReport => {
    // The person's slices count as the best's do: one where it may have them, and two among face turns.
    const count = stage.length - uncounted(stage, /[MES]/.test(stage.turns ?? stage.best.join("")));
    return {
      ...stage,
      count,
      extra: stage.finished ? count - stage.bestLength : 0,
      pairsBefore: review.stages.slice(0, at).flatMap(({ pairs }) => pairs).length,
      timing: timing && timingIn(timing, names, stage),
    };
  });
  const waste = review.waste.map((run) => ({ ...run, saves: run.saves - uncounted(run) }));
  const count = stages.reduce((sum, stage) => sum + stage.count, 0);
  return { ...review, stages, count, timing, waste: waste.filter(({ saves }) => saves > 0) };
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
