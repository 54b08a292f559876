// The base class of the screens. It lays out a picture, a caption and controls, beside or above a panel. The picture
// shrinks so that they all fit without scrolling.

import { type CSSResult, type CSSResultGroup, css } from "lit";
import { isTyping } from "../../views/keys";
import "../../views/pictures";
import { PlayerView } from "../../views/player-view";
import { panelStyles } from "./styles";

/**
 * Media queries for portrait screens and for short landscape ones. The default layout is for wide screens.
 * They are in `em`, so that large text gets the layout that scrolls.
 */
export const TALL: CSSResult = css`(orientation: portrait), (width < 44em)`;
export const SHORT: CSSResult = css`(orientation: landscape) and (44em <= width) and (height < 30em)`;

export abstract class Screen extends PlayerView {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: grid;
        flex: 1;
        min-width: 0;
        min-height: 0;
        column-gap: var(--space-4);
        grid-template: "picture panel" minmax(0, 1fr) "words panel" auto "controls panel" auto / minmax(
            0,
            1fr
          ) clamp(21rem, 33vw, 27rem);
      }
      :host::before {
        content: "";
        grid-area: 1 / 1 / -1 / 2;
      }
      :host::before,
      .panel {
        border: 1px solid var(--line);
        border-radius: calc(var(--radius) * 1.5);
        background: var(--surface);
      }
      tw-pictures {
        grid-area: picture;
        margin: var(--space-4) var(--space-4) var(--space-1);
      }
      .words {
        grid-area: words;
        position: relative;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
        gap: var(--space-1);
        min-height: var(--words, 96px);
        padding: 0 var(--space-3);
        text-align: center;
        text-wrap: balance;
      }
      .controls {
        grid-area: controls;
        margin-inline: 1px;
        padding: var(--space-2) var(--space-3);
        border-top: 1px solid var(--line);
      }
      .panel {
        grid-area: panel;
        position: relative;
        display: flex;
        flex-direction: column;
        gap: var(--space-3);
        padding: var(--space-4);
        overflow-y: auto;
      }
      .panel > * {
        flex: none;
      }
      .panel .row > button:not(.icon) {
        padding-inline: var(--space-2);
      }

      @media ${TALL} {
        :host {
          grid-template: "picture" clamp(
              170px,
              100dvh - var(--rest, 500px),
              min(74vw, 440px)
            ) "words" "controls" "panel" / minmax(0, 1fr);
          --action-size: 1.05em;
          --aside-size: 0.875em;
        }
        tw-pictures {
          margin: var(--space-2) var(--space-2) 0;
        }
        .words {
          padding-inline: var(--space-2);
        }
        .controls {
          padding: 0 var(--space-2) var(--space-1);
        }
        .panel {
          gap: var(--space-2);
          padding: var(--space-2);
          border-color: transparent;
          background: none;
          overflow: visible;
        }
      }
      @media ${SHORT} {
        :host {
          grid-template: "picture words" auto "picture controls" auto "picture panel" minmax(0, 1fr) / minmax(
              0,
              1fr
            ) minmax(340px, 54%);
          column-gap: 0;
          --action-size: 1em;
          --aside-size: 0.8em;
        }
        :host::before {
          grid-area: 1 / 1 / -1 / -1;
        }
        tw-pictures {
          margin: var(--space-2);
        }
        .words {
          min-height: var(--short-words, 76px);
          padding: 2px var(--space-2) 0;
        }
        .controls {
          padding: 0 var(--space-2) 0 0;
          border: 0;
        }
        .panel {
          gap: var(--space-2);
          margin-bottom: 1px;
          padding: var(--space-1) var(--space-2) var(--space-1) 2px;
          border: 0;
          background: none;
        }
      }
    `,
  ];

  protected override readonly redrawsEachFrame = false;

  /** Called for a key pressed anywhere on the page, except in fields and dialogs. */
  protected onKeyDown(_event: KeyboardEvent): void {}

  readonly #key = (event: KeyboardEvent): unknown =>
    event.key && !event.altKey && !isTyping(event) && this.onKeyDown(event);

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", this.#key);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.#key);
  }

  /** Focuses the element of the class `focus-target`. Call it when the focused control is removed. */
  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".focus-target")?.focus({ preventScroll: true });
  }
}
