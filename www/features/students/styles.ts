// The styles that the students' panels share.

import { type CSSResultGroup, css } from "lit";
import { baseStyles } from "../../views/element";

export const panelStyles: CSSResultGroup = [
  baseStyles,
  css`
    :host {
      container-type: inline-size;
      font-variant-numeric: tabular-nums;
    }
    p {
      max-width: 75ch;
    }
    ol,
    ul,
    figure {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    table {
      border-collapse: collapse;
    }
    th {
      color: var(--muted);
      font-size: 0.85rem;
      font-weight: 400;
    }
    small {
      color: var(--muted);
      font-size: 0.85rem;
    }
    .parts,
    .pair {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-5);
      align-items: start;
    }
    .stack {
      align-content: start;
    }
    .legend {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1) var(--space-4);
      color: var(--muted);
      font-size: 0.85rem;
    }
    .legend li {
      display: flex;
      align-items: center;
      gap: 6px;
    }
    .legend i {
      flex: none;
      width: 12px;
      height: 12px;
      border-radius: 3px;
    }
    @container (width >= 760px) {
      .pair {
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
        column-gap: calc(var(--space-5) * 1.5);
      }
    }
  `,
];
