// Connect a smart cube: the page follows a Bluetooth cube.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { defineScreen } from "../../screens/parts/open-screens";
import { reportFailure } from "../../screens/parts/query";

defineScreen("smart-cube", {
  load: () => import("./dialog"),
  render: () => html`<tw-smart-cube-dialog></tw-smart-cube-dialog>`,
});

const loadSession = () => loadCode(() => import("./session"));

function open(): void {
  store.open("smart-cube");
  reportFailure(loadSession().then(({ connect }) => connect()));
}

/** The dialog's code has defined the elements by the time that a cube is connected. */
function controls(): unknown {
  const { puzzle } = store.appState;
  if (puzzle !== "cube" || store.cubeSize !== 3 || store.puzzleState.side === "goal") return undefined;
  return store.transient.smartCube
    ? html`<tw-smart-cube-controls></tw-smart-cube-controls>`
    : html`<button class="wide" @click=${open}>${t("smart-cube-open")}</button>`;
}

addFeature({
  enterButton: controls,
  // A reload ends the connection, so a solution offers it too.
  followPanel: () => navigator.bluetooth && controls(),
  onCubeFound(cube) {
    if (store.transient.followsSmartCube)
      reportFailure(loadSession().then((code) => code.currentSession()?.found(cube)));
  },
  notice: () => store.transient.smartCube && html`<tw-smart-cube-notice></tw-smart-cube-notice>`,
});
