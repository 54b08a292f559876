// Starts the page: restores the saved work, starts the background jobs, and draws `<tw-app>`.

import "./views/theme.css";
import "./screens/page.css";
import "./features/list";
import "./screens/app";
import { runJobs } from "./effects/jobs";
import { applyLanguage } from "./effects/language";
import { enableOffline } from "./effects/offline";
import { syncStorage } from "./effects/storage";
import { store } from "./effects/store";
import { guardDoubleTaps } from "./screens/double-tap";
import { redrawAll } from "./views/element";
import { setAppearance } from "./views/palette";

store.addEventListener("change", redrawAll);
store.addEventListener("settings", () => {
  const { settings } = store;
  setAppearance(settings);
  void applyLanguage();
  document.documentElement.dataset.theme = settings.theme;
});

guardDoubleTaps();
void syncStorage().then(async () => {
  runJobs(store);
  await applyLanguage();
  document.body.replaceChildren(document.createElement("tw-app"));
});
void enableOffline((update) => store.setTransient({ update }));
