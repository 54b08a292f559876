// The signs on a sticker that is part of a fault (!) or uncertain (?). Messages refer to these signs, so they always show.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { t } from "../locales/messages";

const SIGNS = { marked: "!", doubtful: "?" };

export type StickerFlag = keyof typeof SIGNS;

export interface FlagContent {
  description: string | undefined;
  /** For the middle of the sticker. */
  mark: string;
  /** For its corner. */
  badge: TemplateResult | typeof nothing;
}

/** Set `font-size` on `.badge` to size it. */
export const badgeStyles: CSSResult = css`
  .badge {
    position: absolute;
    top: -0.6em;
    left: -0.6em;
    width: 1.2em;
    border-radius: 50%;
    background: var(--doubt);
    color: var(--surface);
    box-shadow: 0 0 0 1px var(--surface);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }
  .marked .badge {
    background: var(--danger);
  }
`;

/** The sign goes in the middle of the sticker. If a letter or symbol (`mark`) is there, it becomes a corner badge. */
export function flagContent(flag: StickerFlag | undefined, mark: string): FlagContent {
  const sign = flag ? SIGNS[flag] : "";
  return {
    description: flag && t(`view-sticker-${flag}`),
    mark: mark || sign,
    badge: mark && sign ? html`<span class="badge">${sign}</span>` : nothing,
  };
}
