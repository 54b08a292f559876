// The HTML that shows the path in `<turnwise-player>`. docs/player.md lists the attributes.

import { ENTRY_RULES, type Entry } from "../../state/entry";
import { FACES } from "../../state/geometry";
import type { Track } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { schemeOf } from "../../views/palette";
import { element } from "./markup";

/** Where this site serves the player: see vite.config.ts. */
const SCRIPT = "player/player.js";

/** Whether other computers cannot reach this site, and so cannot load its player. */
export function isLocalSite(): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
}

/** The player can explain a lesson only by making it again, so the track must be one whole lesson. */
function movesOrLesson({ puzzle, moves, states, stages }: Track): Record<string, string> {
  const lesson = stages?.[0]?.guide?.lesson;
  return lesson && lesson.states.join() === states.join()
    ? { method: lesson.method, first: lesson.first }
    : { moves: moves.join(PUZZLE_VIEWS[puzzle].separator) };
}

export function snippet(track: Track, { start, goal, colors }: Entry, views: string | undefined): string {
  const { puzzle } = track;
  const scheme = schemeOf(colors);
  const isCube = puzzle === "cube";
  const script = element("script", { type: "module", src: new URL(SCRIPT, location.href).href });
  const player = element("turnwise-player", {
    puzzle,
    start,
    layout: isCube ? FACES.join("") : undefined,
    colors: isCube ? FACES.map((face) => scheme[face]).join(" ") : undefined,
    goal: goal === ENTRY_RULES[puzzle].solved(goal).goal ? undefined : goal,
    ...movesOrLesson(track),
    views,
  });
  return `${script}\n${player}`;
}
