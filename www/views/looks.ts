// What differs between drawing a cube and drawing a board.

import { html, type TemplateResult } from "lit";
import type { Highlights, Puzzle } from "../state/track";
import "./board";
import "./cube3d";
import "./net";
import { t } from "../locales/messages";
import { moveDefinitions } from "./move-definitions";
import type { Scheme } from "./palette";
import { describeHolding, describeTurn, type Instruction } from "./words";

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
}

interface PuzzleViews {
  flat(scene: Scene): TemplateResult;
  solid?(scene: Scene): TemplateResult;
  /** What to do to `state`. Both parts are empty until the rules have arrived. */
  describe(move: string, state: string, scheme: Scheme): Instruction;
  holding?(state: string, scheme: Scheme): string;
  /** What stands between two moves in writing. */
  separator: string;
}

/** The same list each time, so that a view is not redrawn for it. */
const NONE: readonly number[] = [];

export const PUZZLE_VIEWS: Record<Puzzle, PuzzleViews> = {
  cube: {
    flat: (
      scene,
    ) => html`<tw-net .label=${scene.label} .state=${scene.state} .move=${scene.move} .progress=${scene.progress ?? 0}
      .arrows=${scene.arrows ?? false} .scheme=${scene.scheme} .marked=${scene.marked ?? NONE}
      .doubtful=${scene.doubtful ?? NONE} .faded=${scene.faded ?? NONE} .outlined=${scene.outlined ?? NONE}
      .homes=${scene.homes ?? NONE} ?editable=${scene.editable} ?turnable=${scene.turnable} ?picture=${scene.picture}></tw-net>`,
    solid: (
      scene,
    ) => html`<tw-cube3d .state=${scene.state} .move=${scene.move} .progress=${scene.progress ?? 0}
      .arrows=${scene.arrows ?? false} .scheme=${scene.scheme} .faded=${scene.faded ?? NONE}
      .outlined=${scene.outlined ?? NONE} .homes=${scene.homes ?? NONE} ?turnable=${scene.turnable}
      ?picture=${scene.picture}></tw-cube3d>`,
    describe(name, state, scheme) {
      const move = moveDefinitions().cube.get(name);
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
    describe: (move) => ({ action: t("turn-board", { move }), hint: "" }),
    separator: "",
  },
};
