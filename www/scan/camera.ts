// `<tw-camera>`: the live view. It holds the camera only while it is in the page and the page is in sight.
//
// Properties
//   taken     the faces captured so far, which are not captured again without a press
// Events
//   capture   { colors }: nine colours, row by row as the camera sees them
//   trouble   { trouble }: the camera cannot be used

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { stepStyles } from "../guided/styles";
import { TurnwiseElement } from "../views/element";
import { icon } from "../views/icons";
import { centered, type Rgb, readFace } from "./grid";
import { overlay, overlayStyles } from "./overlay";
import { type Readiness, Shutter, showsFace } from "./shutter";
import { cameraIds, openCamera, pixelsOf, type SourceFailure } from "./sources";
import { text } from "./text";

const FRAME = { width: 320, height: 320 };
const GUIDE = centered(FRAME, 0.66);
const FRAME_MS = 100;

@customElement("tw-camera")
export class CameraView extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    stepStyles,
    overlayStyles,
    css`
      .view {
        position: relative; justify-self: center; width: min(100%, var(--view)); aspect-ratio: 1 / 1;
        overflow: hidden; border-radius: var(--radius); background: #17181b;
      }
      .mirrored { transform: scaleX(-1); }
      video { position: absolute; width: 100%; height: 100%; object-fit: cover; }
      .wait { position: absolute; inset: auto 0 0; height: 8px; background: var(--accent); transition: transform 0.1s linear; }
    `,
  ];

  @property({ attribute: false }) taken: readonly (readonly Rgb[])[] = [];

  @state() private colors: readonly Rgb[] = [];
  @state() private readiness: Readiness | undefined;
  @state() private cameras: readonly string[] = [];
  @state() private track: MediaStreamTrack | undefined;
  @query("video") private video!: HTMLVideoElement;

  readonly #canvas = Object.assign(document.createElement("canvas"), FRAME);
  #shutter = new Shutter();
  #running: AbortController | undefined;
  #chosen: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#restart);
    this.#restart();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#restart);
    this.#running?.abort();
  }

  readonly #restart = (): void => {
    this.#running?.abort();
    this.#running = new AbortController();
    this.colors = [];
    this.readiness = undefined;
    if (!document.hidden) void this.#run(this.#running.signal);
  };

  async #run(signal: AbortSignal): Promise<void> {
    const stream = await openCamera(this.#chosen).catch(({ trouble }: SourceFailure) => {
      if (!signal.aborted) this.emit("trouble", { trouble });
    });
    const track = stream?.getVideoTracks()[0];
    if (!stream || !track) return;
    // The user may have left while the browser was asking for permission.
    if (signal.aborted) return track.stop();
    const timer = setInterval(() => this.#look(), FRAME_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      track.stop();
    });
    track.addEventListener("ended", () => this.emit("trouble", { trouble: "stopped" }), { signal });
    this.track = track;
    await this.updateComplete;
    this.video.srcObject = stream;
    this.cameras = await cameraIds();
  }

  /** Reads the square that the view shows. Only the view is ever mirrored, by its style. */
  #look(): void {
    const { videoWidth, videoHeight, readyState, HAVE_CURRENT_DATA } = this.video;
    if (readyState < HAVE_CURRENT_DATA) return;
    const side = Math.min(videoWidth, videoHeight);
    const frame = pixelsOf(
      this.video,
      this.#canvas,
      (videoWidth - side) / 2,
      (videoHeight - side) / 2,
      side,
      side,
    );
    this.colors = readFace(frame, GUIDE);
    this.readiness = this.#shutter.watch(
      showsFace(frame, GUIDE) ? this.colors : undefined,
      this.taken,
      performance.now(),
    );
    if (this.readiness === 1) this.#capture();
  }

  #capture(): void {
    if (this.colors.length === 0) return;
    this.#shutter = new Shutter();
    this.emit("capture", { colors: this.colors });
  }

  #switch(): void {
    const at = this.cameras.indexOf(this.track?.getSettings().deviceId ?? "");
    this.#chosen = this.cameras[(at + 1) % this.cameras.length];
    this.#restart();
  }

  override render(): TemplateResult {
    const words = text();
    const { readiness } = this;
    const waited = typeof readiness === "number" ? readiness : 0;
    // A laptop's camera does not say which way it faces.
    const mirrored = this.track?.getSettings().facingMode !== "environment";
    return html`<div class="stack">
      <div class="view ${mirrored ? "mirrored" : ""}" role="img" aria-label=${words.view}>
        <video autoplay muted playsinline .muted=${true} aria-hidden="true"></video>
        ${overlay(GUIDE, this.colors)}
        <div class="wait" .style=${`transform:scaleX(${waited})`}></div>
      </div>
      <p class="advice muted" role="status">
        ${words.readiness[typeof readiness === "number" ? "still" : (readiness ?? "starting")]}
      </p>
      <div class="row">
        <slot></slot>
        <button ?hidden=${this.cameras.length < 2} aria-label=${words.switchCamera} title=${words.switchCamera}
          @click=${this.#switch}>${icon("repeat")}</button>
        <button class="primary" aria-disabled=${this.colors.length === 0} @click=${this.#capture}>
          ${icon("camera")}${words.capture}
        </button>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tw-camera": CameraView;
  }
}
