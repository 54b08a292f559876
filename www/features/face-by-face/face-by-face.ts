// `<tw-face-by-face>`: enters a cube one face at a time, each drawn as the user holds it.
//
// No sticker is filled in automatically, so any colour scheme works and one wrong sticker is always detected. At the
// end the faces are fitted together, even if the user turned the cube the wrong way. If several cubes fit, the dialog
// asks questions to tell them apart, or shows them if there is no fixed centre.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { store } from "../../effects/store";
import { describeError } from "../../locales/errors";
import { t } from "../../locales/messages";
import { type Cell, colorButtons, faceFrame, faceStyles, swatchOfInitial } from "../../screens/enter/face";
import { choiceStyles } from "../../screens/parts/choice-styles";
import { picture } from "../../screens/parts/controls";
import { closeDialog } from "../../screens/parts/dialog";
import { panelStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import {
  countOf,
  DEFAULT_SCHEME_INITIALS,
  FACE_LETTERS,
  fromInitials,
  relabel,
  UNPAINTED,
} from "../../state/entry";
import {
  blankFaceByFace,
  type FaceByFaceEntry,
  hasBegun,
  resumeAtFirstBlank,
} from "../../state/face-by-face";
import { CENTER, CENTERS, hasCenters } from "../../state/geometry";
import { indexOfSameFace } from "../../state/holdings";
import { TurnwiseElement } from "../../views/element";
import { ARROW_KEYS } from "../../views/flat-view";
import { icon } from "../../views/icons";
import { colorOfKey } from "../../views/palette";
import {
  type Candidate,
  findCandidates,
  findWrongSticker,
  nextQuestionOrCube,
  type Question,
  withAnswer,
} from "./candidates";
import { fitFaces } from "./fits";
import { questionStyles, questionView } from "./question";
import "./holding";
import { inCubeOrder, STEPS, stepAt } from "../../screens/enter/steps";
import { enterCube } from "../../screens/enter/target";
import type { Approach } from "./holding";

const LAST_FACE = STEPS.length - 1;

/** The views take face letters, so each colour becomes the letter of its face in the default scheme. */
const toFaceLetters = (initials: string): string => relabel(initials, DEFAULT_SCHEME_INITIALS, FACE_LETTERS);
const draft = (): FaceByFaceEntry => store.guide;
const hasStickers = (): boolean => hasBegun(draft());
const perFace = (): number => store.cubeSize ** 2;

async function fitByCenters(entered: string): Promise<{ candidates: Candidate[] } | { suspects: number[] }> {
  const candidates = await findCandidates(entered, solver);
  if (candidates.length > 0) return { candidates };
  const sticker = await findWrongSticker(entered, solver);
  return { suspects: sticker === undefined ? [] : [sticker] };
}

const faceAt = (index: number): string => draft().stickers.slice(index * perFace(), (index + 1) * perFace());
const currentFace = (): string => faceAt(draft().face);
const earlierFaces = (): string[] => Array.from({ length: draft().face }, (_, index) => faceAt(index));

/** The way to the current face for a user who may be holding the cube any way. */
function approachFromAnywhere(): Approach {
  if (draft().face === 0) return hasStickers() ? "match" : "turn";
  return currentFace().includes(UNPAINTED) ? "via-previous" : "match";
}

interface Message {
  /** A function, so that it follows a change of language. */
  text: () => string;
  fault: boolean;
  button?: { label: () => string; press: () => void };
  /** The sticker that it asks about. Picking the colour that this already has presses the button. */
  suspect?: number;
}

@customElement("tw-face-by-face")
export class FaceByFace extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    choiceStyles,
    faceStyles,
    questionStyles,
    css`
      .advice button {
        margin-top: var(--space-1);
        width: 100%;
      }
      .answers {
        display: contents;
      }
      tw-drawing {
        justify-self: center;
        width: min(260px, 60dvh);
      }
      .choices {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 200px), 1fr));
      }
      .choices b {
        padding: var(--space-2) var(--space-3);
        border-radius: var(--radius);
        background: var(--accent);
        color: var(--on-accent);
      }
      .choices tw-drawing {
        max-width: min(260px, 60dvh);
      }
    `,
  ];

  /** The dialog is asking whether to continue an unfinished cube. */
  @state() private resuming = hasStickers();
  /** The sticker that the user selected, row by row as the face is held. */
  @state() private selected: number | undefined;
  /** Why the last press did nothing. */
  @state() private refused: "unfinished" | "full" | undefined;
  /** The questions asked so far, each with its candidates. The last one is on screen. */
  @state() private questions: readonly { question: Question; candidates: Candidate[] }[] = [];
  /** The cubes to choose from, if there is no fixed centre and the faces fit in another way than instructed. */
  @state() private choices: readonly string[] = [];
  /** Progress or an error, shown in place of the advice. */
  @state() private message: Message | undefined;
  /** It is chosen on reaching a face, so that the words stay the same while the face is filled in. */
  @state() private approach = approachFromAnywhere();

  /** Each suspect gets its own colour buttons, so that the second tap of a double tap does not answer for the next. */
  #suspectsShown = 0;

  /** Where the next colour goes: the selected sticker, or else the first blank one, or else -1. */
  get #cursor(): number {
    return this.selected ?? currentFace().indexOf(UNPAINTED);
  }

  /** The index of another face with the same centre colour, or -1. */
  get #faceWithSameCenter(): number {
    const { stickers, face } = draft();
    const center = currentFace()[CENTER];
    return !hasCenters(store.cubeSize) || center === UNPAINTED
      ? -1
      : CENTERS.findIndex((at, other) => other !== face && stickers[at] === center);
  }

  #updateDraft(change: Partial<FaceByFaceEntry>): void {
    this.selected = this.refused = this.message = undefined;
    store.dispatch({ type: "guide", guide: { ...draft(), ...change } });
  }

  /** Goes to a face in any way but by Next face. */
  #jump(change: Partial<FaceByFaceEntry>): void {
    this.#updateDraft(change);
    this.approach = approachFromAnywhere();
  }

  #paint(position: number, color: string): void {
    const { stickers, face } = draft();
    // On a full face the selection advances, so the user can retype a run of stickers.
    const overwriting =
      color !== UNPAINTED && !currentFace().includes(UNPAINTED) && position >= 0 && position < perFace() - 1;
    if (position < 0) this.refused = color === UNPAINTED ? undefined : "full";
    else this.#updateDraft({ stickers: [...stickers].with(face * perFace() + position, color).join("") });
    if (overwriting) this.selected = position + 1;
  }

  #pick(color: string): void {
    const position = this.#cursor;
    if (this.message?.suspect === position && currentFace()[position] === color) this.message.button?.press();
    else this.#paint(position, color);
  }

  #nextFace(): void {
    const { stickers, face } = draft();
    if (currentFace().includes(UNPAINTED)) this.refused = "unfinished";
    else if (this.#faceWithSameCenter >= 0) this.selected = CENTER;
    else if (face < LAST_FACE) {
      this.#updateDraft({ face: face + 1 });
      this.approach = "turn";
    } else if (stickers.includes(UNPAINTED)) this.#jump(resumeAtFirstBlank(stickers));
    else void this.#finish();
  }

  async #finish(): Promise<void> {
    const message = { text: () => t("face-by-face-assembling"), fault: false };
    this.message = message;
    try {
      const entered = toFaceLetters(draft().stickers);
      const fit = await (hasCenters(store.cubeSize) ? fitByCenters(entered) : fitFaces(entered, solver));
      // The user may have changed a sticker or left meanwhile.
      if (this.message !== message || !this.isConnected) return;
      if ("candidates" in fit) this.#askOrEnter(fit.candidates);
      else if ("cube" in fit) this.#enter(fit.cube);
      else if ("choices" in fit) [this.choices, this.message] = [fit.choices, undefined];
      else this.#showSuspect(fit.suspects, 0);
    } catch (error) {
      if (this.message === message) this.message = { text: () => describeError(error), fault: true };
    }
  }

  /** Selects one of the stickers that may be wrong. After the last, offers to show the whole cube, with its faults. */
  #showSuspect(suspects: readonly number[], index: number): void {
    const sticker = suspects[index];
    if (sticker === undefined) {
      const button = { label: () => t("face-by-face-show-anyway"), press: () => this.#enterAsInstructed() };
      this.selected = undefined;
      this.message = { text: () => t("face-by-face-no-cube"), fault: true, button };
      return;
    }
    this.#jump({ face: Math.floor(sticker / perFace()) });
    this.selected = sticker % perFace();
    this.#suspectsShown++;
    const press = (): void => {
      this.#showSuspect(suspects, index + 1);
      this.#focus();
    };
    this.message = {
      text: () => t("face-by-face-wrong-sticker", { number: index + 1, count: suspects.length }),
      fault: true,
      button: { label: () => t("face-by-face-sticker-is-right"), press },
      suspect: this.selected,
    };
  }

  /** Keeps the faces as `cleared`, so that Undo restores them if the user answered a question wrongly. */
  #enter(stickers: string): void {
    enterCube(fromInitials(relabel(stickers, FACE_LETTERS, DEFAULT_SCHEME_INITIALS)));
    this.#updateDraft({ ...blankFaceByFace(store.cubeSize), cleared: draft().stickers });
    closeDialog(this);
  }

  #enterAsInstructed(): void {
    this.#enter(toFaceLetters(inCubeOrder(draft().stickers)));
  }

  /** Enters the cube if one candidate is left. Otherwise asks the next question. */
  #askOrEnter(candidates: Candidate[]): void {
    const next = nextQuestionOrCube(candidates);
    this.message = undefined;
    if (typeof next !== "string") this.questions = [...this.questions, { question: next, candidates }];
    else this.#enter(next);
  }

  /** Clears the stickers. If they are already blank, restores the last ones cleared. */
  #clearOrUndo(): void {
    const { stickers, cleared = stickers } = draft();
    this.resuming = false;
    this.#jump(
      hasStickers()
        ? { ...blankFaceByFace(store.cubeSize), cleared: stickers }
        : { ...resumeAtFirstBlank(cleared), cleared: undefined },
    );
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { key } = event;
    const [color, direction, position] = [colorOfKey(key)?.[0], ARROW_KEYS[key], this.#cursor];
    const [size, last] = [store.cubeSize, perFace() - 1];
    const clamp = (at: number): number => Math.min(Math.max(at, 0), size - 1);
    if (color) this.#paint(position, color);
    else if (key === "Delete") this.#paint(position, UNPAINTED);
    else if (key === "Backspace")
      this.#paint(this.selected ?? (position < 0 ? last : position - 1), UNPAINTED);
    else if (key === "Enter" && !(event.target instanceof HTMLButtonElement)) this.#nextFace();
    else if (direction)
      this.selected =
        position < 0
          ? last
          : clamp((position % size) + direction[0]) +
            size * clamp(Math.floor(position / size) + direction[1]);
    else return;
    event.preventDefault();
    this.#focus();
  }

  #focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".layout, .primary, .choose")?.focus();
  }

  override updated(changed: Map<string, unknown>): void {
    // The dialog takes the focus as it opens.
    if (changed.has("resuming") || changed.has("questions") || changed.has("choices"))
      void this.renderRoot.querySelector("tw-dialog")?.updateComplete.then(() => this.#focus());
  }

  #renderAdvice(): TemplateResult {
    const button = this.message?.button;
    if (this.message)
      return html`<span class=${this.message.fault ? "fault" : "muted"}>${this.message.text()}</span>
        ${button ? keyed(button, html`<button @click=${button.press}>${button.label()}</button>`) : ""}`;
    if (this.questions.length > 0) return html`<span class="muted">${t("face-by-face-question-hint")}</span>`;
    const overused = [...DEFAULT_SCHEME_INITIALS].find(
      (color) => countOf(color, draft().stickers) > perFace(),
    );
    const repeatedCenter =
      this.#faceWithSameCenter >= 0 &&
      t("face-by-face-repeated-center", {
        face: this.#faceWithSameCenter + 1,
        color: swatchOfInitial(currentFace()[CENTER]).name,
      });
    const same = indexOfSameFace(currentFace(), earlierFaces());
    const repeatedFace = same >= 0 && t("face-by-face-same-face", { number: same + 1 });
    const fault =
      repeatedCenter ||
      (this.refused && t(`face-by-face-refused-${this.refused}`)) ||
      (overused &&
        (repeatedFace ||
          t("face-by-face-too-many", { color: swatchOfInitial(overused).name, size: store.cubeSize })));
    return html`<span class=${fault ? "fault" : "muted"}>${fault || (currentFace().includes(UNPAINTED) ? t("face-by-face-pick-color", { size: store.cubeSize }) : repeatedFace || t("face-by-face-complete"))}</span>`;
  }

  #renderQuestionScreen({ question, candidates }: FaceByFace["questions"][number]): TemplateResult {
    const answer = (color: string): void => {
      const remaining = withAnswer(candidates, question, toFaceLetters(color));
      if (remaining.length > 0) this.#askOrEnter(remaining);
      else
        this.message = {
          text: () => t("face-by-face-wrong-answer", { color: swatchOfInitial(color).name }),
          fault: true,
        };
    };
    const onKey = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      const color = colorOfKey(key)?.[0];
      if (color && !(altKey || ctrlKey || metaKey)) answer(color);
    };
    const back = (): void => {
      [this.questions, this.message] = [this.questions.slice(0, -1), undefined];
    };
    // Each question has its own buttons, so that the second tap of a double tap does not answer the next.
    return html`<div class="layout" tabindex="-1" @keydown=${onKey}>
      ${questionView(question)}
      <p class="advice" role="status">${this.#renderAdvice()}</p>
      ${keyed(question, html`<div class="answers">${colorButtons(answer)}</div>`)}
      <div class="row buttons"><button @click=${back}>${t("face-by-face-previous-question")}</button></div>
    </div>`;
  }

  #renderChoiceScreen(): TemplateResult {
    const back = (): void => {
      this.choices = [];
    };
    return html`<p class="choose" tabindex="-1">${t("face-by-face-choose")}</p>
      <div class="choices">${this.choices.map(
        (cube) =>
          html`<button @click=${() => this.#enter(cube)}>${picture("cube", cube, DEFAULT_SCHEME_INITIALS)}<b>${t("face-by-face-choice")}</b></button>`,
      )}</div>
      <div class="row"><button @click=${back}>${t("face-by-face-previous-question")}</button>
        <button class="grow" @click=${this.#enterAsInstructed}>${t("face-by-face-show-anyway")}</button></div>`;
  }

  #renderResumeScreen(cube: string): TemplateResult {
    const resume = (): void => {
      this.resuming = false;
    };
    return html`<p>${t("face-by-face-unfinished", { count: cube.replaceAll(UNPAINTED, "").length, all: cube.length })}</p>${picture("cube", cube, DEFAULT_SCHEME_INITIALS)}
      <div class="row"><button class="primary grow" @click=${resume}>${t("face-by-face-resume")}</button>
        <button class="grow" @click=${this.#clearOrUndo}>${t("face-by-face-new-cube")}</button></div>`;
  }

  #renderFaceScreen(cube: string): TemplateResult {
    const { face, cleared } = draft();
    const cells = [...currentFace()].map(
      (color, position): Cell => ({
        look: swatchOfInitial(color),
        name: t("face-by-face-sticker", {
          row: Math.floor(position / store.cubeSize) + 1,
          column: (position % store.cubeSize) + 1,
          color: swatchOfInitial(color).name,
        }),
        current: position === this.#cursor,
        press: () => {
          [this.selected, this.refused] = [position, undefined];
        },
      }),
    );
    const last = face === LAST_FACE;
    const colors = colorButtons((color) => this.#pick(color));
    return html`<div class="layout" tabindex="-1" @keydown=${this.#onKey}>
      <tw-holding class="about" .step=${face} .approach=${this.approach} .state=${cube}></tw-holding>
      ${faceFrame(cells, stepAt(face), cube)}
      <p class="advice" role="status">${this.#renderAdvice()}</p>
      ${keyed(this.#suspectsShown, colors)}
      <div class="row buttons">
        <button aria-disabled=${face === 0} @click=${() => face > 0 && this.#jump({ face: face - 1 })}>${t("face-by-face-previous-face")}</button>
        <button class="quiet" aria-disabled=${!hasStickers() && !cleared} @click=${this.#clearOrUndo}>${!hasStickers() && cleared ? t("page-undo") : t("face-by-face-restart")}</button>
        <button class="grow ${currentFace().includes(UNPAINTED) ? "" : "primary"}" @click=${this.#nextFace}>
          ${last ? t("face-by-face-finish") : t("face-by-face-next-face")}${icon(last ? "check" : "next")}</button>
      </div>
    </div>`;
  }

  #currentScreen(): [heading: string, body: TemplateResult] {
    const cube = toFaceLetters(inCubeOrder(draft().stickers));
    const asked = this.questions.at(-1);
    if (this.resuming) return [t("face-by-face-open"), this.#renderResumeScreen(cube)];
    if (this.choices.length > 0) return [t("face-by-face-choose-heading"), this.#renderChoiceScreen()];
    return asked
      ? [
          t("face-by-face-question-heading", { number: this.questions.length }),
          this.#renderQuestionScreen(asked),
        ]
      : [t("face-by-face-heading", { face: draft().face + 1 }), this.#renderFaceScreen(cube)];
  }

  override render(): TemplateResult {
    const [heading, body] = this.#currentScreen();
    return html`<tw-dialog .heading=${heading} .leave=${() => closeDialog(this)}>${body}</tw-dialog>`;
  }
}
