// `<tw-settings>`: how moves are counted, and how the page looks.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Metric } from "turnwise";
import { LANGUAGES } from "../locales/language";
import { USUAL_COLORS } from "../state/entry";
import { FACES } from "../state/geometry";
import { TurnwiseElement } from "../views/element";
import { COLORS, type ColorName, SHADES } from "../views/palette";
import { text as viewText } from "../views/text";
import { colorNamer, segments, typedIn } from "./parts/controls";
import "./parts/dialog";
import { callHooks } from "../effects/features";
import { LONGEST_NAME, type Settings } from "../effects/settings";
import { store } from "../effects/store";
import { panelStyles } from "./parts/styles";
import { text } from "./parts/text";

/** Goes back to the usual colours. Text that was read in the person's own is read again. */
function useUsualScheme(): void {
  const { present, mode } = store.appState.cube;
  const typed = present.typed?.start;
  store.notify({ notice: undefined });
  store.configure({ scheme: USUAL_COLORS });
  if (typed && mode === "enter") store.dispatch({ type: "type", puzzle: "cube", side: "start", ...typed });
}

@customElement("tw-settings")
export class SettingsDialog extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--space-1); }
      h3 { font-size: 0.875rem; }
      summary { color: var(--muted); font-size: 0.875rem; }
      .colors { display: grid; grid-template-columns: auto 1fr auto 1fr; gap: var(--space-2); align-items: center; }
      input[type="color"] { width: var(--control); height: var(--control); padding: 0; border: 0; background: none; }
    `,
  ];

  /** The moves on show are counted in the new way too. */
  #count(metric: Metric): void {
    store.configure({ metric });
    store.dispatch({ type: "solveSettings", puzzle: "cube", solveSettings: { metric } });
  }

  #scheme(): TemplateResult {
    const { scheme } = store.settings;
    const words = text().settings;
    const names = FACES.map(colorNamer(scheme));
    return html`<h3>${words.labels.scheme}</h3>
      <p class="muted small">${words.scheme([0, 2, 1].map((face) => names.filter((_, each) => each % 3 === face)))}</p>
      ${scheme === USUAL_COLORS ? nothing : html`<button @click=${useUsualScheme}>${words.usualScheme}</button>`}`;
  }

  #choice<Name extends "marks" | "theme" | "language">(
    name: Name,
    choices: Record<Settings[Name], string>,
  ): TemplateResult {
    const label = text().settings.labels[name];
    return html`<h3>${label}</h3>
      ${segments<string>(label, choices, store.settings[name], (choice) => store.configure({ [name]: choice }))}`;
  }

  #color(color: ColorName): TemplateResult {
    const { settings } = store;
    const words = text().settings;
    const usual = viewText().colors[color];
    const change = (field: "shades" | "names") => (event: Event) =>
      store.configure({
        [field]: { ...store.settings[field], [color]: typedIn(event) },
      });
    return html`
      <input type="color" aria-label=${words.shadeOf(usual)} .value=${live(settings.shades[color])} @input=${change("shades")} />
      <input type="text" aria-label=${words.nameOf(usual)} placeholder=${usual} maxlength=${LONGEST_NAME}
        .value=${live(settings.names[color] ?? "")} @input=${change("names")} />`;
  }

  override render(): TemplateResult {
    const { shades } = store.settings;
    const metric = store.appState.cube.present.solveSettings.metric ?? store.settings.metric;
    const words = text().settings;
    const preset = (["standard", "colorBlind"] as const).find((name) =>
      COLORS.every((color) => SHADES[name][color] === shades[color]),
    );
    return html`<tw-dialog .heading=${words.heading}>
      <div class="stack">
        <section>
          <h3>${words.labels.metric}</h3>
          ${segments(words.labels.metric, words.metrics, metric, (each) => this.#count(each))}
          <p class="muted small">${words.aboutMetric[metric]}</p>
        </section>
        <section>
          <h3>${words.labels.shades}</h3>
          ${segments(words.labels.shades, words.palettes, preset, (name) => store.configure({ shades: SHADES[name] }))}
          <details>
            <summary>${words.ownColors}</summary>
            <div class="colors">${COLORS.map((color) => this.#color(color))}</div>
          </details>
        </section>
        <section>${this.#scheme()}</section>
        <section>${this.#choice("marks", words.marks)}</section>
        <section>${this.#choice("theme", words.themes)}</section>
        <section>${this.#choice("language", { auto: words.themes.auto, ...LANGUAGES })}</section>
        ${callHooks("settingsSection")}
      </div>
    </tw-dialog>`;
  }
}
