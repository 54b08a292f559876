// `<tw-palette>`: the six colours to paint with, each with the number of stickers that have it.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { countOf, FACE_LETTERS, relabel } from "../../state/entry";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { COLORS, colorSwatch } from "../../views/palette";

@customElement("tw-palette")
export class Palette extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      div {
        display: grid;
        grid-template-columns: repeat(6, 1fr);
        gap: 2px;
        padding: 2px;
      }
      button {
        padding: 3px;
        border-color: transparent;
        background: none;
      }
      button[aria-pressed="true"] {
        box-shadow: 0 0 0 1.5px var(--accent);
      }
      .color {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 3px;
        width: 100%;
        height: 34px;
        border-radius: 5px;
        font-weight: 650;
        box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3);
        forced-color-adjust: none;
      }
      small {
        font-weight: 400;
        font-variant-numeric: tabular-nums;
      }
      .over {
        font-weight: 800;
        text-decoration: underline;
      }
    `,
  ];

  override render(): TemplateResult {
    const { present, side } = store.puzzleState;
    const shown = relabel(present.entry[side], FACE_LETTERS, present.entry.colors);
    const all = store.cubeSize ** 2;
    return html`<div role="group" aria-label=${t("enter-palette")}>${COLORS.map((color) => {
      const brush = color.charAt(0);
      const { fill, ink, name, mark } = colorSwatch(color);
      const count = countOf(brush, shown);
      return html`<button aria-pressed=${brush === store.transient.brush} aria-label=${t("enter-brush", { color: name, count, all })}
        title=${t("enter-brush-key", { color: name, key: brush.toUpperCase() })} @click=${() => store.setTransient({ brush })}>
        <span class="color" .style=${`background:${fill};color:${ink}`}>${mark}<small class=${count > all ? "over" : ""}>${count}</small></span>
      </button>`;
    })}</div>`;
  }
}
