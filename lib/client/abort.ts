// What every call of the solver has: it can be aborted, and it reports at a pace that a page can draw.

import type { Abortable } from "../solver.js";

const REPORT_MS = 100;

/** What waits for each signal. Many calls may share one, and Node takes more than ten listeners for a leak. */
const waiting = new WeakMap<AbortSignal, Set<() => void>>();

function tellWaiting(this: AbortSignal): void {
  for (const action of waiting.get(this) ?? []) action();
}

/** Calls `action` when the signal aborts. Returns a way to call that off. */
function onAbort(signal: AbortSignal, action: () => void): () => void {
  const actions = waiting.get(signal) ?? new Set();
  waiting.set(signal, actions.add(action));
  // Adding the same listener again changes nothing.
  signal.addEventListener("abort", tellWaiting);
  return () => {
    actions.delete(action);
    if (actions.size === 0) signal.removeEventListener("abort", tellWaiting);
  };
}

export type Signalled<Controls> = Controls & { signal: AbortSignal };

/**
 * Settles as `work` does, or at once when the call is aborted: by `ending`, by the caller's signal, or by an error in
 * one of the caller's callbacks. `work` gets those callbacks in a form that never throws, so that their errors are not
 * taken for its own and reach no other call, and a signal that tells it to stop.
 */
export async function abortable<Controls extends Abortable, Result>(
  controls: Controls,
  ending: AbortController,
  work: (controls: Signalled<Controls>) => Promise<Result>,
): Promise<Result> {
  const { signal } = controls;
  signal?.throwIfAborted();
  const aborted = new Promise<never>((_, reject) => {
    ending.signal.addEventListener("abort", () => reject(ending.signal.reason));
  });
  const guard =
    (callback: (value: unknown) => unknown) =>
    (value: unknown): unknown => {
      try {
        return ending.signal.aborted ? undefined : callback(value);
      } catch (error) {
        return ending.abort(error);
      }
    };
  const guarded = Object.entries(controls).map(([name, value]) => [
    name,
    typeof value === "function" ? guard(value) : value,
  ]);
  const forget = signal && onAbort(signal, () => ending.abort(signal.reason));
  try {
    return await Promise.race([aborted, work({ ...Object.fromEntries(guarded), signal: ending.signal })]);
  } finally {
    forget?.();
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
