// Errors in loading or running the solver. Errors about an input come from the core.

import type { FailureCode } from "./core/turnwise.js";

export type Failure = Error & { code: FailureCode };

export function failure(code: FailureCode, message: string, cause?: unknown): Failure {
  const reason = cause instanceof Error ? ` ${cause.message}` : "";
  return Object.assign(new Error(message + reason, { cause }), { code });
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as Partial<Failure> | undefined)?.code ?? "");
}

/** The generated bindings call these two: see scripts/package.js. */
export function requireLoaded(module: unknown): void {
  if (!module) throw failure("not-initialized", "Turnwise is not loaded. Await `init()` first.");
}

export function requireAlive(address: number): void {
  if (address === 0) throw failure("freed", "This object was freed. Make a new one.");
}
