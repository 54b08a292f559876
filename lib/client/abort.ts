// Makes a call of the solver abortable.

import type { Abortable } from "../solver.js";

/** The actions to run when each signal aborts. They share one listener, since Node warns of a leak above ten. */
const abortActions = new WeakMap<AbortSignal, Set<() => void>>();

function runAbortActions(this: AbortSignal): void {
  for (const action of abortActions.get(this) ?? []) action();
}

/** Calls `action` when the signal aborts. Returns a function that unsubscribes. */
function onAbort(signal: AbortSignal, action: () => void): () => void {
  const actions = abortActions.get(signal) ?? new Set();
  abortActions.set(signal, actions.add(action));
  // Adding the same listener again changes nothing.
  signal.addEventListener("abort", runAbortActions);
  return () => {
    actions.delete(action);
    if (actions.size === 0) signal.removeEventListener("abort", runAbortActions);
  };
}

export type WithSignal<Controls> = Controls & { signal: AbortSignal };

/**
 * Runs `work`, but rejects at once if the call is aborted. Three things abort it: `controller`, the caller's signal,
 * and an error in one of the caller's callbacks.
 *
 * `work` gets a signal that tells it to stop, and callbacks that never throw. So it cannot mistake a callback's error
 * for its own, and the error reaches no other call.
 */
export async function abortable<Controls extends Abortable, Result>(
  controls: Controls,
  controller: AbortController,
  work: (controls: WithSignal<Controls>) => Promise<Result>,
): Promise<Result> {
  const { signal } = controls;
  signal?.throwIfAborted();
  const aborted = new Promise<never>((_, reject) => {
    controller.signal.addEventListener("abort", () => reject(controller.signal.reason));
  });
  const guard =
    (callback: (value: unknown) => unknown) =>
    (value: unknown): unknown => {
      try {
        return controller.signal.aborted ? undefined : callback(value);
      } catch (error) {
        return controller.abort(error);
      }
    };
  const guarded = Object.entries(controls).map(([name, value]) => [
    name,
    typeof value === "function" ? guard(value) : value,
  ]);
  const unsubscribe = signal && onAbort(signal, () => controller.abort(signal.reason));
  try {
    return await Promise.race([aborted, work({ ...Object.fromEntries(guarded), signal: controller.signal })]);
  } finally {
    unsubscribe?.();
  }
}
