// A deep cube solved in two phases, and what the first one achieves.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import type { Phases } from "turnwise";
import "../../views/net";
import { type Scheme, swatch } from "../../views/palette";
import { text } from "./text";

export const phasesStyles: CSSResult = css`
  .stages { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr)); gap: var(--space-5); }
  .stages li { display: grid; align-content: start; gap: var(--space-2); }
  .stages tw-net { max-width: 300px; }
  .moves { color: var(--accent); font-weight: 600; word-spacing: 0.2em; }
`;

export function twoPhases({ moves, states, phaseOne }: Phases, scheme: Scheme): TemplateResult {
  const words = text().phases;
  const stage = (title: string, from: number, to: number, note: string): TemplateResult => html`<li>
    <strong>${title}</strong>
    <tw-net picture .state=${states[to] ?? ""} .scheme=${scheme} .label=${title}></tw-net>
    <p class="moves" ?hidden=${from === to}>${moves.slice(from, to).join(" ")}</p>
    <p>${note}</p>
  </li>`;
  return html`<section class="stack">
    <h2>${words.title}</h2>
    <p>${words.method}</p>
    <ol class="stages">
      ${stage(words.start, 0, 0, words.startNote)}
      ${stage(words.after(1, phaseOne), 0, phaseOne, words.first(swatch("U", scheme).name, swatch("D", scheme).name))}
      ${stage(words.after(2, moves.length - phaseOne), phaseOne, moves.length, words.second)}
    </ol>
    <p class="muted">${words.shorter}</p>
  </section>`;
}
