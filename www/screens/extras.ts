// `<tw-extras>`: the folded sections under the puzzle. Their code is fetched when one is first opened.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { store } from "../effects/store";
import { TurnwiseElement } from "../views/element";
import { schemeOf } from "../views/palette";
import { fold } from "./parts/fold";
import { lazyLoad } from "./parts/query";
import { panelStyles } from "./parts/styles";
import { text } from "./parts/text";

function howFound(): TemplateResult {
  lazyLoad("tw-how-found", () => import("../features/students/how-found"));
  const { entry } = store.puzzleState.present;
  const ends = store.puzzleState.mode !== "enter" && store.answer.track ? entry : undefined;
  return html`<tw-how-found class="card" .puzzle=${store.appState.puzzle} .ends=${ends} .scheme=${schemeOf(entry.colors)}></tw-how-found>`;
}

/** Kept while its section is folded, with all that it has worked out. */
let judge: HTMLElement | undefined;

function judging(): HTMLElement {
  lazyLoad("tw-judge", () => import("../features/students/judge"));
  judge ??= Object.assign(document.createElement("tw-judge"), { className: "card" });
  return judge;
}

@customElement("tw-extras")
export class Extras extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      summary { width: fit-content; padding-inline: var(--space-2); }
      .card { margin-block-end: var(--space-2); padding: var(--space-4); }
    `,
  ];

  override render(): TemplateResult {
    const words = text().extras;
    return html`<aside>${fold(words.howFound, howFound)}${fold(words.judge, judging)}</aside>`;
  }
}
