// A sheet to print, with a picture of each move, or of each step of a lesson.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { callHooks } from "../../effects/features";
import { t } from "../../locales/messages";
import { emptyTrack, type Track } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { DEFAULT_SCHEME, type Scheme } from "../../views/palette";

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
        display: grid;
        gap: 1mm;
        font-size: 11pt;
      }
      ol {
        display: grid;
        grid-template-columns: repeat(4, 1fr);
        gap: 4mm 6mm;
        margin: 5mm 0 0;
        padding: 0;
        list-style: none;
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
        border-top: 0.2mm solid;
        font-size: 10pt;
        break-after: avoid;
        break-inside: avoid;
      }
      h3 span {
        font-weight: 400;
      }
      h3 tw-net {
        flex: none;
        width: 20mm;
        margin-block-start: 1mm;
      }
      h3 + ol {
        grid-template-columns: 1fr 1fr;
        gap: 3mm;
        margin-top: 1mm;
        font-size: 8pt;
      }
      h3 + ol li {
        display: grid;
        grid-template-columns: 32mm 1fr;
        gap: 2mm;
        align-items: start;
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
  /** A feature's own pages, such as a lesson's, in place of a picture for each move. */
  pages: unknown;

  override render(): TemplateResult {
    const { scheme } = this;
    const { puzzle, moves, states, counted = moves.length, asWritten = moves } = this.track;
    const { flat, describe, holding } = PUZZLE_VIEWS[puzzle];
    const step = (state: string, index: number): TemplateResult => {
      const move = moves[index];
      return html`<li>${flat({ picture: true, arrows: true, state, move, scheme })}
        <p><b>${move ? `${index + 1}. ${asWritten[index]}` : t("sheet-result")}</b> ${move && describe(move, state, scheme).action}</p></li>`;
    };
    return html`
      <header>
        <h2>${t("sheet-title", { moves: counted })}</h2>
        ${this.pages ? nothing : html`<p><b>${asWritten.join(" ")}</b></p>`}
        <p>${holding ? t("sentence", { text: holding(states[0] ?? "", scheme) }) : nothing} ${this.pages ? nothing : t("sheet-key")}</p>
      </header>
      ${this.pages ?? html`<ol>${states.map(step)}</ol>`}`;
  }
}

let removePreviousSheet: (() => void) | undefined;

/** Opens the browser's print dialog, with the sheet in place of the page. */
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
  // Wait one task, so that the nested pictures are rendered before printing.
  await new Promise((resolve) => setTimeout(resolve));
  addEventListener("afterprint", removePreviousSheet, { once: true });
  print();
}
