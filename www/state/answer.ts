// What is known about one question, and how far the person has got. What is proved is the core's business: this
// only holds on to what the core has said, and hands anything that it cannot rank back to be merged.

import type { CubeSolution } from "turnwise";
import * as v from "valibot";
import { Count, METRICS, Moves } from "./revision";
import type { Track } from "./track";

/**
 * A proof as saved work of version 1 held it, and as version 2 did until its cube was next shown. Those were always
 * about all six faces. It is migrated to a checkpoint of format 0, which src/search/checkpoint.rs reads.
 */
const LegacyProof = v.object({ moves: Moves, states: Moves, metric: v.picklist(METRICS), lowerBound: Count });

export function legacyCheckpoint({
  moves,
  states,
  metric,
  lowerBound,
}: v.InferOutput<typeof LegacyProof>): string {
  return ["tw0", states[0], states.at(-1), metric, lowerBound, moves.join(" ")].join(".");
}

export const StoredAnswer = v.object({
  /** The moves being followed, which need not be the best known. */
  moves: v.optional(Moves),
  /** How many of them have been played. */
  place: Count,
  /** How many the person has made in Follow along. */
  made: v.optional(Count),
  /** The checkpoints that the core has yet to merge. */
  evidence: v.array(v.union([v.string(), v.pipe(LegacyProof, v.transform(legacyCheckpoint))])),
  /** The time that has gone into its proof. */
  seconds: v.number(),
  proving: v.optional(
    v.object({
      tables: v.optional(v.picklist(["small", "standard", "large"])),
      paused: v.optional(v.boolean()),
    }),
  ),
});
export type StoredAnswer = v.InferOutput<typeof StoredAnswer>;

export type Known = Pick<CubeSolution, "moves" | "states" | "length" | "lowerBound" | "optimal"> & {
  checkpoint?: string;
};

/** A link's moves, not yet checked, and its place in them. */
export interface LinkedMoves {
  moves?: string[];
  place?: number;
}

export interface Answer extends StoredAnswer {
  /** `moves`, played by the core. */
  track?: Track;
  known?: Known;
  offer?: LinkedMoves;
  /** The offer was not a solution. */
  linkMovesWrong?: boolean;
  /** Why there is no answer. */
  error?: unknown;
}

export type Answers = Readonly<Record<string, Answer>>;

/** The core's reply about the answer `to`, which may have changed since. */
export interface Reply {
  to: Answer;
  track: Track;
  known?: Known;
}

export const EMPTY_ANSWER: Answer = { place: 0, evidence: [], seconds: 0 };

const MAX_RECENT_ANSWERS = 50;
const LONG_PROOF_SECONDS = 60;

export function sameMoves(one?: readonly string[], other?: readonly string[]): boolean {
  return one?.join() === other?.join();
}

/** Whether the core has something to do for it. */
export function needsSolver({ track, offer, evidence, error }: Answer): boolean {
  return !error && (!track || offer !== undefined || evidence.length > 0);
}

/** All that a search of this question can go on from. */
export function allEvidence({ evidence, known }: Answer): string[] {
  return known?.checkpoint ? [...evidence, known.checkpoint] : evidence;
}

/** Other moves are followed from their start. */
export function followTrack(answer: Answer, track: Track): Answer {
  const { moves } = track;
  if (!sameMoves(answer.moves, moves))
    return { ...answer, track, moves: [...moves], place: 0, made: undefined };
  return { ...answer, track: answer.track ?? track, place: Math.min(answer.place, moves.length) };
}

export function trackOf({ moves, states, length }: Known): Track {
  return { puzzle: "cube", moves, states, counted: length };
}

function mergeBestKnown(answer: Answer, known: Known | undefined): Answer {
  const old = answer.known;
  if (!known) return answer;
  if (!old || (known.lowerBound >= old.lowerBound && known.length <= old.length)) return { ...answer, known };
  const addsSomething = known.lowerBound > old.lowerBound || known.length < old.length;
  return addsSomething && known.checkpoint
    ? { ...answer, evidence: [...answer.evidence, known.checkpoint] }
    : answer;
}

export function applyReply(answer: Answer, { to, track, known }: Reply): Answer {
  const evidence = answer.evidence.filter((each) => !to.evidence.includes(each));
  const next = mergeBestKnown({ ...answer, evidence }, known);
  const { offer } = answer;
  // Since it was asked for, a link may have come, or other moves may have been taken up.
  if (offer !== to.offer || (!offer && answer.track)) return next;
  const linkMovesWrong = offer?.moves !== undefined && !sameMoves(offer.moves, track.moves);
  const followed = { ...followTrack(next, track), offer: undefined, linkMovesWrong };
  return linkMovesWrong
    ? followed
    : { ...followed, place: Math.min(offer?.place ?? followed.place, track.moves.length) };
}

/** A shorter solution is taken at once, unless the person has begun on the old one. */
export function applyProof(answer: Answer, known: Known, seconds: number): Answer {
  const next = mergeBestKnown({ ...answer, seconds: answer.seconds + seconds }, known);
  const best = next.known ?? known;
  const notStarted = answer.place === 0 && answer.made === undefined;
  const shorter = best.length < (answer.track?.counted ?? 0);
  const updated = notStarted && shorter ? followTrack(next, trackOf(best)) : next;
  return best.optimal ? { ...updated, proving: undefined } : updated;
}

/** Puts an answer last. The most recent are kept, and every long proof. */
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
