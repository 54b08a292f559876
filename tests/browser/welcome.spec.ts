// The first screen.

import { button, expect, shownCube, solution, sticker, test } from "./page";

test("the first screen leads to a lesson, a cross and the board, and Back returns to it @main", async ({
  page,
}) => {
  await page.goto("./");
  for (const [name, shown] of [
    ["Take a lesson", page.locator("tw-stages")],
    ["Find the best cross", page.getByText("moves the shortest possible")],
    ["Magic Squares", page.getByRole("group", { name: "Board" })],
    ["Enter my cube", button(page, "Scan my cube")],
  ]) {
    await button(page, name).click();
    await expect(shown).toBeVisible();
    await page.reload();
    await expect(shown).toBeVisible();
    await page.goBack();
  }
  // Solve gives a quick solution, whatever was looked at before.
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  await expect(button(page, "Quick")).toHaveAttribute("aria-pressed", "true");
});

test("the palette appears on request, and the click that brings it up paints nothing", async ({ page }) => {
  const palette = page.getByRole("group", { name: "Colours" });
  await page.goto("./");
  await button(page, "Enter my cube").click();
  await expect(button(page, "Scan my cube")).toBeFocused();
  await expect(palette).toBeHidden();
  const before = await shownCube(page);
  await sticker(page, 0).click();
  await expect(palette).toBeVisible();
  expect(await shownCube(page)).toBe(before);
  await sticker(page, 0).click();
  await expect(sticker(page, 0)).toHaveAccessibleName("Up 1: white");
});

test("Follow along says that the example is not one's own cube, and leads to entering that", async ({
  page,
}) => {
  await page.goto("./");
  for (const name of ["Take a lesson", "Next step", "Follow along", "No, it is still as entered"])
    await button(page, name).click();
  await expect(page.getByText("Its moves will not solve another cube.")).toBeVisible();
  await button(page, "Enter my cube").click();
  await expect(button(page, "Scan my cube")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
