// Putting a whole cube on the side that is being entered.

import type { Suggestion } from "turnwise";
import { entering } from "../../effects/colors";
import type { Target } from "../../effects/kind";
import { store } from "../../effects/store";
import { type HeldCube, LETTERS, respelt } from "../../state/entry";
import { attempt } from "../parts/query";

/** Where whatever is entered now is to go. */
export function target(): Target {
  return { entry: store.bench.present.entry, side: store.bench.side, scheme: store.settings.scheme };
}

/** Enters a cube that the person has shown, by the camera or face by face. */
export function enterCube(cube: HeldCube, doubtful?: number[]): void {
  const to = target();
  attempt(
    entering(cube, to, doubtful).then((edit) =>
      store.dispatch({ type: "edit", puzzle: "cube", side: to.side, handmade: true, ...edit }),
    ),
  );
}

/** A repair's colours. Its symbols are the entry's letters, in a new order if centres moved. */
export function repairedColors({ symbols }: Suggestion): string {
  const { entry, side } = target();
  return side === "start" ? respelt(symbols.join(""), LETTERS, entry.colors) : entry.colors;
}

export function repair(suggestion: Suggestion): void {
  const { side, present } = store.bench;
  const change = { [side]: suggestion.facelets, colors: repairedColors(suggestion) };
  store.dispatch({ type: "edit", side, change, handmade: true, colorsChosen: present.colorsChosen });
}
