// The look of one step, of guided entry or of a scan: a line of advice that keeps its room, over a row of buttons.

import { type CSSResultGroup, css } from "lit";
import { baseStyles } from "../views/element";

export const stepStyles: CSSResultGroup = [
  baseStyles,
  css`
    .stack { gap: var(--space-2); }
    .advice { min-height: 2.8em; font-size: 0.875rem; }
    .row { flex-wrap: nowrap; }
    .row > :last-child { flex: 1; }
    button { padding-inline: var(--space-2); white-space: nowrap; }
  `,
];
