// Passes on what btcube-web makes of a QiYi's messages. For each message, it gives the turns and then the state.

import type { Listener } from "./driver";

/** A QiYi's clock ticks this many times in a millisecond. */
const TICKS = 1.6;

export function fromQiYi(listener: Listener): Listener {
  const turns: { move: string; ticks: number | undefined }[] = [];
  let last: (typeof turns)[number] | undefined;
  return {
    turn: (move, ticks) => turns.push({ move, ticks }),
    state(text) {
      const message = turns.splice(0);
      const sensed = message.findLast(({ ticks }) => ticks !== undefined);
      // The cube repeats the message that solves it, until that is acknowledged.
      if (sensed && sensed.move === last?.move && sensed.ticks === last.ticks) return;
      last = sensed ?? last;
      for (const { move, ticks } of message) listener.turn(move, ticks && ticks / TICKS);
      // A cube may skip its last turn, and only say that it is solved. The library then adds that turn, with no time,
      // but gives the state before it.
      if (message.at(-1) === sensed) listener.state(text);
    },
  };
}
