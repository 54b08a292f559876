import "./views/theme.css";
import "./app/page.css";
import "./app/app";
import { ignoreFallThrough } from "./app/double-tap";
import { speakAsSet } from "./app/language";
import { workOffline } from "./app/offline";
import { keepWork } from "./store/keeping";
import { runJobs } from "./store/runner";
import { store } from "./store/store";
import { redrawAll } from "./views/element";
import { setAppearance } from "./views/palette";

store.addEventListener("change", redrawAll);
store.addEventListener("settings", () => {
  const { settings } = store;
  setAppearance(settings);
  void speakAsSet();
  document.documentElement.dataset.theme = settings.theme;
});

ignoreFallThrough();
keepWork(store);
runJobs(store);
void speakAsSet().then(() => document.body.replaceChildren(document.createElement("tw-app")));
void workOffline((update) => store.tell({ update }));
