// The two ways that a call fails: the core refuses the input, or the engine itself is out of action.

import type { ListedCube, TurnwiseError } from "turnwise";

export function isInputError(error: unknown): error is TurnwiseError {
  return error instanceof Error && "code" in error && "detail" in error;
}

/** The error of a list's row, as the core would throw it. */
export function inputErrorOf(error: NonNullable<ListedCube["error"]>): TurnwiseError {
  return Object.assign(new Error(), error);
}

const FAILURE_CODES = ["unsupported", "load-failed", "worker-died"] as const;

/** Whether the solver failed to load, or crashed. The next call starts it again. */
export function isSolverFailure(error: unknown): error is { code: (typeof FAILURE_CODES)[number] } {
  return FAILURE_CODES.some((code) => code === (error as { code?: unknown } | undefined)?.code);
}
