// Switches the page to the language of the settings, once its words are here.

import { type Language, matchLanguage, setLanguage } from "../locales/language";
import { store } from "./store";

const WORDS: Record<Language, () => unknown> = { en: () => {}, "zh-Hans": () => import("./zh-Hans") };

function wanted(): Language {
  const { language } = store.settings;
  return language === "auto" ? matchLanguage(navigator.languages) : language;
}

/** If the words do not load, the page stays in the language that it has, and says so. */
export async function applyLanguage(): Promise<void> {
  const language = wanted();
  try {
    await WORDS[language]();
  } catch {
    return store.notify({ notice: "notLoaded" });
  }
  if (language !== wanted()) return;
  setLanguage(language);
  document.documentElement.lang = language;
}
