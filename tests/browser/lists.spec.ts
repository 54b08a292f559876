import { readFileSync } from "node:fs";
import { play, SOLVED } from "../model";
import {
  button,
  expect,
  expectAccessible,
  expectCube,
  openEntry,
  PHONE,
  paste,
  solution,
  test,
} from "./page";

const rows = (page) => page.getByRole("group", { name: /holds \d+ cubes?/ }).getByRole("button");
const scramble = (number) =>
  [...number.toString(3).padStart(21, "0")].map((digit, at) => "URFDLB"[at % 6] + ["", "2", "'"][digit]);

test("every pasted text gives its cubes on the page, or is refused by name", async ({ page }) => {
  const table = readFileSync("tests/data/pasted.tsv", "utf8").trimEnd().split("\n").slice(1);
  await openEntry(page);
  for (const [kind, json, expected] of table.map((line) => line.split("\t"))) {
    const cubes = expected.split(" ");
    // Of texts with one cube, the page's reading is that of the package, where all are tried.
    if (cubes.length === 1 && !/^(other-bare|nissy|cubeast|link-rubiks)/.test(kind)) continue;
    await paste(page, JSON.parse(json));
    await button(page, "Solve").click();
    if (expected.startsWith("error:")) {
      await expect(page.getByRole("alert").filter({ hasText: expected.slice(6) })).toBeVisible();
    } else if (cubes.length > 1) {
      // The table has only the 3×3×3 cubes, and the page also lists the 2×2×2 that two exports hold.
      const hasTwo = ["cstimer-solve-names-its-puzzle", "cubedesk-json-mixed"].includes(kind);
      const threes = rows(page).filter({ hasNotText: "2×2 ·" });
      await expect(rows(page), kind).toHaveCount(cubes.length + (hasTwo ? 1 : 0));
      await expect(threes, kind).toHaveCount(cubes.length);
      for (const [at, cube] of cubes.entries()) {
        await threes.nth(at).click();
        await expectCube(page, cube);
      }
    } else {
      await button(page, "Edit").click();
      await expectCube(page, expected);
    }
  }
});

test("a bad row of a list is told in its place, and the others can be picked", async ({ page }) => {
  await openEntry(page);
  await paste(page, "1. R U F\n2. R Q\n3. L D B");
  await expect(page.getByText("Line 2: “Q” is not a move.")).toBeVisible();
  await rows(page).nth(1).click();
  await expectCube(page, play(SOLVED, [..."LDB"]));
  await expectAccessible(page);
});

test("a long list outlasts Back, a reload and other cubes, until another list is pasted", async ({
  page,
}) => {
  const solves = Array.from(
    { length: 320 },
    (_, at) => `${at + 1}. 12.34   ${scramble(at).join(" ")}   @2026-03-02`,
  );
  await openEntry(page);
  await paste(page, solves.join("\n"));
  await rows(page).nth(7).click();
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  await page.goBack();
  await expect(rows(page).nth(7)).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(rows(page).nth(7)).toHaveAttribute("aria-pressed", "true");

  await button(page, "Last first").click();
  await expect(rows(page).first()).toContainText("320. 12.34");
  await page.getByLabel("Search the list").fill("217. ");
  await expect(rows(page)).toHaveText([/217\. 12\.34/]);

  await paste(page, "F2 D");
  await expectCube(page, play(SOLVED, ["F2", "D"]));
  await page.getByText("The last list you pasted").click();
  await rows(page).nth(9).click();
  await expectCube(page, play(SOLVED, scramble(9)));

  await paste(page, "1. R\n2. U F");
  await expect(rows(page)).toHaveCount(2);
  await button(page, "Random").click();
  await page.reload();
  await button(page, "Paste").click();
  await expect(rows(page)).toHaveCount(2);
});

test.describe(() => {
  test.use(PHONE);
  test("on a phone, a pasted list comes into view above Solve", async ({ page }) => {
    await openEntry(page);
    await paste(page, "1. R U F\n2. L D B");
    const bottom = async () =>
      rows(page)
        .last()
        .evaluate((row) => row.getBoundingClientRect().bottom);
    await expect.poll(bottom).toBeLessThan((await button(page, "Solve").boundingBox()).y);
  });
});

test("a list stored in format 1 opens whole", async ({ page }) => {
  await openEntry(page);
  await page.evaluate(
    (record) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("turnwise-list");
        opening.onupgradeneeded = () => opening.result.createObjectStore("list").put(record, "list");
        opening.onsuccess = resolve;
      }),
    readFileSync("tests/fixtures/list-v1.json", "utf8"),
  );
  await button(page, "Paste").click();
  await expect(rows(page)).toHaveText([/1\s+R U F/, /2\s+L D B/, /3\s+F2 D/]);
});
