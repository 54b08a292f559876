// What a step needs is in view together, with no scrolling, on every size of screen.

import { button, expect, mixedCube, net, openSolved, RANDOM_CUBES, SIZES, sticker, test } from "./page";

/** Each leads to a step, and gives its picture, its words and its button. */
const STEPS = {
  async "the first screen"(page) {
    await page.goto("./");
    const names = [
      "Solve",
      "Enter my cube",
      "Take a lesson",
      "Find the best cross",
      "Review CFOP or Roux",
      "Drill OLL, PLL, CMLL",
      "Magic Squares",
    ];
    return [net(page), page.getByText("Solve any 3×3 cube"), ...names.map((name) => button(page, name))];
  },
  async entering(page) {
    await button(page, "Enter my cube").click();
    return [net(page), button(page, "Scan my cube"), button(page, "Face by face"), button(page, "Solve")];
  },
  async "a repair"(page) {
    await sticker(page, 19).press("w");
    return [
      net(page),
      page.getByText("The edge between"),
      page.getByRole("button", { name: "If your cube agrees" }),
    ];
  },
  async "face by face"(page) {
    await button(page, "Face by face").click();
    await page.getByText("Face 1 of 6").waitFor();
    await page.keyboard.type("wwwwwwwww\n");
    return [
      page.locator("tw-holding"),
      page.locator(".layout > .frame"),
      button(page, "blue"),
      button(page, "Next face"),
    ];
  },
  async following(page) {
    await openSolved(page, "cube", RANDOM_CUBES[0]);
    await button(page, "Dismiss").click();
    return [net(page), page.locator("tw-caption"), button(page, "Next step"), button(page, "New cube")];
  },
  async "a hint"(page) {
    for (const name of ["Try it yourself", "Hint"]) await button(page, name).click();
    return [net(page), page.getByText("to go."), button(page, "Make this move"), button(page, "B'")];
  },
  async "Follow along"(page) {
    for (const name of ["Done", "Follow along", "I am holding it"]) await button(page, name).click();
    const dialog = page.getByRole("dialog");
    return [
      dialog.getByRole("img", { name: "3D cube" }),
      dialog.getByText("Turn the"),
      button(page, "I am lost"),
      button(page, "Done, next move"),
    ];
  },
  async "following a 4×4×4"(page) {
    await openSolved(page, "cube", mixedCube(4, 1));
    return [net(page), page.locator("tw-caption"), button(page, "Next step"), button(page, "New cube")];
  },
  async "a hint for a 4×4×4"(page) {
    for (const name of ["Try it yourself", "Hint"]) await button(page, name).click();
    return [net(page), page.getByText("to go."), button(page, "Make this move"), button(page, "Two layers")];
  },
  "Follow along with a 4×4×4": (page) => STEPS["Follow along"](page),
};

test("the picture, the words and the button of every step fit every size", async ({ page }) => {
  for (const [name, reach] of Object.entries(STEPS)) {
    const parts = await reach(page);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      const about = `${name} at ${width}×${height}`;
      for (const part of parts) await expect(part, about).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), about).toBe(width);
      for (const dialog of await page.getByRole("dialog").all()) {
        expect(
          await dialog.evaluate((each) => [
            each.scrollWidth - each.clientWidth,
            each.scrollHeight - each.clientHeight,
          ]),
          about,
        ).toEqual([0, 0]);
      }
    }
    await page.setViewportSize({ width: 1280, height: 720 });
  }
});
