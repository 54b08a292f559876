// A field for a puzzle as text.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { store } from "../../effects/store";
import type { Side } from "../../state/entry";
import { inputValue } from "../parts/controls";

interface Field {
  side: Side;
  label: string;
  rows: number;
  /** The text to show until the user types. */
  defaultText?: string;
  placeholder?: string;
  /** Whether to mark the text as invalid. By default, refused text is. */
  invalid?: boolean;
  /** If this returns true, Enter solves. Otherwise Enter starts a new line, since a puzzle may take several. */
  isComplete?: (value: string) => boolean;
}

export function field({
  side,
  label,
  rows,
  defaultText = "",
  placeholder,
  invalid,
  isComplete,
}: Field): TemplateResult {
  const typed = store.puzzleState.present.typed?.[side];
  const key = (event: KeyboardEvent): void => {
    // In Safari, only key code 229 shows that the Enter belongs to an input method.
    const composing = event.isComposing || event.keyCode === 229;
    if (
      event.key !== "Enter" ||
      composing ||
      !(event.ctrlKey || event.metaKey || isComplete?.(inputValue(event)))
    )
      return;
    event.preventDefault();
    store.solve();
  };
  const type = (event: Event): void =>
    store.dispatch({ type: "editText", side, value: inputValue(event), layout: typed?.layout });
  return html`<textarea rows=${rows} spellcheck="false" autocapitalize="off" autocorrect="off" aria-label=${label}
    placeholder=${placeholder ?? nothing} aria-invalid=${invalid ?? typed?.status === "refused"} aria-describedby="fault-${side}"
    .value=${live(typed?.value ?? defaultText)} @input=${type} @keydown=${key}></textarea>`;
}
