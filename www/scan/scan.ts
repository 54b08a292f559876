// `<tw-scan>`: reads a cube from the camera or from photos, with its faces in any order and any way up.
//
// Events
//   scanned   a Scanned, only for faces that make a believable cube
//   dismiss   the person wants to leave
// Methods
//   leave()   fires `dismiss`, but asks first if pictures would be lost

import { Task, TaskStatus } from "@lit/task";
import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Assembly, Color } from "turnwise";
import { isRefusal } from "../engine/errors";
import { solver } from "../engine/solver";
import { baseStyles, TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import "../views/net";
import { colorSwatch, schemeFrom } from "../views/palette";
import "./camera";
import { missingCenters, type Rgb } from "./likeness";
import { cssColor, overlayStyles, type Shot, thumbnail } from "./overlay";
import "./photo";
import type { Readiness } from "./shutter";
import { openPhoto, type Trouble, troubleOf } from "./sources";
import { scanStyles } from "./styles";
import { text } from "./text";

export interface Scanned {
  facelets: string;
  /** Six different words, in `URFDLB` order. */
  colors: Color[];
  doubtful: number[];
}

type Shots = readonly (Shot | undefined)[];
type Action = [label: string, act: (() => unknown) | undefined];
/** Every screen has the same two buttons, so that the focus is never lost between them. */
type Screen = { stage: unknown; say: string; fault?: boolean; actions: [main: Action, other: Action] };

const SLOTS = [0, 1, 2, 3, 4, 5];
const NO_SHOTS: Shots = SLOTS.map(() => undefined);

async function assemble(shots: Shots): Promise<Assembly | undefined> {
  const samples = shots.flatMap((shot) => shot?.face?.colors ?? []);
  if (samples.length < 54) return undefined;
  return solver.assemble_cube(samples).catch((error: unknown) => {
    if (isRefusal(error) && error.code === "centers") return { cubes: [], retake: SLOTS, repeated: false };
    throw error;
  });
}

@customElement("tw-scan")
export class Scan extends TurnwiseElement {
  static override styles: CSSResultGroup = [baseStyles, overlayStyles, scanStyles];

  @state() private shots = NO_SHOTS;
  /** The slots that are being taken again. Each keeps its shot until the new one is there. */
  @state() private retaking: readonly number[] = [];
  /** The slot that the person has opened, to see or move its grid. */
  @state() private opened: number | undefined;
  @state() private source: "camera" | "photos" = "camera";
  @state() private readiness: Exclude<Readiness, "ready"> | "starting" = "starting";
  /** How many chosen files are not yet read. */
  @state() private unread = 0;
  @state() private troubles: readonly { trouble: Trouble; file?: string }[] = [];
  /** How many times the person has asked for another way to put the faces together. */
  @state() private way = 0;
  @state() private leaving = false;
  @query("input") private picker!: HTMLInputElement;

  readonly #assembly = new Task(this, {
    task: ([shots]) => assemble(shots),
    args: () => [this.shots] as const,
  });
  /** One photo is open at a time, however many batches are chosen. */
  #reading: Promise<void> = Promise.resolve();

  constructor() {
    super();
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#add([...(event.dataTransfer?.files ?? [])]);
    });
  }

  leave(): void {
    if (this.unread === 0 && !this.shots.some(Boolean)) this.emit("dismiss");
    else this.leaving = !this.leaving;
    this.renderRoot.querySelector<HTMLElement>(".primary")?.focus();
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
    this.way = 0;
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
      if (slot === undefined) note("leftOver");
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
    const words = text();
    const taken = this.shots.flatMap((shot, slot) =>
      shot?.face && !this.retaking.includes(slot) ? [shot.face.colors] : [],
    );
    const toGo = this.retaking.length > 0 ? words.again(this.retaking) : words.toGo(this.#wanted.length);
    const back: Action | undefined =
      this.retaking.length > 0 ? [words.back, () => this.#retake([])] : undefined;
    if (this.source === "photos") {
      return {
        stage: html`<p class="muted">${words.aboutPhotos}</p>`,
        say: this.unread > 0 ? words.opening : toGo,
        actions: [
          [words.choosePhotos, () => this.picker.click()],
          (this.troubles.length === 0 && back) || [words.useCamera, () => this.#use("camera")],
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
      say: `${toGo} ${words.readiness[this.readiness]}`,
      actions: [
        [words.capture, this.readiness === "starting" ? undefined : capture],
        back ?? [words.usePhotos, () => this.#use("photos")],
      ],
    };
  }

  #fit(slot: number, shot: Shot): Screen {
    const words = text();
    const keep = async (): Promise<void> => {
      try {
        this.#put(slot, { ...shot, face: await this.renderRoot.querySelector("tw-photo")?.read() });
        this.#use(this.source);
      } catch (error) {
        this.#use(this.source, isRefusal(error) ? "crossed" : "noSolver");
      }
    };
    return {
      stage: html`<tw-photo .shot=${shot}></tw-photo>`,
      say: shot.face ? words.adjust(slot + 1) : words.notFound(slot + 1),
      actions: [
        [words.useGrid, keep],
        [this.source === "photos" ? words.otherPhoto : words.takeAgain, () => this.#retake([slot])],
      ],
    };
  }

  #review(assembly: Assembly | undefined): Screen {
    const words = text();
    const startAgain: Action = [
      words.startAgain,
      () => {
        this.shots = NO_SHOTS;
        this.#use(this.source);
      },
    ];
    if (!assembly) {
      const failed = this.#assembly.status === TaskStatus.ERROR;
      const main: Action = failed ? [words.retry, () => this.#assembly.run()] : [words.useCube, undefined];
      return {
        stage: nothing,
        say: failed ? words.troubles.noSolver("") : words.working,
        fault: failed,
        actions: [main, startAgain],
      };
    }
    const { cubes, retake, repeated } = assembly;
    const cube = cubes[this.way % cubes.length];
    if (!cube) {
      return {
        stage: html`<p class="fault">${icon("warning")}<br>${words.noCube}</p>`,
        say: repeated
          ? words.repeated(retake)
          : retake.length === SLOTS.length
            ? words.allPoor
            : words.poor(retake),
        fault: true,
        actions: [[words.takeAgain, () => this.#retake(repeated ? retake.slice(1) : retake)], startAgain],
      };
    }
    const { facelets, colors, uncertain: doubtful, legal } = cube;
    const [top = "", , front = ""] = colors.map((color) => colorSwatch(color).name);
    const verdict = !legal ? words.impossible : doubtful.length > 0 ? words.doubtful(doubtful.length) : "";
    const question =
      cubes.length > 1 ? words.which((this.way % cubes.length) + 1, cubes.length, top, front) : "";
    return {
      stage: html`<tw-net picture .label=${words.cube} .state=${facelets} .scheme=${schemeFrom(colors)} .doubtful=${doubtful}></tw-net>`,
      say: `${question} ${verdict}`.trim() || words.clear,
      actions: [
        [words.useCube, () => this.emit<Scanned>("scanned", { facelets, colors, doubtful })],
        question ? [words.otherWay, () => this.way++] : startAgain,
      ],
    };
  }

  #faces(blamed: readonly number[]): TemplateResult {
    const words = text();
    const hints = missingCenters(this.shots.flatMap((shot) => (shot?.face ? [shot.face.colors] : [])));
    const hint = (color?: Rgb): unknown => color && html`<i .style=${`background:${cssColor(color)}`}></i>`;
    const current = this.#fitting === undefined ? this.retaking : [this.#fitting];
    return html`<div class="faces" role="group" aria-label=${words.faces}>${this.shots.map((shot, slot) => {
      const number = html`<b>${slot + 1}</b>`;
      if (!shot)
        return html`<div role="img" aria-label=${words.missing(slot + 1)}>${hint(hints.shift())}${number}</div>`;
      const open = (): void => {
        this.#retake([]);
        this.opened = slot;
      };
      return html`<button aria-label=${words.open(slot + 1)} title=${words.open(slot + 1)} aria-current=${current.includes(slot)}
        class=${blamed.includes(slot) || !shot.face ? "blamed" : ""} @click=${open}>${thumbnail(shot)}${number}</button>`;
    })}</div>`;
  }

  override render(): TemplateResult {
    const words = text();
    const assembly = this.#assembly.status === TaskStatus.COMPLETE ? this.#assembly.value : undefined;
    const slot = this.#fitting;
    const screen =
      slot !== undefined
        ? this.#fit(slot, this.shots[slot] as Shot)
        : this.#wanted.length + this.unread > 0
          ? this.#taking()
          : this.#review(assembly);
    const asking: Omit<Screen, "stage"> = {
      say: words.leaving,
      fault: true,
      actions: [
        [words.stay, () => this.leave()],
        [words.discard, () => this.emit("dismiss")],
      ],
    };
    const { say, fault, actions } = this.leaving ? asking : screen;
    return html`
      <div class="stage">${screen.stage}</div>
      ${this.#faces(assembly?.retake ?? [])}
      <div class="words">
        <p role="status" class=${fault ? "fault" : ""}>${say}</p>
        <p role="alert" class="fault">${this.troubles.map(({ trouble, file = "" }) => words.troubles[trouble](file)).join(" ")}</p>
      </div>
      <div class="row">${actions.map(
        ([label, act], at) =>
          html`<button class=${at === 0 ? "primary" : ""} aria-disabled=${!act} @click=${act}>${label}</button>`,
      )}</div>
      <input type="file" accept="image/*" multiple hidden @change=${() => this.#add([...(this.picker.files ?? [])])}>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-scan": Scan;
  }
}
