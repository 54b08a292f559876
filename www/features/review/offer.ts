// `<tw-review-offer .isEntered>`: under Paste, the button that reviews the pasted solve, or else how to give one.

import { type CSSResultGroup, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import type { Content } from "../../screens/parts/controls";
import { panelStyles } from "../../screens/parts/styles";
import { TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import { askForMoves, hasSolutionLine } from "./open";

@customElement("tw-review-offer")
export class ReviewOffer extends TurnwiseElement {
  static override styles: CSSResultGroup = panelStyles;

  @property({ attribute: false }) isEntered = false;

  #askForMoves(): void {
    askForMoves();
    ((this.getRootNode() as ShadowRoot).host as HTMLElement).focus();
  }

  override render(): Content {
    const { written, scramble, typed } = store.puzzleState.present;
    if (this.isEntered && written)
      return html`<button class="suggested wide" @click=${() => store.open("review")}>${icon("review")}${t("review-open")}</button>`;
    if (hasSolutionLine()) return html`<p class="small">${t("review-type-moves")}</p>`;
    if (this.isEntered && scramble?.start)
      return html`<button class="small wide" @click=${this.#askForMoves}>${t("review-add-moves")}</button>`;
    return typed?.start?.value.trim() ? nothing : html`<p class="muted small">${t("review-paste-hint")}</p>`;
  }
}
