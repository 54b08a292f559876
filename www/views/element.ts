// The base class and base styles of every element. Elements are redrawn when the language or palette changes.

import { type CSSResult, type CSSResultGroup, css, LitElement, type PropertyValues } from "lit";
import { inLanguage, type Language, languageEvents } from "../locales/language";

/** An element with styles of its own lists this first. The variables come from theme.css. */
export const baseStyles: CSSResult = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h2,
  h3,
  p {
    margin: 0;
  }
  h2,
  h3 {
    font-size: 1rem;
  }
  a {
    color: var(--accent);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  button,
  select,
  textarea,
  input {
    font: inherit;
    color: inherit;
    accent-color: var(--accent);
  }
  button,
  select,
  textarea,
  input:is([type="text"], [type="number"]) {
    min-height: var(--control);
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    line-height: 1.2;
    cursor: pointer;
    touch-action: manipulation;
    /* The browser's tint would make one sticker colour look like another. */
    -webkit-tap-highlight-color: transparent;
  }
  button:enabled:active {
    border-color: var(--accent);
  }
  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--muted);
    }
  }
  button:disabled,
  button[aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  button.primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  button.quiet {
    border-color: transparent;
    background: none;
  }
  button[aria-pressed="true"],
  button[aria-selected="true"] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .muted {
    color: var(--muted);
  }
  .fault {
    color: var(--danger);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

const connected = new Set<LitElement>();

/** Redraws every element, after a change to something that they all read. */
export function redrawAll(): void {
  for (const element of connected) element.requestUpdate();
}

languageEvents.addEventListener("change", redrawAll);

export class TurnwiseElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  override connectedCallback(): void {
    super.connectedCallback();
    connected.add(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connected.delete(this);
  }

  /** Overrides the page's language. An embedded player sets it, and the elements inside inherit it. */
  get ownLanguage(): Language | undefined {
    const { host } = this.getRootNode() as Partial<ShadowRoot>;
    return host instanceof TurnwiseElement ? host.ownLanguage : undefined;
  }

  /** A removed element may still have an update waiting, and the state may no longer be for it. */
  protected override shouldUpdate(_changed: PropertyValues): boolean {
    return this.isConnected;
  }

  protected override performUpdate(): void {
    inLanguage(this.ownLanguage, () => super.performUpdate());
  }

  /** Fires an event that bubbles out of shadow roots. */
  protected emit<Detail>(type: string, detail?: Detail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
