// `<tw-how-found>`: the search behind an answer, run again for the puzzle on the page.
//
// Properties
//   puzzle         "board" or "cube"
//   startAndGoal   the solved puzzle's { start, goal }; without it, the panel asks the user to press Solve
//   scheme         the cube's colours

import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Puzzle } from "../../state/track";
import { TurnwiseElement } from "../../views/element";
import { DEFAULT_SCHEME, type Scheme } from "../../views/palette";
import "./board-search";
import "./cube-search";
import { t } from "../../locales/messages";

@customElement("tw-how-found")
export class HowFound extends TurnwiseElement {
  @property() puzzle: Puzzle = "cube";
  @property({ attribute: false }) startAndGoal: { start: string; goal: string } | undefined;
  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;

  override render(): TemplateResult {
    if (!this.startAndGoal) return html`<p class="muted">${t("how-found-solve-first")}</p>`;
    const { start, goal } = this.startAndGoal;
    const search =
      this.puzzle === "board"
        ? html`<tw-board-search .start=${start} .goal=${goal}></tw-board-search>`
        : html`<tw-cube-search .start=${start} .goal=${goal} .scheme=${this.scheme}></tw-cube-search>`;
    // Each puzzle gets a new element, so the previous search's results never show.
    return html`${keyed(start + goal, search)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-how-found": HowFound;
  }
}
