// `<tw-guided>`: enters a cube one face at a time, each drawn as it is held. It keeps only the user's place; the
// parent keeps the stickers, so that they can be undone and outlast a reload.
//
// Properties
//   state    54 letters of `URFDLB`, or `?` for an unpainted sticker
//   scheme   the colour of each letter
//   forced   `state` with the stickers that it forces filled in
// Events
//   paint    { index, color }: no colour clears the sticker
//   accept   { state }: `state` with the forced stickers of one face
//   restart  every sticker but the centres is to be cleared
//   done     the last face is finished

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { FACES, type Point } from "../playback/geometry";
import { TurnwiseElement } from "../views/element";
import { ARROW_KEYS } from "../views/flat-view";
import { icon } from "../views/icons";
import {
  COLORS,
  type ColorName,
  colorOfKey,
  colorSwatch,
  type Scheme,
  swatch,
  USUAL_SCHEME,
} from "../views/palette";
import "./holding";
import { neighbor, STEPS, stepAt, stickersSeen } from "./steps";
import { stepStyles } from "./styles";
import { text } from "./text";

const CENTER = 4;
const LAST_STEP = STEPS.length - 1;
const SIDES = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } satisfies Record<string, Point>;

@customElement("tw-guided")
export class Guided extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    stepStyles,
    css`
      .frame {
        display: grid; gap: var(--space-2); place-content: center; place-items: center;
        grid-template: ". top ." 14px "left face right" auto ". bottom ." 14px / 14px clamp(150px, 100dvh - 460px, 240px) 14px;
      }
      .face { grid-area: face; display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px; width: 100%; }
      .face button { position: relative; aspect-ratio: 1 / 1; padding: 0; font-size: 1.5rem; }
      .face button, .colors button, .side {
        border: 1px solid rgb(0 0 0 / 0.3); border-radius: var(--radius); font-weight: 650; forced-color-adjust: none;
      }
      .face .offered::after { content: ""; position: absolute; inset: 6px; border: 2px dashed; border-radius: 4px; }
      .face [aria-current="true"] { outline: 3px solid var(--ink); outline-offset: 1px; }
      .face :focus-visible { outline: 3px solid var(--accent); outline-offset: 1px; }
      .side { display: grid; place-content: center; width: min(100%, 56px); height: min(100%, 56px); font-size: 0.65rem; }
      .colors { display: grid; grid-template-columns: repeat(6, 1fr); gap: var(--space-1); }
      .colors button { height: 48px; padding: 0; }
    `,
  ];

  @property({ attribute: false }) fixedCenters = false;
  @property() state = "";
  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;
  @property() forced: string | undefined;

  @state() private step = 0;
  /** The chosen sticker, from 0 to 8 as the face is held. */
  @state() private place = 0;
  /** The user tried to leave a face with blanks. */
  @state() private heldBack = false;
  /** The colour of this face's centre when the user came to it. */
  #expected: ColorName | undefined;

  get #stickers(): number[] {
    return stickersSeen(stepAt(this.step));
  }

  /** A sticker's letter, entered or forced. */
  #letter(sticker: number): string | undefined {
    return this.state[sticker] === "?" ? (this.forced?.[sticker] ?? "?") : this.state[sticker];
  }

  get #firstBlank(): number {
    return this.#stickers.findIndex((sticker) => this.#letter(sticker) === "?");
  }

  override willUpdate(): void {
    if (!this.hasUpdated) this.#resume();
    this.#expected ??= this.scheme[stepAt(this.step).front];
  }

  override firstUpdated(): void {
    // A dialog round this element takes the focus as it opens.
    requestAnimationFrame(() => this.#focus());
  }

  /** Goes to the first unpainted sticker; false if there is none. */
  #resume(): boolean {
    const at = STEPS.flatMap(stickersSeen).findIndex((sticker) => this.state[sticker] === "?");
    if (at >= 0) this.#go(Math.floor(at / 9), at % 9);
    return at >= 0;
  }

  #go(step: number, place = 0): void {
    if (step !== this.step) this.#expected = undefined;
    this.step = step;
    this.place = place;
    this.heldBack = false;
  }

  #focus(): void {
    this.renderRoot.querySelectorAll<HTMLElement>(".face button")[this.place]?.focus();
  }

  #paint(color: ColorName | undefined): void {
    this.heldBack = false;
    const index = this.#stickers[this.place] ?? 0;
    // The parent's answer comes only when it next draws, and the last key of a face needs it sooner.
    const letter = FACES.find((face) => this.scheme[face] === color) ?? "?";
    if (this.place !== CENTER) this.state = [...this.state].with(index, letter).join("");
    this.emit("paint", { index, color });
  }

  /** A press passes over the centre, which is there to be seen. Typing does not: it is a letter a sticker. */
  #pick(color: ColorName): void {
    this.#paint(color);
    const resume = this.place === CENTER ? this.#firstBlank : -1;
    this.place = resume >= 0 ? resume : Math.min(this.place + (this.place === CENTER - 1 ? 2 : 1), 8);
  }

  #onward(): void {
    const blank = this.#firstBlank;
    if (blank >= 0) {
      this.place = blank;
      this.heldBack = true;
      return;
    }
    const stickers = this.#stickers;
    const state = [...this.state]
      .map((letter, at) => (stickers.includes(at) ? this.#letter(at) : letter))
      .join("");
    if (state !== this.state) this.emit("accept", { state });
    this.state = state;
    if (this.step < LAST_STEP) this.#go(this.step + 1);
    else if (!this.#resume()) this.emit("done");
  }

  #restart(): void {
    this.emit("restart");
    this.#go(0);
  }

  #key(event: KeyboardEvent): void {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const color = colorOfKey(key);
    const onFace = (event.target as Element).matches(".face *");
    const way = ARROW_KEYS[key];
    const { step, place } = this;
    if (color) {
      this.#paint(color);
      if (place < 8) this.place++;
      else if (step < LAST_STEP) this.#onward();
    } else if (key === "Backspace") {
      const painted = place !== CENTER && this.state[this.#stickers[place] ?? 0] !== "?";
      const at = Math.max(step * 9 + place - (painted ? 0 : 1), 0);
      this.#go(Math.floor(at / 9), at % 9);
      this.#paint(undefined);
    } else if (key === "Delete") this.#paint(undefined);
    else if (key === "Enter" && onFace) this.#onward();
    else if (way && onFace) {
      const within = (at: number): number => Math.min(Math.max(at, 0), 2);
      this.place = within((place % 3) + way[0]) + 3 * within(Math.floor(place / 3) + way[1]);
    } else return;
    event.preventDefault();
    this.#focus();
  }

  #advice(): TemplateResult {
    const words = text();
    const excess = FACES.find((letter) => this.state.split(letter).length - 1 > 9);
    const expected = this.#expected;
    const changed = expected && expected !== this.scheme[stepAt(this.step).front];
    const fault = this.heldBack
      ? words.unfinished
      : excess && words.tooMany(swatch(excess, this.scheme).name);
    if (fault) return html`<span class="fault">${fault}</span>`;
    if (changed) return html`${words.centerChanged(colorSwatch(expected).name)}`;
    if (this.#stickers.some((sticker) => this.#letter(sticker) !== this.state[sticker]))
      return html`${words.offered}`;
    return html`<span class="muted">${this.#firstBlank < 0 ? words.complete : words.pick + (this.fixedCenters ? "" : words.pickCenter)}</span>`;
  }

  #sticker(sticker: number, place: number): TemplateResult {
    const words = text();
    const offered = this.#letter(sticker) !== this.state[sticker];
    const { fill, ink, name, mark } = swatch(this.#letter(sticker), this.scheme);
    const chosen = place === this.place;
    return html`<button class=${offered ? "offered" : ""} .style=${`background:${fill};color:${ink}`}
      aria-label=${words.sticker(Math.floor(place / 3) + 1, (place % 3) + 1, name)}
      title=${offered ? words.offeredSticker : nothing} aria-current=${chosen} tabindex=${chosen ? 0 : -1}
      @click=${() => this.#go(this.step, place)}>${mark}</button>`;
  }

  #side(side: keyof typeof SIDES): TemplateResult {
    const { fill, ink, name, mark } = swatch(neighbor(stepAt(this.step), SIDES[side]), this.scheme);
    const label = text().beside(text().sides[side], name);
    return html`<span class="side" role="img" aria-label=${label} title=${label}
      .style=${`grid-area:${side};background:${fill};color:${ink}`}>${mark}</span>`;
  }

  override render(): TemplateResult {
    const words = text();
    const last = this.step === LAST_STEP;
    return html`<div class="stack" @keydown=${this.#key}>
      <tw-holding .step=${this.step} .state=${this.state} .scheme=${this.scheme}></tw-holding>
      <div class="frame">
        ${(Object.keys(SIDES) as (keyof typeof SIDES)[]).map((side) => this.#side(side))}
        <div class="face" role="group" aria-label=${words.face}>
          ${this.#stickers.map((sticker, place) => this.#sticker(sticker, place))}
        </div>
      </div>
      <p class="advice" role="status">${this.#advice()}</p>
      <div class="colors" role="group" aria-label=${words.colors}>${COLORS.map((color) => {
        const { fill, ink, name, mark } = colorSwatch(color);
        return html`<button .style=${`background:${fill};color:${ink}`} aria-label=${name}
          title=${words.key(color.charAt(0).toUpperCase())} @click=${() => this.#pick(color)}>${mark}</button>`;
      })}</div>
      <div class="row">
        <button aria-disabled=${this.step === 0} @click=${() => this.#go(Math.max(this.step - 1, 0))}>
          ${words.back}
        </button>
        <button class="quiet" @click=${this.#restart}>${words.restart}</button>
        <button class=${this.#firstBlank < 0 ? "primary" : ""} @click=${this.#onward}>
          ${last ? words.finish : words.next}${icon(last ? "check" : "next")}
        </button>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-guided": Guided;
  }
}
