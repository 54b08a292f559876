import type { Asking } from "../desk/question";
import { solver } from "../engine/solver";
import type { Track } from "../playback/track";

export async function lessonTrack({ start, method, first }: Asking<"lesson">): Promise<Track> {
  const { moves, states, stages, length } = await solver.solve_in_stages(start, {
    method,
    first,
    layout: "URFDLB",
  });
  return { puzzle: "cube", moves, states, stages, counted: length };
}
