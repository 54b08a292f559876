// `<tw-notices>`: news about links, storage, updates and the solver. Where there is room they lie over the header.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { store } from "../effects/store";
import { describeError } from "../locales/errors";
import { t } from "../locales/messages";
import { sideWith } from "../state/app-state";
import { sameEntry } from "../state/entry";
import { TurnwiseElement } from "../views/element";
import { type Content, iconButton } from "./parts/controls";
import { panelStyles } from "./parts/styles";

function notice(message: string, dismiss: () => void, action?: string, act?: () => void): TemplateResult {
  return html`<div class="card row small"><p class="grow">${message}</p>
    ${action ? html`<button @click=${act}>${action}</button>` : nothing}${iconButton("close", t("notice-dismiss"), dismiss)}</div>`;
}

@customElement("tw-notices")
export class Notices extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .card { flex-wrap: nowrap; margin-block-end: var(--space-1); padding: 2px 2px 2px var(--space-3); border-color: var(--accent); --control: 34px; }
      button { white-space: nowrap; }
      @media (width >= 1100px) {
        :host { position: absolute; z-index: 10; inset: var(--space-2) 240px auto 330px; }
      }
    `,
  ];

  #aside(): Content {
    const { replacedEntries, present } = store.puzzleState;
    const version = replacedEntries.findLast(({ entry }) => !sameEntry(entry, present.entry));
    if (!version || sideWith(present, "waiting")) return nothing;
    const settle = (take: boolean) => (): void => store.dispatch({ type: "replaced", version, take });
    return notice(t("notice-replaced"), settle(false), t("notice-restore"), settle(true));
  }

  override render(): TemplateResult {
    const { notice: name, update, failure, attempts } = store.transient;
    const drop = (news: "notice" | "update" | "failure") => (): void => store.notify({ [news]: undefined });
    const retry = (): void => store.notify({ failure: undefined, attempts: attempts + 1 });
    return html`<div role="alert">
      ${failure ? notice(describeError(failure), drop("failure"), t("notice-retry"), retry) : nothing}
      ${name ? notice(t(`notice-${name}`), drop("notice")) : nothing}
      ${this.#aside()}
      ${update ? notice(t("notice-update"), drop("update"), t("notice-reload"), update) : nothing}
    </div>`;
  }
}
