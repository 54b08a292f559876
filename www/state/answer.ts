// The answer to one question (see question.ts): the shortest solution found so far, and the progress of its proof.
//
// A checkpoint is a string in which the core saves a search's best solution and lower bound. The page never reads
// one. When it has two results and neither is better in both respects, it keeps both for the core to merge.

import type { CubeSolution } from "turnwise";
import * as v from "valibot";
import { sizeOf } from "./geometry";
import { storeRecent } from "./recent";
import { Count, METRICS, Moves } from "./revision";

/**
 * A proof in the form that older saved work holds: all of version 1, and some of version 2. These searches always
 * used all six faces.
 */
const LegacyProof = v.object({ moves: Moves, states: Moves, metric: v.picklist(METRICS), lowerBound: Count });

/** Converts an old proof to a checkpoint of format 0, which src/search/checkpoint.rs reads. */
export function legacyCheckpoint({
  moves,
  states,
  metric,
  lowerBound,
}: v.InferOutput<typeof LegacyProof>): string {
  return ["tw0", states[0], states.at(-1), metric, lowerBound, moves.join(" ")].join(".");
}

/** The part of an answer that is saved. */
export const StoredAnswer = v.object({
  /** Checkpoints that the core has not merged into `bestKnown` yet. */
  evidence: v.array(v.union([v.string(), v.pipe(LegacyProof, v.transform(legacyCheckpoint))])),
  /** The total time spent on proving the shortest solution. */
  seconds: v.number(),
  /** Set from the start of a proof until it finishes or is stopped. */
  proving: v.optional(
    v.object({
      tables: v.optional(v.picklist(["small", "standard", "large"])),
      paused: v.optional(v.boolean()),
    }),
  ),
});
export type StoredAnswer = v.InferOutput<typeof StoredAnswer>;

/** The shortest solution found so far, and the proved lower bound on the length of any solution. */
export type BestKnown = Pick<CubeSolution, "moves" | "length" | "lowerBound" | "optimal"> & {
  checkpoint?: string;
};

export interface Answer extends StoredAnswer {
  bestKnown?: BestKnown;
  /** The error with which the core rejected the question. */
  error?: unknown;
}

/** Answers by their question's key, from the least to the most recently used. */
export type Answers = Readonly<Record<string, Answer>>;

export const EMPTY_ANSWER: Answer = { evidence: [], seconds: 0 };

const LONG_PROOF_SECONDS = 60;

export function sameMoves(one?: readonly string[], other?: readonly string[]): boolean {
  return one?.join() === other?.join();
}

/** A 4×4×4's lower bound is only a few moves, so it says nothing about the solution and is not shown. */
export function boundToShow({ lowerBound }: BestKnown, start: string): number | undefined {
  return sizeOf(start) === 4 ? undefined : lowerBound;
}

/** Every checkpoint that a search for this answer can resume from. */
export function allCheckpoints({ evidence, bestKnown }: Answer): string[] {
  return bestKnown?.checkpoint ? [...evidence, bestKnown.checkpoint] : evidence;
}

/**
 * Takes the new result if neither its length nor its bound is worse than the old one's. If one is better and the
 * other worse, keeps the old result and queues the new checkpoint for the core to merge.
 */
function mergeBestKnown(answer: Answer, bestKnown: BestKnown | undefined): Answer {
  const old = answer.bestKnown;
  if (!bestKnown) return answer;
  if (!old || (bestKnown.lowerBound >= old.lowerBound && bestKnown.length <= old.length))
    return { ...answer, bestKnown };
  const addsSomething = bestKnown.lowerBound > old.lowerBound || bestKnown.length < old.length;
  return addsSomething && bestKnown.checkpoint
    ? { ...answer, evidence: [...answer.evidence, bestKnown.checkpoint] }
    : answer;
}

/** Records what the core found. `merged` are the checkpoints that it started from. */
export function applyReply(answer: Answer, bestKnown: BestKnown | undefined, merged: string[]): Answer {
  return mergeBestKnown(
    { ...answer, evidence: answer.evidence.filter((each) => !merged.includes(each)) },
    bestKnown,
  );
}

export function applyProof(answer: Answer, bestKnown: BestKnown, seconds: number): Answer {
  const next = mergeBestKnown({ ...answer, seconds: answer.seconds + seconds }, bestKnown);
  return next.bestKnown?.optimal ? { ...next, proving: undefined } : next;
}

/** The oldest answers are dropped, except those with a long proof. */
export function storeAnswer<Each extends StoredAnswer>(
  answers: Readonly<Record<string, Each>>,
  key: string,
  answer: Each,
): Record<string, Each> {
  return storeRecent(answers, key, answer, ({ seconds }) => seconds > LONG_PROOF_SECONDS);
}
