// `<tw-holding>`: how to hold the cube at one step, and how to get there from the step before.
//
// Properties
//   step     an index into `STEPS`
//   state    the stickers known so far
//   scheme   the colour of each letter
//   camera   the face is for a camera to see

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { View } from "../playback/camera";
import { FACES, type Point } from "../playback/geometry";
import { arrow } from "../views/arrows";
import "../views/cube3d";
import { baseStyles, TurnwiseElement } from "../views/element";
import { type Scheme, swatch, USUAL_SCHEME } from "../views/palette";
import { stepAt } from "./steps";
import { text } from "./text";

/** Nearly face on, so that there is no doubt which face is the front. */
const VIEW: View = { yaw: 20, pitch: 20 };
const REPLAY_MS = 900;

const curve = (at: (along: number) => Point): Point[] =>
  Array.from({ length: 13 }, (_, step) => at(step / 6 - 1));

const ARROWS = {
  left: curve((along) => [2.5 - 1.7 * along, 4.85 - 0.45 * along ** 2]),
  down: curve((along) => [0.15 + 0.45 * along ** 2, 2.4 + 1.5 * along]),
};

@customElement("tw-holding")
export class HoldingPicture extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host { display: grid; grid-template-columns: 112px 1fr; gap: var(--space-3); align-items: center; min-height: 124px; }
      .picture { position: relative; }
      tw-cube3d { pointer-events: none; }
      svg { position: absolute; inset: 0; overflow: visible; }
      p, small { font-size: 0.875rem; }
      strong { display: block; font-size: 1rem; line-height: 1.25; }
    `,
  ];

  @property({ type: Number }) step = 0;
  @property() state = FACES.map((face) => `????${face}????`).join("");
  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;
  @property({ type: Boolean }) camera = false;

  @state() private rewound = false;

  #replay(): void {
    this.rewound = true;
    setTimeout(() => {
      this.rewound = false;
    }, REPLAY_MS);
  }

  override render(): TemplateResult {
    const words = text();
    const { front, up, turn } = stepAt(this.step);
    const holding = stepAt(this.rewound && turn ? this.step - 1 : this.step);
    const name = (face: string): string => swatch(face, this.scheme).name;
    const action = turn === "down" && this.camera ? words.tipToCamera : words[turn ?? "start"];
    return html`
      <div class="picture" title=${turn ? words.again : nothing} @click=${this.#replay}>
        <tw-cube3d picture .state=${this.state} .scheme=${this.scheme} .holding=${holding} .view=${VIEW}></tw-cube3d>
        ${turn ? html`<svg viewBox="0 0 5 5" aria-hidden="true">${arrow(ARROWS[turn], 1, 1.4)}</svg>` : nothing}
      </div>
      <p aria-live="polite" aria-atomic="true">
        <small class="muted">${words.step(this.step + 1)}</small>
        <strong>${action}</strong>
        ${words.facing(name(front), name(up), this.camera)}
      </p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-holding": HoldingPicture;
  }
}
