// `<tw-follow .player .scheme>`: one move at a time on the whole screen, for someone with a puzzle in both hands.
// It opens when it is attached.
//
// Events: close; lost { state, index }, with what the cube should be after `index` moves.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Player } from "../playback/player";
import "./board";
import "./cube3d";
import { baseStyles } from "./element";
import { canSpeak, hush, speak, stayAwake } from "./hands-free";
import { icon } from "./icons";
import { type Scheme, USUAL_SCHEME } from "./palette";
import { PlayerView } from "./player-view";
import { text } from "./text";
import { describeHolding, describeMove, type Instruction, notationStyles } from "./words";

/** How long a demonstration's result stays before the picture goes back. */
const LINGER_MS = 600;

/** Kept from one opening to the next. */
let aloud = false;

@customElement("tw-follow")
export class Follow extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    notationStyles,
    css`
      dialog {
        width: 100%; max-width: none; height: 100%; max-height: none; border: 0;
        padding: var(--space-2) max(var(--space-4), 50% - 320px) max(var(--space-4), env(safe-area-inset-bottom));
        background: var(--surface); color: var(--ink); overscroll-behavior: contain;
      }
      dialog[open] { display: grid; grid-template: auto minmax(140px, 1fr) auto auto / minmax(0, 1fr); gap: var(--space-2); }
      .top { display: flex; align-items: center; gap: var(--space-2); }
      progress { flex: 1; min-width: 0; accent-color: var(--accent); }
      .picture { container-type: size; display: grid; place-items: center; cursor: pointer; }
      tw-cube3d { width: 100cqmin; }
      tw-board { width: min(100cqw, 200cqh); }
      .words { display: grid; align-content: center; gap: var(--space-1); min-height: 8.5rem; text-align: center; text-wrap: balance; }
      .action { font-size: 1.45rem; font-weight: 650; line-height: 1.25; }
      .bottom { display: grid; gap: var(--space-2); text-align: center; }
      .bottom .row button { flex: 1; min-height: 48px; padding-inline: var(--space-1); gap: var(--space-1); white-space: nowrap; }
      .primary { min-height: 84px; font-size: 1.25rem; }
      @media (orientation: landscape) and (height < 520px) {
        dialog[open] { grid-template: auto 1fr auto / 2fr 3fr; padding-inline: var(--space-4); }
        .picture { grid-row: 1 / 4; grid-column: 1; }
        .words { min-height: 0; }
        .primary { min-height: 56px; }
      }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;

  /** Whether the cube has been taken up the right way; until then that is all there is to see. */
  @state() private held = false;
  /** Plays the next move without making it. */
  @state() private demonstration: Player | undefined;

  #open = new AbortController();
  #said = "";

  get #taking(): boolean {
    return this.player.track.puzzle === "cube" && !this.held;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector("dialog");
  }

  override firstUpdated(): void {
    this.#dialog?.showModal();
    this.#focusOnward();
    stayAwake(this.#open.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#open.abort();
    if (aloud) hush();
  }

  override updated(): void {
    // A disabled button hears no keys, and the dialog would not either.
    if (this.shadowRoot?.activeElement?.matches(":disabled")) this.#focusOnward();
    if (!aloud || !this.player.resting) return;
    const { action, hint } = this.#instruction();
    const words = text().sentences([action, hint].filter(Boolean));
    // The place tells two equal moves apart.
    const saying = `${this.player.place} ${words}`;
    if (action && saying !== this.#said) speak(words);
    this.#said = saying;
  }

  #instruction(): Instruction {
    const { frame, track, length } = this.player;
    if (this.#taking) return { action: describeHolding(frame.state, this.scheme), hint: text().keepHolding };
    if (!frame.move) return { action: text().finished(length), hint: "" };
    return describeMove(track.puzzle, frame.move, frame.state, this.scheme);
  }

  #focusOnward(): void {
    this.renderRoot.querySelector<HTMLElement>(".primary")?.focus();
  }

  #onward(): void {
    this.demonstration = undefined;
    if (this.#taking) this.held = true;
    else this.player.next();
  }

  #back(): void {
    this.demonstration = undefined;
    if (this.player.place === 0) this.held = false;
    else if (!this.#taking) this.player.previous();
  }

  #demonstrate(): void {
    const { track, place, speed } = this.player;
    const demonstration = new Player(track);
    demonstration.seek(place);
    demonstration.speed = speed / 2;
    demonstration.addEventListener("change", () => this.requestUpdate());
    demonstration.addEventListener("rest", () =>
      setTimeout(() => {
        if (this.demonstration === demonstration) this.demonstration = undefined;
      }, LINGER_MS),
    );
    demonstration.next();
    this.demonstration = demonstration;
    this.#said = "";
  }

  #toggleVoice(): void {
    aloud = !aloud;
    this.#said = "";
    hush();
    this.requestUpdate();
  }

  #lost(): void {
    const { track, place } = this.player;
    this.#dialog?.close();
    this.emit("lost", { state: track.states[place], index: place });
  }

  #key(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.metaKey) return;
    const onButton = event.composedPath()[0] instanceof HTMLButtonElement;
    // Presentation clickers and pedals send PageDown and PageUp.
    const onward = ["ArrowRight", "PageDown", ...(onButton ? [] : [" "])].includes(event.key);
    if (!onward && event.key !== "ArrowLeft" && event.key !== "PageUp") return;
    event.preventDefault();
    if (event.repeat) return;
    if (onward) this.#onward();
    else this.#back();
  }

  #tapPicture(event: Event): void {
    if (!event.composedPath().some((each) => each instanceof HTMLButtonElement)) this.#onward();
  }

  override render(): TemplateResult {
    const words = text();
    const { frame, length, track, resting } = this.player;
    const taking = this.#taking;
    const { action, hint } = this.#instruction();
    const over = !taking && resting && !frame.move;
    const close = (): void => this.#dialog?.close();
    // After a tap on any button, Space must still mean "go on".
    const refocus = (event: MouseEvent): unknown => event.detail > 0 && this.#focusOnward();
    return html`<dialog aria-label=${words.follow} @close=${() => this.emit("close")} @keydown=${this.#key} @click=${refocus}>
      <div class="top">
        <h2>${words.moveOf(Math.min(frame.index + 1, length), length)}</h2>
        <progress max=${length} .value=${frame.index} aria-hidden="true"></progress>
        <button ?hidden=${!canSpeak()} aria-pressed=${aloud} aria-label=${words.speak} title=${words.speak}
          @click=${this.#toggleVoice}>${icon("speak")}</button>
        <button class="quiet" aria-label=${words.close} title=${words.close} @click=${close}>${icon("close")}</button>
      </div>
      <div class="picture" @click=${this.#tapPicture}>${this.#picture()}</div>
      <div class="words" aria-live=${aloud ? "off" : "polite"} aria-atomic="true">
        <p class="action">${frame.move && !taking ? html`<span class="notation">${frame.move}</span>` : nothing} ${action}</p>
        <p class="muted">${hint}</p>
      </div>
      <div class="bottom">
        <div class="row">
          <button ?disabled=${taking} @click=${this.#back}>${icon("previous")} ${words.back}</button>
          <button ?disabled=${taking || !frame.move} @click=${this.#demonstrate}>${icon("repeat")} ${words.again}</button>
          ${track.puzzle === "cube" ? html`<button @click=${this.#lost}>${words.lost}</button>` : nothing}
        </div>
        <button class="primary" @click=${over ? close : this.#onward}>${taking ? words.ready : over ? words.finish : words.onward}</button>
        <small class="muted">${words.onwardHint}</small>
      </div>
    </dialog>`;
  }

  #picture(): TemplateResult {
    const { frame, resting, track, place } = this.player;
    const shown = this.demonstration?.frame ?? frame;
    const move = this.#taking ? undefined : track.moves[this.demonstration ? place : frame.index];
    // A demonstration that has ended stays on its own move, so that the view does not swing to the next.
    const ended = this.demonstration?.resting;
    const [state, progress] = ended ? [frame.state, 1] : [shown.state, shown.progress];
    return track.puzzle === "cube"
      ? html`<tw-cube3d .state=${state} .move=${move} .progress=${progress} .arrows=${resting} .scheme=${this.scheme}></tw-cube3d>`
      : html`<tw-board picture .state=${state} .move=${move} .progress=${progress} .arrows=${resting}></tw-board>`;
  }
}
