// `<tw-notices>`: news about links, storage and updates. They float, so that nothing moves when one arrives.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { TurnwiseElement } from "../views/element";
import { type Content, iconButton } from "./controls";
import { session } from "./session";
import { panelStyles } from "./styles";
import { text } from "./text";

@customElement("tw-notices")
export class Notices extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host { position: fixed; z-index: 10; right: var(--space-5); bottom: var(--space-4); width: 360px; }
      .card { flex-wrap: nowrap; padding: var(--space-2); border-color: var(--accent); box-shadow: 0 4px 16px rgb(0 0 0 / 0.2); }
      p { padding-inline-start: var(--space-1); }
      @media (width < 900px) {
        :host { inset: auto var(--space-2) var(--space-2); width: auto; }
      }
    `,
  ];

  #notice(message: string, dismiss: () => void, action: Content = nothing): TemplateResult {
    return html`<div class="card row small">
      <p class="grow">${message}</p>${action}${iconButton("close", text().dismiss, dismiss)}</div>`;
  }

  override render(): TemplateResult {
    const { notice, update, workspace } = session;
    const words = text().notices;
    const takeBack = html`<button @click=${() => workspace.settleSetAside(true)}>${words.takeBack}</button>`;
    const reload = html`<button @click=${update}>${words.reload}</button>`;
    return html`<div class="stack tight" role="alert">
      ${notice ? this.#notice(words[notice], () => session.set({ notice: undefined })) : nothing}
      ${workspace.snapshot.setAside ? this.#notice(words.setAside, () => workspace.settleSetAside(false), takeBack) : nothing}
      ${update ? this.#notice(words.update, () => session.set({ update: undefined }), reload) : nothing}
    </div>`;
  }
}
