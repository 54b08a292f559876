// The buttons with which the user says what state the cube is really in.

import { html, nothing, type TemplateResult } from "lit";
import { PUZZLE_SOLVERS } from "../../effects/puzzle-solvers";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import type { Content } from "../../screens/parts/controls";
import { type Query, query } from "../../screens/parts/query";
import { showsPath } from "../../state/app-state";
import { SOLVED_CUBE, UNPAINTED } from "../../state/entry";
import { stateAt } from "../../state/path";
import { asSensed } from "../../state/smart-cube";
import type { TurnwiseElement } from "../../views/element";
import { currentSession } from "./session";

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
      return start && !(await PUZZLE_SOLVERS.cube.impossibleSide({ start, goal: SOLVED_CUBE }))
        ? start
        : undefined;
    },
  );
}

export function solvedButton(): TemplateResult {
  return html`<button class="grow" @click=${() => currentSession()?.correct(SOLVED_CUBE)}>${t("smart-cube-is-solved")}</button>`;
}

export function asPicturedButton(state: string | undefined): Content {
  return state && state !== SOLVED_CUBE
    ? html`<button class="grow" @click=${() => currentSession()?.correct(state)}>${t("smart-cube-is-pictured")}</button>`
    : nothing;
}
