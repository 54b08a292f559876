// `<tw-pictures .player .scene>`: the puzzle at the player's time, as large as its box allows. Give it a height.
// `views` is "both", "net" or "3d". The views' events bubble out of it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { PUZZLE_VIEWS, type Scene } from "./by-puzzle";
import type { FlatView } from "./flat-view";
import { DEFAULT_SCHEME } from "./palette";
import { NET_SIZE } from "./playback/net-motion";
import { PlayerView } from "./player-view";

@customElement("tw-pictures")
export class Pictures extends PlayerView {
  static override styles: CSSResultGroup = css`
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
    @container (aspect-ratio >= 1.75) {
      tw-net:not(:only-child) {
        width: min(60cqw, 100cqh * var(--net));
      }
      tw-net + tw-cube3d {
        width: min(38cqw, 90cqh);
      }
    }
    /* The 3D cube goes in the corner that the net leaves empty. */
    @container (aspect-ratio < 1.75) {
      tw-net + tw-cube3d {
        position: absolute;
        top: 0;
        right: 11%;
        width: 27%;
      }
    }
  `;

  @property({ attribute: false }) scene: Omit<Scene, "state"> = { scheme: DEFAULT_SCHEME };
  @property() views: "both" | "net" | "3d" = "both";

  focusPiece(index: number): void {
    this.renderRoot.querySelector<FlatView>("tw-net, tw-board")?.focusPiece(index);
  }

  override render(): TemplateResult {
    const { frame, track, resting } = this.player;
    const { flat, threeD } = PUZZLE_VIEWS[track.puzzle];
    const scene = { ...track.highlights?.[frame.index], ...this.scene, ...frame, arrows: resting };
    return html`<div>${threeD && this.views === "3d" ? nothing : flat(scene)}${this.views === "net" ? nothing : threeD?.(scene)}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-pictures": Pictures;
  }
}
