// Solves a cube as a lesson, and picks the colour to solve first.

import { solver } from "../../solver/client";
import type { QuestionOf } from "../../state/question";
import type { Track } from "../../state/track";
import { lessonTrack as solveAsLesson } from "../../views/lesson/track";

/** If the user chose no colour, starts with the one that has the most stages finished already. */
export async function lessonTrack(question: QuestionOf<"lesson">): Promise<Track> {
  const { start, method, first, orFurther } = question;
  const ranks = orFurther ? await solver.rank_first_faces(start, { method, layout: "URFDLB" }) : [];
  const furthest = ranks.filter(({ finished }) => finished === ranks[0]?.finished).map((each) => each.first);
  return solveAsLesson(start, method, furthest.includes(first) ? first : (furthest[0] ?? first));
}
