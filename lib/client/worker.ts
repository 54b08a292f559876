// The script that runs in each worker. It only answers calls; the client decides what runs when.

import { type Endpoint, expose, transfer } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { builtin, inNode } from "../node.js";
import { loadFirstModule, loadFull, runOnModule } from "./modules.js";

/** An error is sent as plain data, since cloning an `Error` drops its `code` and the other fields. */
export type Reply = { value: unknown } | { error: { name: string; message: string; code?: string } };

type Callables = Record<string, (...args: unknown[]) => unknown>;
type Classes = Record<string, new (...args: unknown[]) => Callables>;

const objects = new Map<number, Callables>();

async function reply(work: () => unknown): Promise<Reply> {
  try {
    const value = await work();
    return value instanceof Uint8Array ? transfer({ value }, [value.buffer]) : { value };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    return { error: { ...error, name: error.name, message: error.message } };
  }
}

const service = {
  load: (wasm: string, light?: ArrayBuffer): Promise<Reply> => reply(() => loadFirstModule(wasm, light)),

  loadFull: (): Promise<Reply> => reply(loadFull),

  call: (name: string, args: unknown[]): Promise<Reply> =>
    reply(() => runOnModule(name, args, (exported) => (exported as Callables)[name]?.(...args))),

  open: (id: number, name: string, args: unknown[]): Promise<Reply> =>
    reply(() =>
      runOnModule(
        name,
        args,
        (exported) => void objects.set(id, new ((exported as Classes)[name] as Classes[string])(...args)),
      ),
    ),

  invoke: (id: number, method: string, args: unknown[]): Promise<Reply> =>
    reply(() => {
      const object = objects.get(id);
      if (method === "free") objects.delete(id);
      return object?.[method]?.(...args);
    }),
};

export type Service = typeof service;

if (inNode) {
  void builtin("node:worker_threads").then(({ parentPort }) =>
    expose(service, nodeEndpoint(parentPort) as Endpoint),
  );
} else expose(service);
