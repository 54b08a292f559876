// The states of one timed attempt. As on a cuber's timer, it starts when a press is released, and stops at the next
// press. Times are in milliseconds, on any one clock.

export type Attempt =
  | { state: "ready"; since: number }
  | { state: "armed" }
  | { state: "running"; since: number }
  /** `since` is when the press that stopped it was released, and is infinite until then. */
  | { state: "stopped"; since: number; ms: number };

export interface AttemptEvent {
  /** `start` and `stop` are for a source that has no press to hold, such as a screen reader. They act at once. */
  type: "press" | "release" | "start" | "stop" | "cancel";
  at: number;
}

/** A press this soon after a change of state is the second half of a double tap. No one solves a case so quickly. */
export const DOUBLE_TAP_MS = 400;

export function ignoresPress(attempt: Attempt, at: number): boolean {
  return attempt.state !== "armed" && at - attempt.since < DOUBLE_TAP_MS;
}

export function advance(attempt: Attempt, { type, at }: AttemptEvent): Attempt {
  if (type === "press" && ignoresPress(attempt, at)) return attempt;
  switch (attempt.state) {
    case "ready":
      if (type === "press") return { state: "armed" };
      return type === "start" ? { state: "running", since: at } : attempt;
    case "armed":
      if (type === "cancel") return { state: "ready", since: at };
      return type === "release" || type === "start" ? { state: "running", since: at } : attempt;
    case "running":
      if (type === "cancel") return { state: "ready", since: at };
      if (type !== "press" && type !== "stop") return attempt;
      return {
        state: "stopped",
        since: type === "press" ? Infinity : at,
        ms: Math.round(at - attempt.since),
      };
    case "stopped":
      // A release is lost if the window loses the focus, which cancels.
      return attempt.since === Infinity && (type === "release" || type === "cancel")
        ? { ...attempt, since: at }
        : attempt;
  }
}
