// Putting a whole cube on the side that is being entered.

import type { Suggestion } from "turnwise";
import { editFromCube } from "../../effects/colors";
import type { EditTarget } from "../../effects/puzzle-solver";
import { store } from "../../effects/store";
import { type HeldCube, LETTERS, relabel } from "../../state/entry";
import { reportFailure } from "../parts/query";

/** Where whatever is entered now is to go. */
export function editTarget(): EditTarget {
  return {
    entry: store.puzzleState.present.entry,
    side: store.puzzleState.side,
    scheme: store.settings.scheme,
  };
}

/** Enters a cube that the person has shown, by the camera or face by face. */
export function enterCube(cube: HeldCube, doubtful?: number[]): void {
  const to = editTarget();
  reportFailure(
    editFromCube(cube, to, doubtful).then((edit) =>
      store.dispatch({ type: "edit", puzzle: "cube", side: to.side, userEdited: true, ...edit }),
    ),
  );
}

/** A repair's colours. Its symbols are the entry's letters, in a new order if centres moved. */
export function repairedColors({ symbols }: Suggestion): string {
  const { entry, side } = editTarget();
  return side === "start" ? relabel(symbols.join(""), LETTERS, entry.colors) : entry.colors;
}

export function repair(suggestion: Suggestion): void {
  const { side, present } = store.puzzleState;
  const change = { [side]: suggestion.facelets, colors: repairedColors(suggestion) };
  store.dispatch({ type: "edit", side, change, userEdited: true, colorsChosen: present.colorsChosen });
}
