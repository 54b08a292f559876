// Playing a solution on the page, and following it.

import {
  button,
  expect,
  expectAccessible,
  expectCube,
  mixedCube,
  net,
  openSolved,
  PHONE,
  SOLVED,
  shownBoard,
  test,
} from "./page";

const expectMade = (page, count) => expect(page.getByRole("slider")).toHaveValue(String(count));

/** Holds the timeline as a finger would, without letting go. */
function scrub(page, time) {
  return page.getByRole("slider").evaluate((slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
  }, time);
}

test("keys, clicks and the timeline move one picture, however they are mashed @main", async ({ page }) => {
  await openSolved(page, "board", "26845731");
  for (const key of "Right Right Right Left Right Left Left Left Left Right".split(" ")) {
    await page.keyboard.press(`Arrow${key}`);
  }
  await expectMade(page, 1);
  expect(await shownBoard(page)).toBe("41236785");

  await page.getByRole("listitem").filter({ hasText: /^A$/ }).getByRole("button").click();
  await expectMade(page, 2);
  await expect(page.getByText("Swap the two rows").first()).toBeVisible();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await button(page, "To the start").click();
  await page.keyboard.press("Space");
  await expectMade(page, 7);
  expect(await shownBoard(page)).toBe("26845731");

  await scrub(page, 0.8);
  await page.getByRole("slider").dispatchEvent("change");
  await expectMade(page, 1);
});

test("stickers travel, unless reduced motion is asked for", async ({ page }) => {
  await openSolved(page, "cube", "U'");
  const left = async (name) => (await net(page).getByRole("button", { name }).boundingBox()).x;
  const [from, to] = [await left("Front 1:"), await left("Left 1:")];
  await expect(net(page).locator(".arrow")).toHaveCount(5);
  await scrub(page, 0.5);
  await expect.poll(() => left("Front 1:")).toBeCloseTo((from + to) / 2, 0);
  await expect(net(page).locator(".arrow")).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await scrub(page, 0.6);
  await expect(net(page).locator(".arrow")).toHaveCount(5);
  expect(await left("Front 1:")).toBe(from);
});

test("faded and outlined stickers travel, homes stay, and an unpainted centre is named", async ({ page }) => {
  await openSolved(page, "cube", "R");
  await page.evaluate(
    (state) => {
      const view = Object.assign(document.createElement("tw-net"), {
        id: "own",
        label: "Own",
        move: "U",
        state,
      });
      document.body.replaceChildren(Object.assign(view, { faded: [19], outlined: [18], homes: [18] }));
    },
    SOLVED.replaceAll("F", "?"),
  );
  await expect(page.getByRole("button", { name: "Front 5: unpainted" })).toBeVisible();
  const middle = async (selector) => {
    const { x, width } = await page.locator(selector).boundingBox();
    return Math.round(x + width / 2);
  };
  const [home, left] = [await middle(".home"), await middle("[aria-label^='Left 1:']")];
  const next = await middle("[aria-label^='Left 2:']");
  expect(await middle(".outlined")).toBe(home);
  await page.locator("#own").evaluate((view) => Object.assign(view, { progress: 1 }) && null);
  await expect.poll(() => middle(".outlined")).toBe(left);
  expect(await middle(".faded")).toBe(next);
  expect(await middle(".home")).toBe(home);
});

test("the arrow keys walk over the net and turn the 3D cube, and leave playback alone", async ({ page }) => {
  await openSolved(page, "cube", "B");
  await page.getByRole("button", { name: "Front 3:" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("button", { name: "Right 1:" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("img", { name: "3D cube" })).toBeFocused();
  await expect(page.getByText("From behind")).toBeVisible();
  for (let press = 0; press < 7; press++) await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("From behind")).toBeHidden();
  await button(page, "Reset view").click();
  await expect(page.getByText("From behind")).toBeVisible();
  await expectMade(page, 0);
});

test("a drag on the 3D cube looks round it, or turns a layer when playing by hand", async ({ page }) => {
  await openSolved(page, "cube", "R");
  const sticker = (index) => page.locator(`tw-cube3d [data-sticker="${index}"]`).first();
  await sticker(20).dragTo(sticker(18));
  await button(page, "Reset view").click();
  await button(page, "Try it yourself").click();
  await expect(page.locator("tw-cube3d[turnable]")).toBeVisible();
  await sticker(20).dragTo(sticker(26));
  await expectCube(page, SOLVED);
});

test("the moves are copied, and printed with a picture of each step @main", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openSolved(page, "cube", "R U F");
  await button(page, "Copy moves").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("F' U' R'");

  await page.evaluate(() => {
    window.print = () => {
      window.printed = true;
    };
  });
  await button(page, "Print the steps").click();
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("listitem")).toHaveText([/1\. F'.*front/, /2\. U'/, /3\. R'/, /Result/]);
  await expect(page.locator("tw-sheet li svg:visible")).toHaveCount(4);
  await expect(page.locator("tw-sheet li .arrow")).toHaveCount(3);
  await expect(page.locator("tw-sheet header .mark")).toHaveCount(54);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(button(page, "Play")).toBeVisible();
});

test("following keeps the keyboard when the focused button is disabled", async ({ page }) => {
  await openSolved(page, "cube", "R");
  await button(page, "Follow along").click();
  await button(page, "I am holding it").press("Enter");
  await expect(button(page, "Done, next move")).toBeEnabled();
  await page.keyboard.press("ArrowRight");
  await button(page, "Back").press("Enter");
  await expect(button(page, "Done, next move")).toBeFocused();
  await expect(button(page, "Done, next move")).toBeEnabled();
  await button(page, "Show me").press("ArrowRight");
  await expect(button(page, "Finish")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a solution is followed by taps and Space, aloud, with the screen kept on", async ({ page }) => {
    await page.addInitScript(() => {
      Object.assign(window, { said: [], locks: 0 });
      speechSynthesis.speak = ({ text }) => window.said.push(text);
      navigator.wakeLock.request = async () => {
        window.locks++;
        return { release: () => window.locks-- };
      };
    });
    await openSolved(page, "cube", "R U F");
    await button(page, "Follow along").tap();
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText("white centre on top and the green centre facing you");
    expect(await page.evaluate(() => window.locks)).toBe(1);
    await button(page, "I am holding it").tap();
    await button(page, "Read aloud").tap();
    await expectAccessible(page);

    await button(page, "Show me").tap();
    await expect(button(page, "Done, next move")).toBeEnabled();
    await page.keyboard.press("Space");
    await expect(dialog).toContainText("Turn the top (white) face anticlockwise");
    await expect(button(page, "Done, next move")).toBeEnabled();
    await dialog.getByRole("img", { name: "3D cube" }).tap();
    await expect(dialog).toContainText("Move 3 of 3");
    await button(page, "Done, next move").tap();
    await button(page, "Finish").tap();
    await expect(dialog).toBeHidden();
    await expect(button(page, "Follow along")).toBeFocused();
    await expectMade(page, 3);
    expect(await page.evaluate(() => [window.locks, ...window.said])).toEqual([
      0,
      "Turn the front (green) face anticlockwise. Its top side goes to the left.",
      "Turn the front (green) face anticlockwise. Its top side goes to the left.",
      "Turn the top (white) face anticlockwise. Its front side goes to the right.",
      "Turn the right (red) face anticlockwise. Its front side goes down.",
      "Done, in 3 moves.",
    ]);
  });

  for (const reducedMotion of ["no-preference", "reduce"]) {
    test(`the small 3D cube shows each face that turns (motion: ${reducedMotion})`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      await openSolved(page, "cube", "D L B");
      for (const center of [49, 40, 31]) {
        const inFront = (sticker) => {
          const { x, y, width, height } = sticker.getBBox();
          const middle = new DOMPoint(x + width / 2, y + height / 2);
          const shapes = [...sticker.ownerSVGElement.querySelectorAll(".body, [data-sticker]")];
          return shapes.findLast((shape) => shape.isPointInFill(middle)).dataset.sticker;
        };
        const sticker = page.locator(`tw-cube3d [data-sticker="${center}"]`).first();
        await expect.poll(() => sticker.evaluate(inFront)).toBe(String(center));
        await expect(page.getByText("From behind")).toBeVisible({ visible: center === 49 });
        await button(page, "Next step").tap();
      }
    });
  }
});

test("Follow along starts at the first move after the end was watched, or where it was left", async ({
  page,
}) => {
  await openSolved(page, "cube", "R U F");
  await button(page, "To the end").click();
  await button(page, "Follow along").click();
  await expect(page.getByRole("heading", { name: "Move 1 of 3" })).toBeVisible();
  await button(page, "I am holding it").click();
  await button(page, "Done, next move").click();
  await button(page, "Close").click();
  await button(page, "To the end").click();
  await button(page, "Follow along").click();
  await expect(page.getByRole("heading", { name: "Move 2 of 3" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText(/Hold the cube with.*Turn the top/s);
});

for (const { size, methods, shortest } of [
  { size: 2, methods: ["Quick", "Beginner"], shortest: 1 },
  { size: 4, methods: [], shortest: 0 },
]) {
  test(`a cube of size ${size} is offered only what it has, and is held by an outlined corner`, async ({
    page,
  }) => {
    await openSolved(page, "cube", mixedCube(size, 1));
    await expect(page.getByRole("button", { name: /^(Quick|Beginner|CFOP|Roux|Steps)$/ })).toHaveText(
      methods,
    );
    await expect(page.getByText(/Prove the shortest|How it was found|Check a program/)).toHaveCount(0);
    await expect(page.getByText("the shortest possible")).toHaveCount(shortest);
    await button(page, "Follow along").click();
    await expect(page.locator("tw-along .outline")).toHaveCount(3);
    await button(page, "I am holding it").click();
    await expect(page.locator("tw-along .outline")).toHaveCount(0);
  });
}
