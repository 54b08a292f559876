// `<tw-holding>`: how to hold the cube at one step, and how to get there from the step before.
// `.step` is an index into `STEPS`, and `.state` is the stickers entered so far. Only entered centres are named. With
// no fixed centre, the faces that were entered are named by their numbers. `.approach` says where the user starts from.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { centerOf, hasCenters, type Point, sizeOf } from "../../state/geometry";
import { arrow } from "../../views/arrows";
import type { View } from "../../views/playback/camera";
import "../../views/cube3d";
import { t } from "../../locales/messages";
import { neighbor } from "../../screens/enter/face";
import { STEPS, stepAt } from "../../screens/enter/steps";
import { UNPAINTED } from "../../state/entry";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { swatch } from "../../views/palette";

/**
 * How the user gets to a face. `turn` is for one who holds the face before it. The others work however the cube is
 * held: `match` finds the face by its own stickers, and `via-previous` finds the face before it and then turns.
 */
export type Approach = "turn" | "match" | "via-previous";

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
      :host {
        display: grid;
        grid-template-columns: 112px 1fr;
        gap: var(--space-3);
        align-items: center;
        min-height: 124px;
      }
      @media (height < 480px) {
        :host {
          grid-template-columns: min(112px, 100dvh - 205px) 1fr;
          min-height: 0;
        }
      }
      .picture {
        position: relative;
      }
      tw-cube3d {
        pointer-events: none;
      }
      svg {
        position: absolute;
        inset: 0;
        overflow: visible;
      }
      p {
        font-size: 0.875rem;
      }
      strong {
        display: block;
        font-size: 1rem;
        line-height: 1.25;
      }
    `,
  ];

  @property({ type: Number }) step = 0;
  @property() state = "";
  @property() approach: Approach = "turn";

  /** The picture shows the other end of the turn for a moment, to replay the turn. */
  @state() private rewound = false;

  #replay(): void {
    this.rewound = true;
    setTimeout(() => {
      this.rewound = false;
    }, REPLAY_MS);
  }

  /** What the user can check after the turn, on a cube with no fixed centre. */
  #checksByFace(): string[] {
    const { turn, up } = stepAt(this.step);
    const onTop = STEPS.slice(0, this.step).findIndex(({ front }) => front === up);
    return [
      onTop < 0 ? t("face-by-face-same-top") : t("face-by-face-face-on-top", { face: onTop + 1 }),
      t(turn === "left" ? "face-by-face-face-left" : "face-by-face-face-bottom", { face: this.step }),
    ];
  }

  #checksByCenter(): (string | false | undefined)[] {
    const step = stepAt(this.step);
    const { turn } = step;
    const [top, left, bottom] = (["top", "left", "bottom"] as const).map((side) => {
      const letter = centerOf(this.state, neighbor(step, side));
      return letter === UNPAINTED ? undefined : swatch(letter).name;
    });
    return [
      top ? t("face-by-face-on-top", { color: top }) : t("face-by-face-same-top"),
      turn === "left" && left && t("face-by-face-now-left", { color: left }),
      turn === "down" && bottom && t("face-by-face-now-bottom", { color: bottom }),
    ];
  }

  #words(): [action: string, detail: string] {
    const { turn } = stepAt(this.step);
    if (this.approach === "match")
      return [t("face-by-face-match", { face: this.step + 1 }), t("face-by-face-match-hint")];
    if (!turn) return [t("face-by-face-start"), t("face-by-face-start-hint")];
    if (this.approach === "via-previous")
      return [t("face-by-face-via", { face: this.step }), t("face-by-face-via-hint", { turn })];
    const checks = hasCenters(sizeOf(this.state)) ? this.#checksByCenter() : this.#checksByFace();
    return [t(`face-by-face-turn-${turn}`), checks.filter(Boolean).join(t("sentence-gap"))];
  }

  override render(): TemplateResult {
    const turn = this.approach === "match" ? undefined : stepAt(this.step).turn;
    const isBeforeTurn = turn && this.rewound !== (this.approach === "via-previous");
    const holding = stepAt(isBeforeTurn ? this.step - 1 : this.step);
    const [action, detail] = this.#words();
    return html`
      <div class="picture" title=${turn ? t("face-by-face-replay") : nothing} @click=${this.#replay}>
        <tw-cube3d picture .state=${this.state} .holding=${holding} .view=${VIEW}></tw-cube3d>
        ${turn ? html`<svg viewBox="0 0 5 5" aria-hidden="true">${arrow(ARROWS[turn], 1, 1.4)}</svg>` : nothing}
      </div>
      <p aria-live="polite" aria-atomic="true">
        <strong>${action}</strong>
        ${detail}
      </p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-holding": HoldingPicture;
  }
}
