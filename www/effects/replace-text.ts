// Puts another text in Paste's field, in place of what the user typed there.

import type { Side } from "../state/entry";
import { store } from "./store";

/** A run of typing is one step to Undo. Emptying the field ends the run, so Undo brings back what was typed. */
export function replaceText(side: Side, text: string): void {
  for (const value of ["", text]) store.dispatch({ type: "editText", puzzle: "cube", side, value });
}
