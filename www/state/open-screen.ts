import * as v from "valibot";

/** A screen that is open on top of the entry or the path, such as Settings. `detail` is a choice made in it. */
export const OpenScreen = v.object({
  name: v.string(),
  detail: v.optional(v.union([v.string(), v.number()])),
});
export type OpenScreen = v.InferOutput<typeof OpenScreen>;

/** The screens that show the path. They close when there is none to show. */
export const PATH_SCREENS: readonly string[] = ["try", "along", "lost", "save"];
