// The wording of the core's errors, for the code of the first load. It is fetched when the first one is shown.

import type * as errors from "../../locales/errors";
import { lazyModule } from "./query";

export const errorTexts: () => typeof errors | undefined = lazyModule(
  "errors",
  () => import("../../locales/errors"),
);
