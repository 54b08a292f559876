// `<tw-settings>`: how moves are counted, and how the page looks.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { LANGUAGES } from "../i18n/language";
import { TurnwiseElement } from "../views/element";
import { COLORS, type ColorName, SHADES } from "../views/palette";
import { text as viewText } from "../views/text";
import { segments } from "./controls";
import "./dialog";
import { session } from "./session";
import { LONGEST_NAME, type Settings } from "./state/settings";
import { panelStyles } from "./styles";
import { text } from "./text";

@customElement("tw-settings")
export class SettingsDialog extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-1); }
      h3 { font-size: 0.875rem; }
      summary { padding-block: var(--space-2); cursor: pointer; }
      .colors { display: grid; grid-template-columns: auto 1fr auto 1fr; gap: var(--space-2); align-items: center; }
      input[type="color"] { width: var(--control); height: var(--control); padding: 0; border: 0; background: none; }
    `,
  ];

  @state() private showsTables = false;

  async #toggleTables({ target }: Event): Promise<void> {
    const details = target as HTMLDetailsElement;
    this.showsTables = details.open && (await session.load(() => import("../proof/stored-tables")));
    details.open = this.showsTables;
  }

  #choice<Name extends "metric" | "marks" | "theme" | "language">(
    name: Name,
    choices: Record<Settings[Name], string>,
  ): TemplateResult {
    const label = text().settings.labels[name];
    return html`<h3>${label}</h3>
      ${segments<string>(label, choices, session.settings[name], (choice) => session.configure({ [name]: choice }))}`;
  }

  #color(color: ColorName): TemplateResult {
    const { settings } = session;
    const words = text().settings;
    const usual = viewText().colors[color];
    const change = (field: "shades" | "names") => (event: Event) =>
      session.configure({
        [field]: { ...session.settings[field], [color]: (event.target as HTMLInputElement).value },
      });
    return html`
      <input type="color" aria-label=${words.shadeOf(usual)} .value=${live(settings.shades[color])} @input=${change("shades")} />
      <input type="text" aria-label=${words.nameOf(usual)} placeholder=${usual} maxlength=${LONGEST_NAME}
        .value=${live(settings.names[color] ?? "")} @input=${change("names")} />`;
  }

  override render(): TemplateResult {
    const { shades, metric } = session.settings;
    const words = text().settings;
    const preset = (["standard", "colorBlind"] as const).find((name) =>
      COLORS.every((color) => SHADES[name][color] === shades[color]),
    );
    return html`<tw-dialog .heading=${words.heading}>
      <div class="stack">
        <section>
          ${this.#choice("metric", words.metrics)}
          <p class="muted small">${words.aboutMetric[metric]}</p>
        </section>
        <section>
          <h3>${words.labels.shades}</h3>
          ${segments(words.labels.shades, words.palettes, preset, (name) => session.configure({ shades: SHADES[name] }))}
          <details>
            <summary class="muted small">${words.ownColors}</summary>
            <div class="colors">${COLORS.map((color) => this.#color(color))}</div>
          </details>
        </section>
        <section>${this.#choice("marks", words.marks)}</section>
        <section>${this.#choice("theme", words.themes)}</section>
        <section>${this.#choice("language", { auto: words.themes.auto, ...LANGUAGES })}</section>
        <details @toggle=${this.#toggleTables}>
          <summary class="muted small">${text().storedTables}</summary>
          ${this.showsTables ? html`<tw-stored-tables></tw-stored-tables>` : nothing}
        </details>
      </div>
    </tw-dialog>`;
  }
}
