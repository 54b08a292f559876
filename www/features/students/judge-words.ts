// Puts the judge's refusals and verdicts into the current language.

import type { JudgeCause, JudgeError, JudgeVerdict } from "turnwise";
import { describeError } from "../../locales/errors";
import { sayIn } from "../../locales/wording";
import { isInputError } from "../../solver/errors";
import { judgeText, type Translation, translation } from "./judge-text";

function inputError(error: unknown): JudgeError | undefined {
  return isInputError(error) && error.detail.kind === "judge-input"
    ? (error.detail as JudgeError)
    : undefined;
}

function describeCause(words: Translation, cause: JudgeCause): string {
  if (cause.kind !== "board") return sayIn(words.causes, cause, String);
  return describeError(Object.assign(new Error(), { code: "syntax", detail: cause.error }));
}

/** The line of the input that an error is about. */
export function faultyLine(error: unknown): number | undefined {
  return inputError(error)?.line;
}

/** Any failure, the judge's own included. */
export function describeFailure(error: unknown): string {
  const [words, fault] = [translation(), inputError(error)];
  if (words && fault) return words.at(fault.case, fault.line) + describeCause(words, fault.cause);
  return words && isInputError(error) && error.detail.kind === "judge-too-large"
    ? words.tooLarge
    : describeError(error);
}

/** A heading, then the reasons. */
export function describeVerdict({ right, wrong, reasons }: JudgeVerdict): string[] {
  if (!wrong) return [judgeText().accepted(right)];
  const { mistake, slip } = wrong;
  const title = mistake.kind === "extra" ? judgeText().extra : judgeText().wrong(wrong.case);
  const words = translation();
  if (!words) return [title, ...reasons];
  const reason =
    mistake.kind === "unreadable"
      ? describeCause(words, mistake.cause)
      : sayIn(words.mistakes, mistake, String);
  return slip ? [title, reason, words.slips[slip]] : [title, reason];
}
