// A leg is one part of a path (see path.ts): a run of moves, and where they came from.

import * as v from "valibot";
import { SolveMethod } from "./question";
import { Count, Moves } from "./revision";
import type { Span, Stage, Track } from "./track";

/**
 * Most legs answer a question. `own` moves were made on the screen, `found` moves are what I am lost found that the
 * user did, and `undo` moves take back the moves before them.
 */
const OTHER_KINDS = ["own", "found", "undo"] as const;
const Source = v.union([SolveMethod, v.object({ kind: v.picklist(OTHER_KINDS) })]);
export type Source = v.InferOutput<typeof Source>;

export const StoredLeg = v.object({
  source: Source,
  /** The whole solution. The path uses only `moves.slice(from, to)`. */
  moves: Moves,
  from: v.optional(Count),
  to: v.optional(Count),
  /** The state before the first of `moves`. It is stored only with `from`, since otherwise the leg before ends there. */
  start: v.optional(v.string()),
});
export type StoredLeg = v.InferOutput<typeof StoredLeg>;

export interface Leg extends StoredLeg {
  /** All of `moves`, with the state after each one, once the core has played them. */
  track?: Track;
}

export function isSolution(source: Source): source is SolveMethod {
  return !OTHER_KINDS.some((kind) => kind === source.kind);
}

export function legOf(source: Source, track: Track, to?: number): Leg {
  return { source, moves: [...track.moves], to, track };
}

export function storedLeg({ track, ...stored }: Leg): StoredLeg {
  return stored;
}

export function movesOf(legs: readonly StoredLeg[]): string[] {
  return legs.flatMap(({ moves, from, to }) => moves.slice(from, to));
}

/** How many moves at the start of both lists are the same. */
export function commonLength(one: readonly string[], other: readonly string[]): number {
  const differs = one.findIndex((move, at) => move !== other[at]);
  return differs < 0 ? one.length : differs;
}

/** Each leg with the positions at which it starts and ends. */
export function spansOf(legs: readonly Leg[]): (Span & { leg: Leg })[] {
  let to = 0;
  return legs.map((leg) => {
    const from = to;
    to += movesOf([leg]).length;
    return { leg, from, to };
  });
}

/** The legs that hold the first `count` moves. */
export function legsBefore(legs: readonly Leg[], count: number): Leg[] {
  return spansOf(legs)
    .filter(({ from, to }) => from < Math.min(to, count))
    .map(({ leg, from, to }) => (to > count ? { ...leg, to: (leg.from ?? 0) + count - from } : leg));
}

/** The legs that hold the moves after the first `count`. They must have their tracks. */
export function legsAfter(legs: readonly Leg[], count: number): Leg[] {
  return spansOf(legs)
    .filter(({ leg, to }) => to > count || leg === legs.at(-1))
    .map(({ leg, from }) =>
      from < count ? { ...leg, from: (leg.from ?? 0) + count - from, start: leg.track?.states[0] } : leg,
    );
}

/** A leg's stages, cut to the moves that the path uses, and moved to their positions in it. */
function stagesOf({ leg, from, to }: Span & { leg: Leg }): Stage[] {
  const offset = from - (leg.from ?? 0);
  const place = <Each extends Span>(spans: readonly Each[]): Each[] =>
    spans
      .map((each) => ({
        ...each,
        from: Math.max(each.from + offset, from),
        to: Math.min(each.to + offset, to),
      }))
      .filter((each) => each.from < each.to);
  const stages = leg.track?.stages;
  if (!stages?.length) return [{ name: "", legKind: leg.source.kind, title: leg.track?.title, from, to }];
  return place(stages).map((stage) => ({ ...stage, offset, steps: stage.steps && place(stage.steps) }));
}

/** A whole leg's length leaves out its rotations. */
function countOf(leg: Leg): number {
  const { length } = movesOf([leg]);
  return (length === leg.moves.length ? leg.track?.counted : undefined) ?? length;
}

function join(legs: readonly Leg[], tracks: Track[], last: Track): Track {
  const slices = <Item>(items: (track: Track) => readonly Item[]): Item[] =>
    tracks.flatMap((track, at) => items(track).slice(legs[at]?.from, legs[at]?.to ?? track.moves.length));
  const highlightsOf = ({ states, highlights }: Track) => states.map((_, at) => highlights?.[at] ?? {});
  const end = legs.at(-1)?.to ?? last.moves.length;
  return {
    puzzle: last.puzzle,
    moves: movesOf(legs),
    states: [...slices(({ states }) => states), last.states[end] ?? ""],
    counted: legs.reduce((sum, leg) => sum + countOf(leg), 0),
    asWritten: slices(({ moves, asWritten = moves }) => asWritten),
    highlights: [...slices(highlightsOf), highlightsOf(last)[end] ?? {}],
    stages: spansOf(legs).flatMap(stagesOf),
    missesGoal: last.missesGoal || end < last.moves.length,
  };
}

/** Equal legs must give the same track object, or the player would start again at each change of the state. */
const joinedTracks = new WeakMap<readonly Leg[], Track>();

/** The legs as one track. It is `undefined` if there are none, or if the core has not played them all yet. */
export function joinLegs(legs: readonly Leg[]): Track | undefined {
  const tracks = legs.flatMap(({ track }) => track ?? []);
  const last = tracks.at(-1);
  if (!last || tracks.length < legs.length) return undefined;
  if (legs.length === 1 && movesOf(legs).length === last.moves.length) return last;
  if (!joinedTracks.has(legs)) joinedTracks.set(legs, join(legs, tracks, last));
  return joinedTracks.get(legs);
}
