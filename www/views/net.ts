// `<tw-net>`: the cube unfolded. It fills the width it is given. See puzzle-view.ts for what all views take.
//
// Properties
//   state        54 letters of `URFDLB`, or `?` for an unpainted sticker
//   scheme       the colour of each letter
//   marked       stickers that are part of a fault
//   doubtful     stickers whose colour is uncertain, or only offered
//   selected     stickers to outline, such as the face being entered
//   editable     stickers look as if they can be pressed
// Events
//   sticker      { index }: a click, a tap, Enter or Space
//   sticker-key  { index, key }: a character, Backspace or Delete, typed on a sticker
// Methods
//   focusPiece(index)

import { type CSSResultGroup, css } from "lit";
import { customElement, property } from "lit/decorators.js";
import { FACES, faceOf, type Point } from "../playback/geometry";
import { draggedTurn, faceCenter, NET_SIZE, netMotion, stickerCenter } from "../playback/net-motion";
import { faceArrow } from "./arrows";
import { watchDrag } from "./drag";
import { type Drawing, FlatView, type Piece } from "./flat-view";
import { badgeStyles, noted } from "./notes";
import { type Scheme, swatch, USUAL_SCHEME } from "./palette";
import { rules } from "./rules";
import { text } from "./text";

@customElement("tw-net")
export class NetView extends FlatView {
  static override styles: CSSResultGroup = [
    FlatView.styles,
    badgeStyles,
    css`
      .face { inset: 0.04em; border-radius: 0.13em; box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3); }
      .moving { background: var(--surface); }
      .mark { font-size: 0.5em; }
      .badge { font-size: max(10px, 0.32em); }
      .mark:has(+ .badge) { translate: 0.08em 0.08em; }
      .marked, .doubtful, .selected { z-index: 1; }
      .selected { box-shadow: 0 0 0 2px var(--accent); background: var(--accent); }
      .piece.marked { border: max(2px, 0.08em) solid var(--danger); background: var(--surface); }
      .piece.doubtful:not(.marked) { border: 2px dashed var(--doubt); }
      .marked .face, .doubtful .face { inset: 0.05em; border-radius: 0.06em; }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;
  @property({ attribute: false }) marked: readonly number[] = [];
  @property({ attribute: false }) doubtful: readonly number[] = [];
  @property({ attribute: false }) selected: readonly number[] = [];
  @property({ type: Boolean, reflect: true }) editable = false;

  protected readonly size: Point = NET_SIZE;

  protected centerOf(index: number): Point {
    return stickerCenter(index);
  }

  protected draw(): Drawing {
    const moves = this.move || this.turnable ? rules().cube : undefined;
    const move = moves?.get(this.move ?? "");
    const progress = this.shownProgress;
    return {
      name: text().net,
      pieces: Array.from({ length: 54 }, (_, index) => this.#sticker(index)),
      motion: moves && move && progress > 0 ? netMotion(move, progress, moves.values()) : undefined,
      arrows: move && this.showsArrows ? FACES.map((face) => faceArrow(move, face, faceCenter(face))) : [],
    };
  }

  #sticker(index: number): Piece {
    const words = text();
    const { fill, ink, name, mark } = swatch(this.state[index], this.scheme);
    const notes = (["marked", "doubtful", "selected"] as const).filter((note) => this[note].includes(index));
    return {
      name: words.sticker(words.faces[faceOf(index)], (index % 9) + 1, name),
      classes: notes.join(" "),
      look: `--fill:${fill};--mark:${ink};`,
      ...noted(
        notes.find((note) => note !== "selected"),
        mark,
      ),
    };
  }

  protected activate(index: number): void {
    this.emit("sticker", { index });
  }

  protected pressKey(index: number, { key }: KeyboardEvent): void {
    if (/^(\S|Backspace|Delete)$/u.test(key)) this.emit("sticker-key", { index, key });
  }

  protected press(index: number, event: PointerEvent): void {
    if (!this.turnable) return;
    watchDrag(event, {
      move: ([dx, dy]) => {
        if (Math.hypot(dx, dy) < this.cell / 2) return false;
        const move = draggedTurn(index, rules().cube.values(), ([x, y]) => x * dx + y * dy);
        if (move) this.emit("turn", { move: move.name });
        return true;
      },
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-net": NetView;
  }
}
