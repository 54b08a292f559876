// How an element gets what it needs to draw: facts from the core, and parts of the page that load on demand.

import { Task, TaskStatus } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { isSolverFailure } from "../../solver/errors";

export interface Query<Value> {
  /** Both are absent until the core has answered for the present arguments. */
  readonly value: Value | undefined;
  readonly error: unknown;
}

/** Asks again whenever `args` change, and after Try again. */
export function query<const Args extends readonly unknown[], Value>(
  host: ReactiveControllerHost,
  args: () => Args,
  ask: (args: Args, signal: AbortSignal) => Promise<Value> | Value,
): Query<Value> {
  const task = new Task(host, {
    args: () => [store.transient.retries, ...args()],
    task: ([, ...rest], { signal }) => ask(rest as unknown as Args, signal),
    onError: (failure) => isSolverFailure(failure) && store.notify({ failure }),
  });
  host.addController({ hostDisconnected: () => task.abort() });
  return {
    get value() {
      return task.status === TaskStatus.COMPLETE ? task.value : undefined;
    },
    get error() {
      return task.status === TaskStatus.ERROR ? task.error : undefined;
    },
  };
}

/** Does something that a press asked for, and says so if the solver is out of action. */
export function reportFailure(work: Promise<unknown>): void {
  work.catch((failure: unknown) => store.notify({ failure }));
}

const requested = new Set<string>();

/** Fetches the element `tag`, which may be drawn at once and comes alive when its code arrives. */
export function lazyLoad(tag: string, load: () => Promise<unknown>): void {
  if (requested.has(tag)) return;
  requested.add(tag);
  loadCode(load).catch(() => store.notify({ notice: "notLoaded" }));
}

export function openDialog(load: () => Promise<unknown>, dialog: () => unknown): void {
  const { puzzle } = store.appState;
  loadCode(load).then(
    // One that arrives after the person has left its puzzle would change the other.
    () => store.appState.puzzle === puzzle && store.notify({ dialog }),
    () => store.notify({ notice: "notLoaded" }),
  );
}
