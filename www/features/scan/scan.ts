// `<tw-scan>`: reads a cube from the camera or from photos, with its faces in any order and any way up.
//
// Events
//   scanned   a Scanned, only for faces that make a believable cube
//   dismiss   the person wants to leave
// Methods
//   leave()   fires `dismiss`, but asks first whether to discard the pictures. However else it goes, they are kept.

import { Task, TaskStatus } from "@lit/task";
import { type CSSResultGroup, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { AssembledCube, Assembly, Color } from "turnwise";
import { solver } from "../../solver/client";
import { isInputError } from "../../solver/errors";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import "../../views/net";
import { colorSwatch, schemeFrom } from "../../views/palette";
import "./camera";
import { missingCenters, type Rgb } from "./compare-colors";
import { mirrorPicture, rightCenters } from "./mirror";
import { cssColor, overlayStyles, type Shot, thumbnail } from "./overlay";
import { keep, NO_SHOTS, NOTHING_KEPT, recall, type Shots, SLOTS } from "./saved-scan";
import "./photo";
import { listOf, t } from "../../locales/messages";
import type { Readiness } from "./auto-capture";
import { LARGEST_FILE_MB, openPhoto, type Trouble, troubleOf } from "./sources";
import { scanStyles } from "./styles";

export interface Scanned {
  facelets: string;
  /** Six different words, in `URFDLB` order. */
  colors: Color[];
  doubtful: number[];
}

type Action = [label: unknown, act: (() => unknown) | undefined];
/** Every screen has the same two buttons, so that the focus is never lost between them. */
interface Screen {
  stage: unknown;
  say: string;
  fault?: boolean;
  actions: [main: Action, other: Action];
  /** The buttons are two answers, and neither is suggested. */
  neutral?: boolean;
  /** A small button after the words. */
  link?: Action;
}

const countOf = (shots: Shots): number => shots.filter(Boolean).length;

const joinSentences = (sentences: string[]): string =>
  sentences.filter(Boolean).join(t("scan-sentence-separator"));

/** The variables for a message that names these faces by the numbers on their pictures. */
function faceList(slots: readonly number[]): { count: number; list: string; series: string } {
  const numbers = slots.map((slot) => slot + 1);
  return { count: numbers.length, list: listOf(numbers), series: numbers.join(t("scan-series-separator")) };
}

async function assemble(shots: Shots): Promise<Assembly | undefined> {
  const samples = shots.flatMap((shot) => shot?.face?.colors ?? []);
  if (samples.length < 54) return undefined;
  return solver.assemble_cube(samples).catch((error: unknown) => {
    if (isInputError(error) && error.code === "centers") return { cubes: [], retake: SLOTS, repeated: false };
    throw error;
  });
}

@customElement("tw-scan")
export class Scan extends TurnwiseElement {
  static override styles: CSSResultGroup = [baseStyles, overlayStyles, scanStyles];

  @state() private shots = NO_SHOTS;
  /** What Start again has cleared. It stays while new faces are taken, since the camera takes one at once. */
  @state() private cleared = NO_SHOTS;
  /** With pictures from before, the person is asked first whether this is still that cube. */
  @state() private phase: "opening" | "resuming" | "scanning" = "opening";
  /** The slots that are being taken again. Each keeps its shot until the new one is there. */
  @state() private retaking: readonly number[] = [];
  /** The slot that the person has opened, to see or move its grid. */
  @state() private opened: number | undefined;
  @state() private source: "camera" | "photos" = "camera";
  @state() private readiness: Exclude<Readiness, "ready"> | "starting" = "starting";
  /** How many chosen files are not yet read. */
  @state() private unread = 0;
  @state() private troubles: readonly { trouble: Trouble; file?: string }[] = [];
  /** Which of the ways to put the faces together the person has gone on to, or has picked by their answer. */
  @state() private way: number | undefined;
  @state() private leaving = false;
  @query("input") private picker!: HTMLInputElement;

  readonly #assembly = new Task(this, {
    task: ([shots]) => assemble(shots),
    args: () => [this.shots] as const,
  });
  /** One photo is open at a time, however many batches are chosen. */
  #reading: Promise<void> = recall().then(({ shots, cleared }) => {
    [this.shots, this.cleared] = [shots, cleared];
    this.phase = countOf(shots) > 0 ? "resuming" : "scanning";
  });
  #finished = false;

  constructor() {
    super();
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#add([...(event.dataTransfer?.files ?? [])]);
    });
  }

  leave(): void {
    if (this.phase !== "scanning" || this.unread + countOf(this.shots) === 0) this.emit("dismiss");
    else this.leaving = !this.leaving;
    this.#focus();
  }

  override updated(changed: PropertyValues): void {
    if (this.phase !== "opening" && !this.#finished && (changed.has("shots") || changed.has("cleared")))
      keep({ shots: this.shots, cleared: this.cleared });
  }

  #focus(): void {
    this.renderRoot.querySelector<HTMLElement>(".row button")?.focus();
  }

  /** Ends the scan, so that the next one starts with no pictures. */
  #finish(scanned?: Scanned): void {
    this.#finished = true;
    keep(NOTHING_KEPT);
    if (scanned) this.emit<Scanned>("scanned", scanned);
    else this.emit("dismiss");
  }

  /** Start again, and its undoing. Neither loses the faces that are there. */
  #replace(shots: Shots): void {
    [this.shots, this.cleared] = [shots, this.shots];
    [this.retaking, this.opened, this.way, this.phase] = [[], undefined, undefined, "scanning"];
    this.#use(this.source);
    this.#focus();
  }

  /** The slots that the next pictures go to. */
  get #wanted(): number[] {
    return [...this.retaking, ...SLOTS.filter((slot) => !this.shots[slot])];
  }

  /** The slot whose grid is shown: the one opened, or else the first in which no face was found. */
  get #fitting(): number | undefined {
    if (this.retaking.length > 0 || this.unread > 0) return this.opened;
    return this.opened ?? SLOTS.find((slot) => this.shots[slot] && !this.shots[slot].face);
  }

  #put(slot: number, shot: Shot): void {
    this.shots = this.shots.with(slot, shot);
    this.retaking = this.retaking.filter((other) => other !== slot);
    this.opened = undefined;
    this.way = undefined;
  }

  #captured({ detail }: CustomEvent<Shot>): void {
    this.#put(this.#wanted[0] ?? 0, detail);
    navigator.vibrate?.(30);
  }

  #add(files: File[]): void {
    // Or choosing the same file again would go unnoticed.
    this.picker.value = "";
    if (files.length === 0) return;
    this.#use("photos");
    if (this.phase === "resuming") this.phase = "scanning";
    if (files.length >= SLOTS.length) this.retaking = SLOTS.filter((slot) => this.shots[slot]);
    else if (this.#fitting !== undefined && this.#wanted.length === 0) this.retaking = [this.#fitting];
    this.unread += files.length;
    for (const file of files) this.#reading = this.#reading.then(() => this.#read(file));
  }

  async #read(file: File): Promise<void> {
    const note = (trouble: Trouble): void => {
      this.troubles = [...this.troubles, { trouble, file: file.name }];
    };
    try {
      if (!this.isConnected) return;
      const image = await openPhoto(file);
      const face = await solver.find_face(image);
      // Of more than six, those with a face are kept.
      const slot = this.#wanted[0] ?? SLOTS.find((slot) => face && !this.shots[slot]?.face);
      if (slot === undefined) note("extra-photo");
      else this.#put(slot, { image, face });
    } catch (error) {
      note(troubleOf(error));
    } finally {
      this.unread--;
    }
  }

  #use(source: Scan["source"], trouble?: Trouble): void {
    this.source = source;
    this.readiness = "starting";
    this.troubles = trouble ? [{ trouble }] : [];
  }

  #retake(slots: readonly number[]): void {
    this.retaking = slots;
    this.opened = undefined;
    this.#use(this.source);
    if (this.source === "photos" && slots.length > 0) this.picker.click();
  }

  #taking(): Screen {
    const taken = this.shots.flatMap((shot, slot) =>
      shot?.face && !this.retaking.includes(slot) ? [shot.face.colors] : [],
    );
    const toGo =
      this.retaking.length > 0
        ? t("scan-retaking", faceList(this.retaking))
        : t("scan-faces-left", { count: this.#wanted.length });
    const back: Action | undefined =
      this.retaking.length > 0 ? [t("scan-back"), () => this.#retake([])] : undefined;
    if (this.source === "photos") {
      return {
        stage: html`<p class="muted">${t("scan-about-photos")}</p>`,
        say: this.unread > 0 ? t("scan-finding-faces") : toGo,
        actions: [
          [t("scan-choose-photos"), () => this.picker.click()],
          (this.troubles.length === 0 && back) || [t("scan-use-camera"), () => this.#use("camera")],
        ],
      };
    }
    const capture = (): void => this.renderRoot.querySelector("tw-camera")?.capture();
    const heed = ({ detail }: CustomEvent<Scan["readiness"]>): void => {
      this.readiness = detail;
    };
    return {
      stage: html`<tw-camera .taken=${taken} @capture=${this.#captured} @readiness=${heed}
        @trouble=${({ detail }: CustomEvent<Trouble>) => this.#use("photos", detail)}></tw-camera>`,
      say: joinSentences([toGo, t(`scan-readiness-${this.readiness}`)]),
      actions: [
        [t("scan-capture"), this.readiness === "starting" ? undefined : capture],
        back ?? [t("scan-use-photos"), () => this.#use("photos")],
      ],
    };
  }

  #fit(slot: number, shot: Shot): Screen {
    const place = async (): Promise<void> => {
      try {
        this.#put(slot, { ...shot, face: await this.renderRoot.querySelector("tw-photo")?.read() });
        this.#use(this.source);
      } catch (error) {
        this.#use(this.source, isInputError(error) ? "grid-folded" : "no-solver");
      }
    };
    return {
      stage: html`<tw-photo .shot=${shot}></tw-photo>`,
      say: shot.face
        ? t("scan-adjust-grid", { face: slot + 1 })
        : t("scan-face-not-found", { face: slot + 1 }),
      actions: [
        [t("scan-use-grid"), place],
        [this.source === "photos" ? t("scan-another-photo") : t("scan-retake"), () => this.#retake([slot])],
      ],
    };
  }

  #resuming(): Screen {
    const goOn = (): void => {
      this.phase = "scanning";
    };
    return {
      stage: html`<p class="muted">${t("scan-resume-hint")}</p>`,
      say: t("scan-unfinished", { count: countOf(this.shots) }),
      actions: [
        [t("scan-resume"), goOn],
        [t("scan-restart"), () => this.#replace(NO_SHOTS)],
      ],
    };
  }

  /** A cube and its mirror image differ in which centre is on the right. */
  #askMirror(cubes: AssembledCube[]): Screen {
    const shown = cubes.find(({ mirrored }) => !mirrored) as AssembledCube;
    const [top = "", , front = ""] = shown.colors.map((color) => colorSwatch(color).name);
    const answer = (way: number): Action => {
      const { name, fill } = colorSwatch(rightCenters(shown)[cubes[way] === shown ? 0 : 1]);
      const choose = (): void => {
        this.way = way;
      };
      return [html`<i class="dye" .style=${`background:${fill}`}></i>${name}`, choose];
    };
    return {
      stage: mirrorPicture(shown),
      say: t("scan-mirror-question", { top, front }),
      actions: [answer(0), answer(1)],
      neutral: true,
    };
  }

  #review(assembly: Assembly | undefined): Screen {
    const startAgain: Action = [t("scan-restart"), () => this.#replace(NO_SHOTS)];
    if (!assembly) {
      const failed = this.#assembly.status === TaskStatus.ERROR;
      const main: Action = failed
        ? [t("scan-retry"), () => this.#assembly.run()]
        : [t("scan-use-cube"), undefined];
      return {
        stage: nothing,
        say: failed ? t("scan-error-no-solver") : t("scan-assembling"),
        fault: failed,
        actions: [main, startAgain],
      };
    }
    const { cubes, retake, repeated } = assembly;
    const isMirrorPair = cubes.length === 2 && cubes.some(({ mirrored }) => mirrored);
    if (isMirrorPair && this.way === undefined) return this.#askMirror(cubes);
    const way = (this.way ?? 0) % cubes.length;
    const cube = cubes[way];
    if (!cube) {
      return {
        stage: html`<p class="fault">${icon("warning")}<br>${t("scan-no-cube")}</p>`,
        say: repeated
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
    const verdict = !legal
      ? t("scan-impossible")
      : doubtful.length > 0
        ? t("scan-uncertain", { count: doubtful.length })
        : "";
    const solved = cubes.every((each) => /^((.)\2{8})+$/.test(each.facelets)) ? t("scan-solved") : "";
    const question =
      cubes.length > 1 && !isMirrorPair
        ? t("scan-which-cube", { number: way + 1, count: cubes.length, top, front })
        : "";
    const goTo = (next?: number) => (): void => {
      this.way = next;
      if (next === undefined) this.#focus();
    };
    return {
      stage: html`<tw-net picture .label=${t("scan-cube")} .state=${facelets} .scheme=${schemeFrom(colors)} .doubtful=${doubtful}></tw-net>`,
      say: joinSentences([solved, joinSentences([question, verdict]) || t("scan-all-clear")]),
      actions: [
        [t("scan-use-cube"), () => this.#finish({ facelets, colors, doubtful })],
        question ? [t("scan-next-cube"), goTo(way + 1)] : startAgain,
      ],
      link: isMirrorPair ? [t("scan-change-answer"), goTo()] : undefined,
    };
  }

  #faces(blamed: readonly number[]): TemplateResult {
    const hints = missingCenters(this.shots.flatMap((shot) => (shot?.face ? [shot.face.colors] : [])));
    const hint = (color?: Rgb): unknown => color && html`<i .style=${`background:${cssColor(color)}`}></i>`;
    const current = this.#fitting === undefined ? this.retaking : [this.#fitting];
    return html`<div class="faces" role="group" aria-label=${t("scan-faces")}>${this.shots.map(
      (shot, slot) => {
        const number = html`<b>${slot + 1}</b>`;
        if (!shot)
          return html`<div role="img" aria-label=${t("scan-face-missing", { face: slot + 1 })}>${hint(hints.shift())}${number}</div>`;
        const open = (): void => {
          this.#retake([]);
          [this.opened, this.phase] = [slot, "scanning"];
        };
        return html`<button aria-label=${t("scan-face-open", { face: slot + 1 })} title=${t("scan-face-open", { face: slot + 1 })} aria-current=${current.includes(slot)}
        class=${blamed.includes(slot) || !shot.face ? "blamed" : ""} @click=${open}>${thumbnail(shot)}${number}</button>`;
      },
    )}</div>`;
  }

  #screen(assembly: Assembly | undefined): Screen {
    const slot = this.#fitting;
    if (this.phase === "resuming") return this.#resuming();
    if (slot !== undefined) return this.#fit(slot, this.shots[slot] as Shot);
    return this.#wanted.length + this.unread > 0 ? this.#taking() : this.#review(assembly);
  }

  override render(): TemplateResult {
    const assembly = this.#assembly.status === TaskStatus.COMPLETE ? this.#assembly.value : undefined;
    const screen = this.#screen(assembly);
    const asking: Omit<Screen, "stage"> = {
      say: t("scan-confirm-leave"),
      fault: true,
      actions: [
        [t("scan-stay"), () => this.leave()],
        [t("scan-discard"), () => this.#finish()],
      ],
    };
    const { say, fault, actions, neutral, link } = this.leaving ? asking : screen;
    const buttons = actions.map(
      ([label, act], at) =>
        html`<button class=${at === 0 && !neutral ? "primary" : ""} aria-disabled=${!act} @click=${act}>${label}</button>`,
    );
    const errors = this.troubles.map(({ trouble, file = "" }) =>
      t(`scan-error-${trouble}`, { file, megabytes: LARGEST_FILE_MB }),
    );
    // The button would lie over a corner of the grid that is being placed.
    const canUndo =
      countOf(this.cleared) > 0 && this.unread === 0 && !this.leaving && this.#fitting === undefined;
    return html`
      <div class="stage">${this.phase === "opening" ? nothing : screen.stage}
        ${canUndo ? html`<div class="undo">${t("scan-cleared", { count: countOf(this.cleared) })}<button @click=${() => this.#replace(this.cleared)}>${icon("undo")}${t("scan-undo")}</button></div>` : nothing}
      </div>
      ${this.#faces(assembly?.retake ?? [])}
      <div class="words">
        <p role="status" class=${fault ? "fault" : ""}>${say}</p>
        ${link ? html`<button class="quiet" @click=${link[1]}>${link[0]}</button>` : nothing}
        <p role="alert" class="fault">${joinSentences(errors)}</p>
      </div>
      ${keyed(neutral, html`<div class="row ${neutral ? "leaves" : ""}">${buttons}</div>`)}
      <input type="file" accept="image/*" multiple hidden @change=${() => this.#add([...(this.picker.files ?? [])])}>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-scan": Scan;
  }
}
