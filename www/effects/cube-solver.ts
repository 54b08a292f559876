// The page's calls to the core for the cube.

import type { Metric, Size } from "turnwise";
import { FIRST_SEARCH_OPTIONS, firstSearchOptions, solver } from "../solver/client";
import { allCheckpoints } from "../state/answer";
import {
  aimsAtSolvedCube,
  centersOf,
  FACE_LETTERS,
  hasPlainFaces,
  relabel,
  SIDES,
  SOLVED_CUBE,
  solvedCube,
} from "../state/entry";
import { FACES, sizeOf } from "../state/geometry";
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
  const end = states.at(-1) ?? start;
  // Slice moves and rotations move the centres, so rotate the cube back before comparing it with the goal.
  const isAtGoal = aimsAtSolvedCube({ goal })
    ? hasPlainFaces(end)
    : (await orientLike(end, SOLVED_CUBE)) === goal;
  return { puzzle: "cube", moves, states, counted: played[metric], missesGoal: !isAtGoal };
}

async function invert(moves: readonly string[], size: Size): Promise<string[]> {
  const inverses = new Map((await solver.cube_moves({ size })).map(({ name, inverse }) => [name, inverse]));
  return moves.map((move) => inverses.get(move) ?? move).reverse();
}

export async function isLegal(facelets: string): Promise<boolean> {
  return (await solver.diagnose_cube(facelets, { layout })).faults.length === 0;
}

/** Face turns from one 3×3×3 to another. Each has its centres on their own faces. */
export async function movesBetween(start: string, goal: string): Promise<string[]> {
  if (start === goal) return [];
  return (await solver.solve_cube(start, { ...FIRST_SEARCH_OPTIONS, goal, layout })).moves;
}

/** A random cube, with the moves that make it from the solved one. */
async function scrambled(size: Size): Promise<{ start: string; scramble: string[] }> {
  const state = await solver.random_cube(undefined, { size });
  if (size === 3) {
    const { moves } = await solver.solve_cube(SOLVED_CUBE, { goal: state, layout, tables: "small" });
    return { start: state, scramble: moves };
  }
  // The other sizes take no goal, and their solutions end any way up. So the cube is made again from the inverse.
  const scramble = await invert((await solver.solve_cube(state, { layout })).moves, size);
  const { states } = await solver.play_cube(solvedCube(size), scramble.join(" "));
  return { start: states.at(-1) ?? state, scramble };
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
  const size = sizeOf(start);
  const options = { ...(size === 3 && { goal, metric }), layout, signal };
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
          ...firstSearchOptions(size),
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
  undo: ({ moves, states }) => invert(moves, sizeOf(states[0] ?? "")),

  async read(typed, target) {
    const rows = await readList(typed, target.side);
    await Promise.all(callHooks("onTextRead", typed, rows));
    return rows.length === 1 && rows[0]?.cube ? editFromText(rows[0].cube, target) : undefined;
  },

  async random({ entry, side, scheme }) {
    if (side === "goal") return { change: { goal: await solver.random_cube() } };
    const { start, scramble } = await scrambled(sizeOf(entry.start));
    return { change: { start, colors: scheme }, scramble };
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
    const legal = await Promise.all(SIDES.map((side) => isLegal(startAndGoal[side])));
    return SIDES.find((_, at) => !legal[at]);
  },
};
