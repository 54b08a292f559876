// The two ways that a call fails: the core refuses the input, or the engine itself is out of action.

import { transferHandlers } from "comlink";
import type { TurnwiseError } from "turnwise";

/** The wasm did not load, or its worker died. The next call starts a new worker. */
export class EngineFailure extends Error {
  override name = "EngineFailure";

  constructor(
    readonly stage: "load" | "unsupported" | "crash",
    message: string,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown): error is TurnwiseError {
  return error instanceof Error && "code" in error && "detail" in error;
}

const OUTAGES = { unsupported: "unsupported", "load-failed": "load", "worker-died": "crash" } as const;

/** The key of the wording for a solver that is out of action, if that is what `error` says. */
export function outageOf(error: unknown): EngineFailure["stage"] | undefined {
  if (error instanceof EngineFailure) return error.stage;
  return OUTAGES[(error as { code?: keyof typeof OUTAGES } | undefined)?.code as keyof typeof OUTAGES];
}

/** The solver is out of action. The next call starts it again. */
export function isOutage(error: unknown): boolean {
  return outageOf(error) !== undefined;
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === "AbortError";
}

type Sent = { name: string; message: string; stage?: EngineFailure["stage"] };

/** Comlink keeps only the message of a thrown error; callers need its code, span and stickers too. */
export function sendErrorsWhole(): void {
  const standard = transferHandlers.get("throw");
  transferHandlers.set("throw", {
    canHandle: (value): value is { value: Error } => standard?.canHandle(value) ?? false,
    serialize: ({ value }: { value: Error }) => [{ ...value, name: value.name, message: value.message }, []],
    deserialize(sent: Sent): never {
      throw sent.stage ? new EngineFailure(sent.stage, sent.message) : Object.assign(new Error(), sent);
    },
  });
}
