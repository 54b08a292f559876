// Draws the next case. Any picked case may come, even twice in a row, so that none can be ruled out beforehand.

import { median } from "../../state/median";
import { attemptsAt, type DrillRecord, type TimedAttempt, usualMs } from "./record";

/** A case that takes the usual time, and is never missed, has a weight of 1. */
const NEW_WEIGHT = 4;
/** What the latest attempt adds if it was missed. Each earlier one adds half as much as the one after it. */
const MISS_WEIGHT = 4;
/** A time counts as at most this many times slower or faster than usual. */
const MAX_RATIO = 2;

function weightOf(attempts: readonly TimedAttempt[], usualOfAll: number | undefined): number {
  if (attempts.length === 0) return NEW_WEIGHT;
  const own = usualMs(attempts);
  const ratio =
    own && usualOfAll ? Math.min(Math.max(own / usualOfAll, 1 / MAX_RATIO), MAX_RATIO) : MAX_RATIO;
  return ratio ** 2 + attempts.reduce((sum, { missed }) => sum / 2 + (missed ? MISS_WEIGHT : 0), 0);
}

/** `random` is at least 0 and below 1. The result is `undefined` only if there are no names. */
export function nextCase<Name extends string>(
  names: readonly Name[],
  record: DrillRecord,
  random: number,
): Name | undefined {
  const attempts = names.map((name) => attemptsAt(record, name));
  const usualOfAll = median(attempts.flatMap((each) => usualMs(each) ?? []));
  let total = 0;
  const limits = attempts.map((each) => (total += weightOf(each, usualOfAll)));
  return names[limits.findIndex((limit) => random * total < limit)];
}
