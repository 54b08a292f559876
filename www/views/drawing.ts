// `<tw-drawing>`: a still picture of a cube, from the core's `draw_cube`. It fills the width it is given, and has its
// height before the picture arrives. It loads the full module, so keep it off the way to a first answer.
//
// Properties
//   state    24, 54 or 96 letters of `URFDLB`, with `?` or `-` for a grey sticker
//   scheme   the colour of each letter
//   options  those of `draw_cube`. The shades are the user's, and so are the marks unless `marks` is set
//   label    the accessible name. Without one, the picture is hidden from screen readers
//   drawn    a promise of true once the picture is on the page, or of false if the core failed to load

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { DrawOptions, Face } from "turnwise";
import { solver } from "../solver/client";
import { isSolverFailure } from "../solver/errors";
import { FACES } from "../state/geometry";
import { TurnwiseElement } from "./element";
import { appearance, COLORS, DEFAULT_SCHEME, type Scheme } from "./palette";

export type DrawingOptions = Omit<DrawOptions, "colors" | "layout">;

const MAX_CACHED = 200;

/** By the arguments of `draw_cube`, as JSON. The one that was used last comes last. */
const cache = new Map<string, Promise<string>>();

/** The SVG text of a cube in the user's shades. */
export function drawCube(state: string, scheme: Scheme, options: DrawingOptions = {}): Promise<string> {
  const { shades, marks } = appearance();
  // The core gives each letter the symbol of its usual colour, so every sticker takes the usual letter of its own.
  const text = state.replace(/[URFDLB]/g, (letter) => FACES[COLORS.indexOf(scheme[letter as Face])] ?? "?");
  const all: DrawOptions = {
    ...options,
    marks: options.marks ?? marks !== "none",
    colors: COLORS.map((color) => shades[color]),
    layout: "URFDLB",
  };
  const key = JSON.stringify([text, all]);
  const svg =
    cache.get(key) ??
    solver.draw_cube(text, all).catch((error: unknown) => {
      cache.delete(key);
      throw error;
    });
  cache.delete(key);
  cache.set(key, svg);
  for (const oldest of [...cache.keys()].slice(0, -MAX_CACHED)) cache.delete(oldest);
  return svg;
}

@customElement("tw-drawing")
export class Drawing extends TurnwiseElement {
  static override styles: CSSResultGroup = css`
    :host {
      display: block;
    }
    div {
      position: relative;
      aspect-ratio: 1;
    }
    .net {
      aspect-ratio: 4 / 3;
    }
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      forced-color-adjust: none;
    }
  `;

  @property() state = "";
  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;
  @property({ attribute: false }) options: DrawingOptions = {};
  @property() label: string | undefined;

  #requested: Promise<string> | undefined;
  #shown = Promise.resolve(false);

  get drawn(): Promise<boolean> {
    return this.updateComplete.then(() => this.#shown);
  }

  protected override updated(): void {
    const request = this.state ? drawCube(this.state, this.scheme, this.options) : undefined;
    if (request === this.#requested) return;
    this.#requested = request;
    this.#shown = this.#show(request);
  }

  /** The previous picture stays until the next arrives, so nothing flickers. After a failure, the next update retries. */
  async #show(request: Promise<string> | undefined): Promise<boolean> {
    let svg = "";
    try {
      svg = (await request) ?? "";
    } catch (error) {
      if (!isSolverFailure(error)) throw error;
    } finally {
      const frame = this.renderRoot.querySelector("div");
      if (frame && request === this.#requested) frame.innerHTML = svg;
    }
    return svg !== "";
  }

  override render(): TemplateResult {
    const { label } = this;
    return html`<div class=${this.options.view ?? "net"} role=${label ? "img" : nothing}
      aria-label=${label || nothing} aria-hidden=${label ? nothing : "true"}></div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-drawing": Drawing;
  }
}
