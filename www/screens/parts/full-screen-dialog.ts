import { type CSSResultGroup, css } from "lit";

/** A `<dialog>` that covers the window. Its element sets the padding and the grid's rows. */
export const fullScreenDialogStyles: CSSResultGroup = css`
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    border: 0;
    background: var(--surface);
    color: var(--ink);
    overscroll-behavior: contain;
  }
  dialog[open] {
    display: grid;
    gap: var(--space-2);
  }
`;
