// A sheet to print, with a picture of each step.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { stillTrack, type Track } from "../playback/track";
import "./board";
import { baseStyles, TurnwiseElement } from "./element";
import "./net";
import { type Scheme, USUAL_SCHEME } from "./palette";
import { text } from "./text";
import { describeHolding, describeMove } from "./words";

@customElement("tw-sheet")
class Sheet extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host { color: #000; background: #fff; font: 9pt / 1.3 system-ui, sans-serif; }
      @media screen { :host { display: none; } }
      h2 { font-size: 14pt; }
      header { display: grid; gap: 1mm; font-size: 11pt; }
      ol { display: grid; grid-template-columns: repeat(4, 1fr); gap: 4mm 6mm; margin: 5mm 0 0; padding: 0; list-style: none; }
      li { break-inside: avoid; }
      li p { margin-top: 1mm; }
    `,
  ];

  track: Track = stillTrack("cube", "");
  scheme: Scheme = USUAL_SCHEME;

  override render(): TemplateResult {
    const { puzzle, moves, states } = this.track;
    const words = text();
    const step = (state: string, index: number): TemplateResult => {
      const move = moves[index];
      const picture =
        puzzle === "cube"
          ? html`<tw-net picture arrows .state=${state} .move=${move} .scheme=${this.scheme}></tw-net>`
          : html`<tw-board picture arrows .state=${state} .move=${move}></tw-board>`;
      const action = move && describeMove(puzzle, move, state, this.scheme).action;
      return html`<li>${picture}<p><b>${move ? `${index + 1}. ${move}` : words.result}</b> ${action}</p></li>`;
    };
    const holding = puzzle === "cube" ? [describeHolding(states[0] ?? "", this.scheme)] : [];
    return html`
      <header>
        <h2>${words.sheet(moves.length)}</h2>
        <p><b>${moves.join(" ")}</b></p>
        <p>${holding.length > 0 ? words.sentences(holding) : nothing} ${words.sheetKey}</p>
      </header>
      <ol>${states.map(step)}</ol>`;
  }
}

let removeLast: (() => void) | undefined;

/** Opens the browser's print dialog, with the sheet in place of the page. */
export async function printSheet(track: Track, scheme: Scheme): Promise<void> {
  removeLast?.();
  const sheet = Object.assign(new Sheet(), { track, scheme });
  const alone = new CSSStyleSheet();
  alone.replaceSync(`@media print {
    body > :not(tw-sheet) { display: none !important; }
    :root, body { display: block !important; background: #fff !important; color-scheme: light !important; }
  }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, alone];
  document.body.append(sheet);
  removeLast = () => {
    sheet.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== alone);
  };
  // The pictures inside are drawn before the next task.
  await new Promise((resolve) => setTimeout(resolve));
  addEventListener("afterprint", removeLast, { once: true });
  print();
}
