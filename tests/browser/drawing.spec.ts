// The still pictures that the core draws.

import { play } from "../model";
import { button, expect, SOLVED, solution, test } from "./page";

test("nothing is drawn before the first answer, since that would load the full module", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.calls = [];
    Worker.prototype.postMessage = function (...args) {
      window.calls.push(JSON.stringify(args[0]));
      return postMessage.apply(this, args);
    };
  });
  const calls = (): Promise<string[]> => page.evaluate("calls");
  await page.goto("./");
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  expect((await calls()).join()).not.toContain("draw_cube");

  await page.goto("about:blank");
  await page.goto(`./#cube=${play(SOLVED, ["R"])}&goal=${play(SOLVED, ["U"])}`);
  await expect(page.locator(".goal tw-drawing [data-sticker]")).toHaveCount(54);
  const before = (await calls()).join().split("draw_cube")[0];
  expect(before).toMatch(/"CubeSearch".*"free"/);
});

test("a drawing has its size at once, and its colours and symbols follow the scheme", async ({ page }) => {
  // The element's code arrives with the first screen that shows one.
  await page.goto("./#cube=R&mask=cross");
  await expect(button(page, "Cross").locator("svg")).toBeVisible();
  const [heights, yellowOnTop, yellowBelow] = await page.evaluate(async (state) => {
    const drawing = Object.assign(document.createElement("tw-drawing"), { state, options: { marks: true } });
    drawing.style.width = "200px";
    document.body.append(drawing);
    await drawing.updateComplete;
    const heights = [drawing.offsetHeight];
    const look = async (index) => {
      await drawing.drawn;
      heights.push(drawing.offsetHeight);
      const sticker = drawing.shadowRoot.querySelector(`[data-sticker="${index}"]`);
      return [sticker.getAttribute("fill"), sticker.nextElementSibling.getAttribute("d").split(" ").length];
    };
    const below = await look(31);
    drawing.scheme = { U: "yellow", R: "orange", F: "green", D: "white", L: "red", B: "blue" };
    return [heights, await look(4), below];
  }, SOLVED);
  expect(heights).toEqual([150, 150, 150]);
  expect(yellowOnTop).toEqual(yellowBelow);
  expect(yellowOnTop[0]).toBe("#ffd817");
});
