// What a lesson says at each move. Where a piece lies is said only of the state on show: at a step's start, and
// once it is lined up.

import type { Algorithm, Face, Lesson, LessonStep, Sighting, StageName } from "turnwise";
import type { ColorNamer } from "../../locales/wording";
import { centerOf, faceOf } from "../../state/geometry";
import { type StepExplanation, spanAt } from "../../state/track";
import { type Named, type Script, text } from "./text";

export function stageName({ stages }: Lesson, name: StageName): string {
  const number = stages.findIndex((stage) => stage.name === name);
  return number > 0 ? `${number}. ${text().stages[name]}` : text().stages[name];
}

export function algorithmName(algorithm: Algorithm): string {
  const [set = "", name = ""] = algorithm.split("-");
  return text().algorithms[algorithm as "sune"] ?? `${set.toUpperCase()} ${name}`;
}

export function pieceName({ colors }: Sighting, color: ColorNamer): string {
  return text().piece(colors.map(color));
}

function scriptOf(step: LessonStep, named: Named): Script {
  const kind = /^(oll|pll)-/.exec(step.case)?.[1] ?? step.case;
  return text().cases[kind as "oll"](named);
}

function stepWords(
  lesson: Lesson,
  step: LessonStep,
  made: number,
  color: ColorNamer,
): Pick<StepExplanation, "words" | "task"> {
  const words = text();
  const lining = made < step.lineUp;
  const looking = made === 0 || made === step.lineUp;
  const [piece, partner] = lining ? step.pieces : step.linedUp;
  const colors = piece?.colors.map(color) ?? [];
  const named: Named = {
    first: color(lesson.first),
    top: color(centerOf(lesson.states[step.from] ?? "", "U") as Face),
    colors,
    it: piece ? pieceName(piece, color) : words.it,
    algorithm: step.algorithm ? algorithmName(step.algorithm) : "",
    face: faceOf(step.stickers[0] ?? 0),
    place: piece?.place,
  };
  const script = scriptOf(step, looking ? { ...named, it: words.it } : named);
  const seen = script.sign ?? (piece && words.lies(pieceName(piece, color), colors[0] ?? "", piece, partner));
  const turned = lesson.moves
    .slice(step.from, step.from + step.lineUp)
    .map((move) => (move[0] === "U" ? "top" : "cube"));
  const { lined, line = lined && words.lineUp(lined, turned), why } = script;
  const parts = lining
    ? [(looking || script.sign) && seen, line ?? why]
    : looking
      ? [seen, lined && words.linedUp(lined), why]
      : [why, step.algorithm && words.keepGoing];
  return { words: parts.filter(Boolean).join(words.space), task: scriptOf(step, named).why };
}

export function explain(lesson: Lesson, index: number, color: ColorNamer): StepExplanation {
  const all = text();
  const stage = spanAt(lesson.stages, index);
  const step = stage && spanAt(stage.steps, index);
  if (!stage || !step || index >= step.to) return { aim: "", task: "", words: all.solved, news: "" };
  const top = centerOf(lesson.states[stage.to] ?? "", "U") as Face;
  const aim = all.aims[stage.name](color(lesson.first), color(top));
  const { words, task } = stepWords(lesson, step, index - step.from, color);
  const into = index - step.from - step.lineUp;
  const moves = (step.algorithm && lesson.algorithms[step.algorithm]) || [];
  const algorithm = step.algorithm && {
    name: algorithmName(step.algorithm),
    round: step.repeats > 1 && into >= 0 ? all.round(Math.floor(into / moves.length) + 1, step.repeats) : "",
    moves,
    made: into < 0 ? into : into % moves.length,
  };
  const news = [
    index === stage.from && stage.name !== "hold" && all.stop(all.stages[stage.name]) + all.space + aim,
    (index === step.from || into === 0) && words,
    algorithm?.made === 0 && all.stop(`${algorithm.name} ${algorithm.round}`.trim()),
  ];
  return { aim, words, task, algorithm, news: news.filter(Boolean).join(all.space) };
}
