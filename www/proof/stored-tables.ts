// `<tw-stored-tables>`: the tables that are kept on this device, each with a button that deletes it.

import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { TurnwiseElement } from "../views/element";
import { deleteTable, listTables, type StoredTable } from "./table-store";
import { text } from "./text";

@customElement("tw-stored-tables")
export class StoredTables extends TurnwiseElement {
  @state() private tables: StoredTable[] | undefined;
  @state() private failed = false;

  override async firstUpdated(): Promise<void> {
    this.tables = await listTables();
  }

  /** A tab that is reading the table meanwhile finds it cut short, and builds it again. */
  async #delete(table: StoredTable): Promise<void> {
    this.failed = await deleteTable(table).then(
      () => false,
      () => true,
    );
    this.tables = await listTables();
  }

  #row(table: StoredTable): TemplateResult {
    const words = text();
    const name = words.table(words.sizes[table.size], words.metrics[table.metric]);
    return html`<div class="row">
      <button aria-label=${words.deleteWhich(name)} @click=${() => this.#delete(table)}>${words.delete}</button>
      <p>${name} <span class="muted">${table.bytes ? words.taken(table.bytes / 1e6) : words.unfinished}</span></p>
    </div>`;
  }

  override render(): TemplateResult {
    const words = text();
    return html`<div class="stack" aria-live="polite">
      ${this.tables?.map((table) => this.#row(table))}
      ${this.tables?.length === 0 ? html`<p class="muted">${words.none}</p>` : nothing}
      ${this.failed ? html`<p class="fault">${words.notDeleted}</p>` : nothing}
    </div>`;
  }
}
