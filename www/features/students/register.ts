// For students: shows how the search found the solution, and checks a program's output for an online judge.
// Of the cubes, only the 3×3×3 has these.

import { html, type TemplateResult } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { collapsible } from "../../screens/parts/collapsible";
import { lazyLoad } from "../../screens/parts/query";
import { schemeOf } from "../../views/palette";

function renderHowFound(): TemplateResult {
  lazyLoad("tw-how-found", () => import("./how-found"));
  const { entry } = store.puzzleState.present;
  const startAndGoal = store.puzzleState.mode === "follow" ? entry : undefined;
  return html`<tw-how-found class="card" .puzzle=${store.appState.puzzle} .startAndGoal=${startAndGoal} .scheme=${schemeOf(entry.colors)}></tw-how-found>`;
}

/** The element is reused, so its results survive while its section is collapsed. */
let judge: HTMLElement | undefined;

function renderJudge(): HTMLElement {
  lazyLoad("tw-judge", () => import("./judge"));
  judge ??= Object.assign(document.createElement("tw-judge"), { className: "card" });
  return judge;
}

addFeature({
  pageSection: () =>
    store.appState.puzzle === "cube" && store.cubeSize !== 3
      ? undefined
      : html`${collapsible(t("students-open-how-found"), renderHowFound)}${collapsible(t("students-open-judge"), renderJudge)}`,
});
