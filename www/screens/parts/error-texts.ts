// The wording of the core's errors, for the code of the first load. It is fetched when the first one is shown.

import type * as errors from "../../locales/errors";
import { redrawAll } from "../../views/element";
import { lazyLoad } from "./query";

let loaded: typeof errors | undefined;

function show(texts: typeof errors): void {
  loaded = texts;
  redrawAll();
}

/** Undefined until it has loaded. Every element is then redrawn. */
export function errorTexts(): typeof errors | undefined {
  lazyLoad("errors", () => import("../../locales/errors").then(show));
  return loaded;
}
