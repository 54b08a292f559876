// The base class of `<tw-net>`, `<tw-board>` and `<tw-cube3d>`. Each draws a state and a move made from it.
//
// Properties
//   state      the puzzle before `move`
//   move       the name of the move under way, or of the next one
//   progress   how far the move has gone, from 0 to 1
//   arrows     show the move as arrows until it begins
//   label      replaces the accessible name, to tell two views on one page apart
//   picture    a plain image with nothing to focus; hidden from screen readers unless it has a `label`
//   inert      a small picture beside a large one: it has no arrows, and takes no input
//   turnable   a drag fires `turn`
// Properties of the two views of a cube
//   faded      stickers that do not matter yet, by their indices in `state`. They are grey with a small patch of
//              their colour, and move with the turn.
//   outlined   stickers to look at. They move with the turn too.
//   homes      the sticker indices where pieces belong. Their dashed outline stays still.
// Events
//   turn       { move }: the move that was dragged. The view itself changes nothing.

import { type CSSResult, css } from "lit";
import { property } from "lit/decorators.js";
import { TurnwiseElement } from "./element";

const reducedMotion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion(): boolean {
  return reducedMotion?.matches ?? false;
}

/** A cube's plastic is dark in both themes, so what is drawn on it has colours of its own. */
export const plasticStyles: CSSResult = css`
  .sheet,
  .scene {
    --plastic: #111215;
    --unpainted: #62666e;
    --ink: #fff;
    --outline: #e9a6ff;
    --faded: #585c64;
  }
`;

/**
 * Half the side of the patch of colour on a faded sticker, in stickers. The rest of the sticker is grey, because
 * darkening would turn yellow to olive and orange to brown. The patch is large enough for the sticker's mark.
 */
export function fadedPatch(mark: string): number {
  return mark ? 0.27 : 0.15;
}

export abstract class PuzzleView extends TurnwiseElement {
  @property() state = "";
  @property() move: string | undefined;
  @property({ type: Number }) progress = 0;
  @property({ type: Boolean }) arrows = false;
  @property() label: string | undefined;
  @property({ type: Boolean, reflect: true }) picture = false;
  @property({ type: Boolean, reflect: true }) turnable = false;
  @property({ type: Boolean, attribute: "inert" }) private small = false;

  /** The progress to draw. With reduced motion, the view shows a move's arrows and then jumps to its result. */
  protected get shownProgress(): number {
    return prefersReducedMotion() ? 0 : this.progress;
  }

  protected get showsArrows(): boolean {
    if (this.small) return false;
    return prefersReducedMotion() ? this.arrows || this.progress > 0 : this.arrows && this.progress === 0;
  }
}
