// The worker: the page's only importer of wasm.

import { expose } from "comlink";
import init, * as core from "turnwise";
import { EngineFailure, sendErrorsWhole } from "./errors";
import { breathe, SLICE_MS } from "./slices";

type Export = keyof typeof core;
type Job = { step(ms: number): { done: boolean }; free(): void };

const loaded = init().catch((error: Error) => {
  throw new EngineFailure(error.name === "NotSupportedError" ? "unsupported" : "load", error.message);
});
// Each call reports a failed load itself.
loaded.catch(() => {});

const cancelled = new Set<number>();
const held = new Map<number, { free(): void }>();

/** A trap leaves the module's memory in an unknown state, so the worker counts as dead. */
async function guarded<T>(work: () => T | Promise<T>): Promise<T> {
  await loaded;
  try {
    return await work();
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? new EngineFailure("crash", error.message) : error;
  }
}

const service = {
  call(name: Export, args: unknown[]): Promise<unknown> {
    return guarded(() => Reflect.apply(Reflect.get(core, name), undefined, args));
  },

  run(id: number, name: Export, args: unknown[], onStep?: (step: unknown) => void): Promise<unknown> {
    return guarded(async () => {
      const job: Job = Reflect.construct(Reflect.get(core, name), args);
      let last: unknown;
      // Not in a `finally`: after a trap, `free` throws an error of its own, which would hide the crash.
      while (last === undefined && !cancelled.delete(id)) {
        const step = job.step(SLICE_MS);
        if (step.done) last = step;
        else {
          onStep?.(step);
          await breathe();
        }
      }
      job.free();
      return last;
    });
  },

  open(id: number, name: Export, args: unknown[]): Promise<void> {
    return guarded(() => void held.set(id, Reflect.construct(Reflect.get(core, name), args)));
  },

  invoke(id: number, method: string, args: unknown[]): Promise<unknown> {
    return guarded(() => {
      const object = held.get(id);
      if (!object) throw new DOMException("The object is gone.", "AbortError");
      if (method === "free") held.delete(id);
      return Reflect.apply(Reflect.get(object, method), object, args);
    });
  },

  cancel(id: number): void {
    cancelled.add(id);
  },
};

export type Service = typeof service;

sendErrorsWhole();
expose(service);
