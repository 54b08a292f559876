// Solves a cube as a lesson, and picks the colour to solve first.

import type { Face } from "turnwise";
import { solver } from "../../solver/client";
import { centersOf, FACE_LETTERS, relabel } from "../../state/entry";
import type { Leg } from "../../state/leg";
import type { QuestionOf } from "../../state/question";
import type { Track } from "../../state/track";
import { lessonTrack as solveAsLesson } from "../../views/lesson/track";

/** The first colour of the latest lesson among these legs, as a face letter. */
export function firstOfLesson(legs: readonly Leg[]): Face | undefined {
  return legs.flatMap(({ track }) => track?.stages?.[0]?.guide ?? []).at(-1)?.lesson.first;
}

/** The colour that has the most stages finished already. White is preferred. */
async function furthestFace({ start, method, colors }: QuestionOf<"lesson">): Promise<Face> {
  const ranks = await solver.rank_first_faces(start, { method, layout: "URFDLB" });
  const furthest = ranks
    .filter(({ finished }) => finished === ranks[0]?.finished)
    .map(({ first }) => relabel(first, FACE_LETTERS, centersOf(start)));
  const white = relabel("w", colors, FACE_LETTERS);
  return (furthest.includes(white) ? white : (furthest[0] ?? white)) as Face;
}

/** If the user chose no colour, an earlier lesson on the path keeps its own. */
export async function lessonTrack(
  question: QuestionOf<"lesson">,
  earlier: readonly Leg[] = [],
): Promise<Track> {
  const { start, method, first, colors } = question;
  const chosen = first && (relabel(first, colors, FACE_LETTERS) as Face);
  return solveAsLesson(start, method, chosen || firstOfLesson(earlier) || (await furthestFace(question)));
}
