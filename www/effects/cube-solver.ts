// The page's calls to the core for the cube.

import type { Metric } from "turnwise";
import { FIRST_SEARCH_OPTIONS, solver } from "../solver/client";
import { allCheckpoints } from "../state/answer";
import { centersOf, FACE_LETTERS, relabel, SIDES, SOLVED_CUBE } from "../state/entry";
import { FACES } from "../state/geometry";
import type { QuestionOf } from "../state/question";
import type { Track } from "../state/track";
import { editFromText, orientLike } from "./colors";
import { callHooks } from "./features";
import type { PuzzleSolver, Solved, SolveRequest, StartAndGoal } from "./puzzle-solver";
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

/** The start of a search from a state of the path. The core names a cube by its centres, so the goal is rotated to match. */
export async function searchEnds({ start, goal }: StartAndGoal): Promise<StartAndGoal> {
  return { start, goal: await orientLike(goal, start) };
}

async function solveInFewest(
  question: QuestionOf<"fewest">,
  { answer, moves, known, signal }: SolveRequest,
): Promise<Solved> {
  const { metric } = question;
  const { start, goal } = await searchEnds(question);
  const played = moves && (await unlessInvalid(replay(question, moves.join(" "), metric)));
  const given = played?.missesGoal ? undefined : played;
  const options = { goal, metric, layout, signal };
  const resume = allCheckpoints(answer);
  // With no limit on the length, the core returns the checkpoints' best solution without searching.
  const restoreOptions = { ...options, resume, targetLength: Number.POSITIVE_INFINITY };
  const restored =
    resume.length > 0 ? await unlessInvalid(solver.solve_cube(start, restoreOptions)) : undefined;
  const seed = given?.moves ?? known;
  const bestKnown =
    restored && restored.length <= (given?.counted ?? restored.length)
      ? restored
      : await solver.solve_cube(start, {
          ...options,
          ...FIRST_SEARCH_OPTIONS,
          known: seed && [...seed],
          resume: restored?.checkpoint,
        });
  if (given) return { track: given, bestKnown };
  // The core letters a solution's states by their centres, which may have moved since the entry.
  const states = bestKnown.states.map((state) => relabel(state, FACE_LETTERS, centersOf(start)));
  return {
    track: { puzzle: "cube", moves: bestKnown.moves, states, counted: bestKnown.length, missesGoal: false },
    bestKnown,
  };
}

export const cube: PuzzleSolver = {
  turns: FACES.flatMap((face) => [face, `${face}'`]),
  replay,

  async undo({ moves }) {
    const inverses = new Map((await solver.cube_moves()).map(({ name, inverse }) => [name, inverse]));
    return moves.map((move) => inverses.get(move) ?? move).reverse();
  },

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

  async solve(question, request) {
    if (question.kind === "written") {
      const { moves, stages } = question.written;
      return { track: { ...(await replay(question, moves.join(" "), "htm")), asWritten: moves, stages } };
    }
    if (question.kind === "fewest") return solveInFewest(question, request);
    const [fromFeature] =
      question.kind === "lesson"
        ? callHooks("solveLesson", question, request)
        : callHooks("solveStep", question, request);
    // A link may ask for a feature that this page was built without.
    return fromFeature ?? solveInFewest({ metric: "htm", ...question, kind: "fewest" }, request);
  },

  async impossibleSide(startAndGoal) {
    const diagnoses = await Promise.all(
      SIDES.map((side) => solver.diagnose_cube(startAndGoal[side], { layout })),
    );
    return SIDES.find((_, at) => diagnoses[at]?.faults.length);
  },
};
