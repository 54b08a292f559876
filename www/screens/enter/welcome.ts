// The first screen's panel: what the page is for, and the ways in.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { callHooks } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { isOpen } from "../../state/app-state";
import { ENTRY_RULES } from "../../state/entry";
import { BLANK_FACE_BY_FACE } from "../../state/face-by-face";
import { type SolveSettings, WHOLE_CUBE } from "../../state/revision";
import { tile } from "../parts/controls";
import { SHORT, TALL } from "../parts/screen";

/** It is shown until the user asks to enter a cube, or has begun to. */
export function showsWelcome(): boolean {
  const { cube, guide } = store.appState;
  const isUntouched =
    cube.past.length + cube.future.length === 0 && cube.side === "start" && !cube.present.userEdited;
  const hasBegun = guide.stickers !== BLANK_FACE_BY_FACE.stickers;
  return (
    isUntouched &&
    !hasBegun &&
    cube.present.entry.start === ENTRY_RULES.cube.example.start &&
    !isOpen(store.appState, "entry")
  );
}

/** Goes past the first screen, if that is what would be shown. */
export function showEntryTools(): void {
  if (showsWelcome()) store.open("entry");
}

/** The other ways in may have left their own settings. */
export function solveExample(solveSettings: SolveSettings): void {
  store.dispatch({
    type: "solveSettings",
    solveSettings: { ...WHOLE_CUBE, method: undefined, ...solveSettings },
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
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--way-width, 100%)), 1fr));
    gap: var(--space-2);
    margin-block: var(--space-2);
  }
  .ways button {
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
    .ways {
      margin: 0;
      --way-width: 9rem;
    }
    .ways button {
      font-size: 1rem;
    }
  }
  @media ${SHORT} {
    .welcome h2 {
      font-size: 1.05rem;
    }
    .ways button {
      min-height: 56px;
    }
  }
`;

function way(classes: string, name: string, description: string, onClick: () => void): TemplateResult {
  return html`<button class=${classes} aria-description=${description} @click=${onClick}>${name}<small aria-hidden="true">${description}</small></button>`;
}

export function renderWelcome(enterOwnCube: () => void): TemplateResult {
  const isSearching = store.puzzleState.mode === "solving" && !store.transient.failure;
  return html`<div class="panel welcome">
    <h2>${t("welcome-heading")}</h2>
    <div class="ways">
      ${way("primary focus-target", isSearching ? t("enter-searching") : t("enter-solve"), t("welcome-example"), () => solveExample({}))}
      ${way("suggested", t("welcome-enter"), t("welcome-enter-how"), enterOwnCube)}
    </div>
    <div class="tiles">
      ${callHooks("welcomeTile")}
      ${tile("board", t("welcome-board"), () => store.dispatch({ type: "puzzle", puzzle: "board" }))}
    </div>
  </div>`;
}
