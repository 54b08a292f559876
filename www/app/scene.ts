// `<tw-scene>`: the stage, and what presses, drags and keys on the puzzle mean.

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Face } from "turnwise";
import { faceOf } from "../playback/geometry";
import { TurnwiseElement } from "../views/element";
import "../views/stage";
import "./face-editor";
import { typedColor } from "./palette";
import { player, showsSolution } from "./player";
import { session } from "./session";
import { FIRST_VISIT, sameEntry, TYPING_ORDER, UNPAINTED, withTilesSwapped } from "./state/entry";
import { schemeOf } from "./state/scheme";
import { text } from "./text";

/** Here a sticker is smaller than a fingertip. */
const narrow = matchMedia("(max-width: 599px)");

type Typed = CustomEvent<{ index: number; key: string }>;

@customElement("tw-scene")
export class Scene extends TurnwiseElement {
  @state() private enlarged: Face | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    player.addEventListener("change", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    player.removeEventListener("change", this.#redraw);
  }

  readonly #redraw = (): void => this.requestUpdate();

  /** Only the entry can be edited, not a state along the way to solving it. */
  get #editable(): boolean {
    if (session.practice.text !== undefined) return false;
    return player.resting && player.frame.state === session.workspace.shown;
  }

  #focus(index: number | undefined): void {
    if (index !== undefined) this.renderRoot.querySelector("tw-stage")?.focusPiece(index);
  }

  #press({ detail: { index } }: CustomEvent<{ index: number }>): void {
    if (!this.#editable) return;
    if (narrow.matches) this.enlarged = faceOf(index);
    else session.paint(index, session.brush);
  }

  #typeSticker({ detail: { index, key } }: Typed): void {
    const back = key === "Backspace";
    const color = back || key === "Delete" ? UNPAINTED : typedColor(key);
    if (!this.#editable || !color) return;
    const place = TYPING_ORDER.indexOf(index);
    const target = TYPING_ORDER[back ? place - 1 : place] ?? index;
    session.paint(target, color);
    this.#focus(back || key === "Delete" ? target : TYPING_ORDER[place + 1]);
  }

  #swap(one: number, other: number): void {
    const { workspace } = session;
    workspace.edit(withTilesSwapped(workspace.entry, workspace.side, one, other));
  }

  #typeTile({ detail: { index, key } }: Typed): void {
    const holder = session.workspace.shown.indexOf(key);
    if (!this.#editable || holder < 0) return;
    this.#swap(index, holder);
    this.#focus(index + 1);
  }

  #lost({ detail: { state } }: CustomEvent<{ state: string }>): void {
    const { workspace, draft } = session;
    draft.open = false;
    workspace.show("start");
    workspace.edit({ ...workspace.entry, start: state }, { expected: true, doubtful: [] });
  }

  #caption(): string {
    const { puzzle, workspace, practice } = session;
    const words = text().captions;
    if (practice.text !== undefined) return words.trying;
    if (workspace.answer) return words.nothingToDo;
    if (workspace.notes.expected) return words.expected;
    if (workspace.notes.doubtful?.length) return words.doubtful;
    if (puzzle === "board") return words.board[workspace.side];
    if (workspace.side === "goal") return words.goal;
    if (sameEntry(workspace.entry, FIRST_VISIT.cube)) return words.example;
    return narrow.matches ? words.tap : words.paint;
  }

  override render(): TemplateResult {
    const { workspace, practice } = session;
    const trying = practice.text !== undefined;
    const editable = this.#editable;
    const marked = editable ? workspace.marked : undefined;
    const doubtful = editable && !workspace.answer ? workspace.notes.doubtful : undefined;
    const close = (): void => {
      this.enlarged = undefined;
    };
    return html`
      <tw-stage keys="page" .player=${player} .scheme=${schemeOf(workspace.entry.colors)}
        .label=${showsSolution() ? undefined : text().ownMoves} .plain=${!showsSolution()}
        .editable=${editable} .turnable=${trying} .marked=${marked ?? []} .doubtful=${doubtful ?? []}
        @sticker=${this.#press} @sticker-key=${this.#typeSticker} @tile-key=${this.#typeTile} @lost=${this.#lost}
        @swap=${({ detail }: CustomEvent<{ from: number; to: number }>) => this.#swap(detail.from, detail.to)}
        @turn=${({ detail }: CustomEvent<{ move: string }>) => practice.turn(detail.move, player.place)}>
        <p>${this.#caption()}</p>
      </tw-stage>
      ${this.enlarged ? html`<tw-face-editor .face=${this.enlarged} @dismiss=${close}></tw-face-editor>` : nothing}`;
  }
}
