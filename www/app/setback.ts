// Says why something that was asked for did not happen.

import { html, nothing } from "lit";
import { isRefusal } from "../engine/errors";
import { describeError } from "../i18n/errors";
import { type Content, colorNamer } from "./controls";
import { session } from "./session";
import { UNPAINTED } from "./state/entry";
import { text } from "./text";

export function setbackMessage(): Content {
  const { setback, shown, entry, diagnosis } = session.workspace;
  const words = text();
  const say = (message: string): Content => html`<p class="fault">${message}</p>`;
  if (!setback) return nothing;
  if (setback.kind === "unfinished") return say(words.unfinished(shown.split(UNPAINTED).length - 1));
  if (setback.kind === "wrong-moves") return say(words.wrongMoves);
  const { error } = setback;
  const message = describeError(error, colorNamer(entry.colors));
  if (isRefusal(error)) return say(diagnosis ? words.impossible : message);
  return html`${say(message)}<button @click=${() => session.workspace.retry()}>${words.retry}</button>`;
}
