// Draws a question about one sticker of the user's cube, with a picture of how to hold it.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { UNPAINTED, unpaintedCube } from "../../state/entry";
import { CENTERS, faceOf } from "../../state/geometry";
import { DEFAULT_VIEW, type View } from "../../views/playback/camera";
import "../../views/cube3d";
import { t } from "../../locales/messages";
import { swatch } from "../../views/palette";
import type { Question } from "./candidates";

export const questionStyles: CSSResult = css`
  .question-cube {
    grid-area: frame;
    justify-self: center;
    width: var(--face);
    pointer-events: none;
  }
  .about strong {
    display: block;
  }
`;

const [TOP = 0, , FRONT = 0] = CENTERS;
const CENTER_NAMES = { B: "back", R: "right", D: "bottom" } as const;
/** Shows the bottom and the front together. No view can do that for the back. */
const FROM_BELOW: View = { ...DEFAULT_VIEW, pitch: -DEFAULT_VIEW.pitch };

export function questionView({ front, top, sticker }: Question): TemplateResult {
  const face = faceOf(sticker, 3);
  const center = CENTER_NAMES[face as keyof typeof CENTER_NAMES];
  const state = [...unpaintedCube(3)]
    .with(FRONT, front)
    .with(TOP, top ?? UNPAINTED)
    .join("");
  return html`<p class="about" aria-live="polite" aria-atomic="true">
      ${top ? t("face-by-face-hold", { front: swatch(front).name, top: swatch(top).name }) : t("face-by-face-hold-front", { front: swatch(front).name })}
      <strong>${center ? t(`face-by-face-which-center-${center}`) : t("face-by-face-which-sticker", { row: Math.floor((sticker % 9) / 3) + 1, column: (sticker % 3) + 1 })}</strong></p>
    <tw-cube3d class="question-cube" picture .state=${state} .outlined=${[sticker]} .view=${face === "D" ? FROM_BELOW : DEFAULT_VIEW}></tw-cube3d>`;
}
