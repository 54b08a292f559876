// The questions that the page asks the core, put the same way for both puzzles.

import type { CubeSolution, Metric } from "turnwise";
import type { Engine } from "../../engine/client";
import { solveCube } from "../../engine/solve";
import type { Puzzle } from "../../playback/track";
import type { Entry } from "./entry";
import { heldLike } from "./holding";

export type Core = Pick<Engine, "call" | "run">;

/** A solution of either puzzle. A board's is always shortest, and its metric is nominal. */
export type Answer = CubeSolution;

/** What to solve for, and the solution to keep if one is known already. This is what links and storage hold. */
export interface Plan {
  metric: Metric;
  moves?: string[];
  /** Proved on this device. A link never carries it, since anyone can write a link. */
  lowerBound?: number;
}

/** Moves and the states that they pass through. */
export interface Replay {
  moves: string[];
  states: string[];
  /** The number of moves, counted in the metric asked for. */
  length: number;
  reachesGoal: boolean;
}

export function isPlan(value: unknown): value is Plan {
  const { metric, moves = [], lowerBound = 0 } = Object(value);
  return (
    ["htm", "qtm"].includes(metric) &&
    Array.isArray(moves) &&
    moves.every((move) => typeof move === "string") &&
    Number.isInteger(lowerBound)
  );
}

export async function search(
  core: Core,
  puzzle: Puzzle,
  { start, goal }: Entry,
  metric: Metric,
  signal?: AbortSignal,
): Promise<Answer> {
  if (puzzle === "board") {
    const found = await core.call("solve_board", goal, { start });
    return { ...found, metric, lowerBound: found.length, optimal: true, nodes: 0 };
  }
  return solveCube(core, start, { goal, metric, layout: "URFDLB" }, signal);
}

export async function replay(
  core: Core,
  puzzle: Puzzle,
  { start, goal }: Entry,
  text: string,
  metric: Metric,
): Promise<Replay> {
  if (puzzle === "board") {
    const { moves, states } = await core.call("play_board", start, text);
    return { moves, states, length: moves.length, reachesGoal: states.at(-1) === goal };
  }
  const played = await core.call("play_cube", start, text);
  // Slice and whole-cube turns move the centres, and the goal is for the cube as it was held at the start.
  const held = await heldLike(core, played.states.at(-1) ?? start, start);
  const end = await core.call("read_cube", held, { layout: "URFDLB" });
  return {
    moves: played.moves,
    states: played.states,
    length: played[metric],
    reachesGoal: end.facelets === goal,
  };
}

/** `found`, with the plan's moves in place of its own; `undefined` if they are not a solution. */
export async function following(
  core: Core,
  entry: Entry,
  plan: Plan,
  found: Answer,
): Promise<Answer | undefined> {
  const { moves = found.moves, metric } = plan;
  const lowerBound = Math.max(found.lowerBound, plan.lowerBound ?? 0);
  const optimal = lowerBound === moves.length;
  if (lowerBound > Math.min(moves.length, found.length)) return undefined;
  if (moves.join() === found.moves.join()) return { ...found, lowerBound, optimal };
  if (!moves.every((move) => /^[URFDLB]['2]?$/.test(move))) return undefined;
  const { states, length, reachesGoal } = await replay(core, "cube", entry, moves.join(" "), metric);
  if (!reachesGoal || length !== moves.length) return undefined;
  return { ...found, moves, states, length, lowerBound, optimal };
}
