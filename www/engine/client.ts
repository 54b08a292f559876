// The typed client of one worker. It starts the worker on first use, and again after a failure.

import { proxy, type Remote, wrap } from "comlink";
import type * as core from "turnwise";
import { EngineFailure, sendErrorsWhole } from "./errors";
import { startWorker } from "./start";
import type { Service } from "./worker";

type Core = Omit<typeof core, "default" | "initSync">;
type Matching<Shape> = { [Name in keyof Core as Core[Name] extends Shape ? Name : never]: Core[Name] };
type Functions = Matching<(...args: never[]) => unknown>;
type Jobs = Matching<new (...args: never[]) => { step(ms: number): { done: boolean } }>;
type Step<Name extends keyof Jobs> = Jobs[Name] extends new (
  ...args: never[]
) => { step(ms: number): infer S }
  ? S
  : never;

type Classes = Matching<new (...args: never[]) => { free(): void }>;

/** One of the package's objects, which lives in a worker until its `free` is called. */
export type Handle<Instance> = <Name extends keyof Instance & string>(
  method: Name,
  ...args: Instance[Name] extends (...args: infer Args) => unknown ? Args : never
) => Promise<Instance[Name] extends (...args: never[]) => infer Result ? Result : never>;

interface Link {
  worker: Worker;
  service: Remote<Service>;
  /** Rejects the calls under way. */
  waiting: Set<(reason: unknown) => void>;
  /** Why the worker is gone. */
  ended?: Error;
}

sendErrorsWhole();

export class Engine {
  #link: Link | undefined;
  #jobs = 0;

  /** Calls a function of the package. Rejects with its `TurnwiseError`, or an `EngineFailure`. */
  call<Name extends keyof Functions>(
    name: Name,
    ...args: Parameters<Functions[Name]>
  ): Promise<ReturnType<Functions[Name]>> {
    return this.ask((service) => service.call(name, args)) as Promise<ReturnType<Functions[Name]>>;
  }

  /** Steps one of the package's searches until it is done, and gives its last step. */
  async run<Name extends keyof Jobs>(
    name: Name,
    args: ConstructorParameters<Jobs[Name]>,
    { signal, onStep }: { signal?: AbortSignal; onStep?: (step: Step<Name>) => void } = {},
  ): Promise<Step<Name>> {
    signal?.throwIfAborted();
    const id = this.#jobs++;
    const cancel = (): void => void this.#link?.service.cancel(id);
    const report = onStep && proxy((step: unknown) => signal?.aborted || onStep(step as Step<Name>));
    signal?.addEventListener("abort", cancel);
    try {
      const last = await this.ask((service) => service.run(id, name, args, report));
      signal?.throwIfAborted();
      return last as Step<Name>;
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** Makes one of the package's objects, lends it to `use`, and then frees it. */
  async using<Name extends keyof Classes, Result>(
    name: Name,
    args: ConstructorParameters<Classes[Name]>,
    use: (handle: Handle<InstanceType<Classes[Name]>>) => Promise<Result>,
  ): Promise<Result> {
    const [id, link] = [this.#jobs++, this.#connect()];
    // The object goes with its worker, so a call must not start another.
    const invoke = (method: string, ...values: unknown[]): Promise<unknown> =>
      link.ended ? Promise.reject(link.ended) : this.ask((service) => service.invoke(id, method, values));
    await this.ask((service) => service.open(id, name, args));
    try {
      return await use(invoke as Handle<InstanceType<Classes[Name]>>);
    } finally {
      invoke("free").catch(() => {});
    }
  }

  /** Sends any request to the worker; it fails, rather than hangs, if the worker dies first. */
  ask<T>(request: (service: Remote<Service>) => Promise<T>): Promise<T> {
    const link = this.#connect();
    return new Promise<T>((resolve, reject) => {
      link.waiting.add(reject);
      request(link.service)
        .then(resolve, (error: unknown) =>
          error instanceof EngineFailure ? this.#drop(link, error) : reject(error),
        )
        .finally(() => link.waiting.delete(reject));
    });
  }

  /** Ends the worker and frees its memory. Calls under way are cancelled. */
  stop(): void {
    if (this.#link) this.#drop(this.#link, new DOMException("The engine was stopped.", "AbortError"));
  }

  #connect(): Link {
    if (this.#link) return this.#link;
    const worker = startWorker();
    const link: Link = { worker, service: wrap<Service>(worker), waiting: new Set() };
    worker.addEventListener("error", (event) => {
      // A script that did not load gives a plain Event.
      const crashed = event instanceof ErrorEvent;
      event.preventDefault();
      this.#drop(
        link,
        new EngineFailure(crashed ? "crash" : "load", crashed ? event.message : "no worker script"),
      );
    });
    this.#link = link;
    return link;
  }

  #drop(link: Link, reason: Error): void {
    link.ended ??= reason;
    link.worker.terminate();
    if (this.#link === link) this.#link = undefined;
    for (const reject of link.waiting) reject(reason);
  }
}

/** The worker that everything on a page shares. */
export const engine: Engine = new Engine();
