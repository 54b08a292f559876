import "./views/theme.css";
import "./app/page.css";
import "./app/app";
import { Keeper } from "./app/keeping";
import { workOffline } from "./app/offline";
import { session } from "./app/session";

new Keeper(session).start();
document.body.replaceChildren(document.createElement("tw-app"));
void workOffline((update) => session.set({ update }));
