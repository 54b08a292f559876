// `<tw-repairs>`: lists every fault of the entered cube, and every legal cube that differs from it by one
// mistake.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Suggestion } from "turnwise";
import { store } from "../../effects/store";
import { describeFault, describeRepair } from "../../locales/errors";
import { t } from "../../locales/messages";
import { TurnwiseElement } from "../../views/element";
import { colorNamer, picture } from "../parts/controls";
import { closeDialog } from "../parts/dialog";
import { query } from "../parts/query";
import { panelStyles } from "../parts/styles";
import { checkStickers } from "./check-stickers";
import { repair, repairedColors } from "./target";

@customElement("tw-repairs")
export class Repairs extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      tw-dialog {
        --width: 520px;
      }
      button {
        justify-content: start;
        padding: var(--space-2);
        text-align: start;
      }
      tw-drawing {
        flex: none;
        width: 120px;
        pointer-events: none;
      }
    `,
  ];

  readonly #check = query(
    this,
    () => [store.puzzleState.present.entry[store.puzzleState.side]],
    ([stickers]) => checkStickers(stickers),
  );

  #apply(suggestion: Suggestion): void {
    repair(suggestion);
    closeDialog(this);
  }

  override render(): TemplateResult {
    const { faults = [], repairs = [] } = this.#check.value ?? {};
    const color = colorNamer(store.puzzleState.present.entry.colors);
    return html`<tw-dialog .heading=${t("repair-heading")}>
      ${faults.map((fault) => html`<p class="fault small">${describeFault(fault, color)}</p>`)}
      ${repairs.length > 0 ? html`<h3>${t("repair-choose")}</h3>` : nothing}
      ${repairs.map(
        (each) => html`<button class="small" @click=${() => this.#apply(each)}>
          ${picture("cube", each.facelets, repairedColors(each), each.stickers)}${describeRepair(each, color)}</button>`,
      )}
    </tw-dialog>`;
  }
}
