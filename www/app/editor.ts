// `<tw-editor>`: the ways to enter a puzzle, other than on the puzzle itself.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { TurnwiseElement } from "../views/element";
import { text as viewText } from "../views/text";
import { type Content, iconButton, picture, segments } from "./controls";
import { DIALOG_WAYS, type DialogWay } from "./ways";
import "./palette";
import { session } from "./session";
import { BLANK_CUBE, PLAIN, type Side } from "./state/entry";
import { panelStyles } from "./styles";
import { text } from "./text";
import "./text-entry";

const DIALOGS = { ...DIALOG_WAYS, gallery: () => import("./gallery") };

@customElement("tw-editor")
export class Editor extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .segments :is(tw-net, tw-board) { width: 64px; pointer-events: none; }
      .actions { flex-wrap: nowrap; gap: var(--space-1); }
      .actions .grow { padding-inline: var(--space-1); flex-basis: auto; white-space: nowrap; }
      .actions .icon { width: 34px; }
    `,
  ];

  @state() private dialog: keyof typeof DIALOGS | undefined;

  /** Board moves are made one after another, each on the result of the last. */
  #turning: Promise<void> = Promise.resolve();

  #replace(state: string): void {
    const { workspace } = session;
    workspace.edit({ ...workspace.entry, [workspace.side]: state }, { handmade: false });
  }

  #random(): void {
    const { workspace } = session;
    void workspace.attempt(async () => {
      const state = await workspace.core.call(`random_${workspace.puzzle}`);
      if (workspace === session.workspace) this.#replace(state);
    });
  }

  #turn(move: string): void {
    const { workspace } = session;
    const turn = async (): Promise<void> => {
      const { entry, side, shown: from } = workspace;
      const { states } = await workspace.core.call("play_board", from, move);
      if (entry === workspace.entry)
        workspace.edit({ ...entry, [side]: states[1] }, { turned: { move, from } });
    };
    this.#turning = this.#turning.then(() => workspace.attempt(turn));
  }

  /** A cube's goal stays out of sight until someone sets one. */
  #sides(): Content {
    const { workspace, puzzle } = session;
    const { entry, side } = workspace;
    if (puzzle === "cube" && side === "start" && entry.goal === PLAIN.cube.goal) return nothing;
    const label = (each: Side): TemplateResult =>
      html`${picture(puzzle, entry[each], entry.colors)}${text().sides[each]}`;
    return segments(
      text().editing,
      { start: label("start"), goal: label("goal") },
      workspace.answer ? undefined : side,
      (each) => workspace.show(each),
    );
  }

  #cube(): TemplateResult {
    const { draft } = session;
    const words = text();
    const choose = async (way: "paint" | "paste" | DialogWay): Promise<void> => {
      // Text pasted a moment ago still counts.
      await draft.settle();
      draft.open = way === "paste";
      if (way !== "paste") draft.dismiss();
      session.set({});
      if (way !== "paint" && way !== "paste") await this.#open(way);
    };
    return html`
      ${segments(words.entering, words.ways, draft.open ? "paste" : "paint", choose)}
      ${draft.open ? nothing : html`<tw-palette></tw-palette>`}
      <tw-text-entry></tw-text-entry>`;
  }

  #board(): TemplateResult {
    return html`
      <tw-text-entry></tw-text-entry>
      <div class="row" role="group" aria-label=${text().turns}>${Object.entries(viewText().boardMoves).map(
        ([move, inWords]) =>
          html`<button class="grow" title=${inWords} @click=${() => this.#turn(move)}>${move}</button>`,
      )}</div>`;
  }

  async #open(dialog: Editor["dialog"]): Promise<void> {
    if (!dialog || (await session.load(DIALOGS[dialog]))) this.dialog = dialog;
  }

  override render(): TemplateResult {
    const { workspace, puzzle } = session;
    const words = text();
    const cube = puzzle === "cube";
    return html`
      <div class="stack">
        ${this.#sides()}
        ${cube ? this.#cube() : this.#board()}
        <div class="row actions">
          <button class="grow" @click=${() => this.#replace(cube ? BLANK_CUBE : PLAIN.board.goal)}>${cube ? words.clear : words.reset}</button>
          <button class="grow" @click=${this.#random}>${words.random}</button>
          <button class="grow" @click=${() => this.#open("gallery")}>${words.examples}</button>
          ${iconButton("undo", words.undo, () => workspace.undo(), workspace.canUndo)}
          ${iconButton("redo", words.redo, () => workspace.redo(), workspace.canRedo)}
        </div>
      </div>
      <div @dismiss=${() => this.#open(undefined)}>
        ${this.dialog === "gallery" ? html`<tw-gallery></tw-gallery>` : nothing}
        ${this.dialog && this.dialog !== "gallery" ? html`<tw-entering .way=${this.dialog}></tw-entering>` : nothing}
      </div>`;
  }
}
