// Prove the shortest: searches in the background for a shorter solution, or until it has shown that none exists.
// It is only for the 3×3×3.

import { html } from "lit";
import { addFeature, type FollowContext } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { collapsible } from "../../screens/parts/collapsible";
import { lazyLoad } from "../../screens/parts/query";
import { proofJob } from "./job";

const loadPanel = (): void => lazyLoad("tw-proof", () => import("./proof"));

/** The panel's code is fetched when the button is first pressed. */
function renderProofPanel({ question, screen }: FollowContext): unknown {
  const { bestKnown, proving } = store.answer;
  if (question.kind !== "fewest" || store.cubeSize !== 3 || !bestKnown?.checkpoint) return undefined;
  const begin = async (): Promise<void> => {
    loadPanel();
    await customElements.whenDefined("tw-proof");
    screen.requestUpdate();
    await screen.updateComplete;
    await screen.shadowRoot?.querySelector("tw-proof")?.begin();
  };
  if (proving) loadPanel();
  if (proving || customElements.get("tw-proof"))
    return html`<tw-proof @ended=${() => screen.focus()}></tw-proof>`;
  return bestKnown.optimal ? undefined : html`<button @click=${begin}>${t("proof-start")}</button>`;
}

function renderStoredTables(): unknown {
  lazyLoad("tw-stored-tables", () => import("./stored-tables"));
  return html`<tw-stored-tables></tw-stored-tables>`;
}

addFeature({
  job: proofJob,
  followPanel: renderProofPanel,
  settingsSection: () => collapsible(t("proof-open-tables"), renderStoredTables),
});
