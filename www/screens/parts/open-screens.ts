// The screens that open on top of the entry or the path. `store.open(name)` opens one, and the router gives it an entry
// in the history.

import { html } from "lit";
import { loadCode } from "../../effects/language";
import { store } from "../../effects/store";
import { LEADING_SCREENS, type OpenScreen } from "../../state/open-screen";

interface ScreenDefinition {
  load(): Promise<unknown>;
  render(detail: OpenScreen["detail"]): unknown;
  /** `main` takes the place of the screen under it. A `dialog` covers it, and fires `dismiss` to close. */
  place?: "main" | "dialog";
}

const definitions = new Map<string, ScreenDefinition>();
const loads = new Map<string, "pending" | "done">();

export function defineScreen(name: string, definition: ScreenDefinition): void {
  definitions.set(name, definition);
}

async function load(name: string, definition: ScreenDefinition): Promise<void> {
  loads.set(name, "pending");
  try {
    await loadCode(definition.load, "screens");
    loads.set(name, "done");
    // Draws the page again, with any dialog that was waiting for this one.
    store.setTransient({});
  } catch {
    loads.delete(name);
    store.close(name);
    store.setTransient({ notice: "not-loaded" });
  }
}

/** The open screens that go in this place, from the bottom one up. */
export function renderScreens(place: "main" | "dialog"): unknown[] {
  // The dialog that opens last is on top, so each waits for the code of those under it.
  let isWaiting = false;
  return store.puzzleState.screens.flatMap(({ name, detail }) => {
    const definition = definitions.get(name);
    // A link or saved work may name a feature that this page was built without, and the path would wait for it.
    if (!definition && LEADING_SCREENS.includes(name)) queueMicrotask(() => store.close(name));
    if (!definition || (definition.place ?? "dialog") !== place) return [];
    if (!loads.has(name)) void load(name, definition);
    if (isWaiting) return [];
    isWaiting = place === "dialog" && loads.get(name) !== "done";
    const content = definition.render(detail);
    return [place === "main" ? content : html`<div @dismiss=${() => store.close(name)}>${content}</div>`];
  });
}
