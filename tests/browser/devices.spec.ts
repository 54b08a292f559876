// What needs a real device, against stand-ins that follow the specifications, refusals included.

import { button, expect, openSolved, solution, test } from "./page";

test("a move that cuts another short is still said where cancel takes effect late", async ({ page }) => {
  await page.addInitScript(() => {
    // As in WebKit: what is queued just after `cancel` goes with the rest. No utterance here ever ends.
    const queue = [];
    const speechSynthesis = {
      pending: false,
      get speaking() {
        return queue.length > 0;
      },
      speak: ({ text }) => queue.push(text),
      cancel: () => setTimeout(() => queue.splice(0), 20),
    };
    Object.defineProperties(window, { speechSynthesis: { value: speechSynthesis }, queue: { value: queue } });
  });
  await openSolved(page, "cube", "R U");
  for (const name of ["Follow along", "Read aloud", "I am holding it", "Done, next move"])
    await button(page, name).click();
  await expect
    .poll(() => page.evaluate(() => window.queue))
    .toEqual([expect.stringContaining("Turn the right (red) face")]);
});

test("a wake lock that is refused costs nothing, and is asked for again when the page comes back", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.wakeLock.request = () =>
      ++window.asked && Promise.reject(new DOMException("Saving power", "NotAllowedError"));
  });
  await openSolved(page, "cube", "R U");
  for (const name of ["Follow along", "I am holding it"]) await button(page, name).click();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await page.evaluate(() => window.asked)).toBe(2);
  await expect(page.getByRole("dialog")).toContainText("Turn the top");
});

test("the share sheet gets the link and may be closed, and a refused clipboard is told", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = ({ url }) =>
      Object.assign(window, { shared: url }) && Promise.reject(new DOMException("Closed", "AbortError"));
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
  });
  await openSolved(page, "cube", "R U");
  for (const name of ["Copy moves", "Share", "Send", "Copy link"]) await button(page, name).click();
  for (const words of ["Select the moves", "The link is selected"])
    await expect(page.getByText(words)).toBeVisible();
  const shared = await page.evaluate(() => window.shared);
  await page.goto("./#board=87654321");
  await page.goto(shared);
  await expect(solution(page)).toHaveText(["U'", "R'"]);
});
