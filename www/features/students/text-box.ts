// `<tw-text-box>`: a box for a judge's input or output. The user can type, paste, drop a file or open one.
//
// Properties: label, value, placeholder, invalid, readonly.
// Slot: more controls beside the label.
// Events: edit, with the text.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { fileText } from "../../effects/file-text";
import { t } from "../../locales/messages";
import { baseStyles, TurnwiseElement } from "../../views/element";

/** The core reads up to 1 MB of text. In UTF-16 that is 2 MB and a byte order mark. */
const MAX_FILE_BYTES = 2 * 2 ** 20 + 2;

@customElement("tw-text-box")
export class TextBox extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      .stack {
        gap: var(--space-2);
      }
      label {
        flex: 1;
        font-weight: 600;
        white-space: nowrap;
      }
      textarea {
        height: 13em;
        padding: var(--space-2);
        font:
          14px/1.35 ui-monospace,
          monospace;
        resize: vertical;
      }
      textarea::placeholder {
        color: var(--muted);
      }
      textarea[readonly] {
        background: var(--page);
      }
      textarea[aria-invalid="true"] {
        border-color: var(--danger);
      }
    `,
  ];

  @property() label = "";
  @property() value = "";
  @property() placeholder = "";
  @property({ type: Boolean }) invalid = false;
  @property({ type: Boolean }) readonly = false;

  @state() private fileError: "judge-file-too-large" | "file-unreadable" | undefined;

  /** Selects a line, counted from 1, and scrolls to it. */
  showLine(line: number): void {
    const area = this.renderRoot.querySelector("textarea");
    if (!area) return;
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
  }

  #edit(value: string): void {
    this.fileError = undefined;
    this.emit("edit", value);
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    const value = file.size > MAX_FILE_BYTES ? undefined : await fileText(file);
    if (value !== undefined) this.#edit(value);
    else this.fileError = file.size > MAX_FILE_BYTES ? "judge-file-too-large" : "file-unreadable";
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop" && !this.readonly) void this.#open(event.dataTransfer.files[0]);
  }

  #onFileChosen(event: Event): void {
    const picker = event.target as HTMLInputElement;
    void this.#open(picker.files?.[0]);
    picker.value = "";
  }

  override render(): TemplateResult {
    const openButton = html`<button aria-describedby="label" @click=${() => this.renderRoot.querySelector("input")?.click()}>${t("judge-open-file")}</button>
      <input type="file" hidden @change=${this.#onFileChosen} />`;
    return html`<div class="stack" @dragover=${this.#onDrag} @drop=${this.#onDrag}>
      <div class="row"><label id="label" for="text">${this.label}</label><slot></slot>${this.readonly ? nothing : openButton}</div>
      <textarea id="text" wrap=${this.value ? "off" : "soft"} spellcheck="false" autocapitalize="off" autocomplete="off" ?readonly=${this.readonly}
        placeholder=${this.placeholder} aria-invalid=${this.invalid} .value=${live(this.value)}
        @input=${(event: Event) => this.#edit((event.target as HTMLTextAreaElement).value)}></textarea>
      ${this.fileError ? html`<p class="fault" role="alert">${t(this.fileError)}</p>` : nothing}
    </div>`;
  }
}
