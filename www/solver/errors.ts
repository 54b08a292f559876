// The two ways that a call fails: the core refuses the input, or the engine itself is out of action.

import type { ListedCube, TurnwiseError } from "turnwise";

export function isInputError(error: unknown): error is TurnwiseError {
  return error instanceof Error && "code" in error && "detail" in error;
}

/** The error of a list's row, as the core would throw it. */
export function inputErrorOf(error: NonNullable<ListedCube["error"]>): TurnwiseError {
  return Object.assign(new Error(), error);
}

const OUTAGES = { unsupported: "unsupported", "load-failed": "load", "worker-died": "crash" } as const;

/** The key of the wording for a solver that is out of action, if that is what `error` says. */
export function solverFailureOf(error: unknown): (typeof OUTAGES)[keyof typeof OUTAGES] | undefined {
  return OUTAGES[(error as { code?: keyof typeof OUTAGES } | undefined)?.code as keyof typeof OUTAGES];
}

/** The solver is out of action. The next call starts it again. */
export function isSolverFailure(error: unknown): boolean {
  return solverFailureOf(error) !== undefined;
}
