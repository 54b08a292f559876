import type { Page } from "@playwright/test";
import Cube from "cubejs";
import { play, SOLVED } from "../model";
import {
  button,
  expect,
  expectAccessible,
  expectCube,
  moves,
  openSolved,
  RANDOM_CUBES,
  solution,
  test,
} from "./page";

// Proved to need 14 and 15 moves.
const FOURTEEN = "R D2 R' D U' F' B2 R' U' L D' B' D' B";
const FIFTEEN = "U' L' F2 L F' D2 L U' L' R2 B2 L2 D U' L2";
const BUILT = { timeout: 150_000 };

const prove = (page: Page) => button(page, "Prove the shortest").click();
const choose = (page: Page, size: string) =>
  page.getByRole("button", { name: new RegExp(`^${size}`) }).click();
const proved = (page: Page, length: number) => page.getByText(`${length} moves the shortest possible`);

/** Opens a link whose solution is six moves longer than it need be. */
async function openRoundabout(page: Page, scramble: string) {
  const moves = `U U' U U' U U' ${Cube.inverse(scramble)}`;
  await page.goto(`./#${new URLSearchParams({ cube: new Cube().move(scramble).asString(), moves, v: "1" })}`);
  await expect(solution(page)).toHaveCount(moves.split(" ").length);
}

async function proveFifteen(page: Page) {
  await page.goto("about:blank");
  await openRoundabout(page, FIFTEEN);
  await prove(page);
}

async function storedTables(page: Page) {
  await button(page, "Settings").click();
  await page.getByText("Data stored for proofs", { exact: true }).click();
  return page.locator("tw-stored-tables");
}

/** Changes one record of the table store, as a failing disk or a closed tab would. */
function tamper(page: Page, key: string, action: "flip" | "delete" | "invent") {
  return page.evaluate(
    ([key, action]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("turnwise-tables");
        opening.onupgradeneeded = () => opening.result.createObjectStore("v1");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("v1", "readwrite");
          const store = transaction.objectStore("v1");
          transaction.oncomplete = () => resolve(opening.result.close());
          if (action === "delete") store.delete(key);
          else if (action === "invent") store.put(new Uint8Array(9), key);
          else
            store.get(key).onsuccess = ({ target }) =>
              store.put(target.result.with(5, target.result[5] ^ 1), key);
        };
      }),
    [key, action],
  );
}

test("a short scramble gets its shortest solution unasked", async ({ page }) => {
  await openSolved(page, "cube", "R U2 F' L D B2 R' U F D'");
  await expect(solution(page)).toHaveCount(10);
  await expect(page.getByText("the shortest possible")).toBeVisible();
});

test("a shorter solution is offered to someone who has begun, and outlasts a reload", async ({ page }) => {
  await openRoundabout(page, FOURTEEN);
  const first = await moves(page);
  await solution(page).nth(1).click();
  await prove(page);
  await expect(page.getByText("the shortest solution has length 14")).toBeVisible();
  await page.reload();
  await expect(page.getByText("needs at least 14")).toBeVisible();
  expect(await moves(page)).toEqual(first);
  await expectAccessible(page);
  await button(page, "Use it").click();
  // The move that was made is taken back first.
  await expect(solution(page)).toHaveCount(16);
  await expect(page.getByText("14 moves the shortest possible · after move 2")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("1");
  expect(play(SOLVED, [...FOURTEEN.split(" "), ...(await moves(page))])).toBe(SOLVED);
  await button(page, "Start from the beginning").click();
  await expect(solution(page)).toHaveCount(14);
  await expect(proved(page, 14)).toBeVisible();
});

test("a proof runs on several workers, pauses, outlasts a look at the goal and a reload, and stops", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    navigator.storage.persist = () =>
      Object.assign(window, { asked: true }) && Promise.reject(new TypeError("No."));
  });
  await openSolved(page, "cube", RANDOM_CUBES[0]);
  await prove(page);
  await expectAccessible(page);
  await choose(page, "Small");
  await expect(
    page.getByText(/About .* for this length · likely .* in all · 2 processor cores/),
  ).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await expect(page.getByText("needs at least 14")).toBeVisible(BUILT);
  const done = async () => Number(await page.getByRole("progressbar").getAttribute("value"));
  await expect.poll(done).toBeGreaterThan(0.02);
  await button(page, "Pause proof").click();
  await expect(page.getByText("Paused")).toBeVisible();
  await expectAccessible(page);
  const paused = await done();
  await page.waitForTimeout(700);
  expect(await done()).toBe(paused);
  await page.reload();
  await expect(page.getByText("needs at least 14")).toBeVisible();
  await button(page, "Resume proof").click();
  await expect(page.getByText("for this length")).toBeVisible();
  expect(await done()).toBeGreaterThanOrEqual(paused * 0.8);
  for (const name of ["Other size", "Not now", "Edit", "Change the goal", "Done", "Solve"])
    await button(page, name).click();
  await page.reload();
  await expect(page.getByText("for this length")).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Prove the shortest")).toBeFocused();
});

test("tables are built once for two tabs, stored, rebuilt when damaged, and deleted @long", async ({
  page,
  context,
}) => {
  test.setTimeout(400_000);
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await proveFifteen(page);
  await choose(page, "Standard");
  await expect(page.getByText("Working out the data")).toBeVisible();
  const other = await context.newPage();
  // The proof is part of the saved work, so it goes on here too.
  await openRoundabout(other, FIFTEEN);
  await expect(other.getByText("Waiting for another tab")).toBeVisible();
  await expect(proved(page, 15)).toBeVisible(BUILT);
  await expect(proved(other, 15)).toBeVisible();
  await other.close();

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await openSolved(page, "cube", RANDOM_CUBES[1]);
  await prove(page);
  await expect(page.getByText("2 processor cores")).toBeVisible();
  await expect(page.getByText("needs at least 16")).toBeVisible();
  await button(page, "Stop").click();

  await tamper(page, "standard-htm/20", "flip");
  await page.reload();
  await prove(page);
  await expect(page.getByText("was damaged or out of date")).toBeVisible();
  await expect(page.getByText("Working out the data")).toBeVisible();
  await button(page, "Stop").click();
  await expectCube(page, RANDOM_CUBES[1]);

  const list = await storedTables(page);
  await expect(list).toContainText("Standard, for face turns 153 MB");
  await expectAccessible(page);
  await list.getByRole("button").click();
  await expect(list).toContainText("None yet");
});

test("a write that was cut short is not taken for a table", async ({ page }) => {
  await openRoundabout(page, FIFTEEN);
  await tamper(page, "standard-htm/0", "invent");
  await prove(page);
  await expect(page.getByRole("button", { name: /^Standard/ })).toContainText("to build");
  await expect(await storedTables(page)).toContainText("Standard, for face turns unfinished");
});

test("a full store costs only the storing @long", async ({ page }) => {
  test.setTimeout(200_000);
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (String(key).endsWith("/3")) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await proveFifteen(page);
  await choose(page, "Standard");
  await expect(proved(page, 15)).toBeVisible(BUILT);
  await expect(page.getByText("could not be stored")).toBeVisible();
  await expect(await storedTables(page)).toContainText("None yet");
});

test("without a store, tables are built and last for the next proof @long", async ({ page }) => {
  test.setTimeout(200_000);
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await proveFifteen(page);
  await choose(page, "Standard");
  await expect(proved(page, 15)).toBeVisible(BUILT);
  await expect(page.getByText("could not be stored")).toBeVisible();
  await button(page, "Edit").click();
  await button(page, "Random").click();
  await button(page, "Solve").click();
  await prove(page);
  await expect(page.getByText("Looking for a solution of")).toBeVisible();
  await expect(await storedTables(page)).toContainText("None yet");
});

test("refused memory gets a message, and smaller tables still work", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const limited = [...(launchOptions.args ?? []), "--js-flags=--wasm-max-mem-pages=1024"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args: limited });
  const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await openSolved(page, "cube", RANDOM_CUBES[0]);
  await solution(page).nth(1).click();
  const first = await moves(page);
  await prove(page);
  await choose(page, "Standard");
  await expect(page.getByRole("alert").getByText(/\d+ MB/)).toBeVisible();
  expect(await moves(page)).toEqual(first);
  await prove(page);
  await choose(page, "Small");
  await expect(page.getByText("for this length")).toBeVisible();
  await browser.close();
});

test("tables that do not fit the device are not offered", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 2 }));
  await openSolved(page, "cube", RANDOM_CUBES[0]);
  await prove(page);
  await expect(page.getByRole("group", { name: "A proof needs" }).getByRole("button")).toHaveText([
    /Standard/,
    /Small/,
    /Not now/,
  ]);
});
