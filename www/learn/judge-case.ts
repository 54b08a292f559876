// `<tw-judge-case .case .number .wrong>`: one case of a judge's input, played. With a wrong answer to it, that
// answer plays up to where it goes wrong, and the right one is a button away.

import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { JudgeCase, JudgePuzzle, WrongAnswer } from "turnwise";
import { engine } from "../engine/client";
import { Player } from "../playback/player";
import { stillTrack, type Track } from "../playback/track";
import "../views/board";
import { TurnwiseElement } from "../views/element";
import { COLORS, type Scheme, schemeFrom, USUAL_SCHEME } from "../views/palette";
import "../views/stage";
import { judgeText } from "./judge-text";
import { failure, panelStyles } from "./parts";
import { Query } from "./query";

type Playable = Exclude<JudgePuzzle, { kind: "stray-color" }>;

async function trackOf(puzzle: Playable, moves: readonly string[]): Promise<Track> {
  const { states } = await (puzzle.kind === "board"
    ? engine.call("play_board", puzzle.start, moves.join(""))
    : engine.call("play_cube", puzzle.facelets, moves.join(" ")));
  return { puzzle: puzzle.kind, moves, states };
}

/** The input's own colours, if its letters are their initials. */
function schemeOf(symbols: string[]): Scheme {
  const colors = symbols.map((symbol) => COLORS.find((color) => color[0] === symbol));
  return schemeFrom(colors) ?? USUAL_SCHEME;
}

@customElement("tw-judge-case")
export class JudgeCaseView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      h2 { flex: 1; white-space: nowrap; }
      .top { min-height: var(--control); }
      tw-board { width: 96px; }
      tw-stage { --view-height: 220px; border: 1px solid var(--line); border-radius: var(--radius); }
    `,
  ];

  @property({ attribute: false }) case: JudgeCase | undefined;
  @property({ type: Number }) number = 1;
  @property({ attribute: false }) wrong: WrongAnswer | undefined;

  @state() private side: "own" | "right" = "own";

  readonly #player = new Player(stillTrack("board", ""));
  readonly #track = new Query(this, async ([puzzle, moves, stop]: [Playable, string[], number], signal) => {
    const track = await trackOf(puzzle, moves);
    signal.throwIfAborted();
    this.#player.load(track);
    this.#player.glide(stop);
    return puzzle;
  });

  get #own(): string[] | undefined {
    return this.side === "own" ? this.wrong?.moves : undefined;
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("wrong")) this.side = "own";
    const { puzzle, moves = [] } = this.case ?? {};
    const own = this.#own;
    const stop = own ? (this.wrong?.wrongMove ?? own.length) : 0;
    this.#track.ask(puzzle && puzzle.kind !== "stray-color" ? [puzzle, own ?? moves, stop] : undefined);
  }

  #sideButton(side: "own" | "right"): TemplateResult {
    return html`<button aria-pressed=${this.side === side} @click=${() => {
      this.side = side;
    }}>${judgeText().sides[side]}</button>`;
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.case) return nothing;
    const { line, moves, limit = 0, warning } = this.case;
    const words = judgeText();
    const puzzle = this.#track.value;
    const own = this.#own;
    const at = own && this.wrong?.wrongMove;
    const still = own || moves ? words.noMoves : words.beyond(limit);
    return html`<div class="stack">
      <div class="row top">
        <h2>${words.caseTitle(this.number, line)}</h2>
        ${puzzle?.kind === "board" ? html`<small>${words.goal}</small><tw-board picture .state=${puzzle.goal} .label=${`${words.goal} ${puzzle.goal}`}></tw-board>` : nothing}
      </div>
      ${this.wrong?.moves ? html`<div class="row">${this.#sideButton("own")}${this.#sideButton("right")}</div>` : nothing}
      ${warning ? html`<p class="fault">${words.warnings[warning]}</p>` : nothing}
      ${at === undefined ? nothing : html`<p class="fault">${words.stopsBefore(at + 1, own?.[at] ?? "")}</p>`}
      ${failure(this.#track)}
      ${
        puzzle
          ? html`<tw-stage plain views="net" .player=${this.#player} .label=${words.moveList} .viewLabel=${words.view}
              .scheme=${puzzle.kind === "cube" ? schemeOf(puzzle.symbols) : USUAL_SCHEME}><p>${still}</p></tw-stage>`
          : nothing
      }
      ${puzzle?.kind === "cube" ? html`<small>${words.faces}</small>` : nothing}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-judge-case": JudgeCaseView;
  }
}
