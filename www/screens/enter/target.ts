// Enters a whole cube, or a repair, on the side that is being edited.

import type { Suggestion } from "turnwise";
import { editFromCube } from "../../effects/colors";
import type { EditTarget } from "../../effects/puzzle-solver";
import { store } from "../../effects/store";
import { FACE_LETTERS, type HeldCube, relabel } from "../../state/entry";
import { reportFailure } from "../parts/query";

/** The entry and side that are being edited. */
export function editTarget(): EditTarget {
  return {
    entry: store.puzzleState.present.entry,
    side: store.puzzleState.side,
    scheme: store.settings.scheme,
  };
}

/** Enters a cube from the scanner or from Face by face. */
export function enterCube(cube: HeldCube, doubtful?: number[]): void {
  const to = editTarget();
  reportFailure(
    editFromCube(cube, to, doubtful).then((edit) =>
      store.dispatch({ type: "edit", puzzle: "cube", side: to.side, userEdited: true, ...edit }),
    ),
  );
}

/** The centre colours after a repair. `symbols` are the entry's face letters, reordered if the repair moves centres. */
export function repairedColors({ symbols }: Suggestion): string {
  const { entry, side } = editTarget();
  return side === "start" ? relabel(symbols.join(""), FACE_LETTERS, entry.colors) : entry.colors;
}

export function repair(suggestion: Suggestion): void {
  const { side, present } = store.puzzleState;
  const change = { [side]: suggestion.facelets, colors: repairedColors(suggestion) };
  store.dispatch({ type: "edit", side, change, userEdited: true, colorsChosen: present.colorsChosen });
}
