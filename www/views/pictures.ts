// `<tw-pictures .player .scene>`: the puzzle at the player's time, as large as its box allows. Give it a height.
// `views` is "both", "net" or "3d". The views' events bubble out of it.
//
// Where the net and the 3D cube do not fit side by side, one is large and the other is a small button that swaps them.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { t } from "../locales/messages";
import { PUZZLE_VIEWS, type Scene } from "./by-puzzle";
import { baseStyles, redrawAll } from "./element";
import type { FlatView } from "./flat-view";
import { icon } from "./icons";
import { DEFAULT_SCHEME } from "./palette";
import { NET_SIZE } from "./playback/net-motion";
import { PlayerView } from "./player-view";
import { watchSize } from "./watch-size";

/** The net and the 3D cube go side by side in a box of at least this width in pixels, and this width over height. */
const MIN_WIDTH_FOR_BOTH = 440;
const MIN_RATIO_FOR_BOTH = 1.4;

/** The pages and embedded players in which the user has made the 3D cube the large picture. */
const prefer3d = new WeakSet<Element>();

/** The element of the document that this one is inside: the whole page, or an embedded player. */
function outermostHost(element: Element): Element {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? outermostHost(host) : element;
}

@customElement("tw-pictures")
export class Pictures extends PlayerView {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        display: grid;
        place-content: center;
        container-type: size;
        --net: ${NET_SIZE[0] / NET_SIZE[1]};
      }
      div {
        position: relative;
        display: flex;
        align-items: center;
        gap: 2cqw;
      }
      tw-net {
        width: min(100cqw, 100cqh * var(--net));
      }
      tw-board {
        width: min(100cqw, 200cqh, 640px);
      }
      tw-cube3d {
        width: 100cqmin;
      }
      .pair tw-net {
        width: min(60cqw, 100cqh * var(--net));
      }
      .pair tw-cube3d {
        width: min(38cqw, 90cqh);
      }
      .large-net {
        --small: max(44px, min(24cqw, 32cqh));
      }
      .large-3d {
        --small: max(44px, min(28cqw, 60cqh));
        padding-right: var(--small);
      }
      .large-3d tw-cube3d {
        width: min(100cqw - var(--small), 100cqh);
      }
      /* The small picture and its button share a square, in the corner that the large picture leaves empty. */
      .large-net tw-cube3d,
      .large-3d tw-net,
      button {
        position: absolute;
        top: 0;
        right: 0;
        width: var(--small);
        height: var(--small);
      }
      .large-3d tw-net {
        display: grid;
        align-content: center;
        padding: var(--space-1);
      }
      button {
        align-items: end;
        justify-content: end;
        padding: 2px;
        color: var(--muted);
      }
      button svg {
        width: 12px;
        height: 12px;
      }
    `,
  ];

  @property({ attribute: false }) scene: Omit<Scene, "state"> = { scheme: DEFAULT_SCHEME };
  @property() views: "both" | "net" | "3d" = "both";

  @state() private fitsBoth = true;

  constructor() {
    super();
    watchSize(this, () => {
      this.fitsBoth =
        this.clientWidth >= Math.max(MIN_WIDTH_FOR_BOTH, MIN_RATIO_FOR_BOTH * this.clientHeight);
    });
  }

  get #layout(): "single" | "pair" | "large-net" | "large-3d" {
    if (this.views !== "both" || !PUZZLE_VIEWS[this.player.track.puzzle].threeD) return "single";
    if (this.fitsBoth) return "pair";
    return prefer3d.has(outermostHost(this)) ? "large-3d" : "large-net";
  }

  #swap(): void {
    const host = outermostHost(this);
    if (!prefer3d.delete(host)) prefer3d.add(host);
    redrawAll();
  }

  /** Focuses a sticker or tile. A small net is enlarged first. */
  focusPiece(index: number): void {
    if (this.#layout === "large-3d") {
      this.#swap();
      this.performUpdate();
    }
    this.renderRoot.querySelector<FlatView>("tw-net, tw-board")?.focusPiece(index);
  }

  override render(): TemplateResult {
    const { frame, track, resting } = this.player;
    const { flat, threeD } = PUZZLE_VIEWS[track.puzzle];
    const layout = this.#layout;
    const scene = { ...track.highlights?.[frame.index], ...this.scene, ...frame, arrows: resting };
    const [smallNet, small3d] = [layout === "large-3d", layout === "large-net"];
    const swap = t(smallNet ? "view-enlarge-net" : "view-enlarge-3d");
    return html`<div class=${layout}>
      ${threeD && this.views === "3d" ? nothing : flat({ ...scene, small: smallNet })}
      ${this.views === "net" ? nothing : threeD?.({ ...scene, small: small3d })}
      ${smallNet || small3d ? html`<button class="quiet" aria-label=${swap} title=${swap} @click=${this.#swap}>${icon("fullscreen")}</button>` : nothing}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-pictures": Pictures;
  }
}
