// The hooks through which optional features add to the page. The page calls the hooks and imports no feature directly;
// features/list.ts imports them all.

import type { LitElement, TemplateResult } from "lit";
import type { LastLayerCase, ListedCube, Size } from "turnwise";
import type { Entry } from "../state/entry";
import type { Question, QuestionOf } from "../state/question";
import type { PastedText } from "../state/revision";
import type { Track } from "../state/track";
import type { Scheme } from "../views/palette";
import type { Player } from "../views/playback/player";
import type { Job } from "./job";
import type { Solved, SolveRequest } from "./puzzle-solver";

/** What `<tw-follow>` (the solution screen) passes to its hooks. */
export interface FollowContext {
  player: Player;
  question: Question;
  /** The screen's element. Focus it when the focused control is removed. */
  screen: LitElement;
}

/** A hook that renders returns a Lit template, or `undefined` to render nothing. */
export interface Hooks {
  /** First screen: a small button that shows what the feature does. */
  welcomeTile(): unknown;
  /** Cube entry screen: a large button above the palette. */
  enterButton(): unknown;
  /** Cube entry screen: the text field that Paste shows in place of the palette. */
  textField(): unknown;
  /** Paste: content under the text. `isEntered` says that the text, or a row picked from it, is the entry. */
  underText(isEntered: boolean): unknown;
  /** Reads one face by camera or photo, and fires `face` with a `NamedFace`. Only a 3×3×3 has a `center`: a colour's initial. */
  faceScanner(center: string | undefined, size?: Size): TemplateResult;
  /** Both entry screens: a button beside Solve. */
  besideSolve(): unknown;
  /** Solution screen: content directly above the list of moves. */
  aboveMoves(context: FollowContext): unknown;
  /** Solution screen: content directly under the list of moves. */
  belowMoves(context: FollowContext): unknown;
  /** Solution screen: content at the end of the panel. */
  followPanel(context: FollowContext): unknown;
  /** Solution screen: a button in the bar that stays in view. */
  followButton(context: FollowContext): unknown;
  /** Solution screen: a control under the list of moves. */
  panelButton(context: FollowContext): unknown;
  /** Solution screen: a button beside Copy moves. */
  exportButton(player: Player): unknown;
  /** Follow along: a button beside Back and Show me. */
  alongButton(): unknown;
  /** Try it yourself: a method's judgement of the moves made since the position `from`. */
  attemptStatus(from: number): unknown;
  /** A review: a button that opens the drill of one case. */
  drillButton(name: LastLayerCase): unknown;
  /** A message above the screen, and in Follow along. */
  notice(): unknown;
  /** A section at the end of Settings. */
  settingsSection(): unknown;
  /** A section under the puzzle. */
  pageSection(): unknown;
  /** The pages to print for a track. They replace the default sheet, a plain list of the moves with their pictures. */
  printedPages(track: Track, scheme: Scheme): Promise<unknown> | undefined;
  /** Called after a pasted text has been read. */
  onTextRead(text: PastedText, rows: ListedCube[]): Promise<void> | undefined;
  /** Called after I am lost has found the cube in the user's hands. */
  onCubeFound(cube: Pick<Entry, "start" | "colors">): void;
  /** The background job that the current state needs, if any. */
  job(): Job | undefined;
  /** Solves a cube in stages, by a human method. */
  solveLesson(question: QuestionOf<"lesson">, request: SolveRequest): Promise<Solved>;
  /** Solves part of a cube, or solves it with a limited set of moves. */
  solveStep(question: QuestionOf<"step">, request: SolveRequest): Promise<Solved>;
}

const features: Partial<Hooks>[] = [];

export function addFeature(hooks: Partial<Hooks>): void {
  features.push(hooks);
}

/** The features' hooks with this name, in the order of features/list.ts. */
export function hooksFor<Name extends keyof Hooks>(name: Name): Hooks[Name][] {
  return features.flatMap((feature) => feature[name] ?? []) as Hooks[Name][];
}

/**
 * Calls each feature's hook with this name. Results that are `undefined` stay in the array, because Lit matches a list's
 * items by index, and would otherwise rebuild the parts after them and drop their focus.
 */
export function callHooks<Name extends keyof Hooks>(
  name: Name,
  ...args: Parameters<Hooks[Name]>
): ReturnType<Hooks[Name]>[] {
  return hooksFor(name).map((hook) => (hook as (...given: typeof args) => ReturnType<Hooks[Name]>)(...args));
}
