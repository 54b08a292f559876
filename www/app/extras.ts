// `<tw-extras>`: the folded sections under the puzzle. Their code is fetched when one is first opened.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { store } from "../store/store";
import { need } from "../ui/asking";
import { fold } from "../ui/fold";
import { panelStyles } from "../ui/styles";
import { text } from "../ui/text";
import { TurnwiseElement } from "../views/element";
import { schemeOf } from "../views/palette";

function howFound(): TemplateResult {
  need("tw-how-found", () => import("../learn/how-found"));
  const { entry } = store.bench.present;
  const ends = store.bench.mode !== "enter" && store.answer.track ? entry : undefined;
  return html`<tw-how-found class="card" .puzzle=${store.desk.puzzle} .ends=${ends} .scheme=${schemeOf(entry.colors)}></tw-how-found>`;
}

/** Kept while its section is folded, with all that it has worked out. */
let judge: HTMLElement | undefined;

function judging(): HTMLElement {
  need("tw-judge", () => import("../learn/judge"));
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
