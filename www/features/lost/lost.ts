// `<tw-lost .draft>`: asks for one face at a time until the user's cube is found, then shows it to compare.
// `draft` is the face being entered, as draft.ts writes it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { NamedFace, Size } from "turnwise";
import { callHooks } from "../../effects/features";
import { store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { type Cell, colorButtons, faceFrame, faceStyles, swatchOfInitial } from "../../screens/enter/face";
import { type Content, colorNamer } from "../../screens/parts/controls";
import { closeDialog } from "../../screens/parts/dialog";
import { query } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { asNewStart, type Entry, FACE_LETTERS, relabel, UNPAINTED, unpaintedCube } from "../../state/entry";
import { hasBegun } from "../../state/face-by-face";
import { CENTER, hasCenters, sizeOf } from "../../state/geometry";
import { isPlayed } from "../../state/path";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import "../../views/drawing";
import { TurnwiseElement } from "../../views/element";
import { describeHolding } from "../../views/instructions";
import { colorOfKey, schemeOf } from "../../views/palette";
import { describeFound, describeNoCube } from "./describe";
import {
  cannotOccurTwice,
  centerOfFace,
  type Draft,
  emptyFace,
  indexOfTwin,
  readDraft,
  writeDraft,
} from "./draft";
import { differingStickers } from "./fits";
import { asFaceByFace, sideAfter } from "./order";
import { type FoundCube, findCube, type SearchResult } from "./search";

const entry = (): Entry => store.appState.cube.present.entry;
const size = (): Size => sizeOf(entry().start);
const seen = (): string[] => store.path.seen ?? [];
const isFixed = (at: number): boolean => hasCenters(size()) && at === CENTER;

/** Face by face is offered after this many cubes are refused, or at once if more than `FEW_CUBES` fit. */
const FEW_REFUSALS = 2;
const FEW_CUBES = 4;
/** The core cuts a long list short, so a count above this is not given. */
const MAX_COUNT = 99;

/** Whether it is a face that was given already, and that no cube has twice. */
const isRepeated = (draft: Draft): boolean => indexOfTwin(draft, seen()) >= 0 && cannotOccurTwice(draft.face);

/** Opens Face by face with the six faces filled in. Closing it comes back here. */
function openFaceByFace(): void {
  store.dispatch({ type: "guide", guide: { stickers: asFaceByFace(seen()), face: 0 } });
  store.open("face-by-face");
}

function faceByFaceButton(): Content {
  if (hasCenters(size()) || seen().length < 6) return nothing;
  const replacesCube = hasBegun(store.guide) && store.guide.stickers !== asFaceByFace(seen());
  const label = replacesCube ? t("lost-face-by-face-replace") : t("lost-face-by-face");
  return html`<button class="grow other" @click=${openFaceByFace}>${label}</button>`;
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
        grid-template: "face" / var(--width);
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
        grid-template-columns: repeat(var(--layers), 1fr);
        gap: 1px;
        place-content: center;
      }
      .buttons > button.seen {
        width: 36px;
        padding: 0 4px;
        gap: 1px;
      }
      .seen span {
        aspect-ratio: 1;
        box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.3);
      }
      .buttons {
        gap: var(--space-1);
      }
      .answers {
        flex-wrap: wrap;
      }
      .answers > .no {
        flex: 0 1 25%;
      }
      .answers > .other {
        flex-basis: 100%;
      }
      .advice.row {
        display: flex;
        flex-wrap: nowrap;
      }
      .advice button {
        flex: none;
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

  #setDraft(draft: Draft | undefined): void {
    [this.selected, this.isUnfinished] = [undefined, false];
    store.open("lost", draft && writeDraft(draft));
  }

  #cursor({ face }: Draft): number {
    return this.selected ?? face.indexOf(UNPAINTED);
  }

  #paint(draft: Draft, at: number, color: string): void {
    if (at < 0 || isFixed(at)) return;
    this.uncertain = this.uncertain.filter((each) => each !== at);
    this.#setDraft({ ...draft, face: [...draft.face].with(at, color).join("") });
  }

  #submit({ face, index }: Draft): void {
    this.isUnfinished = face.includes(UNPAINTED);
    if (this.isUnfinished || isRepeated({ face, index })) return;
    [this.rejected, this.uncertain] = [0, []];
    store.changePath({ type: "seen", seen: seen().toSpliced(index, 1, face) });
    this.#setDraft(undefined);
  }

  #onKey(event: KeyboardEvent, draft: Draft): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [color, cursor] = [colorOfKey(event.key)?.[0], this.#cursor(draft)];
    const before = cursor < 0 ? draft.face.length - 1 : cursor - (isFixed(cursor - 1) ? 2 : 1);
    if (color) this.#paint(draft, cursor, color);
    else if (event.key === "Backspace") this.#paint(draft, this.selected ?? before, UNPAINTED);
    else if (event.key === "Enter" && event.target === event.currentTarget) this.#submit(draft);
  }

  /** A cube that no few mistakes explain has no moves that lead to it, so it becomes the entry. */
  #accept({ state, made }: FoundCube): void {
    const change = asNewStart(state, entry());
    if (made) store.changePath({ type: "found", moves: made.moves });
    else {
      const { screens, present } = store.puzzleState;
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
    callHooks("onCubeFound", change);
    closeDialog(this);
  }

  /** The faces given so far. Pressing one opens it to be corrected. */
  #renderSeen(): TemplateResult[] {
    return seen().map((face, index) => {
      const center = centerOfFace(face);
      const label = center
        ? t("lost-correct", { color: swatchOfInitial(center).name })
        : t("lost-correct-numbered", { number: index + 1 });
      return html`<button class="seen" .style=${`--layers:${size()}`} aria-label=${label} title=${label} @click=${() => this.#setDraft({ face, index })}>${[
        ...face,
      ].map((color) => html`<span .style=${`background:${swatchOfInitial(color).fill}`}></span>`)}</button>`;
    });
  }

  /** Says which face to show. */
  #request({ face, index }: Draft): string {
    const [center, isNew] = [centerOfFace(face), index === seen().length];
    if (center)
      return t(isNew && index > 0 ? "lost-show-another" : "lost-show", {
        color: swatchOfInitial(center).name,
      });
    if (!isNew) return t("lost-check-face", { number: index + 1 });
    const side = t("lost-show-side", { side: sideAfter(index) });
    // To compare it with a picture, they held the cube another way.
    const again = this.rejected > 0 && t("lost-hold-again", { last: index, before: index - 1 });
    return again ? again + t("sentence-gap") + side : side;
  }

  #advice(draft: Draft): string {
    if (this.isUnfinished) return t("face-by-face-refused-unfinished");
    const same = indexOfTwin(draft, seen());
    if (same >= 0)
      return t(isRepeated(draft) ? "lost-repeated-face" : "face-by-face-same-face", { number: same + 1 });
    if (!draft.face.includes(UNPAINTED)) return t("face-by-face-complete");
    return t(
      seen().length > 1 && this.#search.value?.isExplained === false ? "lost-check-faces" : "lost-pick-color",
    );
  }

  #renderFace(draft: Draft): TemplateResult {
    const { face } = draft;
    const cursor = this.#cursor(draft);
    const cells = [...face].map((color, at): Cell => {
      const look = swatchOfInitial(color);
      return {
        look,
        name: t("face-by-face-sticker", {
          row: Math.floor(at / size()) + 1,
          column: (at % size()) + 1,
          color: look.name,
        }),
        note: this.uncertain.includes(at) ? "doubtful" : undefined,
        current: at === cursor,
        press: () => Object.assign(this, { selected: isFixed(at) ? undefined : at }),
      };
    });
    const scanned = ({ detail }: CustomEvent<NamedFace>): void => {
      this.#setDraft({ ...draft, face: detail.colors });
      this.uncertain = detail.uncertain;
    };
    const isFull = !face.includes(UNPAINTED);
    const blank = emptyFace(size(), centerOfFace(face) ?? UNPAINTED);
    const clear = (): void => {
      this.uncertain = [];
      this.#setDraft({ ...draft, face: blank });
    };
    // The face may be shown any way up, so it is drawn with no neighbours.
    const noNeighbors = unpaintedCube(size());
    return html`<div class="layout" tabindex="-1" @keydown=${(event: KeyboardEvent) => this.#onKey(event, draft)}>
      <div class="about" @face=${scanned}>
        <p role="status"><b>${this.#request(draft)}</b> ${hasCenters(size()) ? t("lost-any-way-up") : nothing} ${t("lost-turn-no-layer")}</p>
        ${callHooks("faceScanner", centerOfFace(face), size())}
      </div>
      ${faceFrame(cells, { up: "U", front: "F" }, noNeighbors)}
      <div class="advice row">
        <p class="grow ${this.isUnfinished || isRepeated(draft) ? "fault" : "muted"}" role="status">${this.#advice(draft)}</p>
        <button class="quiet" aria-disabled=${face === blank} @click=${clear}>${t("lost-clear")}</button>
      </div>
      ${colorButtons((color) => this.#paint(draft, cursor, color))}
      <div class="row buttons">${this.#renderSeen()}
        <button class="grow ${isFull && !isRepeated(draft) ? "primary" : ""}" @click=${() => this.#submit(draft)}>${t("lost-next")}</button>
      </div>
    </div>`;
  }

  #renderFound(cube: FoundCube, { cubes, holdings }: SearchResult): TemplateResult {
    const scheme = schemeOf(entry().colors);
    const { still } = PUZZLE_VIEWS.cube;
    const others = cubes.filter((each) => each !== cube).map(({ state }) => state);
    const outlined = holdings ? differingStickers(cube.state, others, holdings) : [];
    const count = cubes.length > MAX_COUNT ? `${MAX_COUNT}+` : String(cubes.length);
    const offersFaceByFace = this.rejected >= FEW_REFUSALS || cubes.length > FEW_CUBES;
    return html`<div class="layout" tabindex="-1">
      <div class="about" role="status">
        ${outlined.length > 0 ? html`<p>${t("lost-undecided", { number: this.rejected + 1, count })}</p>` : nothing}
        ${describeFound(cube, scheme).map((sentence) => html`<p><b>${sentence}</b></p>`)}
      </div>
      <div class="compare">${still(cube.state, scheme, { outlined })}${still(cube.state, scheme, { view: "3d", outlined })}</div>
      <p class="advice">${t("sentence", { text: describeHolding(cube.state, scheme) })} ${t(outlined.length > 0 ? "lost-compare-outlined" : "lost-compare")}</p>
      <div class="row buttons answers">
        <button class="no" @click=${() => this.rejected++}>${t("lost-no")}</button>
        <button class="primary grow" @click=${() => this.#accept(cube)}>${t("lost-yes")}</button>
        ${offersFaceByFace ? faceByFaceButton() : nothing}
      </div>
    </div>`;
  }

  #renderProblem(message: string): TemplateResult {
    return html`<div class="layout" tabindex="-1">
      <p class="about fault" role="alert">${message}</p>
      <div class="row buttons answers">${this.#renderSeen()}
        ${this.rejected > 0 ? html`<button class="grow other" @click=${() => Object.assign(this, { rejected: 0 })}>${t("lost-compare-again")}</button>` : nothing}
        ${faceByFaceButton()}
      </div>
    </div>`;
  }

  #renderContent(): Content {
    const { value, error } = this.#search;
    const cube = value?.cubes[this.rejected];
    const draft = readDraft(this.draft ?? "", size(), seen());
    if (draft) return this.#renderFace(draft);
    if (error) return this.#renderProblem(describeError(error, colorNamer(entry().colors)));
    if (!value) return html`<p role="status">${t("lost-searching")}</p>`;
    if (cube) return this.#renderFound(cube, value);
    if (!value.next) return this.#renderProblem(describeNoCube(seen()));
    const face = emptyFace(size(), relabel(value.next, FACE_LETTERS, entry().colors));
    return this.#renderFace({ face, index: seen().length });
  }

  override render(): TemplateResult {
    // Each question has its own buttons, so that the second tap of a double tap does not answer the next.
    const content = keyed(`${seen().join()} ${this.rejected}`, this.#renderContent());
    return html`<tw-dialog .heading=${t("lost-heading")} .leave=${() => closeDialog(this)}>${content}</tw-dialog>`;
  }
}
