// Review: a person's solve in stages, each beside the best that it offered.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { tile } from "../../screens/parts/controls";
import { defineScreen } from "../../screens/parts/open-screens";
import { lazyLoad, reportFailure } from "../../screens/parts/query";

/** The screen's detail is the method, if the user chose one. */
defineScreen("review", {
  place: "main",
  load: () => import("./review"),
  render: (method) => html`<tw-review .method=${method}></tw-review>`,
});

const openExample = (): void =>
  reportFailure(loadCode(() => import("./example")).then((code) => code.openExample()));
const askForMoves = (): void =>
  reportFailure(loadCode(() => import("./open")).then((code) => code.askForMoves()));

const isReviewable = (): boolean => store.appState.puzzle === "cube" && store.cubeSize === 3;

const reviewButton = (label: string): unknown =>
  isReviewable() && store.puzzleState.present.written
    ? html`<button class="suggested" @click=${() => store.open("review")}>${label}</button>`
    : undefined;

addFeature({
  welcomeTile: () => (isReviewable() ? tile("review", t("welcome-review"), openExample) : undefined),

  besideSolve: () => reviewButton(t("review-open-short")),
  aboveMoves: () => (store.question.kind === "written" ? reviewButton(t("review-open")) : undefined),

  followPanel() {
    const { written, scramble } = store.puzzleState.present;
    return isReviewable() && !written && scramble?.start
      ? html`<button @click=${askForMoves}>${t("review-add-moves")}</button>`
      : undefined;
  },

  underText(isEntered) {
    const { side, mode, present } = store.puzzleState;
    // A link shows Paste only for the moment that it is being solved.
    if (!isReviewable() || side !== "start" || (mode !== "enter" && !present.userEdited)) return undefined;
    lazyLoad("tw-review-offer", () => import("./offer"));
    return html`<tw-review-offer .isEntered=${isEntered}></tw-review-offer>`;
  },
});
