// `<tw-cube3d>`: the cube in 3D, in a square as wide as it is given. puzzle-view.ts lists the properties of all views.
//
// Dragging or the arrow keys orbit the camera, and Home resets it. For a turn of the left or bottom face, the camera
// tilts to show that face. A turning face that is still hidden is shown in a small inset. If the view is too narrow
// for an inset, the camera moves to the hidden face, and adds a caption if that is the back. A `picture` does none of this.
//
// Properties
//   state     54 letters of `URFDLB`, or `?` for an unpainted sticker
//   scheme    the colour of each letter
//   holding   { front, up }: the faces towards the viewer and on top. A change is animated.
//   view      { yaw, pitch }: degrees to the right of the front and above it

import {
  type CSSResultGroup,
  css,
  html,
  nothing,
  type SVGTemplateResult,
  svg,
  type TemplateResult,
} from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { CubeMove, Face } from "turnwise";
import { language } from "../locales/language";
import { t } from "../locales/messages";
import {
  FACE_AXES,
  faceOf,
  offsetOf,
  type Point,
  shift,
  signedQuarters,
  type Vector,
} from "../state/geometry";
import { faceArrows } from "./arrows";
import { watchDrag } from "./drag";
import { baseStyles } from "./element";
import { ARROW_KEYS } from "./flat-view";
import { icon } from "./icons";
import { moveDefinitions } from "./move-definitions";
import { appearance, DEFAULT_SCHEME, type Scheme, swatch } from "./palette";
import { blocksOf, type Panel } from "./playback/blocks";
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
import { PuzzleView, plasticStyles, prefersReducedMotion } from "./puzzle-view";

/** In pixels. */
const MIN_WIDTH_FOR_INSET = 160;

/** The transform that takes x, y and z to these directions. */
function basis(...axes: Vector[]): string {
  return `matrix3d(${axes.map((axis) => `${axis},0`)},0,0,0,1)`;
}

/** Lays an element along a face, with its top left at `corner`. */
function placeOnFace(face: Face, corner: Point, depth: number): string {
  const { out, right, down } = FACE_AXES[face];
  return `transform:${basis(right, down, out)} translate3d(${corner[0]}em,${corner[1]}em,${depth}em)`;
}

@customElement("tw-cube3d")
export class CubeView extends PuzzleView {
  static override styles: CSSResultGroup = [
    baseStyles,
    plasticStyles,
    css`
      :host {
        position: relative;
        container-type: inline-size;
        -webkit-user-select: none;
        user-select: none;
      }
      .scene {
        position: relative;
        aspect-ratio: 1 / 1;
        font-size: 18cqw;
        border-radius: var(--radius);
      }
      .frame {
        position: absolute;
        inset: 0;
        perspective: 26em;
      }
      .scene[tabindex] {
        cursor: grab;
        touch-action: pan-y pinch-zoom;
      }
      :host(:not([picture])) .panel {
        touch-action: none;
      }
      .camera,
      .holding,
      .block {
        position: absolute;
        transform-style: preserve-3d;
      }
      .camera {
        top: 50%;
        left: 50%;
      }
      @media (prefers-reduced-motion: no-preference) {
        .frame,
        .camera:not(.orbited) {
          transition: transform 0.3s ease-out;
        }
        .holding {
          transition: transform 0.7s ease-in-out;
        }
      }
      .panel {
        position: absolute;
        backface-visibility: hidden;
        background: var(--plastic);
        box-shadow: 0 0 0 0.7px var(--plastic);
        forced-color-adjust: none;
        print-color-adjust: exact;
      }
      .panel svg {
        display: block;
        width: 100%;
        height: 100%;
      }
      text {
        font:
          650 42px system-ui,
          sans-serif;
        text-anchor: middle;
        dominant-baseline: central;
      }
      .faded {
        opacity: var(--faded);
      }
      .outline {
        fill: none;
        stroke: var(--outline);
        stroke-width: 0.09;
      }
      .home {
        position: absolute;
        width: 1em;
        height: 1em;
        border: 0.09em dashed var(--outline);
        border-radius: 0.18em;
        box-shadow: inset 0 0 0 0.06em var(--plastic);
        backface-visibility: hidden;
        forced-color-adjust: none;
      }
      .panel,
      .home {
        transform-origin: 0 0;
      }
      .arrow,
      .outline,
      .home,
      text {
        pointer-events: none;
      }
      .inset {
        position: absolute;
        top: 0;
        right: 0;
        width: 38%;
        pointer-events: none;
      }
      .inset .scene {
        font-size: 6.8cqw;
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
        pointer-events: none;
      }
      button.quiet {
        position: absolute;
        right: 0;
        bottom: 0;
        padding: 0;
        width: var(--control);
      }
      .scene:has(+ .inset) .frame {
        transform: translate(-16%, 14%) scale(0.78);
      }
      @container (width < ${MIN_WIDTH_FOR_INSET}px) {
        button.quiet {
          right: calc(-0.8 * var(--control));
        }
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

  readonly #resizeObserver = new ResizeObserver(() => {
    this.narrow = this.clientWidth < MIN_WIDTH_FOR_INSET;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizeObserver.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver.disconnect();
  }

  get #turn(): CubeMove | undefined {
    return this.move || this.turnable ? moveDefinitions().cube.get(this.move ?? "") : undefined;
  }

  /** The outward normal of the turning face. A slice move or a rotation has none. */
  get #turningNormal(): Vector | undefined {
    const move = this.#turn;
    if (this.picture || (move?.layers !== "face" && move?.layers !== "wide")) return undefined;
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
    const { right, down } = FACE_AXES[faceOf(sticker)];
    const move = draggedTurn(sticker, moveDefinitions().cube.values(), ([across, along]) => {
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
    return html`
      <div class="scene" role=${name ? "img" : nothing} aria-label=${name ?? nothing} aria-hidden=${name ? nothing : true}
        tabindex=${this.picture ? nothing : 0} title=${this.picture ? nothing : t("view-orbit")}
        @pointerdown=${this.#onPointerDown} @keydown=${this.#onKey}>${this.#renderCube(view)}</div>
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

  #renderCube({ yaw, pitch }: View): TemplateResult {
    const move = this.#turn;
    const arrowMove = this.showsArrows ? move : undefined;
    const turn = move
      ? `rotate3d(${FACE_AXES[move.face].out},${signedQuarters(move) * 90 * this.shownProgress}deg)`
      : "none";
    const axes = [FACE_AXES.R, FACE_AXES.D, FACE_AXES.F].map(({ out }) => inHolding(out, this.holding));
    // The inner sides of the blocks show only during a turn.
    const isTurning = this.shownProgress > 0;
    const isVisible = ({ stickers }: Panel): boolean => isTurning || stickers.length > 0;
    // Between frames only the turning block's transform changes, so the panels are redrawn only when these do.
    const dependencies = [
      this.state,
      this.scheme,
      this.faded,
      this.outlined,
      move,
      arrowMove,
      isTurning,
      appearance(),
      language(),
    ];
    return html`<div class="frame"><div class="camera ${this.orbited ? "orbited" : ""}" .style=${`transform:rotateX(${-pitch}deg) rotateY(${-yaw}deg)`}>
      <div class="holding" .style=${`transform:${basis(...axes)}`}>
        ${blocksOf(move).map(
          ({ turning, panels }) =>
            html`<div class="block" .style=${turning ? `transform:${turn}` : ""}>
              ${guard(dependencies, () => panels.filter(isVisible).map((panel) => this.#renderPanel(panel, turning ? arrowMove : undefined)))}
            </div>`,
        )}
        ${this.homes.map((home) => html`<div class="home" .style=${placeOnFace(faceOf(home), shift(offsetOf(home), [-0.5, -0.5]), 1.52)}></div>`)}
      </div>
    </div></div>`;
  }

  #renderPanel(
    { face, depth, corner, size, stickers }: Panel,
    arrowMove: CubeMove | undefined,
  ): TemplateResult {
    return html`<div class="panel" .style=${`width:${size[0]}em;height:${size[1]}em;${placeOnFace(face, corner, depth)}`}>
      <svg viewBox="${corner.join(" ")} ${size.join(" ")}">
        ${stickers.map((sticker) => this.#renderSticker(sticker))}
        ${arrowMove && stickers.length > 0 ? faceArrows(arrowMove, face, appearance().marks !== "none") : nothing}
      </svg>
    </div>`;
  }

  #renderSticker(sticker: number): SVGTemplateResult {
    const { fill, ink, mark } = swatch(this.state[sticker], this.scheme);
    const [x, y] = offsetOf(sticker);
    const outlined = this.outlined.includes(sticker);
    const side = outlined ? 0.72 : 0.9;
    return svg`<g class=${this.faded.includes(sticker) ? "faded" : nothing}>
      <rect x=${x - side / 2} y=${y - side / 2} width=${side} height=${side} rx=${side / 8} .style=${`fill:${fill}`} data-sticker=${sticker} />
      ${outlined ? svg`<rect class="outline" x=${x - 0.455} y=${y - 0.455} width="0.91" height="0.91" rx="0.15" />` : nothing}
      ${mark && svg`<text transform="translate(${x} ${y}) scale(0.01)" fill=${ink}>${mark}</text>`}
    </g>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-cube3d": CubeView;
  }
}
