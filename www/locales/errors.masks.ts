// Why a search for part of the cube, or with chosen moves, cannot start.

import type { FindProblem } from "turnwise";
import { defineEnglish } from "./language";
import type { Sentences } from "./wording";

export const maskText = defineEnglish<Sentences<Exclude<FindProblem, { kind: "out-of-range" }>>>({
  "unknown-mask": ({ text }) => `There is no step called "${text}".`,
  "mask-length": ({ count }) => `A goal has 54 symbols, but this has ${count}.`,
  "unpainted-mask": () => 'In a goal, write "-" for a sticker that does not matter, not "?".',
  "not-a-turn": ({ text }) =>
    `"${text}" is not a turn that can be allowed. List turns such as R, U2, Rw or M.`,
  "compound-move": ({ text }) =>
    `"${text}" is a sequence, and only single turns can be allowed. To allow each of its turns, put commas between them.`,
  "no-turns": () => 'No move is allowed. List at least one, as in "R U".',
  "not-a-rotation": ({ text }) => `"${text}" does not turn the whole cube.`,
  unreachable: ({ moves, reason }) =>
    `The moves ${moves.join(" ")} can never bring this cube to the goal: ${
      {
        "unmoved-piece": "the piece marked ! is wrong, and they never move it",
        "corner-places": "they cannot put the corners in their places",
        "edge-places": "they cannot put the edges in their places",
        "corner-twists": "they cannot twist the corners the right way",
        "edge-flips": "they cannot flip the edges the right way",
        "not-together": "they can put right the corners or the edges, but not everything at once",
      }[reason]
    }.`,
});
