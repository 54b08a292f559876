// Builds a lesson's explanation for each move from the `lesson-…` messages.

import type {
  Algorithm,
  BasicAlgorithm,
  BasicCase,
  Face,
  Lesson,
  LessonStep,
  Sighting,
  StageName,
} from "turnwise";
import type { ColorNamer } from "../../locales/errors";
import { hasMessage, listOf, t } from "../../locales/messages";
import { faceOf } from "../../state/geometry";
import { type StepExplanation, spanAt } from "../../state/track";
import { type CaseSet, caseName } from "../case-name";

/** The order of the letters in the keys of the message `lesson-position`. */
const POSITION_ORDER: readonly Face[] = ["U", "D", "F", "B", "L", "R"];

function joinSentences(sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(t("sentence-gap"));
}

/** A stage's name with its number. The first stage, holding the cube, has no number. */
export function stageName({ stages }: Lesson, stage: StageName): string {
  const number = stages.findIndex(({ name }) => name === stage);
  const name = t(`lesson-stage-${stage}`);
  return number > 0 ? t("lesson-numbered-stage", { number, name }) : name;
}

function hasTranslatedName(algorithm: Algorithm): algorithm is BasicAlgorithm {
  return hasMessage(`lesson-algorithm-${algorithm}`);
}

export function algorithmName(algorithm: Algorithm): string {
  return hasTranslatedName(algorithm) ? t(`lesson-algorithm-${algorithm}`) : caseName(algorithm);
}

function pieceVariables(piece: Sighting | undefined, color: ColorNamer) {
  const [color1 = "", color2 = "", color3 = ""] = piece?.colors.map(color) ?? [];
  const type = piece?.colors.length === 3 ? "corner" : "edge";
  return { type, color1, color2, color3, place: piece?.place ?? "" };
}

export function pieceName(piece: Sighting, color: ColorNamer): string {
  return t("lesson-piece", pieceVariables(piece, color));
}

function positionOf({ faces }: Sighting): string {
  return t("lesson-position", { faces: POSITION_ORDER.filter((face) => faces.includes(face)).join("") });
}

/** Says where a piece is, or where a corner and its edge are. */
function describeLocation(piece: Sighting, edge: Sighting | undefined, color: ColorNamer): string {
  const variables = { ...pieceVariables(piece, color), position: positionOf(piece) };
  return edge
    ? t("lesson-pair-location", { ...variables, edgePosition: positionOf(edge) })
    : t("lesson-piece-location", { ...variables, face: piece.faces[0] ?? "U" });
}

/** The name that a step's case has in message ids. Numbered and lettered cases use the name of their set. */
export function caseKey(step: LessonStep): BasicCase | CaseSet {
  const hasOwnMessages = hasMessage(`lesson-case-${step.case}-purpose`);
  return (hasOwnMessages ? step.case : step.case.split("-")[0]) as BasicCase | CaseSet;
}

/** The colour opposite the first one, which is on top once the lesson is done. */
function topColor({ states }: Lesson): Face {
  return states.at(-1)?.[0] as Face;
}

/** Explains a step after `made` of its moves. */
function explainStep(
  lesson: Lesson,
  step: LessonStep,
  made: number,
  color: ColorNamer,
): Pick<StepExplanation, "description" | "purpose"> {
  const liningUp = made < step.lineUp;
  // The core locates pieces only at the start of a step and after its line-up moves.
  const located = made === 0 || made === step.lineUp;
  const [piece, edge] = liningUp ? step.pieces : step.linedUp;
  const pronoun = t("lesson-piece-pronoun");
  const withName = {
    ...pieceVariables(piece, color),
    piece: piece ? pieceName(piece, color) : pronoun,
    first: color(lesson.first),
    top: color(topColor(lesson)),
    size: lesson.size,
    method: lesson.method,
    position: piece ? positionOf(piece) : "",
    algorithm: step.algorithm ? algorithmName(step.algorithm) : "",
    face: faceOf(step.stickers[0] ?? 0, lesson.size),
  };
  const variables = located ? { ...withName, piece: pronoun } : withName;

  const key = caseKey(step);
  const optional = (part: "pattern" | "line-up" | "lined-up"): string | undefined => {
    const id = `lesson-case-${key}-${part}` as const;
    return hasMessage(id) ? t(id, variables) : undefined;
  };
  const purpose = t(`lesson-case-${key}-purpose`, variables);
  const lookFor = optional("pattern") ?? (located && piece && describeLocation(piece, edge, color));
  // Not for a corner that is being lifted out, nor while only the whole cube is turned.
  const goesHome = located && piece?.place === (liningUp ? "top" : "above-home");
  const home =
    goesHome && step.beside && t("lesson-piece-beside", { ...variables, beside: color(step.beside) });
  const clause = optional("lined-up");
  const turnUntil = clause && t("lesson-turn-until", { parts: partsToLineUp(lesson, step), clause });
  const sentences = liningUp
    ? [lookFor, home, optional("line-up") ?? turnUntil ?? purpose]
    : located
      ? [lookFor, home, clause && t("lesson-now", { clause }), purpose]
      : [purpose, step.algorithm && t("lesson-keep-going")];
  return { description: joinSentences(sentences), purpose: t(`lesson-case-${key}-purpose`, withName) };
}

/** What a step's line-up moves turn: the whole cube, the top, or both. */
function partsToLineUp({ moves }: Lesson, { from, lineUp }: LessonStep): string {
  const part = (move: string): string => t(move[0] === "U" ? "lesson-part-top" : "lesson-part-cube");
  return listOf(moves.slice(from, from + lineUp).map(part));
}

/** How far a step's algorithm has got. `made` counts from its first move, and is negative while lining up. */
function algorithmProgress(lesson: Lesson, step: LessonStep, made: number): StepExplanation["algorithm"] {
  if (!step.algorithm) return undefined;
  const moves = lesson.algorithms[step.algorithm] ?? [];
  const repetition = { number: Math.floor(made / moves.length) + 1, total: step.repeats };
  return {
    name: algorithmName(step.algorithm),
    repetition: step.repeats > 1 && made >= 0 ? t("lesson-repetition", repetition) : "",
    moves,
    made: made < 0 ? made : made % moves.length,
  };
}

/** Explains a lesson after `index` of its moves. */
export function explain(lesson: Lesson, index: number, color: ColorNamer): StepExplanation {
  const stage = spanAt(lesson.stages, index);
  const step = stage && spanAt(stage.steps, index);
  if (!stage || !step || index >= step.to)
    return { stageGoal: "", purpose: "", description: t("lesson-solved"), announcement: "" };
  const stageGoal = t(`lesson-goal-${stage.name}`, {
    first: color(lesson.first),
    top: color(topColor(lesson)),
    size: lesson.size,
  });
  const { description, purpose } = explainStep(lesson, step, index - step.from, color);
  const linedUpAt = step.from + step.lineUp;
  const algorithm = algorithmProgress(lesson, step, index - linedUpAt);
  const startsStage = index === stage.from && stage.name !== "hold";
  const announcement = joinSentences([
    startsStage && t("sentence", { text: t(`lesson-stage-${stage.name}`) }),
    startsStage && stageGoal,
    (index === step.from || index === linedUpAt) && description,
    algorithm?.made === 0 && t("sentence", { text: `${algorithm.name} ${algorithm.repetition}`.trim() }),
  ]);
  return { stageGoal, description, purpose, algorithm, announcement };
}
