// Solving part of the cube, or with chosen moves.

import type { FindOptions } from "turnwise";
import { type Answer, type Known, type Reply, sameMoves } from "../desk/answer";
import type { Asking } from "../desk/question";
import { FIRST_ANSWER, solver } from "../engine/solver";
import type { Track } from "../playback/track";
import { orNothing } from "./refusals";

export function findOptions({ mask, turns, hold, metric }: Omit<Asking<"step">, "kind">): FindOptions {
  return { mask, moves: turns, hold, metric, layout: "URFDLB" };
}

/** The turn of the whole cube, then a solution of `counted` moves, with the stickers that do not matter faded. */
export async function stepTrack(
  { start, mask, hold }: Omit<Asking<"step">, "kind">,
  solution: readonly string[],
  counted: number,
): Promise<Track> {
  const text = [hold, ...solution].join(" ");
  const matters = await solver.mask_stickers(start, { mask, hold, layout: "URFDLB" });
  // The marks ride through the same moves as stickers of a cube of their own.
  const marks = [...start].map((_, sticker) => (matters.includes(sticker) ? "U" : "D")).join("");
  const [{ moves, states }, marked] = await Promise.all([
    solver.play_cube(start, text),
    solver.play_cube(marks, text),
  ]);
  const accents = marked.states.map((state) => ({
    faded: [...state].flatMap((mark, at) => (mark === "D" ? [at] : [])),
  }));
  return { puzzle: "cube", moves, states, counted, accents };
}

export async function stepAnswer(
  question: Asking<"step">,
  answer: Answer,
  signal?: AbortSignal,
): Promise<Omit<Reply, "to">> {
  const { start, mask, turns, hold, metric } = question;
  const given = (answer.offer?.moves ?? answer.moves)?.slice(hold?.split(" ").length ?? 0);
  // Five faces can solve any cube, which takes the solver for whole cubes. It refuses any other set of moves.
  const options = { ...FIRST_ANSWER, moves: turns, metric, layout: "URFDLB", signal };
  const whole = !mask && !hold && (await orNothing(solver.solve_cube(start, options)));
  if (whole)
    return {
      track: await stepTrack(question, whole.moves, whole.length),
      known: { ...whole, checkpoint: undefined },
    };

  const find = (count: number) => solver.find_solutions(start, { ...findOptions(question), count, signal });
  const { solutions, lowerBound } = await find(1);
  const [first] = solutions;
  const none: Known = {
    moves: [],
    states: [start],
    length: Number.POSITIVE_INFINITY,
    lowerBound,
    optimal: false,
  };
  if (!first) return { track: { puzzle: "cube", moves: [], states: [start], fallsShort: true }, known: none };
  const others =
    given?.length && !sameMoves(given, first) ? (await find(Number.POSITIVE_INFINITY)).solutions : [];
  const track = await stepTrack(question, others.find((each) => sameMoves(each, given)) ?? first, lowerBound);
  return { track, known: { ...none, length: lowerBound, optimal: true } };
}
