// `<tw-faults>`: why the painted cube cannot exist and what might mend it, or the stickers that the others force.
// Fires `taken` when an offer is pressed, which takes its button away.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Diagnosis } from "turnwise";
import { describeFault, describeRepair } from "../i18n/errors";
import { TurnwiseElement } from "../views/element";
import { type Content, colorNamer, picture } from "./controls";
import { session } from "./session";
import type { Entry } from "./state/entry";
import { repairedCube, withCube } from "./state/scheme";
import { panelStyles } from "./styles";
import { text } from "./text";

const FAULTS_AT_FIRST = 2;
const REPAIRS_AT_FIRST = 3;

@customElement("tw-faults")
export class Faults extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .repair { justify-content: start; width: 100%; padding: var(--space-2); text-align: start; font-size: 0.875rem; }
      .repair tw-net { flex: none; width: 84px; pointer-events: none; }
      summary { padding-block: var(--space-1); cursor: pointer; }
    `,
  ];

  #take(entry: Entry): void {
    session.workspace.edit(entry);
    this.emit("taken");
  }

  #offer(forced: string): TemplateResult {
    const { workspace } = session;
    const { shown, entry, side } = workspace;
    const count = [...forced].filter((letter, index) => letter !== shown[index]).length;
    return html`<button @click=${() => this.#take({ ...entry, [side]: forced })}>${text().fillForced(count)}</button>`;
  }

  #some(items: TemplateResult[], atFirst: number): TemplateResult {
    const rest = items.slice(atFirst);
    return html`${items.slice(0, atFirst)}${
      rest.length > 0
        ? html`<details><summary class="muted small">${text().more(rest.length)}</summary>
            <div class="stack tight">${rest}</div></details>`
        : nothing
    }`;
  }

  #repairs({ repairs }: Diagnosis): Content {
    if (repairs.length === 0) return nothing;
    const { workspace } = session;
    const { entry, side } = workspace;
    const buttons = repairs.map((repair) => {
      const mended = withCube(entry, side, repairedCube(entry, repair));
      return html`<button class="repair" @click=${() => this.#take(mended)}>
        ${picture("cube", mended[side], mended.colors, repair.stickers)}${describeRepair(repair, colorNamer(entry.colors))}
      </button>`;
    });
    return html`<div class="stack tight" role="group" aria-labelledby="repairs">
      <h2 id="repairs">${text().repairs}</h2>${this.#some(buttons, REPAIRS_AT_FIRST)}</div>`;
  }

  override render(): TemplateResult {
    const { diagnosis, forced, entry } = session.workspace;
    const faults = session.workspace.faults.map(
      (fault) => html`<p class="fault">${describeFault(fault, colorNamer(entry.colors))}</p>`,
    );
    // With nothing to say it takes no room, yet stays in the page as a live region.
    this.classList.toggle("unseen", !diagnosis && !forced);
    return html`<div class="stack">
      <div class="stack tight live" role="status">${this.#some(faults, FAULTS_AT_FIRST)}</div>
      ${diagnosis ? this.#repairs(diagnosis) : nothing}
      ${forced ? this.#offer(forced) : nothing}
    </div>`;
  }
}
