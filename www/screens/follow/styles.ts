// The layout of the solution screen. The class `staged` adds the card that explains a lesson's stage.

import { type CSSResult, css } from "lit";
import { SHORT, TALL } from "../parts/screen";

export const followStyles: CSSResult = css`
  :host {
    --words: 96px;
    --action-size: 1.45em;
    --short-words: 96px;
    --rest: 470px;
  }
  .result {
    min-width: 7em;
    line-height: 1.2;
  }
  h2 {
    font-size: 1.3rem;
  }
  .panel > tw-move-list {
    flex: 0 1 auto;
    min-height: 140px;
  }
  .offer {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  .path > button {
    gap: var(--space-1);
    min-width: 8em;
    font-size: 0.875rem;
  }
  .goal > :not(span) {
    width: 120px;
  }
  .exports {
    gap: 0;
    margin-inline-start: auto;
  }
  /* The main buttons stay in view, at the foot of the panel or under the picture. */
  .actions {
    grid-area: panel;
    align-self: end;
    position: sticky;
    bottom: 0;
    z-index: 1;
    align-items: stretch;
    margin: 1px;
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
    border-radius: 0 0 12px 12px;
    background: var(--surface);
  }
  .actions > button {
    flex: 1 1 auto;
    gap: var(--space-1);
    min-width: min-content;
    padding-inline: var(--space-2);
  }
  .actions > .primary {
    flex-grow: 1.2;
  }
  /* With three buttons, there is room only for their words. */
  .actions:has(> button + button + button) {
    gap: var(--space-1);
    font-size: 0.875rem;
  }
  .actions:has(> button + button + button) svg {
    display: none;
  }
  .panel {
    gap: var(--space-2);
    padding-bottom: 4.6rem;
    scroll-padding-bottom: 4.6rem;
  }
  tw-stages {
    grid-area: stages;
    position: relative;
    margin-bottom: var(--space-2);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--surface);
  }
  :host(.staged) {
    grid-template-areas: "picture stages" "picture panel" "words panel" "controls panel";
    grid-template-rows: auto minmax(0, 1fr) auto auto;
  }
  /* Six methods need a row of 22rem. In a narrower one, they make two rows of three. */
  .segments:has(> :nth-child(6)) > button {
    min-width: clamp(0px, (22rem - 100%) * 999, 30%);
    padding-inline: 0;
    font-size: 0.875rem;
  }
  :host(.step) .panel > tw-move-list {
    flex: none;
    min-height: 48px;
    max-height: 140px;
  }
  :host(.staged) .panel {
    padding-top: var(--space-2);
  }

  @media ${TALL}, ${SHORT} {
    tw-stages {
      margin: 1px 1px 0;
      border-width: 0 0 1px;
      border-radius: 0;
      background: none;
    }
    :host {
      --action-size: 1em;
    }
    .panel > tw-move-list {
      flex: none;
      min-height: 0;
      max-height: 140px;
    }
  }
  @media ${TALL} {
    :host {
      --words: 104px;
    }
    .actions {
      padding: var(--space-1) var(--space-2);
    }
    :host(.step) {
      --rest: 580px;
    }
    :host(.staged) {
      grid-template: "stages" "picture" clamp(150px, 100dvh - 490px, min(74vw, 440px)) "words" "controls" "panel" / minmax(0, 1fr);
      --words: 112px;
    }
  }
  /* The whole column scrolls, beside a picture that stays. */
  @media ${SHORT} {
    :host,
    :host(.staged) {
      grid-template: "picture stages" "picture words" "picture controls" "picture panel" / minmax(0, 1fr) minmax(340px, 60%);
      grid-template-rows: repeat(3, max-content) minmax(max-content, 1fr);
      overflow-y: auto;
      --short-words: 92px;
    }
    h2 {
      font-size: 1.05rem;
    }
    tw-pictures {
      position: sticky;
      top: var(--space-2);
      height: calc(100cqh - 68px);
    }
    .actions {
      grid-area: picture;
      gap: var(--space-1);
      padding: 2px var(--space-2) var(--space-1);
      border: 0;
    }
    .actions > button {
      flex-basis: min-content;
    }
    .panel {
      padding-bottom: var(--space-1);
      overflow: visible;
    }
  }
`;
