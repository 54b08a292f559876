// The scanner's layout: the picture beside or above the six faces, the messages and the buttons, with no scrolling.

import { type CSSResult, css } from "lit";

export const buttonRowStyles: CSSResult = css`
  .row {
    grid-area: buttons;
    flex-wrap: nowrap;
  }
  .row button {
    flex: auto;
    padding-inline: var(--space-2);
    line-height: 1.1;
  }
`;

export const scanStyles: CSSResult = css`
  :host {
    display: grid;
    gap: var(--space-2) var(--space-3);
    height: min(100dvh - 84px, 440px);
    grid-template: "stage faces" auto "stage messages" minmax(0, 1fr) "stage buttons" auto / minmax(
        0,
        4fr
      ) minmax(0, 3fr);
  }
  .stage {
    grid-area: stage;
    position: relative;
    display: grid;
    place-items: center;
    overflow: hidden;
    container-type: size;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }
  .stage p {
    padding: var(--space-4);
  }
  tw-net {
    width: min(96cqw, 122cqh);
  }
  tw-cube3d {
    width: min(90cqw, 90cqh);
    pointer-events: none;
  }
  .undo {
    position: absolute;
    inset: var(--space-1) auto auto var(--space-1);
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-inline-start: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
  }
  .undo button,
  .messages > button {
    min-height: var(--control);
    padding: 0 var(--space-2);
    border: 0;
    background: none;
    color: var(--accent);
  }
  .messages > button {
    margin-inline: calc(-1 * var(--space-2));
  }
  .segments {
    margin-top: var(--space-1);
  }
  .swatch {
    width: 1.2em;
    aspect-ratio: 1;
    border-radius: 20%;
    box-shadow: 0 0 0 1px var(--muted);
    forced-color-adjust: none;
  }
  .faces {
    grid-area: faces;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
  .faces > * {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    min-height: 0;
    padding: 0;
    overflow: hidden;
    border: 1px dashed var(--muted);
    border-radius: var(--radius);
  }
  .faces button {
    border: 0;
    background: #17181b;
  }
  .faces .faulty {
    box-shadow: 0 0 0 3px var(--danger);
  }
  .faces [aria-current="true"] {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .faces i {
    width: 30%;
    aspect-ratio: 1;
    border-radius: 20%;
    box-shadow: 0 0 0 1px var(--muted);
  }
  .faces b {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0 5px;
    border-end-end-radius: 6px;
    background: var(--sunken);
    font-size: 0.75rem;
  }
  .messages {
    grid-area: messages;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  ${buttonRowStyles}
  @media (width < 600px) and (orientation: portrait) {
    :host {
      height: min(100dvh - 84px, 640px);
      grid-template: "stage" minmax(0, 1fr) "faces" auto "messages" minmax(5.6em, auto) "buttons" auto / 100%;
    }
    .faces {
      grid-template-columns: repeat(6, 1fr);
      gap: var(--space-1);
    }
    .faces b {
      padding: 0 3px;
      font-size: 0.625rem;
    }
  }
  @media (height < 520px) {
    :host {
      height: calc(100dvh - 62px);
      font-size: 0.875rem;
    }
    .faces {
      grid-template-columns: repeat(6, 1fr);
      gap: var(--space-1);
    }
  }
`;
