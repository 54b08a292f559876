// Draws one face large enough to tap, with what tells how to hold it: the four neighbouring centres, or on a cube with
// no fixed centre the stickers that touch it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { Face, Size } from "turnwise";
import { t } from "../../locales/messages";
import { DEFAULT_SCHEME_INITIALS, FACE_LETTERS, relabel, UNPAINTED } from "../../state/entry";
import {
  centerOf,
  FACE_AXES,
  FACES,
  hasCenters,
  offsetOf,
  type Point,
  sizeOf,
  stickersOf,
} from "../../state/geometry";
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

/** The stickers that touch the front face on this side, from left to right or from top to bottom. */
export function touchingStickers(holding: Holding, side: Direction, size: Size): number[] {
  const face = neighbor(holding, side);
  const [right, down] = [inHolding(FACE_AXES[face].right, holding), inHolding(FACE_AXES[face].down, holding)];
  const along = (axis: 0 | 1 | 2, sticker: number): number => {
    const [x, y] = offsetOf(sticker, size);
    return x * right[axis] + y * down[axis];
  };
  const axis = SIDES[side][0] ? 1 : 0;
  return stickersOf(face, size)
    .filter((sticker) => along(2, sticker) === (size - 1) / 2)
    .sort((one, other) => along(axis, one) - along(axis, other));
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
      grid-template: ". top ." 12px "left face right" auto ". bottom ." 12px / 12px var(--width) 12px;
      --gap: 5px;
      /* Every sticker stays large enough to tap. */
      --width: max(var(--face), var(--layers) * (44px + var(--gap)) - var(--gap));
    }
    .frame.dense {
      --gap: 2px;
    }
    .face {
      grid-area: face;
      display: grid;
      grid-template-columns: repeat(var(--layers), 1fr);
      gap: var(--gap);
      width: 100%;
    }
    .face button {
      position: relative;
      aspect-ratio: 1 / 1;
      min-width: 0;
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
    .touching {
      display: grid;
      grid-auto-columns: 1fr;
      grid-auto-rows: 1fr;
      gap: var(--gap);
      place-self: stretch;
      place-items: center;
    }
    .touching:is(.top, .bottom) {
      grid-auto-flow: column;
    }
    .touching .side {
      min-width: 0;
      min-height: 0;
      width: 100%;
      height: 100%;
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

/** Draws a face's cells. The neighbours come from `cube`, and unpainted ones are left out. */
export function faceFrame(cells: Cell[], holding: Holding, cube: string, scheme?: Scheme): TemplateResult {
  const touching = (name: Direction): Content => {
    const letters = touchingStickers(holding, name, sizeOf(cube)).map((sticker) => cube[sticker]);
    if (letters.every((letter) => letter === UNPAINTED)) return nothing;
    const looks = letters.map((letter) => swatch(letter, scheme));
    const label = t("enter-touching", {
      side: name,
      colors: looks.map((look) => look.name).join(t("series-comma")),
    });
    return html`<span class="touching ${name}" role="img" aria-label=${label} title=${label} .style=${`grid-area:${name}`}>${looks.map(
      ({ fill, ink, mark }) =>
        html`<span class="side" .style=${`background:${fill};color:${ink}`}>${mark}</span>`,
    )}</span>`;
  };
  const center = (name: Direction): Content => {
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
  const layers = Math.sqrt(cells.length);
  return html`<div class="frame ${layers > 3 ? "dense" : ""}" .style=${`--layers:${layers}`}>${(Object.keys(SIDES) as Direction[]).map(hasCenters(sizeOf(cube)) ? center : touching)}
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
