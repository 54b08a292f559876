// Part of the cube, and chosen moves.

import { readFileSync } from "node:fs";
import { isSolved, play } from "../model";
import { followCaptions, Hand } from "./hand";
import {
  button,
  COLOR_OF,
  expect,
  moves,
  openSolved,
  paste,
  RANDOM_CUBES,
  SOLVED,
  solution,
  sticker,
  test,
} from "./page";

const [CUBE] = RANDOM_CUBES;
const group = (page, name) => page.getByRole("group", { name, exact: true }).getByRole("button");

/** Opens the options for solving the whole cube with chosen moves. */
async function openSteps(page, text) {
  await openSolved(page, "cube", text);
  for (const name of ["Steps", "Whole cube"]) await button(page, name).click();
  await page.getByText("More options").click();
}

/** The four edges round the bottom centre match it and their sides. */
function hasCross({ stickers }) {
  const same = (one, other) => stickers[one] === stickers[other];
  return (
    [28, 30, 32, 34].every((edge) => same(edge, 31)) &&
    [13, 22, 40, 49].every((center) => same(center, center + 3))
  );
}

test("the best cross of each colour is listed and followed, and kept by a reload and a link @main", async ({
  page,
  browser,
}) => {
  await openSolved(page, "cube", CUBE);
  await button(page, "Steps").click();
  await expect(button(page, "Cross")).toHaveAttribute("aria-pressed", "true");
  await expect(group(page, "Step").locator("svg")).toHaveCount(14);
  const colors = group(page, "Fewest moves, by the colour underneath");
  await expect(colors).toHaveCount(6);
  for (const color of ["white", "blue"]) {
    const row = colors.filter({ hasText: color });
    await row.click();
    await expect(row).toHaveAttribute("aria-pressed", "true");
    // The second hand holds the cube as it was entered.
    if (color === "blue") await button(page, "Start from the beginning").click();
    await expect(
      page.getByText(`${await row.locator("b").textContent()} moves the shortest possible`),
    ).toBeVisible();
    const hand = new Hand("wrgyob", CUBE);
    await followCaptions(page, hand);
    expect([hand.center("D"), hasCross(hand)]).toEqual([color, true]);
  }
  await expect(page.locator("tw-net .faded")).toHaveCount(54 - 14);
  const found = await moves(page);
  await page.reload();
  await expect(solution(page)).toHaveText(found);
  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.goto(page.url());
  await expect(solution(friend)).toHaveText(found);
  await friend.close();
});

const SCRAMBLE = "D' B2 L2 F2 R2 U2 R2 U' F2 U' B2 R B' L' B D' U2 B D F' D'";
const SCRAMBLED = play(SOLVED, SCRAMBLE.split(" "));

async function expectBestForWhite(page) {
  const white = group(page, "Fewest moves, by the colour underneath").filter({ hasText: "white" });
  await expect(white).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".result")).toHaveText(
    `${await white.locator("b").textContent()} moves the shortest possible`,
  );
  expect(play(SCRAMBLED, await moves(page))[31]).toBe("U");
}

test("a step is the best for the colour underneath, and is kept for a new cube", async ({ page }) => {
  await page.goto(`./#cube=${CUBE}&mask=block123&first=w`);
  await button(page, "New cube").click();
  await paste(page, SCRAMBLE);
  await button(page, "Solve").click();
  await expect(button(page, "Roux first block")).toHaveAttribute("aria-pressed", "true");
  await expectBestForWhite(page);
  await expect(page.locator(".result")).toContainText("6 moves");
  for (const name of ["EO", "X-cross", "2×2×2 block"]) {
    const before = await moves(page);
    await button(page, name).click();
    await expect.poll(() => moves(page)).not.toEqual(before);
    await expectBestForWhite(page);
  }
});

test("a link with no hold keeps its moves, though another block of that colour is shorter", async ({
  page,
}) => {
  const given = "z2 L' B L2 F2 R D F2";
  await page.goto(
    `./#${new URLSearchParams({ cube: SCRAMBLED, mask: "block123", first: "w", moves: given, v: "1" })}`,
  );
  await expect(solution(page)).toHaveText(given.split(" "));
  await expect(group(page, "All shortest solutions").first()).toBeVisible();
  await button(page, "To the end").click();
  await expect(page.locator("tw-caption")).toHaveText("Done, in 7 moves and 1 turn of the whole cube");
});

test("six methods fit one row on a laptop", async ({ page }) => {
  await page.goto(
    `./#${new URLSearchParams({ cube: play(SOLVED, ["R"]), written: JSON.stringify({ moves: ["R'"], stages: [] }), v: "1" })}`,
  );
  await page.setViewportSize({ width: 1280, height: 720 });
  const [first, last] = await Promise.all(
    ["As written", "Steps"].map((name) => button(page, name).boundingBox()),
  );
  expect(last.y).toBe(first.y);
});

test("the longer solutions are in view on a laptop", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`./#cube=${SCRAMBLED}&mask=cross&first=w`);
  const longer = await button(page, "9 moves").boundingBox();
  expect(longer.y + longer.height).toBeLessThan((await button(page, "Follow along").boundingBox()).y);
});

/** Presses a step or another button, and waits for its solution to follow the moves made. */
async function goOn(page, made: string[], ...names: string[]) {
  for (const name of names) await button(page, name).click();
  await expect(page.locator(".result")).toContainText(
    new RegExp(`\\b[1-9]\\d* moves?\\s.*after move ${made.length}`),
  );
  await expect(page.getByText("Play it to its end")).toBeVisible();
  const all = await moves(page);
  expect(all.slice(0, made.length)).toEqual(made);
  return all;
}

async function playToEnd(page) {
  await button(page, "To the end").click();
  await expect(page.getByText("Pick the next step")).toBeVisible();
  return moves(page);
}

/** How many pairs lie between their centres on the bottom layers. */
function countPairs(cube: string) {
  const sides = [18, 9, 45, 36];
  const matches = (face, places) => places.every((at) => cube[face + at] === cube[face + 4]);
  return sides.filter((face, at) => matches(face, [5, 8]) && matches(sides[(at + 1) % 4], [3, 6])).length;
}

test("a cross goes on to its best pair and then another, and a link has the whole chain", async ({
  page,
  browser,
}) => {
  await page.goto(`./#cube=${CUBE}&mask=cross&first=b`);
  await expect(solution(page).first()).toBeVisible();
  for (const pairs of [1, 2]) {
    const cube = play(CUBE, await goOn(page, await playToEnd(page), "Add a pair"));
    expect([cube[31], hasCross({ stickers: cube }), countPairs(cube)]).toEqual(["B", true, pairs]);
    const slots = group(page, "Fewest moves for each pair");
    await expect(slots).toHaveCount(5 - pairs);
    await expect(slots.first()).toHaveAttribute("aria-pressed", "true");
    // The new pair is at the front right.
    const [front, right] = [COLOR_OF[cube[22]], COLOR_OF[cube[13]]];
    const name = `(${front}–${right}|${right}–${front})`;
    expect(cube[23] + cube[26] + cube[12] + cube[15]).toBe(cube[22].repeat(2) + cube[13].repeat(2));
    await expect(slots.first()).toContainText(new RegExp(name));
    await expect(page.getByText(new RegExp(`Pair: ${name}`))).toBeVisible();
  }
  const chain = await moves(page);
  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.goto(page.url());
  await expect(solution(friend)).toHaveText(chain);
  await friend.close();
  await button(page, "Start from the beginning").click();
  await expect(group(page, "Fewest moves, by the colour underneath")).toHaveCount(6);
  expect(countPairs(play(CUBE, await moves(page)))).toBe(1);
});

test("Roux's steps chain with no rotation, though slice turns move the centres", async ({ page }) => {
  await page.goto(`./#cube=${CUBE}&mask=block123&first=w`);
  await page.getByText("More options").click();
  const block = await playToEnd(page);
  await goOn(page, block, "Second block");
  await goOn(page, block, "U R Rw M");
  const blocks = await playToEnd(page);
  expect(play(CUBE, blocks)[31]).not.toBe("U");
  await page.reload();
  await expect(page.getByText("Steps use only U R Rw M")).toBeVisible();
  await goOn(page, blocks, "Allow all moves", "Blocks and CMLL");
  const corners = await playToEnd(page);
  const all = await goOn(page, corners, "M U", "Whole cube");
  expect(all.slice(block.length).join(" ")).not.toMatch(/[xyz]/);
  expect(all.slice(corners.length).join(" ")).toMatch(/^[MU2' ]+$/);
  expect(isSolved(play(CUBE, all))).toBe(true);
});

test("a longer solution is played, is not called the shortest, and is kept", async ({ page, browser }) => {
  await page.goto(`./#cube=${CUBE}&mask=cross&first=y`);
  await expect(page.getByText("the shortest possible")).toBeVisible();
  const { length } = await moves(page);
  await button(page, `${length + 2} moves`).click();
  const longer = group(page, "2 moves longer than the shortest").nth(3);
  const chosen = (await longer.textContent()).split(" ");
  expect([chosen.length, hasCross({ stickers: play(CUBE, chosen) })]).toEqual([length + 2, true]);
  await longer.click();
  await expect(solution(page)).toHaveText(chosen);
  await page.reload();
  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.goto(page.url());
  for (const each of [page, friend]) {
    await expect(solution(each)).toHaveText(chosen);
    await expect(each.getByText(`${length + 2} moves needs at least ${length}`)).toBeVisible();
    await expect(button(each, chosen.join(" "))).toHaveAttribute("aria-pressed", "true");
  }
  await friend.close();
  await button(page, "Use it").click();
  await expect(page.getByText(`${length} moves the shortest possible`)).toBeVisible();
});

test("all shortest solutions are listed, and the one that is played is kept", async ({ page }) => {
  await openSteps(page, "R2 U2 R2 U2 R2 U2");
  await expect(page.getByText("8 in all")).toBeVisible();
  await button(page, "R U").click();
  await expect(page.getByText("2 in all")).toBeVisible();
  const other = group(page, "All shortest solutions").last();
  const chosen = (await other.textContent()).split(" ");
  await other.click();
  await expect(solution(page)).toHaveText(chosen);
  await page.reload();
  await expect(solution(page)).toHaveText(chosen);
});

test("moves that cannot solve the cube, or are no moves, are refused in words", async ({ page }) => {
  await openSteps(page, "R U R' U' R' F R2 U' R' U' R U R' F'");
  await button(page, "R U").click();
  await expect(
    page.getByText("can never bring this cube to the goal: they cannot put the corners"),
  ).toBeVisible();
  await page.getByRole("textbox", { name: "Moves allowed" }).fill("R Q");
  await page.keyboard.press("Enter");
  await expect(page.getByText('"Q" is not a turn that can be allowed')).toBeVisible();
  await button(page, "中文").click();
  await expect(page.getByText("不是可以限定的转动")).toBeVisible();
});

test("a painted goal leaves out what does not matter", async ({ page }) => {
  await page.goto("./#cube=F%20U&method=step");
  await page.getByText("More options").click();
  for (const name of ["Paint a goal", "None matter"]) await button(page, name).click();
  for (const name of ["Down 2:", "Front 8:"])
    await page.getByRole("group", { name: "A painted goal" }).getByLabel(name).click();
  await button(page, "Done").click();
  await expect(solution(page)).toHaveText(["F'"]);
  for (const name of ["Edit", "Whole cube", "Solve"]) await button(page, name).click();
  await expect(solution(page)).toHaveText(["U'", "F'"]);
});

test("five faces solve any cube", async ({ page }) => {
  await page.goto(`./#cube=${CUBE}&turns=R+F+D+L+B`);
  await expect(solution(page).first()).toBeVisible();
  const found = await moves(page);
  expect([play(CUBE, found), found.join("").includes("U")]).toEqual([SOLVED, false]);
});

test("a link's five-face solution is kept though it is not the page's own, unless it turns the sixth face", async ({
  page,
}) => {
  const open = async (solved: string, given: string) => {
    const link = new URLSearchParams({
      cube: play(SOLVED, solved.split(" ")),
      moves: given,
      turns: "R F D L B",
      v: "1",
    });
    await page.goto(`./#${link}`);
  };
  const roundabout = "F' L R' L'";
  await open("R F", roundabout);
  await expect(solution(page)).toHaveText(roundabout.split(" "));
  await page.reload();
  await expect(solution(page)).toHaveText(roundabout.split(" "));
  await open("D R", "R' U D' U'");
  await expect(solution(page)).toHaveText(["R'", "D'"]);
});

test("links with a method, a mask or allowed moves still open", async ({ page }) => {
  for (const { link, says } of JSON.parse(readFileSync("tests/fixtures/links-v1-ways.json", "utf8"))) {
    await page.goto(`./${link}`);
    await expect(page.getByText(says).first()).toBeVisible();
  }
});

test("a link whose allowed moves hold a sequence gets its cube and the reason, and no solution", async ({
  page,
}) => {
  await page.goto(`./#${new URLSearchParams({ cube: play(SOLVED, ["L"]), turns: "<L D L', D>", v: "1" })}`);
  await expect(page.getByText(`"L D L'" is a sequence`).first()).toBeVisible();
  await expect(sticker(page, 0)).toHaveAccessibleName("Up 1: blue");
  await expect(solution(page)).toHaveCount(0);
});
