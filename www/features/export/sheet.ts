// A sheet to print, with a picture of each move. Stickers have symbols, so it can be printed in black and white.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { callHooks } from "../../effects/features";
import { sleep } from "../../effects/sleep";
import { t } from "../../locales/messages";
import { emptyTrack, type Track } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import "../../views/drawing";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { COLORS, colorSwatch, DEFAULT_SCHEME, type Scheme, SYMBOLS } from "../../views/palette";

@customElement("tw-sheet")
class Sheet extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        color: #000;
        background: #fff;
        font:
          9pt / 1.3 system-ui,
          sans-serif;
      }
      @media screen {
        :host {
          display: none;
        }
      }
      h2 {
        font-size: 14pt;
      }
      header {
        display: flex;
        align-items: center;
        gap: 8mm;
        font-size: 11pt;
      }
      header div {
        display: grid;
        flex: 1;
        gap: 1.5mm;
      }
      header tw-drawing {
        width: 62mm;
      }
      .symbols {
        display: flex;
        flex-wrap: wrap;
        column-gap: 4mm;
        font-size: 9pt;
      }
      ol {
        display: grid;
        grid-template-columns: repeat(4, 1fr);
        gap: 4mm 6mm;
        margin: 5mm 0 0;
        padding: 0;
        list-style: none;
      }
      .cube-moves {
        grid-template-columns: repeat(6, 1fr);
        gap: 3mm 2mm;
        margin-top: 3mm;
        font-size: 8pt;
        text-align: center;
      }
      .cube-moves b {
        display: block;
        font-size: 10pt;
      }
      li {
        break-inside: avoid;
      }
      li p {
        margin-top: 1mm;
      }
      h3 {
        display: flex;
        align-items: center;
        gap: 3mm;
        margin-top: 4mm;
        padding-top: 1mm;
        border-top: 0.4mm solid;
        font-size: 12pt;
        break-after: avoid;
        break-inside: avoid;
      }
      h3 span {
        flex: 1;
        font-size: 10pt;
        font-weight: 400;
      }
      h3 tw-drawing {
        flex: none;
        width: 28mm;
      }
      h3 + ol {
        display: block;
        margin-top: 0;
      }
      h3 + ol li {
        display: grid;
        grid-template-columns: 44mm 1fr;
        gap: 0 4mm;
        align-items: start;
        padding-block: 1.5mm;
      }
      h3 + ol li > tw-drawing {
        grid-row: span 2;
      }
      h3 + ol li + li {
        border-top: 0.1mm solid #999;
      }
      .strip {
        display: grid;
        grid-template-columns: repeat(6, 1fr);
      }
      figure {
        margin: 0;
        font-weight: 700;
        text-align: center;
        break-inside: avoid;
      }
      table {
        margin-top: 2mm;
        break-inside: avoid;
        text-align: start;
      }
      th {
        padding-inline-end: 5mm;
        text-align: start;
      }
      .moves {
        font-size: 10pt;
        word-spacing: 0.2em;
      }
    `,
  ];

  track: Track = emptyTrack("cube", "");
  scheme: Scheme = DEFAULT_SCHEME;
  /** A feature's own pages, such as a lesson's, in place of the plain list of moves. */
  pages: unknown;

  override render(): TemplateResult {
    const { scheme } = this;
    const { puzzle, moves, states, counted = moves.length, asWritten = moves } = this.track;
    const { still, describe, holding } = PUZZLE_VIEWS[puzzle];
    const step = (state: string, index: number): TemplateResult => {
      const move = moves[index];
      return html`<li>${still(state, scheme, { view: "3d", arrows: move, marks: true })}
        <p><b>${move ? `${index + 1}. ${asWritten[index]}` : t("sheet-result")}</b> ${move && describe(move, state, scheme).action}</p></li>`;
    };
    const [start = ""] = states;
    const isCube = puzzle === "cube";
    const symbols = COLORS.map((color) => html`<span>${SYMBOLS[color]} ${colorSwatch(color).name}</span>`);
    return html`
      <header>
        <div>
          <h2>${t("sheet-title", { moves: counted })}</h2>
          ${this.pages ? nothing : html`<p><b>${asWritten.join(" ")}</b></p>`}
          <p>${holding ? t("sentence", { text: holding(start, scheme) }) : nothing} ${t("sheet-key")}</p>
          ${isCube ? html`<p class="symbols">${symbols}</p>` : nothing}
        </div>
        ${isCube ? still(start, scheme, { marks: true }) : nothing}
      </header>
      ${this.pages ?? html`<ol class=${isCube ? "cube-moves" : nothing}>${states.map(step)}</ol>`}`;
  }
}

let removePreviousSheet: (() => void) | undefined;

/** Opens the browser's print dialog, with the sheet in place of the page. It rejects if a picture does not load. */
export async function printSheet(track: Track, scheme: Scheme): Promise<void> {
  const pages = await callHooks("printedPages", track, scheme).find(Boolean);
  removePreviousSheet?.();
  const sheet = Object.assign(new Sheet(), { track, scheme, pages });
  const hidePage = new CSSStyleSheet();
  hidePage.replaceSync(`@media print {
    body > :not(tw-sheet) { display: none !important; }
    :root, body { display: block !important; background: #fff !important; color-scheme: light !important; }
  }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, hidePage];
  document.body.append(sheet);
  removePreviousSheet = () => {
    sheet.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== hidePage);
  };
  await sheet.updateComplete;
  const drawn = await Promise.all(
    [...sheet.renderRoot.querySelectorAll("tw-drawing")].map((each) => each.drawn),
  );
  // Another press has replaced this sheet.
  if (!sheet.isConnected) return;
  if (drawn.includes(false)) {
    removePreviousSheet();
    throw new Error("The sheet's pictures did not load.");
  }
  // Wait one task, so that a board's pictures are rendered too.
  await sleep(0);
  addEventListener("afterprint", removePreviousSheet, { once: true });
  print();
}
