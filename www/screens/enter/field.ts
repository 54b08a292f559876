// A field for a puzzle as text.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { store } from "../../effects/store";
import type { Side } from "../../state/entry";
import { typedIn } from "../parts/controls";

interface Field {
  side: Side;
  label: string;
  rows: number;
  /** What it holds while nothing has been typed. */
  defaultText?: string;
  placeholder?: string;
  /** Whether the text is at fault. By default, any that was not taken is. */
  invalid?: boolean;
  /** Whether a plain Enter solves. Otherwise it starts a line, since nets and rows have several. */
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
    // Safari tells only by this code that an Enter belongs to an input method.
    const composing = event.isComposing || event.keyCode === 229;
    if (
      event.key !== "Enter" ||
      composing ||
      !(event.ctrlKey || event.metaKey || isComplete?.(typedIn(event)))
    )
      return;
    event.preventDefault();
    store.solve();
  };
  const type = (event: Event): void =>
    store.dispatch({ type: "type", side, value: typedIn(event), layout: typed?.layout });
  return html`<textarea rows=${rows} spellcheck="false" autocapitalize="off" autocorrect="off" aria-label=${label}
    placeholder=${placeholder ?? nothing} aria-invalid=${invalid ?? typed?.status === "refused"} aria-describedby="fault-${side}"
    .value=${live(typed?.value ?? defaultText)} @input=${type} @keydown=${key}></textarea>`;
}
