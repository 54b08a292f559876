// `<tw-scene>`: the stage, and what presses, drags and keys on the puzzle mean.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Face } from "turnwise";
import { faceOf } from "../playback/geometry";
import { baseStyles, TurnwiseElement } from "../views/element";
import "../views/stage";
import type { Content } from "./controls";
import { typedColor } from "./palette";
import { player, showsSolution } from "./player";
import { session } from "./session";
import { FIRST_VISIT, sameEntry, TYPING_ORDER, UNPAINTED, withTilesSwapped } from "./state/entry";
import { schemeOf } from "./state/scheme";
import { text } from "./text";
import { DIALOG_WAYS } from "./ways";

/** Here a sticker is smaller than a fingertip. */
const narrow = matchMedia("(max-width: 599px)");

type Typed = CustomEvent<{ index: number; key: string }>;

@customElement("tw-scene")
export class Scene extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      .row { justify-content: center; gap: var(--space-1) var(--space-3); }
      /* On a phone, room kept for the moves would push Solve off the screen. */
      @media (max-width: 599px) {
        .entering::part(moves) { display: none; }
      }
    `,
  ];

  @state() private dialog: Face | "guided" | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    player.addEventListener("change", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    player.removeEventListener("change", this.#redraw);
  }

  /** Back or a link can bring the board while a dialog is painting the cube. */
  override willUpdate(): void {
    if (session.puzzle !== "cube") this.dialog = undefined;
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

  async #open(dialog: Face | "guided"): Promise<void> {
    if (await session.load(dialog === "guided" ? DIALOG_WAYS.guided : () => import("./face-editor"))) {
      this.dialog = dialog;
    }
  }

  #press({ detail: { index } }: CustomEvent<{ index: number }>): void {
    if (!this.#editable) return;
    if (narrow.matches) void this.#open(faceOf(index));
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

  #dialog(): Content {
    const close = (): void => {
      this.dialog = undefined;
    };
    if (this.dialog === "guided") return html`<tw-entering way="guided" @dismiss=${close}></tw-entering>`;
    return this.dialog
      ? html`<tw-face-editor .face=${this.dialog} @dismiss=${close}></tw-face-editor>`
      : nothing;
  }

  #caption(): string {
    const { puzzle, workspace, practice, draft } = session;
    const words = text().captions;
    if (practice.text !== undefined) return practice.played?.reachesGoal ? words.reached : words.trying;
    if (draft.error) return words.unread;
    if (workspace.answer) return words.nothingToDo;
    if (workspace.marked.length > 0) return words.marked;
    if (workspace.diagnosis) return text().impossible;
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
    const caption = this.#caption();
    const invite = html`<button @click=${() => this.#open("guided")}>${text().enterMine}</button>`;
    return html`
      <tw-stage keys="page" .player=${player} .scheme=${schemeOf(workspace.entry.colors)}
        .label=${showsSolution() ? undefined : text().ownMoves} .plain=${!showsSolution()} class=${trying || showsSolution() ? "" : "entering"}
        .editable=${editable} .turnable=${trying} .marked=${marked ?? []} .doubtful=${doubtful ?? []}
        @sticker=${this.#press} @sticker-key=${this.#typeSticker} @tile-key=${this.#typeTile} @lost=${this.#lost}
        @swap=${({ detail }: CustomEvent<{ from: number; to: number }>) => this.#swap(detail.from, detail.to)}
        @turn=${({ detail }: CustomEvent<{ move: string }>) => practice.turn(detail.move, player.place)}>
        <div class="row"><p>${caption}</p>${caption === text().captions.example ? invite : nothing}</div>
      </tw-stage>
      ${this.#dialog()}`;
  }
}
