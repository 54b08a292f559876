// `<tw-scan-face>`: reads one face of a cube from the camera or from a photo.
//
// Properties
//   size     the size of the cube
//   center   the colour of the face's centre, as one of the initials `wrgyob`. Only a 3×3×3 has one
// Attributes
//   active   set by the element while the camera runs. It then has a height, which a parent's style may override
// Events
//   face     a NamedFace, never mirrored. A fixed centre is `center`, and is uncertain if it does not look that colour

import { type CSSResultGroup, css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { NamedFace, SeenFace, Size } from "turnwise";
import { t } from "../../locales/messages";
import { solver } from "../../solver/client";
import { CENTER, hasCenters } from "../../state/geometry";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import { type ColorName, colorOfKey, colorSwatch } from "../../views/palette";
import type { Readiness } from "./auto-capture";
import "./camera";
import { findFace } from "./face-size";
import type { Shot } from "./overlay";
import { describeProblem, openPhoto, problemOf, type ScanFailure, type ScanProblem } from "./sources";
import { buttonRowStyles } from "./styles";

@customElement("tw-scan-face")
export class ScanFace extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    buttonRowStyles,
    css`
      :host([active]) {
        display: grid;
        gap: var(--space-2) var(--space-3);
        height: min(100dvh - 220px, 480px);
        grid-template: "stage" minmax(0, 1fr) "messages" minmax(3em, auto) "buttons" auto / 100%;
      }
      .stage {
        grid-area: stage;
        position: relative;
        overflow: hidden;
        border-radius: var(--radius);
      }
      .messages {
        grid-area: messages;
        overflow-wrap: anywhere;
      }
      :host(:not([active])) p:not(:empty) {
        margin-top: var(--space-2);
      }
      @media (height < 520px) and (orientation: landscape) {
        :host([active]) {
          height: calc(100dvh - 120px);
          grid-template: "stage messages" minmax(0, 1fr) "stage buttons" auto / minmax(0, 4fr) minmax(0, 3fr);
        }
      }
    `,
  ];

  @property({ type: Number }) size: Size = 3;
  @property() center: string | undefined;
  @property({ type: Boolean, reflect: true }) active = false;

  @state() private readiness: Readiness | "starting" = "starting";
  @state() private reading = false;
  /** Whether the centre of the face that was last read did not look like `center`. */
  @state() private centerDiffers = false;
  @state() private failure: ScanFailure | undefined;
  @query("input") private picker!: HTMLInputElement;

  /** Aborted when the picture that is being read is no longer wanted. */
  #abort: AbortController | undefined;
  #capturePressed = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#reset();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("center") || changed.has("size")) this.#reset();
  }

  /** Stops the camera, and drops any picture that is being read. */
  #reset(failure?: ScanFailure): void {
    this.#abort?.abort();
    this.active = false;
    this.reading = false;
    this.centerDiffers = false;
    this.readiness = "starting";
    this.failure = failure;
  }

  #startCamera(): void {
    this.#reset();
    this.active = true;
  }

  /** With `skipOtherFaces`, a face whose centre does not look like `center` is dropped, and the camera goes on. */
  async #read(
    finding: SeenFace | Promise<SeenFace | undefined>,
    { file, skipOtherFaces }: { file?: string; skipOtherFaces?: boolean },
  ): Promise<void> {
    this.#abort?.abort();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    try {
      const face = await finding;
      if (signal.aborted) return;
      if (!face) return this.#reset({ problem: "no-face", file });
      if (face.size !== this.size) return this.#refuseSize(face.size, file);
      const center = hasCenters(this.size) ? this.center : undefined;
      const named = await solver.name_face_colors(face.colors, { center });
      if (signal.aborted) return;
      const centerDiffers = center !== undefined && named.uncertain.includes(CENTER);
      const accepted = !(centerDiffers && skipOtherFaces);
      if (accepted && this.active) navigator.vibrate?.(30);
      if (accepted) this.#reset();
      this.centerDiffers = centerDiffers;
      if (accepted) this.emit<NamedFace>("face", named);
    } catch (error) {
      if (!signal.aborted) this.#reset({ problem: problemOf(error), file });
    }
  }

  /** Unlike other failures, this leaves the camera running. */
  #refuseSize(found: Size, file?: string): void {
    this.reading = false;
    this.failure = { problem: file ? "other-size-photo" : "other-size", file, found, size: this.size };
  }

  #pressCapture(): void {
    this.#capturePressed = true;
    this.renderRoot.querySelector("tw-camera")?.capture();
    this.#capturePressed = false;
  }

  #onCapture({ detail: { face } }: CustomEvent<Shot>): void {
    if (face) this.#read(face, { skipOtherFaces: !this.#capturePressed });
  }

  #onPhoto(): void {
    const file = this.picker.files?.[0];
    // Reset the picker, or choosing the same file again fires no event.
    this.picker.value = "";
    if (!file) return;
    this.#reset();
    this.reading = true;
    const finding = openPhoto(file).then((image) => findFace(image, this.size));
    this.#read(finding, { file: file.name });
  }

  #renderCamera(): TemplateResult {
    const onReadiness = ({ detail }: CustomEvent<Readiness>): void => {
      this.readiness = detail;
      if (detail === "no-face") this.centerDiffers = false;
    };
    return html`<div class="stage"><tw-camera .size=${this.size} @capture=${this.#onCapture} @readiness=${onReadiness}
      @other-size=${({ detail }: CustomEvent<Size>) => this.#refuseSize(detail)}
      @problem=${({ detail }: CustomEvent<ScanProblem>) => this.#reset({ problem: detail })}></tw-camera></div>`;
  }

  #status(): string {
    const color = colorSwatch(colorOfKey(this.center ?? "w") as ColorName).name;
    if (this.reading) return t("scan-one-reading");
    if (!this.active) return this.centerDiffers ? t("scan-one-check-center", { color }) : "";
    if (this.centerDiffers) return t("scan-one-other-center", { color });
    if (this.readiness === "starting") return t("scan-readiness-starting");
    return this.readiness === "no-face" ? t("scan-one-show") : t("scan-readiness-steadying");
  }

  override render(): TemplateResult {
    const { active, failure } = this;
    // The same two buttons serve while the camera runs, so that the focus stays.
    return html`
      ${active ? this.#renderCamera() : nothing}
      <div class="row">
        <button aria-disabled=${active && this.readiness !== "steadying"} @click=${active ? this.#pressCapture : this.#startCamera}>
          ${icon("camera")}${active ? t("scan-capture") : t("scan-use-camera")}</button>
        <button @click=${() => (active ? this.#reset() : this.picker.click())}>
          ${active ? t("scan-one-stop") : t("scan-one-photo")}</button>
      </div>
      <div class="messages">
        <p role="status">${this.#status()}</p>
        <p role="alert" class="fault">${failure ? describeProblem(failure) : nothing}</p>
      </div>
      <input type="file" accept="image/*" hidden @change=${this.#onPhoto}>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-scan-face": ScanFace;
  }
}
