// `<tw-guided>`: enters a cube one face at a time, each drawn as it is held. Nothing is filled in and no colour is
// assumed, so the cube may have any scheme, and a slip on one sticker always shows as a fault. At the end the
// faces are put together however the cube was turned, and the person is asked if that can be done in several ways.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { type Cell, faceFrame, faceStyles } from "../../screens/enter/face";
import { picture } from "../../screens/parts/controls";
import { closeDialog } from "../../screens/parts/dialog";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { fromInitials, LETTERS, relabel, UNPAINTED, USUAL_COLORS } from "../../state/entry";
import { BLANK_FACE_BY_FACE, type FaceByFaceEntry, resumed } from "../../state/face-by-face";
import { CENTERS } from "../../state/geometry";
import { TurnwiseElement } from "../../views/element";
import { ARROW_KEYS } from "../../views/flat-view";
import { icon } from "../../views/icons";
import { colorOfKey, type Swatch, swatch } from "../../views/palette";
import { agreeing, type Fit, fitsOf, nextStep, type Question, wrongSticker } from "./candidates";
import { questionStyles, questionView } from "./question";
import "./holding";
import { enterCube } from "../../screens/enter/target";
import { inCubeOrder, STEPS, stepAt } from "./steps";

const CENTER = 4;
const LAST_FACE = STEPS.length - 1;

/** The views draw letters, so each colour borrows the letter that it usually has. */
const lettered = (initials: string): string => relabel(initials, USUAL_COLORS, LETTERS);
const lookOf = (initial = UNPAINTED): Swatch => swatch(lettered(initial));
const guide = (): FaceByFaceEntry => store.appState.guide;
const begun = (): boolean => guide().stickers !== BLANK_FACE_BY_FACE.stickers;

@customElement("tw-guided")
export class Guided extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    faceStyles,
    questionStyles,
    css`
      .colors { display: grid; grid-template-columns: repeat(6, 1fr); gap: var(--space-1); }
      .colors button { height: calc(var(--control) + 6px); padding: 0; }
      .answers { display: contents; }
      tw-net { justify-self: center; width: min(260px, 60dvh); }
    `,
  ];

  /** There is an unfinished cube, and the person has not yet said whether this is it. */
  @state() private resuming = begun();
  /** A sticker that the person has picked to change, from 0 to 8 as the face is held. */
  @state() private picked: number | undefined;
  /** Why the last press did nothing. */
  @state() private refused: "unfinished" | "full" | undefined;
  /** The questions put so far, the open one last, each with the cubes that it chooses among. */
  @state() private questions: readonly { question: Question; fits: Fit[] }[] = [];
  /** What stands in for the advice while the faces are put together, or when that or an answer has failed. */
  @state() private remark: { words: () => string; fault: boolean; offersCube?: boolean } | undefined;

  get #face(): string {
    const { stickers, face } = guide();
    return stickers.slice(face * 9, face * 9 + 9);
  }

  /** Where the next colour goes: never over a colour, unless that sticker was picked. -1 on a full face. */
  get #place(): number {
    return this.picked ?? this.#face.indexOf(UNPAINTED);
  }

  /** Another face that has this one's centre. */
  get #twin(): number {
    const { stickers, face } = guide();
    const center = this.#face[CENTER];
    return center === UNPAINTED
      ? -1
      : CENTERS.findIndex((at, other) => other !== face && stickers[at] === center);
  }

  #set(change: Partial<FaceByFaceEntry>): void {
    this.picked = this.refused = this.remark = undefined;
    store.dispatch({ type: "guide", guide: { ...guide(), ...change } });
  }

  #paint(place: number, color: string): void {
    const { stickers, face } = guide();
    // A full face is entered again from the sticker that was picked, with no press on each.
    const again = color !== UNPAINTED && !this.#face.includes(UNPAINTED) && place >= 0 && place < 8;
    if (place < 0) this.refused = color === UNPAINTED ? undefined : "full";
    else this.#set({ stickers: [...stickers].with(face * 9 + place, color).join("") });
    if (again) this.picked = place + 1;
  }

  #onward(): void {
    const { stickers, face } = guide();
    if (this.#face.includes(UNPAINTED)) this.refused = "unfinished";
    else if (this.#twin >= 0) this.picked = CENTER;
    else if (face < LAST_FACE) this.#set({ face: face + 1 });
    else if (stickers.includes(UNPAINTED)) this.#set(resumed(stickers));
    else void this.#finish();
  }

  async #finish(): Promise<void> {
    const remark = { words: () => t("face-by-face-assembling"), fault: false };
    this.remark = remark;
    try {
      const entered = lettered(guide().stickers);
      const fits = await fitsOf(entered, solver);
      const wrong = fits.length === 0 ? await wrongSticker(entered, solver) : undefined;
      // The person may have changed a sticker or left meanwhile.
      if (this.remark !== remark || !this.isConnected) return;
      if (fits.length > 0) this.#settle(fits);
      else this.#misfit(wrong);
    } catch (error) {
      if (this.remark === remark) this.remark = { words: () => describeError(error), fault: true };
    }
  }

  /** Goes to the sticker that is to blame, if one is. Otherwise only the whole cube can show the faults. */
  #misfit(sticker: number | undefined): void {
    if (sticker !== undefined) {
      this.#set({ face: Math.floor(sticker / 9) });
      this.picked = sticker % 9;
    }
    const words = (): string =>
      sticker === undefined ? t("face-by-face-no-cube") : t("face-by-face-wrong-sticker");
    this.remark = { words, fault: true, offersCube: sticker === undefined };
  }

  /** Start again's Undo brings the faces back, in case an answer was wrong. */
  #enter(stickers: string): void {
    enterCube(fromInitials(relabel(stickers, LETTERS, USUAL_COLORS)));
    this.#set({ ...BLANK_FACE_BY_FACE, cleared: guide().stickers });
    closeDialog(this);
  }

  /** Enters the cube if only one is left, and otherwise asks. */
  #settle(fits: Fit[]): void {
    const next = nextStep(fits);
    this.remark = undefined;
    if (typeof next !== "string") this.questions = [...this.questions, { question: next, fits }];
    else this.#enter(next);
  }

  /** On a blank cube, it takes back the last clearing. */
  #restart(): void {
    const { stickers, cleared = stickers } = guide();
    this.resuming = false;
    this.#set(
      begun() ? { ...BLANK_FACE_BY_FACE, cleared: stickers } : { ...resumed(cleared), cleared: undefined },
    );
  }

  #key(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { key } = event;
    const [color, way, place] = [colorOfKey(key)?.[0], ARROW_KEYS[key], this.#place];
    const within = (at: number): number => Math.min(Math.max(at, 0), 2);
    if (color) this.#paint(place, color);
    else if (key === "Delete") this.#paint(place, UNPAINTED);
    else if (key === "Backspace") this.#paint(this.picked ?? (place < 0 ? 8 : place - 1), UNPAINTED);
    else if (key === "Enter" && !(event.target instanceof HTMLButtonElement)) this.#onward();
    else if (way)
      this.picked = place < 0 ? 8 : within((place % 3) + way[0]) + 3 * within(Math.floor(place / 3) + way[1]);
    else return;
    event.preventDefault();
    this.#focus();
  }

  #focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".layout, .primary")?.focus();
  }

  override updated(changed: Map<string, unknown>): void {
    // The dialog takes the focus as it opens.
    if (changed.has("resuming") || changed.has("questions"))
      void this.renderRoot.querySelector("tw-dialog")?.updateComplete.then(() => this.#focus());
  }

  #advice(): TemplateResult {
    if (this.remark)
      return html`<span class=${this.remark.fault ? "fault" : "muted"}>${this.remark.words()}</span>
        ${this.remark.offersCube ? html`<button class="quiet" @click=${() => this.#enter(lettered(inCubeOrder(guide().stickers)))}>${t("face-by-face-show-anyway")}</button>` : ""}`;
    if (this.questions.length > 0) return html`<span class="muted">${t("face-by-face-question-hint")}</span>`;
    const excess = [...USUAL_COLORS].find((color) => guide().stickers.split(color).length - 1 > 9);
    const twin =
      this.#twin >= 0 &&
      t("face-by-face-repeated-center", { face: this.#twin + 1, color: lookOf(this.#face[CENTER]).name });
    const fault =
      twin ||
      (this.refused && t(`face-by-face-refused-${this.refused}`)) ||
      (excess && t("face-by-face-too-many", { color: lookOf(excess).name }));
    return html`<span class=${fault ? "fault" : "muted"}>${fault || (this.#face.includes(UNPAINTED) ? t("face-by-face-pick-color") : t("face-by-face-complete"))}</span>`;
  }

  #colors(pick: (color: string) => void): TemplateResult {
    return html`<div class="colors" role="group" aria-label=${t("face-by-face-colors")}>${[
      ...USUAL_COLORS,
    ].map((color) => {
      const { fill, ink, name, mark } = lookOf(color);
      return html`<button .style=${`background:${fill};color:${ink}`} aria-label=${name}
        title=${t("face-by-face-key", { key: color.toUpperCase() })} @click=${() => pick(color)}>${mark}</button>`;
    })}</div>`;
  }

  #choosing({ question, fits }: Guided["questions"][number]): TemplateResult {
    const answer = (color: string): void => {
      const left = agreeing(fits, question, lettered(color));
      if (left.length > 0) this.#settle(left);
      else
        this.remark = {
          words: () => t("face-by-face-wrong-answer", { color: lookOf(color).name }),
          fault: true,
        };
    };
    const typed = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      const color = colorOfKey(key)?.[0];
      if (color && !(altKey || ctrlKey || metaKey)) answer(color);
    };
    const back = (): void => {
      [this.questions, this.remark] = [this.questions.slice(0, -1), undefined];
    };
    // Each question has its own buttons, so that the second tap of a double tap does not answer the next.
    return html`<div class="layout" tabindex="-1" @keydown=${typed}>
      ${questionView(question)}
      <p class="advice" role="status">${this.#advice()}</p>
      ${keyed(question, html`<div class="answers leaves">${this.#colors(answer)}</div>`)}
      <div class="row buttons"><button @click=${back}>${t("face-by-face-previous-question")}</button></div>
    </div>`;
  }

  #offerToResume(cube: string): TemplateResult {
    const goOn = (): void => {
      this.resuming = false;
    };
    return html`<p>${t("face-by-face-unfinished", { count: cube.replaceAll(UNPAINTED, "").length })}</p>${picture("cube", cube, USUAL_COLORS)}
      <div class="row"><button class="primary grow" @click=${goOn}>${t("face-by-face-resume")}</button>
        <button class="grow" @click=${this.#restart}>${t("face-by-face-new-cube")}</button></div>`;
  }

  #entering(cube: string): TemplateResult {
    const { face, cleared } = guide();
    const cells = [...this.#face].map(
      (color, place): Cell => ({
        look: lookOf(color),
        name: t("face-by-face-sticker", {
          row: Math.floor(place / 3) + 1,
          column: (place % 3) + 1,
          color: lookOf(color).name,
        }),
        current: place === this.#place,
        press: () => {
          [this.picked, this.refused] = [place, undefined];
        },
      }),
    );
    const last = face === LAST_FACE;
    return html`<div class="layout" tabindex="-1" @keydown=${this.#key}>
      <tw-holding class="about" .step=${face} .state=${cube}></tw-holding>
      ${faceFrame(cells, stepAt(face), cube)}
      <p class="advice" role="status">${this.#advice()}</p>
      ${this.#colors((color) => this.#paint(this.#place, color))}
      <div class="row buttons">
        <button aria-disabled=${face === 0} @click=${() => this.#set({ face: Math.max(face - 1, 0) })}>${t("face-by-face-previous-face")}</button>
        <button class="quiet" aria-disabled=${!begun() && !cleared} @click=${this.#restart}>${!begun() && cleared ? t("page-undo") : t("face-by-face-restart")}</button>
        <button class="grow ${this.#face.includes(UNPAINTED) ? "" : "primary"}" @click=${this.#onward}>
          ${last ? t("face-by-face-finish") : t("face-by-face-next-face")}${icon(last ? "check" : "next")}</button>
      </div>
    </div>`;
  }

  override render(): TemplateResult {
    const cube = lettered(inCubeOrder(guide().stickers));
    const asked = this.questions.at(-1);
    const [heading, body] = this.resuming
      ? [t("face-by-face-open"), this.#offerToResume(cube)]
      : asked
        ? [t("face-by-face-question-heading", { number: this.questions.length }), this.#choosing(asked)]
        : [t("face-by-face-heading", { face: guide().face + 1 }), this.#entering(cube)];
    return html`<tw-dialog .heading=${heading} .leave=${() => closeDialog(this)}>${body}</tw-dialog>`;
  }
}
