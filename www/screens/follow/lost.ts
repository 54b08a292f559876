import { store } from "../../effects/store";
import { asNewStart, FACE_LETTERS, relabel } from "../../state/entry";
import type { SolveSettings } from "../../state/revision";

/** Makes `state`, which the user's cube should be in, the new start for them to correct. It keeps its orientation. */
export function editExpectedCube(state: string): void {
  const { entry, solveSettings } = store.puzzleState.present;
  // Drop the set-up rotation once any move is made.
  const hold = state === entry.start ? solveSettings.hold : undefined;
  // Keep the lesson's first colour, even if it was chosen automatically.
  const letter = store.answer.track?.lessonGuide?.lesson.first;
  const first = letter
    ? (relabel(letter, FACE_LETTERS, entry.colors) as SolveSettings["first"])
    : solveSettings.first;
  store.setTransient({ pasting: false });
  store.dispatch({
    type: "edit",
    side: "start",
    change: asNewStart(state, entry),
    expected: true,
    userEdited: true,
    solveSettings: { ...solveSettings, hold, first },
  });
}
