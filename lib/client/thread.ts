// Starts a worker thread in a browser, Node or Deno.

import type { Endpoint } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { type Failure, failure } from "../failure.js";
import { builtin, inNode } from "../node.js";

// A user's bundler finds the two files by these literals, so our build must keep them as written: see lib/build.ts.
export const SCRIPT: URL = new URL("./solver-worker.js", import.meta.url);
export const WASM: URL = new URL("./core/turnwise_bg.wasm", import.meta.url);

export interface Thread {
  endpoint: Endpoint;
  /** A busy thread keeps Node's process alive. An idle one does not. */
  setBusy(busy: boolean): void;
  stop(): void;
}

export async function startThread(onEnd: (reason: Failure) => void): Promise<Thread> {
  return inNode ? startInNode(onEnd) : startInPage(onEnd);
}

export function died(cause?: unknown): Failure {
  return failure("worker-died", "The solver's worker stopped.", cause);
}

async function startInNode(onEnd: (reason: Failure) => void): Promise<Thread> {
  const { Worker } = await builtin("node:worker_threads");
  // The process's own flags, such as `--input-type`, may not suit a worker.
  const worker = new Worker(SCRIPT, { execArgv: [] });
  worker.on("error", (error) => onEnd(died(error))).on("exit", () => onEnd(died()));
  return {
    endpoint: nodeEndpoint(worker),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}

let workerUrl: string | undefined;

function startInPage(onEnd: (reason: Failure) => void): Thread {
  // A worker must come from the page's origin, but may import from a CDN.
  workerUrl ??=
    SCRIPT.origin === globalThis.origin
      ? SCRIPT.href
      : URL.createObjectURL(
          new Blob([`import ${JSON.stringify(SCRIPT.href)};`], { type: "text/javascript" }),
        );
  const worker = new Worker(workerUrl, { type: "module" });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onEnd(died(event.message && new Error(event.message)));
  });
  return { endpoint: worker, setBusy: () => {}, stop: () => worker.terminate() };
}

/** Fetches a preloaded file. A worker cannot use the page's preload, and Safari uses it only with these options. */
export async function fetchPreloaded(file: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(file, { mode: "no-cors", credentials: "include" });
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return await response.arrayBuffer();
  } catch (error) {
    throw failure("load-failed", "The wasm file did not load.", error);
  }
}
