// When the user switches solutions part of the way through one, this asks whether they have turned their cube.

import { html, type TemplateResult } from "lit";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { solver } from "../../solver/client";
import { asNewStart, centersOf, FACE_LETTERS, relabel } from "../../state/entry";
import type { Revision } from "../../state/revision";
import { reportFailure } from "../parts/query";

/** A mask with no symmetry, so that `mask_holdings` lists all 24 orientations. */
const ASYMMETRIC_MASK = "xcross";

/**
 * The rotation from the orientation of `state` to that of the chosen step, so that the step solves the same colours.
 */
async function rotationFrom(state: string, { entry, solveSettings }: Revision): Promise<string | undefined> {
  if (!solveSettings.mask) return undefined;
  const { states } = await solver.play_cube(entry.start, solveSettings.hold ?? "");
  const [, , front, down] = relabel(centersOf(states.at(-1) ?? ""), centersOf(state), FACE_LETTERS);
  const holdings = await solver.mask_holdings(ASYMMETRIC_MASK);
  return holdings.find((each) => each.down === down && each.front === front)?.rotation.join(" ") || undefined;
}

/**
 * Makes `state` the new start and solves it. It keeps its orientation, since users miss a rotation that is not in the
 * moves.
 */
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

/** Replaces the next move's caption, since that move may be wrong for the user's cube. */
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
