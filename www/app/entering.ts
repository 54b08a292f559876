// `<tw-entering way>`: the dialog of guided entry or of the scanner, joined to the session. Fires `dismiss`.

import { html, type TemplateResult } from "lit";
import { customElement, eventOptions, property } from "lit/decorators.js";
import { FACES } from "../playback/geometry";
import type { Scanned } from "../scan/scan";
import { TurnwiseElement } from "../views/element";
import type { ColorName } from "../views/palette";
import "./dialog";
import { session } from "./session";
import { BLANK_CUBE, UNPAINTED } from "./state/entry";
import { schemeOf } from "./state/scheme";
import { text } from "./text";
import type { DialogWay } from "./ways";

function replace(state: string): void {
  const { workspace } = session;
  workspace.edit({ ...workspace.entry, [workspace.side]: state });
}

@customElement("tw-entering")
export class Entering extends TurnwiseElement {
  @property() way: DialogWay = "guided";

  /** An example is cleared away. The user's own cube stays, to be finished or checked. */
  override connectedCallback(): void {
    super.connectedCallback();
    const { workspace } = session;
    const example = !workspace.isHandmade(workspace.side) && !workspace.shown.includes(UNPAINTED);
    if (this.way === "guided" && example) replace(BLANK_CUBE);
  }

  #close(): void {
    this.renderRoot.querySelector("tw-dialog")?.close();
  }

  /** A hand that holds a cube easily brushes the backdrop, which would throw the pictures away. */
  @eventOptions({ capture: true })
  private keepOpen(event: Event): void {
    if (event.composedPath()[0] instanceof HTMLDialogElement) event.stopPropagation();
  }

  #paint({ detail }: CustomEvent<{ index: number; color?: ColorName }>): void {
    session.paint(detail.index, detail.color?.charAt(0) ?? UNPAINTED);
  }

  #scanned({ detail: { facelets, scheme, doubtful } }: CustomEvent<Scanned>): void {
    void session.workspace.enter({ facelets, colors: FACES.map((face) => scheme[face]) }, doubtful);
    this.#close();
  }

  override render(): TemplateResult {
    const { entry, shown, forced } = session.workspace;
    const scheme = schemeOf(entry.colors);
    return html`<tw-dialog .heading=${text().wayHeadings[this.way]} @click=${this.keepOpen}>${
      this.way === "scan"
        ? html`<tw-scan .scheme=${scheme} @scanned=${this.#scanned}></tw-scan>`
        : html`<tw-guided .state=${shown} .scheme=${scheme} .forced=${forced} @paint=${this.#paint}
            .fixedCenters=${session.workspace.side === "goal"}
            @accept=${({ detail }: CustomEvent<{ state: string }>) => replace(detail.state)}
            @restart=${() => replace(BLANK_CUBE)} @done=${this.#close}></tw-guided>`
    }</tw-dialog>`;
  }
}
