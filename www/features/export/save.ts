// `<tw-save .choices>`: saves the puzzle as a picture or the path as a GIF, or copies code that embeds the path.
// `choices` is the screen's detail: a format and a view, such as "gif 3d".

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { segmentedControl } from "../../screens/parts/controls";
import "../../screens/parts/dialog";
import { query } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { sizeOf } from "../../state/geometry";
import { joinLegs } from "../../state/leg";
import { TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import { boardMoves, cubeMoves } from "../../views/move-definitions";
import { appearance } from "../../views/palette";
import { drawFrame, MAX_GIF_MOVES } from "./animation";
import { pngFile, type Subject, stillCanvas, stillSvg, svgFile } from "./picture";
import { isLocalSite, snippet } from "./snippet";

/** The views of a cube that each format has. The first is the default. */
const VIEWS = {
  png: ["net", "3d", "top"],
  svg: ["net", "3d", "top"],
  gif: ["net", "3d"],
  embed: ["both", "net", "3d"],
} as const;

type Format = keyof typeof VIEWS;
type ViewChoice = (typeof VIEWS)[Format][number];

const FORMATS = Object.keys(VIEWS) as Format[];

/** Some browsers read a download's address only after the user has confirmed it. */
const DOWNLOAD_MS = 60_000;

function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

function fileSize({ size }: Blob): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

@customElement("tw-save")
export class Save extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        --control: 44px;
        --width: 480px;
        --short-width: 720px;
      }
      .layout {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-2);
      }
      .preview {
        position: relative;
        height: clamp(120px, 100dvh - 25rem, 320px);
        border-radius: var(--radius);
        background: var(--sunken);
      }
      canvas,
      .preview textarea {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      canvas {
        padding: var(--space-2);
        object-fit: contain;
      }
      .preview textarea {
        resize: none;
        word-break: break-all;
      }
      fieldset {
        min-width: 0;
        margin: 0;
        padding: 0;
        border: 0;
      }
      .segments {
        flex-wrap: wrap;
      }
      .segments > button {
        min-width: var(--control);
        min-height: var(--control);
      }
      /* Room for two lines, so that nothing moves when the words change. */
      .status {
        display: grid;
        align-items: center;
        min-height: 2.8em;
      }
      progress {
        width: 100%;
        accent-color: var(--accent);
      }
      @media (height < 480px) and (width >= 560px) {
        .layout {
          grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
        }
        .preview {
          height: auto;
          min-height: 180px;
          max-height: calc(100dvh - 64px);
        }
        .layout .stack {
          align-content: space-between;
          gap: var(--space-1);
        }
      }
    `,
  ];

  @property({ attribute: false }) choices: string | number | undefined;

  /** What came of the last press of the main button. */
  @state() private outcome: { text: string; isFault?: boolean } | undefined;
  /** How much of a GIF is made, from 0 to 1, while one is being made. */
  @state() private progress: number | undefined;

  #saving: AbortController | undefined;

  readonly #preview = query(
    this,
    () => [this.#format, store.path.position, appearance(), ...Object.values(this.#subject ?? {})],
    async () => {
      const subject = this.#subject;
      const { position } = store.path;
      if (!subject || this.#format === "embed") return undefined;
      return this.#format === "gif"
        ? (await drawFrame(subject, position)).canvas
        : stillCanvas(subject, position);
    },
  );

  get #format(): Format {
    const [chosen] = String(this.choices).split(" ");
    return FORMATS.find((format) => format === chosen) ?? "png";
  }

  get #view(): ViewChoice {
    const [, chosen] = String(this.choices).split(" ");
    const views = VIEWS[this.#format];
    return views.find((view) => view === chosen) ?? views[0];
  }

  /** After a reload, there is none until the core has played the moves. */
  get #subject(): Subject | undefined {
    const [track, view] = [joinLegs(store.path.legs), this.#view];
    const { entry } = store.puzzleState.present;
    const definitions = store.appState.puzzle === "cube" ? cubeMoves(sizeOf(entry.start)) : boardMoves();
    return track && definitions.size > 0 ? { track, entry, view: view === "both" ? "net" : view } : undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#saving?.abort();
  }

  #choose(format: Format, view = String(this.choices).split(" ")[1] ?? ""): void {
    this.outcome = undefined;
    store.open("save", `${format} ${view}`);
  }

  /** Starts or ends the progress bar. Cancel and Save replace each other, so the focus goes to the new one. */
  async #showProgress(progress: 0 | undefined): Promise<void> {
    const hasFocus = this.renderRoot.querySelector(".action:focus");
    this.progress = progress;
    await this.updateComplete;
    if (hasFocus) this.renderRoot.querySelector<HTMLElement>(".action")?.focus();
  }

  async #makeGif(subject: Subject, signal: AbortSignal): Promise<Blob> {
    await this.#showProgress(0);
    try {
      const { gifFile } = await loadCode(() => import("./gif"));
      return await gifFile(subject, signal, (share) => {
        this.progress = Math.floor(share * 100) / 100;
      });
    } finally {
      await this.#showProgress(undefined);
    }
  }

  async #makeFile(subject: Subject, signal: AbortSignal): Promise<Blob> {
    const { position } = store.path;
    if (this.#format === "gif") return this.#makeGif(subject, signal);
    if (this.#format === "svg") return svgFile(await stillSvg(subject, position));
    return pngFile(await stillCanvas(subject, position));
  }

  async #save(subject: Subject): Promise<void> {
    if (this.#saving) return;
    this.#saving = new AbortController();
    const { signal } = this.#saving;
    const name = `turnwise-${subject.track.puzzle}.${this.#format}`;
    this.outcome = undefined;
    try {
      const file = await this.#makeFile(subject, signal);
      signal.throwIfAborted();
      download(file, name);
      this.outcome = { text: t("save-saved", { name, size: fileSize(file) }) };
    } catch {
      this.outcome = signal.aborted
        ? { text: t("save-cancelled") }
        : { text: t("save-failed"), isFault: true };
    }
    this.#saving = undefined;
  }

  async #copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.outcome = { text: t("save-copied") };
    } catch {
      // There is no clipboard on plain http, and the user may refuse it.
      this.renderRoot.querySelector("textarea")?.select();
      this.outcome = { text: t("save-copy-failed"), isFault: true };
    }
  }

  #renderChoices(): TemplateResult {
    const format = this.#format;
    const formats = Object.fromEntries(FORMATS.map((each) => [each, t(`save-format-${each}`)]));
    const views = Object.fromEntries(VIEWS[format].map((each) => [each, t(`save-view-${each}`)]));
    return html`<fieldset class="stack tight" ?disabled=${this.progress !== undefined}>
      ${segmentedControl<Format>(t("save-format"), formats, format, (each) => this.#choose(each))}
      ${store.appState.puzzle === "cube" ? segmentedControl<ViewChoice>(t("save-view"), views, this.#view, (each) => this.#choose(format, each)) : nothing}
    </fieldset>`;
  }

  #renderStatus(refusal: string | undefined): TemplateResult {
    if (this.progress !== undefined)
      return html`<progress aria-label=${t("save-progress")} .value=${this.progress}></progress>`;
    const format = this.#format;
    const fault = refusal ?? (this.#preview.error ? t("save-failed") : undefined);
    const about =
      format === "embed" && isLocalSite() ? t("save-about-embed-local") : t(`save-about-${format}`);
    const { text, isFault } = this.outcome ?? { text: fault ?? about, isFault: Boolean(fault) };
    return html`<p class=${isFault ? "fault" : "muted"}>${text}</p>`;
  }

  #renderAction(subject: Subject | undefined, code: string): TemplateResult {
    const format = this.#format;
    if (this.progress !== undefined)
      return html`<button class="action" @click=${() => this.#saving?.abort()}>${t("save-cancel")}</button>`;
    const act = (): unknown => subject && (format === "embed" ? this.#copy(code) : this.#save(subject));
    const label =
      format === "embed" ? t("save-copy") : t("save-file", { format: t(`save-format-${format}`) });
    return html`<button class="action primary" aria-disabled=${!subject} @click=${act}>${icon(format === "embed" ? "copy" : "save")}${label}</button>`;
  }

  override render(): TemplateResult {
    const [subject, format] = [this.#subject, this.#format];
    const moves = subject?.track.moves.length ?? 0;
    const refusal =
      format === "gif" && moves > MAX_GIF_MOVES
        ? t("save-too-long", { moves, limit: MAX_GIF_MOVES })
        : undefined;
    const views = subject?.track.puzzle === "cube" && this.#view !== "both" ? this.#view : undefined;
    const code = subject && format === "embed" ? snippet(subject.track, subject.entry, views) : "";
    const preview =
      format === "embed"
        ? html`<div class="preview"><textarea readonly aria-label=${t("save-code")} .value=${code}></textarea></div>`
        : html`<div class="preview" role="img" aria-label=${t("save-preview")}>${this.#preview.value}</div>`;
    return html`<tw-dialog .heading=${t("save-open")}>
      <div class="layout">
        ${preview}
        <div class="stack tight">
          ${this.#renderChoices()}
          <div class="status small" role="status">${this.#renderStatus(refusal)}</div>
          ${this.#renderAction(refusal ? undefined : subject, code)}
        </div>
      </div>
    </tw-dialog>`;
  }
}
