// The base class of the two screens for entering. It shows the entry, and has the buttons for undo and Solve.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { callHooks } from "../../effects/features";
import { PUZZLE_SOLVERS } from "../../effects/puzzle-solvers";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { movesOf } from "../../state/leg";
import { emptyTrack } from "../../state/track";
import { type Content, iconButton } from "../parts/controls";
import { defineScreen } from "../parts/open-screens";
import { reportFailure } from "../parts/query";
import { Screen, SHORT, TALL } from "../parts/screen";
import { editTarget } from "./target";

defineScreen("gallery", { load: () => import("./gallery"), render: () => html`<tw-gallery></tw-gallery>` });

export abstract class EnterScreen extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    css`
      .undo {
        display: flex;
      }
      .panel {
        scroll-padding-bottom: 56px;
      }
      .last {
        position: sticky;
        bottom: 0;
        margin-top: auto;
        background: var(--surface);
        box-shadow: 0 6px 0 10px var(--surface);
      }
      .last button {
        min-height: 48px;
      }
      .last .primary {
        font-size: 1.1rem;
      }
      @media ${TALL} {
        .last {
          z-index: 5;
          margin-bottom: calc(-1 * var(--space-1));
          padding-block: var(--space-1);
          box-shadow: none;
        }
      }
      @media ${SHORT} {
        .last {
          box-shadow: 0 0 0 4px var(--surface);
        }
        .last button {
          min-height: var(--control);
        }
      }
    `,
  ];

  protected override onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    store.dispatch({ type: key === "z" && !event.shiftKey ? "undo" : "redo" });
  }

  protected get shown(): string {
    return store.puzzleState.present.entry[store.puzzleState.side];
  }

  /** Shows the entry, without interrupting an animated move that ends at it. */
  override willUpdate(): void {
    if (this.player.track.states.at(-1) !== this.shown)
      this.player.load(emptyTrack(store.appState.puzzle, this.shown));
  }

  protected focusPiece(index: number | undefined): void {
    if (index !== undefined) this.renderRoot.querySelector("tw-pictures")?.focusPiece(index);
  }

  protected enterRandom(): void {
    const [{ puzzle }, to] = [store.appState, editTarget()];
    const entered = PUZZLE_SOLVERS[puzzle].random(to).then((edit) => {
      // A 4×4×4 takes long enough for the user to choose another size.
      if (store.appState[puzzle].present.entry.start.length !== to.entry.start.length) return;
      // If Solve was pressed while the random puzzle was being made, solve the new puzzle.
      const solving = store.appState[puzzle].mode !== "enter";
      store.dispatch({ type: "edit", puzzle, side: to.side, ...edit });
      if (solving) store.dispatch({ type: "solve", puzzle, metric: store.settings.metric });
    });
    reportFailure(entered);
  }

  protected openExamples(): void {
    store.open("gallery");
  }

  protected renderUndoButtons(): TemplateResult {
    const { past, future } = store.puzzleState;
    return html`<span class="undo">${iconButton("undo", t("page-undo"), () => store.dispatch({ type: "undo" }), past.length > 0)}
      ${iconButton("redo", t("page-redo"), () => store.dispatch({ type: "redo" }), future.length > 0)}</span>`;
  }

  /** Says how many moves of this entry's solution have been played. */
  protected renderProgress(): Content {
    const { legs, position } = store.path;
    const { length } = movesOf(legs);
    return position > 0 && position < length
      ? html`<p class="muted small">${t("enter-resume", { made: String(position), all: String(length) })}</p>`
      : nothing;
  }

  protected renderSolveButtons(): TemplateResult {
    const busy = store.puzzleState.mode === "solving";
    const cancel = (): void => {
      store.dispatch({ type: "show", mode: "enter" });
      this.focus();
    };
    return html`<div class="row last">
      <button class="primary grow focus-target" @click=${() => store.solve()}>${busy && !store.transient.failure ? t("enter-searching") : t("enter-solve")}</button>
      ${busy ? html`<button @click=${cancel}>${t("enter-cancel")}</button>` : callHooks("besideSolve")}
    </div>`;
  }
}
