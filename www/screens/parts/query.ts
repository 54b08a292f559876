// Asynchronous loading for elements: results from the core, and code that loads on demand.

import { Task, TaskStatus } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { isSolverFailure } from "../../solver/errors";
import { redrawAll } from "../../views/element";

export interface Query<Value> {
  /** `value` and `error` are both undefined until the query has finished for the current arguments. */
  readonly value: Value | undefined;
  readonly error: unknown;
}

/** Runs `ask` and redraws the host. It runs again whenever `args` change, and after Try again. */
export function query<const Args extends readonly unknown[], Value>(
  host: ReactiveControllerHost,
  args: () => Args,
  ask: (args: Args, signal: AbortSignal) => Promise<Value> | Value,
): Query<Value> {
  const task = new Task(host, {
    args: () => [store.transient.retries, ...args()],
    task: ([, ...rest], { signal }) => ask(rest as unknown as Args, signal),
    onError: (failure) => isSolverFailure(failure) && store.setTransient({ failure }),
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

/** Shows a notice if `work` fails. */
export function reportFailure(work: Promise<unknown>): void {
  work.catch((failure: unknown) => store.setTransient({ failure }));
}

const requested = new Set<string>();

/** Loads the code called `name`, once. An element is called by its tag, and can be rendered before its code arrives. */
export function lazyLoad(name: string, load: () => Promise<unknown>): void {
  if (requested.has(name)) return;
  requested.add(name);
  loadCode(load).catch(() => store.setTransient({ notice: "not-loaded" }));
}

/** A getter for a module, whose first call loads it. It gives `undefined` until then, and every element is then redrawn. */
export function lazyModule<Module>(name: string, load: () => Promise<Module>): () => Module | undefined {
  let loaded: Module | undefined;
  return () => {
    lazyLoad(name, async () => {
      loaded = await load();
      redrawAll();
    });
    return loaded;
  };
}
