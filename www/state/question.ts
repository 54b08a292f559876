// A question is a request to the core: a start, a goal, and how to solve. It leaves out the settings that do not
// affect the result, so that equal requests share one answer.

import type { Face, Method, Metric } from "turnwise";
import { type Entry, FACE_LETTERS, relabel, SOLVED_CUBE } from "./entry";
import type { Revision, WrittenSolution } from "./revision";
import type { Puzzle } from "./track";

/**
 * `fewest` asks for the shortest solution, and `lesson` for a human method. `step` solves part of the cube or limits
 * the moves. `written` replays the moves that came with a pasted cube.
 */
export type Question = Entry & { puzzle: Puzzle } & (
    | { kind: "fewest"; metric: Metric }
    | {
        kind: "lesson";
        method: Method;
        first: Face;
        /** The user chose no colour, so the core may start with another one that is closer to solved. */
        orFurther?: true;
      }
    | { kind: "step"; metric: Metric; mask?: string; turns?: string; hold?: string }
    | { kind: "written"; written: WrittenSolution }
  );

export type QuestionOf<Kind> = Extract<Question, { kind: Kind }>;

/** The question that asks for the fewest moves, whichever method is selected. Proofs use this one. */
export function fewestMovesQuestion(
  puzzle: Puzzle,
  { entry: { start, goal, colors }, solveSettings }: Revision,
): QuestionOf<"fewest"> {
  // The metric does not apply to a board.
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
  const { metric, ...common } = fewestMovesQuestion(puzzle, revision);
  const { entry, solveSettings, written } = revision;
  const { method, first = "w", mask, turns, hold } = solveSettings;
  // Methods and masks apply only when the goal is the solved cube.
  if (entry.goal !== SOLVED_CUBE) return { ...common, metric };
  if (method === "written") return written ? { ...common, kind: "written", written } : { ...common, metric };
  if (method)
    return {
      ...common,
      kind: "lesson",
      method,
      first: relabel(first, entry.colors, FACE_LETTERS) as Face,
      orFurther: solveSettings.first ? undefined : true,
    };
  return mask || turns ? { ...common, kind: "step", metric, mask, turns, hold } : { ...common, metric };
}

/** The key of a question's answer. Keys are saved, so the order of a question's fields must not change. */
export function keyOf(question: Question): string {
  return JSON.stringify(question);
}

/** Whether the question with this key has the same puzzle, start and goal. */
export function hasSameStartAndGoal(key: string, { puzzle, start, goal }: Question): boolean {
  return key.startsWith(JSON.stringify({ puzzle, start, goal }).slice(0, -1));
}
