import { USUAL_COLORS } from "../desk/entry";
import { store } from "../store/store";

/** Goes back to the usual colours. Text that was read in the person's own is read again. */
export function useUsualScheme(): void {
  const { present, mode } = store.desk.cube;
  const typed = present.typed?.start;
  store.tell({ notice: undefined });
  store.configure({ scheme: USUAL_COLORS });
  if (typed && mode === "enter") store.dispatch({ type: "type", puzzle: "cube", side: "start", ...typed });
}
