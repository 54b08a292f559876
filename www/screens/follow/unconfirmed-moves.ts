// The question for someone who has left a solution with moves made: is their cube still as it was entered?

import { html, type TemplateResult } from "lit";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { solver } from "../../solver/client";
import { asNewStart, centersOf, LETTERS, relabel } from "../../state/entry";
import type { Revision } from "../../state/revision";
import { reportFailure } from "../parts/query";

/** A mask that tells all 24 ways to hold a cube apart. */
const ASYMMETRIC_MASK = "xcross";

/** The turn of the whole cube from the grip of `state` to the one that a step is for, so that it keeps its colours. */
async function rotationFrom(state: string, { entry, solveSettings }: Revision): Promise<string | undefined> {
  if (!solveSettings.mask) return undefined;
  const { states } = await solver.play_cube(entry.start, solveSettings.hold ?? "");
  const [, , front, down] = relabel(centersOf(states.at(-1) ?? ""), centersOf(state), LETTERS);
  const holdings = await solver.mask_holdings(ASYMMETRIC_MASK);
  return holdings.find((each) => each.down === down && each.front === front)?.rotation.join(" ") || undefined;
}

/** Makes `state` the entry. It stays as it is in the hand, since a change of grip that is no move is overlooked. */
async function continueFrom(state: string): Promise<void> {
  const { present } = store.puzzleState;
  const solveSettings = { ...present.solveSettings, hold: await rotationFrom(state, present) };
  if (store.puzzleState.present !== present) return;
  store.dispatch({
    type: "edit",
    side: "start",
    change: asNewStart(state, present.entry),
    userEdited: true,
    solveSettings,
  });
  store.solve();
}

/** Stands in for the next move, which may be for a cube that the person no longer holds. */
export function unconfirmedCaption(): TemplateResult {
  return html`<div class="words"><p class="asked">${t("follow-turned")}</p><p class="muted small">${t("follow-turned-hint")}</p></div>`;
}

export function unconfirmedButtons(
  { count, state }: NonNullable<Revision["left"]>,
  keepEntry: () => void,
): TemplateResult {
  return html`<p class="small grow" role="alert">${t("follow-turned-count", { moves: count })}</p>
    <button class="primary leaves" @click=${() => reportFailure(continueFrom(state))}>${t("follow-turned-yes")}</button>
    <button class="leaves" @click=${keepEntry}>${t("follow-turned-no")}</button>`;
}
