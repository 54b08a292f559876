// Solves part of the cube, or solves with chosen moves.

import type { CubeSolution, SolveOptions } from "turnwise";
import type { Solved, SolveRequest } from "../../effects/puzzle-solver";
import { unlessInvalid } from "../../effects/unless-invalid";
import { t } from "../../locales/messages";
import { FIRST_SEARCH_OPTIONS, solver } from "../../solver/client";
import { sameMoves } from "../../state/answer";
import type { Track } from "../../state/track";
import { isAddition } from "./built";
import { centersAfter, findOptions, type HeldStep, heldFromStart, layout, type Step } from "./hold";
import { bestRotation } from "./holdings";
import { maskName, pairName } from "./names";

async function titleOf({ start, mask, keep, colorHold, colors }: HeldStep): Promise<() => string> {
  const adds = Boolean(mask && keep && (await isAddition(start, mask, { keep, colorHold })));
  const [, right = "", front = ""] = await centersAfter(start, colorHold);
  return () =>
    adds && mask === "xcross"
      ? t("steps-pair", { colors: pairName({ front, right }, colors) })
      : maskName(mask, adds);
}

/** The track of the `hold` rotation and then a solution of `counted` moves. Stickers outside the mask are faded. */
async function stepTrack(step: HeldStep, solution: readonly string[], counted: number): Promise<Track> {
  const { start, mask, keep, colorHold } = step;
  const text = withHold(solution, step).join(" ");
  const matters = await solver.mask_stickers(start, { mask, keep, colorHold, layout });
  // To follow the stickers that matter, play the same moves on a cube where they are U and all others are D.
  const marks = [...start].map((_, sticker) => (matters.includes(sticker) ? "U" : "D")).join("");
  const [{ moves, states }, marked] = await Promise.all([
    solver.play_cube(start, text),
    solver.play_cube(marks, text),
  ]);
  const highlights = marked.states.map((state) => ({
    faded: [...state].flatMap((mark, at) => (mark === "D" ? [at] : [])),
  }));
  return { puzzle: "cube", moves, states, counted, highlights, title: await titleOf(step) };
}

/** The `hold` rotation, and then a solution. */
export function withHold(solution: readonly string[], { hold }: { hold?: string }): string[] {
  return [...(hold?.split(" ") ?? []), ...solution];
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
  question: HeldStep,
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
        layout,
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
  const question = await heldFromStart(step, moves ?? (await bestRotation(step, signal)));
  const { start, mask, hold } = question;
  const given = solutionIn(moves, question);
  const whole = !mask && !hold && (await solveWithFiveFaces(question, given, signal));
  if (whole) return whole;

  const options = findOptions(question);
  const [givenLength, { solutions, lowerBound }] = await Promise.all([
    given && unlessInvalid(solver.solution_length(start, given, options)),
    solver.find_solutions(start, { ...options, signal }),
  ]);
  const shortest = solutions[0] && { solution: solutions[0], length: lowerBound };
  const chosen = given && givenLength !== undefined ? { solution: given, length: givenLength } : shortest;
  const { solution = [], length = Number.POSITIVE_INFINITY } = shortest ?? chosen ?? {};
  return {
    track: chosen
      ? await stepTrack(question, chosen.solution, chosen.length)
      : { puzzle: "cube", moves: [], states: [start], missesGoal: true },
    bestKnown: { moves: withHold(solution, question), length, lowerBound, optimal: length === lowerBound },
  };
}
