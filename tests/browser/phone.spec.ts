import type { Page } from "@playwright/test";
import Cube from "cubejs";
import {
  button,
  expect,
  expectAccessible,
  expectBoard,
  expectCube,
  net,
  openEntry,
  openSolved,
  PHONE,
  SOLVED,
  solution,
  sticker,
  stickerName,
  test,
  tile,
  UNPROVED_LINK,
} from "./page";

test.use(PHONE);

/** Neither the page nor a dialog scrolls sideways. */
async function expectNarrow(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const dialog of await page.getByRole("dialog").all()) {
    await expect(dialog).toBeInViewport({ ratio: 1 });
    expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  }
}

test.afterEach(({ page }) => expectNarrow(page));

test("one tap solves the example, with the controls in reach @main", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Solve")).toBeInViewport({ ratio: 1 });
  await button(page, "Solve").tap();
  await expect(solution(page).first()).toBeInViewport();
  for (const each of [net(page), button(page, "Next step")]) await expect(each).toBeInViewport({ ratio: 1 });
  await button(page, "To the end").tap();
  await expectCube(page, SOLVED);
});

test("a sticker is painted through an enlarged face", async ({ page }) => {
  await openEntry(page);
  await button(page, "Examples").tap();
  await button(page, "Plain faces").tap();
  await sticker(page, 36).tap();
  await expectCube(page, SOLVED);
  const enlarged = page.locator("tw-face-editor");
  await expectAccessible(page);
  for (const [first, color] of [
    [36, "green"],
    [18, "red"],
    [9, "blue"],
    [45, "orange"],
  ]) {
    await enlarged.getByLabel(`Paint ${color}`).tap();
    for (const place of [0, 1, 2]) await enlarged.getByLabel(stickerName(first + place)).tap();
    await button(page, "Next face").tap();
  }
  await button(page, "Done").tap();
  await button(page, "Solve").tap();
  await expect(solution(page)).toHaveText(["U'"]);
});

test("the board is edited and played by touch", async ({ page }) => {
  await page.goto("./");
  await button(page, "Board").tap();
  await tile(page, 1).tap();
  await tile(page, 8).tap();
  await expectBoard(page, "16845732");
  await button(page, "Try it yourself").tap();
  await button(page, "B").tap();
  await expectBoard(page, "41236785");
  await expect(tile(page, 1)).toBeInViewport();
});

test("the shortest solution is proved and taken @main", async ({ page }) => {
  await page.goto(`./${UNPROVED_LINK}`);
  await button(page, "Prove the shortest").tap();
  await expect(page.getByText("the shortest possible")).toBeVisible();
  await expect(solution(page)).toHaveCount(14);
});

test("a pasted cube with a wrong sticker is repaired and solved", async ({ page }) => {
  const meant = new Cube().move("D").asString();
  await openEntry(page);
  await button(page, "Paste").tap();
  await page.getByLabel("Scramble or stickers").fill([...meant].with(19, "U").join(""));
  const repair = page.getByRole("button", { name: "nearest the white centre green, not white" });
  await expect(repair).toBeVisible();
  await expectNarrow(page);
  await repair.tap();
  await expectCube(page, meant);
  await button(page, "Solve").tap();
  await expect(solution(page)).toHaveText(["D'"]);
  await expect(net(page)).toBeInViewport({ ratio: 1 });
});

test("the cube is practised by taps, a swipe and a hint, and stays in sight", async ({ page, context }) => {
  await openSolved(page, "cube", "R U' F");
  await button(page, "Try it yourself").tap();
  for (const each of [net(page), button(page, "F'")]) await expect(each).toBeInViewport({ ratio: 1 });
  await button(page, "F'").tap();
  await expectCube(page, new Cube().move("R U'").asString());

  // Playwright's touchscreen only taps.
  const touch = await context.newCDPSession(page);
  const { x, y, width } = await sticker(page, 20).boundingBox();
  for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: x + width * (0.5 - step), y: y + width / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expectCube(page, new Cube().move("R").asString());

  await button(page, "Hint").tap();
  await button(page, "Make this move").tap();
  await expect(page.getByText("Goal reached in 3 moves.")).toBeVisible();
  await expectCube(page, SOLVED);
});

test("a link is copied, and opens the same solution", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openSolved(page, "cube", "R U");
  await button(page, "Share").tap();
  await button(page, "Copy link").tap();
  await expect(page.getByText("Copied.")).toBeInViewport({ ratio: 1 });
  await expectNarrow(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Close").tap();
  await openSolved(page, "board", "26845731");
  await page.goto(link);
  await expect(solution(page)).toHaveText(["U'", "R'"]);
});

test("every part of Settings is in reach", async ({ page }) => {
  await openSolved(page, "cube", "R2");
  await button(page, "Settings").tap();
  for (const name of ["Quarter turns", "Colour-blind", "Letters", "Dark"]) await button(page, name).tap();
  await page.getByText("Match my cube's colours").tap();
  await page.getByLabel("Name in place of white").fill("black");
  await page.getByText("Data stored for proofs", { exact: true }).tap();
  await expect(page.locator("tw-stored-tables")).toBeInViewport();
  await expectNarrow(page);
  await button(page, "Close").tap();
  await expect(solution(page)).toHaveCount(2);
  await expect(sticker(page, 4)).toHaveAccessibleName("Up 5: black");
  await expect(sticker(page, 13)).toHaveText("R");
});

test("the second tap of a double tap does not fall through a dialog that the first has closed", async ({
  page,
}) => {
  await openSolved(page, "cube", "R");
  for (const name of ["Follow along", "I am holding it", "Done, next move"]) await button(page, name).tap();
  await expect(button(page, "Finish")).toBeEnabled();
  await page.evaluate(() =>
    addEventListener("click", () => Object.assign(window, { heard: (window.heard ?? 0) + 1 })),
  );
  await button(page, "Finish").dblclick();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await page.evaluate(() => window.heard)).toBe(1);
});
