// One message above the screen.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { t } from "../../locales/messages";
import { iconButton } from "./controls";
import { panelStyles } from "./styles";

export const noticeStyles: CSSResultGroup = [
  panelStyles,
  css`
    .card {
      flex-wrap: nowrap;
      min-height: var(--control);
      margin-block-end: var(--space-1);
      padding: 2px 2px 2px var(--space-3);
      border-color: var(--accent);
    }
    button {
      white-space: nowrap;
    }
  `,
];

export function notice(
  message: string,
  dismiss?: () => void,
  action?: string,
  onAction?: () => void,
): TemplateResult {
  return html`<div class="card row small"><p class="grow">${message}</p>
    ${action ? html`<button @click=${onAction}>${action}</button>` : nothing}${dismiss ? iconButton("close", t("notice-dismiss"), dismiss) : nothing}</div>`;
}
