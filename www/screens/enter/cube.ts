// `<tw-enter-cube>`: the screen for entering a cube. It edits the start, or the goal after Change the goal.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { callHooks, hooksFor } from "../../effects/features";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { blankCube, isExampleCube, SOLVED_CUBE, UNPAINTED } from "../../state/entry";
import { hasBegun } from "../../state/face-by-face";
import { faceOf, stickersOf } from "../../state/geometry";
import { methodOf } from "../../state/question";
import { WHOLE_CUBE } from "../../state/revision";
import { type Content, colorNamer, picture, segmentedControl, sizeControl } from "../parts/controls";
import { defineScreen } from "../parts/open-screens";
import { lazyLoad, lazyModule, query } from "../parts/query";
import "../parts/copy";
import { colorOfKey, schemeOf } from "../../views/palette";
import { SHORT, TALL } from "../parts/screen";
import { checkStickers, NET_ORDER, type StickerCheck } from "./check-stickers";
import { EnterScreen } from "./enter-screen";
import { renderWelcome, showEntryTools, showsWelcome, welcomeStyles } from "./welcome";

/** On these screens a sticker is too small to tap, so a tap opens the face editor. */
const smallScreen = matchMedia("(width < 600px), (height < 480px)");

const isTextRefused = (): boolean =>
  store.puzzleState.present.typed?.[store.puzzleState.side]?.status === "refused";

defineScreen("face", {
  load: () => import("./face-editor"),
  render: (face) => html`<tw-face-editor .face=${face}></tw-face-editor>`,
});

defineScreen("repairs", { load: () => import("./repairs"), render: () => html`<tw-repairs></tw-repairs>` });

const faultViews = lazyModule("faults", () => import("./faults"));

@customElement("tw-enter-cube")
export class EnterCube extends EnterScreen {
  static override styles: CSSResultGroup = [
    EnterScreen.styles,
    welcomeStyles,
    css`
      :host {
        --words: 112px;
        --short-words: 40px;
        --rest: 500px;
      }
      @media ${TALL} {
        :host {
          --words: 112px;
        }
        .words {
          padding-block: var(--space-1);
        }
        .panel:not(.welcome, .goal) > h2 {
          display: none;
        }
        .own button {
          --height: 44px;
          --first-height: 52px;
        }
        /* A long fault pushes the panel down. Solve is of no use then, so it must not cover the tools. */
        .words:has(.more) ~ .panel .last {
          position: static;
        }
      }
      .words .row {
        flex-wrap: nowrap;
        justify-content: center;
      }
      .words :is(.fault, button, code) {
        font-size: 0.875rem;
        line-height: 1.25;
      }
      .words button {
        text-wrap: wrap;
      }
      .words > button {
        justify-self: center;
      }
      .words .more {
        flex: none;
        padding-inline: var(--space-2);
      }
      .controls {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: var(--space-2);
        min-height: 44px;
        padding-block: 2px;
      }
      .controls :is(tw-net, tw-drawing) {
        width: 48px;
      }
      .goal-name {
        flex: 1 1 3.5em;
        font-size: 0.875rem;
        line-height: 1.15;
        text-align: end;
      }
      .controls .segments > button {
        min-width: 48px;
      }
      .link {
        padding-inline: var(--space-2);
        color: var(--accent);
        white-space: nowrap;
      }
      .own button {
        min-height: var(--height, 48px);
        flex-basis: auto;
        font-weight: 600;
      }
      .panel .own .wide {
        min-height: var(--control);
        font-weight: 400;
      }
      /* On a small screen the ways in share one row, which leaves room for the palette or the text. */
      @media ${TALL}, ${SHORT} {
        .panel:not(.example) .own:has(.wide) button {
          flex: 1 1 0;
          gap: var(--space-1);
          padding-inline: var(--space-1);
          font-size: 0.875rem;
          line-height: 1.1;
        }
      }
      /* Until something is entered, the way to the user's own cube matters more than Solve. */
      .example .own .grow {
        min-height: var(--first-height, 72px);
      }
      .example .own .suggested {
        border-color: transparent;
        background: var(--accent);
        color: var(--on-accent);
      }
      .example .last .primary,
      .primary:has(~ .primary) {
        border-color: var(--line);
        background: var(--surface);
        color: inherit;
      }
      :host(.first) {
        --rest: 428px;
      }
      @media ${TALL} {
        :host(.first) {
          --words: 48px;
        }
      }
      @media ${SHORT} {
        :host {
          /* Under a notice the words give way, so that the panel keeps a row of tools above Solve. */
          grid-template:
            "picture words" minmax(0, auto)
            "picture panel" minmax(60px, 1fr)
            "controls panel" auto / minmax(0, 1fr) minmax(340px, 54%);
        }
        .words {
          align-content: safe center;
          overflow-y: auto;
          font-size: 0.875rem;
        }
        .panel:not(.welcome, .goal) > h2 {
          display: none;
        }
        .controls {
          min-height: var(--control);
          padding-inline: var(--space-3);
        }
        .own button {
          --first-height: var(--control);
          min-height: var(--control);
        }
      }
    `,
  ];

  readonly #check = query(
    this,
    () => [this.shown],
    ([shown]) => checkStickers(shown),
  );

  #press({ detail: { index } }: CustomEvent<{ index: number }>): void {
    if (smallScreen.matches && showsWelcome()) showEntryTools();
    else if (smallScreen.matches) store.open("face", faceOf(index, store.cubeSize));
    else if (this.#input === "paint")
      store.dispatch({ type: "paint", sticker: index, color: store.transient.brush });
    // With no palette in view, the user has not picked a colour yet.
    else void this.#chooseInput("paint");
  }

  /** The tools that are shown. The palette appears on request, or when stickers are blank or must be checked. */
  get #input(): "paint" | "paste" | undefined {
    const { present, side, mode } = store.puzzleState;
    const { input, failure } = store.transient;
    // A link's text is on its way to a solution, which should not wait for the field's code.
    const hasText = present.typed?.[side] && (mode !== "solving" || present.userEdited || failure);
    if (hooksFor("textField").length > 0 && (isTextRefused() || (input ? input === "paste" : hasText)))
      return "paste";
    return input || present.userEdited || this.shown.includes(UNPAINTED) ? "paint" : undefined;
  }

  async #enterOwnCube(): Promise<void> {
    store.dispatch({ type: "solveSettings", solveSettings: WHOLE_CUBE });
    showEntryTools();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(".own button")?.focus();
  }

  #type({ detail: { index, key } }: CustomEvent<{ index: number; key: string }>): void {
    const clears = key === "Backspace" || key === "Delete";
    const color = clears ? UNPAINTED : colorOfKey(key)?.[0];
    if (!color) return;
    const order = NET_ORDER.flatMap((face) => stickersOf(face, store.cubeSize));
    const typingIndex = order.indexOf(index);
    const sticker = order[key === "Backspace" ? typingIndex - 1 : typingIndex] ?? index;
    store.dispatch({ type: "paint", sticker, color });
    this.focusPiece(clears ? sticker : order[typingIndex + 1]);
  }

  /** Switching to Paint clears invalid text, which would block Solve. Undo restores it. */
  async #chooseInput(input: "paint" | "paste"): Promise<void> {
    showEntryTools();
    store.setTransient({ input });
    if (input === "paint" && isTextRefused())
      store.dispatch({ type: "editText", side: store.puzzleState.side, value: "" });
    if (input === "paint") return;
    await this.updateComplete;
    const field = this.renderRoot.querySelector<HTMLElement>(".text-field");
    if (field) await customElements.whenDefined(field.localName).then(() => field.focus());
  }

  #clear(): void {
    const { side } = store.puzzleState;
    const blank = blankCube(store.cubeSize);
    const change = side === "start" ? { start: blank, colors: store.settings.scheme } : { goal: blank };
    store.dispatch({ type: "edit", side, change });
  }

  #caption(check: StickerCheck | undefined): string {
    const { present, side } = store.puzzleState;
    if (check?.marked.length) return t("enter-marked");
    if (present.doubtful?.[side]?.length) return t("enter-doubtful");
    if (side === "goal") return t("enter-goal-hint");
    if (showsWelcome()) return t("enter-example");
    if (store.path.position > 0) return t("enter-as-entered");
    if (hasBegun(store.guide) && !present.userEdited) return t("enter-begun");
    if (isExampleCube(present.entry) && this.#input !== "paint") return t("enter-choose");
    if (!this.shown.includes(UNPAINTED) && !isExampleCube(present.entry))
      return present.written || store.transient.wantsReview ? t("enter-as-entered") : t("enter-complete");
    return smallScreen.matches ? t("enter-tap-hint") : t("enter-paint-hint");
  }

  #renderStatus(check: StickerCheck | undefined): Content {
    const { present, side, cannotSolve } = store.puzzleState;
    if (isTextRefused()) return html`<p>${t("enter-unread")}</p>`;
    if (check?.faults.length) return faultViews()?.firstFault(check, () => this.focus()) ?? nothing;
    const scramble = side === "start" && !present.typed?.start && present.scramble?.start?.join(" ");
    if (scramble) {
      const color = colorNamer(present.entry.colors);
      return html`<p class="muted small">${t("enter-scramble", { up: color("U"), front: color("F") })}</p>
        <div class="row"><code>${scramble}</code><tw-copy .label=${t("enter-copy-scramble")} .value=${scramble}></tw-copy></div>`;
    }
    const blanks = this.shown.split(UNPAINTED).length - 1;
    // The progress says to press Solve, which the goal's screen lacks.
    const progress = side === "start" ? this.renderProgress() : nothing;
    return html`
      ${cannotSolve && blanks > 0 ? html`<p class="fault">${t("enter-unfinished", { count: blanks })}</p>` : html`<p>${this.#caption(check)}</p>`}
      ${check?.forced ? faultViews()?.fillForcedButton(check.forced, () => this.focus()) : progress}`;
  }

  #renderSizes(): TemplateResult {
    return sizeControl(store.cubeSize, (size) => store.dispatch({ type: "size", size }));
  }

  /** Only a 3×3×3 has a choice of goal. */
  #renderGoal(): Content {
    if (store.cubeSize !== 3) return nothing;
    const { present, side } = store.puzzleState;
    const { start, goal, colors } = present.entry;
    if (side === "goal") return html`<span>${t("page-side-start")}</span>${picture("cube", start, colors)}`;
    const partial = methodOf("cube", present).kind === "step";
    const change = (): void =>
      store.dispatch(
        partial
          ? { type: "solveSettings", solveSettings: WHOLE_CUBE }
          : { type: "show", mode: "enter", side: "goal" },
      );
    const kind = partial ? "part" : goal === SOLVED_CUBE ? "solved" : "pattern";
    // A saved goal is on the first screen, so its picture must not load the full module.
    return html`<span class="goal-name">${t(`enter-goal-is-${kind}`)}</span>
      ${goal === SOLVED_CUBE ? nothing : html`<tw-net picture .state=${goal} .scheme=${schemeOf(colors)}></tw-net>`}
      <button class="quiet link" aria-label=${partial ? nothing : t("enter-change-goal")} @click=${change}>${partial ? t("enter-whole-cube") : t("enter-change")}</button>`;
  }

  #renderPanel(): TemplateResult {
    const { present, side } = store.puzzleState;
    const [[textField], input] = [hooksFor("textField"), this.#input];
    const done = (): void => store.dispatch({ type: "show", mode: "enter" });
    if (input === "paint") lazyLoad("tw-palette", () => import("./palette"));
    return html`<div class="panel ${side} ${!input && isExampleCube(present.entry) ? "example" : ""}">
        <h2>${side === "goal" ? t("enter-change-goal") : t("enter-heading")}</h2>
        <div class="row own">${callHooks("enterButton")}</div>
        <div class="row">
          <div class="grow">${segmentedControl(t("enter-mode"), { paint: t("enter-paint"), ...(textField && { paste: t("enter-paste") }) }, input, (chosen) => this.#chooseInput(chosen))}</div>
          ${this.renderUndoButtons()}
        </div>
        ${input === "paste" ? textField?.() : input && html`<tw-palette></tw-palette>`}
        <div class="row">
          <button class="grow" @click=${this.#clear}>${t("enter-clear")}</button>
          <button class="grow" @click=${this.enterRandom}>${t("enter-random")}</button>
          <button class="grow" @click=${this.openExamples}>${side === "goal" ? t("enter-patterns") : t("enter-examples")}</button>
        </div>
        ${side === "goal" ? html`<div class="row last"><button class="primary grow focus-target" @click=${done}>${t("page-done")}</button></div>` : this.renderSolveButtons()}
      </div>`;
  }

  override render(): TemplateResult {
    const { present, side } = store.puzzleState;
    const check = this.#check.value;
    const scene = {
      scheme: schemeOf(present.entry.colors),
      editable: true,
      marked: check?.marked,
      doubtful: present.doubtful?.[side],
    };
    const isFirst = this.classList.toggle("first", showsWelcome());
    return html`
      <tw-pictures .player=${this.player} .scene=${scene} @sticker=${this.#press} @sticker-key=${this.#type}></tw-pictures>
      <div class="words" role="status">${this.#renderStatus(check)}</div>
      <div class="controls">${side === "start" ? this.#renderSizes() : nothing}${isFirst ? nothing : this.#renderGoal()}</div>
      ${isFirst ? renderWelcome(() => this.#enterOwnCube()) : this.#renderPanel()}`;
  }
}
