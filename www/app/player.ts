// The page's player, kept on whatever the session has to show: the user's own moves, a solution, or the entry.

import { Player } from "../playback/player";
import { stillTrack, type Track } from "../playback/track";
import { session } from "./session";
import type { Replay } from "./state/solving";

export const player: Player = new Player(stillTrack(session.puzzle, session.workspace.shown));

/** What the player was last given, so that it is disturbed only when that changes. */
let loaded: { own?: Replay; solution?: string; place?: number; entry?: string } = {};

export function showsSolution(): boolean {
  return session.workspace.answer !== undefined && session.practice.text === undefined;
}

function sharedMoves(one: Track, other: Track): number {
  const differs = one.moves.findIndex((move, index) => move !== other.moves[index]);
  return differs < 0 ? one.moves.length : differs;
}

/** Plays the moves that are new since last time. */
function showOwnMoves(own: Replay): void {
  if (own === loaded.own) return;
  const track = { puzzle: session.puzzle, moves: own.moves, states: own.states };
  const continued = loaded.own?.states[0] === own.states[0];
  const shared = continued ? sharedMoves(player.track, track) : track.moves.length;
  loaded = { own };
  player.load(track, continued ? Math.min(player.time, shared) : shared);
  if (track.moves.length > shared + 1) player.play();
  else player.glide(track.moves.length);
}

/** A better bound comes as a new answer with the same moves, and leaves playback alone. */
function showSolution(moves: string[], states: string[]): void {
  const solution = `${states[0]} ${moves}`;
  const { place } = session.workspace.snapshot;
  if (solution === loaded.solution && place === loaded.place) return;
  loaded = { solution, place };
  player.load({ puzzle: session.puzzle, moves, states }, place);
}

function showEntry(entry: string): void {
  if (entry === loaded.entry) return;
  const { puzzle, workspace } = session;
  const { turned } = workspace.notes;
  const arriving = turned && turned.from === loaded.entry;
  // Loading rests the player for a moment, which must not count as the end of the move.
  loaded = {};
  player.load(
    arriving ? { puzzle, moves: [turned.move], states: [turned.from, entry] } : stillTrack(puzzle, entry),
  );
  player.next();
  loaded = { entry };
}

session.addEventListener("change", () => {
  const { practice, workspace } = session;
  if (practice.played) showOwnMoves(practice.played);
  else if (practice.text !== undefined) showEntry(workspace.entry.start);
  else if (workspace.answer) showSolution(workspace.answer.moves, workspace.answer.states);
  else showEntry(workspace.shown);
});

player.addEventListener("change", () => {
  if (loaded.solution) {
    loaded.place = player.place;
    session.workspace.markPlace(player.place);
  } else if (loaded.entry && player.length > 0 && player.resting) {
    // The editor's move has been seen; it is no sequence to keep.
    player.load(stillTrack(session.puzzle, loaded.entry));
  }
});
