// I am lost, used by a person who holds an independent cube.

import { seeded } from "../../bench/lighting.js";
import { play, solvedOf } from "../model";
import { COLORS, Hand, pictured, showFaces, sideAskedFor, wordsOf } from "./hand";
import { button, expect, expectAccessible, moves, PHONE, RANDOM_CUBES, solution, test } from "./page";
import { facePhoto } from "./pictures";

const CUBE = RANDOM_CUBES[8];
const opposite = (move: string) => (move.endsWith("'") ? move[0] : `${move[0]}'`);

/** Goes to the position `count`, and gives the moves before it. */
async function goTo(page, count: number, more = "") {
  await page.goto(`./#cube=${CUBE}${more}`);
  await solution(page).nth(count).click();
  return (await moves(page)).slice(0, count);
}

/** The picture is the hand's cube, and the moves after the position solve it. Returns those moves. */
async function expectToGoOn(page, hand: Hand) {
  const rest = async () => (await moves(page)).slice(await page.locator("tw-move-list .made").count());
  await expect.poll(() => pictured(page.locator("tw-pictures tw-net"))).toBe(hand.stickers);
  await expect.poll(async () => Object.assign(new Hand(""), hand).make(await rest()).solved).toBe(true);
  return rest();
}

test("a turn the wrong way is named, and the solution goes on from the real cube @main", async ({ page }) => {
  const made = await goTo(page, 12);
  const at = made.findIndex((move, index) => index > 4 && !move.endsWith("2"));
  const hand = new Hand("wrgyob", CUBE).make(made.with(at, opposite(made[at])));
  const color = hand.center(made[at][0]);
  await button(page, "I am lost").click();
  await expect(button(page, "Use a photo")).toBeVisible();
  await expectAccessible(page);
  const { said, faces } = await showFaces(page, hand, seeded(1));
  expect(said).toContain(`At move ${at + 1} you turned the ${color} face the other way.`);
  expect(faces).toBeLessThanOrEqual(2);
  await expectToGoOn(page, hand);
  await button(page, "Follow along").click();
  await expect(button(page, "Done, next move")).toBeVisible();
});

test("a slip at the last move made is undone by one move, from photos", async ({ page }) => {
  const made = await goTo(page, 3);
  const left = (await moves(page)).length - 3;
  const hand = new Hand("wrgyob", CUBE).make([
    ...made.slice(0, 2),
    made[2].endsWith("2") ? made[2][0] : opposite(made[2]),
  ]);
  await button(page, "I am lost").click();
  await showFaces(page, hand, seeded(2), async (face) => {
    await page.locator("tw-scan-face input[type=file]").setInputFiles(await facePhoto(page, face));
    await expect(page.getByText("Check this face against your cube")).toBeVisible();
  });
  expect((await expectToGoOn(page, hand)).length).toBeLessThanOrEqual(left + 1);
});

for (const count of [0, 5])
  test(`a wrong turn for the move on screen is named, after ${count} moves`, async ({ page }) => {
    const made = await goTo(page, count);
    const next = (await moves(page))[count];
    const hand = new Hand("wrgyob", CUBE).make([...made, next.endsWith("2") ? next[0] : opposite(next)]);
    const color = hand.center(next[0]);
    await button(page, "I am lost").click();
    const { said, faces } = await showFaces(page, hand, seeded(4));
    expect(said).toMatch(
      count
        ? `At move 6 you made a wrong turn with the ${color} face.`
        : new RegExp(`At move 1 you \\w+ the ${color} face`),
    );
    expect(faces).toBeLessThanOrEqual(3);
    await expectToGoOn(page, hand);
  });

test("a slip in a lesson's algorithm keeps the finished stages", async ({ page }) => {
  await page.goto(`./#cube=${CUBE}&method=beginner`);
  await expect(solution(page).first()).toBeVisible();
  const all = await moves(page);
  const count = all.length - 3;
  await solution(page).nth(count).click();
  const stage = page.locator("tw-stages").getByRole("heading");
  const name = await stage.textContent();
  const hand = new Hand("wrgyob", CUBE).make([...all.slice(0, count - 1), "D"]);
  await button(page, "I am lost").click();
  await showFaces(page, hand, seeded(3));
  expect(await expectToGoOn(page, hand)).toEqual(["D'", ...all.slice(count - 1)]);
  await expect(stage).toHaveText("Taking moves back");
  await button(page, "Next step").click();
  await expect(stage).toHaveText(name);
  expect((await moves(page)).slice(0, count - 1)).toEqual(all.slice(0, count - 1));
});

test("a cube that no few slips explain is entered from all six faces, which outlast a reload", async ({
  page,
}) => {
  await goTo(page, 6, "&method=cfop");
  const hand = new Hand("wrgyob", RANDOM_CUBES[9]);
  await button(page, "I am lost").click();
  const { said, faces } = await showFaces(page, hand, seeded(4), async (face) => {
    await page.keyboard.type(face.slice(0, 4));
    await page.reload();
    await expect(page.locator("tw-lost .layout")).toBeFocused();
    await page.keyboard.type(face.slice(5));
  });
  expect([faces, said]).toEqual([6, expect.stringContaining("gets a new solution")]);
  await expectToGoOn(page, hand);
  await expect(button(page, "CFOP")).toHaveAttribute("aria-pressed", "true");
});

test("someone who changed method at the end, with an unsolved cube, is found along the moves that they made", async ({
  page,
}) => {
  await goTo(page, 0);
  const all = await moves(page);
  const hand = new Hand("wrgyob", CUBE).make(all.toSpliced(12, 1));
  for (const name of ["To the end", "Beginner", "Follow along"]) await button(page, name).click();
  await expect(button(page, `No, I stopped after move ${all.length}`)).toBeVisible();
  await button(page.getByRole("dialog"), "I am lost").click();
  const { said, faces } = await showFaces(page, hand, seeded(5));
  expect(said).toContain("You left out move 13");
  expect(faces).toBeLessThanOrEqual(3);
  await button(page, "Close").click();
  await expectToGoOn(page, hand);
  await expect(button(page, "Beginner")).toHaveAttribute("aria-pressed", "true");
});

const scrambled = (size: number, text: string) => play(solvedOf(size), text.split(" "));
const EVEN_CUBES = {
  2: scrambled(2, "R U2 F' R2 U F2 U' R F' U R'"),
  4: scrambled(4, "Rw U2 Fw' R Uw2 B L' Fw2 D Rw' F Uw R2 Fw U' Rw2 B' Uw' L D2 Fw R"),
};

async function goToOn(page, size: number, count: number, more = "") {
  await page.goto(`./#cube=${EVEN_CUBES[size]}${more}`);
  await solution(page).nth(count).click();
  return (await moves(page)).slice(0, count);
}

test("a 2×2×2's slip is named by its side, and the solution goes on @main", async ({ page }) => {
  const made = await goToOn(page, 2, 6);
  const at = made.findIndex((move, index) => index > 0 && !move.endsWith("2"));
  const hand = new Hand("wrgyob", EVEN_CUBES[2]).make(made.with(at, opposite(made[at])));
  await button(page, "I am lost").click();
  await expectAccessible(page);
  const { said } = await showFaces(page, hand, seeded(6));
  const side = { U: "top", R: "right", F: "front", D: "bottom", L: "left", B: "back" }[made[at][0]];
  expect(said).toContain(`At move ${at + 1} you turned the ${side} face the other way.`);
  await expectToGoOn(page, hand);
});

test("a 2×2×2's lesson goes on after a slip", async ({ page }) => {
  const made = await goToOn(page, 2, 25, "&method=beginner");
  const hand = new Hand("wrgyob", EVEN_CUBES[2]).make(made.toSpliced(20, 1));
  await button(page, "I am lost").click();
  await showFaces(page, hand, seeded(7));
  await expectToGoOn(page, hand);
  await expect(button(page, "Beginner")).toHaveAttribute("aria-pressed", "true");
});

test("a face given twice is pointed out, and can be corrected by its number", async ({ page }) => {
  await goToOn(page, 2, 3);
  await button(page, "I am lost").click();
  for (const [request, face] of [
    ["show its front", "wrgb"],
    ["show its next side", "gwbr"],
  ]) {
    await expect(page.getByText(request)).toBeVisible();
    await expect(page.locator("tw-lost .layout")).toBeFocused();
    await page.keyboard.type(face);
    if (face === "wrgb") await page.keyboard.press("Enter");
  }
  await expect(page.getByText("This looks like face 1 again")).toBeVisible();
  await button(page, "Correct face 1").click();
  await page.reload();
  await expect(page.getByText("Check face 1 against your cube")).toBeVisible();
  await button(page, "Go on").click();
  await expect(page.getByRole("button", { name: /^Correct face/ })).toHaveCount(1);
});

test("after a look round the cube, Follow along says how to hold it again", async ({ page }) => {
  await goToOn(page, 2, 0);
  const [hand, words] = [new Hand("wrgyob", EVEN_CUBES[2]), page.locator("tw-along .words")];
  await button(page, "Follow along").click();
  await button(page, "I am holding it").click();
  const press = (name: string) => button(page, name).and(page.locator("[aria-disabled=false]")).click();
  const count = (await moves(page)).length;
  for (let made = 0; made < count; made++) {
    await expect(page.getByRole("heading", { name: `Move ${made + 1} of` })).toBeVisible();
    await expect(words).toContainText("Turn the");
    if (made === 2) {
      await button(page.locator("tw-along"), "I am lost").click();
      await typeFace(page, hand.face("F"));
      hand.make(["y"]);
      await button(page.locator("tw-lost"), "Close").click();
      await expect(page.locator("tw-lost")).toHaveCount(0);
    }
    const said = await wordsOf(words);
    hand.takeUp(said);
    hand.obey(said);
    await press("Done, next move");
  }
  expect(hand.solved).toBe(true);
});

/** A 4×4×4 that is solved but for a red and a blue centre sticker. */
function withSwappedCenters() {
  const stickers = [...solvedOf(4)];
  return new Hand(
    "wrgyob",
    stickers
      .with(16 + 6, "B")
      .with(80 + 9, "R")
      .join(""),
  );
}

async function typeFace(page, face: string) {
  await expect(page.locator("tw-lost .layout")).toBeFocused();
  await page.keyboard.type(face);
  await button(page, "Go on").click();
}

/** At the end of the moves, shows two plain faces, refuses the solved cube, and shows the rest exactly as asked. */
async function showSwappedCenters(page) {
  await goToOn(page, 4, 0);
  await button(page, "To the end").click();
  await button(page, "I am lost").click();
  const [hand, held] = [withSwappedCenters().make(["y'"]), []];
  const layout = page.locator("tw-lost .layout");
  await typeFace(page, sideAskedFor(hand, "", held, undefined));
  for (const request of ["its next side", "third side", "fourth side", "Tip the top", "the last face"]) {
    if (request === "third side") {
      await expect(layout).toContainText("Your cube looks solved.");
      hand.takeUp(await wordsOf(layout));
      await button(page, "No").click();
    }
    await expect(layout).toContainText(request);
    await typeFace(page, sideAskedFor(hand, await wordsOf(layout), held, undefined));
  }
  await expect(layout).toContainText("This is 1 of 16.");
  return { hand, held, layout };
}

test("a plain face is refused the second time, and is cleared with one press", async ({ page }) => {
  await goToOn(page, 4, 3);
  await button(page, "I am lost").click();
  await typeFace(page, "g".repeat(16));
  await expect(page.getByText("its next side")).toBeVisible();
  await typeFace(page, "g".repeat(16));
  await expect(page.getByText("This is face 1 again")).toBeVisible();
  await expect(page.getByRole("button", { name: /^Correct face/ })).toHaveCount(1);
  await button(page.locator("tw-lost"), "Clear").click();
  await page.keyboard.type("r".repeat(16));
  await button(page, "Go on").click();
  await expect(page.getByRole("button", { name: /^Correct face/ })).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("of the 4×4×4s that fit, the one as held is first, with its doubtful stickers outlined", async ({
    page,
  }) => {
    const { hand, layout } = await showSwappedCenters(page);
    hand.takeUp(await wordsOf(layout));
    const net = layout.locator("tw-drawing").first();
    expect(await pictured(net)).toBe(hand.stickers);
    const centers = [0, 1, 2, 3, 4, 5]
      .filter((face) => "rb".includes(hand.stickers[16 * face]))
      .flatMap((face) => [5, 6, 9, 10].map((at) => 16 * face + at));
    expect(await net.evaluate(({ options }) => options.outlined.toSorted((a, b) => a - b))).toEqual(centers);
    await expectAccessible(page);
    await button(page, "Yes, go on from here").click();
    await expectToGoOn(page, hand);
  });

  test("only cubes of the entry's colours are offered, and Face by face takes over the faces", async ({
    page,
  }) => {
    const { hand, held, layout } = await showSwappedCenters(page);
    for (let number = 1; number <= 16; number++) {
      await expect(layout).toContainText(`This is ${number} of 16.`);
      // This fails for a corner that the cube does not have.
      hand.takeUp(await wordsOf(layout));
      await button(page, "No").press("Enter");
    }
    await expect(button(page, "Show the cubes again")).toBeVisible();
    await button(page, "Enter it face by face").click();
    await button(page, "Go on with it").click();
    for (let face = 1; face < 6; face++) await button(page, "Next face").click();
    await button(page, "Finish").click();
    const choice = page.getByRole("button", { name: "This is my cube" }).first();
    const net = page.locator("tw-net[editable]");
    await expect(choice.or(net).first()).toBeVisible();
    if (await choice.isVisible()) await choice.click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect.poll(() => pictured(net)).toBe(held[0]);
  });

  test("the way to Face by face says so if it would replace what was entered there", async ({ page }) => {
    await showSwappedCenters(page);
    await button(page, "Enter it face by face").click();
    await button(page, "Go on with it").click();
    const dialog = page.locator("tw-face-by-face");
    await dialog.getByRole("group", { name: "The face in front of you" }).getByRole("button").first().click();
    await page.keyboard.press("Delete");
    await button(dialog, "Close").click();
    await expect(
      button(page, "Enter it face by face, replacing the cube that you began there"),
    ).toBeVisible();
  });

  test("one layer for two on a 4×4×4 is named, from taps", async ({ page }) => {
    const made = await goToOn(page, 4, 18);
    const at = made.findIndex((move, index) => index > 2 && move.includes("w"));
    const hand = new Hand("wrgyob", EVEN_CUBES[4]).make(made.with(at, made[at].replace("w", "")));
    await button(page, "I am lost").click();
    const { said, faces } = await showFaces(page, hand, seeded(8), async (face) => {
      for (const color of face) await button(page.locator("tw-lost"), COLORS[color]).tap();
    });
    expect(said).toMatch(new RegExp(`At move ${at + 1} you turned the (\\w+) face, not the two \\1 layers`));
    expect(faces).toBe(2);
    await expectToGoOn(page, hand);
  });
});

for (const [size, other] of [
  [2, "F2 U R' F U2 R2 F' U R F2"],
  [4, "Fw R Uw' B2 Rw D' Fw2 L Uw F' Rw2 U Fw'"],
] as const)
  test(`a cube of size ${size} that no few slips explain is entered from six photos`, async ({ page }) => {
    await goToOn(page, size, 4);
    const hand = new Hand("wrgyob", scrambled(size, other));
    await button(page, "I am lost").click();
    const { said, faces } = await showFaces(page, hand, seeded(9), async (face) => {
      await page.locator("tw-scan-face input[type=file]").setInputFiles(await facePhoto(page, face));
      await expect(page.getByText("Check this face against your cube")).toBeVisible();
    });
    expect([faces, said]).toEqual([6, expect.stringContaining("gets a new solution")]);
    await expectToGoOn(page, hand);
  });
