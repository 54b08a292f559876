// Paste: enters a cube as text, or picks one from a pasted list.

import { html } from "lit";
import { addFeature } from "../../effects/features";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { lazyLoad } from "../../screens/parts/query";

addFeature({
  textField() {
    lazyLoad("tw-paste", () => import("./paste"));
    return html`<tw-paste class="text-field" @focusin=${() => store.setTransient({ input: "paste" })}></tw-paste>`;
  },

  async onTextRead(text, rows) {
    if (rows.filter(({ cube }) => cube).length < 2) return;
    const { storeList } = await loadCode(() => import("./last-list"));
    storeList(text, rows);
  },
});
