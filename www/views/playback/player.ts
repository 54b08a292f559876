// Plays a track. Time is counted in moves. Each command sets only the time or the target time, and the picture is
// computed from the time, so no order of commands can leave a wrong picture.
//
// Events: `change` whenever anything to draw has changed; `rest` when playback stops between two moves.

import { type Frame, frameAt, type Track } from "../../state/track";

/** Calls back before the next frame, with the time in milliseconds. */
export type Scheduler = (callback: (now: number) => void) => void;

const MOVE_MS = 520;
/** The pause between moves while playing, which lets the eye tell them apart. */
export const GAP_MS = 140;
/** A hidden tab gets no frames. This limit keeps playback from jumping ahead when the tab is shown again. */
const LONGEST_FRAME_MS = 250;

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4];

/** How long a move takes at speed 1, in milliseconds. */
export function durationOf(move: string | undefined): number {
  return move?.endsWith("2") ? MOVE_MS * 1.5 : MOVE_MS;
}

let latestTick = Number.NEGATIVE_INFINITY;

/** Whether any player is drawing frames. One in a hidden tab is not. */
export function isAnimating(): boolean {
  return performance.now() - latestTick < LONGEST_FRAME_MS;
}

export class Player extends EventTarget {
  #track: Track;
  #time = 0;
  #target = 0;
  #playing = false;
  #speed = 1;
  #gapMs = 0;
  #scheduled = false;
  #lastFrame: number | undefined;
  readonly #schedule: Scheduler;

  constructor(track: Track, schedule: Scheduler = (callback) => requestAnimationFrame(callback)) {
    super();
    this.#track = track;
    this.#schedule = schedule;
  }

  get track(): Track {
    return this.#track;
  }

  get length(): number {
    return this.#track.moves.length;
  }

  get time(): number {
    return this.#time;
  }

  get frame(): Frame {
    return frameAt(this.#track, this.#time);
  }

  /** The number of moves made once the player stops, if it were paused now. This is the position to save. */
  get place(): number {
    return this.#playing ? Math.ceil(this.#time) : Math.round(this.#target);
  }

  get playing(): boolean {
    return this.#playing;
  }

  /** Whether it stands still between two moves. */
  get resting(): boolean {
    return !this.#playing && this.#time === this.#target && Number.isInteger(this.#time);
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (!(speed > 0 && Number.isFinite(speed)) || speed === this.#speed) return;
    this.#speed = speed;
    this.#changed();
  }

  /** Shows another track, paused at `time`. */
  load(track: Track, time = 0): void {
    this.#track = track;
    this.seek(time);
  }

  /** Plays to the end, or to `until`; from the start if it is at the end already. */
  play(until: number = this.length): void {
    if (this.length === 0) return;
    if (this.#time === this.length) this.#time = 0;
    this.#moveTowards(until, true);
  }

  /** Finishes the move under way, since half a turn cannot be followed, and stops. */
  pause(): void {
    this.#moveTowards(this.place);
  }

  toggle(): void {
    if (this.#playing) this.pause();
    else this.play();
  }

  next(): void {
    this.#moveTowards(Math.floor(this.#playing ? this.#time : this.#target) + 1);
  }

  previous(): void {
    this.#moveTowards(Math.ceil(this.#playing ? this.#time : this.#target) - 1);
  }

  /** Jumps to a time, which may be in the middle of a move, and pauses. */
  seek(time: number): void {
    this.#time = this.#clamp(time);
    this.#moveTowards(this.#time);
  }

  /** Animates to the nearest whole number of moves. */
  animateTo(time: number): void {
    this.#moveTowards(Math.round(time));
  }

  #clamp(time: number): number {
    return Math.min(Math.max(time || 0, 0), this.length);
  }

  #moveTowards(target: number, playing = false): void {
    this.#target = this.#clamp(target);
    this.#playing = playing;
    this.#gapMs = 0;
    this.#moved();
  }

  #moved(): void {
    if (this.#time === this.#target) {
      this.#playing = false;
      this.#lastFrame = undefined;
    } else if (!this.#scheduled) {
      this.#scheduled = true;
      this.#schedule((now) => this.#tick(now));
    }
    this.#changed();
    if (this.resting) this.dispatchEvent(new Event("rest"));
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  #tick(now: number): void {
    this.#scheduled = false;
    if (this.#time === this.#target) return;
    const elapsed = Math.min(now - (this.#lastFrame ?? now), LONGEST_FRAME_MS);
    this.#lastFrame = latestTick = now;
    // Speed up when several steps are waiting.
    const catchUp = this.#playing ? 1 : Math.max(1, Math.abs(this.#target - this.#time)) ** 1.5;
    this.#advance(elapsed * this.#speed * catchUp);
    this.#moved();
  }

  #advance(ms: number): void {
    let remainingMs = ms;
    while (remainingMs > 0 && this.#time !== this.#target) {
      const waited = Math.min(this.#gapMs, remainingMs);
      this.#gapMs -= waited;
      remainingMs -= waited;
      const direction = Math.sign(this.#target - this.#time);
      const stop = direction > 0 ? Math.floor(this.#time) + 1 : Math.ceil(this.#time) - 1;
      const duration = durationOf(this.#track.moves[direction > 0 ? stop - 1 : stop]);
      const needed = Math.abs(stop - this.#time) * duration;
      // Without the tolerance, rounding can leave the time just short of the move's end for a frame.
      const arrives = needed <= remainingMs + 1e-6;
      this.#time = arrives ? stop : this.#time + (direction * remainingMs) / duration;
      if (arrives && this.#playing) this.#gapMs = GAP_MS;
      remainingMs -= needed;
    }
  }
}
