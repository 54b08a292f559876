// Draws one face large enough to tap, with the colours of the four neighbouring centres round it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { Face } from "turnwise";
import { t } from "../../locales/messages";
import { DEFAULT_SCHEME_INITIALS, FACE_LETTERS, relabel, UNPAINTED } from "../../state/entry";
import { centerOf, FACE_AXES, FACES, type Point } from "../../state/geometry";
import { type Scheme, type Swatch, swatch } from "../../views/palette";
import { type Holding, inHolding } from "../../views/playback/camera";
import { badgeStyles, flagContent, type StickerFlag } from "../../views/sticker-flags";
import type { Content } from "../parts/controls";

const SIDES = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } satisfies Record<string, Point>;
type Direction = keyof typeof SIDES;

/** The face on this side of the front face. */
export function neighbor(holding: Holding, side: Direction): Face {
  const looksThatWay = (face: Face): boolean =>
    SIDES[side].every((way, axis) => inHolding(FACE_AXES[face].out, holding)[axis] === way);
  return FACES.find(looksThatWay) as Face;
}

/** A dialog lays these areas out: `about`, `frame`, `advice`, `colors` and `buttons`. */
export const faceStyles: CSSResultGroup = [
  badgeStyles,
  css`
    tw-dialog {
      --short-width: 700px;
    }
    .layout {
      display: grid;
      gap: var(--space-2);
      grid-template: "about" "frame" "advice" "colors" "buttons" / minmax(0, 1fr);
      --face: clamp(150px, 100dvh - 440px, 240px);
    }
    .about {
      grid-area: about;
    }
    .advice {
      grid-area: advice;
      min-height: 2.8em;
      font-size: 0.875rem;
    }
    .colors {
      grid-area: colors;
    }
    div.colors {
      display: grid;
      grid-template-columns: repeat(6, 1fr);
      gap: var(--space-1);
    }
    .colors > button {
      height: calc(var(--control) + 6px);
      padding: 0;
    }
    .buttons {
      grid-area: buttons;
    }
    .buttons button:not(.icon) {
      padding-inline: var(--space-2);
      gap: var(--space-1);
    }
    .frame {
      grid-area: frame;
      display: grid;
      gap: 6px;
      place-content: center;
      place-items: center;
      grid-template: ". top ." 12px "left face right" auto ". bottom ." 12px / 12px var(--face) 12px;
    }
    .face {
      grid-area: face;
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 5px;
      width: 100%;
    }
    .face button {
      position: relative;
      aspect-ratio: 1 / 1;
      min-height: 0;
      padding: 0;
      font-size: 1.5rem;
    }
    .face button,
    .colors > button,
    .side {
      border: 1px solid rgb(0 0 0 / 0.3);
      border-radius: var(--radius);
      font-weight: 650;
      forced-color-adjust: none;
    }
    .face .marked {
      box-shadow:
        inset 0 0 0 3px var(--danger),
        inset 0 0 0 6px var(--surface);
    }
    .face .doubtful {
      border: 3px dashed var(--doubt);
      box-shadow: inset 0 0 0 3px var(--surface);
      background-clip: padding-box;
    }
    .face [aria-current="true"] {
      outline: 3px solid var(--accent);
      outline-offset: 1px;
    }
    .badge {
      top: 0;
      left: 0;
      font-size: 1.1rem;
    }
    .side {
      display: grid;
      place-content: center;
      width: min(100%, 56px);
      height: min(100%, 56px);
      font-size: 0.65rem;
    }
    @media (orientation: landscape) and (height < 480px) {
      .layout {
        grid-template: "frame about" 1fr "frame advice" "frame colors" "frame buttons" / auto minmax(0, 1fr);
        gap: var(--space-1) var(--space-4);
        --face: min(100dvh - 96px, 240px);
      }
      .advice {
        line-height: 1.2;
        min-height: 2.4em;
      }
    }
  `,
];

export interface Cell {
  look: Swatch;
  name: string;
  note?: StickerFlag;
  /** Whether the next colour picked goes to this sticker. */
  current?: boolean;
  press(): void;
}

/** Draws nine cells. The neighbouring centres come from `cube`, and unpainted ones are left out. */
export function faceFrame(cells: Cell[], holding: Holding, cube: string, scheme?: Scheme): TemplateResult {
  const side = (name: Direction): Content => {
    const letter = centerOf(cube, neighbor(holding, name));
    if (letter === UNPAINTED) return nothing;
    const look = swatch(letter, scheme);
    const label = t(`enter-neighbor-${name}`, { color: look.name });
    return html`<span class="side" role="img" aria-label=${label} title=${label}
      .style=${`grid-area:${name};background:${look.fill};color:${look.ink}`}>${look.mark}</span>`;
  };
  const cell = ({ look, name, note, current, press }: Cell): TemplateResult => {
    const { description, mark, badge } = flagContent(note, look.mark);
    return html`<button class=${note ?? nothing} .style=${`background-color:${look.fill};color:${look.ink}`} aria-label=${name}
      title=${description ?? nothing} aria-current=${current ?? nothing} @click=${press}>${mark}${badge}</button>`;
  };
  return html`<div class="frame">${(Object.keys(SIDES) as Direction[]).map(side)}
    <div class="face" role="group" aria-label=${t("enter-face")}>${cells.map(cell)}</div></div>`;
}

export function swatchOfInitial(initial: string = UNPAINTED): Swatch {
  return swatch(relabel(initial, DEFAULT_SCHEME_INITIALS, FACE_LETTERS));
}

/** Six buttons, each of which gives its colour's initial to `pick`. */
export function colorButtons(pick: (color: string) => void): TemplateResult {
  const button = (color: string): TemplateResult => {
    const { fill, ink, name, mark } = swatchOfInitial(color);
    return html`<button .style=${`background:${fill};color:${ink}`} aria-label=${name}
      title=${t("face-by-face-key", { key: color.toUpperCase() })} @click=${() => pick(color)}>${mark}</button>`;
  };
  return html`<div class="colors" role="group" aria-label=${t("face-by-face-colors")}>${[...DEFAULT_SCHEME_INITIALS].map(button)}</div>`;
}
