// Steps: solves part of the cube, or solves it with a limited set of moves.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { t } from "../../locales/messages";
import { collapsible } from "../../screens/parts/collapsible";
import { lazyLoad } from "../../screens/parts/query";
import { SOLVED_CUBE } from "../../state/entry";

function renderSteps(): unknown {
  lazyLoad("tw-steps", () => import("./steps"));
  return html`<tw-steps></tw-steps>`;
}

addFeature({
  answerStep: async (question, answer, signal) =>
    (await loadCode(() => import("./answer"))).stepAnswer(question, answer, signal),
  followPanel: ({ question }) =>
    question.goal === SOLVED_CUBE
      ? collapsible(t("steps-open"), renderSteps, question.kind === "step")
      : undefined,
});
