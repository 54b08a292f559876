// Durations and pauses, from the time at which each move was made. Most smart cubes do not sense a rotation, so only
// turns are timed, and the clock starts at the first.

import { median } from "../../state/median";
import { isRotation, type Span } from "../../state/track";

/** A gap is a pause if it is at least this long, in milliseconds, and this many times the solve's median gap. */
const MIN_PAUSE = 500;
const MIN_PAUSE_RATIO = 2;

export interface Timing {
  /** For each move, the milliseconds since the turn before it. A rotation and the first turn have none. */
  gaps: (number | undefined)[];
  /** The gaps that are pauses. */
  pauses: (number | undefined)[];
}

/** In milliseconds. */
export interface SpanTiming {
  /** From the last turn before the span to the last turn in it. */
  duration: number;
  /** The gap before its first turn, however short. */
  wait: number | undefined;
  /** The sum of its pauses. */
  paused: number;
}

/** It is `undefined` without times, and for those of a damaged link: too few, too many, or out of order. */
export function timingOf(moves: readonly string[], times: readonly number[] | undefined): Timing | undefined {
  if (times?.length !== moves.length || times.some((time, at) => time < (times[at - 1] ?? 0)))
    return undefined;
  let latest: number | undefined;
  const gaps = times.map((time, at) => {
    if (isRotation(moves[at] ?? "")) return undefined;
    const gap = latest === undefined ? undefined : time - latest;
    latest = time;
    return gap;
  });
  if (!gaps.some(Boolean)) return undefined;
  const least = Math.max(MIN_PAUSE, MIN_PAUSE_RATIO * (median(gaps.filter((gap) => gap !== undefined)) ?? 0));
  return { gaps, pauses: gaps.map((gap) => (gap !== undefined && gap >= least ? gap : undefined)) };
}

export function timingIn({ gaps, pauses }: Timing, moves: readonly string[], { from, to }: Span): SpanTiming {
  const sum = (all: Timing["gaps"]): number =>
    all.slice(from, to).reduce((total: number, gap = 0) => total + gap, 0);
  const firstTurn = moves.slice(from, to).findIndex((move) => !isRotation(move));
  return {
    duration: sum(gaps),
    wait: firstTurn < 0 ? undefined : gaps[from + firstTurn],
    paused: sum(pauses),
  };
}
