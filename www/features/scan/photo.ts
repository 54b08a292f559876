// `<tw-photo>`: a picture with a grid over it. The user moves the grid or its corners onto a face, by pointer or keys.
//
// Properties
//   shot      the picture, and the grid's first position
//   size      how many stickers the grid has to a side
// Methods
//   read()    the face under the grid

import { Task } from "@lit/task";
import { type CSSResultGroup, css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { SeenFace, Size } from "turnwise";
import { t } from "../../locales/messages";
import { solver } from "../../solver/client";
import { type Point, shift } from "../../state/geometry";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { ARROW_KEYS } from "../../views/flat-view";
import { canvasOf, overlay, overlayStyles, type Shot } from "./overlay";

const ALL_CORNERS = [0, 1, 2, 3];
const CORNER_NAMES = ["top-left", "top-right", "bottom-right", "bottom-left"] as const;

@customElement("tw-photo")
export class PhotoView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    overlayStyles,
    css`
      :host {
        position: absolute;
        inset: 14px;
        display: grid;
        place-items: center;
        container-type: size;
      }
      .view {
        position: relative;
        width: min(100cqw, 100cqh * var(--aspect));
        aspect-ratio: var(--aspect);
      }
      button {
        position: absolute;
        min-height: 0;
        padding: 0;
        border: 0;
        background: none;
        cursor: move;
        touch-action: none;
      }
      .corner {
        width: 44px;
        height: 44px;
        translate: -50% -50%;
        border-radius: 50%;
      }
      .corner::before {
        content: "";
        width: 22px;
        height: 22px;
        border: 3px solid #fff;
        border-radius: 50%;
        box-shadow:
          0 0 0 2px #000a,
          inset 0 0 0 1px #000a;
      }
    `,
  ];

  @property({ attribute: false }) shot!: Shot;
  @property({ attribute: false }) size: Size = 3;

  @state() private corners: readonly Point[] = [];
  @query(".view") private view!: HTMLElement;

  readonly #preview = new Task(this, { task: () => this.read(), args: () => [this.corners, this.size] });
  /** Where the pointer and the corners were when the drag began. */
  #dragStart: { pointer: Point; corners: readonly Point[] } = { pointer: [0, 0], corners: [] };

  read(): Promise<SeenFace> {
    return solver.read_face(this.shot.image, this.corners, { size: this.size });
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("shot")) return;
    const { width, height } = this.shot.image;
    const half = 0.3 * Math.min(width, height);
    const centered = ALL_CORNERS.map(
      (at): Point => [width / 2 + (at % 3 ? half : -half), height / 2 + (at > 1 ? half : -half)],
    );
    this.corners = this.shot.face?.corners ?? centered;
  }

  /** Moves some corners by the same offset, clamped so that none goes further outside the picture. */
  #move(from: readonly Point[], moved: number[], offset: Point): void {
    const [x = 0, y = 0] = [this.shot.image.width, this.shot.image.height].map((size, axis) => {
      const coordinates = moved.map((at) => from[at]?.[axis] ?? 0);
      return Math.min(
        Math.max(offset[axis] ?? 0, -Math.max(Math.min(...coordinates), 0)),
        Math.max(size - Math.max(...coordinates), 0),
      );
    });
    this.corners = from.map((corner, at) => (moved.includes(at) ? shift(corner, [x, y]) : corner));
  }

  #renderHandle(moved: number[], label: string, style: string): TemplateResult {
    const { width } = this.shot.image;
    const press = (event: PointerEvent): void => {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#dragStart = { pointer: [event.clientX, event.clientY], corners: this.corners };
    };
    const drag = (event: PointerEvent): void => {
      if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
      const offset = shift([event.clientX, event.clientY], this.#dragStart.pointer, -1);
      this.#move(this.#dragStart.corners, moved, shift([0, 0], offset, width / this.view.clientWidth));
    };
    const key = (event: KeyboardEvent): void => {
      const direction = ARROW_KEYS[event.key];
      if (!direction) return;
      event.preventDefault();
      this.#move(this.corners, moved, shift([0, 0], direction, width * (event.shiftKey ? 0.05 : 0.01)));
    };
    return html`<button class=${moved === ALL_CORNERS ? "" : "corner"} .style=${style} aria-label=${label}
      title=${t("scan-drag-hint")} @pointerdown=${press} @pointermove=${drag} @keydown=${key}></button>`;
  }

  override render(): TemplateResult {
    const { image } = this.shot;
    const xs = this.corners.map(([x]) => (100 * x) / image.width);
    const ys = this.corners.map(([, y]) => (100 * y) / image.height);
    const inset = [Math.min(...ys), 100 - Math.max(...xs), 100 - Math.max(...ys), Math.min(...xs)];
    return html`<div class="view" role="group" aria-label=${t("scan-photo")} .style=${`--aspect:${image.width / image.height}`}>
      ${canvasOf(image)}${overlay(image, { corners: this.corners, size: this.size }, this.#preview.value)}
      ${this.#renderHandle(ALL_CORNERS, t("scan-whole-grid"), `inset:${inset.join("% ")}%`)}
      ${CORNER_NAMES.map((name, at) => this.#renderHandle([at], t(`scan-corner-${name}`), `left:${xs[at]}%;top:${ys[at]}%`))}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-photo": PhotoView;
  }
}
