// I am lost, used by a person who holds an independent cube.

import { seeded } from "../../bench/lighting.js";
import { Hand, pictured, showFaces } from "./hand";
import { button, expect, expectAccessible, moves, RANDOM_CUBES, solution, test } from "./page";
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
