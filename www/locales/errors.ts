// Puts any thrown error, fault or repair into the current language, from the facts in its `detail`.

import type { Face, Finding, Reading, ReadNote, Suggestion, TurnwiseError } from "turnwise";
import { isInputError, solverFailureOf } from "../solver/errors";
import { errorText as text } from "./errors.en";
import { maskText } from "./errors.masks";
import { type ColorNamer, type Refusal, sayIn } from "./wording";

export type { ColorNamer };

/** Without names for the colours, each goes by its face's letter. */
const byLetter: ColorNamer = (letter: Face) => letter;

export function describeError(error: unknown, color: ColorNamer = byLetter): string {
  const words = text();
  const outage = solverFailureOf(error);
  if (outage) return words.engine[outage];
  if (!isInputError(error)) return words.unexpected(error instanceof Error ? error.message : String(error));
  // A mistake in a call, rather than in a puzzle, is for programmers and stays as the core wrote it.
  const sentences = { ...words.refusals, ...maskText() };
  return error.detail.kind in sentences ? sayIn(sentences, error.detail as Refusal, color) : error.message;
}

export function describeFault({ detail }: Finding, color: ColorNamer = byLetter): string {
  return sayIn(text().refusals, detail, color);
}

export function describeRepair({ detail }: Suggestion, color: ColorNamer = byLetter): string {
  return sayIn(text().slips, detail, color);
}

export function describeNote(note: ReadNote): string {
  return sayIn(text().notes, note, byLetter);
}

/** The cubes that ambiguous stickers could be. */
export function readingsOf(error: TurnwiseError): Reading[] {
  const detail = error.detail as Refusal;
  return detail.kind === "several-layouts" ? detail.readings : [];
}
