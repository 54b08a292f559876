// The question for someone who has left a solution with moves made: is their cube still as it was entered?

import { html, type TemplateResult } from "lit";
import { SOLVED_CUBE } from "../desk/entry";
import type { Version } from "../desk/version";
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

/** Stands in for the next move, which may be for a cube that the person no longer holds. */
export function whyAsked(): TemplateResult {
  const words = text();
  return html`<div class="words"><p class="asked">${words.turnedAlready}</p><p class="muted small">${words.eitherWay}</p></div>`;
}

export function askToGoOn({ count, state }: NonNullable<Version["left"]>, stay: () => void): TemplateResult {
  const words = text();
  return html`<p class="small grow" role="alert">${words.madeAlready(count)}</p>
    <button class="primary leaves" @click=${() => attempt(goOn(state))}>${words.goOn}</button>
    <button @click=${stay}>${words.notMade}</button>`;
}
