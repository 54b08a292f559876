// Describes the judge's errors and verdicts in the current language.
//
// The core writes them in English, so each message gets the core's sentence as `message`, and the English catalogue
// only repeats it. Counts are passed as strings, to read as they do in the judge's files.

import type { JudgeCause, JudgeError, JudgeVerdict, Mistake } from "turnwise";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { isInputError } from "../../solver/errors";

/** Board moves with no count before them. The core ends a long line with an ellipsis. */
const ONLY_MOVES = /^[ABC]+…?$/;

function judgeErrorOf(error: unknown): JudgeError | undefined {
  return isInputError(error) && error.detail.kind === "judge-input"
    ? (error.detail as JudgeError)
    : undefined;
}

function describeCause(cause: JudgeCause, message: string): string {
  switch (cause.kind) {
    case "board":
      return describeError(Object.assign(new Error(), { code: "syntax", detail: cause.error }));
    case "surplus":
      return t("judge-cause-surplus", { message, count: String(cause.count) });
    case "not-a-count":
    case "not-a-limit":
    case "not-a-letter":
      return t(`judge-cause-${cause.kind}`, { message, found: cause.found });
    case "net-row":
      return t("judge-cause-net-row", {
        message,
        expected: String(cause.expected),
        found: String(cause.found),
      });
    case "unreadable":
      return t("judge-cause-unreadable", { message, reason: cause.reason });
    default:
      return t(`judge-cause-${cause.kind}`, { message });
  }
}

function describeMistake(mistake: Mistake, message: string): string {
  switch (mistake.kind) {
    case "extra":
      return t("judge-mistake-extra", { message, found: mistake.found });
    case "malformed": {
      const { judge, found } = mistake;
      const onOwnLine = judge === "sicily" && ONLY_MOVES.test(found);
      return t(onOwnLine ? "judge-moves-on-own-line" : `judge-malformed-${judge}`, { message, found });
    }
    case "unreadable":
      return t("judge-mistake-unreadable", { message, cause: describeCause(mistake.cause, message) });
    case "wrong-count":
      return t("judge-mistake-wrong-count", {
        message,
        stated: String(mistake.stated),
        length: String(mistake.length),
      });
    case "should-be-none":
      return t("judge-mistake-should-be-none", { message, limit: String(mistake.limit) });
    case "solvable":
      return t("judge-mistake-solvable", { message, shortest: String(mistake.shortest) });
    case "not-shortest":
      return t("judge-mistake-not-shortest", {
        message,
        length: String(mistake.length),
        shortest: String(mistake.shortest),
      });
    case "over-limit":
      return t("judge-mistake-over-limit", {
        message,
        length: String(mistake.length),
        limit: String(mistake.limit),
      });
    default:
      return t(`judge-mistake-${mistake.kind}`, { message });
  }
}

/** The line of the input that an error is about. */
export function faultyLine(error: unknown): number | undefined {
  return judgeErrorOf(error)?.line;
}

/** Like `describeError`, but it also knows the judge's errors. */
export function describeFailure(error: unknown): string {
  if (!isInputError(error)) return describeError(error);
  const { message, detail } = error;
  if (detail.kind === "judge-too-large") return t("judge-text-too-large", { message });
  const fault = judgeErrorOf(error);
  if (!fault) return describeError(error);
  const cause = describeCause(fault.cause, message);
  return t("judge-input-error", { message, case: String(fault.case), line: String(fault.line), cause });
}

/** A heading, then the reasons. */
export function describeVerdict({ right, wrong, reasons }: JudgeVerdict): string[] {
  if (!wrong) return [t("judge-accepted", { count: right })];
  const { mistake, slip } = wrong;
  const [mistakeMessage = "", slipMessage = ""] = reasons;
  return [
    mistake.kind === "extra" ? t("judge-wrong-answer") : t("judge-wrong-case", { case: String(wrong.case) }),
    describeMistake(mistake, mistakeMessage),
    ...(slip ? [t(`judge-slip-${slip}`, { message: slipMessage })] : []),
  ];
}
