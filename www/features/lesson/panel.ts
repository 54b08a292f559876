// `<tw-lesson>`: the choice of the colour that a lesson solves first.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { inputValue } from "../../screens/parts/controls";
import { panelStyles } from "../../screens/parts/styles";
import type { SolveSettings } from "../../state/revision";
import { TurnwiseElement } from "../../views/element";
import { COLORS, colorSwatch, schemeOf } from "../../views/palette";
import { firstOfLesson } from "./answer";

@customElement("tw-lesson")
export class LessonPanel extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      select {
        flex: 1;
        min-width: 0;
      }
    `,
  ];

  override render(): TemplateResult {
    const { entry, solveSettings } = store.puzzleState.present;
    const scheme = schemeOf(entry.colors);
    const letter = firstOfLesson(store.path.legs);
    const first = solveSettings.first ?? (letter ? scheme[letter][0] : "w");
    const chooseFirstColor = (event: Event): void =>
      store.dispatch({
        type: "solveSettings",
        solveSettings: { first: inputValue(event) as SolveSettings["first"] },
      });
    return html`<label class="row"><span class="muted">${t("lesson-first-color")}</span><select @change=${chooseFirstColor}>
      ${COLORS.map((color) => html`<option value=${color.charAt(0)} .selected=${color[0] === first}>${colorSwatch(color).name}</option>`)}
    </select></label>`;
  }
}
