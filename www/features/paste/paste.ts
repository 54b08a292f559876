// `<tw-paste>`: the field for a cube as text, how the text was read, and the list of cubes that was last pasted.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { ListedCube, PastedCube, Reading } from "turnwise";
import { editFromText, toHeldCube } from "../../effects/colors";
import { callHooks } from "../../effects/features";
import { fileText } from "../../effects/file-text";
import { readList } from "../../effects/read-list";
import { replaceText } from "../../effects/replace-text";
import { store } from "../../effects/store";
import { describeNote, readingsOf, resembledSize } from "../../locales/errors";
import { t } from "../../locales/messages";
import { choiceStyles } from "../../screens/parts/choice-styles";
import { type Content, colorNamer, inputValue, picture } from "../../screens/parts/controls";
import { query, reportFailure } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { textError, textErrorStyles } from "../../screens/parts/text-error";
import { inputErrorOf, isInputError } from "../../solver/errors";
import { FACES, hasCenters } from "../../state/geometry";
import type { PastedText, TypedText } from "../../state/revision";
import { TurnwiseElement } from "../../views/element";
import { loadLastList } from "./last-list";
import "./cube-list";
import { field } from "../../screens/enter/field";
import { editTarget } from "../../screens/enter/target";

const LAYOUTS = ["moves", "net", "URFDLB", "ULFRBD"];

/** In characters. A longer text is slow to read, so the page says that it is reading. */
const LONG_TEXT_LENGTH = 50_000;

/** More than the core takes as a list, even in UTF-16, so a file that is cut here is refused as too long. */
const MAX_FILE_BYTES = 65 << 20;

const typed = (): TypedText | undefined => store.puzzleState.present.typed?.[store.puzzleState.side];

@customElement("tw-paste")
export class Paste extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    textErrorStyles,
    choiceStyles,
    css`
      p {
        overflow-wrap: anywhere;
      }
      select {
        width: 8em;
      }
      tw-cube-list,
      [role="alert"] {
        scroll-margin-bottom: 72px;
      }
    `,
  ];

  /**
   * The cube that was picked last. Two rows may have the same scramble, so the entry alone does not identify the row.
   */
  @state() private chosen: PastedCube | undefined;
  @state() private isFileUnreadable = false;

  readonly #rows = query(
    this,
    () =>
      [
        typed()?.status === "waiting" ? undefined : typed()?.value,
        typed()?.layout,
        typed()?.size,
        store.puzzleState.side,
      ] as const,
    ([value, layout, size, side]) => (value?.trim() ? readList({ value, layout, size }, side) : undefined),
  );

  /** Reloaded after each text is read, since that text may be a new list. */
  readonly #lastRows = query(
    this,
    () => [typed()?.status === "waiting"],
    () => loadLastList(),
  );

  #scrolledTo: unknown;

  /** Scrolls to a new list or error, which the bar with Solve would cover on a phone. */
  override updated(): void {
    const { value: rows } = this.#rows;
    if (!rows || rows === this.#scrolledTo || typed()?.status !== "refused") return;
    this.#scrolledTo = rows;
    const shown = this.renderRoot.querySelector(rows.length > 1 ? "tw-cube-list" : '[role="alert"]');
    requestAnimationFrame(() => shown?.scrollIntoView({ block: "nearest" }));
  }

  override async focus(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector("textarea")?.focus();
  }

  /** Enters one cube from a list, or one reading of an ambiguous text. */
  #enter(cube: Reading, source: PastedText): void {
    const [to, taken] = [editTarget(), { ...source, status: "taken" as const }];
    reportFailure(
      editFromText(cube, to).then((edit) =>
        store.dispatch({
          type: "edit",
          puzzle: "cube",
          side: to.side,
          ...edit,
          typed: taken,
          userEdited: true,
        }),
      ),
    );
  }

  /** Timers export a file, whose text a phone cannot easily copy. */
  async #openFile(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const [{ side }, file] = [store.puzzleState, input.files?.[0]];
    // The same file may be chosen again.
    input.value = "";
    if (!file) return;
    const text = await fileText(file.slice(0, MAX_FILE_BYTES));
    this.isFileUnreadable = text === undefined;
    if (text !== undefined) replaceText(side, text);
  }

  #renderAlternatives(readings: Reading[]): Content {
    if (readings.length === 0) return nothing;
    return html`<div class="choices">${readings.map(
      (
        reading,
      ) => html`<button @click=${() => this.#enter(reading, { value: typed()?.value ?? "", layout: reading.layout, size: typed()?.size })}>
        ${picture("cube", reading.facelets, toHeldCube(reading, store.settings.scheme).colors)}${t("paste-read-as", { layout: reading.layout })}
      </button>`,
    )}</div>`;
  }

  /** Offers to read a scramble as the size that it looks like. */
  #renderSizeButton(rows: ListedCube[]): Content {
    const { side } = store.puzzleState;
    const [size] = rows.flatMap(({ error }) => (error && resembledSize(error)) || []);
    if (!size || side !== "start") return nothing;
    const read = (): void => {
      store.dispatch({ type: "editText", side, value: typed()?.value ?? "", layout: typed()?.layout, size });
      void this.focus();
    };
    return html`<button class="suggested" @click=${read}>${t("paste-read-as-size", { size })}</button>`;
  }

  #renderReading({
    size,
    symbols,
    colors,
    layout,
    ignored,
    alternatives,
    notes,
    solution,
  }: PastedCube): TemplateResult {
    const color = colorNamer(store.puzzleState.present.entry.colors);
    const symbolColors = FACES.flatMap((face, at) => {
      const symbol = symbols[at];
      return symbol && !colors[at] && symbol.toUpperCase() !== face && layout !== "moves"
        ? [`${symbol} = ${color(face)}`]
        : [];
    });
    const [top, front] = [color("U"), color("F")];
    // Without fixed centres, only the solved cube that a scramble starts from has a colour on top.
    return html`<p class="muted small">${hasCenters(size) ? t("paste-was-read-as", { layout, top, front }) : t("paste-was-read-as-size", { layout, size })}
      ${!hasCenters(size) && layout === "moves" ? t("enter-scramble", { up: top, front }) : nothing}
      ${symbolColors.length > 0 ? t("paste-shown-as", { pairs: symbolColors.join(", ") }) : nothing}
      ${solution ? t(solution.solves ? "paste-moves-solve" : "paste-moves-fail") : nothing} ${notes.filter(({ kind }) => kind !== "left-out").map((note) => `${describeNote(note)} `)}
      ${ignored.length > 0 ? html`<strong>${t("paste-ignored", { words: ignored.slice(0, 5).join(", ") + (ignored.length > 5 ? ", …" : "") })}</strong>` : nothing}
      ${alternatives.length > 0 ? t("paste-alternatives") : nothing}</p>`;
  }

  override render(): TemplateResult {
    const { side, present } = store.puzzleState;
    const { value = "", layout, size } = typed() ?? {};
    const { value: textRows = [] } = this.#rows;
    const [only] = textRows.length === 1 ? textRows : [];
    const error = only?.error ? inputErrorOf(only.error) : this.#rows.error;
    const rows = textRows.length > 1 ? textRows : (this.#lastRows.value ?? []);
    const isEntered = ({ cube }: ListedCube): boolean => cube?.facelets === present.entry[side];
    const chosen = rows.findIndex((row) => row.cube === this.chosen && isEntered(row));
    const picked = chosen < 0 ? rows.findIndex(isEntered) : chosen;
    const isSingleText = textRows.length < 2 && value.trim() !== "";
    const cube = isSingleText ? only?.cube : rows[picked]?.cube;
    const pick = ({ detail }: CustomEvent<PastedCube>): void => {
      this.chosen = detail;
      this.#enter(detail, isSingleText ? { value: "" } : { value, layout, size });
    };
    const list = html`<tw-cube-list .rows=${rows} .picked=${picked} @pick=${pick}></tw-cube-list>`;
    const isReading = value.length > LONG_TEXT_LENGTH && textRows.length === 0 && !error;
    const choose = (event: Event): void =>
      store.dispatch({ type: "editText", side, value, layout: inputValue(event) || undefined, size });
    return html`<div class="stack tight">
      ${field({ side, label: t("paste-field"), placeholder: t("paste-placeholder", { count: present.entry.start.length }), rows: 3, invalid: error !== undefined })}
      <div id="fault-${side}" class="stack tight live" role="alert">${textError(error, value, present.entry.colors)}${this.#renderSizeButton(textRows)}</div>
      ${rows.length > 0 && !isSingleText ? list : nothing}
      <div class="live" role="status">${isReading ? html`<p class="muted small">${t("paste-reading")}</p>` : cube ? this.#renderReading(cube) : nothing}</div>
      ${this.#renderAlternatives(isInputError(error) ? readingsOf(error) : (cube?.alternatives ?? []))}
      <div class="row">
      <select class="small grow" aria-label=${t("paste-layout-field")} @change=${choose}>
        <option value="" .selected=${live(!layout)}>${t("paste-detect")}</option>
        ${LAYOUTS.map((each) => html`<option value=${each} .selected=${live(each === layout)}>${t("paste-read-as", { layout: each })}</option>`)}
      </select>
      <button class="small" @click=${() => this.renderRoot.querySelector("input")?.click()}>${t("paste-open-file")}</button>
      <input type="file" hidden @change=${this.#openFile}>
      </div>
      ${this.isFileUnreadable ? html`<p class="fault small" role="alert">${t("file-unreadable")}</p>` : nothing}
      ${rows.length > 0 && isSingleText ? html`<details class="small"><summary>${t("paste-last-list")}</summary>${list}</details>` : nothing}
      ${callHooks("underText", cube?.facelets === present.entry.start)}
    </div>`;
  }
}
