// Shows why the entered cube cannot be solved and suggests a repair, or offers to fill in stickers. A repair is never
// applied automatically: each one gives a legal cube, and only the user can tell which is theirs.

import { html, type TemplateResult } from "lit";
import type { Suggestion } from "turnwise";
import { store } from "../../effects/store";
import { describeFault, describeRepair } from "../../locales/errors";
import { t } from "../../locales/messages";
import { colorNamer } from "../parts/controls";
import type { StickerCheck } from "./check-stickers";
import { repair } from "./target";

/** `onDone` is called after a repair is applied, which removes its button. */
export function firstFault(check: StickerCheck, onDone: () => void): TemplateResult {
  const { faults, repairs } = check;
  const color = colorNamer(store.puzzleState.present.entry.colors);
  const apply = (each: Suggestion) => (): void => {
    repair(each);
    onDone();
  };
  return html`
    <p class="fault">${store.puzzleState.cannotSolve ? html`<b>${t("repair-impossible")}</b>` : ""} ${faults.slice(0, 1).map((fault) => describeFault(fault, color))}</p>
    <div class="row">
      ${repairs.slice(0, 1).map((each) => html`<button @click=${apply(each)}><span><span class="muted">${t("repair-if")}</span> ${describeRepair(each, color)}</span></button>`)}
      <button class="more" @click=${() => store.open("repairs")}>${t("repair-more", { count: Math.max(repairs.length - 1, 0) })}</button>
    </div>`;
}

/**
 * Fills in the stickers that can have only one colour. They are marked for checking, because a mistake in the others
 * would make them wrong too.
 */
export function fillForcedButton(forced: string, onDone: () => void): TemplateResult {
  const { side, present } = store.puzzleState;
  const filled = [...forced].flatMap((letter, at) => (letter === present.entry[side][at] ? [] : [at]));
  const apply = (): void => {
    const doubtful = [...(present.doubtful?.[side] ?? []), ...filled];
    store.dispatch({ type: "edit", side, change: { [side]: forced }, userEdited: true, doubtful });
    onDone();
  };
  return html`<button @click=${apply}>${t("enter-fill", { count: filled.length })}</button>`;
}
