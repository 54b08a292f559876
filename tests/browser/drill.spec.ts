// The drill, done on the independent model of a cube.

import { readFileSync } from "node:fs";
import { play } from "../model";
import { button, expect, expectAccessible, moves, openSolved, PHONE, SOLVED, test } from "./page";

const FIXTURE = readFileSync("tests/fixtures/drill-v1.json", "utf8");
const KEY = "turnwise.drill";

const pad = (page) => page.locator("tw-drill-timer .pad");
const caseButton = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
const storedText = (page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
const attempts = async (page) => JSON.parse(await storedText(page)).attempts;

async function openDrill(page, stored?: string) {
  await page.goto("./");
  if (stored) await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
  await button(page, "Drill OLL, PLL, CMLL").click();
}

async function startWith(page, set: string, name: string) {
  await caseButton(page, set).first().click();
  await caseButton(page, name).click();
  await page.getByRole("button", { name: /^Drill \d+ cases?$/ }).click();
}

async function scramble(page): Promise<string[]> {
  await expect(pad(page)).toBeEnabled();
  return (await page.getByRole("status", { name: "Scramble" }).textContent()).split(" ");
}

async function timeAttempt(page) {
  await scramble(page);
  await page.keyboard.press("Space");
  await page.waitForTimeout(500);
  await page.keyboard.press("Space");
  await expect(button(page, "Next scramble")).toBeFocused();
}

test("the algorithm solves the scramble, and a reload or Back loses nothing", async ({ page }) => {
  await openSolved(page, "cube", "R U F");
  await button(page, "Drill OLL, PLL, CMLL").click();
  await startWith(page, "PLL", "PLL Ja");
  const turns = await scramble(page);
  expect(turns).toHaveLength(20);
  await expect(page.getByText("yellow centre on top and the green centre facing you")).toBeVisible();
  await expect(page.getByText("PLL Ja")).toBeHidden();
  await page.reload();
  expect(await scramble(page)).toEqual(turns);

  await timeAttempt(page);
  await page.reload();
  await expect(page.getByRole("heading", { name: "PLL Ja" })).toBeVisible();
  const algorithm = page.getByRole("list", { name: "Algorithm" }).getByRole("listitem");
  await expect(algorithm.first()).toBeVisible();
  const shown = (await algorithm.allTextContents()).map((move) => move.replace(/[()\s]/g, ""));
  expect(play(SOLVED, [...turns, ...shown])).toBe(SOLVED);
  await expectAccessible(page);

  await button(page, "Discard").click();
  expect(await attempts(page)).toEqual([]);
  await button(page, "Missed").click();
  expect(await attempts(page)).toMatchObject([{ name: "pll-Ja", missed: true }]);
  await page.keyboard.press("Space");
  expect(await scramble(page)).not.toEqual(turns);

  await page.goBack();
  await expect(caseButton(page, "PLL Ja")).toHaveAccessibleName("PLL Ja 1 missed");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await moves(page)).toEqual(["F'", "U'", "R'"]);
});

test("a scramble comes back after Back, until it is attempted or its case is unpicked", async ({ page }) => {
  const again = async (between?: () => Promise<unknown>) => {
    await page.goBack();
    await between?.();
    await page.getByRole("button", { name: /^Drill \d+ cases?$/ }).click();
    return scramble(page);
  };
  await openDrill(page);
  await startWith(page, "PLL", "PLL Ja");
  const first = await scramble(page);
  expect(await again(() => caseButton(page, "PLL T").click())).toEqual(first);
  const second = await again(() => caseButton(page, "PLL Ja").click());
  expect(second).not.toEqual(first);
  await timeAttempt(page);
  await button(page, "Discard").click();
  expect(await again()).not.toEqual(second);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("double taps and a stray start do no harm", async ({ page }) => {
    await openDrill(page);
    await startWith(page, "OLL", "OLL 1");
    const turns = await scramble(page);
    // The test moves the clock, so that a slow machine still makes a double tap.
    await page.evaluate(
      () => Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() }) && null,
    );
    const wait = (ms) =>
      page.evaluate((step) => {
        const now = Math.ceil(performance.now()) + step;
        performance.now = () => now;
      }, ms);
    await wait(0);
    await pad(page).tap();
    await button(page, "Cancel").tap();
    await wait(1000);
    expect(await scramble(page)).toEqual(turns);

    // Both the timer and Next scramble are at this place.
    const doubleTap = async () => {
      await page.touchscreen.tap(120, 700);
      await wait(150);
      await page.touchscreen.tap(120, 700);
      await wait(1000);
    };
    await doubleTap();
    await expect(pad(page)).toContainText("1.15 s");
    await doubleTap();
    await expect(button(page, "Next scramble")).toContainText("First finish solving your cube");
    expect(await attempts(page)).toMatchObject([{ name: "oll-1", ms: 1150, missed: false }]);
    await button(page, "Next scramble").tap({ trial: true });
    await doubleTap();
    await expect(pad(page)).toContainText("Tap to start");
  });
});

test("two tabs add to a record of version 1", async ({ page, context }) => {
  await openDrill(page, FIXTURE);
  await expect(caseButton(page, "OLL 27")).toHaveAccessibleName("OLL 27 1.25 s 1 missed");
  const other = await context.newPage();
  await openDrill(other);
  for (const tab of [page, other]) await button(tab, "Drill 3 cases").click();
  for (const tab of [page, other]) await timeAttempt(tab);
  await button(page, "Missed").click();
  await expect.poll(() => attempts(other)).toHaveLength(7);
  expect((await attempts(page)).slice(0, 5)).toEqual(JSON.parse(FIXTURE).attempts);
});

test("a review's case is drilled alone, which changes neither the review nor the picked cases", async ({
  page,
}) => {
  await openDrill(page, FIXTURE);
  await button(page, "Close the drill").click();
  await page.getByRole("button", { name: /^Review/ }).click();
  const link = page.locator("tw-drill-button").getByRole("button");
  const label = await link.textContent();
  const review = await page.locator("tw-review").ariaSnapshot();
  await link.click();
  await timeAttempt(page);
  await expect(
    page.getByRole("dialog").getByRole("heading", { name: label.replace("Drill ", ""), exact: true }),
  ).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await page.locator("tw-review").ariaSnapshot()).toBe(review);
  expect(JSON.parse(await storedText(page)).picked).toEqual(JSON.parse(FIXTURE).picked);
});

test("a newer record is left alone, and the drill works without storage", async ({ page }) => {
  const newer = '{"version":2}';
  await openDrill(page, newer);
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByText("A newer Turnwise has saved work here.")).toBeVisible();
  await startWith(page, "OLL", "OLL 1");
  await scramble(page);
  expect(await storedText(page)).toBe(newer);

  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Storage is off.", "SecurityError");
      },
    }),
  );
  await page.reload();
  await expect(dialog.getByText("This browser is not saving your work")).toBeVisible();
  await timeAttempt(page);
  await expect(page.getByText("First attempt")).toBeVisible();
  await expect(page.getByText("Usually")).toBeHidden();
  await page.goBack();
  await startWith(page, "OLL", "OLL 1");
  await timeAttempt(page);
  await expect(page.getByText(/Usually \d+\.\d\d s/)).toBeVisible();
});
