// `<tw-review-offer .isEntered>`: under Paste, how to give a solve to review. It fires `review`.

import { type CSSResultGroup, css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { readList } from "../../effects/read-list";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import type { Content } from "../../screens/parts/controls";
import { query } from "../../screens/parts/query";
import { TALL } from "../../screens/parts/screen";
import { panelStyles } from "../../screens/parts/styles";
import { TurnwiseElement } from "../../views/element";
import { hasSolutionLine, takeRequest } from "./show-paste";

@customElement("tw-review-offer")
export class ReviewOffer extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      @media ${TALL} {
        :host {
          scroll-margin-bottom: 72px;
        }
      }
    `,
  ];

  @property({ attribute: false }) isEntered = false;

  /** Review was pressed with this revision, which has no solve. */
  @state() private withoutSolve: unknown;

  /** Whether the text is a list from which nothing is picked. */
  readonly #isList = query(
    this,
    () => [store.puzzleState.present.typed?.start],
    async ([text]) => text?.status === "refused" && (await readList(text)).length > 1,
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (store.transient.wantsReview) store.setTransient({ wantsReview: false });
  }

  /** On a phone, Paste is below the fold. The page scrolls to the top when a screen opens, so this waits a frame. */
  override updated(): void {
    const request = takeRequest();
    if (!request) return;
    requestAnimationFrame(async () => {
      const { present } = store.puzzleState;
      if (!present.written || !present.typed?.start)
        ((this.getRootNode() as ShadowRoot).host as HTMLElement).focus();
      if (request === "missing") this.withoutSolve = present;
      await this.updateComplete;
      this.scrollIntoView({ block: "nearest" });
    });
  }

  #renderHint(): Content {
    const { written, scramble, typed } = store.puzzleState.present;
    const { wantsReview } = store.transient;
    if (this.isEntered && written) return html`<p class="small">${t("review-ready")}</p>`;
    if (hasSolutionLine()) return html`<p class="small">${t("review-type-moves")}</p>`;
    if (this.isEntered && scramble?.start)
      return html`<button class="small wide" @click=${() => this.emit("review")}>${t("review-add-moves")}</button>`;
    // Lines that end solved are read as a solve. Any others are a list.
    if (this.#isList.value) return html`<p class="small">${t("review-label-hint")}</p>`;
    if (wantsReview) return html`<p class="small">${t("review-paste-hint")} ${t("review-label-hint")}</p>`;
    return typed?.start?.value.trim() ? nothing : html`<p class="muted small">${t("review-paste-hint")}</p>`;
  }

  override render(): Content {
    const isMissing = this.withoutSolve === store.puzzleState.present;
    return html`${isMissing ? html`<p class="fault small" role="alert">${t("review-nothing")}</p>` : nothing}${this.#renderHint()}`;
  }
}
