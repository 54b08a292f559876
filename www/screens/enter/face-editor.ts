// `<tw-face-editor .face>`: one face of the entry, to paint with a finger.

import { type CSSResultGroup, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Face } from "turnwise";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { hasCenters, stickersOf } from "../../state/geometry";
import { TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import { schemeOf, swatch } from "../../views/palette";
import { colorNamer, iconButton } from "../parts/controls";
import { closeDialog } from "../parts/dialog";
import { query } from "../parts/query";
import { panelStyles } from "../parts/styles";
import { type Cell, faceFrame, faceStyles } from "./face";
import "./palette";
import { checkStickers, NET_ORDER } from "./check-stickers";

/** The face above each one, as the net draws it. */
const ABOVE: Partial<Record<Face, Face>> = { U: "B", D: "F" };

const shown = (): string => store.appState.cube.present.entry[store.appState.cube.side];

@customElement("tw-face-editor")
export class FaceEditor extends TurnwiseElement {
  static override styles: CSSResultGroup = [panelStyles, faceStyles];

  @property() face: Face = "F";

  readonly #check = query(
    this,
    () => [shown()],
    ([stickers]) => checkStickers(stickers),
  );

  #step(by: number): void {
    store.open("face", NET_ORDER[(NET_ORDER.indexOf(this.face) + by + 6) % 6]);
  }

  override render(): TemplateResult {
    const { present, side } = store.appState.cube;
    const face = t(`face-name-${this.face}`);
    const holding = { front: this.face, up: ABOVE[this.face] ?? "U" };
    const [scheme, color] = [schemeOf(present.entry.colors), colorNamer(present.entry.colors)];
    const cells = stickersOf(this.face, store.cubeSize).map((sticker, indexInFace): Cell => {
      const look = swatch(shown()[sticker], scheme);
      const doubtful = present.doubtful?.[side]?.includes(sticker) ? "doubtful" : undefined;
      return {
        look,
        name: t("view-sticker", { face, place: indexInFace + 1, color: look.name }),
        note: this.#check.value?.marked.includes(sticker) ? "marked" : doubtful,
        press: () => store.dispatch({ type: "paint", sticker, color: store.transient.brush }),
      };
    });
    const hold = hasCenters(store.cubeSize)
      ? t("enter-face-hold", { center: color(this.face), top: color(holding.up) })
      : t("enter-face-reach", { face: this.face });
    return html`<tw-dialog .heading=${t("enter-face-heading", { face })}><div class="layout">
      <p class="about muted">${hold}</p>
      ${faceFrame(cells, holding, shown(), scheme)}
      <tw-palette class="colors"></tw-palette>
      <div class="row buttons">
        ${iconButton("previous", t("enter-face-previous"), () => this.#step(-1))}
        <button class="grow" @click=${() => this.#step(1)}>${t("enter-face-next")}${icon("next")}</button>
        <button class="primary" @click=${() => closeDialog(this)}>${t("page-done")}</button>
      </div>
    </div></tw-dialog>`;
  }
}
