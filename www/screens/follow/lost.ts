import { store } from "../../effects/store";
import { asNewStart, LETTERS, relabel } from "../../state/entry";
import type { SolveSettings } from "../../state/revision";

/** Makes what the cube should be by now the entry, held as it now is, for the person to correct. */
export function editExpectedCube(state: string): void {
  const { entry, solveSettings } = store.puzzleState.present;
  // A turn of the whole cube that a step began with has been made, unless nothing has.
  const hold = state === entry.start ? solveSettings.hold : undefined;
  // A lesson goes on with the colour that it began with, even if nobody chose it.
  const letter = store.answer.track?.teacher?.lesson.first;
  const first = letter
    ? (relabel(letter, LETTERS, entry.colors) as SolveSettings["first"])
    : solveSettings.first;
  store.notify({ pasting: false });
  store.dispatch({
    type: "edit",
    side: "start",
    change: asNewStart(state, entry),
    expected: true,
    userEdited: true,
    solveSettings: { ...solveSettings, hold, first },
  });
}
