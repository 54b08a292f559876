// The styles that the page's panels share.

import { type CSSResultGroup, css } from "lit";
import { baseStyles } from "../../views/element";

/** For `segmentedControl`. */
export const segmentStyles: CSSResultGroup = css`
  .segments {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .segments > button {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
    border-color: transparent;
    background: none;
    white-space: nowrap;
  }
  .segments > button[aria-pressed="true"] {
    border-color: var(--selected-line);
    background: var(--selected);
    font-weight: 600;
  }
`;

export const panelStyles: CSSResultGroup = [
  baseStyles,
  segmentStyles,
  css`
    .card {
      border: 1px solid var(--line);
      border-radius: calc(var(--radius) * 1.5);
      background: var(--surface);
    }
    .suggested {
      border-color: var(--accent);
      background: var(--accent-wash);
    }
    button.icon {
      flex: none;
      width: var(--control);
      padding: 0;
    }
    .tight {
      gap: var(--space-2);
    }
    .small {
      font-size: 0.875rem;
    }
    .wide {
      width: 100%;
    }
    .grow {
      flex: 1;
    }
    .tiles {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: var(--space-2);
    }
    .tiles > button {
      flex: 1 1 6rem;
      flex-direction: column;
      justify-content: start;
      gap: var(--space-1);
      padding: var(--space-2) var(--space-1);
      border-color: transparent;
      background: var(--sunken);
      font-size: 0.875rem;
    }
    .tiles > button:only-child {
      flex: none;
      flex-direction: row;
      gap: var(--space-2);
      padding-inline: var(--space-4);
    }
    .tiles svg {
      color: var(--accent);
    }
    /* Below 16px, iOS zooms the page when a field takes focus. */
    textarea,
    input[type="text"] {
      display: block;
      width: 100%;
      font-size: 16px;
    }
    textarea {
      padding-block: var(--space-2);
      font-family: ui-monospace, monospace;
      resize: vertical;
    }
    [aria-invalid="true"] {
      border-color: var(--danger);
    }
    svg {
      flex: none;
    }
    summary {
      min-height: var(--control);
      padding-block: calc(var(--control) / 2 - 0.7em);
      cursor: pointer;
    }
    code {
      font:
        1rem / 1.7 ui-monospace,
        monospace;
      white-space: pre-wrap;
      overflow-wrap: anywhere;
    }
    [tabindex="-1"]:not(button):focus {
      outline: none;
    }
    /* A live region must stay in the page for screen readers to announce it, but an empty one should take no room. */
    .live:not(:has(*)) {
      position: absolute;
    }
  `,
];
