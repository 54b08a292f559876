// `<tw-stored-tables>`: the tables that are kept on this device, each with a button that deletes it.

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { StoredTables } from "turnwise/solver";
import { t } from "../../locales/messages";
import { solver } from "../../solver/client";
import { TurnwiseElement } from "../../views/element";
import { formatMemory } from "./units";

@customElement("tw-stored-tables")
export class StoredTablesList extends TurnwiseElement {
  @state() private tables: StoredTables[] | undefined;
  @state() private deleteFailed = false;

  override async firstUpdated(): Promise<void> {
    this.tables = await solver.stored_tables();
  }

  override updated(): void {
    this.scrollIntoView({ block: "nearest" });
  }

  /** This is safe while another tab reads the table: that tab finds it incomplete, and builds it again. */
  async #delete(table: StoredTables): Promise<void> {
    this.deleteFailed = await solver.delete_tables(table.size, table.metric).then(
      () => false,
      () => true,
    );
    this.tables = await solver.stored_tables();
  }

  #renderRow(table: StoredTables): TemplateResult {
    const name = t(`tables-name-${table.metric}`, { size: t(`proof-size-${table.size}`) });
    return html`<div class="row">
      <button aria-label=${t("tables-delete-label", { name })} @click=${() => this.#delete(table)}>${t("tables-delete")}</button>
      <p>${name} <span class="muted">${table.bytes ? formatMemory(table.bytes / 1e6) : t("tables-unfinished")}</span></p>
    </div>`;
  }

  override render(): TemplateResult {
    return html`<div class="stack" aria-live="polite">
      ${this.tables?.map((table) => this.#renderRow(table))}
      ${this.tables?.length === 0 ? html`<p class="muted">${t("tables-none")}</p>` : nothing}
      ${this.deleteFailed ? html`<p class="fault">${t("tables-not-deleted")}</p>` : nothing}
    </div>`;
  }
}
