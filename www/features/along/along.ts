// `<tw-along .player>`: Follow along. Shows one move at a time on the whole screen, for someone holding a real puzzle.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { callHooks } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { showEntry } from "../../screens/enter/welcome";
import { isExample } from "../../screens/follow/result";
import { fullScreenDialogStyles } from "../../screens/parts/full-screen-dialog";
import { hasCenters, sizeOf } from "../../state/geometry";
import { isPlayed, leftRoute } from "../../state/path";
import { explainAt, hasLesson, isRotation } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { baseStyles } from "../../views/element";
import { icon } from "../../views/icons";
import {
  describeEnd,
  holdingStickers,
  type Instruction,
  notationStyles,
  sentences,
} from "../../views/instructions";
import { type Scheme, schemeOf, swatch } from "../../views/palette";
import { Player } from "../../views/playback/player";
import { PlayerView } from "../../views/player-view";
import { canSpeak, keepScreenOn, speak, stopSpeaking } from "./hands-free";

/** A second press within this time is ignored as accidental. */
const DOUBLE_TAP_MS = 450;
/** How long Show me keeps the move's result on screen. */
const DEMONSTRATION_PAUSE_MS = 600;

/** Outside the element, so that the setting lasts when Follow along is closed and reopened. */
let readAloud = false;

/** Whether the picture is the example, and the user has followed none of its moves. */
function showsExample(): boolean {
  const { position, confirmed } = store.path;
  return isExample() && position === 0 && !confirmed && !leftRoute(store.path)?.confirmed;
}

const isCovered = (): boolean => store.puzzleState.screens.at(-1)?.name !== "along";

@customElement("tw-along")
export class Along extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    notationStyles,
    fullScreenDialogStyles,
    css`
      dialog {
        padding: var(--space-2) max(var(--space-4), 50% - 320px)
          max(var(--space-4), env(safe-area-inset-bottom));
      }
      dialog[open] {
        grid-template: max-content minmax(140px, 1fr) max-content max-content / minmax(0, 1fr);
      }
      dialog[open]:has(tw-stages) {
        grid-template-rows: max-content max-content minmax(140px, 1fr) max-content max-content;
      }
      @media (width >= 560px) and (height >= 520px) {
        dialog:has(tw-stages) .words {
          min-height: 5.5rem;
        }
      }
      tw-stages {
        border-bottom: 1px solid var(--line);
      }
      .waiting {
        visibility: hidden;
      }
      .top button {
        flex: none;
      }
      .top {
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }
      progress {
        flex: 1;
        min-width: 0;
        accent-color: var(--accent);
      }
      .picture {
        container-type: size;
        display: grid;
        place-items: center;
        cursor: pointer;
      }
      tw-cube3d {
        width: 100cqmin;
      }
      tw-board {
        width: min(100cqw, 200cqh);
      }
      .words {
        display: grid;
        align-content: center;
        gap: var(--space-1);
        min-height: 8.5rem;
        text-align: center;
        text-wrap: balance;
      }
      .action {
        overflow-wrap: anywhere;
        font-size: 1.45rem;
        font-weight: 650;
        line-height: 1.25;
      }
      .bottom {
        display: grid;
        gap: var(--space-2);
        text-align: center;
      }
      .bottom .row button {
        flex: 1 1 5em;
        min-height: 48px;
        padding-inline: var(--space-1);
        gap: var(--space-1);
        line-height: 1.1;
      }
      .bottom .row {
        align-items: stretch;
      }
      @media (pointer: coarse) {
        small {
          display: none;
        }
      }
      .asking button {
        font-size: 0.875rem;
      }
      .primary {
        min-height: 84px;
        font-size: 1.25rem;
      }
      :host {
        display: contents;
      }
      button.primary[aria-disabled="true"] {
        opacity: 0.8;
      }
      button.primary.sensed {
        opacity: 1;
        background: var(--sunken);
        color: var(--muted);
        font-size: 1rem;
        font-weight: 400;
      }
      progress {
        width: 0;
      }
      @media (width >= 44em) and (height < 32.5em) {
        dialog[open] {
          grid-template: auto minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
          gap: 0 var(--space-3);
          padding: var(--space-1) var(--space-4) var(--space-2);
        }
        .picture {
          grid-row: 1 / 4;
          grid-column: 1;
        }
        dialog[open]:has(tw-stages) {
          grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 2fr);
        }
        dialog:has(tw-stages) .picture {
          grid-row: 1 / 5;
        }
        dialog:has(tw-stages) .words {
          font-size: 0.8rem;
        }
        dialog:has(tw-stages) .action {
          font-size: 1rem;
        }
        dialog:has(tw-stages) .bottom {
          grid-template-columns: auto 1fr;
        }
        dialog:has(tw-stages) .bottom .row {
          flex-wrap: nowrap;
          gap: var(--space-1);
          font-size: 0.8rem;
        }
        dialog:has(tw-stages) .primary {
          padding-inline: var(--space-1);
          font-size: 1rem;
          line-height: 1.1;
        }
        .words {
          min-height: 0;
          gap: 0;
        }
        .action {
          font-size: 1.15rem;
        }
        .bottom {
          gap: var(--space-1);
        }
        .bottom .row button {
          min-height: var(--control);
        }
        .primary {
          min-height: 48px;
        }
        small {
          display: none;
        }
      }
    `,
  ];

  /** A second player for Show me, which animates the next move without advancing. */
  @state() private demonstration: Player | undefined;
  /** True for `DOUBLE_TAP_MS` after the main button is pressed. */
  @state() private justPressed = false;

  #whileOpen = new AbortController();
  #lastSpoken = "";
  /** False until the first move, and after another screen, since the user may have put the cube down or turned it round. */
  #isHeld = false;
  #shown: Pick<Player, "track" | "place"> | undefined;

  get #scheme(): Scheme {
    return schemeOf(store.puzzleState.present.entry.colors);
  }

  /** No move is shown until the user has said that their puzzle looks like the picture. A board needs no holding. */
  get #isConfirmed(): boolean {
    const { position, confirmed } = store.path;
    return (
      confirmed === position || (position === 0 && !confirmed && !PUZZLE_VIEWS[store.appState.puzzle].holding)
    );
  }

  /** Whether the picture stands still at the position, and the core has found the moves after it. */
  get #isReady(): boolean {
    const { path, answer } = store;
    return this.player.resting && isPlayed(path) && (!path.asked || answer.error !== undefined);
  }

  /** Whether a smart cube senses the move at this index. A press for it too would skip the move after it. */
  #isSensed(index: number): boolean {
    const move = this.player.track.moves[index];
    return Boolean(store.transient.followsSmartCube && this.#isConfirmed && move && !isRotation(move));
  }

  /** How to hold the puzzle for the move on screen, if the user may not be holding it so. */
  get #holdingReminder(): string | undefined {
    const { frame, track } = this.player;
    return this.#isConfirmed && this.#isReady && frame.move && !this.#isHeld
      ? PUZZLE_VIEWS[track.puzzle].holding?.(frame.state, this.#scheme)
      : undefined;
  }

  override willUpdate(): void {
    const [{ track, place }, shown] = [this.player, this.#shown];
    this.#shown = { track, place };
    // A wrong turn changes the track. A smart cube cannot tell how it was held for that turn.
    if (store.transient.followsSmartCube && shown && (track !== shown.track || place !== shown.place))
      this.#isHeld = track === shown.track;
    if (isCovered()) [this.#isHeld, this.#lastSpoken] = [false, ""];
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
    this.#focusMainButton();
    keepScreenOn(this.#whileOpen.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#whileOpen.abort();
    if (readAloud) stopSpeaking();
  }

  override updated(): void {
    if (isCovered()) return;
    // If the focused button was disabled or removed, the dialog would get no key events.
    if (!this.shadowRoot?.activeElement?.matches(":not(:disabled)")) this.#focusMainButton();
    if (!readAloud || !this.#isReady) return;
    const { action, hint } = this.#instruction();
    const { track, place } = this.player;
    const news =
      this.#isConfirmed &&
      explainAt(track, place, (letter) => swatch(letter, this.#scheme).name)?.announcement;
    const words = sentences(
      [news || "", this.#holdingReminder ?? "", action, hint]
        .filter(Boolean)
        .map((each) => each.replace(/\p{Sentence_Terminal}$/u, "")),
    );
    // Include the position, so that the same move twice in a row is spoken twice.
    const spoken = `${place} ${words}`;
    if (action && spoken !== this.#lastSpoken) speak(words);
    this.#lastSpoken = spoken;
  }

  #instruction(): Instruction {
    const { frame, track } = this.player;
    const { describe, holding } = PUZZLE_VIEWS[track.puzzle];
    // Show no instruction during the animation, or the user might make the move twice.
    if (this.#isConfirmed && !this.#isReady) return { action: "", hint: "" };
    if (this.#isConfirmed)
      return frame.move
        ? describe(frame.move, frame.state, this.#scheme)
        : { action: describeEnd(track), hint: "" };
    return { action: holding?.(frame.state, this.#scheme) ?? "", hint: this.#confirmationHint() };
  }

  #confirmationHint(): string {
    const { frame, track } = this.player;
    if (showsExample()) return t("along-example");
    if (frame.index > 0) return t("along-looks-like", { made: frame.index });
    if (leftRoute(store.path) || store.path.confirmed) return t("along-looks-as-entered");
    return PUZZLE_VIEWS[track.puzzle].holding ? t("along-keep-holding", { size: store.cubeSize }) : "";
  }

  #focusMainButton(): void {
    this.renderRoot.querySelector<HTMLElement>(".primary")?.focus();
  }

  #close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  #confirm(): void {
    this.demonstration = undefined;
    store.changePath({ type: "confirm" });
  }

  /** Ignores presses during the animation, so that no instruction is skipped unseen. */
  #advance(): void {
    if (this.justPressed || !this.#isReady || this.#isSensed(this.player.place)) return;
    [this.justPressed, this.#isHeld] = [true, true];
    setTimeout(() => Object.assign(this, { justPressed: false }), DOUBLE_TAP_MS);
    if (this.#isConfirmed && this.player.frame.move) this.player.next();
    else if (this.#isConfirmed) this.#close();
    this.#confirm();
  }

  #back(): void {
    if (!this.#isConfirmed || this.#isSensed(this.player.place - 1)) return;
    this.player.previous();
    this.#confirm();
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
      }, DEMONSTRATION_PAUSE_MS),
    );
    demonstration.next();
    this.demonstration = demonstration;
    this.#lastSpoken = "";
  }

  #toggleVoice(): void {
    readAloud = !readAloud;
    this.#lastSpoken = "";
    stopSpeaking();
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.metaKey) return;
    const onButton = event.composedPath()[0] instanceof HTMLButtonElement;
    // Presentation clickers and pedals send PageDown and PageUp.
    const forward = ["ArrowRight", "PageDown", ...(onButton ? [] : [" "])].includes(event.key);
    if (!forward && event.key !== "ArrowLeft" && event.key !== "PageUp") return;
    event.preventDefault();
    if (event.repeat) return;
    if (forward) this.#advance();
    else this.#back();
  }

  #renderPicture(): TemplateResult {
    const { frame, resting, track, place } = this.player;
    const shown = this.demonstration?.frame ?? frame;
    const index = this.demonstration ? place : frame.index;
    // After a demonstration, hold its move at full progress, so that the view does not swing to the next move.
    const [state, progress] = this.demonstration?.resting ? [frame.state, 1] : [shown.state, shown.progress];
    const { flat, threeD } = PUZZLE_VIEWS[track.puzzle];
    const move = this.#isConfirmed ? track.moves[index] : undefined;
    const size = sizeOf(state);
    // A centre is easy to find in the picture, but the corner that the words name needs pointing out.
    const heldBy = hasCenters(size) ? undefined : { outlined: holdingStickers(size) };
    const highlights = track.highlights?.[index];
    const named = this.#holdingReminder ? holdingStickers(size) : [];
    const faded = highlights?.faded?.filter((sticker) => !named.includes(sticker));
    const scene = {
      ...(this.#isConfirmed ? { ...highlights, faded } : heldBy),
      state,
      progress,
      move,
      arrows: resting,
      scheme: this.#scheme,
    };
    return threeD?.(scene) ?? flat({ ...scene, picture: true });
  }

  /** The other answers to whether the user's puzzle looks like the picture. */
  #renderOtherAnswers(): TemplateResult {
    const { position, confirmed } = store.path;
    const left = position === 0 && !confirmed ? leftRoute(store.path) : undefined;
    if (left)
      return html`<button @click=${() => store.changePath({ type: "bringBack" })}>${t("along-as-left", { made: left.position })}</button>`;
    return html`${position > 0 ? html`<button @click=${() => store.changePath({ type: "restart" })}>${t("along-as-entered")}</button>` : nothing}
      ${confirmed ? html`<button @click=${() => this.player.seek(confirmed)}>${t("along-as-left", { made: confirmed })}</button>` : nothing}`;
  }

  #renderButtons(): TemplateResult {
    const { frame, place } = this.player;
    const isSensed = this.#isSensed(place);
    const askLabel =
      place === 0
        ? t("along-ready")
        : frame.move
          ? t("along-resume", { move: String(place + 1) })
          : t("along-yes");
    const mainLabel = !this.#isConfirmed
      ? askLabel
      : frame.move || !this.#isReady
        ? t("along-next")
        : t("along-finish");
    return html`<div class="row ${this.#isConfirmed ? "" : "asking"}">
        ${
          this.#isConfirmed
            ? html`<button ?disabled=${place === 0 || this.#isSensed(place - 1)} @click=${this.#back}>${icon("previous")} ${t("along-back")}</button>
              <button ?disabled=${!frame.move} @click=${this.#demonstrate}>${icon("rotate")} ${t("along-show")}</button>`
            : html`${showsExample() ? html`<button @click=${showEntry}>${t("welcome-enter")}</button>` : nothing}
              ${this.#renderOtherAnswers()}`
        }
        ${callHooks("alongButton")}
      </div>
      <button class="primary ${isSensed ? "sensed" : ""}" aria-disabled=${isSensed || this.justPressed || !this.#isReady}
        @click=${this.#advance}>${isSensed ? t("along-sensed") : mainLabel}</button>`;
  }

  override render(): TemplateResult {
    const { frame, length, track, place } = this.player;
    const { action, hint } = this.#instruction();
    const notation = this.#isConfirmed && this.#isReady && (track.asWritten ?? track.moves)[frame.index];
    const holding = this.#holdingReminder;
    const tap = (event: Event): unknown =>
      frame.move &&
      (this.#isConfirmed || place === 0) &&
      !event.composedPath().some((each) => each instanceof HTMLButtonElement) &&
      this.#advance();
    // After a tap on another button, focus the main button again, so that Space still advances.
    const refocus = (event: MouseEvent): unknown => event.detail > 0 && this.#focusMainButton();
    return html`<dialog aria-label=${t("along-open")} @close=${() => this.emit("dismiss")} @keydown=${this.#onKey} @click=${refocus}>
      <div class="top">
        <h2>${t("moves-position", { move: String(Math.min(place + 1, length)), all: String(length) })}</h2>
        <progress max=${length} .value=${place} aria-hidden="true"></progress>
        <button ?hidden=${!canSpeak()} aria-pressed=${readAloud} aria-label=${t("along-speak")} title=${t("along-speak")}
          @click=${this.#toggleVoice}>${icon("speak")}</button>
        <button class="quiet" aria-label=${t("along-close")} title=${t("along-close")} @click=${this.#close}>${icon("close")}</button>
      </div>
      ${hasLesson(track) ? html`<tw-stages class=${this.#isConfirmed ? "" : "waiting"} fixed ?silent=${readAloud} .player=${this.player} .scheme=${this.#scheme}></tw-stages>` : nothing}
      <div class="picture" @click=${tap}>${this.#renderPicture()}</div>
      <div class="words" aria-live=${readAloud ? "off" : "polite"} aria-atomic="true">
        ${callHooks("notice")}
        ${holding ? html`<p class="muted">${holding}</p>` : nothing}
        <p class="action">${notation ? html`<span class="notation">${notation}</span>` : nothing} ${action}</p>
        <p class="muted">${hint}</p>
      </div>
      <div class="bottom">${this.#renderButtons()}<small class="muted ${frame.move && (this.#isConfirmed || place === 0) && !this.#isSensed(place) ? "" : "waiting"}">${t("along-next-hint")}</small></div>
    </dialog>`;
  }
}
