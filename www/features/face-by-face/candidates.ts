// The cubes that six entered faces may be, since the person may have turned the wrong way between two of them, and
// the questions that tell those cubes apart. Stickers here keep the letter of their colour, wherever its centre is.

import type { Solver } from "turnwise/solver";
import { CENTERS, centerOf, FACES, moved, stickersOf } from "../../state/geometry";
import { inCubeOrder, routes } from "./steps";

export interface Fit {
  stickers: string;
  /** The same cube, held in each of the 24 ways. */
  views: string[];
}

/** The colour of one sticker, when these centres are in front and on top. The back needs no top. */
export interface Question {
  front: string;
  top?: string;
  sticker: number;
}

type Core = Pick<Solver, "cube_holding" | "fit_faces" | "impossible_stickers">;

/** One wrong sticker spoils at most two corners. */
const ONE_SLIP = 6;
const TWO_SLIPS = 12;
const [, RIGHT = 0, , BOTTOM = 0, , BACK = 0] = CENTERS;

/** `entered` is in the order of entering. A fit may be an impossible cube, if a slip or two explain it. */
export async function fitsOf(entered: string, core: Core): Promise<Fit[]> {
  const asAsked = inCubeOrder(entered);
  const routed = [...new Set([asAsked, ...routes().map((route) => inCubeOrder(entered, route))])];
  const [holdings, legal, faults] = await Promise.all([
    Promise.all(FACES.flatMap((up) => FACES.map((front) => core.cube_holding(up, front)))),
    core.fit_faces(asAsked),
    Promise.all(routed.map(async (stickers) => (await core.impossible_stickers(stickers)).length)),
  ]);
  const fitOf = (stickers: string): Fit => {
    const views = holdings.flatMap((places) => (places ? moved(stickers, places) : []));
    // A cube that a route gives is held as it was at the first face.
    return { stickers: routed.find((each) => views.includes(each)) ?? stickers, views };
  };
  const most = Math.min(Math.max(Math.min(...faults), ONE_SLIP), TWO_SLIPS);
  const fits = (legal.length > 0 ? legal : routed.filter((_, at) => (faults[at] ?? 0) <= most)).map(fitOf);
  // The turns may have been right after all, and the fault a slip or the cube's own.
  const slipped = (faults[0] ?? 0) <= TWO_SLIPS;
  return [...(slipped ? [fitOf(asAsked)] : []), ...fits].filter(
    (fit, at, all) => all.findIndex(({ views }) => views.includes(fit.stickers)) === at,
  );
}

/** The one sticker, in the order of entering, whose other colour would make the faces fit a legal cube. */
export async function wrongSticker(entered: string, core: Core): Promise<number | undefined> {
  const having = (count: number) => FACES.find((color) => entered.split(color).length - 1 === count);
  const [extra, missing] = [having(10), having(8)];
  if (!missing) return undefined;
  for (const [at, color] of [...entered].entries()) {
    const mended = inCubeOrder([...entered].with(at, missing).join(""));
    if (color === extra && (await core.fit_faces(mended)).length > 0) return at;
  }
  return undefined;
}

function answerOf({ views }: Fit, { front, top, sticker }: Question): string | undefined {
  return views.find((view) => centerOf(view, "F") === front && (!top || centerOf(view, "U") === top))?.[
    sticker
  ];
}

/** The fits that have this colour there. */
export function agreeing(fits: readonly Fit[], question: Question, color: string): Fit[] {
  return fits.filter((fit) => answerOf(fit, question) === color);
}

/** The next thing to ask, or else the cube. Centres come first: they are easiest to find, and settle how to hold it. */
export function nextStep(fits: readonly Fit[]): Question | string {
  const { stickers, views } = fits[0] as Fit;
  const about = (view: string, sticker: number): Question => ({
    front: centerOf(view, "F") ?? "",
    top: sticker === BACK ? undefined : centerOf(view, "U"),
    sticker,
  });
  const answers = (question: Question): number => new Set(fits.map((fit) => answerOf(fit, question))).size;
  if (fits.length === 1) return stickers;
  const center = [BACK, RIGHT, BOTTOM].map((each) => about(stickers, each)).find((each) => answers(each) > 1);
  const others = [stickers, ...views].flatMap((view) => stickersOf("F").map((each) => about(view, each)));
  return center ?? others.reduce((best, each) => (answers(each) > answers(best) ? each : best));
}
