// What is asked of the core. A choice that makes no difference is no part of it.

import type { Face, Method, Metric } from "turnwise";
import { type Entry, LETTERS, relabel, SOLVED_CUBE } from "./entry";
import type { Revision, WrittenSolution } from "./revision";
import type { Puzzle } from "./track";

export type Question = Entry & { puzzle: Puzzle } & (
    | { kind: "fewest"; metric: Metric }
    | {
        kind: "lesson";
        method: Method;
        first: Face /** No colour was chosen, so one that the cube is further on with may be taken. */;
        orFurther?: true;
      }
    | { kind: "step"; metric: Metric; mask?: string; turns?: string; hold?: string }
    | { kind: "written"; written: WrittenSolution }
  );

export type QuestionOf<Kind> = Extract<Question, { kind: Kind }>;

/** The question that a proof is about, whichever way is on show. */
export function fewestOf(
  puzzle: Puzzle,
  { entry: { start, goal, colors }, solveSettings }: Revision,
): QuestionOf<"fewest"> {
  // A board's moves are counted in one way only.
  return {
    puzzle,
    start,
    goal,
    colors,
    kind: "fewest",
    metric: (puzzle === "cube" && solveSettings.metric) || "htm",
  };
}

export function questionOf(puzzle: Puzzle, revision: Revision): Question {
  const { metric, ...common } = fewestOf(puzzle, revision);
  const { entry, solveSettings, written } = revision;
  const { method, first = "w", mask, turns, hold } = solveSettings;
  // Methods and masks lead to plain faces, never to a pattern or a board.
  if (entry.goal !== SOLVED_CUBE) return { ...common, metric };
  if (method === "written") return written ? { ...common, kind: "written", written } : { ...common, metric };
  if (method)
    return {
      ...common,
      kind: "lesson",
      method,
      first: relabel(first, entry.colors, LETTERS) as Face,
      orFurther: solveSettings.first ? undefined : true,
    };
  return mask || turns ? { ...common, kind: "step", metric, mask, turns, hold } : { ...common, metric };
}

/** Answers are stored under this, so the order of a question's fields is part of the stored format. */
export function keyOf(question: Question): string {
  return JSON.stringify(question);
}

/** Whether the question with this key is about the same start and goal, in any way. */
export function hasSameStartAndGoal(key: string, { puzzle, start, goal }: Question): boolean {
  return key.startsWith(JSON.stringify({ puzzle, start, goal }).slice(0, -1));
}
