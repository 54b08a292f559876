// Solves part of the cube, or solves with chosen moves.

import type { CubeSolution, FindOptions, SolveOptions } from "turnwise";
import type { Solved, SolveRequest } from "../../effects/puzzle-solver";
import { unlessInvalid } from "../../effects/unless-invalid";
import { FIRST_SEARCH_OPTIONS, solver } from "../../solver/client";
import { type BestKnown, sameMoves } from "../../state/answer";
import type { Track } from "../../state/track";
import { heldFromStart, type Step } from "./hold";

export function findOptions({ mask, turns, hold, metric }: Step): FindOptions {
  return { mask, moves: turns, hold, metric, layout: "URFDLB" };
}

/** The track of the `hold` rotation and then a solution of `counted` moves. Stickers outside the mask are faded. */
async function stepTrack(
  { start, mask, hold }: Step,
  solution: readonly string[],
  counted: number,
): Promise<Track> {
  const text = [hold, ...solution].join(" ");
  const matters = await solver.mask_stickers(start, { mask, hold, layout: "URFDLB" });
  // To follow the stickers that matter, play the same moves on a cube where they are U and all others are D.
  const marks = [...start].map((_, sticker) => (matters.includes(sticker) ? "U" : "D")).join("");
  const [{ moves, states }, marked] = await Promise.all([
    solver.play_cube(start, text),
    solver.play_cube(marks, text),
  ]);
  const highlights = marked.states.map((state) => ({
    faded: [...state].flatMap((mark, at) => (mark === "D" ? [at] : [])),
  }));
  return { puzzle: "cube", moves, states, counted, highlights };
}

/** A track's moves without the `hold` rotation at their start. */
export function solutionIn(
  moves: readonly string[] | undefined,
  { hold }: { hold?: string },
): string[] | undefined {
  return moves?.slice(hold?.split(" ").length ?? 0);
}

/** Tries the whole-cube solver, which needs five or six faces. Returns `undefined` for any other set of moves. */
async function solveWithFiveFaces(
  question: Step,
  given: string[] | undefined,
  signal?: AbortSignal,
): Promise<Solved | undefined> {
  const { start, turns, metric } = question;
  const solve = (options: SolveOptions): Promise<CubeSolution | undefined> =>
    unlessInvalid(
      solver.solve_cube(start, {
        ...FIRST_SEARCH_OPTIONS,
        moves: turns,
        metric,
        layout: "URFDLB",
        signal,
        ...options,
      }),
    );
  const checked = given && (await solve({ known: given, targetLength: Number.POSITIVE_INFINITY }));
  const validGiven = sameMoves(checked?.moves, given) ? checked : undefined;
  const best = await solve({ known: validGiven?.moves });
  if (!best) return undefined;
  const { moves, length } = validGiven ?? best;
  return { track: await stepTrack(question, moves, length), bestKnown: { ...best, checkpoint: undefined } };
}

export async function solveStep(step: Step, { moves, signal }: SolveRequest): Promise<Solved> {
  const question = await heldFromStart(step);
  const { start, mask, hold } = question;
  const given = solutionIn(moves, question);
  const whole = !mask && !hold && (await solveWithFiveFaces(question, given, signal));
  if (whole) return whole;

  const find = (count: number) => solver.find_solutions(start, { ...findOptions(question), count, signal });
  const { solutions, lowerBound } = await find(1);
  const [first] = solutions;
  const noSolution: BestKnown = {
    moves: [],
    length: Number.POSITIVE_INFINITY,
    lowerBound,
    optimal: false,
  };
  if (!first)
    return { track: { puzzle: "cube", moves: [], states: [start], missesGoal: true }, bestKnown: noSolution };
  const others =
    given?.length && !sameMoves(given, first) ? (await find(Number.POSITIVE_INFINITY)).solutions : [];
  const track = await stepTrack(question, others.find((each) => sameMoves(each, given)) ?? first, lowerBound);
  return { track, bestKnown: { ...noSolution, length: lowerBound, optimal: true } };
}
