// `<tw-stage .player>`: the puzzle, the move in words, the controls and the list of moves. A track with no moves
// shows the puzzle at rest, so an editor uses the same stage. The stage has no border; its parent gives it one.
//
// Properties
//   player       what to show: see playback/player.ts
//   scheme       the cube's colours
//   editable, turnable, marked, doubtful    passed on to the net or board
//   label        the list's name, in place of "Solution"
//   viewLabel    the net's or board's name, for a page's second stage (attribute `view-label`)
//   views        "both", "net" or "3d"
//   keys         "page" to take Space and the arrow keys from the whole page, not only from inside the stage
//   plain        without the buttons to follow along, copy and print
// Slot
//   the caption while there are no moves; if `turnable`, after the last one too, since more may follow
// Events
//   sticker, sticker-key, swap, tile-key, turn    from the views
//   lost         { state, index }: "I am lost" was pressed while following; `state` is what the cube should be
// Methods
//   focusPiece(index)
// CSS
//   --view-height   the most that the pictures may take
//   ::part(moves)   the list of moves

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Frame } from "../playback/track";
import "./board";
import "./controls";
import "./cube3d";
import { baseStyles } from "./element";
import type { FlatView } from "./flat-view";
import { listenForKeys } from "./keys";
import "./move-list";
import "./net";
import { type Scheme, USUAL_SCHEME } from "./palette";
import { PlayerView } from "./player-view";
import { text } from "./text";
import "./track-tools";
import { describeHolding, describeMove, notationStyles } from "./words";

@customElement("tw-stage")
export class Stage extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    notationStyles,
    css`
      :host { position: relative; container-type: inline-size; --height: var(--view-height, 350px); }
      .views {
        display: flex; align-items: center; justify-content: center; gap: var(--space-3);
        padding: var(--space-5) var(--space-5) var(--space-4); overflow-x: clip;
      }
      tw-net { flex: 0 1 calc(var(--height) * 1.339); min-width: 0; }
      tw-cube3d { flex: 0 1 calc(var(--height) * 0.9); min-width: 0; }
      tw-board { flex: 0 1 calc(var(--height) * 1.6); min-width: 0; }
      .caption {
        display: grid; align-content: center; min-height: 60px; padding: 0 var(--space-4) var(--space-2);
        text-align: center; text-wrap: balance;
      }
      .action { font-size: 1.2em; font-weight: 600; }
      .transport {
        display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-1) 0;
        padding: var(--space-2) var(--space-3); border-top: 1px solid var(--line);
      }
      @container (width >= 740px) {
        tw-move-list { grid-area: 2 / 1 / 3 / 3; }
        tw-track-tools { grid-area: 1 / 2; margin-inline-start: var(--space-2); }
      }
      @container (width < 480px) {
        .views { position: relative; padding: var(--space-4) var(--space-2) var(--space-1); }
        /* The corner that the net leaves empty. */
        tw-net + tw-cube3d { position: absolute; top: var(--space-2); right: 11%; width: 27%; }
        .caption { min-height: 100px; padding-inline: var(--space-2); }
        .action { font-size: 1.05em; }
        /* The buttons that turn the puzzle come below, and must share the screen with it. */
        :host([turnable]) tw-move-list { --move-rows: 1; }
      }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;
  @property({ attribute: false }) marked: readonly number[] = [];
  @property({ attribute: false }) doubtful: readonly number[] = [];
  @property({ type: Boolean }) editable = false;
  @property({ type: Boolean, reflect: true }) turnable = false;
  @property({ type: Boolean }) plain = false;
  @property() label: string | undefined;
  @property({ attribute: "view-label" }) viewLabel: string | undefined;
  @property() views: "both" | "net" | "3d" = "both";
  @property() keys: "page" | "stage" = "stage";

  #listening: AbortController | undefined;

  focusPiece(index: number): void {
    this.renderRoot.querySelector<FlatView>("tw-net, tw-board")?.focusPiece(index);
  }

  override updated(): void {
    if (this.#listening || !this.isConnected) return;
    this.#listening = new AbortController();
    listenForKeys(this.keys === "page" ? window : this, () => this.player, this.#listening.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#listening = undefined;
  }

  override render(): TemplateResult {
    const { player } = this;
    const { frame } = player;
    return html`
      <div class="views">${player.track.puzzle === "cube" ? this.#cube(frame) : this.#board(frame)}</div>
      <div class="caption">
        <div aria-live=${player.playing ? "off" : "polite"} aria-atomic="true">${this.#caption(frame)}</div>
        <slot ?hidden=${!this.#awaitsMoves(frame)}></slot>
      </div>
      <div class="transport">
        <tw-controls .player=${player}></tw-controls>
        <tw-move-list part="moves" .moves=${player.track.moves} .index=${frame.index} .label=${this.label}
          @choose=${(event: CustomEvent<{ index: number }>) => player.seek(event.detail.index)}></tw-move-list>
        ${this.plain ? nothing : html`<tw-track-tools .player=${player} .track=${player.track} .scheme=${this.scheme}></tw-track-tools>`}
      </div>`;
  }

  #board({ state, move, progress }: Frame): TemplateResult {
    return html`<tw-board .state=${state} .move=${move} .progress=${progress} .arrows=${this.player.resting}
      .label=${this.viewLabel} .marked=${this.marked} .editable=${this.editable} .turnable=${this.turnable}></tw-board>`;
  }

  #cube({ state, move, progress }: Frame): TemplateResult {
    const { resting } = this.player;
    const net = html`<tw-net .state=${state} .move=${move} .progress=${progress} .arrows=${resting} .scheme=${this.scheme}
      .label=${this.viewLabel} .marked=${this.marked} .doubtful=${this.doubtful}
      .editable=${this.editable} .turnable=${this.turnable}></tw-net>`;
    const solid = html`<tw-cube3d .state=${state} .move=${move} .progress=${progress} .arrows=${resting}
      .scheme=${this.scheme} .turnable=${this.turnable}></tw-cube3d>`;
    return html`${this.views === "3d" ? nothing : net}${this.views === "net" ? nothing : solid}`;
  }

  #awaitsMoves({ move }: Frame): boolean {
    return this.player.length === 0 || (this.turnable && !move);
  }

  #caption(frame: Frame): TemplateResult | typeof nothing {
    const { index, state, move } = frame;
    const { length, track } = this.player;
    if (this.#awaitsMoves(frame)) return nothing;
    if (!move) return html`<p class="action">${text().finished(length)}</p>`;
    const { action, hint } = describeMove(track.puzzle, move, state, this.scheme);
    const first = index === 0 && track.puzzle === "cube";
    return html`
      ${first ? html`<p class="muted">${describeHolding(state, this.scheme)}</p>` : nothing}
      <p class="action"><span class="unseen">${text().moveOf(index + 1, length)}</span>
        <span class="notation">${move}</span> ${action}</p>
      ${first ? nothing : html`<p class="muted">${hint}</p>`}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-stage": Stage;
  }
}
