// `<tw-practice>`: turning the puzzle by hand, typing one's own sequence, hints, and the verdict. Fires `finish`.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Face } from "turnwise";
import { FACES } from "../playback/geometry";
import { TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import { swatch } from "../views/palette";
import { text as viewText } from "../views/text";
import { describeMove } from "../views/words";
import { type Content, iconButton, picture, textFault } from "./controls";
import { isTyping } from "./keys";
import { player } from "./player";
import { session } from "./session";
import { setbackMessage } from "./setback";
import { PLAIN } from "./state/entry";
import { schemeOf } from "./state/scheme";
import { panelStyles } from "./styles";
import { text } from "./text";

@customElement("tw-practice")
export class PracticePanel extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .turns { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: var(--space-1); }
      .turns.cube { grid-template-rows: auto auto; }
      .turns button { gap: 3px; padding: 0; font-weight: 600; }
      .way { display: flex; padding-bottom: 7px; color: var(--muted); position: relative; }
      .way::after {
        content: ""; position: absolute; inset: auto 0 0; height: 6px; border-radius: 2px;
        background: var(--fill); box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3);
      }
      .way svg { width: 16px; height: 16px; }
      .clockwise { scale: -1 1; }
      .goal :is(tw-net, tw-board) { width: 120px; }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", this.#key);
    player.addEventListener("rest", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.#key);
    player.removeEventListener("rest", this.#redraw);
  }

  override firstUpdated(): void {
    // The button that opened this panel has gone, and the focus with it.
    this.renderRoot.querySelector("button")?.focus({ preventScroll: true });
  }

  readonly #redraw = (): void => this.requestUpdate();

  readonly #key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const prime = session.puzzle === "cube" && event.shiftKey;
    const move = event.key.toUpperCase() + (prime ? "'" : "");
    if (this.#moves.includes(move)) this.#turn(move);
  };

  get #moves(): string[] {
    return session.puzzle === "cube"
      ? FACES.flatMap((face) => [face, `${face}'`])
      : Object.keys(viewText().boardMoves);
  }

  #turn(move: string): void {
    session.practice.turn(move, player.playing ? player.length : player.place);
  }

  get #state(): string {
    return player.track.states[player.place] ?? "";
  }

  #inWords(move: string): string {
    return describeMove(session.puzzle, move, this.#state, schemeOf(session.workspace.entry.colors)).action;
  }

  /** A cube's button has the colour of its face's centre, for those who know no notation. */
  #button(move: string): TemplateResult {
    const center = this.#state[FACES.indexOf(move[0] as Face) * 9 + 4];
    const { fill } = swatch(center, schemeOf(session.workspace.entry.colors));
    const way = html`<span class="way ${move.endsWith("'") ? "" : "clockwise"}" .style=${`--fill:${fill}`}>${icon("repeat")}</span>`;
    return html`<button title=${this.#inWords(move)} @click=${() => this.#turn(move)}>${move}${session.puzzle === "cube" ? way : nothing}</button>`;
  }

  #verdict(): Content {
    const { played, best, error } = session.practice;
    if (!played || error || played.length === 0) return nothing;
    const words = text().practice;
    const made = text().length(played.length, session.puzzle === "cube" ? session.settings.metric : "htm");
    if (!played.reachesGoal) return html`<p class="muted">${words.notYet(made)}</p>`;
    const comparison = !best
      ? ""
      : played.length === best.lowerBound
        ? words.unbeatable
        : best.optimal
          ? words.shortestIs(best.length)
          : words.bestKnown(best.length, best.lowerBound);
    return html`<p><strong>${words.reached(made)}</strong> ${comparison}</p>`;
  }

  #hint(): Content {
    const { hint } = session.practice;
    if (hint?.state !== this.#state) return nothing;
    const words = text().practice;
    const { move, distance, exact } = hint;
    if (!move) return html`<p class="note">${text().captions.reached}</p>`;
    return html`<div class="note stack">
      <p><strong>${move}</strong> · ${this.#inWords(move)}</p>
      <p class="muted small">${words.distance(distance, exact)}</p>
      <button @click=${() => this.#takeHint(move)}>${words.makeMove}</button>
    </div>`;
  }

  #takeHint(move: string): void {
    this.#turn(move);
    this.renderRoot.querySelector<HTMLElement>("#hint")?.focus();
  }

  override render(): TemplateResult {
    const { practice, workspace, puzzle, settings } = session;
    const { goal, colors } = workspace.entry;
    const words = text().practice;
    const type = (event: Event): void => workspace.tryMoves((event.target as HTMLTextAreaElement).value);
    return html`<div class="stack">
      <div class="row">
        <h2 class="grow">${text().tryIt}</h2>
        <button @click=${() => this.emit("finish")}>${text().done}</button>
      </div>
      ${
        puzzle === "cube" && goal === PLAIN.cube.goal
          ? nothing
          : html`<div class="row goal"><span class="muted">${text().sides.goal}</span>${picture(puzzle, goal, colors)}</div>`
      }
      <div class="turns ${puzzle}" role="group" aria-label=${text().turns}>${this.#moves.map((move) =>
        this.#button(move),
      )}</div>
      <label class="stack tight"><span class="muted small">${words.field}</span>
        <textarea rows="2" spellcheck="false" autocapitalize="characters" autocorrect="off" aria-describedby="fault"
          aria-invalid=${practice.error !== undefined} .value=${live(practice.text ?? "")} @input=${type}></textarea></label>
      <div class="row">
        <button id="hint" class="grow" @click=${() => practice.askHint(player.place, settings.metric)}>${icon("hint")}${words.hint}</button>
        <button class="grow" @click=${() => workspace.tryMoves("")}>${words.restart}</button>
        ${iconButton("undo", text().undo, () => practice.takeBack(), Boolean(practice.played?.moves.length))}
      </div>
      <div id="fault" class="stack tight live" role="alert">
        ${textFault(practice.error, practice.text ?? "", colors)}${setbackMessage()}
      </div>
      <div class="stack tight live" role="status">${this.#verdict()}${this.#hint()}</div>
    </div>`;
  }
}
