// `<tw-excerpt .source .span>`: the part of a text around a fault, with the fault underlined.

import { type CSSResultGroup, css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { TurnwiseElement } from "../views/element";
import type { Content } from "./controls";

const BESIDE = 20;
const WITHIN = 80;

@customElement("tw-excerpt")
export class Excerpt extends TurnwiseElement {
  static override styles: CSSResultGroup = css`
    :host { display: contents; }
    code { font: 1rem / 1.7 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
    mark {
      background: none; color: var(--danger); font-weight: 700;
      text-decoration: underline wavy; text-underline-offset: 4px; text-decoration-skip-ink: none;
    }
  `;

  @property({ attribute: false }) source = "";
  @property({ attribute: false }) span: readonly [number, number] | undefined;

  override render(): Content {
    if (!this.span) return nothing;
    const [start, end] = this.span;
    const before = this.source.slice(this.source.lastIndexOf("\n", start - 1) + 1, start);
    const [after = ""] = this.source.slice(end).split("\n", 1);
    const head = (text: string, most: number): string =>
      text.length > most ? `${text.slice(0, most)}…` : text;
    const lead = before.length > BESIDE ? `…${before.slice(-BESIDE)}` : before;
    const fault = head(this.source.slice(start, end), WITHIN) || "\u00a0";
    return html`<code>${lead}<mark>${fault}</mark>${head(after, BESIDE)}</code>`;
  }
}
