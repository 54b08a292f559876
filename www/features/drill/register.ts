// Drill: times attempts at OLL, PLL and CMLL cases.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { showsWelcome } from "../../screens/enter/welcome";
import { tile } from "../../screens/parts/controls";
import { defineScreen } from "../../screens/parts/open-screens";
import { lazyLoad } from "../../screens/parts/query";

defineScreen("drill", { load: () => import("./drill"), render: () => html`<tw-drill></tw-drill>` });

const openButton = (): unknown =>
  store.appState.puzzle === "cube" && store.cubeSize === 3
    ? tile("timer", t("drill-open"), () => store.open("drill"))
    : undefined;

addFeature({
  welcomeTile: openButton,
  // Someone who has entered a cube does not see the first screen again.
  pageSection: () => (showsWelcome() && store.puzzleState.mode !== "follow" ? undefined : openButton()),
  drillButton(name) {
    lazyLoad("tw-drill-button", () => import("./button"));
    return html`<tw-drill-button class="grow" .name=${name}></tw-drill-button>`;
  },
});
