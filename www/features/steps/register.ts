// Steps: solves part of a 3×3×3, or solves it with a limited set of moves.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { solveExample } from "../../screens/enter/welcome";
import { tile } from "../../screens/parts/controls";
import { defineScreen } from "../../screens/parts/open-screens";
import { lazyLoad } from "../../screens/parts/query";
import { crossSettings } from "../../state/revision";

defineScreen("painter", {
  load: () => import("./painter"),
  render: (symbols) => html`<tw-mask-painter .symbols=${symbols}></tw-mask-painter>`,
});

addFeature({
  welcomeTile: () =>
    store.cubeSize !== 3
      ? undefined
      : tile("cross", t("welcome-steps"), () =>
          solveExample(crossSettings(store.puzzleState.present.solveSettings)),
        ),

  solveStep: async (question, request) =>
    (await loadCode(() => import("./answer"))).solveStep(question, request),

  aboveMoves({ question }) {
    if (question.kind !== "step") return undefined;
    lazyLoad("tw-step-choice", () => import("./choice"));
    return html`<tw-step-choice .step=${question}></tw-step-choice>`;
  },

  belowMoves({ question }) {
    if (question.kind !== "step") return undefined;
    lazyLoad("tw-step-solutions", () => import("./solutions"));
    return html`<tw-step-solutions .step=${question}></tw-step-solutions>`;
  },
});
