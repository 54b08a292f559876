// `<tw-settings>`: how moves are counted, and how the page looks.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Metric } from "turnwise";
import { LANGUAGES } from "../locales/language";
import { t } from "../locales/messages";
import { DEFAULT_SCHEME_INITIALS } from "../state/entry";
import { TurnwiseElement } from "../views/element";
import { COLORS, type ColorName, SHADES } from "../views/palette";
import { colorNamer, inputValue, segmentedControl } from "./parts/controls";
import "./parts/dialog";
import { callHooks } from "../effects/features";
import { MAX_NAME_LENGTH, type Settings } from "../effects/settings";
import { store } from "../effects/store";
import { panelStyles } from "./parts/styles";

/** Also has the start cube's typed text read again, because its colours came from the old scheme. */
function restoreDefaultScheme(): void {
  const { present, mode } = store.appState.cube;
  const typed = present.typed?.start;
  store.setTransient({ notice: undefined });
  store.configure({ scheme: DEFAULT_SCHEME_INITIALS });
  if (typed && mode === "enter")
    store.dispatch({ type: "editText", puzzle: "cube", side: "start", ...typed });
}

@customElement("tw-settings")
export class SettingsDialog extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      section {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-1);
      }
      h3 {
        font-size: 0.875rem;
      }
      summary {
        color: var(--muted);
        font-size: 0.875rem;
      }
      .colors {
        display: grid;
        grid-template-columns: auto 1fr auto 1fr;
        gap: var(--space-2);
        align-items: center;
      }
      input[type="color"] {
        width: var(--control);
        height: var(--control);
        padding: 0;
        border: 0;
        background: none;
      }
    `,
  ];

  /** Changes the setting, and the metric of the current solution too. */
  #setMetric(metric: Metric): void {
    store.configure({ metric });
    store.dispatch({ type: "solveSettings", puzzle: "cube", solveSettings: { metric } });
  }

  #renderScheme(): TemplateResult {
    const { scheme } = store.settings;
    const color = colorNamer(scheme);
    const colors = {
      U: color("U"),
      R: color("R"),
      F: color("F"),
      D: color("D"),
      L: color("L"),
      B: color("B"),
    };
    return html`<h3>${t("settings-scheme")}</h3>
      <p class="muted small">${t("settings-opposites", colors)}</p>
      ${scheme === DEFAULT_SCHEME_INITIALS ? nothing : html`<button @click=${restoreDefaultScheme}>${t("settings-default-scheme")}</button>`}`;
  }

  #renderChoice<Name extends "marks" | "theme" | "language">(
    name: Name,
    label: string,
    choices: Record<Settings[Name], string>,
  ): TemplateResult {
    return html`<h3>${label}</h3>
      ${segmentedControl<string>(label, choices, store.settings[name], (choice) => store.configure({ [name]: choice }))}`;
  }

  #renderColor(color: ColorName): TemplateResult {
    const { settings } = store;
    const defaultName = t(`color-${color}`);
    const change = (field: "shades" | "names") => (event: Event) =>
      store.configure({
        [field]: { ...store.settings[field], [color]: inputValue(event) },
      });
    return html`
      <input type="color" aria-label=${t("settings-shade-of", { color: defaultName })} .value=${live(settings.shades[color])} @input=${change("shades")} />
      <input type="text" aria-label=${t("settings-name-of", { color: defaultName })} placeholder=${defaultName} maxlength=${MAX_NAME_LENGTH}
        .value=${live(settings.names[color] ?? "")} @input=${change("names")} />`;
  }

  override render(): TemplateResult {
    const { shades } = store.settings;
    const metric = store.appState.cube.present.solveSettings.metric ?? store.settings.metric;
    const preset = (["standard", "colorBlind"] as const).find((name) =>
      COLORS.every((color) => SHADES[name][color] === shades[color]),
    );
    const palettes = { standard: t("settings-standard"), colorBlind: t("settings-color-blind") };
    const stickerMarks = {
      none: t("settings-marks-none"),
      letters: t("settings-marks-letters"),
      symbols: t("settings-marks-symbols"),
    };
    const themes = { auto: t("settings-auto"), light: t("settings-light"), dark: t("settings-dark") };
    return html`<tw-dialog .heading=${t("header-settings")}>
      <div class="stack">
        <section ?hidden=${store.cubeSize !== 3}>
          <h3>${t("settings-metric")}</h3>
          ${segmentedControl(t("settings-metric"), { htm: t("settings-htm"), qtm: t("settings-qtm") }, metric, (each) => this.#setMetric(each))}
          <p class="muted small">${t(`settings-about-${metric}`)}</p>
        </section>
        <section>
          <h3>${t("settings-shades")}</h3>
          ${segmentedControl(t("settings-shades"), palettes, preset, (name) => store.configure({ shades: SHADES[name] }))}
          <details>
            <summary>${t("settings-own-colors")}</summary>
            <div class="colors">${COLORS.map((color) => this.#renderColor(color))}</div>
          </details>
        </section>
        <section>${this.#renderScheme()}</section>
        <section>${this.#renderChoice("marks", t("settings-marks"), stickerMarks)}</section>
        <section>${this.#renderChoice("theme", t("settings-theme"), themes)}</section>
        <section>${this.#renderChoice("language", t("settings-language"), { auto: t("settings-auto"), ...LANGUAGES })}</section>
        ${callHooks("settingsSection")}
      </div>
    </tw-dialog>`;
  }
}
