// `<tw-text-entry>`: the field for a puzzle as text, what is wrong with the text, and how it was read.

import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Reading } from "turnwise";
import { readingsOf } from "../i18n/errors";
import { FACES } from "../playback/geometry";
import { TurnwiseElement } from "../views/element";
import { type Content, colorNamer, picture, textFault } from "./controls";
import { session } from "./session";
import { initialsOf } from "./state/scheme";
import { panelStyles } from "./styles";
import { text } from "./text";

const LAYOUTS = ["moves", "net", "URFDLB", "ULFRBD"];

@customElement("tw-text-entry")
export class TextEntry extends TurnwiseElement {
  static override styles = panelStyles;

  #type(event: Event): void {
    session.draft.type((event.target as HTMLInputElement).value);
  }

  /** Enter starts a new line, since nets and rows have several, unless a whole board is there already. */
  #key(event: KeyboardEvent): void {
    const digits = (event.target as HTMLTextAreaElement).value.match(/\d/g)?.length;
    const ready = event.ctrlKey || event.metaKey || (session.puzzle === "board" && digits === 8);
    // Safari tells only by this code that an Enter belongs to an input method.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || composing || !ready) return;
    event.preventDefault();
    void session.solve();
  }

  #chooseLayout(event: Event): void {
    const { draft } = session;
    draft.layout = (event.target as HTMLSelectElement).value || undefined;
    draft.type(draft.text);
  }

  #field(): Content {
    const { puzzle, draft, workspace } = session;
    const words = text();
    const invalid = draft.error !== undefined;
    if (puzzle === "board") {
      const value = draft.holdsEntry ? draft.text : [...workspace.shown].join(" ");
      return html`<label class="stack tight"><span class="muted small">${words.boardField}</span>
        <textarea rows="2" spellcheck="false" .value=${live(value)} aria-invalid=${invalid} aria-describedby="fault"
          @input=${this.#type} @keydown=${this.#key}></textarea></label>`;
    }
    if (!draft.open) return nothing;
    return html`<textarea rows="3" spellcheck="false" autocapitalize="off" autocorrect="off" .value=${live(draft.text)}
      aria-label=${words.cubeField} placeholder=${words.cubeSample} aria-invalid=${invalid} aria-describedby="fault"
      @input=${this.#type} @keydown=${this.#key}></textarea>
      <select class="small" aria-label=${words.layoutField} @change=${this.#chooseLayout}>
        <option value="">${words.detect}</option>
        ${LAYOUTS.map((layout) => html`<option value=${layout} .selected=${live(layout === draft.layout)}>${words.choose(words.layout(layout))}</option>`)}
      </select>`;
  }

  #choices(readings: Reading[]): Content {
    if (readings.length === 0) return nothing;
    return html`<div class="choices">${readings.map(
      (reading) => html`<button @click=${() => session.draft.choose(reading)}>
        ${picture("cube", reading.facelets, initialsOf(reading.colors))}${text().choose(text().layout(reading.layout))}
      </button>`,
    )}</div>`;
  }

  #reading(): Content {
    const { draft, workspace } = session;
    const { reading } = draft;
    if (!reading) return nothing;
    const words = text();
    const color = colorNamer(workspace.entry.colors);
    const { symbols, colors, layout, ignored, alternatives } = reading;
    const borrowed = FACES.flatMap((face, index) => {
      const symbol = symbols[index];
      return symbol && !colors[index] && symbol.toUpperCase() !== face ? [`${symbol} = ${color(face)}`] : [];
    });
    return html`<p class="muted small">${words.readAs(words.layout(layout), color("U"))}
      ${borrowed.length > 0 ? words.shownAs(borrowed.join(", ")) : nothing}
      ${ignored.length > 0 ? words.ignored(ignored.slice(0, 5).join(", ")) : nothing}
      ${alternatives.length > 0 ? words.alternatives : nothing}</p>`;
  }

  override render(): TemplateResult {
    const { draft, workspace } = session;
    const { error, reading } = draft;
    const field = this.#field();
    // Hidden, it leaves no gap in its parent's stack.
    this.hidden = field === nothing && !reading;
    return html`<div class="stack tight">
      ${field}
      <div id="fault" class="stack tight live" role="alert">${textFault(error, draft.source, workspace.entry.colors)}</div>
      <div class="live" role="status">${this.#reading()}</div>
      ${this.#choices(error ? readingsOf(error) : (reading?.alternatives ?? []))}
    </div>`;
  }
}
