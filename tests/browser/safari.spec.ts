// Chromium without the features that the site touches and Safari 16.4 lacks, by MDN's compatibility data.
// This tests the fallbacks, and not Safari. The embedded player's is in player.spec.ts.

import {
  boardField,
  button,
  expect,
  expectBoard,
  expectCube,
  openEntered,
  openEntry,
  RANDOM_CUBES,
  solution,
  test,
  UNPROVED_LINK,
} from "./page";
import { litFaces, photo } from "./pictures";

test.beforeEach(async ({ context }) => {
  await context.addInitScript(() => {
    for (const name of ["deviceMemory", "vibrate", "wakeLock"]) delete Navigator.prototype[name];
    delete window.trustedTypes;
    const { supports } = DOMTokenList.prototype;
    DOMTokenList.prototype.supports = function (token) {
      return token !== "modulepreload" && supports.call(this, token);
    };
  });
  // Neither a well-known symbol nor a part of CSS can be deleted, so their uses are renamed.
  await context.route(/\.(js|css)$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(Symbol\.dispose|light-dark|text-wrap)\b/g, "$1x");
    await route.fulfill({ response, body });
  });
});

test("a cube is scanned, solved and followed", async ({ page }) => {
  await openEntry(page);
  await button(page, "Scan my cube").click();
  const photos = await Promise.all(litFaces(RANDOM_CUBES[2], 2).map((face) => photo(page, face)));
  await page.locator("tw-scan input").setInputFiles(photos);
  await button(page, "Use this cube").click();
  await expectCube(page, RANDOM_CUBES[2]);
  await button(page, "Solve").click();
  await button(page, "Follow along").click();
  await button(page, "I am holding it").click();
  await button(page, "Done, next move").click();
  await expect(page.getByRole("heading", { name: "Move 2 of" })).toBeVisible();
});

test("a proof runs without being told the device's memory", async ({ page }) => {
  await page.goto(`./${UNPROVED_LINK}`);
  await button(page, "Prove the shortest").click();
  await expect(page.getByText("14 moves the shortest possible")).toBeVisible();
});

test("the theme follows the system, and then the setting", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 21, 23)");
  await button(page, "Settings").click();
  await button(page, "Light").click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(244, 244, 242)");
});

test("work is kept while the history refuses to be written", async ({ page }) => {
  await openEntered(page, "board", "26845731");
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await page.getByTitle("Swap the two rows").click();
  await expectBoard(page, "13754862");
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(6);
  await button(page, "To the end").click();
  await page.reload();
  await expect(solution(page)).toHaveCount(6);
  await expectBoard(page, "13754862");
});

test("the Enter that ends an input method's word does not solve", async ({ page }) => {
  await openEntered(page, "board", "26845731");
  const taken = (keyCode) =>
    boardField(page).evaluate(
      (field, keyCode) =>
        !field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode, cancelable: true })),
      keyCode,
    );
  expect([await taken(229), await taken(13)]).toEqual([false, true]);
});
