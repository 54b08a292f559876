// `<tw-player-panel .player>`: a complete player: the puzzle, the move in words, the controls and the list of moves.
// Its slot is the caption while there are no moves, and the slot `above` is for a lesson.
// `--view-height` is the greatest height of the pictures.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import "./caption";
import "./controls";
import { baseStyles } from "./element";
import { PlaybackKeys } from "./keys";
import "./move-list";
import { DEFAULT_SCHEME, type Scheme } from "./palette";
import "./pictures";
import { PlayerView } from "./player-view";

@customElement("tw-player-panel")
export class PlayerPanel extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        container-type: inline-size;
      }
      tw-pictures {
        height: min(var(--view-height, 350px), 72cqw);
        margin: var(--space-3);
      }
      tw-caption {
        min-height: 76px;
        padding: 0 var(--space-3) var(--space-2);
      }
      .transport {
        padding: var(--space-2) var(--space-3);
        border-top: 1px solid var(--line);
      }
      tw-move-list {
        max-height: 104px;
      }
      @container (width < 480px) {
        tw-caption {
          min-height: 108px;
          --action-size: 1.05em;
          --aside-size: 0.9em;
        }
      }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;
  @property({ attribute: false }) marked: readonly number[] = [];
  /** Accessible names for the list and for the net or board, to tell two players on one page apart. */
  @property() label: string | undefined;
  @property() viewLabel: string | undefined;
  @property() views: "both" | "net" | "3d" = "both";

  protected override readonly redrawsEachFrame = false;
  readonly keys: PlaybackKeys = new PlaybackKeys(this, this);

  override render(): TemplateResult {
    const { player, scheme, marked } = this;
    return html`
      <slot name="above"></slot>
      <tw-pictures .player=${player} .scene=${{ scheme, marked, label: this.viewLabel }} .views=${this.views}></tw-pictures>
      <tw-caption .player=${player} .scheme=${scheme}><slot></slot></tw-caption>
      <div class="transport">
        <tw-controls .player=${player}></tw-controls>
        <tw-move-list .label=${this.label} .player=${player}></tw-move-list>
      </div>`;
  }
}
