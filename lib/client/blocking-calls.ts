// Runs the calls that cannot be split into slices. Each gets a worker to itself, so it delays no other call, and an
// abort can stop it.

import { WorkerPool } from "./worker-pool.js";

/** Idle workers keep their tables this long. The one that was used last is never stopped. */
const IDLE_MS = 30_000;

export class BlockingCalls {
  readonly #pool = new WorkerPool();
  /** Four calls run at a time. Slots with a running worker come last here, and are taken first. */
  readonly #freeSlots = [0, 1, 2, 3];
  readonly #queue: ((slot: number) => void)[] = [];

  async call(name: string, args: unknown[], signal: AbortSignal): Promise<unknown> {
    const slot = this.#freeSlots.pop() ?? (await new Promise<number>((resume) => this.#queue.push(resume)));
    const stop = (): void => this.#pool.stop([slot]);
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      return await this.#pool.get(slot).call(name, args);
    } finally {
      signal.removeEventListener("abort", stop);
      const next = this.#queue.shift();
      if (next) next(slot);
      else if (!this.#pool.has(slot)) this.#freeSlots.unshift(slot);
      else {
        this.#freeSlots.push(slot);
        this.#pool.whenIdle(IDLE_MS, () => this.#pool.stop(this.#freeSlots.slice(0, -1)));
      }
    }
  }

  close(): void {
    this.#pool.stop();
  }
}
