// The two ways that a call fails: the core rejects the input, or the solver itself fails.

import type { ListedCube, TurnwiseError } from "turnwise";

export function isInputError(error: unknown): error is TurnwiseError {
  return error instanceof Error && "code" in error && "detail" in error;
}

/** Turns the error data of a row in a list of cubes into an `Error`, like those that the core throws. */
export function inputErrorOf(error: NonNullable<ListedCube["error"]>): TurnwiseError {
  return Object.assign(new Error(), error);
}

const FAILURE_CODES = ["unsupported", "load-failed", "worker-died"] as const;

/** Whether the solver failed to load, or crashed. The next call starts it again. */
export function isSolverFailure(error: unknown): error is { code: (typeof FAILURE_CODES)[number] } {
  return FAILURE_CODES.some((code) => code === (error as { code?: unknown } | undefined)?.code);
}
