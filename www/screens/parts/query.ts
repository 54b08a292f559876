// How an element gets what it needs to draw: facts from the core, and parts of the page that load on demand.

import { Task, TaskStatus } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import { store } from "../../effects/store";
import { isOutage } from "../../solver/errors";

export interface Fact<Value> {
  /** Both are absent until the core has answered for the present arguments. */
  readonly value: Value | undefined;
  readonly error: unknown;
}

/** Asks again whenever `args` change, and after Try again. */
export function fact<const Args extends readonly unknown[], Value>(
  host: ReactiveControllerHost,
  args: () => Args,
  ask: (args: Args, signal: AbortSignal) => Promise<Value> | Value,
): Fact<Value> {
  const task = new Task(host, {
    args: () => [store.news.attempts, ...args()],
    task: ([, ...rest], { signal }) => ask(rest as unknown as Args, signal),
    onError: (failure) => isOutage(failure) && store.tell({ failure }),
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
export function attempt(work: Promise<unknown>): void {
  work.catch((failure: unknown) => store.tell({ failure }));
}

const requested = new Set<string>();

/** Fetches the element `tag`, which may be drawn at once and comes alive when its code arrives. */
export function need(tag: string, load: () => Promise<unknown>): void {
  if (requested.has(tag)) return;
  requested.add(tag);
  load().catch(() => store.tell({ notice: "notLoaded" }));
}

export function openDialog(load: () => Promise<unknown>, dialog: () => unknown): void {
  const { puzzle } = store.desk;
  load().then(
    // One that arrives after the person has left its puzzle would change the other.
    () => store.desk.puzzle === puzzle && store.tell({ dialog }),
    () => store.tell({ notice: "notLoaded" }),
  );
}
