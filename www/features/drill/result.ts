// `<tw-drill-result .listed .seed .ms .scheme .player>`: the time of an attempt, its case, and the algorithm played on
// the cube that was scrambled. It fires `next`.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { ListedCase } from "turnwise";
import { t } from "../../locales/messages";
import { segmentedControl } from "../../screens/parts/controls";
import { Screen, SHORT, TALL } from "../../screens/parts/screen";
import "../../views/caption";
import { caseName } from "../../views/case-name";
import "../../views/controls";
import { PlaybackKeys } from "../../views/keys";
import "../../views/move-list";
import { casePicture } from "../../screens/parts/case-picture";
import { DEFAULT_SCHEME, type Scheme } from "../../views/palette";
import { formatTime } from "../../views/solve-time";
import { caseRecord } from "./case-record";
import { attemptsAt, findAttempt, withAttempt, withoutAttempt } from "./record";
import { changeRecord, drillRecord } from "./saved-record";

type Outcome = "solved" | "missed" | "discarded";

@customElement("tw-drill-result")
export class DrillResult extends Screen {
  static override styles: CSSResultGroup = [
    Screen.styles,
    css`
      .case {
        display: flex;
        align-items: center;
        gap: var(--space-3);
      }
      tw-drawing {
        flex: none;
        width: var(--case-size, 7rem);
      }
      h3 {
        font-size: 1.15rem;
        line-height: 1.2;
      }
      .time {
        font-size: var(--time-size, 2.25rem);
        font-weight: 600;
        line-height: 1.15;
      }
      .time:not(.solved) {
        color: var(--muted);
        text-decoration: line-through;
      }
      .actions {
        display: grid;
        gap: var(--space-2);
        margin-top: auto;
        text-align: center;
      }
      .primary {
        flex-direction: column;
        gap: 0;
        min-height: 64px;
        font-size: 1.1rem;
      }
      .primary small {
        font-size: 0.8rem;
        font-weight: 400;
      }
      @media ${TALL} {
        :host {
          grid-template: "picture" minmax(120px, 1fr) "words" "controls" "panel" / minmax(0, 1fr);
          min-height: auto;
          --words: 72px;
          --case-size: 4.5rem;
          --time-size: 1.5rem;
        }
        .panel {
          padding-top: 0;
        }
        tw-move-list {
          max-height: 92px;
        }
        .primary {
          min-height: 56px;
        }
      }
      @media ${SHORT} {
        :host {
          grid-template: "picture panel" minmax(0, 1fr) "controls panel" auto / minmax(0, 1fr) 19rem;
          --case-size: 3.25rem;
          --time-size: 1.15rem;
        }
        .words {
          display: none;
        }
        .controls {
          padding: 0 var(--space-1) var(--space-1);
        }
        .panel,
        .actions {
          gap: var(--space-1);
        }
        .panel {
          padding: var(--space-1) var(--space-2) var(--space-2) var(--space-1);
        }
        .panel > tw-move-list {
          flex: 0 1 auto;
        }
        [role="status"] {
          display: flex;
          flex-wrap: wrap;
          align-items: baseline;
          column-gap: var(--space-4);
        }
        [role="status"] .small {
          flex-basis: 100%;
        }
        .primary {
          min-height: var(--control);
          padding-block: 0;
          font-size: 1rem;
        }
      }
    `,
  ];

  @property({ attribute: false }) listed!: ListedCase;
  @property({ attribute: false }) seed = 0;
  @property({ attribute: false }) ms = 0;
  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;
  /** A smart cube is followed, so the next scramble starts from whatever state it is in. */
  @property({ attribute: false }) isFollowed = false;

  readonly keys: PlaybackKeys = new PlaybackKeys(this, this);

  #mark(outcome: Outcome): void {
    const attempt = { name: this.listed.name, seed: this.seed, ms: this.ms, missed: outcome === "missed" };
    changeRecord((record) => (outcome === "discarded" ? withoutAttempt : withAttempt)(record, attempt));
  }

  override render(): TemplateResult {
    const { listed, seed, player, scheme } = this;
    const timed = findAttempt(drillRecord(), { name: listed.name, seed });
    const outcome = !timed ? "discarded" : timed.missed ? "missed" : "solved";
    const outcomes = { solved: t("drill-solved"), missed: t("drill-missed"), discarded: t("drill-discard") };
    const { usual, misses } = caseRecord(listed.name);
    const attempts = attemptsAt(drillRecord(), listed.name);
    // One time says nothing about what is usual.
    const isUsual = usual && attempts.filter(({ missed }) => !missed).length > 1;
    const first = timed && attempts.length === 1 ? t("drill-first") : nothing;
    const history = isUsual
      ? t("drill-usual", { time: usual })
      : attempts.length > 0
        ? first
        : t("drill-new");
    // Of the three sets, only PLL ends with a solved cube.
    const reminder =
      listed.set === "pll" && outcome === "solved" ? t("drill-check-solved") : t("drill-finish-cube");
    // After a tap on an outcome, Space still goes on to the next scramble.
    const refocus = (event: MouseEvent): unknown => event.detail > 0 && this.focus();
    return html`
      <tw-pictures views="3d" .player=${player} .scene=${{ scheme }}></tw-pictures>
      <div class="words"><tw-caption brief .player=${player} .scheme=${scheme}></tw-caption></div>
      <div class="controls"><tw-controls .player=${player}></tw-controls></div>
      <div class="panel">
        <div class="case">${casePicture(listed, scheme)}
          <div id="result" role="status">
            <h3>${caseName(listed.name)}</h3>
            <p class="time ${outcome}">${formatTime(this.ms)}</p>
            <p class="small muted">${history}
              <span class="fault">${misses}</span></p>
          </div>
        </div>
        <tw-move-list .label=${t("drill-algorithm")} .player=${player}></tw-move-list>
        <div class="actions" @click=${refocus}>
          ${segmentedControl<Outcome>(t("drill-outcome"), outcomes, outcome, (chosen) => this.#mark(chosen))}
          <button class="primary focus-target" aria-describedby="result reminder" @click=${() => this.emit("next")}>
            ${t("drill-next")}<small id="reminder" aria-hidden="true">${this.isFollowed ? nothing : reminder}</small></button>
        </div>
      </div>`;
  }
}
