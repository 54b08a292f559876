// Workers for calls that cannot be sliced. Each has one to itself, so it holds up no other and an abort can end it.

import { later } from "./abort.js";
import { CoreWorker } from "./core-worker.js";

const MOST_WORKERS = 4;

/** An idle worker keeps its tables this long, except the last, which stays. */
const IDLE_MS = 30_000;

export class Pool {
  readonly #idle: CoreWorker[] = [];
  readonly #queue: (() => void)[] = [];
  #busy = 0;
  #keepAll = (): void => {};

  async call(name: string, args: unknown[], signal: AbortSignal): Promise<unknown> {
    if (this.#busy < MOST_WORKERS) this.#busy++;
    else await new Promise<void>((resume) => this.#queue.push(resume));
    let worker: CoreWorker | undefined;
    const stop = (): void => worker?.stop();
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      worker = this.#idle.pop() ?? new CoreWorker();
      return await worker.call(name, args);
    } finally {
      signal.removeEventListener("abort", stop);
      if (worker && !worker.ended) this.#rest(worker);
      const next = this.#queue.shift();
      if (next) next();
      else this.#busy--;
    }
  }

  /** Ends the idle workers. The others end with their calls' signals. */
  close(): void {
    for (const worker of this.#idle.splice(0)) worker.stop();
  }

  #rest(worker: CoreWorker): void {
    this.#idle.push(worker);
    this.#keepAll();
    this.#keepAll = later(IDLE_MS, () => {
      for (const spare of this.#idle.splice(0, this.#idle.length - 1)) spare.stop();
    });
  }
}
