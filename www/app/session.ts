// The page's one session. Every element reads it as it draws, and all are redrawn when it changes.

import { engine } from "../engine/client";
import { language, matchLanguage, setLanguage } from "../i18n/language";
import { redrawAll } from "../views/element";
import { setAppearance } from "../views/palette";
import { Session } from "./state/session";

export const session: Session = new Session(engine);

session.addEventListener("change", redrawAll);
session.addEventListener("settings", () => {
  const { settings } = session;
  setAppearance(settings);
  setLanguage(settings.language === "auto" ? matchLanguage(navigator.languages) : settings.language);
  document.documentElement.lang = language();
  document.documentElement.dataset.theme = settings.theme;
});
