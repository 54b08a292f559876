// `<tw-cube3d>`: the cube in 3D, in a square as wide as it is given. puzzle-view.ts lists the properties of all views.
//
// Dragging or the arrow keys orbit the camera, and Home resets it. For a turn of the left or bottom face, the camera
// tilts to show that face. A turning face that is still hidden is shown in a small inset. If the view is too narrow
// for an inset, the camera moves to the hidden face, and adds a caption if that is the back. A `picture` does none of this.
//
// Properties
//   state     24, 54 or 96 letters of `URFDLB`, or `?` for an unpainted sticker
//   scheme    the colour of each letter
//   holding   { front, up }: the faces towards the viewer and on top. A change is animated.
//   view      { yaw, pitch }: degrees to the right of the front and above it

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { CubeMove } from "turnwise";
import { t } from "../locales/messages";
import { FACE_AXES, faceOf, type Point, shift, sizeOf, type Vector } from "../state/geometry";
import { cubeStyles, renderCube3d } from "./cube3d-shapes";
import { watchDrag } from "./drag";
import { Eased } from "./eased";
import { baseStyles } from "./element";
import { ARROW_KEYS } from "./flat-view";
import { icon } from "./icons";
import { cubeMoves } from "./move-definitions";
import { DEFAULT_SCHEME, type Scheme } from "./palette";
import {
  DEFAULT_HOLDING,
  DEFAULT_VIEW,
  type Holding,
  inHolding,
  isInSight,
  toScreen,
  type View,
  viewShowing,
} from "./playback/camera";
import { draggedTurn } from "./playback/net-motion";
import { cameraAt } from "./playback/projection";
import { PuzzleView, plasticStyles, prefersReducedMotion } from "./puzzle-view";
import { watchSize } from "./watch-size";

/** In pixels. The inset of a narrower view would be too small for its arrows. */
const MIN_WIDTH_FOR_INSET = 250;
/** How long the camera and the cube take to reach a new position. */
const VIEW_MS = 300;
const HOLDING_MS = 700;

@customElement("tw-cube3d")
export class CubeView extends PuzzleView {
  static override styles: CSSResultGroup = [
    baseStyles,
    plasticStyles,
    cubeStyles,
    css`
      :host {
        position: relative;
        container-type: inline-size;
        -webkit-user-select: none;
        user-select: none;
      }
      .scene {
        aspect-ratio: 1 / 1;
        border-radius: var(--radius);
      }
      .scene[tabindex] {
        cursor: grab;
        touch-action: pan-y pinch-zoom;
      }
      .scene[tabindex] svg {
        touch-action: none;
      }
      @media (prefers-reduced-motion: no-preference) {
        .scene svg {
          transition: transform 0.3s ease-out;
        }
      }
      .inset {
        position: absolute;
        top: 0;
        right: 0;
        width: 38%;
      }
      p {
        display: flex;
        justify-content: center;
        font-size: 0.8em;
        line-height: 1;
        white-space: nowrap;
      }
      .behind {
        position: absolute;
        inset: -0.4em 0 auto;
        /* Large text must still fit above a small cube. */
        font-size: min(0.8em, 16cqw);
        pointer-events: none;
      }
      button.quiet {
        position: absolute;
        right: 0;
        bottom: 0;
        width: 44px;
        height: 44px;
        padding: 0;
      }
      :host([inert]) button {
        display: none;
      }
      .scene:has(+ .inset) svg {
        transform: translate(-16%, 14%) scale(0.78);
      }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;
  @property({ attribute: false }) faded: readonly number[] = [];
  @property({ attribute: false }) outlined: readonly number[] = [];
  @property({ attribute: false }) homes: readonly number[] = [];
  @property({ attribute: false }) holding: Holding = DEFAULT_HOLDING;
  @property({ attribute: false }) view: View | undefined;

  /** The camera position that the user chose, if any. */
  @state() private orbited: View | undefined;
  @state() private narrow = false;

  readonly #easedView = new Eased(this);
  readonly #easedHolding = new Eased(this);

  constructor() {
    super();
    watchSize(this, () => {
      this.narrow = this.clientWidth < MIN_WIDTH_FOR_INSET;
    });
  }

  get #turn(): CubeMove | undefined {
    return this.move || this.turnable ? cubeMoves(sizeOf(this.state)).get(this.move ?? "") : undefined;
  }

  /** The outward normal of the turning face. A turn of inner layers or of the whole cube has none. */
  get #turningNormal(): Vector | undefined {
    const move = this.#turn;
    if (this.picture || !move || ["slice", "inner", "whole"].includes(move.layers)) return undefined;
    return inHolding(FACE_AXES[move.face].out, this.holding);
  }

  get #view(): View {
    const out = this.#turningNormal;
    const tilts = out && (this.narrow || (out[2] >= 0 && !prefersReducedMotion()));
    return this.orbited ?? this.view ?? (tilts ? viewShowing(out) : DEFAULT_VIEW);
  }

  #orbit({ yaw, pitch }: View, [right, down]: Point): void {
    this.orbited = { yaw: yaw - right, pitch: Math.min(Math.max(pitch + down, -90), 90) };
  }

  #reset(): void {
    this.orbited = undefined;
    this.renderRoot.querySelector<HTMLElement>(".scene")?.focus();
  }

  #onKey(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.key];
    if (this.picture || event.altKey || event.metaKey || (!direction && event.key !== "Home")) return;
    event.preventDefault();
    if (direction) this.#orbit(this.#view, shift([0, 0], direction, 15));
    else this.#reset();
  }

  #onPointerDown(event: PointerEvent): void {
    if (this.picture) return;
    const from = this.#view;
    const sticker = this.turnable ? (event.target as SVGElement).dataset.sticker : undefined;
    watchDrag(event, {
      move: (by) => {
        if (sticker) return Math.hypot(...by) > this.clientWidth / 14 && this.#dragLayer(Number(sticker), by);
        this.#orbit(from, shift([0, 0], by, 180 / this.clientWidth));
        return false;
      },
    });
  }

  #dragLayer(sticker: number, [dx, dy]: Point): true {
    const { right, down } = FACE_AXES[faceOf(sticker, sizeOf(this.state))];
    const move = draggedTurn(sticker, cubeMoves(sizeOf(this.state)).values(), ([across, along]) => {
      const [x, y] = toScreen(inHolding(across ? right : down, this.holding), this.#view);
      return ((across || along) * (x * dx + y * dy)) / Math.hypot(x, y);
    });
    if (move) this.emit("turn", { move: move.name });
    return true;
  }

  override render(): TemplateResult {
    const [move, out, view] = [this.#turn, this.#turningNormal, this.#view];
    const name = this.label ?? (this.picture ? undefined : t("view-3d"));
    const hidden = out && !isInSight(out, view);
    const behind = this.narrow && out && out[2] < 0 && !hidden;
    const [yaw = 0, pitch = 0] = this.#easedView.towards([view.yaw, view.pitch], this.orbited ? 0 : VIEW_MS);
    return html`
      <div class="scene" role=${name ? "img" : nothing} aria-label=${name ?? nothing} aria-hidden=${name ? nothing : true}
        tabindex=${this.picture ? nothing : 0} title=${this.picture ? nothing : t("view-orbit")}
        @pointerdown=${this.#onPointerDown} @keydown=${this.#onKey}>${this.#renderCube({ yaw, pitch })}</div>
      ${
        move && hidden && !this.narrow
          ? html`<div class="inset" aria-hidden="true">
              <div class="scene">${this.#renderCube(viewShowing(out))}</div><p class="muted">${t(`view-from-${move.face}`)}</p>
            </div>`
          : nothing
      }
      ${behind ? html`<p class="behind muted" aria-hidden="true">${t("view-from-B")}</p>` : nothing}
      <button class="quiet" ?hidden=${!this.orbited} aria-label=${t("view-reset")} title=${t("view-reset")}
        @click=${this.#reset}>${icon("rotate")}</button>`;
  }

  #renderCube(view: View): TemplateResult {
    const { front, up } = this.holding;
    const held = this.#easedHolding.towards([...FACE_AXES[front].out, ...FACE_AXES[up].out], HOLDING_MS);
    return renderCube3d(this, cameraAt(view, held), this.#turn, this.shownProgress, this.showsArrows);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-cube3d": CubeView;
  }
}
