// `<tw-review-offer .isEntered>`: under Paste, how to give a solve to review.

import { type CSSResultGroup, css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import type { Content } from "../../screens/parts/controls";
import { panelStyles } from "../../screens/parts/styles";
import { TurnwiseElement } from "../../views/element";
import { askForMoves, hasSolutionLine, takeFieldRequest } from "./open";

@customElement("tw-review-offer")
export class ReviewOffer extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        scroll-margin-bottom: 72px;
      }
    `,
  ];

  @property({ attribute: false }) isEntered = false;

  /** On a phone, Paste is below the fold. The page scrolls to the top when a screen opens, so this waits a frame. */
  override updated(): void {
    if (!takeFieldRequest()) return;
    requestAnimationFrame(() => {
      const { written, typed } = store.puzzleState.present;
      if (!written || !typed?.start) ((this.getRootNode() as ShadowRoot).host as HTMLElement).focus();
      this.scrollIntoView({ block: "nearest" });
    });
  }

  override render(): Content {
    const { written, scramble, typed } = store.puzzleState.present;
    if (this.isEntered && written) return nothing;
    if (hasSolutionLine()) return html`<p class="small">${t("review-type-moves")}</p>`;
    if (this.isEntered && scramble?.start)
      return html`<button class="small wide" @click=${askForMoves}>${t("review-add-moves")}</button>`;
    return typed?.start?.value.trim() ? nothing : html`<p class="muted small">${t("review-paste-hint")}</p>`;
  }
}
