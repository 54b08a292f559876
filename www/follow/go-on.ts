// The question for someone who has changed the way of solving with moves made: is their cube still as it was entered?

import { html, type TemplateResult } from "lit";
import { SOLVED_CUBE } from "../desk/entry";
import { heldLike } from "../store/colors";
import { store } from "../store/store";
import { attempt } from "../ui/asking";
import { text } from "../ui/text";

/** Makes `state` the entry. It is held as at first, so that a step or a lesson keeps its colour. */
async function goOn(state: string): Promise<void> {
  const { present } = store.bench;
  const start = await heldLike(state, SOLVED_CUBE);
  if (store.bench.present !== present) return;
  store.dispatch({ type: "edit", side: "start", change: { start }, handmade: true, way: present.way });
  store.solve();
}

export function askToGoOn(): TemplateResult | undefined {
  const { left } = store.bench.present;
  if (!left || left.key === store.key) return undefined;
  const words = text();
  return html`<p class="small grow" role="alert">${words.madeAlready(left.count)}</p>
    <button class="primary leaves" @click=${() => attempt(goOn(left.state))}>${words.goOn}</button>
    <button @click=${() => store.dispatch({ type: "stay" })}>${words.notMade}</button>`;
}
