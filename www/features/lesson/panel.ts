// `<tw-lesson .player>`: the controls under a lesson, with a slot for more. `trying` opens Try this step.
// Fires `leave` { state, certain } when the user's cube no longer follows the lesson. `certain` is true if the cube is
// certainly in `state`, and false if it is only expected to be.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { store } from "../../effects/store";
import { inputValue } from "../../screens/parts/controls";
import { panelStyles } from "../../screens/parts/styles";
import type { SolveSettings } from "../../state/revision";
import { COLORS, colorSwatch, schemeOf } from "../../views/palette";
import { PlayerView } from "../../views/player-view";
import "./practice";
import { t } from "../../locales/messages";

@customElement("tw-lesson")
export class LessonPanel extends PlayerView {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .row > button {
        flex: auto;
        padding-inline: var(--space-2);
      }
      label {
        flex-basis: 100%;
      }
      select {
        flex: 1;
        min-width: 0;
      }
    `,
  ];

  @property({ type: Boolean }) trying = false;

  protected override readonly redrawsEachFrame = false;

  override render(): TemplateResult {
    const { player } = this;
    const { entry, solveSettings } = store.puzzleState.present;
    const scheme = schemeOf(entry.colors);
    const letter = player.track.lessonGuide?.lesson.first;
    const first = solveSettings.first ?? (letter ? scheme[letter][0] : "w");
    const chooseFirstColor = (event: Event): void =>
      store.dispatch({
        type: "solveSettings",
        solveSettings: { first: inputValue(event) as SolveSettings["first"] },
      });
    const lost = (): void => this.emit("leave", { state: player.track.states[player.place], certain: false });
    return html`<div class="row">
        <button ?disabled=${player.length === 0} @click=${lost}>${t("along-lost")}</button><slot></slot>
        <label class="row"><span class="muted">${t("lesson-first-color")}</span><select @change=${chooseFirstColor}>
          ${COLORS.map((color) => html`<option value=${color.charAt(0)} .selected=${color[0] === first}>${colorSwatch(color).name}</option>`)}
        </select></label>
      </div>
      ${this.trying && player.length > 0 ? html`<tw-practice .lesson=${player} .scheme=${scheme} @close=${() => this.removeAttribute("trying")}></tw-practice>` : nothing}`;
  }
}
