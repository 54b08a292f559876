// `<tw-header>`: the choice of puzzle, sharing, the language and the settings.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { store } from "../effects/store";
import { LANGUAGES, language } from "../locales/language";
import { t } from "../locales/messages";
import { TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import { iconButton, segmentedControl } from "./parts/controls";
import { defineScreen } from "./parts/open-screens";
import { panelStyles } from "./parts/styles";

defineScreen("share", { load: () => import("./share"), render: () => html`<tw-share></tw-share>` });
defineScreen("settings", {
  load: () => import("./settings"),
  render: () => html`<tw-settings></tw-settings>`,
});

@customElement("tw-header")
export class Header extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      header {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        min-height: 56px;
      }
      h1 {
        margin: 0 var(--space-5) 0 0;
        font-size: 1.3rem;
        letter-spacing: -0.02em;
      }
      .segments {
        margin-inline-end: auto;
      }
      .segments > button {
        min-width: 80px;
      }
      header > button {
        white-space: nowrap;
      }
      @media (height < 480px) {
        header {
          min-height: var(--control);
        }
      }
      @media (width < 37.5em) {
        header {
          min-height: 52px;
        }
        h1 {
          margin-inline: 0 var(--space-2);
          font-size: 1rem;
        }
        header > button,
        header > button.icon,
        .segments > button {
          min-width: var(--control);
          padding-inline: 6px;
        }
        .long {
          display: none;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const tags = Object.keys(LANGUAGES);
    const next = tags[(tags.indexOf(language()) + 1) % tags.length] ?? "en";
    const name = LANGUAGES[next] ?? next;
    return html`
      <header>
        <h1>Turnwise</h1>
        ${segmentedControl(t("header-puzzle"), { cube: t("header-cube"), board: t("header-board") }, store.appState.puzzle, (puzzle) => store.dispatch({ type: "puzzle", puzzle }))}
        <button class="quiet" aria-label=${t("header-share")} @click=${() => store.open("share")}>
          ${icon("share")}<span class="long">${t("header-share")}</span></button>
        <button class="quiet" lang=${next} aria-label=${name} @click=${() => store.configure({ language: next })}>
          <span>${name.slice(0, 2)}<span class="long">${name.slice(2)}</span></span></button>
        ${iconButton("settings", t("header-settings"), () => store.open("settings"))}
      </header>`;
  }
}
