// Back, reloads and double taps, on every screen that opens on top of another.

import {
  button,
  expect,
  moves,
  openEntered,
  openSolved,
  PHONE,
  RANDOM_CUBES,
  solution,
  sticker,
  test,
} from "./page";

const CUBE = RANDOM_CUBES[3];
const heading = (name: string) => (page) => page.getByRole("heading", { name });

/** Each screen's button, and something that only that screen shows. */
const OVER_A_LESSON = {
  "Follow along": (page) => page.getByRole("dialog", { name: "Follow along" }),
  "Try this step": (page) => button(page, "Check"),
  "I am lost": heading("Find my cube"),
  Settings: heading("Settings"),
  Share: heading("Share"),
};
const OVER_THE_ENTRY = {
  "Scan my cube": heading("Scan my cube"),
  "Face by face": heading("Face 1 of 6"),
  Examples: heading("Examples"),
  "Try it yourself": heading("Try it yourself"),
};

async function openReloadAndGoBack(page, screens, expectUnchanged) {
  for (const [name, shown] of Object.entries(screens)) {
    await button(page, name).dblclick({ delay: 80 });
    await expect(shown(page)).toBeVisible();
    await page.reload();
    await expect(shown(page)).toBeVisible();
    await page.goBack();
    await expect(shown(page)).toBeHidden();
    await expectUnchanged();
  }
}

test("a screen over a lesson outlasts a reload, and Back closes it and changes nothing else", async ({
  page,
}) => {
  await page.goto(`./#cube=${CUBE}&method=beginner`);
  await solution(page).nth(20).click();
  const listed = await moves(page);
  await openReloadAndGoBack(page, OVER_A_LESSON, async () => {
    await expect(solution(page)).toHaveText(listed);
    await expect(page.getByRole("slider")).toHaveValue("20");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a screen over the entry outlasts a reload, and Back closes it", async ({ page }) => {
    await openEntered(page, "cube", CUBE);
    await openReloadAndGoBack(page, OVER_THE_ENTRY, () => expect(button(page, "Solve")).toBeVisible());
    await sticker(page, 20).dblclick({ delay: 80 });
    await button(page, "Next face").click();
    await page.reload();
    await expect(page.getByRole("dialog").getByRole("heading")).toContainText("Right");
    await button(page, "Done").click();
    await expect(page.getByLabel("Scramble or stickers")).toHaveValue(CUBE);
  });

  test("the second tap of a double tap presses nothing that has come in its place", async ({ page }) => {
    await openSolved(page, "cube", CUBE);
    const tapTwice = async (name: string, opened) => {
      const { x, y, width, height } = await button(page, name).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await opened.waitFor();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(opened).toBeVisible();
    };
    // Stop the clock of events, so that a slow machine still makes a double tap.
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0 }) && null);
    await tapTwice("Follow along", button(page, "I am holding it"));
    await tapTwice("Close", button(page, "Follow along"));
    await tapTwice("Share", heading("Share")(page));
  });
});

test("a screen that its own button closes leaves no entry in the history", async ({ page }) => {
  await page.goto("./");
  for (const name of ["Solve", "Settings", "Close", "Follow along", "I am lost"])
    await button(page, name).click();
  await expect(heading("Find my cube")(page)).toBeVisible();
  for (const open of [1, 0]) {
    await page.keyboard.press("Escape");
    await expect.poll(() => page.evaluate(() => history.state.screens.length)).toBe(open);
  }
  await page.goBack();
  await expect(button(page, "Solve")).toBeVisible();
});

test("after a reload, a dialog is on top of one whose code arrives later", async ({ page }) => {
  await page.goto("./");
  for (const name of ["Solve", "Follow along", "I am lost"]) await button(page, name).click();
  await expect(heading("Find my cube")(page)).toBeVisible();
  await page.route("**/along-*.js", async (route) => {
    await page.waitForFunction(() => customElements.get("tw-lost"));
    await route.continue();
  });
  await page.reload();
  await expect(page.locator("dialog[open]")).toHaveCount(2);
  await button(page.locator("tw-lost"), "Close").click();
  await expect(page.locator("tw-lost")).toHaveCount(0);
  await expect(button(page, "I am holding it")).toBeVisible();
});

test("a tab keeps one copy of the work, and one small record for each page that Back can reach", async ({
  page,
}) => {
  const stored = () =>
    page.evaluate(() => [
      Object.keys(sessionStorage).sort(),
      JSON.parse(sessionStorage["turnwise.visits"]).visits.length,
    ]);
  await page.goto("./");
  await sticker(page, 0).press("b");
  await button(page, "Undo").click();
  for (let count = 0; count < 4; count++) {
    for (const name of ["Solve", "Edit"]) await button(page, name).click();
    for (const shown of ["Edit", "Solve"]) {
      await page.goBack();
      await expect(button(page, shown)).toBeVisible();
    }
  }
  expect(await stored()).toEqual([["turnwise.visits", "turnwise.work"], 3]);
  for (let count = 0; count < 55; count++)
    for (const name of ["Board", "Cube"]) await button(page, name).click();
  expect(await stored()).toEqual([["turnwise.visits", "turnwise.work"], 100]);
});

test("a cube's screen that is being replaced does not draw the board", async ({ page }) => {
  await openEntered(page, "cube", CUBE);
  await button(page, "Change the goal").click();
  await expect(page.locator("tw-drawing svg")).toBeVisible();
  await button(page, "Board").click();
  // The core answers in order, so a failed drawing would have been reported by now.
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(7);
});
