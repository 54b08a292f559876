// A review in words.

import { listOf, t } from "../../locales/messages";
import { formatTime } from "../../views/solve-time";
import { greatest, type Report, type StageReport } from "./report";

/** The numbers of the pairs that a stage put in, or was to. There are none if all four were in before it. */
function pairNumbers({ pairs, pairsBefore, finished }: StageReport): number[] {
  return Array.from({ length: finished ? pairs.length : 1 }, (_, at) => pairsBefore + at + 1);
}

/** `place` is `title` for a heading, and `sentence` for the middle of one. */
export function stageName(stage: StageReport, place: "title" | "sentence" = "title"): string {
  const numbers = pairNumbers(stage);
  const count = stage.name === "pair" ? numbers.length : stage.pairs.length;
  return t(`review-stage-${stage.name}`, { place, count, numbers: listOf(numbers) });
}

/** For the bar, where there is room for few letters. */
export function shortName(stage: StageReport): string {
  return t("review-short", {
    stage: stage.name,
    name: stageName(stage),
    numbers: pairNumbers(stage).join("+"),
  });
}

/** What the best is, claiming no more than the core has proved. */
export function bestName({ bestKind, turns, count, bestLength, finished }: StageReport): string {
  if (bestKind !== "shortest") return t(`review-best-${bestKind}`);
  if (turns) return t("review-best-among", { turns });
  // A slice is one of the person's moves, but two face turns.
  return t(finished && count < bestLength ? "review-best-faces" : "review-best-shortest");
}

/** A sentence of the summary, and the stage that it is about. */
export interface Remark {
  text: string;
  stage?: StageReport;
}

function movesLost({ stages }: Report): Remark {
  const stage = greatest(stages, ({ extra }) => extra);
  const hasFinished = stages.some(({ finished, count }) => finished && count > 0);
  if (!stage || stage.extra <= 0) return { text: t(hasFinished ? "review-lost-none" : "review-no-stage") };
  const { count, bestLength: best, bestKind: kind } = stage;
  return { stage, text: t("review-lost-moves", { stage: stageName(stage, "sentence"), count, best, kind }) };
}

function timeLost({ stages }: Report): Remark | undefined {
  const hasPauses = stages.some(({ timing }) => timing?.paused);
  const stage = greatest(stages, ({ timing }) => (hasPauses ? timing?.paused : timing?.duration) ?? 0);
  if (!stage?.timing) return undefined;
  const { duration, paused } = stage.timing;
  const values = {
    stage: stageName(stage, "sentence"),
    duration: formatTime(duration),
    paused: formatTime(paused),
  };
  return { stage, text: t(hasPauses ? "review-lost-time" : "review-slowest", values) };
}

function ending({ stages, solved }: Report): Remark | undefined {
  const stage = stages.at(-1);
  return stage && !solved
    ? { stage, text: t("review-unsolved", { stage: stageName(stage, "sentence") }) }
    : undefined;
}

/** Where most was lost, in moves and then in time, and whether the solve was left unfinished. */
export function summaryOf(report: Report): Remark[] {
  return [movesLost(report), timeLost(report), ending(report)].filter((remark) => remark !== undefined);
}
