// `<tw-face-editor .face>`: one face, large enough to paint with a finger, between its neighbours' centre colours.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Face } from "turnwise";
import { dot, FACES, FRAMES, stickersOf } from "../playback/geometry";
import { TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import { badgeStyles, noted } from "../views/notes";
import { swatch } from "../views/palette";
import { text as viewText } from "../views/text";
import { iconButton } from "./controls";
import "./dialog";
import "./palette";
import { session } from "./session";
import { NET_ORDER } from "./state/entry";
import { schemeOf } from "./state/scheme";
import { panelStyles } from "./styles";
import { text } from "./text";

const EDGES = [
  ["top", "down", -1],
  ["bottom", "down", 1],
  ["left", "right", -1],
  ["right", "right", 1],
] as const;

@customElement("tw-face-editor")
export class FaceEditor extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    badgeStyles,
    css`
      .frame {
        display: grid; gap: var(--space-2); justify-content: center; margin-block: var(--space-2);
        grid-template: ". top ." 10px "left face right" auto ". bottom ." 10px / 10px min(240px, 40dvh) 10px;
      }
      .face { grid-area: face; display: grid; grid-template-columns: repeat(3, 1fr); gap: var(--space-1); }
      .face button { position: relative; aspect-ratio: 1 / 1; padding: 0; font-size: 1.5rem; font-weight: 650; }
      .face button, .edge { border: 1px solid rgb(0 0 0 / 0.3); border-radius: var(--radius); forced-color-adjust: none; }
      .face .marked { box-shadow: inset 0 0 0 3px var(--danger), inset 0 0 0 6px var(--surface); }
      .face .doubtful { border: 3px dashed var(--doubt); box-shadow: inset 0 0 0 3px var(--surface); background-clip: padding-box; }
      .badge { top: 0; left: 0; font-size: 1.1rem; }
      .edge { place-self: center; width: 100%; height: 100%; max-width: 72px; max-height: 72px; }
      .muted { min-height: 2.8em; }
    `,
  ];

  @property() face: Face = "F";

  #step(by: number): void {
    this.face = NET_ORDER[(NET_ORDER.indexOf(this.face) + by + 6) % 6] ?? this.face;
  }

  override render(): TemplateResult {
    const { face } = this;
    const { entry, shown, marked, notes, answer } = session.workspace;
    const doubtful = answer ? undefined : notes.doubtful;
    const scheme = schemeOf(entry.colors);
    const words = text();
    const { faces, sticker } = viewText();
    const edges = EDGES.map(([area, axis, sign]) => {
      const neighbor = FACES.find((each) => dot(FRAMES[each].out, FRAMES[face][axis]) === sign);
      return { area, ...swatch(neighbor, scheme) };
    });
    const stickers = stickersOf(face).map((index, place) => {
      const { fill, ink, name, mark: own } = swatch(shown[index], scheme);
      const note = marked.includes(index) ? "marked" : doubtful?.includes(index) ? "doubtful" : undefined;
      const { description, mark, badge } = noted(note, own);
      return html`<button class=${note ?? nothing} .style=${`background-color:${fill};color:${ink}`}
        aria-label=${sticker(faces[face], place + 1, name)} title=${description ?? nothing}
        @click=${() => session.paint(index, session.brush)}>${mark}${badge}</button>`;
    });
    return html`<tw-dialog .heading=${words.faceHeading(faces[face])}>
      <p class="muted">${words.holdFace(swatch(face, scheme).name, edges[0]?.name ?? "")}</p>
      <div class="frame">
        ${edges.map(({ area, fill }) => html`<span class="edge" .style=${`grid-area:${area};background:${fill}`}></span>`)}
        <div class="face">${stickers}</div>
      </div>
      <tw-palette></tw-palette>
      <div class="row">
        ${iconButton("previous", words.previousFace, () => this.#step(-1))}
        <button class="grow" @click=${() => this.#step(1)}>${words.nextFace}${icon("next")}</button>
        <button class="primary" @click=${() => this.renderRoot.querySelector("tw-dialog")?.close()}>${words.done}</button>
      </div>
    </tw-dialog>`;
  }
}
