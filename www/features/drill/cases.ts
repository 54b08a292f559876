// `<tw-drill-cases .cases .scheme>`: picks cases from their pictures, and shows the record of each. It fires `start`.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { ListedCase } from "turnwise";
import { hasMessage, t } from "../../locales/messages";
import { casePicture } from "../../screens/parts/case-picture";
import { choiceStyles } from "../../screens/parts/choice-styles";
import { segmentedControl } from "../../screens/parts/controls";
import { panelStyles } from "../../screens/parts/styles";
import { caseName } from "../../views/case-name";
import { TurnwiseElement } from "../../views/element";
import { icon } from "../../views/icons";
import { DEFAULT_SCHEME, type Scheme } from "../../views/palette";
import { caseRecord } from "./case-record";
import { withPicked } from "./record";
import { changeRecord, drillRecord } from "./saved-record";

type Cases = readonly ListedCase[];

const picked = (cases: Cases): Cases => cases.filter(({ name }) => drillRecord().picked.includes(name));

function pick(cases: Cases, isPicked: boolean): void {
  const names = cases.map(({ name }) => name);
  changeRecord((record) => withPicked(record, names, isPicked));
}

/** The cases that share each value of a field, in the order of the list. */
function splitBy(cases: Cases, field: "set" | "group"): [string, Cases][] {
  const values = [...new Set(cases.map((each) => each[field]))];
  return values.map((value) => [value, cases.filter((each) => each[field] === value)]);
}

/** A CMLL group has a name that is the same in every language. */
function groupName(group: string): string {
  const id = `drill-group-${group}` as const;
  return hasMessage(id) ? t(id) : group;
}

@customElement("tw-drill-cases")
export class DrillCases extends TurnwiseElement {
  static override styles: CSSResultGroup = [
    panelStyles,
    choiceStyles,
    css`
      :host {
        display: grid;
        grid-template: "sets all" auto "list list" minmax(0, 1fr) "hint start" auto / minmax(0, 1fr) auto;
        gap: var(--space-2);
      }
      .segments {
        grid-area: sets;
        max-width: 30rem;
        font-variant-numeric: tabular-nums;
      }
      .segments > button {
        gap: var(--space-1);
      }
      small {
        font-weight: 400;
      }
      .all {
        grid-area: all;
        justify-content: end;
      }
      .list {
        grid-area: list;
        padding: 0 var(--space-2) var(--space-2);
        overflow-y: auto;
      }
      .hint {
        grid-area: hint;
        align-self: center;
      }
      .primary {
        grid-area: start;
        min-width: 13rem;
      }
      h3 button {
        margin-block: var(--space-1);
        padding-inline: var(--space-1);
      }
      h3 button[aria-pressed] {
        border-color: transparent;
        background: none;
      }
      .box {
        display: grid;
        place-content: center;
        width: 20px;
        height: 20px;
        border: 1.5px solid var(--muted);
        border-radius: 5px;
        background: var(--surface);
        color: var(--on-accent);
      }
      .box svg {
        width: 13px;
        height: 13px;
        stroke-width: 3;
        visibility: hidden;
      }
      [aria-pressed="true"] .box {
        border-color: var(--accent);
        background: var(--accent);
      }
      [aria-pressed="true"] .box svg {
        visibility: visible;
      }
      .choices {
        grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--case-width, 6.75rem)), 1fr));
      }
      .choices > button {
        gap: 2px;
        padding: var(--space-2) var(--space-1);
        font-size: 0.8rem;
      }
      .choices .box {
        display: inline-grid;
        width: 15px;
        height: 15px;
        border-radius: 4px;
        vertical-align: -2px;
      }
      .choices tw-drawing {
        width: min(84%, 104px);
      }
      .choices b {
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      .record {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0 var(--space-1);
        margin-top: auto;
      }
      @media (width < 37.5em) {
        :host {
          grid-template: "sets sets" auto "list list" minmax(0, 1fr) "all start" auto / auto minmax(0, 1fr);
          --case-width: 5.5rem;
        }
        .segments {
          max-width: none;
        }
        .primary {
          min-width: 0;
        }
        .hint {
          display: none;
        }
      }
      @media (width >= 44em) and (height < 30em) {
        :host {
          grid-template: "sets all start" auto "list list list" minmax(0, 1fr) / minmax(0, 1fr) auto auto;
          gap: var(--space-1) var(--space-2);
          --case-width: 5.5rem;
        }
        .primary {
          min-width: 10rem;
        }
        .hint {
          display: none;
        }
      }
      /* With large text, a case would not fit between the rows of buttons. */
      @media (height < 16em) {
        :host {
          height: max-content;
        }
      }
    `,
  ];

  @property({ attribute: false }) cases: Cases = [];
  @property({ attribute: false }) scheme: Scheme = DEFAULT_SCHEME;

  @state() private shownSet: string | undefined;

  override focus(): void {
    const start = picked(this.cases).length > 0 ? ".primary" : ".segments [aria-pressed='true']";
    this.renderRoot.querySelector<HTMLElement>(start)?.focus();
  }

  override willUpdate(): void {
    this.shownSet ??= (picked(this.cases)[0] ?? this.cases[0])?.set;
  }

  #renderCase(listed: ListedCase): TemplateResult {
    const isPicked = picked([listed]).length > 0;
    const { usual, misses } = caseRecord(listed.name);
    return html`<button aria-pressed=${isPicked} @click=${() => pick([listed], !isPicked)}>
      ${casePicture(listed, this.scheme)}
      <b><span class="box">${icon("check")}</span> ${caseName(listed.name)}</b>
      <span class="record">${usual ?? (misses ? nothing : html`<span class="muted">${t("drill-new")}</span>`)}
        ${misses ? html`<span class="fault">${misses}</span>` : nothing}</span>
    </button>`;
  }

  #renderGroup([group, cases]: [string, Cases]): TemplateResult {
    const count = picked(cases).length;
    const isWhole = count === cases.length;
    return html`<h3><button class="quiet" aria-pressed=${isWhole || (count > 0 && "mixed")} @click=${() => pick(cases, !isWhole)}>
        <span class="box">${icon("check")}</span>${groupName(group)} <small class="muted">${count}/${cases.length}</small></button></h3>
      <div class="choices">${cases.map((each) => this.#renderCase(each))}</div>`;
  }

  override render(): TemplateResult {
    const sets = splitBy(this.cases, "set").map(([set, cases]) => [
      set,
      html`${set.toUpperCase()} <small>${picked(cases).length}/${cases.length}</small>`,
    ]);
    const shown = this.cases.filter(({ set }) => set === this.shownSet);
    const count = picked(this.cases).length;
    const show = (set: string): void => {
      this.shownSet = set;
    };
    return html`
      ${segmentedControl<string>(t("drill-sets"), Object.fromEntries(sets), this.shownSet, show)}
      <div class="row all">
        <button @click=${() => pick(shown, true)}>${t("drill-all")}</button>
        <button @click=${() => pick(shown, false)}>${t("drill-none")}</button>
      </div>
      <button class="primary" aria-disabled=${count === 0} @click=${() => count > 0 && this.emit("start")}>${t("drill-start", { count })}</button>
      ${keyed(this.shownSet, html`<div class="list card">${splitBy(shown, "group").map((group) => this.#renderGroup(group))}</div>`)}
      <p class="hint muted">${t("drill-hint")}</p>`;
  }
}
