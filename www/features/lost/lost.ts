// `<tw-lost .draft>`: asks for one face at a time until the user's cube is found, then shows it to compare.
// `draft` is the face being entered, as nine colour initials.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { NamedFace } from "turnwise";
import { callHooks } from "../../effects/features";
import { store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { type Cell, colorButtons, faceFrame, faceStyles, swatchOfInitial } from "../../screens/enter/face";
import { type Content, colorNamer } from "../../screens/parts/controls";
import { closeDialog } from "../../screens/parts/dialog";
import { query } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { asNewStart, type Entry, UNPAINTED } from "../../state/entry";
import { CENTER } from "../../state/geometry";
import { isPlayed } from "../../state/path";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { TurnwiseElement } from "../../views/element";
import { describeHolding } from "../../views/instructions";
import { colorOfKey, schemeOf } from "../../views/palette";
import { describeFound } from "./describe";
import { type FoundCube, findCube } from "./search";

/** The face may be shown any way up, so it is drawn with no neighbours. */
const NO_NEIGHBORS = UNPAINTED.repeat(54);

const entry = (): Entry => store.appState.cube.present.entry;
const seen = (): string[] => store.path.seen ?? [];

/** With one wrong sticker, one colour has ten and another eight. */
function describeNoCube(): string {
  const countOf = (color: string): number => seen().join("").split(color).length - 1;
  const [many, few] = [1, -1].map((sign) =>
    [...entry().colors].find((color) => Math.sign(countOf(color) - 9) === sign),
  );
  return many && few
    ? t("lost-wrong-color", { many: swatchOfInitial(many).name, few: swatchOfInitial(few).name })
    : t("lost-no-cube");
}

@customElement("tw-lost")
export class Lost extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    faceStyles,
    css`
      .layout {
        --face: clamp(140px, 100dvh - 500px, 216px);
        outline: none;
      }
      .frame {
        grid-template: "face" / var(--face);
      }
      .about {
        display: grid;
        gap: var(--space-2);
      }
      .about p {
        font-size: 1.05rem;
        line-height: 1.3;
      }
      .layout:has([active]) {
        display: block;
      }
      .layout:has([active]) > :not(.about) {
        display: none;
      }
      .seen {
        display: grid;
        flex: none;
        grid-template-columns: repeat(3, 8px);
        gap: 1px;
        place-content: center;
        padding: 0;
      }
      .buttons > button.seen {
        width: 36px;
        padding: 0;
        gap: 1px;
      }
      .seen span {
        height: 8px;
        box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3);
      }
      .buttons {
        gap: var(--space-1);
      }
      .compare {
        grid-area: frame;
        display: grid;
        grid-template-columns: 2fr 1fr;
        align-items: center;
        gap: var(--space-2);
      }
      @media (orientation: landscape) and (height < 480px) {
        .layout {
          --face: min(100dvh - 96px, 216px);
        }
        .compare {
          grid-template-columns: 240px 100px;
        }
        .about p {
          font-size: 0.9rem;
        }
      }
    `,
  ];

  @property() draft: string | undefined;

  @state() private selected: number | undefined;
  /** The stickers that the scanner was unsure of. */
  @state() private uncertain: readonly number[] = [];
  @state() private isUnfinished = false;
  /** How many cubes the user has said are not theirs, since they last showed a face. */
  @state() private rejected = 0;

  readonly #search = query(
    this,
    () => [isPlayed(store.path) && store.path.legs, store.path.position, seen().join()],
    ([legs]) => (legs ? findCube(store.path, entry()) : undefined),
  );

  #focused: Element | null = null;

  /** Keeps the keyboard in the dialog when its content is replaced. */
  override updated(): void {
    const layout = this.renderRoot.querySelector<HTMLElement>(".layout");
    if (layout !== this.#focused) requestAnimationFrame(() => layout?.focus());
    this.#focused = layout;
  }

  #setDraft(draft: string | undefined): void {
    [this.selected, this.isUnfinished] = [undefined, false];
    store.open("lost", draft);
  }

  #cursor(face: string): number {
    return this.selected ?? face.indexOf(UNPAINTED);
  }

  #paint(face: string, at: number, color: string): void {
    if (at < 0 || at === CENTER) return;
    this.uncertain = this.uncertain.filter((each) => each !== at);
    this.#setDraft([...face].with(at, color).join(""));
  }

  #submit(face: string): void {
    this.isUnfinished = face.includes(UNPAINTED);
    if (this.isUnfinished) return;
    [this.rejected, this.uncertain] = [0, []];
    const at = seen().findIndex((each) => each[CENTER] === face[CENTER]);
    store.changePath({ type: "seen", seen: at < 0 ? [...seen(), face] : seen().with(at, face) });
    this.#setDraft(undefined);
  }

  #onKey(event: KeyboardEvent, face: string): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [color, cursor] = [colorOfKey(event.key)?.[0], this.#cursor(face)];
    const before = cursor < 0 ? 8 : cursor - (cursor === CENTER + 1 ? 2 : 1);
    if (color) this.#paint(face, cursor, color);
    else if (event.key === "Backspace") this.#paint(face, this.selected ?? before, UNPAINTED);
    else if (event.key === "Enter" && event.target === event.currentTarget) this.#submit(face);
  }

  /** A cube that no few mistakes explain has no moves that lead to it, so it becomes the entry. */
  #accept({ state, made }: FoundCube): void {
    if (made) store.changePath({ type: "found", moves: made.moves });
    else {
      const { screens, present } = store.puzzleState;
      const change = asNewStart(state, entry());
      store.dispatch({
        type: "edit",
        side: "start",
        change,
        userEdited: true,
        solveSettings: present.solveSettings,
      });
      store.solve();
      store.changePath({ type: "confirm" });
      store.dispatch({ type: "screens", screens });
    }
    closeDialog(this);
  }

  /** The faces given so far. Pressing one opens it to be corrected. */
  #renderSeen(): TemplateResult[] {
    return seen().map((face) => {
      const label = t("lost-correct", { color: swatchOfInitial(face[CENTER]).name });
      return html`<button class="seen" aria-label=${label} title=${label} @click=${() => this.#setDraft(face)}>${[
        ...face,
      ].map((color) => html`<span .style=${`background:${swatchOfInitial(color).fill}`}></span>`)}</button>`;
    });
  }

  #renderFace(face: string): TemplateResult {
    const center = face.charAt(CENTER);
    const cursor = this.#cursor(face);
    const cells = [...face].map((color, at): Cell => {
      const look = swatchOfInitial(color);
      return {
        look,
        name: t("face-by-face-sticker", {
          row: Math.floor(at / 3) + 1,
          column: (at % 3) + 1,
          color: look.name,
        }),
        note: this.uncertain.includes(at) ? "doubtful" : undefined,
        current: at === cursor,
        press: () => Object.assign(this, { selected: at === CENTER ? undefined : at }),
      };
    });
    const scanned = ({ detail }: CustomEvent<NamedFace>): void => {
      this.#setDraft(detail.colors);
      this.uncertain = detail.uncertain;
    };
    const isFull = !face.includes(UNPAINTED);
    const advice = this.isUnfinished
      ? t("face-by-face-refused-unfinished")
      : isFull
        ? t("face-by-face-complete")
        : seen().length > 1 && this.#search.value?.isExplained === false
          ? t("lost-check-faces")
          : t("lost-pick-color");
    const isMore = seen().length > 0 && !seen().some((each) => each[CENTER] === center);
    return html`<div class="layout" tabindex="-1" @keydown=${(event: KeyboardEvent) => this.#onKey(event, face)}>
      <div class="about" @face=${scanned}>
        <p role="status"><b>${t(isMore ? "lost-show-another" : "lost-show", { color: swatchOfInitial(center).name })}</b> ${t("lost-any-way-up")}</p>
        ${callHooks("faceScanner", center)}
      </div>
      ${faceFrame(cells, { up: "U", front: "F" }, NO_NEIGHBORS)}
      <p class="advice ${this.isUnfinished ? "fault" : "muted"}" role="status">${advice}</p>
      ${colorButtons((color) => this.#paint(face, cursor, color))}
      <div class="row buttons">${this.#renderSeen()}
        <button class="grow ${isFull ? "primary" : ""}" @click=${() => this.#submit(face)}>${t("lost-next")}</button>
      </div>
    </div>`;
  }

  #renderFound(cube: FoundCube): TemplateResult {
    const scheme = schemeOf(entry().colors);
    const { still } = PUZZLE_VIEWS.cube;
    return html`<div class="layout" tabindex="-1">
      <div class="about" role="status">${describeFound(cube, scheme).map((sentence) => html`<p><b>${sentence}</b></p>`)}</div>
      <div class="compare">${still(cube.state, scheme)}${still(cube.state, scheme, { view: "3d" })}</div>
      <p class="advice">${t("sentence", { text: describeHolding(cube.state, scheme) })} ${t("lost-compare")}</p>
      <div class="row buttons">
        <button class="grow" @click=${() => Object.assign(this, { rejected: this.rejected + 1 })}>${t("lost-no")}</button>
        <button class="primary grow" @click=${() => this.#accept(cube)}>${t("lost-yes")}</button>
      </div>
    </div>`;
  }

  #renderProblem(message: string): TemplateResult {
    return html`<div class="layout" tabindex="-1">
      <p class="about fault" role="alert">${message}</p>
      <div class="row buttons">${this.#renderSeen()}</div>
    </div>`;
  }

  #renderContent(): Content {
    const { value, error } = this.#search;
    const cube = value?.cubes[this.rejected];
    if (this.draft) return this.#renderFace(this.draft);
    if (error) return this.#renderProblem(describeError(error, colorNamer(entry().colors)));
    if (!value) return html`<p role="status">${t("lost-searching")}</p>`;
    if (cube) return this.#renderFound(cube);
    if (!value.next) return this.#renderProblem(describeNoCube());
    return this.#renderFace(UNPAINTED.repeat(CENTER) + value.next + UNPAINTED.repeat(CENTER));
  }

  override render(): TemplateResult {
    // Each question has its own buttons, so that the second tap of a double tap does not answer the next.
    const content = keyed(`${seen().join()} ${this.rejected}`, this.#renderContent());
    return html`<tw-dialog .heading=${t("lost-heading")} .leave=${() => closeDialog(this)}>${content}</tw-dialog>`;
  }
}
