// The base class of the net and the board: square pieces that move over a flat picture. Each piece is a button.
// The view is one tab stop, and the arrow keys move the focus between pieces.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { type Point, type Sprite, shift } from "../state/geometry";
import { baseStyles } from "./element";
import { PuzzleView } from "./puzzle-view";

export const ARROW_KEYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Piece {
  name: string;
  description?: string | undefined;
  pressed?: boolean | undefined;
  classes: string;
  /** CSS declarations. */
  style: string;
  mark: string;
  badge?: unknown;
}

export interface FlatDrawing {
  name: string;
  /** Drawn with the pieces, but never moves. */
  background?: unknown;
  pieces: Piece[];
  /** The sprites of the pieces that are moving, by index. */
  motion: Map<number, Sprite[]> | undefined;
  arrows: unknown;
}

/** The pieces that a move leaves in place dim slightly while it is made. */
export function stillOpacity(progress: number): number {
  return 1 - 0.1 * Math.min(1, 3 * Math.sin(Math.PI * progress));
}

/** Uses `em`: WebKit rounds a box to pixels before it takes a percentage, which would misplace the pieces. */
function placement({ at: [x, y], angle = 0, scale = 1, window }: Sprite, width: number): string {
  const moved = `transform:translate(${x / width - 0.5}em,${y / width - 0.5}em) rotate(${angle}deg) scale(${scale});`;
  if (!window) return moved;
  const [[left, top], [right, bottom]] = window;
  const cuts = [top - y, x - right, y - bottom, left - x].map(
    (cut) => `${Math.max(cut / width + 0.5, 0) * 100}%`,
  );
  return `${moved}clip-path:inset(${cuts.join(" ")});`;
}

export abstract class FlatView extends PuzzleView {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        container-type: inline-size;
        -webkit-user-select: none;
        user-select: none;
      }
      :host([turnable]) .piece {
        touch-action: none;
        cursor: grab;
      }
      .sheet {
        position: relative;
        isolation: isolate;
        direction: ltr;
        font-size: var(--cell);
      }
      .sheet > svg {
        position: absolute;
        inset: 0;
        z-index: 6;
        overflow: visible;
        pointer-events: none;
      }
      .piece {
        position: absolute;
        top: 0;
        left: 0;
        display: block;
        font-size: var(--piece);
        width: 1em;
        height: 1em;
        min-height: 0;
        padding: 0;
        border: 0;
        border-radius: 0.16em;
        background: none;
        cursor: default;
        opacity: var(--dim);
        forced-color-adjust: none;
        print-color-adjust: exact;
        -webkit-print-color-adjust: exact;
      }
      :host([editable]) .piece {
        cursor: pointer;
      }
      .piece.moving {
        z-index: 3;
        opacity: 1;
      }
      .piece:focus-visible {
        z-index: 5;
        outline: 3px solid var(--accent);
        outline-offset: 0;
      }
      .face {
        position: absolute;
        display: grid;
        place-items: center;
        background: var(--fill);
        color: var(--mark);
      }
      .mark {
        line-height: 1;
        font-weight: 650;
      }
    `,
  ];

  /** The piece that Tab focuses. */
  @state() private tabStop = 0;

  protected abstract readonly size: Point;
  protected abstract centerOf(index: number): Point;
  protected abstract draw(): FlatDrawing;
  protected abstract activate(index: number): void;
  protected abstract press(index: number, event: PointerEvent): void;
  protected abstract pressKey(index: number, event: KeyboardEvent): void;

  /** Puts the keyboard focus on a sticker or tile. */
  focusPiece(index: number): void {
    this.#buttons[index]?.focus();
  }

  /** The side of one piece, in the units of `size`. */
  protected get pieceWidth(): number {
    return 1;
  }

  /** The side of one piece, in pixels. */
  protected get pieceSize(): number {
    return (this.getBoundingClientRect().width / this.size[0]) * this.pieceWidth;
  }

  get #buttons(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll("button")];
  }

  #onKey(index: number, event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROW_KEYS[event.key];
    if (!direction) {
      this.pressKey(index, event);
      return;
    }
    event.preventDefault();
    const distances = this.#buttons.map((_, each) => {
      const [x, y] = shift(this.centerOf(each), this.centerOf(index), -1);
      const ahead = x * direction[0] + y * direction[1];
      return ahead > 0 && Math.hypot(x, y) - ahead < 1e-6 ? ahead : Number.POSITIVE_INFINITY;
    });
    const nearest = Math.min(...distances);
    if (Number.isFinite(nearest)) this.focusPiece(distances.indexOf(nearest));
  }

  override render(): TemplateResult {
    const { name, background, pieces, motion, arrows } = this.draw();
    const [width, height] = this.size;
    const dim = motion ? stillOpacity(this.shownProgress) : 1;
    const role = this.picture ? (this.label ? "img" : undefined) : "group";
    // A smaller cube may have replaced the one whose sticker had the focus.
    const tabStop = this.tabStop < pieces.length ? this.tabStop : 0;
    const secondSprites = [...(motion ?? [])].flatMap(([index, [, second]]) => {
      const piece = pieces[index];
      return second && piece ? [this.#renderImage(piece, second, true)] : [];
    });
    return html`<div class="sheet" role=${role ?? nothing} aria-label=${role ? (this.label ?? name) : nothing}
      .style=${`aspect-ratio:${width}/${height};--cell:${100 / width}cqw;--piece:${this.pieceWidth}em;--dim:${dim}`}>
      ${background}
      ${pieces.map((piece, index) => {
        const moved = motion?.get(index)?.[0];
        const sprite = moved ?? { at: this.centerOf(index) };
        return this.picture
          ? this.#renderImage(piece, sprite, !!moved)
          : this.#renderButton(piece, index, sprite, !!moved, index === tabStop);
      })}
      ${secondSprites}
      <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${arrows}</svg>
    </div>`;
  }

  #renderFace({ mark, badge }: Piece, { angle = 0 }: Sprite): TemplateResult {
    const upright = mark && html`<span class="mark" .style=${`rotate:${-angle}deg`}>${mark}</span>`;
    return html`<span class="face">${upright}${badge}</span>`;
  }

  #renderImage(piece: Piece, sprite: Sprite, moving: boolean): TemplateResult {
    return html`<span class="piece ${piece.classes} ${moving ? "moving" : ""}" aria-hidden="true"
      .style=${piece.style + placement(sprite, this.pieceWidth)}>${this.#renderFace(piece, sprite)}</span>`;
  }

  #renderButton(
    piece: Piece,
    index: number,
    sprite: Sprite,
    moving: boolean,
    isTabStop: boolean,
  ): TemplateResult {
    return html`<button class="piece ${piece.classes} ${moving ? "moving" : ""}" type="button"
      .style=${piece.style + placement(sprite, this.pieceWidth)} tabindex=${isTabStop ? 0 : -1}
      aria-label=${piece.name} title=${piece.description ?? nothing} aria-pressed=${piece.pressed ?? nothing}
      @focus=${() => {
        this.tabStop = index;
      }}
      @click=${() => this.activate(index)}
      @pointerdown=${(event: PointerEvent) => this.press(index, event)}
      @keydown=${(event: KeyboardEvent) => this.#onKey(index, event)}
    >${this.#renderFace(piece, sprite)}</button>`;
  }
}
