// Shows a well scrambled cube at the start, and after each phase of the two-phase search.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import type { Phases } from "turnwise";
import "../../views/drawing";
import { t } from "../../locales/messages";
import { type Scheme, swatch } from "../../views/palette";

export const phasesStyles: CSSResult = css`
  .stages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
    gap: var(--space-5);
  }
  .stages li {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }
  .stages tw-drawing {
    max-width: 300px;
  }
  .moves {
    color: var(--accent);
    font-weight: 600;
    word-spacing: 0.2em;
  }
`;

export function twoPhases({ moves, states, phaseOne }: Phases, scheme: Scheme): TemplateResult {
  const stage = (title: string, from: number, to: number, note: string): TemplateResult => html`<li>
    <strong>${title}</strong>
    <tw-drawing .state=${states[to] ?? ""} .scheme=${scheme} .label=${title}></tw-drawing>
    <p class="moves" ?hidden=${from === to}>${moves.slice(from, to).join(" ")}</p>
    <p>${note}</p>
  </li>`;
  return html`<section class="stack">
    <h2>${t("two-phase-heading")}</h2>
    <p>${t("two-phase-about")}</p>
    <ol class="stages">
      ${stage(t("two-phase-start"), 0, 0, t("two-phase-start-note"))}
      ${stage(t("two-phase-after", { phase: 1, count: phaseOne }), 0, phaseOne, t("two-phase-first-note", { top: swatch("U", scheme).name, bottom: swatch("D", scheme).name }))}
      ${stage(t("two-phase-after", { phase: 2, count: moves.length - phaseOne }), phaseOne, moves.length, t("two-phase-second-note"))}
    </ol>
    <p class="muted">${t("two-phase-shorter")}</p>
  </section>`;
}
