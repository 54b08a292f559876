// The page's player, kept on whatever the session has to show: the user's own moves, a solution, or the entry.

import { Player } from "../playback/player";
import { stillTrack, type Track } from "../playback/track";
import { session } from "./session";

export const player: Player = new Player(stillTrack(session.puzzle, session.workspace.shown));

/** What the track was made from, to tell when it must be replaced. */
let source: unknown;
/** The last move made in the editor that has been shown. */
let shownTurn: unknown;

export function showsSolution(): boolean {
  return session.workspace.answer !== undefined && session.practice.text === undefined;
}

function sharedMoves(one: Track, other: Track): number {
  if (one.states[0] !== other.states[0]) return 0;
  const differs = one.moves.findIndex((move, index) => move !== other.moves[index]);
  return differs < 0 ? one.moves.length : differs;
}

function showOwnMoves(track: Track, continued: boolean): void {
  const shared = continued ? sharedMoves(player.track, track) : track.moves.length;
  player.load(track, continued ? Math.min(player.time, shared) : shared);
  if (track.moves.length > shared + 1) player.play();
  else player.glide(track.moves.length);
}

let trying = false;

function follow(): void {
  const { puzzle, workspace, practice } = session;
  const { answer, shown, notes, entry, snapshot } = workspace;
  const own = practice.text === undefined ? undefined : (practice.played ?? entry.start);
  // A better bound comes as a new answer with the same moves, and must not disturb playback.
  const next = own ?? (answer ? `${entry.start} ${answer.moves}` : shown);
  const same = next === source && trying === (own !== undefined);
  if (same && !(showsSolution() && snapshot.place !== marked)) return;
  const continued = trying && typeof source === "object";
  source = next;
  trying = own !== undefined;
  marked = snapshot.place;
  if (typeof own === "object") showOwnMoves({ puzzle, ...own }, continued);
  else if (own) player.load(stillTrack(puzzle, own));
  else if (answer) player.load({ puzzle, moves: answer.moves, states: answer.states }, snapshot.place);
  else if (notes.turned && notes.turned !== shownTurn) {
    shownTurn = notes.turned;
    player.load({ puzzle, moves: [notes.turned.move], states: [notes.turned.from, shown] });
    player.next();
  } else player.load(stillTrack(puzzle, shown));
}

/** The place that the session and the player last agreed on. */
let marked = 0;

session.addEventListener("change", follow);
player.addEventListener("change", () => {
  const { puzzle, workspace } = session;
  if (showsSolution()) {
    marked = player.place;
    workspace.markPlace(marked);
  } else if (!trying && player.length > 0 && player.time === player.length) {
    player.load(stillTrack(puzzle, workspace.shown));
  }
});
