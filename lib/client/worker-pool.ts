// The one place that starts and reuses workers. Each worker has a slot, which is a number or a name.

import { CoreWorker } from "./core-worker.js";

type Slot = number | string;

export class WorkerPool {
  readonly #workers = new Map<Slot, CoreWorker>();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** Returns the worker in this slot. Starts one if the slot is empty or its worker has ended. */
  get(slot: Slot, lightWasmUrl?: string): CoreWorker {
    if (!this.has(slot)) this.#workers.set(slot, new CoreWorker(lightWasmUrl));
    return this.#workers.get(slot) as CoreWorker;
  }

  /** Whether this slot has a running worker. */
  has(slot: Slot): boolean {
    const worker = this.#workers.get(slot);
    return !!worker && !worker.ended;
  }

  /** Stops the workers in these slots, or in all slots. */
  stop(slots: Iterable<Slot> = this.#workers.keys()): void {
    for (const slot of slots) this.#workers.get(slot)?.stop();
  }

  /** Calls `onIdle` after `ms`, and cancels the previous timer. The timer does not keep Node's process alive. */
  whenIdle(ms: number, onIdle: () => void): void {
    this.keepAlive();
    this.#idleTimer = setTimeout(onIdle, ms);
    this.#idleTimer.unref?.();
  }

  /** Cancels the timer of `whenIdle`. */
  keepAlive(): void {
    clearTimeout(this.#idleTimer);
  }
}
