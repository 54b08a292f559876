// `<tw-scan>`: reads a cube from the camera or from photos, with its faces in any order and any way up.
//
// Events
//   scanned   a ScannedCube, when the user accepts the cube that was read
//   dismiss   the user wants to leave
// Methods
//   leave()   asks whether to discard the pictures, then fires `dismiss`. Closing it in any other way keeps them.
//
// A shot is a picture of one face. A slot, from 0 to 5, is its index among the six.

import { Task, TaskStatus } from "@lit/task";
import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { AssembledCube, Assembly, Color, Size } from "turnwise";
import { store } from "../../effects/store";
import { sizeControl } from "../../screens/parts/controls";
import { segmentStyles } from "../../screens/parts/styles";
import { solver } from "../../solver/client";
import { isInputError } from "../../solver/errors";
import { hasPlainFaces } from "../../state/entry";
import { hasCenters, sizeOf } from "../../state/geometry";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import "../../views/net";
import { colorSwatch, schemeFrom } from "../../views/palette";
import "./camera";
import { missingCenters, type Rgb } from "./compare-colors";
import { commonSize, findFace } from "./face-size";
import { isMirrorPair, mirrorPicture, rightColors } from "./mirror";
import { cssColor, overlayStyles, type Shot, thumbnail } from "./overlay";
import { EMPTY_SCAN, loadScan, NO_SHOTS, type Shots, SLOTS, saveScan } from "./saved-scan";
import "./photo";
import { listOf, t } from "../../locales/messages";
import type { Readiness } from "./auto-capture";
import { describeProblem, openPhoto, problemOf, type ScanFailure, type ScanProblem } from "./sources";
import { scanStyles } from "./styles";
import { describeTurnTo, SLOTS_BY_FACE } from "./turning";

export interface ScannedCube {
  facelets: string;
  /** The colour of each letter, in `URFDLB` order. */
  colors: Color[];
  doubtful: number[];
}

type Action = [label: unknown, onClick: (() => unknown) | undefined];
/** All screens reuse the same two buttons, so the focus survives a change of screen. */
interface Screen {
  stage: unknown;
  status: string;
  fault?: boolean;
  actions: [main: Action, other: Action];
  /** The buttons answer a question, so neither is styled as primary. */
  neutral?: boolean;
  /** A small button under the status. */
  link?: Action;
  /** Other controls under the status. */
  controls?: unknown;
}

const countShots = (shots: Shots): number => shots.filter(Boolean).length;

const joinSentences = (sentences: string[]): string =>
  sentences.filter(Boolean).join(t("scan-sentence-separator"));

/** The variables for a message that names these faces by the numbers on their pictures. */
function faceList(slots: readonly number[]): { count: number; list: string; series: string } {
  const numbers = slots.map((slot) => slot + 1);
  return { count: numbers.length, list: listOf(numbers), series: numbers.join(t("series-comma")) };
}

/** The size of the cube that these shots must show. A goal is always a 3×3×3. */
const sizeFor = (shots: Shots): Size | undefined =>
  store.puzzleState.side === "goal" ? 3 : commonSize(shots);

/** Whether a shot still needs its grid placed: it has no face, or one of another size than the rest. */
const needsGrid = (shot: Shot | undefined, size: Size | undefined): boolean =>
  !!shot && (!shot.face || shot.face.size !== size);

/** `slots` is the likeliest order of the faces. It only decides which comes first, if they fit in several ways. */
async function assemble(shots: Shots, slots: readonly number[]): Promise<Assembly | undefined> {
  if (shots.some((shot) => !shot || needsGrid(shot, sizeFor(shots)))) return undefined;
  try {
    const assembly = await solver.assemble_cube(slots.flatMap((slot) => shots[slot]?.face?.colors ?? []));
    return { ...assembly, retake: SLOTS.filter((slot) => assembly.retake.includes(slots.indexOf(slot))) };
  } catch (error) {
    if (isInputError(error) && error.code === "centers") return { cubes: [], retake: SLOTS, repeated: false };
    throw error;
  }
}

@customElement("tw-scan")
export class Scan extends TurnwiseElement {
  static override styles: CSSResultGroup = [baseStyles, segmentStyles, overlayStyles, scanStyles];

  @state() private shots = NO_SHOTS;
  /** The shots that Start again cleared, for Undo. A new shot does not drop them, as the camera may take one at once. */
  @state() private cleared = NO_SHOTS;
  /** `resuming` asks whether the saved pictures still show the user's cube. */
  @state() private phase: "loading" | "resuming" | "scanning" = "loading";
  /** The slots that are being taken again. Each keeps its old shot until the new one arrives. */
  @state() private retaking: readonly number[] = [];
  /** The slot that the user opened, to see or move its grid. */
  @state() private openedSlot: number | undefined;
  @state() private source: "camera" | "photos" = "camera";
  @state() private readiness: Exclude<Readiness, "ready"> | "starting" = "starting";
  /** How many chosen files are not yet read. */
  @state() private pendingFiles = 0;
  @state() private problems: readonly ScanFailure[] = [];
  /** The size that the user chose for the grid that is shown. */
  @state() private gridSize: Size | undefined;
  /** The index of the cube that the user chose, when the faces fit together in several ways. */
  @state() private cubeIndex: number | undefined;
  @state() private confirmingLeave = false;
  @query("input") private picker!: HTMLInputElement;

  readonly #assembly = new Task(this, {
    task: ([shots]) => assemble(shots, this.#isGuided ? SLOTS_BY_FACE : SLOTS),
    args: () => [this.shots] as const,
  });
  /** Loads the saved scan, then reads photos one at a time to limit memory use. */
  #photoQueue: Promise<void> = loadScan().then(({ shots, cleared }) => {
    [this.shots, this.cleared] = [shots, cleared];
    this.phase = countShots(shots) > 0 ? "resuming" : "scanning";
  });
  #finished = false;

  constructor() {
    super();
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#addFiles([...(event.dataTransfer?.files ?? [])]);
    });
  }

  leave(): void {
    if (this.phase !== "scanning" || this.pendingFiles + countShots(this.shots) === 0) this.emit("dismiss");
    else this.confirmingLeave = !this.confirmingLeave;
    this.#focus();
  }

  override updated(changed: PropertyValues): void {
    if (this.phase !== "loading" && !this.#finished && (changed.has("shots") || changed.has("cleared")))
      saveScan({ shots: this.shots, cleared: this.cleared });
  }

  #focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".row button")?.focus();
  }

  /** Ends the scan, so that the next one starts with no pictures. */
  #finish(scanned?: ScannedCube): void {
    this.#finished = true;
    saveScan(EMPTY_SCAN);
    if (scanned) this.emit<ScannedCube>("scanned", scanned);
    else this.emit("dismiss");
  }

  /** For Start again and its Undo. The present shots become `cleared`, so they can be restored. */
  #swapShots(shots: Shots): void {
    [this.shots, this.cleared] = [shots, this.shots];
    [this.retaking, this.openedSlot, this.cubeIndex, this.phase] = [[], undefined, undefined, "scanning"];
    this.#setSource(this.source);
    this.#focus();
  }

  /** The size of the faces that stay, if there are any. */
  get #size(): Size | undefined {
    return sizeFor(this.shots.filter((_, slot) => !this.retaking.includes(slot)));
  }

  /** Whether the user is told how to turn the cube. With fixed centres there is no need. */
  get #isGuided(): boolean {
    return this.source === "camera" && !hasCenters(this.#size ?? 3);
  }

  /** The slots that the next pictures go to. */
  get #slotsToFill(): number[] {
    return [...this.retaking, ...SLOTS.filter((slot) => !this.shots[slot])];
  }

  /** The slot whose grid is shown: the opened one, or else the first that needs one. */
  get #gridSlot(): number | undefined {
    if (this.retaking.length > 0 || this.pendingFiles > 0) return this.openedSlot;
    return this.openedSlot ?? SLOTS.find((slot) => needsGrid(this.shots[slot], this.#size));
  }

  #setShot(slot: number, shot: Shot): void {
    this.shots = this.shots.with(slot, shot);
    this.retaking = this.retaking.filter((other) => other !== slot);
    this.openedSlot = undefined;
    this.cubeIndex = undefined;
    this.gridSize = undefined;
  }

  #onCapture({ detail }: CustomEvent<Shot>): void {
    const slot = this.#slotsToFill[0] ?? 0;
    if (detail.face && this.#wouldLoseFace(slot, detail.face.size)) {
      this.#onOtherSize(detail.face.size);
      return;
    }
    this.#setShot(slot, detail);
    this.problems = [];
    navigator.vibrate?.(30);
  }

  #onOtherSize(found: Size): void {
    this.problems = [{ problem: "other-size", found, size: this.#size }];
  }

  /** Whether a face of the wrong size would replace one of the right size. */
  #wouldLoseFace(slot: number, size: Size): boolean {
    return size !== this.#size && this.#size !== undefined && this.shots[slot]?.face?.size === this.#size;
  }

  #addFiles(files: File[]): void {
    // Reset the picker, or choosing the same file again fires no event.
    this.picker.value = "";
    if (files.length === 0) return;
    this.#setSource("photos");
    if (this.phase === "resuming") this.phase = "scanning";
    if (files.length >= SLOTS.length) this.retaking = SLOTS.filter((slot) => this.shots[slot]);
    else if (this.#gridSlot !== undefined && this.#slotsToFill.length === 0) this.retaking = [this.#gridSlot];
    this.pendingFiles += files.length;
    for (const file of files) this.#photoQueue = this.#photoQueue.then(() => this.#readPhoto(file));
  }

  async #readPhoto(file: File): Promise<void> {
    const report = (problem: ScanProblem, found?: Size): void => {
      this.problems = [...this.problems, { problem, file: file.name, found, size: this.#size }];
    };
    try {
      if (!this.isConnected) return;
      const image = await openPhoto(file);
      const face = await findFace(image, this.#size);
      // When all slots are full, a photo with a face of the right size replaces one without.
      const fits = face && face.size === (this.#size ?? face.size);
      const slot =
        this.#slotsToFill[0] ?? SLOTS.find((slot) => fits && needsGrid(this.shots[slot], this.#size));
      if (slot === undefined) report("extra-photo");
      else if (face && this.#wouldLoseFace(slot, face.size)) report("other-size-photo", face.size);
      else this.#setShot(slot, { image, face });
    } catch (error) {
      report(problemOf(error));
    } finally {
      this.pendingFiles--;
    }
  }

  #setSource(source: Scan["source"], problem?: ScanProblem): void {
    this.source = source;
    this.readiness = "starting";
    this.problems = problem ? [{ problem }] : [];
  }

  #retake(slots: readonly number[]): void {
    this.retaking = slots;
    this.openedSlot = undefined;
    this.#setSource(this.source);
    if (this.source === "photos" && slots.length > 0) this.picker.click();
  }

  #captureScreen(): Screen {
    const taken = this.shots.flatMap((shot, slot) =>
      shot?.face && !this.retaking.includes(slot) ? [shot.face.colors] : [],
    );
    const progress =
      this.retaking.length > 0
        ? t("scan-retaking", faceList(this.retaking))
        : t("scan-faces-left", { count: this.#slotsToFill.length });
    const back: Action | undefined =
      this.retaking.length > 0 ? [t("scan-back"), () => this.#retake([])] : undefined;
    if (this.source === "photos") {
      return {
        stage: html`<p class="muted">${t("scan-about-photos")}</p>`,
        status: this.pendingFiles > 0 ? t("scan-finding-faces") : progress,
        actions: [
          [t("scan-choose-photos"), () => this.picker.click()],
          (this.problems.length === 0 && back) || [t("scan-use-camera"), () => this.#setSource("camera")],
        ],
      };
    }
    const capture = (): void => this.renderRoot.querySelector("tw-camera")?.capture();
    const onReadiness = ({ detail }: CustomEvent<Scan["readiness"]>): void => {
      this.readiness = detail;
    };
    const isWaiting = this.readiness === "no-face" || this.readiness === "seen-before";
    const advice =
      this.#isGuided && isWaiting && !back
        ? [describeTurnTo(this.#slotsToFill[0] ?? 0), this.readiness === "seen-before" ? t("scan-alike") : ""]
        : [t(`scan-readiness-${this.readiness}`)];
    const hasOtherSize = this.problems.some(({ problem }) => problem === "other-size");
    return {
      stage: html`<tw-camera .taken=${taken} .size=${this.#size} @capture=${this.#onCapture} @readiness=${onReadiness}
        @other-size=${({ detail }: CustomEvent<Size>) => this.#onOtherSize(detail)}
        @problem=${({ detail }: CustomEvent<ScanProblem>) => this.#setSource("photos", detail)}></tw-camera>`,
      status: joinSentences(hasOtherSize ? [progress] : [progress, ...advice]),
      link: hasOtherSize ? [t("scan-restart"), () => this.#swapShots(NO_SHOTS)] : undefined,
      actions: [
        [t("scan-capture"), this.readiness === "starting" ? undefined : capture],
        back ?? [t("scan-use-photos"), () => this.#setSource("photos")],
      ],
    };
  }

  #gridScreen(slot: number, shot: Shot): Screen {
    const useGrid = async (): Promise<void> => {
      try {
        this.#setShot(slot, { ...shot, face: await this.renderRoot.querySelector("tw-photo")?.read() });
        this.#setSource(this.source);
      } catch (error) {
        this.#setSource(this.source, isInputError(error) ? "grid-folded" : "no-solver");
      }
    };
    const othersSize = sizeFor(this.shots.with(slot, undefined));
    const size = this.gridSize ?? this.#size ?? store.cubeSize;
    const choose = (chosen: Size): void => {
      this.gridSize = chosen;
    };
    const face = slot + 1;
    return {
      stage: html`<tw-photo .shot=${shot} .size=${size}></tw-photo>`,
      status: !shot.face
        ? t("scan-face-not-found", { face })
        : needsGrid(shot, this.#size)
          ? t("scan-face-other-size", { face, found: shot.face.size, size: this.#size ?? size })
          : t("scan-adjust-grid", { face }),
      // Once another face has given the size, the grid has that size.
      controls: othersSize ? nothing : sizeControl(size, choose),
      actions: [
        [t("scan-use-grid"), useGrid],
        [this.source === "photos" ? t("scan-another-photo") : t("scan-retake"), () => this.#retake([slot])],
      ],
    };
  }

  #resumeScreen(): Screen {
    const resume = (): void => {
      this.phase = "scanning";
    };
    return {
      stage: html`<p class="muted">${t("scan-resume-hint")}</p>`,
      status: t("scan-unfinished", { count: countShots(this.shots) }),
      actions: [
        [t("scan-resume"), resume],
        [t("scan-restart"), () => this.#swapShots(NO_SHOTS)],
      ],
    };
  }

  /** A cube and its mirror image differ in which colour is on the right. */
  #mirrorScreen(cubes: AssembledCube[]): Screen {
    const shown = cubes.find(({ mirrored }) => !mirrored) as AssembledCube;
    const [top = "", , front = ""] = shown.colors.map((color) => colorSwatch(color).name);
    const answer = (cubeIndex: number): Action => {
      const { name, fill } = colorSwatch(rightColors(shown)[cubes[cubeIndex] === shown ? 0 : 1]);
      const choose = (): void => {
        this.cubeIndex = cubeIndex;
      };
      return [html`<i class="swatch" .style=${`background:${fill}`}></i>${name}`, choose];
    };
    return {
      stage: mirrorPicture(shown),
      status: hasCenters(sizeOf(shown.facelets))
        ? t("scan-mirror-question", { top, front })
        : t("scan-mirror-question-corner", { top, front }),
      actions: [answer(0), answer(1)],
      neutral: true,
    };
  }

  #reviewScreen(assembly: Assembly | undefined): Screen {
    const startAgain: Action = [t("scan-restart"), () => this.#swapShots(NO_SHOTS)];
    if (!assembly) {
      const failed = this.#assembly.status === TaskStatus.ERROR;
      const main: Action = failed
        ? [t("scan-retry"), () => this.#assembly.run()]
        : [t("scan-use-cube"), undefined];
      return {
        stage: nothing,
        status: failed ? t("scan-error-no-solver") : t("scan-assembling"),
        fault: failed,
        actions: [main, startAgain],
      };
    }
    const { cubes, retake, repeated } = assembly;
    const asksMirror = isMirrorPair(cubes);
    if (asksMirror && this.cubeIndex === undefined) return this.#mirrorScreen(cubes);
    const cubeIndex = (this.cubeIndex ?? 0) % cubes.length;
    const cube = cubes[cubeIndex];
    if (!cube) {
      return {
        stage: html`<p class="fault">${icon("warning")}<br>${t("scan-no-cube")}</p>`,
        status: repeated
          ? t("scan-repeated-face", faceList(retake))
          : retake.length === SLOTS.length
            ? t("scan-retake-all")
            : t("scan-retake-some", faceList(retake)),
        fault: true,
        actions: [[t("scan-retake"), () => this.#retake(repeated ? retake.slice(1) : retake)], startAgain],
      };
    }
    const { facelets, colors, uncertain: doubtful, legal } = cube;
    const [top = "", , front = ""] = colors.map((color) => colorSwatch(color).name);
    const warning = !legal
      ? t("scan-impossible")
      : doubtful.length > 0
        ? t("scan-uncertain", { count: doubtful.length })
        : "";
    const size = sizeOf(facelets);
    const solved = cubes.every((each) => hasPlainFaces(each.facelets)) ? t("scan-solved") : "";
    const way = { number: cubeIndex + 1, count: cubes.length };
    const question =
      cubes.length > 1 && !asksMirror
        ? hasCenters(size)
          ? t("scan-which-cube", { ...way, top, front })
          : t("scan-which-cube-held", way)
        : "";
    const showCube = (next?: number) => (): void => {
      this.cubeIndex = next;
      if (next === undefined) this.#focus();
    };
    return {
      stage: html`<tw-net picture .label=${t("scan-cube")} .state=${facelets} .scheme=${schemeFrom(colors)} .doubtful=${doubtful}></tw-net>`,
      status: joinSentences([solved, joinSentences([question, warning]) || t("scan-all-clear")]),
      actions: [
        [t("scan-use-cube"), () => this.#finish({ facelets, colors, doubtful })],
        question ? [t("scan-next-cube"), showCube(cubeIndex + 1)] : startAgain,
      ],
      link: asksMirror ? [t("scan-change-answer"), showCube()] : undefined,
    };
  }

  #renderThumbnails(faulty: readonly number[]): TemplateResult {
    const size = sizeFor(this.shots);
    const hints = missingCenters(
      this.shots.flatMap((shot) => (size === 3 && shot?.face?.size === 3 ? [shot.face.colors] : [])),
    );
    const hint = (color?: Rgb): unknown => color && html`<i .style=${`background:${cssColor(color)}`}></i>`;
    const current = this.#gridSlot === undefined ? this.retaking : [this.#gridSlot];
    return html`<div class="faces" role="group" aria-label=${t("scan-faces")}>${this.shots.map(
      (shot, slot) => {
        const number = html`<b>${slot + 1}</b>`;
        if (!shot)
          return html`<div role="img" aria-label=${t("scan-face-missing", { face: slot + 1 })}>${hint(hints.shift())}${number}</div>`;
        const open = (): void => {
          this.#retake([]);
          [this.openedSlot, this.gridSize, this.phase] = [slot, undefined, "scanning"];
        };
        return html`<button aria-label=${t("scan-face-open", { face: slot + 1 })} title=${t("scan-face-open", { face: slot + 1 })} aria-current=${current.includes(slot)}
        class=${faulty.includes(slot) || needsGrid(shot, size) ? "faulty" : ""} @click=${open}>${thumbnail(shot)}${number}</button>`;
      },
    )}</div>`;
  }

  #currentScreen(assembly: Assembly | undefined): Screen {
    const slot = this.#gridSlot;
    if (this.phase === "resuming") return this.#resumeScreen();
    if (slot !== undefined) return this.#gridScreen(slot, this.shots[slot] as Shot);
    return this.#slotsToFill.length + this.pendingFiles > 0
      ? this.#captureScreen()
      : this.#reviewScreen(assembly);
  }

  override render(): TemplateResult {
    const assembly = this.#assembly.status === TaskStatus.COMPLETE ? this.#assembly.value : undefined;
    const screen = this.#currentScreen(assembly);
    const confirmLeave: Omit<Screen, "stage"> = {
      status: t("scan-confirm-leave"),
      fault: true,
      actions: [
        [t("scan-stay"), () => this.leave()],
        [t("scan-discard"), () => this.#finish()],
      ],
    };
    const { status, fault, actions, neutral, link, controls } = this.confirmingLeave ? confirmLeave : screen;
    const buttons = actions.map(
      ([label, onClick], at) =>
        html`<button class=${at === 0 && !neutral ? "primary" : ""} aria-disabled=${!onClick} @click=${onClick}>${label}</button>`,
    );
    const errors = this.problems.map(describeProblem);
    // Hide Undo while a grid is shown: it would cover one of the grid's corners.
    const canUndo =
      countShots(this.cleared) > 0 &&
      this.pendingFiles === 0 &&
      !this.confirmingLeave &&
      this.#gridSlot === undefined;
    return html`
      <div class="stage">${this.phase === "loading" ? nothing : screen.stage}
        ${canUndo ? html`<div class="undo">${t("scan-cleared", { count: countShots(this.cleared) })}<button @click=${() => this.#swapShots(this.cleared)}>${icon("undo")}${t("page-undo")}</button></div>` : nothing}
      </div>
      ${this.#renderThumbnails(assembly?.retake ?? [])}
      <div class="messages">
        <p role="status" class=${fault ? "fault" : ""}>${status}</p>
        <p role="alert" class="fault">${joinSentences(errors)}</p>
        ${link ? html`<button class="quiet" @click=${link[1]}>${link[0]}</button>` : nothing}${controls}
      </div>
      ${keyed(neutral, html`<div class="row">${buttons}</div>`)}
      <input type="file" accept="image/*" multiple hidden @change=${() => this.#addFiles([...(this.picker.files ?? [])])}>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-scan": Scan;
  }
}
