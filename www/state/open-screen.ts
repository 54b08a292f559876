import * as v from "valibot";

/** A screen that is open on top of the entry or the path, such as Settings. `detail` is a choice made in it. */
export const OpenScreen = v.object({
  name: v.string(),
  detail: v.optional(v.union([v.string(), v.number()])),
});
export type OpenScreen = v.InferOutput<typeof OpenScreen>;

/** The screens that choose their own moves. They need no solution, so they also open over the entry. */
export const LEADING_SCREENS: readonly string[] = ["try", "review"];

/** The screens that show the path. They close when there is none to show. */
export const PATH_SCREENS: readonly string[] = [...LEADING_SCREENS, "along", "lost", "save"];

/** The tools for entering a cube, in place of the first screen. They count as a screen so that Back returns to it. */
export const ENTRY_TOOLS = "entry";
