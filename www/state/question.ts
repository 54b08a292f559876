// A question is a request to the core: a start, a goal, and a method. It leaves out the settings that do not affect the
// result, so that equal requests share one answer.

import type { Method, Size } from "turnwise";
import * as v from "valibot";
import { METHODS, METHODS_BY_SIZE } from "../../pkg/methods.js";
import { aimsAtSolvedCube, type Entry } from "./entry";
import { sizeOf } from "./geometry";
import { METRICS, type Revision, SolveSettings, WHOLE_CUBE, WrittenSolution } from "./revision";
import type { Puzzle } from "./track";

const metric = v.picklist(METRICS);
const { first, mask, turns, hold, keep } = SolveSettings.entries;

/**
 * `fewest` asks for the shortest solution, and `lesson` for a human method. `step` solves part of the cube or limits
 * the moves. `written` replays the moves that came with a pasted cube.
 */
export const SolveMethod = v.variant("kind", [
  v.object({ kind: v.literal("fewest"), metric }),
  v.object({ kind: v.literal("lesson"), method: v.picklist(METHODS), first }),
  v.object({ kind: v.literal("step"), metric, mask, turns, hold, first, keep }),
  v.object({ kind: v.literal("written"), written: WrittenSolution }),
]);
export type SolveMethod = v.InferOutput<typeof SolveMethod>;

/** The start may be any state of a path. It keeps the entry's letters, so its centres may have moved. */
export type Question = Entry & { puzzle: Puzzle } & SolveMethod;

export type QuestionOf<Kind> = Extract<Question, { kind: Kind }>;

export function hasMethod(size: Size, method: Method): boolean {
  return METHODS_BY_SIZE[size].includes(method);
}

export function metricOf(puzzle: Puzzle, { entry, solveSettings }: Revision): (typeof METRICS)[number] {
  // Only the 3×3×3 has a choice of metric.
  return (puzzle === "cube" && sizeOf(entry.start) === 3 && solveSettings.metric) || "htm";
}

/** The method that a revision's settings choose. A setting that the cube's size lacks is ignored. */
export function methodOf(puzzle: Puzzle, revision: Revision): SolveMethod {
  const { entry, solveSettings, written } = revision;
  const { method, first, mask, turns, hold, keep } = solveSettings;
  const fewest = { kind: "fewest", metric: metricOf(puzzle, revision) } as const;
  // Methods and masks apply only when the goal is the solved cube.
  if (!aimsAtSolvedCube(entry)) return fewest;
  if (method === "written") return written ? { kind: "written", written } : fewest;
  const size = sizeOf(entry.start);
  if (method && method !== "step")
    return hasMethod(size, method) ? { kind: "lesson", method, first } : fewest;
  return size === 3 && (method || mask || turns)
    ? { ...fewest, kind: "step", mask, turns, hold, ...(mask && { first, keep }) }
    : fewest;
}

/** The revision, with the settings that choose `chosen`. */
export function withMethod(revision: Revision, chosen: SolveMethod): Revision {
  // Settings that already choose it are kept as they are, so that a reload changes nothing.
  if (sameMethod(methodOf("cube", revision), chosen)) return revision;
  const others = { ...revision.solveSettings, ...WHOLE_CUBE };
  if (chosen.kind === "written")
    return { ...revision, written: chosen.written, solveSettings: { ...others, method: "written" } };
  const { kind, ...given } = chosen;
  const settings = kind === "step" ? { ...given, method: kind } : given;
  const usesFirst = chosen.kind === "lesson" || (chosen.kind === "step" && chosen.mask);
  return {
    ...revision,
    solveSettings: { ...others, ...settings, first: usesFirst ? chosen.first : others.first },
  };
}

export function sameMethod(one: { kind: string } | undefined, other: SolveMethod): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function questionOf<Chosen extends SolveMethod>(
  puzzle: Puzzle,
  { start, goal, colors }: Entry,
  method: Chosen,
): Entry & { puzzle: Puzzle } & Chosen {
  return Object.assign({ puzzle, start, goal, colors }, method);
}

/** The key of a question's answer. Keys are saved, so the order of a question's fields must not change. */
export function keyOf(question: Question): string {
  return JSON.stringify(question);
}
