// The styles of a grid of pictures to choose from. The first screen has none, so they are not in `panelStyles`.

import { type CSSResult, css } from "lit";

export const choiceStyles: CSSResult = css`
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 7.75rem), 1fr));
    gap: var(--space-2);
  }
  .choices > button {
    flex-direction: column;
    justify-content: start;
    padding: var(--space-2);
    font-size: 0.875rem;
  }
  .choices :is(tw-drawing, tw-board) {
    width: 100%;
    pointer-events: none;
  }
`;
