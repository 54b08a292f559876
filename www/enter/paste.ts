// `<tw-paste>`: the field for a cube as text, how the text was read, and the cubes to choose from if it holds several.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { PastedCube, Reading } from "turnwise";
import type { Typed } from "../desk/version";
import { isRefusal } from "../engine/errors";
import { solver } from "../engine/solver";
import { describeNote, readingsOf } from "../i18n/errors";
import { FACES } from "../playback/geometry";
import { heldCube, pasting } from "../store/colors";
import { store } from "../store/store";
import { attempt, fact } from "../ui/asking";
import { type Content, colorNamer, picture, textFault, typedIn } from "../ui/controls";
import { panelStyles } from "../ui/styles";
import { text } from "../ui/text";
import { TurnwiseElement } from "../views/element";
import { field } from "./field";
import { target } from "./target";

const LAYOUTS = ["moves", "net", "URFDLB", "ULFRBD"];
const LISTED_AT_FIRST = 50;

const typed = (): Typed | undefined => store.bench.present.typed?.[store.bench.side];

@customElement("tw-paste")
export class Paste extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      .list { position: relative; max-height: 176px; padding: 2px; overflow-y: auto; gap: 2px; }
      .list button { justify-content: start; white-space: nowrap; }
      .list span { overflow: hidden; text-overflow: ellipsis; }
      p { overflow-wrap: anywhere; }
    `,
  ];

  @state() private listed = LISTED_AT_FIRST;

  readonly #cubes = fact(
    this,
    () => [typed()?.status === "waiting" ? undefined : typed()?.value, typed()?.layout],
    ([value, layout]) => (value?.trim() ? solver.read_cubes(value, { layout }) : undefined),
  );

  override async focus(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector("textarea")?.focus();
  }

  /** Takes one of the cubes that the text holds, or could mean. */
  #take(cube: Reading, change: Partial<Typed>): void {
    const [to, taken] = [target(), { value: "", ...typed(), ...change, status: "taken" as const }];
    attempt(
      pasting(cube, to).then((edit) =>
        store.dispatch({
          type: "edit",
          puzzle: "cube",
          side: to.side,
          ...edit,
          typed: taken,
          handmade: true,
        }),
      ),
    );
  }

  #meanings(readings: Reading[]): Content {
    if (readings.length === 0) return nothing;
    return html`<div class="choices">${readings.map(
      (reading) => html`<button @click=${() => this.#take(reading, { layout: reading.layout })}>
        ${picture("cube", reading.facelets, heldCube(reading, store.settings.scheme).colors)}${text().choose(text().layout(reading.layout))}
      </button>`,
    )}</div>`;
  }

  #list(cubes: PastedCube[]): TemplateResult {
    const words = text();
    const more = (): void => {
      this.listed *= 4;
    };
    return html`<p id="list" class="small">${words.list(cubes.length)}</p>
      <div class="stack list" role="group" aria-labelledby="list">
        ${cubes.slice(0, this.listed).map(
          (
            cube,
            pick,
          ) => html`<button class="small" aria-pressed=${pick === typed()?.pick} @click=${() => this.#take(cube, { pick })}>
            <b>${cube.label ?? words.cubeNumber(pick + 1)}</b> <span class="muted">${cube.moves?.join(" ") ?? cube.facelets}</span></button>`,
        )}
        ${cubes.length > this.listed ? html`<button class="quiet" @click=${more}>${words.showMore}</button>` : nothing}
      </div>`;
  }

  #reading({ symbols, colors, layout, ignored, alternatives, notes, solution }: PastedCube): TemplateResult {
    const words = text();
    const color = colorNamer(store.bench.present.entry.colors);
    const borrowed = FACES.flatMap((face, at) => {
      const symbol = symbols[at];
      return symbol && !colors[at] && symbol.toUpperCase() !== face && layout !== "moves"
        ? [`${symbol} = ${color(face)}`]
        : [];
    });
    return html`<p class="muted small">${words.readAs(words.layout(layout), color("U"), color("F"))}
      ${borrowed.length > 0 ? words.shownAs(borrowed.join(", ")) : nothing}
      ${solution ? words.reconstruction(solution.solves) : nothing} ${notes.map((note) => `${describeNote(note)} `)}
      ${ignored.length > 0 ? html`<strong>${words.ignored(ignored.slice(0, 5).join(", ") + (ignored.length > 5 ? ", …" : ""))}</strong>` : nothing}
      ${alternatives.length > 0 ? words.alternatives : nothing}</p>`;
  }

  override render(): TemplateResult {
    const { side, present } = store.bench;
    const { value = "", layout, pick } = typed() ?? {};
    const { value: cubes = [], error } = this.#cubes;
    const cube = cubes[cubes.length === 1 ? 0 : (pick ?? -1)];
    const words = text();
    const choose = (event: Event): void =>
      store.dispatch({ type: "type", side, value, layout: typedIn(event) || undefined });
    return html`<div class="stack tight">
      ${field({ side, label: words.cubeField, placeholder: words.cubeSample, rows: 3 })}
      <div id="fault-${side}" class="stack tight live" role="alert">${textFault(error, value, present.entry.colors)}</div>
      ${cubes.length > 1 ? this.#list(cubes) : nothing}
      <div class="live" role="status">${cube ? this.#reading(cube) : nothing}</div>
      ${this.#meanings(isRefusal(error) ? readingsOf(error) : (cube?.alternatives ?? []))}
      <select class="small" aria-label=${words.layoutField} @change=${choose}>
        <option value="" .selected=${live(!layout)}>${words.detect}</option>
        ${LAYOUTS.map((each) => html`<option value=${each} .selected=${live(each === layout)}>${words.choose(words.layout(each))}</option>`)}
      </select>
    </div>`;
  }
}
