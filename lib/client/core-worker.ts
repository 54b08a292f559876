// One worker, seen as the package's functions and classes. A request fails, and never hangs, if the worker ends.

import { type Remote, wrap } from "comlink";
import type * as core from "../core/turnwise.js";
import { failure, hasCode } from "../failure.js";
import { wrongOption } from "./options.js";
import { died, fetchPreloaded, SCRIPT, startThread, type Thread, WASM } from "./thread.js";
import type { Reply, Service } from "./worker.js";

type Core = typeof core;
type ClassName = {
  [Name in keyof Core]: Core[Name] extends new (...args: never[]) => unknown ? Name : never;
}[keyof Core];

/** One of the package's objects, which lives in a worker. */
export type Handle<Instance> = <Name extends keyof Instance & string>(
  method: Name,
  ...args: Instance[Name] extends (...args: infer Args) => unknown ? Args : never
) => Promise<Instance[Name] extends (...args: never[]) => infer Result ? Result : never>;

/** Long work runs in slices of this length, between which the worker answers other calls. */
export const SLICE_MS = 20;

export class CoreWorker {
  /** Why the worker is gone, once it is. */
  ended: Error | undefined;

  #thread: Thread | undefined;
  readonly #service: Promise<{ remote: Remote<Service> }>;
  /** Rejects the requests under way. */
  readonly #waiting = new Set<(reason: unknown) => void>();
  #loaded = false;
  #objects = 0;
  /** The two latest slices that were asked for. */
  #slices: Promise<unknown>[] = [];

  /** `light` is the address of a light module to start with. */
  constructor(light?: string) {
    this.#service = this.#start(light);
    this.#service.catch((error: Error) => this.#fail(error));
  }

  call<Result>(name: string, args: unknown[]): Promise<Result> {
    return this.#ask((service) => service.call(name, args)) as Promise<Result>;
  }

  /** Makes one of the package's objects, lends it to `use`, and then frees it. */
  async using<Name extends ClassName, Result>(
    name: Name,
    args: ConstructorParameters<Core[Name]>,
    use: (handle: Handle<InstanceType<Core[Name]>>) => Promise<Result>,
  ): Promise<Result> {
    const id = this.#objects++;
    const invoke = (method: string, ...values: unknown[]): Promise<unknown> => {
      const ask = (): Promise<unknown> => this.#ask((service) => service.invoke(id, method, values));
      return method === "step" ? this.#inTurn(ask) : ask();
    };
    await this.#ask((service) => service.open(id, name, args));
    try {
      return await use(invoke as Handle<InstanceType<Core[Name]>>);
    } finally {
      invoke("free").catch(() => {});
    }
  }

  /** Ends the worker, which is the only way to give its memory back. */
  stop(reason: Error = new DOMException("The solver was closed.", "AbortError")): void {
    this.ended ??= reason;
    this.#thread?.stop();
    for (const reject of this.#waiting) reject(this.ended);
  }

  async #start(light?: string): Promise<{ remote: Remote<Service> }> {
    this.#thread = await startThread((reason) => this.#fail(reason));
    if (this.ended) this.#thread.stop();
    const remote = wrap<Service>(this.#thread.endpoint);
    unwrap(await remote.load(WASM.href, light ? await fetchPreloaded(light) : undefined));
    this.#loaded = true;
    return { remote };
  }

  #fail(reason: Error): void {
    const isTold = this.#loaded || hasCode(reason, "unsupported", "load-failed");
    const message = `The solver's worker did not start from ${SCRIPT}. If a bundler left that file out, see docs/api.md#bundlers.`;
    this.stop(isTold ? reason : failure("load-failed", message, reason.cause ?? reason));
  }

  /** Two slices are sent at most: the worker never idles, and a short call waits for no more than those. */
  #inTurn(ask: () => Promise<unknown>): Promise<unknown> {
    const [latest, before] = this.#slices;
    const slice = Promise.allSettled([before]).then(ask);
    this.#slices = latest ? [slice, latest] : [slice];
    return slice;
  }

  #ask(request: (service: Remote<Service>) => Promise<Reply>): Promise<unknown> {
    if (this.ended) return Promise.reject(this.ended);
    return new Promise((resolve, reject) => {
      const refuse = (error: Error): void => {
        if (error.name === "DataCloneError") reject(wrongOption("options", "plain data"));
        // The core's refusals all have a code. Anything else is a trap, which leaves its memory in an unknown state.
        else if (this.#loaded && "code" in error) reject(error);
        else this.#fail(this.#loaded ? died(error) : error);
      };
      this.#waiting.add(reject);
      this.#thread?.setBusy(true);
      void this.#service
        .then(({ remote }) => request(remote))
        .then(unwrap)
        .then(resolve, refuse)
        .finally(() => {
          this.#waiting.delete(reject);
          this.#thread?.setBusy(this.#waiting.size > 0);
        });
    });
  }
}

function unwrap(reply: Reply): unknown {
  if ("error" in reply) throw Object.assign(new Error(reply.error.message), reply.error);
  return reply.value;
}

/** Runs `work` once more if its worker dies under it. The package's functions have no effects to repeat. */
export function retrying<Result>(work: () => Promise<Result>): Promise<Result> {
  return work().catch((error: unknown) => (hasCode(error, "worker-died") ? work() : Promise.reject(error)));
}
