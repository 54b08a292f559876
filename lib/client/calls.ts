// What every call of the solver has: it can be aborted, and it reports at a pace that a page can draw.

const REPORT_MS = 100;

/** Settles as `work` does, or at once with the reason of the first signal to abort. `work` is then told to stop. */
export async function abortable<Result>(
  signals: (AbortSignal | undefined)[],
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  for (const signal of signals) signal?.throwIfAborted();
  const ending = new AbortController();
  const abort = (): void => ending.abort(signals.find((signal) => signal?.aborted)?.reason);
  const aborted = new Promise<never>((_, reject) => {
    ending.signal.addEventListener("abort", () => reject(ending.signal.reason));
  });
  for (const signal of signals) signal?.addEventListener("abort", abort);
  try {
    return await Promise.race([work(ending.signal), aborted]);
  } finally {
    for (const signal of signals) signal?.removeEventListener("abort", abort);
  }
}

/** `report`, dropping the calls that come too soon after the last one. */
export function paced<Value>(report: ((value: Value) => void) | undefined): (value: Value) => void {
  let next = 0;
  return (value) => {
    if (performance.now() < next) return;
    next = performance.now() + REPORT_MS;
    report?.(value);
  };
}

/** Calls `action` later, without keeping Node's process alive for it. Returns a way to call it off. */
export function later(ms: number, action: () => void): () => void {
  const timer = setTimeout(action, ms);
  timer.unref?.();
  return () => clearTimeout(timer);
}
