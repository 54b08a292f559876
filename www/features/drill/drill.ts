// `<tw-drill>`: the drill, on the whole screen. It covers the page and changes nothing under it.
//
// The screen `drill` shows the cases to pick from, and `drill-timer` on top of it drills those. With a case's name as its
// detail, `drill` drills only that case. The detail of the screen that shows the timer then becomes the case and the seed
// of its scramble, so that a reload shows the scramble that is already on the user's cube.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Face, ListedCase } from "turnwise";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { heldScheme } from "../../screens/parts/case-picture";
import { colorNamer, iconButton, inputValue } from "../../screens/parts/controls";
import { fullScreenDialogStyles } from "../../screens/parts/full-screen-dialog";
import { query } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { FACES } from "../../state/geometry";
import type { OpenScreen } from "../../state/open-screen";
import { caseName } from "../../views/case-name";
import { TurnwiseElement } from "../../views/element";
import type { Scheme } from "../../views/palette";
import "./cases";
import { nextCase } from "./next-case";
import { changeRecord, drillRecord } from "./saved-record";
import { waitingScramble } from "./timer";

const TIMER_SCREEN = "drill-timer";

/** The screen that shows the timer, if one is open. */
function timerScreen(): OpenScreen | undefined {
  return store.puzzleState.screens.find(
    ({ name, detail }) => name === TIMER_SCREEN || (name === "drill" && detail !== undefined),
  );
}

@customElement("tw-drill")
export class Drill extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    fullScreenDialogStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        padding: 0 max(var(--space-2), 50% - 560px) max(var(--space-2), env(safe-area-inset-bottom));
        outline: none;
        background: var(--page);
      }
      dialog[open] {
        grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
        gap: 0;
      }
      .top {
        display: flex;
        align-items: center;
        gap: var(--space-1);
        min-height: 56px;
      }
      h2 {
        font-size: 1.15rem;
        line-height: 1.1;
      }
      select {
        max-width: 45%;
        padding-inline: var(--space-2);
      }
      tw-notices {
        position: static;
      }
      @media (height < 30em) {
        .top {
          min-height: calc(var(--control) + var(--space-1));
        }
        dialog {
          padding-bottom: var(--space-1);
        }
      }
    `,
  ];

  readonly #cases = query(
    this,
    () => [],
    () => solver.last_layer_cases(),
  );
  readonly #heldScheme = query(
    this,
    () => [store.settings.scheme, drillRecord().top],
    ([initials, top]) => heldScheme(initials, top),
  );
  /** The last one stays while another is on its way, so that the timer is not removed meanwhile. */
  #scheme: Scheme | undefined;
  #shown: HTMLElement | null = null;

  /** The case and the seed in the timer's screen. */
  get #round(): { listed: ListedCase | undefined; seed: number | undefined } {
    const [name, seed] = String(timerScreen()?.detail).split(" ");
    return {
      listed: this.#cases.value?.find((each) => each.name === name),
      seed: seed ? Number(seed) >>> 0 : undefined,
    };
  }

  /**
   * Shows a scramble on this screen, or closes the screen if it has no case to draw. It is a new one, unless the last one
   * was never attempted and its case is still drilled.
   */
  #next(screen: string): void {
    const record = drillRecord();
    const names = (this.#cases.value ?? [])
      .map(({ name }) => name)
      .filter((name) =>
        screen === TIMER_SCREEN ? record.picked.includes(name) : name === this.#round.listed?.name,
      );
    const waiting = waitingScramble();
    const seed = names.some((name) => name === waiting?.name) ? waiting?.seed : undefined;
    const name = seed === undefined ? nextCase(names, record, Math.random()) : waiting?.name;
    if (name) store.open(screen, `${name} ${seed ?? Math.floor(Math.random() * 2 ** 32)}`);
    else store.close(screen);
  }

  #leave(): void {
    if (timerScreen()?.name === TIMER_SCREEN) store.close(TIMER_SCREEN);
    else this.renderRoot.querySelector("dialog")?.close();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    if (!event.repeat) this.#leave();
  }

  #chooseTop(event: Event): void {
    const top = inputValue(event) as Face;
    changeRecord((record) => ({ ...record, top }));
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  override async updated(): Promise<void> {
    const [screen, { listed, seed }] = [timerScreen(), this.#round];
    if (screen && this.#cases.value && (!listed || seed === undefined)) this.#next(screen.name);
    const shown = this.renderRoot.querySelector<TurnwiseElement>("tw-drill-cases, tw-drill-timer");
    if (shown === this.#shown) return;
    this.#shown = shown;
    await shown?.updateComplete;
    shown?.focus();
  }

  #renderBody(screen: OpenScreen | undefined): TemplateResult | typeof nothing {
    this.#scheme = this.#heldScheme.value ?? this.#scheme;
    const [cases, scheme, { listed, seed }] = [this.#cases.value, this.#scheme, this.#round];
    if (!cases || !scheme) return nothing;
    if (!screen)
      return html`<tw-drill-cases .cases=${cases} .scheme=${scheme} @start=${() => this.#next(TIMER_SCREEN)}></tw-drill-cases>`;
    if (!listed || seed === undefined) return nothing;
    return html`<tw-drill-timer .listed=${listed} .seed=${seed} .scheme=${scheme} @next=${() => this.#next(screen.name)}></tw-drill-timer>`;
  }

  override render(): TemplateResult {
    const screen = timerScreen();
    const onlyCase = screen?.name === "drill" && this.#round.listed;
    const color = colorNamer(store.settings.scheme);
    return html`<dialog aria-labelledby="heading" @close=${() => this.emit("dismiss")} @keydown=${this.#onKey}>
      <div class="top">
        ${iconButton("previous", screen?.name === TIMER_SCREEN ? t("drill-back-to-cases") : t("drill-close"), () => this.#leave())}
        <h2 id="heading" class="grow">${onlyCase ? t("drill-one-case", { name: caseName(onlyCase.name) }) : t("drill-heading")}</h2>
        <select aria-label=${t("drill-top-label")} @change=${this.#chooseTop}>${FACES.map(
          (face) =>
            html`<option value=${face} .selected=${face === drillRecord().top}>${t("drill-top", { color: color(face) })}</option>`,
        )}</select>
      </div>
      <tw-notices></tw-notices>
      ${this.#renderBody(screen)}
    </dialog>`;
  }
}
