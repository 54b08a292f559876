import { button, expect, expectAccessible, openSolved, paste, sticker, test } from "./page";

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is in Chinese, and a change of language is kept @main", async ({ page }) => {
    await page.goto("./#cube=R%20Q");
    await expect(page.getByText("不是转动记号")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await button(page, "English").click();
    await page.reload();
    await expect(page.getByText("is not a move")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("colours, marks and the theme can be changed, and are kept", async ({ page }) => {
  await page.goto("./");
  await button(page, "Settings").click();
  for (const name of ["Colour-blind", "Letters", "Dark"]) await button(page, name).click();
  await page.getByText("Match my cube's colours").click();
  await page.getByLabel("Shade in place of white").fill("#000000");
  await page.getByLabel("Name in place of white").fill("black");
  await page.keyboard.press("Escape");
  await expect(button(page, "Settings")).toBeFocused();
  await page.reload();
  await expect(sticker(page, 4)).toHaveAccessibleName("Up 5: black");
  await expect(sticker(page, 4).locator(".face")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await expect(sticker(page, 13)).toHaveText("R");
  await expect(sticker(page, 13).locator(".face")).toHaveCSS("background-color", "rgb(143, 16, 16)");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 21, 23)");
});

for (const [colorScheme, states] of Object.entries({
  light: async function* (page) {
    await page.goto("./");
    yield await button(page, "Solve").waitFor();
    await button(page, "Enter my cube").click();
    await paste(page, "OOOOOOOOOYYYWWWGGGBBBYYYWWWGGGBBBYYYWWWGGGBBBRRRRRRRRR");
    yield await button(page, "Read as a net").waitFor();
    await button(page, "Examples").click();
    yield await button(page, "Superflip").waitFor();
    await button(page, "Superflip").click();
    yield await openSolved(page, "cube", "R U");
    await button(page, "Share").click();
    yield await button(page, "Copy link").waitFor();
    await button(page, "Close").click();
    await page.goto("./#board=1234567x");
    yield await page.locator("mark").waitFor();
  },
  dark: async function* (page) {
    await page.goto("./");
    await sticker(page, 1).press("w");
    yield await page.getByText("If your cube agrees").waitFor();
    await page.getByRole("button", { name: /^(Details|\d+ more)$/ }).click();
    yield await page.getByText("Is your cube one of these?").waitFor();
    await openSolved(page, "cube", "R U");
    yield await button(page, "Bring it back").waitFor();
    await button(page, "Try it yourself").click();
    await button(page, "Hint").click();
    yield await button(page, "Make this move").waitFor();
    await button(page, "Settings").click();
    yield await page.getByText("Match my cube's colours").click();
    await button(page, "Close").click();
    yield await openSolved(page, "board", "26845731");
    await page.goto("./#cube=R%20U%20F&mask=cross");
    yield await page.getByText("in all").waitFor();
  },
})) {
  test(`axe finds nothing in any state, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for await (const _ of states(page)) await expectAccessible(page);
  });
}
