// Keeps the player at the path's position, and moves the position as the player plays.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import { store } from "../../effects/store";
import { commonLength, joinLegs } from "../../state/leg";
import { isPlayed } from "../../state/path";
import { emptyTrack, type Track } from "../../state/track";
import { Player } from "../../views/playback/player";

/** Shared by every screen that shows the path, so that the playback speed is kept. */
export const pathPlayer: Player = new Player(emptyTrack("cube", ""));

export class PathPlayback implements ReactiveController {
  /** What the player was last given. */
  #loaded: { whole: Track | undefined; count: number; track: Track } | undefined;
  #isSyncing = false;

  /** `shownMoves` hides all later moves of the path. */
  constructor(
    host: ReactiveControllerHost,
    readonly shownMoves: () => number = () => Number.POSITIVE_INFINITY,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    pathPlayer.addEventListener("change", this.#savePosition);
  }

  hostDisconnected(): void {
    pathPlayer.removeEventListener("change", this.#savePosition);
    pathPlayer.pause();
  }

  hostUpdate(): void {
    this.#isSyncing = true;
    this.#sync();
    this.#isSyncing = false;
  }

  readonly #savePosition = (): void => {
    const { legs, position } = store.path;
    const { whole, track } = this.#loaded ?? {};
    const showsPath = whole && whole === joinLegs(legs) && track === pathPlayer.track;
    if (showsPath && !this.#isSyncing && pathPlayer.place !== position)
      store.changePath({ type: "seek", position: pathPlayer.place });
  };

  #sync(): void {
    const { path, appState, puzzleState } = store;
    const { start } = puzzleState.present.entry;
    const before = this.#loaded?.track.states[0] === start ? this.#loaded : undefined;
    // Keep the picture for the moment that the core needs to play a new move.
    if (before && !isPlayed(path)) return;
    const [whole, count] = [joinLegs(path.legs), this.shownMoves()];
    const position = whole ? path.position : 0;
    // A move that a smart cube has sensed is made already, so the next one is shown at once.
    const isMade = store.transient.followsSmartCube && path.confirmed === position;
    if (before && before.whole === whole && before.count === count && before.track === pathPlayer.track) {
      const distance = Math.abs(position - pathPlayer.place);
      if (distance === 1 && !isMade) pathPlayer.animateTo(position);
      else if (distance > 0) pathPlayer.seek(position);
      return;
    }
    const track = !whole
      ? emptyTrack(appState.puzzle, start)
      : Number.isFinite(count)
        ? firstMoves(whole, count)
        : whole;
    this.#loaded = { whole, count, track };
    const { place, time } = pathPlayer;
    const goesOn = before?.whole !== undefined || before?.count === 0;
    const isAhead =
      goesOn && place <= position && commonLength(pathPlayer.track.moves, track.moves) >= Math.ceil(time);
    pathPlayer.load(track, isAhead && !isMade ? time : position);
    pathPlayer.animateTo(position);
  }
}

function firstMoves({ puzzle, moves, states, highlights }: Track, count: number): Track {
  return { puzzle, moves: moves.slice(0, count), states: states.slice(0, count + 1), highlights };
}
