// The first screen's panel: what the page is for, and the ways in.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { callHooks } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { isOpen } from "../../state/app-state";
import { isExampleCube } from "../../state/entry";
import { hasBegun } from "../../state/face-by-face";
import { ENTRY_TOOLS } from "../../state/open-screen";
import { type SolveSettings, WHOLE_CUBE } from "../../state/revision";
import { tile } from "../parts/controls";
import { SHORT, TALL } from "../parts/screen";

/** It is shown until the user asks to enter a cube, or has begun to. */
export function showsWelcome(): boolean {
  const { past, present, future, side } = store.appState.cube;
  // Choosing a size only changes from one example to another.
  const isUntouched = [...past, present, ...future].every(
    ({ entry, typed, userEdited }) => !userEdited && !typed?.start && isExampleCube(entry),
  );
  return isUntouched && side === "start" && !hasBegun(store.guide) && !isOpen(store.appState, ENTRY_TOOLS);
}

/** Goes past the first screen, if that is what would be shown. */
export function showEntryTools(): void {
  if (showsWelcome()) store.open(ENTRY_TOOLS);
}

/** Goes from the solution to the tools for entering. */
export function showEntry(): void {
  store.dispatch({ type: "show", mode: "enter" });
  showEntryTools();
}

/** The other buttons may have left their own settings. */
export function solveExample(solveSettings: SolveSettings): void {
  store.dispatch({
    type: "solveSettings",
    solveSettings: { ...WHOLE_CUBE, ...solveSettings },
  });
  store.solve();
}

export const welcomeStyles: CSSResult = css`
  .welcome {
    justify-content: safe center;
  }
  .welcome h2 {
    font-size: 1.75rem;
    line-height: 1.15;
    letter-spacing: -0.02em;
    text-wrap: balance;
  }
  .large-buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--button-width, 100%)), 1fr));
    gap: var(--space-2);
    margin-block: var(--space-2);
  }
  .large-buttons button {
    flex-direction: column;
    gap: 2px;
    min-height: 68px;
    padding-inline: var(--space-2);
    font-size: 1.2rem;
    font-weight: 600;
  }
  small {
    font-size: 0.8rem;
    font-weight: 400;
  }
  @media ${TALL}, ${SHORT} {
    .welcome h2 {
      font-size: 1.25rem;
      text-align: center;
    }
    .large-buttons {
      margin: 0;
      --button-width: 9rem;
    }
    .large-buttons button {
      font-size: 1rem;
    }
  }
  @media ${SHORT} {
    .welcome h2 {
      font-size: 1.05rem;
    }
    .large-buttons button {
      min-height: 56px;
    }
    .welcome .tiles {
      gap: var(--space-1);
    }
    .welcome .tiles > button {
      flex-basis: 4rem;
      font-size: 0.8rem;
    }
  }
`;

function largeButton(
  classes: string,
  name: string,
  description: string,
  onClick: () => void,
): TemplateResult {
  return html`<button class=${classes} aria-description=${description} @click=${onClick}>${name}<small aria-hidden="true">${description}</small></button>`;
}

export function renderWelcome(enterOwnCube: () => void): TemplateResult {
  const isSearching = store.puzzleState.mode === "solving" && !store.transient.failure;
  return html`<div class="panel welcome">
    <h2>${t("welcome-heading", { size: store.cubeSize })}</h2>
    <div class="large-buttons">
      ${largeButton("primary focus-target", isSearching ? t("enter-searching") : t("enter-solve"), t("welcome-example"), () => (store.path.position > 0 ? store.solve() : solveExample({})))}
      ${largeButton("suggested", t("welcome-enter"), t("welcome-enter-how"), enterOwnCube)}
    </div>
    <div class="tiles">
      ${callHooks("welcomeTile")}
      ${tile("board", t("welcome-board"), () => store.dispatch({ type: "puzzle", puzzle: "board" }))}
    </div>
  </div>`;
}
