// `<tw-scan>`: reads a cube from the camera or from photos, a face at a time.
//
// Properties
//   scheme    the colours that the instructions speak of; the cube may have others
// Events
//   scanned   { facelets, scheme, doubtful }

import { type CSSResultGroup, css, html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { ResolvedColors } from "turnwise";
import { engine } from "../engine/client";
import { isRefusal } from "../engine/errors";
import "../guided/holding";
import { inCubeOrder, STEPS } from "../guided/steps";
import { stepStyles } from "../guided/styles";
import { TurnwiseElement } from "../views/element";
import "../views/net";
import { type Scheme, schemeFrom, USUAL_SCHEME } from "../views/palette";
import "./camera";
import { findings, isPoor } from "./findings";
import type { Rgb } from "./grid";
import { cssColor } from "./overlay";
import "./photo";
import { openPhoto, SourceFailure, type Trouble } from "./sources";
import { text } from "./text";

export interface Scanned {
  facelets: string;
  scheme: Scheme;
  doubtful: number[];
}

type Outcome = ResolvedColors | "working" | "noColors" | "engineFailed";

@customElement("tw-scan")
export class Scan extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    stepStyles,
    css`
      :host { --view: clamp(180px, 100dvh - 420px, 320px); }
      .faces { display: grid; grid-template-columns: repeat(6, 1fr); gap: var(--space-1); }
      .faces button { flex-direction: column; gap: 0; padding: var(--space-1) 0 0; border-color: transparent; font-size: 0.75rem; }
      .faces [aria-current="step"] { border-color: var(--accent); background: var(--accent-wash); }
      .faces svg { width: 32px; height: 32px; border-radius: 3px; background: var(--line); }
      .notice { display: grid; place-content: center; gap: var(--space-2); height: var(--view); padding: var(--space-4);
        border-radius: var(--radius); background: var(--sunken); text-align: center; }
      tw-net { justify-self: center; width: min(100%, 320px); margin-block: var(--space-2); }
    `,
  ];

  @property({ attribute: false }) scheme: Scheme = USUAL_SCHEME;

  /** The colours read at each step. */
  @state() private faces: readonly (readonly Rgb[] | undefined)[] = STEPS.map(() => undefined);
  @state() private step = 0;
  /** Set once all six faces are in, until one is to be taken again. */
  @state() private outcome: Outcome | undefined;
  @state() private source: "camera" | "photos" = "camera";
  @state() private photo: ImageData | undefined;
  @state() private opening = false;
  @state() private trouble: { trouble: Trouble; file?: string } | undefined;
  @query("input") private picker!: HTMLInputElement;

  /** Photos that were chosen and are not yet opened. */
  #waiting: File[] = [];
  /** Counts what the user has asked for, so that a slow answer to an earlier request is dropped. */
  #request = 0;

  /** The control that had the focus may have gone with the last view; the keyboard goes on from the main button. */
  override updated(): void {
    if (document.activeElement !== document.body) return;
    const view = this.renderRoot.querySelector<TurnwiseElement>("tw-camera, tw-photo") ?? this;
    void view.updateComplete.then(() =>
      view.renderRoot.querySelector<HTMLElement>(".row > :last-child")?.focus(),
    );
  }

  #capture({ detail }: CustomEvent<{ colors: Rgb[] }>): void {
    this.faces = this.faces.with(this.step, detail.colors);
    navigator.vibrate?.(30);
    const missing = [this.faces.indexOf(undefined, this.step), this.faces.indexOf(undefined)].find(
      (at) => at >= 0,
    );
    if (missing === undefined) void this.#resolve();
    else {
      this.step = missing;
      void this.#openNext();
    }
  }

  async #resolve(): Promise<void> {
    const request = ++this.#request;
    this.#waiting = [];
    this.photo = this.trouble = undefined;
    this.outcome = "working";
    const outcome = await engine
      .call("resolve_colors", inCubeOrder(this.faces as Rgb[][]))
      .catch((error: unknown) => (isRefusal(error) ? "noColors" : "engineFailed"));
    if (request === this.#request) this.outcome = outcome;
  }

  #retake(step: number): void {
    if (this.outcome) this.#request++;
    this.step = step;
    this.outcome = undefined;
  }

  #startAgain(): void {
    this.faces = STEPS.map(() => undefined);
    this.#retake(0);
  }

  #use(source: Scan["source"], trouble?: Trouble): void {
    this.#request++;
    this.#waiting = [];
    this.source = source;
    this.photo = undefined;
    this.opening = false;
    this.trouble = trouble && { trouble };
  }

  #picked(): void {
    const files = [...(this.picker.files ?? [])];
    // Or choosing the same file again would go unnoticed.
    this.picker.value = "";
    if (files.length === 0) return;
    if (files.length >= STEPS.length) this.#startAgain();
    this.#use("photos");
    this.#waiting = files;
    void this.#openNext();
  }

  async #openNext(): Promise<void> {
    const request = ++this.#request;
    const file = this.#waiting.shift();
    this.opening = file !== undefined;
    const opened = file && (await openPhoto(file).catch((error: unknown) => error));
    if (request !== this.#request) return;
    this.opening = false;
    this.photo = opened instanceof ImageData ? opened : undefined;
    const trouble = opened instanceof SourceFailure ? opened.trouble : "notImage";
    this.trouble = file && !this.photo ? { trouble, file: file.name } : undefined;
  }

  #thumbnails(): TemplateResult {
    const words = text();
    return html`<div class="faces" role="group" aria-label=${words.faces}>${this.faces.map((colors, step) => {
      const label = colors ? words.retake(step + 1) : words.take(step + 1);
      return html`<button aria-label=${label} title=${label} @click=${() => this.#retake(step)}
        aria-current=${!this.outcome && step === this.step ? "step" : nothing}>${thumbnail(colors)}${step + 1}</button>`;
    })}</div>`;
  }

  #taking(): TemplateResult {
    const words = text();
    const choose = (): void => this.picker.click();
    if (this.source === "camera") {
      return html`<tw-camera .taken=${this.faces.filter((face) => face !== undefined)} @capture=${this.#capture}
        @trouble=${({ detail }: CustomEvent<{ trouble: Trouble }>) => this.#use("photos", detail.trouble)}>
        <button @click=${() => this.#use("photos")}>${words.usePhotos}</button>
      </tw-camera>`;
    }
    if (this.photo) {
      return html`<tw-photo .photo=${this.photo} ?busy=${this.opening} @capture=${this.#capture}>
        <button @click=${choose}>${words.otherPhoto}</button>
      </tw-photo>`;
    }
    const { trouble, file = "" } = this.trouble ?? {};
    const skips = !this.opening && this.#waiting.length > 0;
    return html`
      <div class="notice">
        ${trouble ? html`<p class="fault" role="alert">${words.troubles[trouble](file)}</p>` : nothing}
        <p>${this.opening ? words.opening : words.aboutPhotos}</p>
      </div>
      <p class="advice muted">${words.privacy}</p>
      <div class="row">
        ${
          skips
            ? html`<button @click=${this.#openNext}>${words.nextPhoto}</button>`
            : html`<button ?hidden=${trouble === "insecure"} @click=${() => this.#use("camera")}>${words.useCamera}</button>`
        }
        <button class="primary" @click=${choose}>${words.choosePhotos}</button>
      </div>`;
  }

  #review(outcome: Outcome): TemplateResult {
    const words = text();
    const read = typeof outcome === "object" ? outcome : undefined;
    const failed = read ? isPoor(read) : outcome !== "working";
    const sentences = typeof outcome === "object" ? findings(outcome) : [words[outcome]];
    const scanned: Scanned | undefined = read && {
      facelets: read.facelets,
      scheme: schemeFrom(read.colors) ?? USUAL_SCHEME,
      doubtful: read.uncertain,
    };
    return html`
      ${
        scanned
          ? html`<tw-net picture .state=${scanned.facelets} .scheme=${scanned.scheme} .doubtful=${scanned.doubtful}></tw-net>`
          : nothing
      }
      <p role="status" class=${failed ? "fault" : ""}>${sentences.join(" ")}</p>
      <p class="advice muted">${words.aboutRetaking}</p>
      <div class="row" ?hidden=${outcome === "working"}>
        <button @click=${this.#startAgain}>${words.startAgain}</button>
        ${outcome === "engineFailed" ? html`<button class="primary" @click=${this.#resolve}>${words.retry}</button>` : nothing}
        ${
          scanned
            ? html`<button class=${failed ? "" : "primary"} @click=${() => this.emit("scanned", scanned)}>
                ${failed ? words.useAnyway : words.useCube}</button>`
            : nothing
        }
      </div>`;
  }

  override render(): TemplateResult {
    const { outcome } = this;
    return html`<div class="stack">
      ${outcome ? nothing : html`<tw-holding camera .step=${this.step} .scheme=${this.scheme}></tw-holding>`}
      ${this.#thumbnails()}
      ${outcome ? this.#review(outcome) : this.#taking()}
      <input type="file" accept="image/*" multiple hidden @change=${this.#picked}>
    </div>`;
  }
}

function thumbnail(colors: readonly Rgb[] | undefined): TemplateResult {
  return html`<svg viewBox="0 0 3.1 3.1" aria-hidden="true">${Array.from({ length: 9 }, (_, place) => {
    const color = colors?.[place];
    return svg`<rect x=${(place % 3) + 0.1} y=${Math.floor(place / 3) + 0.1} width="0.9" height="0.9" rx="0.1"
      fill=${color ? cssColor(color) : "var(--sunken)"} />`;
  })}</svg>`;
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-scan": Scan;
  }
}
