// The events that change one path.

import type { Entry } from "./entry";
import { type Leg, legsBefore, movesOf } from "./leg";
import {
  ask,
  bringBack,
  nextMove,
  type Offer,
  type Path,
  restart,
  seek,
  type TypedMoves,
  turn,
  withLegs,
} from "./path";
import type { SolveMethod } from "./question";

/** What the user does to the path that is shown. */
export type PathAction =
  | { type: "seek"; position: number }
  // The user says that their own puzzle looks like the picture.
  | { type: "confirm" }
  | { type: "restart" | "bringBack" }
  // The user wants a solution from the position, by the chosen method.
  | { type: "ask" }
  | { type: "offer"; offer: Offer }
  | { type: "turn"; from: number; moves: string[] }
  | { type: "typeMoves"; from: number; text: string }
  // The core has read that text. There are no `moves` if it is invalid.
  | { type: "readMoves"; typed: TypedMoves; moves?: string[] }
  | { type: "seen"; seen: string[] }
  // The user agrees that these are all the moves that they have made.
  | { type: "found"; moves: string[] };

/** What the core found for the path `to`. It is ignored if the path has changed since. */
export type PathReply = { to: Path } & (
  | { type: "played"; legs: Leg[] }
  | { type: "extended"; legs: Leg[]; position?: number }
  // Only the offer's method is taken.
  | { type: "offerTooFar"; method: SolveMethod }
  | { type: "wrongOffer"; typed?: TypedMoves }
);

export function applyAction(path: Path, action: PathAction, method: SolveMethod, entry: Entry): Path {
  switch (action.type) {
    case "seek":
      return seek(path, action.position);
    case "confirm":
      return { ...path, confirmed: path.position, seen: undefined };
    case "restart":
      return restart(path);
    case "bringBack":
      return bringBack(path);
    case "ask": {
      const { legs, position } = path;
      const hasOwnMovesAhead = position < movesOf(legs).length && !nextMove(path);
      const cut = hasOwnMovesAhead ? withLegs(path, legsBefore(legs, position)) : path;
      return { ...ask(cut, method, entry), offerWrong: undefined };
    }
    case "offer":
      return { ...path, offer: action.offer };
    case "turn":
      return turn(path, action.from, action.moves);
    case "typeMoves":
      return {
        ...path,
        typed: { from: action.from, position: path.position, text: action.text, status: "waiting" },
      };
    case "readMoves": {
      const { typed, moves } = action;
      if (path.typed !== typed) return path;
      if (!moves) return { ...path, typed: { ...typed, status: "refused" } };
      const next = turn(path, typed.from, moves);
      return { ...next, typed: { ...typed, position: next.position, status: "taken" } };
    }
    case "seen":
      return { ...path, seen: action.seen };
    case "found": {
      const next = turn(path, 0, action.moves, "found");
      return { ...next, confirmed: next.position, seen: undefined };
    }
  }
}

export function applyPathReply(path: Path, reply: PathReply, entry: Entry): Path {
  const { to } = reply;
  if (path.legs !== to.legs) return path;
  if (reply.type === "played") return { ...path, legs: reply.legs };
  // The way to an offer's moves depends on the position.
  const isOutdated =
    path.asked !== to.asked || path.offer !== to.offer || (to.offer && path.position !== to.position);
  if (isOutdated) return path;
  if (reply.type === "offerTooFar") return ask({ ...path, offer: undefined }, reply.method, entry);
  if (reply.type === "wrongOffer")
    return { ...path, offer: undefined, offerWrong: true, typed: path.typed ?? reply.typed };
  const offer = to.asked && !to.offer?.legs.length ? to.offer : undefined;
  return {
    ...withLegs(path, reply.legs, reply.position),
    offer,
    offerWrong: !to.offer?.legs.length && path.offerWrong,
  };
}
