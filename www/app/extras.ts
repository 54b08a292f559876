// `<tw-extras>`: the folded sections under the puzzle. Their code is fetched when one is first opened.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { TurnwiseElement } from "../views/element";
import { session } from "./session";
import { schemeOf } from "./state/scheme";
import { panelStyles } from "./styles";
import { text } from "./text";

interface Extra {
  name: keyof ReturnType<typeof text>["extras"];
  load: () => Promise<unknown>;
  render: () => TemplateResult;
}

/** Kept while its section is folded, with what was pasted into it. */
let judge: HTMLElement | undefined;

const EXTRAS: Extra[] = [
  {
    name: "howFound",
    load: () => import("../learn/how-found"),
    render() {
      const { entry, answer } = session.workspace;
      return html`<tw-how-found .puzzle=${session.puzzle} .ends=${answer && entry} .scheme=${schemeOf(entry.colors)}></tw-how-found>`;
    },
  },
  {
    name: "judge",
    load: () => import("../learn/judge"),
    render() {
      judge ??= document.createElement("tw-judge");
      return html`${judge}`;
    },
  },
];

@customElement("tw-extras")
export class Extras extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      summary { width: fit-content; padding: var(--space-2); cursor: pointer; }
      .card { margin-block-end: var(--space-2); padding: var(--space-4); }
    `,
  ];

  @state() private opened: readonly Extra[] = [];

  async #toggle(extra: Extra, details: HTMLDetailsElement): Promise<void> {
    if (details.open && !(await session.load(extra.load))) details.open = false;
    this.opened = [...this.opened.filter((each) => each !== extra), ...(details.open ? [extra] : [])];
  }

  override render(): TemplateResult {
    return html`${EXTRAS.map(
      (
        extra,
      ) => html`<details @toggle=${(event: Event) => this.#toggle(extra, event.target as HTMLDetailsElement)}>
        <summary>${text().extras[extra.name]}</summary>
        ${this.opened.includes(extra) ? html`<div class="card">${extra.render()}</div>` : nothing}
      </details>`,
    )}`;
  }
}
