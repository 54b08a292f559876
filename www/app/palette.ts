// `<tw-palette>`: the six colours to paint with, each with the number of stickers that have it.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { baseStyles, TurnwiseElement } from "../views/element";
import { COLORS, colorOfKey, colorSwatch } from "../views/palette";
import { session } from "./session";
import { letterOf } from "./state/entry";
import { text } from "./text";

/** The brush that a key stands for. */
export function typedColor(key: string): string | undefined {
  return colorOfKey(key)?.charAt(0);
}

@customElement("tw-palette")
export class Palette extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      div { display: grid; grid-template-columns: repeat(6, 1fr); gap: var(--space-1); }
      button { flex-direction: column; gap: 2px; padding: var(--space-1); border-color: transparent; background: none; }
      button[aria-pressed="true"] { box-shadow: 0 0 0 1px var(--accent); }
      .color {
        display: grid; place-items: center; width: 100%; height: 34px; border-radius: 5px; font-weight: 650;
        box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3); forced-color-adjust: none;
      }
      .count { font-size: 0.875rem; font-variant-numeric: tabular-nums; }
      .fault { font-weight: 700; }
    `,
  ];

  override render(): TemplateResult {
    const { entry, shown } = session.workspace;
    return html`<div role="group" aria-label=${text().palette}>${COLORS.map((color) => {
      const brush = color.charAt(0);
      const { fill, ink, name, mark } = colorSwatch(color);
      const count = shown.split(letterOf(entry, brush)).length - 1;
      return html`<button aria-pressed=${brush === session.brush} aria-label=${text().brush(name, count)}
        title=${text().brushKey(name, brush.toUpperCase())} @click=${() => session.set({ brush })}>
        <span class="color" .style=${`background:${fill};color:${ink}`}>${mark}</span>
        <span class="count ${count > 9 ? "fault" : "muted"}">${count}</span>
      </button>`;
    })}</div>`;
  }
}
