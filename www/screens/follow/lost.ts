import { store } from "../../effects/store";
import { asHeld, LETTERS, respelt } from "../../state/entry";
import type { Way } from "../../state/revision";

/** Makes what the cube should be by now the entry, held as it now is, for the person to correct. */
export function getLost(state: string): void {
  const { entry, way } = store.bench.present;
  // A turn of the whole cube that a step began with has been made, unless nothing has.
  const hold = state === entry.start ? way.hold : undefined;
  // A lesson goes on with the colour that it began with, even if nobody chose it.
  const letter = store.answer.track?.teacher?.lesson.first;
  const first = letter ? (respelt(letter, LETTERS, entry.colors) as Way["first"]) : way.first;
  store.tell({ pasting: false });
  store.dispatch({
    type: "edit",
    side: "start",
    change: asHeld(state, entry),
    expected: true,
    handmade: true,
    way: { ...way, hold, first },
  });
}
