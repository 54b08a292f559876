// `<tw-app>`: the whole page: the header, the current screen, the sections below it, and the open dialogs.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import "./enter/cube";
import "./follow/follow";
import { store } from "../effects/store";
import type { Puzzle } from "../state/track";
import { TurnwiseElement } from "../views/element";
import { renderScreens } from "./parts/open-screens";
import { lazyLoad, lazyModule } from "./parts/query";
import { type Screen, SHORT, TALL } from "./parts/screen";
import { panelStyles } from "./parts/styles";
import "./extras";
import "./header";
import "./notices";

const ENTER_SCREENS: Record<Puzzle, () => TemplateResult> = {
  cube: () => html`<tw-enter-cube></tw-enter-cube>`,
  board() {
    lazyLoad("tw-enter-board", () => import("./enter/board"));
    return html`<tw-enter-board></tw-enter-board>`;
  },
};

const boardView = lazyModule("tw-board", () => import("../views/board"));

function currentScreen(): unknown {
  // No move may play before it can be drawn.
  if (store.appState.puzzle === "board" && !boardView()) return undefined;
  const opened = renderScreens("main").at(-1);
  if (opened) return opened;
  return store.puzzleState.mode === "follow"
    ? html`<tw-follow></tw-follow>`
    : ENTER_SCREENS[store.appState.puzzle]();
}

@customElement("tw-app")
export class App extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        position: relative;
        max-width: 1280px;
        margin: auto;
        padding: 0 var(--space-5) var(--space-5);
      }
      /* Leave room to see the top of the sections below. */
      .top {
        display: flex;
        flex-direction: column;
        height: min(100dvh - 32px, 860px);
      }
      main {
        display: flex;
        flex: 1;
        min-height: 0;
      }
      @media (width < 900px) {
        :host {
          padding-inline: var(--space-2);
        }
      }
      @media (height < 30em) {
        .top {
          height: calc(100dvh - 4px);
        }
      }
      /* Pictures take their height from the room that a notice leaves. */
      @media ${SHORT} {
        main {
          container-type: size;
        }
      }
      @media ${TALL} {
        .top {
          height: auto;
        }
      }
    `,
  ];

  #screen: Element | null | undefined;
  #openCount = 0;

  /** When the screen changes, scrolls to the top. If the focused control was removed, focuses the screen. */
  override async updated(): Promise<void> {
    const [before, screen] = [this.#screen, this.renderRoot.querySelector<Screen>("main > *")];
    const hasClosed = store.puzzleState.screens.length < this.#openCount;
    [this.#screen, this.#openCount] = [screen ?? before, store.puzzleState.screens.length];
    if (!before || !screen || (screen === before && !hasClosed)) return;
    await customElements.whenDefined(screen.localName);
    await screen.updateComplete;
    if (document.activeElement === document.body) screen.focus();
    if (screen !== before) scrollTo(0, 0);
  }

  override render(): TemplateResult {
    return html`
      <div class="top">
        <tw-header></tw-header>
        <tw-notices></tw-notices>
        <main>${keyed(store.appState.puzzle, currentScreen())}</main>
      </div>
      <tw-extras></tw-extras>
      ${renderScreens("dialog")}`;
  }
}
