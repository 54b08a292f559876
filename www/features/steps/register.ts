// Steps: solves part of the cube, or solves it with a limited set of moves.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { t } from "../../locales/messages";
import { collapsible } from "../../screens/parts/collapsible";
import { defineScreen } from "../../screens/parts/open-screens";
import { lazyLoad } from "../../screens/parts/query";
import { SOLVED_CUBE } from "../../state/entry";

function renderSteps(): unknown {
  lazyLoad("tw-steps", () => import("./steps"));
  return html`<tw-steps></tw-steps>`;
}

defineScreen("painter", {
  load: () => import("./painter"),
  render: (symbols) => html`<tw-mask-painter .symbols=${symbols}></tw-mask-painter>`,
});

addFeature({
  solveStep: async (question, request) =>
    (await loadCode(() => import("./answer"))).solveStep(question, request),
  followPanel: ({ question }) =>
    question.goal === SOLVED_CUBE
      ? collapsible(t("steps-open"), renderSteps, question.kind === "step")
      : undefined,
});
