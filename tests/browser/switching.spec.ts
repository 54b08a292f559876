// Changing the way of solving when moves have been made on a real cube.

import { readFileSync } from "node:fs";
import { play } from "../model";
import {
  button,
  expect,
  expectCube,
  moves,
  openSolved,
  paste,
  RANDOM_CUBES,
  SOLVED,
  solution,
  test,
  UNPROVED_LINK,
} from "./page";

const CUBE = RANDOM_CUBES[1];

/** Goes to the place after `count` moves, and gives those moves. */
async function make(page, count) {
  await solution(page).nth(count).click();
  await expect(page.locator("tw-move-list .made")).toHaveCount(count);
  return (await moves(page)).slice(0, count);
}

/** The list starts with the moves made, the picture is the cube that they make, and the other moves solve it. */
async function expectToGoOn(page, made: string[]) {
  const rest = async () => (await moves(page)).slice(made.length);
  await expect.poll(async () => play(CUBE, [...made, ...(await rest())])).toMatch(/^((.)\2{8}){6}$/);
  expect((await moves(page)).slice(0, made.length)).toEqual(made);
  await expectCube(page, play(CUBE, made));
}

async function choose(page, method: string) {
  await button(page, method).click();
  await expect(page.locator("tw-stages")).toBeVisible({ visible: method !== "Quick" });
}

test("another method goes on from the position, outlasts a reload, and can be taken back @main", async ({
  page,
}) => {
  await openSolved(page, "cube", CUBE);
  const [first, made] = [await moves(page), await make(page, 5)];
  await choose(page, "CFOP");
  await page.reload();
  await expectToGoOn(page, made);
  await expect(page.getByText("after move 5")).toBeVisible();
  await button(page, "Earlier solution").click();
  await expect(solution(page)).toHaveText(first);
  await expect(button(page, "Quick")).toHaveAttribute("aria-pressed", "true");
  await expectToGoOn(page, made);
  await choose(page, "Beginner");
  await button(page, "Start from the beginning").click();
  await expectToGoOn(page, []);
  await expect(button(page, "Beginner")).toHaveAttribute("aria-pressed", "true");
});

test("the address holds the moves on screen, and opening it here changes nothing", async ({
  page,
  browser,
}) => {
  await page.goto(`./${UNPROVED_LINK}`);
  const friend = await browser.newPage({ serviceWorkers: "block" });
  for (const method of ["Quick", "CFOP"]) {
    await make(page, 3);
    await choose(page, method);
    const [address, listed] = [page.url(), await moves(page)];
    await friend.goto(address);
    await expect(solution(friend)).toHaveText(listed);
    await page.goto("./icon.svg");
    await page.goto(address);
    await expect(solution(page)).toHaveText(listed);
    await expect(page.getByRole("slider")).toHaveValue("3");
  }
  await friend.close();
});

test("Follow along asks once for a position, and offers the place where it was left", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await openSolved(page, "cube", CUBE);
  await make(page, 3);
  for (const name of ["Follow along", "Yes, go on from move 4", "Close", "Follow along"])
    await button(page, name).click();
  await expect(button(page, "Done, next move")).toBeVisible();
  await button(page, "Close").click();
  for (let count = 0; count < 4; count++) await button(page, "Next step").click();
  await button(page, "Follow along").click();
  await expect(dialog).toContainText("After 7 moves, the puzzle looks like this.");
  await button(page, "No, I stopped after move 3").click();
  await expect(dialog).toContainText("Move 4 of");
  await expect(button(page, "Done, next move")).toBeVisible();
  for (const name of ["Close", "Next step", "Follow along", "No, it is still as entered"])
    await button(page, name).click();
  await expect(button(page, "I am holding it")).toBeVisible();
});

test("another solution of a step starts by taking back the moves made", async ({ page }) => {
  await page.goto(`./#cube=${CUBE}&mask=cross`);
  const other = page
    .getByRole("group", { name: "All shortest solutions" })
    .getByRole("button", { pressed: false })
    .last();
  await expect(page.getByText("All shortest solutions")).not.toContainText("…");
  const [wanted, made] = [(await other.textContent()).split(" "), await make(page, 2)];
  await other.click();
  await expect.poll(async () => play(CUBE, await moves(page))).toBe(play(CUBE, wanted));
  await expectCube(page, play(CUBE, made));
});

test("a step goes on from a cube that is held another way, and its colour is the lessons' too", async ({
  page,
}) => {
  await page.goto(`./#cube=${CUBE}&method=cfop`);
  expect(play(CUBE, await make(page, 4))[4]).not.toBe("U");
  await button(page, "Steps").click();
  await page.getByTitle(/^blue down/).click();
  const cross = async (start) => {
    const cube = play(start, await moves(page));
    return [28, 30, 31, 32, 34].map((at) => cube[at]).join("");
  };
  await expect.poll(() => cross(CUBE)).toBe("BBBBB");
  await expect(page.getByTitle(/^blue down/)).toHaveAttribute("aria-pressed", "true");
  const made = await moves(page);
  for (const name of ["To the end", "Beginner"]) await button(page, name).click();
  await expectToGoOn(page, made);
  await expect(page.getByLabel("First colour")).toHaveValue("b");

  await button(page, "Steps").click();
  await button(page, "Edit").click();
  await paste(page, RANDOM_CUBES[2]);
  await button(page, "Solve").click();
  await expect.poll(() => cross(RANDOM_CUBES[2])).toBe("BBBBB");
});

test("work of version 2 that was changing methods goes on from the moves made", async ({ page }) => {
  const work = readFileSync("tests/fixtures/work-v2-left.json", "utf8");
  await page.addInitScript((work) => localStorage.setItem("turnwise.work", work), work);
  await page.goto("./");
  await expect(page.locator("tw-stages")).toBeVisible();
  await expectCube(page, play(SOLVED, ["R", "U"]));
  await button(page, "Follow along").click();
  await expect(button(page, "No, it is still as entered")).toBeVisible();
});
