// `<tw-mask-painter .symbols>`: Paint a goal. Shows a solved cube as the step holds it, and the user presses the stickers that
// do not matter.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { store } from "../../effects/store";
import { unlessInvalid } from "../../effects/unless-invalid";
import { closeDialog } from "../../screens/parts/dialog";
import { query, reportFailure } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { SOLVED_CUBE, UNPAINTED } from "../../state/entry";
import { CENTERS } from "../../state/geometry";
import { questionOf } from "../../state/question";
import { TurnwiseElement } from "../../views/element";
import { heldFromStart } from "./hold";
import { changeStep } from "./settings";
import "../../views/net";
import { t } from "../../locales/messages";
import { schemeOf } from "../../views/palette";

const IGNORED = "-";
const ONLY_CENTERS = [...SOLVED_CUBE].map((letter, at) => (CENTERS.includes(at) ? letter : IGNORED)).join("");

@customElement("tw-mask-painter")
export class MaskPainter extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      tw-dialog {
        --width: 620px;
      }
      tw-net {
        justify-self: center;
        width: min(100%, (100dvh - 130px) * 1.25);
      }
    `,
  ];

  /** The mask as painted so far. */
  @property() symbols: string | undefined;

  readonly #initial = query(
    this,
    () => [],
    async () => {
      const { entry, solveSettings } = store.appState.cube.present;
      const step = questionOf("cube", entry, { ...solveSettings, kind: "step", metric: "htm" });
      const { mask = "solved" } = step;
      // Hold the cube as any goal that is only a part of it will.
      const { colorHold } = await heldFromStart({ ...step, mask: ONLY_CENTERS });
      const [masks, held] = await Promise.all([
        solver.cube_masks(),
        unlessInvalid(solver.play_cube(SOLVED_CUBE, colorHold)),
      ]);
      const symbols = masks.find(({ name }) => name === mask)?.symbols ?? mask;
      return {
        symbols: symbols.length === 54 ? symbols : SOLVED_CUBE,
        held: held?.states.at(-1) ?? SOLVED_CUBE,
      };
    },
  );

  get #symbols(): string {
    return this.symbols ?? this.#initial.value?.symbols ?? SOLVED_CUBE;
  }

  #toggle({ detail: { index } }: CustomEvent<{ index: number }>): void {
    const symbol = this.#symbols[index] === IGNORED ? SOLVED_CUBE.charAt(index) : IGNORED;
    store.open("painter", [...this.#symbols].with(index, symbol).join(""));
  }

  #done(): void {
    if (this.symbols)
      reportFailure(changeStep({ mask: this.symbols === SOLVED_CUBE ? undefined : this.symbols }));
    closeDialog(this);
  }

  override render(): TemplateResult {
    const shown = [...(this.#initial.value?.held ?? "")].map((letter, at) =>
      this.#symbols[at] === IGNORED ? UNPAINTED : letter,
    );
    const set = (symbols: string) => (): unknown => store.open("painter", symbols);
    return html`<tw-dialog .heading=${t("steps-paint")} .leave=${() => this.#done()}>
      <p class="muted small">${t("steps-paint-help")}</p>
      <tw-net editable .label=${t("steps-painted-goal")} .state=${shown.join("")} .scheme=${schemeOf(store.appState.cube.present.entry.colors)} @sticker=${this.#toggle}></tw-net>
      <div class="row">
        <button @click=${set(SOLVED_CUBE)}>${t("steps-all-matter")}</button>
        <button @click=${set(ONLY_CENTERS)}>${t("steps-none-matter")}</button>
        <button class="primary grow" @click=${this.#done}>${t("page-done")}</button>
      </div>
    </tw-dialog>`;
  }
}
