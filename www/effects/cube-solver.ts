// The page's calls to the core for the cube.

import type { Metric } from "turnwise";
import { FIRST_SEARCH_OPTIONS, solver } from "../solver/client";
import { type Answer, allCheckpoints, type Reply, trackOf } from "../state/answer";
import { SIDES, SOLVED_CUBE } from "../state/entry";
import { FACES } from "../state/geometry";
import type { QuestionOf } from "../state/question";
import type { RevisionDetails } from "../state/revision";
import type { Track } from "../state/track";
import { editFromText, orientLike } from "./colors";
import { callHooks } from "./features";
import type { PuzzleSolver, StartAndGoal } from "./puzzle-solver";
import { readList } from "./read-list";
import { unlessInvalid } from "./unless-invalid";

const layout = "URFDLB";

async function replay({ start, goal }: StartAndGoal, text: string, metric: Metric): Promise<Track> {
  const played = await solver.play_cube(start, text);
  const { moves, states } = played;
  // Slice moves and rotations move the centres, so rotate the cube back before comparing it with the goal.
  const end = await orientLike(states.at(-1) ?? start, SOLVED_CUBE);
  return { puzzle: "cube", moves, states, counted: played[metric], missesGoal: end !== goal };
}

/** A first solution: undo the start's scramble, then apply the goal's. The solver ignores it if it does not work. */
async function movesFromScrambles({ scramble }: RevisionDetails = {}): Promise<string[] | undefined> {
  const { start = [], goal = [] } = scramble ?? {};
  if (start.length + goal.length === 0) return undefined;
  const inverses = new Map((await solver.cube_moves()).map(({ name, inverse }) => [name, inverse]));
  return [...start.map((move) => inverses.get(move) ?? move).reverse(), ...goal];
}

/**
 * Follows the link's moves if they solve the cube, else the moves already being followed, else the best solution
 * found.
 */
async function answerFewest(
  question: QuestionOf<"fewest">,
  answer: Answer,
  signal?: AbortSignal,
  details?: RevisionDetails,
): Promise<Omit<Reply, "to">> {
  const { start, goal, metric } = question;
  const candidates = [answer.linkedMoves?.moves, answer.moves].filter((moves) => moves !== undefined);
  const played = await Promise.all(
    candidates.map((moves) => unlessInvalid(replay(question, moves.join(" "), metric))),
  );
  const track = played.find((each) => each && !each.missesGoal);
  const options = { goal, metric, layout, signal };
  const resume = allCheckpoints(answer);
  // With no limit on the length, the core returns the checkpoints' best solution without searching.
  const restoreOptions = { ...options, resume, targetLength: Number.POSITIVE_INFINITY };
  const restored =
    resume.length > 0 ? await unlessInvalid(solver.solve_cube(start, restoreOptions)) : undefined;
  if (restored && restored.length <= (track?.counted ?? restored.length))
    return { track: track ?? trackOf(restored), bestKnown: restored };
  const seed = track ? [...track.moves] : await movesFromScrambles(details);
  const bestKnown = await solver.solve_cube(start, {
    ...options,
    ...FIRST_SEARCH_OPTIONS,
    known: seed,
    resume: restored?.checkpoint,
  });
  return { track: track ?? trackOf(bestKnown), bestKnown };
}

export const cube: PuzzleSolver = {
  turns: FACES.flatMap((face) => [face, `${face}'`]),
  replay,
  goalFrom: (state, goal) => orientLike(goal, state),

  async read(typed, target) {
    const rows = await readList(typed);
    await Promise.all(callHooks("onTextRead", typed, rows));
    return rows.length === 1 && rows[0]?.cube ? editFromText(rows[0].cube, target) : undefined;
  },

  async random({ side, scheme }) {
    const state = await solver.random_cube();
    if (side === "goal") return { change: { goal: state } };
    const { moves } = await solver.solve_cube(SOLVED_CUBE, { goal: state, layout, tables: "small" });
    return { change: { start: state, colors: scheme }, scramble: moves };
  },

  async answer(question, answer, signal, details) {
    if (question.kind === "written") {
      const { moves, stages } = question.written;
      return { track: { ...(await replay(question, moves.join(" "), "htm")), asWritten: moves, stages } };
    }
    if (question.kind === "fewest") return answerFewest(question, answer, signal, details);
    const [fromFeature] =
      question.kind === "lesson"
        ? callHooks("answerLesson", question)
        : callHooks("answerStep", question, answer, signal);
    // A link may ask for a feature that this page was built without.
    return (
      fromFeature ?? answerFewest({ metric: "htm", ...question, kind: "fewest" }, answer, signal, details)
    );
  },

  async impossibleSide(startAndGoal) {
    const diagnoses = await Promise.all(
      SIDES.map((side) => solver.diagnose_cube(startAndGoal[side], { layout })),
    );
    return SIDES.find((_, at) => diagnoses[at]?.faults.length);
  },
};
