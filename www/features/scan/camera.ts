// `<tw-camera>`: the live view. The camera is on only while the element is attached and the tab is visible.
//
// Properties
//   taken       the faces captured so far; automatic capture skips them
//   size        the size of the cube, if it is known; automatic capture skips faces of other sizes
// Events
//   capture     a Shot, never mirrored: CSS mirrors only the live view
//   readiness   a Readiness, for each frame
//   other-size  the Size of a steady face that was skipped, because it differs from `size`
//   problem     a ScanProblem: the camera cannot be used
// Methods
//   capture()   takes the last frame, whether or not a face was found in it

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Size } from "turnwise";
import { sleep } from "../../effects/sleep";
import { t } from "../../locales/messages";
import { baseStyles, TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import { AutoCapture } from "./auto-capture";
import type { Rgb } from "./compare-colors";
import { findFace } from "./face-size";
import { overlay, overlayStyles, type Shot } from "./overlay";
import { cameraIds, downscale, openCamera, problemOf } from "./sources";

/** A pause between frames keeps the device from overheating. */
const FRAME_GAP_MS = 30;

@customElement("tw-camera")
export class CameraView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    overlayStyles,
    css`
      :host,
      .view {
        position: absolute;
        inset: 0;
        background: #17181b;
      }
      .mirrored {
        transform: scaleX(-1);
      }
      .steadying {
        --grid: #5dff9d;
      }
      button {
        position: absolute;
        top: var(--space-2);
        right: var(--space-2);
      }
    `,
  ];

  @property({ attribute: false }) taken: readonly (readonly Rgb[])[] = [];
  @property({ attribute: false }) size: Size | undefined;

  @state() private shot: Shot | undefined;
  @state() private readiness = "";
  @state() private deviceIds: readonly string[] = [];
  @state() private track: MediaStreamTrack | undefined;
  @query("video") private video!: HTMLVideoElement;

  #autoCapture = new AutoCapture();
  #abort: AbortController | undefined;
  #deviceId: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#restart);
    this.#restart();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#restart);
    this.#abort?.abort();
  }

  capture(): void {
    this.#autoCapture = new AutoCapture();
    if (this.shot) this.emit("capture", this.shot);
  }

  readonly #restart = (): void => {
    this.#abort?.abort();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    this.shot = undefined;
    if (!document.hidden)
      this.#run(signal).catch((error) => signal.aborted || this.emit("problem", problemOf(error)));
  };

  async #run(signal: AbortSignal): Promise<void> {
    const stream = await openCamera(this.#deviceId);
    const track = stream.getVideoTracks()[0] as MediaStreamTrack;
    // The user may have left while the browser was asking for permission.
    if (signal.aborted) return track.stop();
    signal.addEventListener("abort", () => track.stop());
    track.addEventListener("ended", () => this.emit("problem", "camera-stopped"), { signal });
    this.track = track;
    this.deviceIds = await cameraIds();
    this.video.srcObject = stream;
    while (!signal.aborted) {
      if (this.video.readyState >= this.video.HAVE_CURRENT_DATA) await this.#readFrame(signal);
      await sleep(FRAME_GAP_MS);
    }
  }

  async #readFrame(signal: AbortSignal): Promise<void> {
    const image = downscale(this.video, this.video.videoWidth, this.video.videoHeight);
    const face = await findFace(image, this.size);
    if (signal.aborted) return;
    this.shot = { image, face };
    this.readiness = this.#autoCapture.update(face, this.taken, performance.now());
    if (this.readiness !== "ready") this.emit("readiness", this.readiness);
    else if (!this.size || face?.size === this.size) this.capture();
    else {
      this.emit("readiness", "no-face");
      this.emit("other-size", face?.size);
    }
  }

  #switchCamera(): void {
    const at = this.deviceIds.indexOf(this.track?.getSettings().deviceId ?? "");
    this.#deviceId = this.deviceIds[(at + 1) % this.deviceIds.length];
    this.#restart();
  }

  override render(): TemplateResult {
    const { shot } = this;
    // A laptop's camera does not say which way it faces.
    const mirrored = this.track?.getSettings().facingMode !== "environment";
    return html`
      <div class="view ${mirrored ? "mirrored" : ""} ${this.readiness}" role="img" aria-label=${t("scan-camera-view")}>
        <video autoplay muted playsinline .muted=${true} aria-hidden="true"></video>
        ${shot ? overlay(shot.image, shot.face, shot.face) : nothing}
      </div>
      <button ?hidden=${this.deviceIds.length < 2} aria-label=${t("scan-switch-camera")} title=${t("scan-switch-camera")}
        @click=${this.#switchCamera}>${icon("rotate")}</button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-camera": CameraView;
  }
}
