// `<tw-phases cube .scheme>`: a deep cube solved in two phases, and what the first one achieves.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { engine } from "../engine/client";
import { TurnwiseElement } from "../views/element";
import "../views/net";
import { type Scheme, swatch, USUAL_SCHEME } from "../views/palette";
import { failure, panelStyles } from "./parts";
import { Query } from "./query";
import { text } from "./text";

@customElement("tw-phases")
export class PhasesView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .stages { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr)); gap: var(--space-5); }
      .stages li { display: grid; align-content: start; gap: var(--space-2); }
      tw-net { max-width: 300px; }
      .moves { color: var(--accent); font-weight: 600; word-spacing: 0.2em; }
    `,
  ];

  @property() cube = "";
  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;

  readonly #phases = new Query(this, (cube: string) => engine.call("solve_cube_in_phases", cube));

  override willUpdate(): void {
    this.#phases.ask(this.cube);
  }

  #stage(title: string, state: string | undefined, moves: string[], note: string): TemplateResult {
    return html`<li>
      <strong>${title}</strong>
      <tw-net picture .state=${state ?? ""} .scheme=${this.scheme} .label=${title}></tw-net>
      <p class="moves" ?hidden=${moves.length === 0}>${moves.join(" ")}</p>
      <p>${note}</p>
    </li>`;
  }

  override render(): TemplateResult {
    if (!this.#phases.value) return html`${failure(this.#phases)}`;
    const { moves, states, phaseOne } = this.#phases.value;
    const words = text().phases;
    const [top, bottom] = [swatch("U", this.scheme).name, swatch("D", this.scheme).name];
    return html`<section class="stack">
      <h2>${words.title}</h2>
      <p>${words.method}</p>
      <ol class="stages">
        ${this.#stage(words.start, states[0], [], words.startNote)}
        ${this.#stage(words.after(1, phaseOne), states[phaseOne], moves.slice(0, phaseOne), words.first(top, bottom))}
        ${this.#stage(words.after(2, moves.length - phaseOne), states.at(-1), moves.slice(phaseOne), words.second)}
      </ol>
      <p class="muted">${words.shorter}</p>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-phases": PhasesView;
  }
}
