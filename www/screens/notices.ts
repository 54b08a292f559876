// `<tw-notices>`: messages about links, storage, updates and solver failures. On a wide screen they cover the middle
// of the header.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { callHooks } from "../effects/features";
import { store } from "../effects/store";
import { describeFailure } from "../locales/failures";
import { t } from "../locales/messages";
import { isInputError } from "../solver/errors";
import { sameEntry } from "../state/entry";
import { sideWithStatus } from "../state/puzzle-events";
import { TurnwiseElement } from "../views/element";
import type { Content } from "./parts/controls";
import { errorTexts } from "./parts/error-texts";
import { notice, noticeStyles } from "./parts/notice";

@customElement("tw-notices")
export class Notices extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    noticeStyles,
    css`
      /* In the gap in the header, which large text closes. */
      @media (width >= 68.75em) {
        :host {
          position: absolute;
          z-index: 10;
          inset: var(--space-2) 16rem auto 22rem;
        }
      }
    `,
  ];

  #renderReplacedEntry(): Content {
    const { replacedEntries, present } = store.puzzleState;
    const revision = replacedEntries.findLast(({ entry }) => !sameEntry(entry, present.entry));
    if (!revision || sideWithStatus(present, "waiting")) return nothing;
    const resolve = (restore: boolean) => (): void =>
      store.dispatch({ type: "resolveReplaced", revision, restore });
    return notice(t("notice-replaced"), resolve(false), t("notice-restore"), resolve(true));
  }

  override render(): TemplateResult {
    const { notice: name, damagedFields = [], update, failure, retries } = store.transient;
    const clear = (field: "notice" | "update" | "failure") => (): void =>
      store.setTransient({ [field]: undefined });
    const retry = (): void => store.setTransient({ failure: undefined, retries: retries + 1 });
    return html`<div role="alert">
      ${failure ? notice((isInputError(failure) && errorTexts()?.describeError(failure)) || describeFailure(failure), clear("failure"), t("notice-retry"), retry) : nothing}
      ${name ? notice(t(`notice-${name}`, { fields: damagedFields.join(", ") }), clear("notice")) : nothing}
      ${this.#renderReplacedEntry()}
      ${callHooks("notice")}
      ${update ? notice(t("notice-update"), clear("update"), t("notice-reload"), update) : nothing}
    </div>`;
  }
}
