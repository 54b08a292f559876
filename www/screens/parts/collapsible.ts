// A collapsible section, whose content is rendered only while it is open.

import { html, nothing, type TemplateResult } from "lit";
import { redrawAll } from "../../views/element";

/** Which sections are open, keyed by their content function. This outlasts a change of screen. */
const opened = new Map<unknown, boolean>();

export function collapsible(summary: string, content: () => unknown, initiallyOpen = false): TemplateResult {
  const open = opened.get(content) ?? initiallyOpen;
  const toggle = ({ target }: Event): void => {
    const details = target as HTMLDetailsElement;
    if (details.open && !open) requestAnimationFrame(() => details.scrollIntoView({ block: "nearest" }));
    opened.set(content, details.open);
    redrawAll();
  };
  return html`<details ?open=${open} @toggle=${toggle}><summary>${summary}</summary>${open ? content() : nothing}</details>`;
}
