// `<tw-net>`: the cube unfolded. It fills the width it is given. puzzle-view.ts lists the properties of all views.
//
// Properties
//   state        24, 54 or 96 letters of `URFDLB`, or `?` for an unpainted sticker
//   scheme       the colour of each letter
//   marked       the indices of stickers that are part of a fault
//   doubtful     the indices of stickers whose colour is uncertain, or only suggested
//   editable     stickers look as if they can be pressed
// Events
//   sticker      { index }: a click, a tap, Enter or Space
//   sticker-key  { index, key }: a character, Backspace or Delete, typed on a sticker
// Methods
//   focusPiece(index)

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { CubeMove, Face, Size } from "turnwise";
import { t } from "../locales/messages";
import {
  FACES,
  faceOf,
  faceRotation,
  hasCenters,
  type Point,
  shift,
  sizeOf,
  slideDirection,
  stickerWidth,
} from "../state/geometry";
import { arc, arrow, faceArrows, headsOf, line } from "./arrows";
import { watchDrag } from "./drag";
import { type FlatDrawing, FlatView, type Piece } from "./flat-view";
import { cubeMoves } from "./move-definitions";
import { DEFAULT_SCHEME, type Scheme, swatch } from "./palette";
import { draggedTurn, faceCenter, NET_SIZE, netMotion, PLATE, stickerCenter } from "./playback/net-motion";
import { plasticStyles } from "./puzzle-view";
import { badgeStyles, flagContent } from "./sticker-flags";

const HIGHLIGHTS = ["marked", "doubtful", "outlined", "faded"] as const;

function positionStyle([x, y]: Point): string {
  return `left:${x}em;top:${y}em`;
}

/** The dark square behind a face. Its label starts with the face's letter, unless the face's name already does. */
function plate(face: Face): TemplateResult {
  const name = t(`face-name-${face}`);
  return html`<span class="plate" aria-hidden="true" .style=${positionStyle(faceCenter(face))}
    data-label=${name.startsWith(face) ? name : `${face} ${name}`}></span>`;
}

/**
 * The one arrow for a turn of the whole cube: along the row or column of faces that slides. If they all circle the
 * front, it is in an empty corner, where it hides no sticker.
 */
function rotationArrow(move: CubeMove, hasMarks: boolean): TemplateResult {
  const [front, heads, weight] = [faceCenter("F"), headsOf(move), hasMarks ? 1.2 : 1.8];
  const spin = Math.sign(faceRotation(move, "F"));
  const corner: Point = [faceCenter("R")[0] + 0.4, faceCenter("D")[1] + 0.3];
  if (spin) return arrow(arc(corner, 1.4, -spin * 115, spin * 230), heads, 1.5);
  const flow = slideDirection(move, "F");
  // On a cube with no middle row, the middle of the face is already between the marks.
  const middle =
    hasMarks && hasCenters(sizeOf(move.permutation)) ? shift(front, [flow[1], flow[0]], 0.5) : front;
  return arrow(line(shift(middle, flow, -4.3), shift([0, 0], flow, 8.6)), heads, weight);
}

function moveArrows(move: CubeMove, hasMarks: boolean): unknown {
  if (move.layers === "whole") return rotationArrow(move, hasMarks);
  return FACES.map((face) => faceArrows(move, face, hasMarks, faceCenter(face)));
}

@customElement("tw-net")
export class NetView extends FlatView {
  static override styles: CSSResultGroup = [
    FlatView.styles,
    badgeStyles,
    plasticStyles,
    css`
      .plate,
      .home {
        position: absolute;
        translate: -50% -50%;
        pointer-events: none;
        forced-color-adjust: none;
      }
      .plate {
        width: ${PLATE}em;
        height: ${PLATE}em;
        border-radius: 0.24em;
        background: var(--plastic);
        box-shadow: 0 0 0 1px var(--line);
        print-color-adjust: exact;
        -webkit-print-color-adjust: exact;
      }
      .plate::before {
        content: attr(data-label);
        position: absolute;
        bottom: calc(100% + 1px);
        left: 0.5em;
        color: var(--muted);
        font-size: clamp(8px, 0.36em, 12px);
        line-height: 1;
        white-space: nowrap;
        forced-color-adjust: auto;
      }
      @container (width < 290px) {
        .plate::before {
          content: none;
        }
      }
      .face {
        inset: 0.05em;
        border-radius: 0.13em;
      }
      .piece.moving {
        background: var(--plastic);
        box-shadow: 0 0 0 0.05em var(--plastic);
        border-radius: 0.1em;
      }
      .mark {
        font-size: 0.48em;
      }
      .badge {
        font-size: max(10px, 0.32em);
      }
      .mark:has(+ .badge) {
        translate: 0.08em 0.08em;
      }
      .faded .face {
        background: var(--faded);
        color: transparent;
      }
      .home {
        z-index: 4;
        font-size: var(--piece);
        width: 1.06em;
        height: 1.06em;
        border: max(2px, 0.08em) dashed var(--outline);
        border-radius: 0.2em;
        box-shadow: inset 0 0 0 0.07em var(--plastic);
      }
      .piece:is(.outlined, .marked, .doubtful) {
        z-index: 2;
        border: max(2px, 0.08em) solid var(--outline);
        border-radius: 0.2em;
        background: var(--plastic);
        box-shadow: 0 0 0 0.04em var(--plastic);
      }
      :is(.outlined, .marked, .doubtful) .face {
        border-radius: 0.07em;
      }
      .sheet .piece.doubtful {
        border-style: dashed;
        border-color: #ffd166;
      }
      .sheet .piece.marked {
        border-style: solid;
        border-color: #ff6b60;
      }
      .sheet .piece.moving {
        z-index: 3;
      }
      .sheet .piece:focus-visible {
        z-index: 5;
        outline-color: #fff;
        box-shadow: 0 0 0 6px var(--accent);
      }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;
  @property({ attribute: false }) marked: readonly number[] = [];
  @property({ attribute: false }) doubtful: readonly number[] = [];
  @property({ attribute: false }) faded: readonly number[] = [];
  @property({ attribute: false }) outlined: readonly number[] = [];
  @property({ attribute: false }) homes: readonly number[] = [];
  @property({ type: Boolean, reflect: true }) editable = false;

  protected readonly size: Point = NET_SIZE;

  get #cubeSize(): Size {
    return sizeOf(this.state);
  }

  protected override get pieceWidth(): number {
    return stickerWidth(this.#cubeSize);
  }

  protected centerOf(index: number): Point {
    return stickerCenter(index, this.#cubeSize);
  }

  protected draw(): FlatDrawing {
    const moves = this.move || this.turnable ? cubeMoves(this.#cubeSize) : undefined;
    const move = moves?.get(this.move ?? "");
    const progress = this.shownProgress;
    const pieces = Array.from({ length: 6 * this.#cubeSize ** 2 }, (_, index) => this.#sticker(index));
    const hasMarks = pieces.some(({ mark }) => mark);
    return {
      name: t("view-net"),
      background: [
        FACES.map(plate),
        this.homes.map(
          (home) =>
            html`<span class="home" .style=${positionStyle(shift([0, 0], this.centerOf(home), 1 / this.pieceWidth))}></span>`,
        ),
      ],
      pieces,
      motion: moves && move && progress > 0 ? netMotion(move, progress, moves.values()) : undefined,
      arrows: move && this.showsArrows ? moveArrows(move, hasMarks) : [],
    };
  }

  #sticker(index: number): Piece {
    const { fill, ink, name, mark } = swatch(this.state[index], this.scheme);
    const size = this.#cubeSize;
    const highlights = HIGHLIGHTS.filter((each) => this[each].includes(index));
    return {
      name: t("view-sticker", {
        face: t(`face-name-${faceOf(index, size)}`),
        place: (index % size ** 2) + 1,
        color: name,
      }),
      classes: highlights.join(" "),
      style: `--fill:${fill};--mark:${ink};`,
      ...flagContent(
        highlights.find((each) => each === "marked" || each === "doubtful"),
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
        if (Math.hypot(dx, dy) < this.pieceSize / 2) return false;
        const move = draggedTurn(index, cubeMoves(this.#cubeSize).values(), ([x, y]) => x * dx + y * dy);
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
