// `<tw-header>`: the choice of puzzle, sharing, the language and the settings.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { LANGUAGES, type Language, language } from "../i18n/language";
import { TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import { iconButton, segments } from "./controls";
import { session } from "./session";
import { panelStyles } from "./styles";
import { text } from "./text";

const DIALOGS = { share: () => import("./share"), settings: () => import("./settings") };

@customElement("tw-header")
export class Header extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      header { display: flex; align-items: center; min-height: 64px; }
      h1 { margin: 0 var(--space-5) 0 0; font-size: 1.3rem; letter-spacing: -0.02em; }
      .segments { margin-inline-end: auto; }
      .segments > button { min-width: 80px; }
      header > button { white-space: nowrap; }
      @media (width < 600px) {
        header { min-height: 52px; }
        h1 { margin-inline: var(--space-1) var(--space-2); font-size: 1rem; }
        header > button, header > button.icon, .segments > button { width: auto; min-width: 0; padding-inline: 7px; }
        .long { display: none; }
      }
    `,
  ];

  @state() private dialog: keyof typeof DIALOGS | undefined;

  async #open(dialog: Header["dialog"]): Promise<void> {
    if (!dialog || (await session.load(DIALOGS[dialog]))) this.dialog = dialog;
  }

  override render(): TemplateResult {
    const words = text();
    const spoken = Object.keys(LANGUAGES) as Language[];
    const next = spoken[(spoken.indexOf(language()) + 1) % spoken.length] ?? "en";
    const name = LANGUAGES[next];
    return html`
      <header @dismiss=${() => this.#open(undefined)}>
        <h1>Turnwise</h1>
        ${segments(words.puzzle, words.puzzles, session.puzzle, (puzzle) => session.set({ puzzle }))}
        <button class="quiet" aria-label=${words.share} @click=${() => this.#open("share")}>
          ${icon("share")}<span class="long">${words.share}</span></button>
        <button class="quiet" lang=${next} aria-label=${name} @click=${() => session.configure({ language: next })}>
          <span>${name.slice(0, 2)}<span class="long">${name.slice(2)}</span></span></button>
        ${iconButton("settings", words.settings.heading, () => this.#open("settings"))}
        ${this.dialog === "share" ? html`<tw-share></tw-share>` : nothing}
        ${this.dialog === "settings" ? html`<tw-settings></tw-settings>` : nothing}
      </header>`;
  }
}
