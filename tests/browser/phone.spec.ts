import Cube from "cubejs";
import {
  button,
  expect,
  expectAccessible,
  expectBoard,
  expectCube,
  net,
  openSolved,
  PHONE,
  SOLVED,
  solution,
  sticker,
  stickerName,
  test,
  tile,
} from "./page";

test.use(PHONE);

test.afterEach(async ({ page }) => {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("one tap solves the example, with the controls in reach", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Solve")).toBeInViewport({ ratio: 1 });
  await button(page, "Solve").tap();
  await expect(solution(page).first()).toBeInViewport();
  for (const each of [net(page), button(page, "Next step")]) await expect(each).toBeInViewport({ ratio: 1 });
  await button(page, "To the end").tap();
  await expectCube(page, SOLVED);
});

test("a sticker is painted through an enlarged face", async ({ page }) => {
  await page.goto("./");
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

test("the first screen leads to guided entry of a blank cube", async ({ page }) => {
  await page.goto("./");
  await button(page, "Enter your own cube").tap();
  await expect(page.getByRole("dialog", { name: "Enter your cube" })).toBeVisible();
  await button(page, "Close").tap();
  await expectCube(page, [..."URFDLB"].map((face) => `????${face}????`).join(""));
});

test("someone who is lost starts again from the expected cube", async ({ page }) => {
  await openSolved(page, "cube", "R U F");
  await button(page, "Next step").tap();
  await expectCube(page, new Cube().move("R U").asString());
  await button(page, "Follow along").tap();
  await button(page, "I am lost").tap();
  await expect(page.getByText("Your cube should look like this now")).toBeVisible();
  await expectCube(page, new Cube().move("R U").asString());
  await button(page, "Solve").tap();
  await expect(solution(page)).toHaveText(["U'", "R'"]);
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
