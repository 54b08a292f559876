// `<tw-board>`: the 2×4 board. It fills the width it is given. puzzle-view.ts lists the properties of all views.
//
// Properties
//   state      8 digits, clockwise from the top left
//   marked     positions that are part of a fault, from 0
//   editable   two tiles are swapped by dragging one onto the other, or by pressing both.
//              If it is `turnable` too, a drag fires `turn` instead.
// Events
//   swap       { from, to }: the two positions, from 0
//   tile-key   { index, key }: a character typed on a tile
// Methods
//   focusPiece(position)

import { type CSSResultGroup, css, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { t } from "../locales/messages";
import { type Point, type Sprite, shift } from "../state/geometry";
import { arc, arrow, line } from "./arrows";
import { watchDrag } from "./drag";
import { type FlatDrawing, FlatView, type Piece } from "./flat-view";
import { boardMoves } from "./move-definitions";
import { BOARD_SIZE, boardMotion, draggedMove, tileCenter } from "./playback/board-motion";

const POSITIONS = [0, 1, 2, 3, 4, 5, 6, 7];
/** Each tile has a colour of its own, so that the eye can follow it. */
const HUES = [4, 28, 48, 100, 160, 200, 240, 300];
/** Scales the arrows' line width and heads. */
const ARROW_WEIGHT = 0.3;

/** A tile's CSS colour. An unknown tile is grey. */
export function tileColor(tile: string): string {
  const hue = HUES[Number(tile) - 1];
  return `hsl(${hue ?? 0}, ${hue ? 70 : 0}%, 77%)`;
}

/** The lines of a move's arrows. They lie across the gaps between tiles, clear of the digits. */
function arrowLines(move: string | undefined): Point[][] {
  const columns = [0, 1, 2, 3];
  if (move === "A")
    return columns.flatMap((x) => [line([x + 0.64, 0.8], [0, 0.4]), line([x + 0.36, 1.2], [0, -0.4])]);
  if (move === "B")
    return columns.flatMap((x) => [0.5, 1.5].map((y) => line([x + 0.8, y], [x < 3 ? 0.4 : 0.24, 0])));
  return move === "C" ? columns.map((side) => arc([2, 1], 0.68, side * 90 - 20, 40)) : [];
}

@customElement("tw-board")
export class BoardView extends FlatView {
  static override styles: CSSResultGroup = [
    FlatView.styles,
    css`
      :host([editable]) .piece {
        touch-action: none;
      }
      .face {
        inset: 0.045em;
        border-radius: 0.12em;
        --mark: #15161a;
        box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.14);
      }
      .mark {
        font-size: 0.42em;
      }
      .piece[aria-pressed] {
        background: none;
      }
      .selected .face,
      .drop-target .face {
        outline: 3px solid var(--accent);
        outline-offset: 1px;
      }
      .marked .face {
        outline: 3px solid var(--danger);
        outline-offset: 1px;
      }
    `,
  ];

  @property({ attribute: false }) marked: readonly number[] = [];
  @property({ type: Boolean, reflect: true }) editable = false;

  /** The first of two tiles to swap. */
  @state() private selected: number | undefined;
  @state() private dragged: { index: number; at: Point } | undefined;

  protected readonly size: Point = BOARD_SIZE;

  protected centerOf(index: number): Point {
    return tileCenter(index);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("state") || changed.has("editable")) this.selected = undefined;
  }

  protected draw(): FlatDrawing {
    const move = this.move || this.turnable ? boardMoves().get(this.move ?? "") : undefined;
    const { dragged, shownProgress } = this;
    const draggedSprite = dragged && new Map<number, Sprite[]>([[dragged.index, [{ at: dragged.at }]]]);
    return {
      name: t("view-board"),
      pieces: POSITIONS.map((index) => this.#tile(index)),
      motion: move && shownProgress > 0 ? boardMotion(move, shownProgress) : draggedSprite,
      arrows:
        this.showsArrows && !dragged ? arrowLines(this.move).map((each) => arrow(each, 1, ARROW_WEIGHT)) : [],
    };
  }

  #tile(index: number): Piece {
    const tile = this.state[index] ?? "?";
    const marked = this.marked.includes(index);
    const selected = this.selected === index;
    const isDropTarget = this.dragged && this.#positionAt(this.dragged.at) === index;
    return {
      name: t("view-tile", { position: index + 1, tile }),
      description: marked ? t("view-sticker-marked") : undefined,
      pressed: selected || undefined,
      classes: marked ? "marked" : selected ? "selected" : isDropTarget ? "drop-target" : "",
      style: `--fill:${tileColor(tile)};`,
      mark: tile,
    };
  }

  #positionAt(point: Point): number | undefined {
    return POSITIONS.find((index) =>
      shift(tileCenter(index), point, -1).every((gap) => Math.abs(gap) <= 0.5),
    );
  }

  #swap(from: number, to: number | undefined): void {
    this.selected = undefined;
    if (to !== undefined && to !== from) this.emit("swap", { from, to });
  }

  protected activate(index: number): void {
    if (!this.editable) return;
    if (this.selected === undefined) this.selected = index;
    else this.#swap(this.selected, index);
  }

  protected pressKey(index: number, { key }: KeyboardEvent): void {
    if (key === "Escape") this.selected = undefined;
    else if (/^\S$/u.test(key)) this.emit("tile-key", { index, key });
  }

  protected press(index: number, event: PointerEvent): void {
    if (this.turnable) this.#dragMove(index, event);
    else if (this.editable) this.#dragTile(index, event);
  }

  #dragMove(index: number, event: PointerEvent): void {
    watchDrag(event, {
      move: (by) => {
        if (Math.hypot(...by) < this.pieceSize / 3) return false;
        const move = draggedMove(index, boardMoves().values(), by);
        if (move) this.emit("turn", { move });
        return true;
      },
    });
  }

  #dragTile(index: number, event: PointerEvent): void {
    const draggedTo = (by: Point): Point => shift(tileCenter(index), by, 1 / this.pieceSize);
    watchDrag(event, {
      move: (by) => {
        const [x, y] = draggedTo(by);
        this.dragged = { index, at: [Math.min(Math.max(x, 0.4), 3.6), Math.min(Math.max(y, 0.4), 1.6)] };
        return false;
      },
      end: (by) => {
        this.dragged = undefined;
        this.#swap(index, by && this.#positionAt(draggedTo(by)));
      },
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-board": BoardView;
  }
}
