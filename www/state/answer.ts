// The answer to one question (see question.ts): the moves being followed, the playback position, and the shortest
// solution found so far.
//
// A checkpoint is a string in which the core saves a search's best solution and lower bound. The page never reads
// one. When it has two results and neither is better in both respects, it keeps both for the core to merge.

import type { CubeSolution } from "turnwise";
import * as v from "valibot";
import { Count, METRICS, Moves } from "./revision";
import type { Track } from "./track";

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
  /** The moves being followed. A shorter solution may be known. */
  moves: v.optional(Moves),
  /** The playback position: how many of `moves` have been played. */
  place: Count,
  /** How many of `moves` the user has made in Follow along. */
  made: v.optional(Count),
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
export type BestKnown = Pick<CubeSolution, "moves" | "states" | "length" | "lowerBound" | "optimal"> & {
  checkpoint?: string;
};

/** The moves and the playback position that a link gives. The moves have not been checked. */
export interface LinkedMoves {
  moves?: string[];
  place?: number;
}

export interface Answer extends StoredAnswer {
  /** `moves` with the state after each one, as computed by the core. */
  track?: Track;
  bestKnown?: BestKnown;
  /** Moves from a link, waiting for the core to check them. */
  linkedMoves?: LinkedMoves;
  /** The link's moves did not solve the puzzle, so other moves are shown. */
  linkMovesWrong?: boolean;
  /** The error with which the core rejected the question. */
  error?: unknown;
}

/** Answers by their question's key, from the least to the most recently used. */
export type Answers = Readonly<Record<string, Answer>>;

/** What the core found for a question. */
export interface Reply {
  /** The answer as it was when the request was sent. It may have changed since. */
  to: Answer;
  track: Track;
  bestKnown?: BestKnown;
}

export const EMPTY_ANSWER: Answer = { place: 0, evidence: [], seconds: 0 };

const MAX_RECENT_ANSWERS = 50;
const LONG_PROOF_SECONDS = 60;

export function sameMoves(one?: readonly string[], other?: readonly string[]): boolean {
  return one?.join() === other?.join();
}

/** Whether the core must find moves, check a link's moves, or merge checkpoints. */
export function needsSolver({ track, linkedMoves, evidence, error }: Answer): boolean {
  return !error && (!track || linkedMoves !== undefined || evidence.length > 0);
}

/** Every checkpoint that a search for this answer can resume from. */
export function allCheckpoints({ evidence, bestKnown }: Answer): string[] {
  return bestKnown?.checkpoint ? [...evidence, bestKnown.checkpoint] : evidence;
}

/** Makes `track` the moves being followed. If they differ from the old moves, playback goes back to move 0. */
export function followTrack(answer: Answer, track: Track): Answer {
  const { moves } = track;
  if (!sameMoves(answer.moves, moves))
    return { ...answer, track, moves: [...moves], place: 0, made: undefined };
  return { ...answer, track: answer.track ?? track, place: Math.min(answer.place, moves.length) };
}

export function trackOf({ moves, states, length }: BestKnown): Track {
  return { puzzle: "cube", moves, states, counted: length };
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

/** Merges a reply's result into the answer, and follows its moves unless they are out of date. */
export function applyReply(answer: Answer, { to, track, bestKnown }: Reply): Answer {
  const evidence = answer.evidence.filter((each) => !to.evidence.includes(each));
  const next = mergeBestKnown({ ...answer, evidence }, bestKnown);
  const { linkedMoves } = answer;
  // Ignore the reply's moves if a link was opened, or other moves were chosen, after the request was sent.
  if (linkedMoves !== to.linkedMoves || (!linkedMoves && answer.track)) return next;
  const linkMovesWrong = linkedMoves?.moves !== undefined && !sameMoves(linkedMoves.moves, track.moves);
  const followed = { ...followTrack(next, track), linkedMoves: undefined, linkMovesWrong };
  return linkMovesWrong
    ? followed
    : { ...followed, place: Math.min(linkedMoves?.place ?? followed.place, track.moves.length) };
}

/** Records a proof's progress. A shorter solution replaces the moves only if the user has not started on them. */
export function applyProof(answer: Answer, bestKnown: BestKnown, seconds: number): Answer {
  const next = mergeBestKnown({ ...answer, seconds: answer.seconds + seconds }, bestKnown);
  const best = next.bestKnown ?? bestKnown;
  const notStarted = answer.place === 0 && answer.made === undefined;
  const shorter = best.length < (answer.track?.counted ?? 0);
  const updated = notStarted && shorter ? followTrack(next, trackOf(best)) : next;
  return best.optimal ? { ...updated, proving: undefined } : updated;
}

/** Stores an answer as the most recent one. The oldest answers are dropped, except those with a long proof. */
export function storeAnswer<Each extends StoredAnswer>(
  answers: Readonly<Record<string, Each>>,
  key: string,
  answer: Each,
): Record<string, Each> {
  const others = Object.entries(answers).filter(([other]) => other !== key);
  const kept = others.filter(
    ([, each], at) => at > others.length - MAX_RECENT_ANSWERS || each.seconds > LONG_PROOF_SECONDS,
  );
  return Object.fromEntries([...kept, [key, answer]]);
}
