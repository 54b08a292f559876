// Records that keep only their most recently used values. The keys are in order from the least to the most recent.

const MAX_RECENT = 50;

/** Stores a value as the most recent one. The oldest are dropped, except those that `keeps` accepts. */
export function storeRecent<Value>(
  record: Readonly<Record<string, Value>>,
  key: string,
  value: Value,
  keeps: (value: Value) => boolean = () => false,
): Record<string, Value> {
  const others = Object.entries(record).filter(([other]) => other !== key);
  const kept = others.filter(([, each], at) => at > others.length - MAX_RECENT || keeps(each));
  return Object.fromEntries([...kept, [key, value]]);
}
