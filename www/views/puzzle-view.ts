// The base class of `<tw-net>`, `<tw-board>` and `<tw-cube3d>`. Each draws a state and a move made from it.
//
// Properties
//   state      the puzzle before `move`
//   move       the name of the move under way, or of the next one
//   progress   how far the move has gone, from 0 to 1
//   arrows     show the move as arrows until it begins
//   label      replaces the accessible name, to tell two views on one page apart
//   picture    a plain image with nothing to focus; hidden from screen readers unless it has a `label`
//   small      a small picture beside a large one: it has no arrows
//   turnable   a drag fires `turn`
// Properties of the two views of a cube
//   faded      stickers that do not matter yet, by their indices in `state`. They are grey with a small patch of
//              their colour, and move with the turn.
//   outlined   stickers to look at. They move with the turn too.
//   homes      the sticker indices where pieces belong. Their dashed outline stays still.
// Events
//   turn       { move }: the move that was dragged. The view itself changes nothing.

import { type CSSResult, css, unsafeCSS } from "lit";
import { property } from "lit/decorators.js";
import { TurnwiseElement } from "./element";

const reducedMotion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion(): boolean {
  return reducedMotion?.matches ?? false;
}

/** The plastic, and a sticker that does not matter. `draw_cube` uses the same two. */
export const PLASTIC = "#15161a";
export const FADED = "#747880";

/** A cube's plastic is dark in both themes, so what is drawn on it has colours of its own. */
export const plasticStyles: CSSResult = css`
  .sheet,
  .scene {
    --plastic: ${unsafeCSS(PLASTIC)};
    --unpainted: #62666e;
    --ink: #fff;
    --outline: #e9a6ff;
    --faded: ${unsafeCSS(FADED)};
  }
`;

export abstract class PuzzleView extends TurnwiseElement {
  @property() state = "";
  @property() move: string | undefined;
  @property({ type: Number }) progress = 0;
  @property({ type: Boolean }) arrows = false;
  @property() label: string | undefined;
  @property({ type: Boolean, reflect: true }) picture = false;
  @property({ type: Boolean, reflect: true }) turnable = false;
  @property({ type: Boolean }) small = false;

  /** The progress to draw. With reduced motion, the view shows a move's arrows and then jumps to its result. */
  protected get shownProgress(): number {
    return prefersReducedMotion() ? 0 : this.progress;
  }

  protected get showsArrows(): boolean {
    if (this.small) return false;
    return prefersReducedMotion() ? this.arrows || this.progress > 0 : this.arrows && this.progress === 0;
  }
}
