// The buttons with which the user says what state the cube is really in.

import { html, nothing } from "lit";
import { isLegal } from "../../effects/cube-solver";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import type { Content } from "../../screens/parts/controls";
import { type Query, query } from "../../screens/parts/query";
import { showsPath } from "../../state/app-state";
import { SOLVED_CUBE, UNPAINTED } from "../../state/entry";
import { stateAt } from "../../state/path";
import { asSensed } from "../../state/smart-cube";
import type { TurnwiseElement } from "../../views/element";
import { currentSession, currentStatus } from "./session";

/** The cube in the picture, if a smart cube can be in that state. */
export function pictured(host: TurnwiseElement): Query<string | undefined> {
  const shown = (): string | undefined => {
    const { entry } = store.puzzleState.present;
    return showsPath(store.appState) ? stateAt(store.path, entry) : entry.start;
  };
  return query(
    host,
    () => [currentSession()?.rules, shown(), store.puzzleState.present.entry.colors],
    async ([rules, state, colors]) => {
      const isWhole = state?.length === SOLVED_CUBE.length && !state.includes(UNPAINTED);
      const start = rules && isWhole ? asSensed(rules, state, colors) : undefined;
      return start && (await isLegal(start)) ? start : undefined;
    },
  );
}

/** There is none while the connection is lost, since the turns made meanwhile would be added to the corrected state. */
function correctionButton(label: string, state: string): Content {
  return currentStatus().is === "connected"
    ? html`<button class="grow" @click=${() => currentSession()?.correct(state)}>${label}</button>`
    : nothing;
}

export function solvedButton(): Content {
  return correctionButton(t("smart-cube-is-solved"), SOLVED_CUBE);
}

/** Takes back a correction, however old. */
export function asReportedButton(): Content {
  const { reported, real } = currentSession()?.tracker ?? {};
  return reported && reported !== real ? correctionButton(t("smart-cube-is-reported"), reported) : nothing;
}

export function asPicturedButton(state: string | undefined): Content {
  return state && state !== SOLVED_CUBE ? correctionButton(t("smart-cube-is-pictured"), state) : nothing;
}
