// Print the steps prints a sheet with a picture of each move. Save makes a picture, a GIF, or code for a web page.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { iconButton } from "../../screens/parts/controls";
import { defineScreen } from "../../screens/parts/open-screens";
import type { Track } from "../../state/track";
import { icon } from "../../views/icons";
import { schemeOf } from "../../views/palette";

const MAX_PRINTED_MOVES = 300;

async function print(track: Track): Promise<void> {
  if (track.moves.length > MAX_PRINTED_MOVES) return store.setTransient({ notice: "not-printed" });
  const scheme = schemeOf(store.puzzleState.present.entry.colors);
  await loadCode(() => import("./sheet"))
    .then(({ printSheet }) => printSheet(track, scheme))
    .catch(() => store.setTransient({ notice: "not-loaded" }));
}

addFeature({
  exportButton: (player) => iconButton("print", t("sheet-print"), () => print(player.track)),
});

defineScreen("save", {
  load: () => import("./save"),
  render: (choices) => html`<tw-save .choices=${choices}></tw-save>`,
});

addFeature({
  exportButton(player) {
    const open = (): void => {
      player.pause();
      store.open("save");
    };
    return html`<button class="quiet" @click=${open}>${icon("save")}${t("save-open")}</button>`;
  },
});
