// `<tw-smart-cube-dialog>`: how connecting goes, the question for the MAC address, and what can be done with a
// connected cube. Closing it gives up a connection that is not made yet.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { store } from "../../effects/store";
import { t } from "../../locales/messages";
import { inputValue } from "../../screens/parts/controls";
import "../../screens/parts/dialog";
import { reportFailure } from "../../screens/parts/query";
import { panelStyles } from "../../screens/parts/styles";
import { TurnwiseElement } from "../../views/element";
import { readMac } from "./bluetooth/mac-address";
import "./controls";
import "./notice";
import { asPicturedButton, asReportedButton, pictured, solvedButton } from "./corrections";
import { connect, currentSession, currentStatus, disconnect, type Session, type Status } from "./session";

/** Chrome and Edge list nearby devices here. A page may not link to it. */
const DEVICE_LIST = "about://bluetooth-internals/#devices";

@customElement("tw-smart-cube-dialog")
export class SmartCubeDialog extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    css`
      :host {
        display: contents;
        --short-width: 40rem;
      }
      .stack {
        overflow-wrap: anywhere;
      }
      input[type="text"] {
        font-family: ui-monospace, monospace;
      }
      code {
        font-size: 1em;
        line-height: inherit;
        user-select: all;
      }
      ul {
        margin: 0;
        padding-inline-start: var(--space-4);
      }
    `,
  ];

  @state() private typed = "";
  /** The text that was last refused. */
  @state() private refused: string | undefined;

  readonly #pictured = pictured(this);
  #shown: Status["is"] | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!currentSession()?.follower) disconnect();
  }

  override updated(): void {
    const { is } = currentStatus();
    if (is !== this.#shown) this.renderRoot.querySelector<HTMLElement>("input, .primary")?.focus();
    this.#shown = is;
  }

  #renderUnavailable(): TemplateResult {
    return html`<p>${t(isSecureContext ? "smart-cube-no-bluetooth" : "smart-cube-insecure")}</p>
      <p>${t("smart-cube-other-ways")}</p>
      <button class="primary" @click=${() => store.close("smart-cube")}>${t("smart-cube-back")}</button>`;
  }

  #renderQuestion({ wrong, answer }: Extract<Status, { is: "asking" }>): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      const mac = readMac(this.typed);
      this.refused = mac ? undefined : this.typed;
      if (mac) answer(mac);
    };
    const fault =
      this.refused === this.typed
        ? t("smart-cube-mac-invalid")
        : wrong && wrong === readMac(this.typed) && t("smart-cube-mac-wrong");
    return html`<form class="stack tight" @submit=${submit}>
      <p>${t("smart-cube-mac-needed", { name: currentSession()?.name ?? "" })}</p>
      <label class="stack tight"><b>${t("smart-cube-mac")}</b>
        <input type="text" autocomplete="off" autocapitalize="characters" spellcheck="false" placeholder="AB:12:34:56:78:9A"
          aria-describedby="fault" aria-invalid=${Boolean(fault)} .value=${this.typed}
          @input=${(event: Event) => Object.assign(this, { typed: inputValue(event) })}></label>
      <div id="fault" class="live" role="alert">${fault ? html`<p class="fault small">${fault}</p>` : nothing}</div>
      <button class="primary">${t("smart-cube-connect")}</button>
      <ul class="muted small">
        <li>${t("smart-cube-mac-in-browser")} <code>${DEVICE_LIST}</code></li>
        <li>${t("smart-cube-mac-in-app")}</li>
      </ul></form>`;
  }

  #renderConnected(session: Session, isDropped: boolean): TemplateResult {
    const leave = (): void => {
      disconnect();
      store.close("smart-cube");
    };
    return html`<p role="status">${isDropped ? session.droppedText : t("smart-cube-connected", { name: session.name })}</p>
      ${isDropped ? nothing : html`<p class="muted">${t(session.isUnsure ? "smart-cube-unsure" : "smart-cube-if-wrong")}</p>`}
      <div class="stack tight">${solvedButton()}${asPicturedButton(this.#pictured.value)}${asReportedButton()}
        <button @click=${leave}>${t("smart-cube-disconnect")}</button></div>`;
  }

  #renderBody(): TemplateResult {
    const [status, session] = [currentStatus(), currentSession()];
    if (!navigator.bluetooth) return this.#renderUnavailable();
    if (status.is === "asking") return this.#renderQuestion(status);
    if (session?.follower) return this.#renderConnected(session, status.is === "dropped");
    if (session) return html`<p role="status">${t("smart-cube-connecting", { name: session.name })}</p>`;
    const failure = status.is === "idle" && status.failure;
    return html`<div class="live" role="alert">${failure ? html`<p class=${failure === "none-chosen" ? "" : "fault"}>${t(`smart-cube-failed-${failure}`)}</p>` : nothing}</div>
      <p>${t("smart-cube-choose-how")}</p>
      <p class="muted small">${t("smart-cube-makes")}</p>
      <button class="primary" aria-disabled=${status.is === "choosing"} @click=${() => reportFailure(connect())}>${t("smart-cube-choose")}</button>`;
  }

  override render(): TemplateResult {
    // A stray tap beside the dialog must not give up a connection, or an address that is half typed.
    const leave = currentSession()?.follower
      ? undefined
      : () => this.renderRoot.querySelector("tw-dialog")?.close();
    return html`<tw-dialog heading=${t("smart-cube-heading")} .leave=${leave}><div class="stack tight">${this.#renderBody()}</div></tw-dialog>`;
  }
}
