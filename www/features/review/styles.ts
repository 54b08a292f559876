// The layout of the review. The cube and the controls stay in view while the stages scroll.

import { type CSSResult, css } from "lit";
import { SHORT, TALL } from "../../screens/parts/screen";

export const reviewStyles: CSSResult = css`
  :host {
    grid-template: "viewer summary" auto "viewer panel" minmax(0, 1fr) / minmax(0, 1fr) clamp(21rem, 46vw, 37rem);
  }
  .viewer {
    grid-area: viewer;
    display: grid;
    grid-template: "picture" minmax(0, 1fr) "now" auto "bar" auto "controls" auto / minmax(0, 1fr);
  }
  .now {
    grid-area: now;
    min-height: 1.4em;
    padding-inline: var(--space-2);
    font-size: 1.1rem;
    font-weight: 600;
    text-align: center;
  }
  .bar {
    padding: var(--space-3) var(--space-4) var(--space-2);
  }
  .summary {
    grid-area: summary;
    display: flex;
    align-items: start;
    margin-bottom: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
  }
  .summary > div {
    align-self: center;
  }
  .summary > div button {
    justify-content: space-between;
    gap: 2px;
    width: 100%;
    margin-inline-start: calc(-1 * var(--space-1) - 1px);
    padding: 2px var(--space-1);
    text-align: start;
  }
  .summary > div svg {
    width: 1em;
    height: 1em;
    color: var(--accent);
  }
  h2 {
    font-size: 1.15rem;
    line-height: 1.25;
  }
  .panel {
    gap: var(--space-2);
    padding-top: var(--space-3);
  }
  .facts {
    min-width: 9em;
  }
  .segments > button {
    min-width: 56px;
  }

  @media ${TALL}, ${SHORT} {
    h2 {
      font-size: 1rem;
    }
    .summary {
      margin: 0;
      padding: 0 0 0 var(--space-2);
      border: 0;
      background: none;
    }
    .summary p,
    .now {
      font-size: 0.875rem;
    }
    .bar {
      padding: 0 var(--space-2);
    }
    .panel {
      padding-top: var(--space-2);
    }
  }
  @media ${TALL} {
    :host {
      --picture: clamp(110px, min(31dvh, 68vw), 360px);
      --bar: 4.25rem;
      grid-template: "summary" "viewer" "panel" / minmax(0, 1fr);
    }
    :host::before {
      display: none;
    }
    .viewer {
      z-index: 2;
      grid-template: "bar" minmax(var(--bar), auto) "picture" var(--picture) "now" auto "controls" auto / minmax(0, 1fr);
      border: 1px solid var(--line);
      border-radius: calc(var(--radius) * 1.5);
      background: var(--surface);
      box-shadow: 0 -8px 0 4px var(--page);
    }
    .bar {
      padding-top: var(--space-1);
    }
    .summary {
      z-index: 3;
    }
    .panel {
      padding-inline: 2px;
    }
  }
  /* With large text, or in a small window, it would leave no room for the stages. A tap then scrolls back to it. */
  @media (orientation: portrait) and (height >= 34em) {
    .viewer {
      position: sticky;
      /* The bar scrolls away, which leaves its room to the cube. */
      top: calc(-1 * var(--bar));
    }
    .panel :is(.stage, button) {
      scroll-margin-top: calc(var(--picture) + 8rem);
    }
  }
  @media ${SHORT} {
    :host {
      grid-template: "viewer summary" max-content "viewer panel" minmax(max-content, 1fr) / minmax(28rem, 1fr) minmax(0, 1fr);
      overflow-y: auto;
      border: 1px solid var(--line);
      border-radius: calc(var(--radius) * 1.5);
      background: var(--surface);
    }
    :host::before {
      display: none;
    }
    /* The key shares a line with the move. */
    .now {
      text-align: start;
    }
    .bar {
      position: relative;
    }
    .legend {
      position: absolute;
      inset: auto var(--space-2) calc(100% + 2px) auto;
    }
    .viewer {
      position: sticky;
      top: 0;
      height: calc(100cqh - 4px);
    }
    tw-pictures {
      margin-block: var(--space-1) 0;
    }
    .controls {
      padding: 0 0 0 2px;
    }
    .panel {
      padding-inline: var(--space-2);
      overflow: visible;
    }
  }
`;
