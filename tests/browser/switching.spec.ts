// Changing the way of solving when moves have been made on a real cube.

import { readFileSync } from "node:fs";
import { play } from "../model";
import { button, expect, moves, openSolved, PHONE, RANDOM_CUBES, SOLVED, solution, test } from "./page";

const CUBE = RANDOM_CUBES[1];
const asked = (page, count) => page.getByText(`Made ${count} moves of the last solution?`);

/** Goes to the place after `count` moves, and gives the cube that they make. */
async function make(page, count) {
  await solution(page).nth(count).click();
  await expect(page.locator("tw-move-list .made")).toHaveCount(count);
  return play(CUBE, (await moves(page)).slice(0, count));
}

const expectToSolve = (page, held) =>
  expect.poll(async () => play(held, await moves(page))).toMatch(/^((.)\2{8}){6}$/);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the question stands in the way of Follow along, outlasts a reload, and leads on from the cube in hand", async ({
    page,
  }) => {
    await openSolved(page, "cube", CUBE);
    const held = await make(page, 5);
    await button(page, "CFOP").click();
    await expect(asked(page, 5)).toBeInViewport();
    await button(page, "Fewest moves").click();
    await expect(button(page, "Follow along")).toBeVisible();
    await button(page, "Beginner").click();
    await page.reload();
    await expect(asked(page, 5)).toBeInViewport();
    await expect(button(page, "Follow along")).toBeHidden();
    await button(page, "Yes, go on").dblclick({ delay: 60 });
    await expectToSolve(page, held);
    await expect(button(page, "Follow along")).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("the second tap on a method or on No presses nothing that has come in its place", async ({ page }) => {
    await openSolved(page, "cube", CUBE);
    // Once the lesson is known, the layout changes at the first tap.
    await button(page, "CFOP").click();
    await expect(page.locator("tw-stages")).toBeVisible();
    await button(page, "Fewest moves").click();
    await make(page, 5);
    for (const name of ["CFOP", "No"]) {
      await button(page, name).dblclick({ delay: 60 });
      await expect(page.getByRole("slider")).toHaveValue("0");
    }
    await expect(page.locator("tw-lesson")).not.toHaveAttribute("trying");
    await expect(button(page, "Follow along")).toBeVisible();
  });
});

test("No keeps the entry, and moves made afterwards are asked about on the way back", async ({ page }) => {
  await openSolved(page, "cube", CUBE);
  await make(page, 5);
  for (const name of ["Beginner", "No"]) await button(page, name).click();
  await expectToSolve(page, CUBE);
  await make(page, 3);
  await button(page, "Fewest moves").click();
  await expect(asked(page, 3)).toBeVisible();
});

test("no move is told while the question is open, and a stray Next counts for nothing", async ({ page }) => {
  await openSolved(page, "cube", CUBE);
  await make(page, 5);
  await button(page, "Beginner").click();
  await expect(asked(page, 5)).toBeVisible();
  await expect(page.locator("tw-caption")).toHaveCount(0);
  await make(page, 2);
  await button(page, "CFOP").click();
  await expect(asked(page, 5)).toBeVisible();
  await make(page, 3);
  await button(page, "No").click();
  await expect(page.locator("tw-caption")).toContainText("Move 1 of");
});

test("another solution of a step is asked about too", async ({ page }) => {
  await page.goto(`./#cube=${CUBE}&mask=cross`);
  const other = page
    .getByRole("group", { name: "All shortest solutions" })
    .getByRole("button", { pressed: false })
    .first();
  await expect(other).toBeVisible();
  await make(page, 2);
  await other.click();
  await expect(asked(page, 2)).toBeVisible();
});

test("going on needs no change of grip, and a step keeps its colour", async ({ page }) => {
  await page.goto(`./#cube=${CUBE}&method=cfop`);
  let held = await make(page, 4);
  expect(held[4]).not.toBe("U");
  await button(page, "Fewest moves").click();
  await page.getByText("Part of the cube, or chosen moves").click();
  await page.getByLabel("Step", { exact: true }).selectOption("Cross");
  await page.getByRole("button", { name: /^blue down/ }).click();
  await button(page, "Yes, go on").click();
  const crossOf = (cube) => [28, 30, 31, 32, 34].map((at) => cube[at]).join("");
  await expect(button(page, "Follow along")).toBeVisible();
  await expect.poll(async () => crossOf(play(held, await moves(page)))).toBe("BBBBB");
  held = play(held, await moves(page));
  for (const name of ["To the end", "Fewest moves", "Yes, go on"]) await button(page, name).click();
  await expectToSolve(page, held);
});

test("I am lost, with the question open, shows the cube with the moves made", async ({ page }) => {
  await openSolved(page, "cube", CUBE);
  const held = await make(page, 5);
  for (const name of ["CFOP", "I am lost", "Solve"]) await button(page, name).click();
  await expectToSolve(page, held);
});

test("a finished step is gone on from, and a finished solution is not asked about", async ({ page }) => {
  await page.goto(`./#cube=${CUBE}&mask=cross`);
  await expect(solution(page).first()).toBeVisible();
  const held = play(CUBE, await moves(page));
  for (const name of ["To the end", "Fewest moves", "Yes, go on"]) await button(page, name).click();
  await expect.poll(async () => play(held, await moves(page))).toBe(SOLVED);
  for (const name of ["To the end", "CFOP"]) await button(page, name).click();
  await expect(page.locator("tw-stages")).toBeVisible();
  await expect(button(page, "Follow along")).toBeVisible();
});

test("saved work with the question open still asks it", async ({ page }) => {
  const work = readFileSync("tests/fixtures/work-v2-left.json", "utf8");
  await page.addInitScript((work) => localStorage.setItem("turnwise.work", work), work);
  await page.goto("./");
  await expect(asked(page, 2)).toBeVisible();
  await button(page, "Yes, go on").click();
  await expectToSolve(page, play(SOLVED, ["R", "U"]));
});
