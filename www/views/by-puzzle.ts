// How each kind of puzzle is drawn, and how its moves are described. The first load has no room for board.ts and
// drawing.ts, so the code that shows a board or a cube's still picture loads them.

import { html, type TemplateResult } from "lit";
import { sizeOf } from "../state/geometry";
import type { Highlights, Puzzle } from "../state/track";
import "./cube3d";
import "./net";
import { t } from "../locales/messages";
import type { DrawingOptions } from "./drawing";
import { describeHolding, describeTurn, type Instruction } from "./instructions";
import { cubeMoves } from "./move-definitions";
import type { Scheme } from "./palette";

/** The views' properties: see puzzle-view.ts and net.ts. */
export interface Scene extends Highlights {
  state: string;
  scheme: Scheme;
  label?: string;
  move?: string;
  progress?: number;
  arrows?: boolean;
  marked?: readonly number[];
  doubtful?: readonly number[];
  editable?: boolean;
  turnable?: boolean;
  picture?: boolean;
  small?: boolean;
}

interface PuzzleViews {
  flat(scene: Scene): TemplateResult;
  threeD?(scene: Scene): TemplateResult;
  /** A still picture. A cube's loads the full module: see drawing.ts. Of the options, a board's has only `arrows`. */
  still(state: string, scheme: Scheme, options?: DrawingOptions): TemplateResult;
  /** A move from `state`, in words. For a cube they are empty until the move definitions have loaded. */
  describe(move: string, state: string, scheme: Scheme): Instruction;
  holding?(state: string, scheme: Scheme): string;
  /** Written between two moves. */
  separator: string;
}

/** One shared empty list. A new `[]` each time would make Lit redraw the view. */
const NONE: readonly number[] = [];

export const PUZZLE_VIEWS: Record<Puzzle, PuzzleViews> = {
  cube: {
    flat: (
      scene,
    ) => html`<tw-net .label=${scene.label} .state=${scene.state} .move=${scene.move} .progress=${scene.progress ?? 0}
      .arrows=${scene.arrows ?? false} .scheme=${scene.scheme} .marked=${scene.marked ?? NONE}
      .doubtful=${scene.doubtful ?? NONE} .faded=${scene.faded ?? NONE} .outlined=${scene.outlined ?? NONE}
      .homes=${scene.homes ?? NONE} ?editable=${scene.editable} ?turnable=${scene.turnable} ?picture=${scene.picture}
      ?small=${scene.small} ?inert=${scene.small}></tw-net>`,
    threeD: (
      scene,
    ) => html`<tw-cube3d .state=${scene.state} .move=${scene.move} .progress=${scene.progress ?? 0}
      .arrows=${scene.arrows ?? false} .scheme=${scene.scheme} .faded=${scene.faded ?? NONE}
      .outlined=${scene.outlined ?? NONE} .homes=${scene.homes ?? NONE} ?turnable=${scene.turnable}
      ?picture=${scene.picture} ?small=${scene.small} ?inert=${scene.small}></tw-cube3d>`,
    still: (state, scheme, options = {}) =>
      html`<tw-drawing .state=${state} .scheme=${scheme} .options=${options}></tw-drawing>`,
    describe(name, state, scheme) {
      const move = cubeMoves(sizeOf(state)).get(name);
      return move ? describeTurn(move, state, scheme) : { action: "", hint: "" };
    },
    holding: describeHolding,
    separator: " ",
  },
  board: {
    flat: (
      scene,
    ) => html`<tw-board .label=${scene.label} .state=${scene.state} .move=${scene.move} .progress=${scene.progress ?? 0}
      .arrows=${scene.arrows ?? false} ?editable=${scene.editable} ?turnable=${scene.turnable}
      ?picture=${scene.picture}></tw-board>`,
    still: (state, _, options) =>
      html`<tw-board picture arrows .state=${state} .move=${options?.arrows}></tw-board>`,
    describe: (move) => ({ action: t("turn-board", { move }), hint: "" }),
    separator: "",
  },
};
