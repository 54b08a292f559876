// Turns a lesson into a track, with an explanation and highlighted stickers for each move.

import type { CubeMove, Face, Lesson, LessonStep, Method, StageName } from "turnwise";
import { solver } from "../../solver/client";
import { CENTERS, hasCenters, sizeOf } from "../../state/geometry";
import type { Highlights, LessonGuide, Track } from "../../state/track";
import { explain, stageName } from "./explanation";

/**
 * The highlights before each move of a step. Faded and outlined stickers follow every move, but the dashed homes
 * follow only rotations of the whole cube.
 */
function highlightsOf(step: LessonStep, moves: CubeMove[]): Highlights[] {
  const stickers = [...(moves[0]?.permutation.keys() ?? [])];
  // Fade nothing in the stage `hold`, because people compare its picture with their cube.
  const isHold = step.case.startsWith("hold");
  // The words for a move name the centres, so they show even where a method leaves them free.
  const shown = [...step.matters, ...(hasCenters(sizeOf(stickers)) ? CENTERS : [])];
  let faded = isHold ? [] : stickers.filter((sticker) => !shown.includes(sticker));
  let [outlined, homes] = [step.stickers, step.pieces.length > 0 && !isHold ? step.home : []];
  return moves.map(({ permutation, layers }, made) => {
    // Stop outlining a pattern once its algorithm starts. A piece stays outlined for the whole step.
    const highlights = { faded, homes, outlined: homes.length > 0 || made <= step.lineUp ? outlined : [] };
    const moved = (stickers: number[]): number[] => stickers.map((each) => permutation[each] ?? each);
    [faded, outlined, homes] = [moved(faded), moved(outlined), layers === "whole" ? moved(homes) : homes];
    return highlights;
  });
}

export function trackOfLesson(lesson: Lesson, cubeMoves: CubeMove[]): Track {
  const { moves, states, stages, length } = lesson;
  const turns = moves.flatMap((name) => cubeMoves.filter((each) => each.name === name));
  const steps = stages.flatMap((stage) => stage.steps);
  const guide: LessonGuide = {
    lesson,
    stageName: (name) => stageName(lesson, name as StageName),
    explain: (index, color) => explain(lesson, index, color),
  };
  return {
    ...{ puzzle: "cube", moves, states, counted: length },
    stages: stages.map((stage) => ({ ...stage, guide })),
    highlights: [...steps.flatMap((step) => highlightsOf(step, turns.slice(step.from, step.to))), {}],
  };
}

export async function lessonTrack(facelets: string, method: Method, first: Face): Promise<Track> {
  const lesson = solver.continue_in_stages(facelets, { method, first });
  return trackOfLesson(...(await Promise.all([lesson, solver.cube_moves({ size: sizeOf(facelets) })])));
}
