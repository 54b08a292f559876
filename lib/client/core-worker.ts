// Calls the package's functions and classes in one worker. If the worker ends, its requests reject; they never hang.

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

/** Calls the methods of an object that lives in a worker. */
export type Handle<Instance> = <Name extends keyof Instance & string>(
  method: Name,
  ...args: Instance[Name] extends (...args: infer Args) => unknown ? Args : never
) => Promise<Instance[Name] extends (...args: never[]) => infer Result ? Result : never>;

/** Long work runs in slices of this length, between which the worker answers other calls. */
export const SLICE_MS = 20;

export const closedError = (): Error => new DOMException("The solver was closed.", "AbortError");

export class CoreWorker {
  /** Why the worker ended, or `undefined` while it runs. */
  ended: Error | undefined;

  #thread: Thread | undefined;
  readonly #service: Promise<{ remote: Remote<Service> }>;
  /** The `reject` function of each pending request. */
  readonly #pending = new Set<(reason: unknown) => void>();
  #loaded = false;
  #nextObjectId = 0;
  /** The last two slices that were requested. */
  #slices: Promise<unknown>[] = [];

  /** With `lightWasmUrl`, the worker starts on the light wasm module. */
  constructor(lightWasmUrl?: string) {
    this.#service = this.#start(lightWasmUrl);
    this.#service.catch((error: Error) => this.#fail(error));
  }

  call<Result>(name: string, args: unknown[]): Promise<Result> {
    return this.#request((service) => service.call(name, args)) as Promise<Result>;
  }

  /** Moves the worker to the full wasm module, if it started on the light one. */
  async loadFull(): Promise<void> {
    await this.#request((service) => service.loadFull());
  }

  /** Creates one of the package's objects in the worker, passes its handle to `use`, and then frees it. */
  async withObject<Name extends ClassName, Result>(
    name: Name,
    args: ConstructorParameters<Core[Name]>,
    use: (handle: Handle<InstanceType<Core[Name]>>) => Promise<Result>,
  ): Promise<Result> {
    const id = this.#nextObjectId++;
    const invoke = (method: string, ...values: unknown[]): Promise<unknown> => {
      const send = (): Promise<unknown> => this.#request((service) => service.invoke(id, method, values));
      return method === "step" ? this.#queueSlice(send) : send();
    };
    await this.#request((service) => service.open(id, name, args));
    try {
      return await use(invoke as Handle<InstanceType<Core[Name]>>);
    } finally {
      invoke("free").catch(() => {});
    }
  }

  /** Ends the worker, which is the only way to give its memory back. */
  stop(reason: Error = closedError()): void {
    this.ended ??= reason;
    this.#thread?.stop();
    for (const reject of this.#pending) reject(this.ended);
  }

  async #start(lightWasmUrl?: string): Promise<{ remote: Remote<Service> }> {
    this.#thread = await startThread((reason) => this.#fail(reason));
    if (this.ended) this.#thread.stop();
    const remote = wrap<Service>(this.#thread.endpoint);
    unwrap(await remote.load(WASM.href, lightWasmUrl ? await fetchPreloaded(lightWasmUrl) : undefined));
    this.#loaded = true;
    return { remote };
  }

  #fail(reason: Error): void {
    const isExplained = this.#loaded || hasCode(reason, "unsupported", "load-failed");
    const message = `The solver's worker did not start from ${SCRIPT}. If a bundler left that file out, see docs/api.md#bundlers.`;
    this.stop(isExplained ? reason : failure("load-failed", message, reason.cause ?? reason));
  }

  /** Keeps at most two slices in flight. The worker is then never idle, and a short call waits for two at most. */
  #queueSlice(send: () => Promise<unknown>): Promise<unknown> {
    const [latest, before] = this.#slices;
    const slice = Promise.allSettled([before]).then(send);
    this.#slices = latest ? [slice, latest] : [slice];
    return slice;
  }

  #request(send: (service: Remote<Service>) => Promise<Reply>): Promise<unknown> {
    if (this.ended) return Promise.reject(this.ended);
    return new Promise((resolve, reject) => {
      const onError = (error: Error): void => {
        if (error.name === "DataCloneError") reject(wrongOption("options", "plain data"));
        // Every error that the core throws has a code. Any other is a wasm trap, after which its memory is unreliable.
        else if (this.#loaded && "code" in error) reject(error);
        else this.#fail(this.#loaded ? died(error) : error);
      };
      this.#pending.add(reject);
      this.#thread?.setBusy(true);
      void this.#service
        .then(({ remote }) => send(remote))
        .then(unwrap)
        .then(resolve, onError)
        .finally(() => {
          this.#pending.delete(reject);
          this.#thread?.setBusy(this.#pending.size > 0);
        });
    });
  }
}

function unwrap(reply: Reply): unknown {
  if ("error" in reply) throw Object.assign(new Error(reply.error.message), reply.error);
  return reply.value;
}

/** Runs `work` once more if its worker dies. That is safe, since the package's functions have no side effects. */
export function retryIfWorkerDies<Result>(work: () => Promise<Result>): Promise<Result> {
  return work().catch((error: unknown) => (hasCode(error, "worker-died") ? work() : Promise.reject(error)));
}
