// Review: a person's solve in stages, each beside the best that it offered.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { tile } from "../../screens/parts/controls";
import { defineScreen } from "../../screens/parts/open-screens";
import { lazyLoad, reportFailure } from "../../screens/parts/query";

defineScreen("review", {
  place: "main",
  load: () => import("./review"),
  render: (detail) => html`<tw-review .detail=${detail}></tw-review>`,
});

const openReview = (): void =>
  reportFailure(loadCode(() => import("./open")).then((code) => code.openReview()));

const isReviewable = (): boolean => store.appState.puzzle === "cube" && store.cubeSize === 3;

addFeature({
  welcomeTile: () =>
    isReviewable() ? tile("review", t("welcome-review"), () => store.open("review", "example")) : undefined,

  besideSolve: () =>
    isReviewable() && (store.puzzleState.present.written || store.transient.wantsReview)
      ? html`<button class="primary grow" @click=${openReview}>${t("review-open-short")}</button>`
      : undefined,

  aboveMoves: () =>
    isReviewable() && store.question.kind === "written"
      ? html`<button class="suggested" @click=${openReview}>${t("review-open")}</button>`
      : undefined,

  followPanel() {
    const { written, scramble } = store.puzzleState.present;
    return isReviewable() && !written && scramble?.start
      ? html`<button @click=${openReview}>${t("review-add-moves")}</button>`
      : undefined;
  },

  underText(isEntered) {
    const { side, mode, present } = store.puzzleState;
    // A link shows Paste only for the moment that it is being solved.
    if (!isReviewable() || side !== "start" || (mode !== "enter" && !present.userEdited)) return undefined;
    lazyLoad("tw-review-offer", () => import("./offer"));
    return html`<tw-review-offer .isEntered=${isEntered} @review=${openReview}></tw-review-offer>`;
  },
});
