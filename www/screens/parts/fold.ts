// A folded section, whose inside is drawn only while it is open.

import { html, nothing, type TemplateResult } from "lit";
import { redrawAll } from "../../views/element";

/** Folds are known by what draws their inside, so one stays as it was when its screen comes back. */
const opened = new Map<unknown, boolean>();

export function fold(summary: string, content: () => unknown, initiallyOpen = false): TemplateResult {
  const open = opened.get(content) ?? initiallyOpen;
  const toggle = ({ target }: Event): void => {
    const details = target as HTMLDetailsElement;
    if (details.open && !open) requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
    opened.set(content, details.open);
    redrawAll();
  };
  return html`<details ?open=${open} @toggle=${toggle}><summary>${summary}</summary>${open ? content() : nothing}</details>`;
}
