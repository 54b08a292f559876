// Keeps the page in the language of the settings, and fetches that language's messages.

import { type Language, language, matchLanguage, setLanguage } from "../locales/language";
import { type CatalogPart, loadMessages } from "../locales/load";
import { store } from "./store";

/** The parts of the catalogue that the code loaded so far may use. */
let parts: readonly CatalogPart[] = ["first"];

function chosenLanguage(): Language {
  const chosen = store.settings.language;
  return chosen === "auto" ? matchLanguage(navigator.languages) : chosen;
}

/** If the chosen language does not load, the page keeps the one that it has, and says so. */
export async function applyLanguage(): Promise<void> {
  const [chosen, needed] = [chosenLanguage(), parts];
  try {
    await loadMessages(chosen, needed);
  } catch {
    await loadMessages(language(), ["first"]);
    return store.setTransient({ notice: "not-loaded" });
  }
  if (chosen !== chosenLanguage() || needed !== parts) return applyLanguage();
  setLanguage(chosen);
  document.documentElement.lang = chosen;
}

/** Runs a dynamic import, after the messages that its code may use have arrived. */
export async function loadCode<Module>(
  load: () => Promise<Module>,
  part: CatalogPart = "rest",
): Promise<Module> {
  if (!parts.includes(part)) parts = [...new Set([...parts, "rest", part] as const)];
  await loadMessages(language(), parts);
  return load();
}
