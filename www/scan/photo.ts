// `<tw-photo>`: a photo under a grid whose four corners are dragged, or moved by the arrow keys, onto a face.
//
// Properties
//   photo     its pixels
//   busy      the next photo is being opened
// Events
//   capture   { colors }: nine colours, row by row

import { type CSSResultGroup, css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { stepStyles } from "../guided/styles";
import { type Point, shift } from "../playback/geometry";
import { TurnwiseElement } from "../views/element";
import { ARROW_KEYS } from "../views/flat-view";
import { type Corners, centered, isFaceShaped, readFace } from "./grid";
import { overlay, overlayStyles } from "./overlay";
import { text } from "./text";

@customElement("tw-photo")
export class PhotoView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    stepStyles,
    overlayStyles,
    css`
      .table { display: grid; place-items: center; height: var(--view); border-radius: var(--radius); background: var(--sunken); }
      .view { position: relative; width: min(100%, var(--view) * var(--shape)); }
      :host([busy]) .view { opacity: 0.3; }
      canvas { display: block; width: 100%; }
      .view button {
        position: absolute; width: 44px; height: 44px; padding: 0; translate: -50% -50%; border: 0; border-radius: 50%;
        background: none; cursor: move; touch-action: none;
      }
      .view button::before {
        content: ""; width: 22px; height: 22px; border: 3px solid #fff; border-radius: 50%;
        box-shadow: 0 0 0 2px #000a, inset 0 0 0 1px #000a;
      }
    `,
  ];

  @property({ attribute: false }) photo!: ImageData;
  @property({ type: Boolean }) busy = false;

  @state() private corners!: Corners;
  @query("canvas") private canvas!: HTMLCanvasElement;

  /** From the pointer to the corner that it is dragging, so that a finger need not hide the corner. */
  #grip: Point = [0, 0];

  override willUpdate(changed: PropertyValues<this>): void {
    // Photos of one shape were probably taken alike, so the grid stays where it was put.
    const before = changed.get("photo");
    const alike = before?.width === this.photo.width && before.height === this.photo.height;
    if (changed.has("photo") && !alike) this.corners = centered(this.photo, 0.6);
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.has("photo")) this.canvas.getContext("2d")?.putImageData(this.photo, 0, 0);
  }

  #move(corner: number, [x, y]: Point): void {
    const within = (share: number): number => Math.min(Math.max(share, 0), 1);
    const moved = this.corners.with(corner, [within(x), within(y)]) as unknown as Corners;
    if (isFaceShaped(moved)) this.corners = moved;
  }

  #pointer({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  #handle(at: Point, corner: number): TemplateResult {
    const press = (event: PointerEvent): void => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#grip = shift(at, this.#pointer(event), -1);
    };
    const drag = (event: PointerEvent): void => {
      const held = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
      if (held) this.#move(corner, shift(this.#pointer(event), this.#grip));
    };
    const key = (event: KeyboardEvent): void => {
      const way = ARROW_KEYS[event.key];
      if (!way) return;
      event.preventDefault();
      this.#move(corner, shift(at, way, event.shiftKey ? 0.05 : 0.01));
    };
    return html`<button .style=${`left:${100 * at[0]}%;top:${100 * at[1]}%`} aria-label=${text().corners[corner] ?? ""}
      title=${text().moveCorner} @pointerdown=${press} @pointermove=${drag} @keydown=${key}></button>`;
  }

  override render(): TemplateResult {
    const words = text();
    const { width, height } = this.photo;
    const colors = readFace(this.photo, this.corners);
    return html`<div class="stack">
      <div class="table"><div class="view" .style=${`--shape:${width / height}`}>
        <canvas width=${width} height=${height} role="img" aria-label=${words.photo}></canvas>
        ${overlay(this.corners, colors)}
        ${this.corners.map((at, corner) => this.#handle(at, corner))}
      </div></div>
      <p class="advice muted">${this.busy ? words.opening : words.fit}</p>
      <div class="row">
        <slot></slot>
        <button class="primary" aria-disabled=${this.busy} @click=${() => this.busy || this.emit("capture", { colors })}>
          ${words.usePhoto}
        </button>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-photo": PhotoView;
  }
}
