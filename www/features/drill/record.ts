// The drill's stored work: the cases that are picked, and the latest attempts at each case.

import * as v from "valibot";
import { FACES } from "../../state/geometry";
import { median } from "../../state/median";
import { type ReadResult, readStored, withFallback } from "../../state/stored";

/** Older attempts at a case say little about how well it is known now. */
const KEPT_PER_CASE = 10;

/** Names are any text, so that those of a later release are kept. */
const TimedAttempt = v.object({
  name: v.string(),
  /** The seed of its scramble, which tells it from the other attempts at the case. */
  seed: v.number(),
  ms: v.pipe(v.number(), v.finite(), v.minValue(1)),
  missed: v.boolean(),
});
export type TimedAttempt = v.InferOutput<typeof TimedAttempt>;

/** A damaged item is left out, and the others are kept. */
const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    withFallback(v.array(withFallback(v.nullable(item), null)), []),
    v.transform((items) => items.filter((each) => each !== null)),
  );

const DrillRecord = v.object({
  version: v.literal(1),
  /** The colour that is held on top, by its letter in the user's colour scheme. */
  top: withFallback(v.picklist(FACES), "D"),
  picked: listOf(v.string()),
  /** The oldest comes first. */
  attempts: listOf(TimedAttempt),
});
export type DrillRecord = v.InferOutput<typeof DrillRecord>;

export const EMPTY_RECORD: DrillRecord = { version: 1, top: "D", picked: [], attempts: [] };

export function readRecord(text: string): ReadResult<DrillRecord> {
  return readStored(text, [DrillRecord]);
}

export function withPicked(record: DrillRecord, names: readonly string[], isPicked: boolean): DrillRecord {
  const others = record.picked.filter((name) => !names.includes(name));
  return { ...record, picked: isPicked ? [...others, ...names] : others };
}

export type AttemptKey = Pick<TimedAttempt, "name" | "seed">;

const isSame = (one: AttemptKey, other: AttemptKey): boolean =>
  one.name === other.name && one.seed === other.seed;

export function findAttempt({ attempts }: DrillRecord, key: AttemptKey): TimedAttempt | undefined {
  return attempts.find((each) => isSame(each, key));
}

export function withoutAttempt(record: DrillRecord, key: AttemptKey): DrillRecord {
  return { ...record, attempts: record.attempts.filter((each) => !isSame(each, key)) };
}

/** Adds an attempt, or replaces it. One more than counts is kept, so that discarding the newest loses no other. */
export function withAttempt(record: DrillRecord, attempt: TimedAttempt): DrillRecord {
  const { attempts } = withoutAttempt(record, attempt);
  const dropped = attempts.filter(({ name }) => name === attempt.name).slice(0, -KEPT_PER_CASE);
  return { ...record, attempts: [...attempts.filter((each) => !dropped.includes(each)), attempt] };
}

/** The attempts at a case that count, the oldest first. */
export function attemptsAt({ attempts }: DrillRecord, name: string): TimedAttempt[] {
  return attempts.filter((each) => each.name === name).slice(-KEPT_PER_CASE);
}

/** The median time of those that were not missed. */
export function usualMs(attempts: readonly TimedAttempt[]): number | undefined {
  return median(attempts.filter(({ missed }) => !missed).map(({ ms }) => ms));
}
