// Finds the cubes that six entered faces of a 3×3×3 could make, and the questions that tell those cubes apart.
// There may be several, because the user may have turned the cube the wrong way between two faces.
//
// Here a letter always stands for the same colour, whichever face has that colour's centre.

import type { Solver } from "turnwise/solver";
import { faceOrders, inCubeOrder } from "../../screens/enter/steps";
import { countOf } from "../../state/entry";
import { CENTERS, centerOf, FACES, stickersOf } from "../../state/geometry";
import { allHoldings, viewsOf } from "../../state/holdings";

export interface Candidate {
  stickers: string;
  /** The same cube, held in each of the 24 ways. */
  views: string[];
}

/** Asks for a sticker's colour, with these centres in front and on top. The back centre needs no `top`. */
export interface Question {
  front: string;
  top?: string;
  sticker: number;
}

type Core = Pick<Solver, "cube_holding" | "fit_faces" | "impossible_stickers">;

/** Counts of impossible stickers. One wrong sticker makes at most two corners impossible. */
const FAULTS_FROM_ONE_MISTAKE = 6;
const FAULTS_FROM_TWO_MISTAKES = 12;
const [, RIGHT = 0, , BOTTOM = 0, , BACK = 0] = CENTERS;

/** `entered` has the faces in entry order. A candidate may be impossible, if one or two wrong stickers explain it. */
export async function findCandidates(entered: string, core: Core): Promise<Candidate[]> {
  const asInstructed = inCubeOrder(entered);
  const arrangements = [
    ...new Set([asInstructed, ...faceOrders().map((order) => inCubeOrder(entered, order))]),
  ];
  const [holdings, legal, faults] = await Promise.all([
    allHoldings(core, 3),
    core.fit_faces(asInstructed),
    Promise.all(arrangements.map(async (stickers) => (await core.impossible_stickers(stickers)).length)),
  ]);
  const toCandidate = (stickers: string): Candidate => {
    const views = viewsOf(stickers, holdings);
    // Prefer the orientation in which the user entered the first face.
    return { stickers: arrangements.find((each) => views.includes(each)) ?? stickers, views };
  };
  const maxFaults = Math.min(
    Math.max(Math.min(...faults), FAULTS_FROM_ONE_MISTAKE),
    FAULTS_FROM_TWO_MISTAKES,
  );
  const candidates = (
    legal.length > 0 ? legal : arrangements.filter((_, at) => (faults[at] ?? 0) <= maxFaults)
  ).map(toCandidate);
  // The user may have turned correctly, but entered a wrong sticker or an unsolvable cube.
  const instructedIsPlausible = (faults[0] ?? 0) <= FAULTS_FROM_TWO_MISTAKES;
  return [...(instructedIsPlausible ? [toCandidate(asInstructed)] : []), ...candidates].filter(
    (candidate, at, all) => all.findIndex(({ views }) => views.includes(candidate.stickers)) === at,
  );
}

/** The index in `entered` of a sticker that, if recoloured, makes the faces fit a legal cube. */
export async function findWrongSticker(entered: string, core: Core): Promise<number | undefined> {
  const colorWithCount = (count: number) => FACES.find((color) => countOf(color, entered) === count);
  const [extra, missing] = [colorWithCount(10), colorWithCount(8)];
  if (!missing) return undefined;
  for (const [at, color] of [...entered].entries()) {
    const corrected = inCubeOrder([...entered].with(at, missing).join(""));
    if (color === extra && (await core.fit_faces(corrected)).length > 0) return at;
  }
  return undefined;
}

function answerOf({ views }: Candidate, { front, top, sticker }: Question): string | undefined {
  return views.find((view) => centerOf(view, "F") === front && (!top || centerOf(view, "U") === top))?.[
    sticker
  ];
}

/** The candidates for which `color` answers the question. */
export function withAnswer(candidates: readonly Candidate[], question: Question, color: string): Candidate[] {
  return candidates.filter((candidate) => answerOf(candidate, question) === color);
}

/** The next question, or the stickers of the only candidate. It asks about centres first, as they are easiest to find. */
export function nextQuestionOrCube(candidates: readonly Candidate[]): Question | string {
  const { stickers, views } = candidates[0] as Candidate;
  const questionFor = (view: string, sticker: number): Question => ({
    front: centerOf(view, "F") ?? "",
    top: sticker === BACK ? undefined : centerOf(view, "U"),
    sticker,
  });
  const countAnswers = (question: Question): number =>
    new Set(candidates.map((candidate) => answerOf(candidate, question))).size;
  if (candidates.length === 1) return stickers;
  const center = [BACK, RIGHT, BOTTOM]
    .map((each) => questionFor(stickers, each))
    .find((each) => countAnswers(each) > 1);
  const others = [stickers, ...views].flatMap((view) =>
    stickersOf("F", 3).map((each) => questionFor(view, each)),
  );
  return center ?? others.reduce((best, each) => (countAnswers(each) > countAnswers(best) ? each : best));
}
