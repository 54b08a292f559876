// A person with a real cube: an independent model that can be looked at, and that does only what words say.

import { expect } from "@playwright/test";
import { facesOf, HOLDINGS, isSolved, play, pointsOf, SOLVED, sizeOf } from "../model";

const SIDES = { top: "U", right: "R", front: "F", bottom: "D", left: "L", back: "B" };
const QUARTERS = { clockwise: 1, "a half turn": 2, anticlockwise: 3 };
/** For each face, the slice and the turn of the whole cube that go its way round, as clockwise quarter turns. */
const SLICES = { L: ["M"], R: ["M'"], D: ["E"], U: ["E'"], F: ["S"], B: ["S'"] };
const WHOLE = { R: ["x"], L: ["x'"], U: ["y"], D: ["y'"], F: ["z"], B: ["z'"] };

export const COLORS = { w: "white", r: "red", g: "green", y: "yellow", o: "orange", b: "blue" };

export class Hand {
  /** Colour initials, in `URFDLB` order as the cube is now held. */
  stickers: string;

  constructor(scheme: string, facelets = SOLVED) {
    this.stickers = facelets.replace(/./g, (letter) => scheme["URFDLB".indexOf(letter)]);
  }

  /** The colours as the person would write them down, a word for each face. */
  get written() {
    return facesOf(this.stickers).join(" ").toUpperCase();
  }

  get size() {
    return sizeOf(this.stickers);
  }

  make(moves: string[]) {
    this.stickers = play(this.stickers, moves);
    return this;
  }

  holdAnyWay(random) {
    return this.make(HOLDINGS[Math.floor(random(0, 24))]);
  }

  face(letter: string) {
    return facesOf(this.stickers)["URFDLB".indexOf(letter)];
  }

  center(letter: string) {
    return COLORS[this.face(letter)[4]];
  }

  get solved() {
    return isSolved(this.stickers);
  }

  hold(up: string, front: string) {
    const fits = (moves) =>
      [4, 22].map((at) => COLORS[play(this.stickers, moves)[at]]).join() === [up, front].join();
    const moves = HOLDINGS.find(fits);
    expect(moves, `a way to hold ${up} on top and ${front} in front`).toBeDefined();
    return this.make(moves);
  }

  /** The top, front and right colours of the corner where those faces meet. */
  get corner() {
    const [points, far, near] = [pointsOf(this.size), this.size, this.size - 1];
    const colorAt = (point) =>
      COLORS[this.stickers[points.findIndex((each) => each.join() === point.join())]];
    return [
      [near, far, near],
      [near, near, far],
      [far, near, near],
    ].map(colorAt);
  }

  /** Finds the corner with three colours, in any order, and holds it at the top front right. Only one way may fit. */
  holdCorner(colors: string[], up: string, front: string) {
    const fitting = HOLDINGS.filter((moves) => {
      const { corner } = Object.assign(new Hand(""), { stickers: play(this.stickers, moves) });
      return corner[0] === up && corner[1] === front && colors.every((color) => corner.includes(color));
    });
    expect(fitting, `the ways to hold ${colors} with ${up} on top and ${front} in front`).toHaveLength(1);
    return this.make(fitting[0]);
  }

  /** Takes the cube up as the words say, if they do. If they only state how it is held, checks that. */
  takeUp(words: string) {
    const corner =
      /Hold the (\w+-\w+-\w+) corner at the top front right, (\w+) on top and (\w+) facing you/.exec(words);
    if (corner) this.holdCorner(corner[1].split("-"), corner[2], corner[3]);
    const [, held] = /You now have the (\w+-\w+-\w+) corner at the top front right/.exec(words) ?? [];
    if (held) expect(this.corner.join("-"), words).toBe(held);
    const [, up, front] = /with the (\w+) centre on top and the (\w+) centre facing you/.exec(words) ?? [];
    if (up) expect(this.size, `a cube with the centres of "${words}"`).toBe(3);
    if (up) this.hold(up, front);
  }

  /** Makes the one move that the words describe. Every colour that they name must be where they say. */
  obey(words: string) {
    const way = "(clockwise|anticlockwise|a half turn)";
    const outer = new RegExp(`Turn the (two |three )?(\\w+) (?:\\((\\w+)\\) )?(?:face|layers) ${way}`).exec(
      words,
    );
    const inner = new RegExp(
      `Turn the (middle layer|two middle layers|whole cube) ${way}, as seen from the (\\w+)`,
    ).exec(words);
    const second = new RegExp(`Turn only the second layer from the (\\w+) ${way}`).exec(words);
    expect(inner ?? second ?? outer, `a move in "${words}"`).not.toBeNull();
    const repeat = (move, amount) => this.make(Array(QUARTERS[amount]).fill(move));
    if (inner) return repeat((inner[1] === "whole cube" ? WHOLE : SLICES)[SIDES[inner[3]]][0], inner[2]);
    if (second) return repeat(`2${SIDES[second[1]]}`, second[2]);
    const [, count, side, color, amount] = outer;
    const face = SIDES[side];
    expect(color).toBe(this.size === 3 ? this.center(face) : undefined);
    return repeat({ "two ": `${face}w`, "three ": `3${face}w` }[count] ?? face, amount);
  }

  /** Turns the whole cube as Face by face says, and checks the centres that it names. */
  turnTo(words: string) {
    if (words.includes("Turn the whole cube to the left")) this.make(["y"]);
    if (words.includes("Tip the top of the cube towards you")) this.make(["x'"]);
    for (const [, color, place] of words.matchAll(
      /The (\w+) centre is (on top|now on your left|now underneath)/g,
    )) {
      expect(this.center({ "on top": "U", "now on your left": "L", "now underneath": "D" }[place])).toBe(
        color,
      );
    }
  }
}

/** Runs in the page: text as it is drawn, through shadow roots. */
function drawnText(node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  const children =
    node.checkVisibility?.() || node.shadowRoot ? [...(node.shadowRoot ?? node).childNodes] : [];
  return children.map(drawnText).join("").replace(/\s+/g, " ");
}

export const wordsOf = (locator): Promise<string> => locator.evaluate(drawnText);

/** Enters the hand's cube face by face, with `slip` changing what is entered for a face. */
export async function enterFaceByFace(page, hand: Hand, { slip = (face, _step) => face, taps = false } = {}) {
  const dialog = page.getByRole("dialog");
  for (let step = 0; step < 6; step++) {
    await expect(dialog.getByRole("heading")).toHaveText(`Face ${step + 1} of 6`);
    hand.turnTo(await wordsOf(page.locator("tw-holding")));
    const face = slip(hand.face("F"), step);
    if (taps)
      for (const color of face) await page.getByRole("button", { name: COLORS[color], exact: true }).click();
    else await page.keyboard.type(face);
    await page.getByRole("button", { name: step < 5 ? "Next face" : "Finish" }).click();
  }
  await expect(dialog).toBeHidden();
}

/** Turns a cube without centres as the words say, and gives the face in front. `held` has the cube for each face so far. */
export function sideAskedFor(hand: Hand, said: string, held: string[], random): string {
  const [, again] = /Hold face (\d) towards you again/.exec(said) ?? [];
  if (again) hand.stickers = held[Number(again) - 1];
  if (said.includes("Hold the cube any way")) hand.holdAnyWay(random);
  if (/Turn (the whole cube|it) to the left/.test(said)) hand.make(["y"]);
  if (said.includes("Tip the top towards you")) hand.make(["x'"]);
  if (said.includes("Tip it twice more")) hand.make(["x2"]);
  held.push(hand.stickers);
  return hand.face("F");
}

/** The face in front, any way up. */
function spunFront({ stickers }: Hand, random): string {
  return facesOf(play(stickers, Array(Math.floor(random(0, 4))).fill("z")))[2];
}

/**
 * Gives I am lost each face that it asks for, any way up, until the cube that it shows is the hand's.
 * Returns what it said then, and how many faces it needed.
 */
export async function showFaces(
  page,
  hand: Hand,
  random,
  enter = (face) => page.keyboard.type(hand.size === 3 ? face.slice(0, 4) + face.slice(5) : face),
) {
  const screen = page.locator("tw-lost");
  const press = (name) => screen.getByRole("button", { name, exact: true }).press("Enter");
  const held: string[] = [];
  for (let faces = 0, before = ""; ; ) {
    await expect.poll(() => wordsOf(screen.locator(".layout"))).not.toBe(before);
    await expect(screen.locator(".layout")).toBeFocused();
    const said = await wordsOf(screen.locator(".layout"));
    const [, color] = /how the face with the (\w+) centre/.exec(said) ?? [];
    if (said.includes("Do not turn any layer")) {
      if (color) {
        do hand.holdAnyWay(random);
        while (hand.center("F") !== color);
      } else sideAskedFor(hand, said, held, random);
      await enter(color ? hand.face("F") : spunFront(hand, random));
      before = await wordsOf(screen.locator(".layout"));
      await press("Go on");
      faces++;
      continue;
    }
    hand.takeUp(said);
    before = said;
    const isMine = (await pictured(screen.locator("tw-drawing").first())) === hand.stickers;
    await press(isMine ? "Yes, go on from here" : "No");
    if (!isMine) continue;
    await expect(screen).toHaveCount(0);
    return { said, faces };
  }
}

/** The colour initials of the cube that a net or a 3D cube is given to draw. The monkey checks the drawing itself. */
export const pictured = (view): Promise<string> =>
  view.evaluate(({ state, scheme }) => state.replace(/./g, (letter) => scheme[letter][0]));

/** Does what the caption says, move by move, until it says that it is done. */
export async function followCaptions(page, hand: Hand) {
  const caption = page.locator("tw-caption");
  const moves = page.getByRole("list", { name: "Solution" }).getByRole("button");
  await expect(caption).toContainText("Turn the");
  // One visit to the page reads them all, since a lesson has a hundred moves and more.
  const read = await page.evaluateHandle(`({ text: ${drawnText} })`);
  const said = await moves.evaluateAll(
    async (all, [read, caption]) => {
      const said = [];
      for (const [made, move] of all.entries()) {
        if (made > 0) move.click();
        await new Promise((resolve) => setTimeout(resolve));
        said.push(read.text(caption));
      }
      return said;
    },
    [read, await caption.elementHandle()],
  );
  hand.takeUp(said[0]);
  for (const [made, words] of said.entries()) {
    expect(words).toContain(`Move ${made + 1} of ${said.length}`);
    hand.obey(words);
  }
}
