// What the panels here share: their look, their way of writing numbers, and their way of showing a failure.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { isRefusal } from "../engine/errors";
import { language } from "../i18n/language";
import { baseStyles } from "../views/element";
import { describeFailure } from "./judge-words";
import { text } from "./text";

export const panelStyles: CSSResultGroup = [
  baseStyles,
  css`
    :host { container-type: inline-size; font-variant-numeric: tabular-nums; }
    p { max-width: 75ch; }
    ol, ul, figure { margin: 0; padding: 0; list-style: none; }
    table { border-collapse: collapse; }
    th { color: var(--muted); font-size: 0.85rem; font-weight: 400; }
    small { color: var(--muted); font-size: 0.85rem; }
    .parts, .pair { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-5); align-items: start; }
    .stack { align-content: start; }
    .legend { display: flex; flex-wrap: wrap; gap: var(--space-1) var(--space-4); color: var(--muted); font-size: 0.85rem; }
    .legend li { display: flex; align-items: center; gap: 6px; }
    .legend i { flex: none; width: 12px; height: 12px; border-radius: 3px; }
    @container (width >= 760px) {
      .pair { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); column-gap: calc(var(--space-5) * 1.5); }
    }
  `,
];

export function numeral(value: number): string {
  return value.toLocaleString(language());
}

/** The first failure among these questions; with a way to try again if the input was not at fault. */
export function failure(...queries: { error: unknown; retry(): void }[]): TemplateResult | typeof nothing {
  const error = queries.find((query) => query.error !== undefined)?.error;
  if (error === undefined) return nothing;
  const retry = (): void => {
    for (const query of queries) query.retry();
  };
  return html`<div class="row" role="alert"><p class="fault">${describeFailure(error)}</p>
    ${isRefusal(error) ? nothing : html`<button @click=${retry}>${text().retry}</button>`}</div>`;
}
