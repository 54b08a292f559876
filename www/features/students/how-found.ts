// `<tw-how-found>`: the search behind an answer, run again for the puzzle on the page.
//
// Properties
//   puzzle         "board" or "cube"
//   ends           { start, goal } of a puzzle that has been solved; without them it asks for one
//   scheme         the cube's colours

import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Puzzle } from "../../state/track";
import { TurnwiseElement } from "../../views/element";
import { type Scheme, USUAL_SCHEME } from "../../views/palette";
import "./board-search";
import "./cube-search";
import { t } from "../../locales/messages";

@customElement("tw-how-found")
export class HowFound extends TurnwiseElement {
  @property() puzzle: Puzzle = "cube";
  @property({ attribute: false }) ends: { start: string; goal: string } | undefined;
  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;

  override render(): TemplateResult {
    if (!this.ends) return html`<p class="muted">${t("how-found-solve-first")}</p>`;
    const { start, goal } = this.ends;
    const search =
      this.puzzle === "board"
        ? html`<tw-board-search .start=${start} .goal=${goal}></tw-board-search>`
        : html`<tw-cube-search .start=${start} .goal=${goal} .scheme=${this.scheme}></tw-cube-search>`;
    // A new element for each puzzle, so that nothing of the last search is ever shown for this one.
    return html`${keyed(start + goal, search)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-how-found": HowFound;
  }
}
