// The review of a solve. The cube on screen is checked against the tests' own model.

import { isSolved, play, SOLVED } from "../model";
import {
  button,
  expect,
  expectAccessible,
  expectCube,
  moves,
  openEntry,
  PHONE,
  paste,
  shownCube,
  solution,
  test,
} from "./page";

const split = (text) => text.split(" ");
const inverse = (text) =>
  split(text)
    .map((move) => (move.endsWith("2") ? move : `${move}'`.replace("''", "")))
    .reverse()
    .join(" ");
const stage = (page, name) => page.getByRole("region", { name, exact: true });
const way = (page, name, which) => stage(page, name).getByRole("button", { name: which });
const summary = (page) => page.locator("tw-review").getByRole("status");

const [PAIR, OLL, PLL] = ["R U R'", "R U R' U R U2 R'", "R U R' U' R' F R2 U' R' U' R U R' F'"];
const SCRAMBLE = inverse(`F2 ${PAIR} ${OLL} ${PLL}`);
const START = play(SOLVED, split(SCRAMBLE));
/** The pair takes five moves too many. */
const SOLVE = `F2 U U U' U' R U2 U' R' ${OLL} ${PLL}`;
/** A move every 0.2 s, but for `wait` more before the PLL. */
const timed = (wait) =>
  split(SOLVE)
    .map((move, at, all) => `${move}@${200 * at + (at >= all.length - split(PLL).length ? wait : 0)}`)
    .join(" ");

test("a timer's solve is reviewed, and looking at a best loses nothing", async ({ page, browser }) => {
  const row = (wait) => [[0, 9000], SCRAMBLE, "", 1767225600, [timed(wait), "333"]];
  const rows = page.locator("tw-cube-list").getByRole("button");
  await openEntry(page);
  await button(page, "Paste").click();
  await page.locator("tw-paste input[type=file]").setInputFiles({
    name: "cstimer.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(JSON.stringify({ session1: [row(3000), row(0)] })),
  });
  await rows.first().click();
  await button(page, "Review").click();
  await expect(summary(page)).toContainText("you took 8, and 3 would do");
  await expect(summary(page)).toContainText("most time on PLL: you paused for 3.20 s of its 5.80 s");
  await expect(stage(page, "PLL").getByRole("img", { name: "PLL T" })).toBeVisible();
  await expect(page.getByText("U U U' U' → nothing (saves 4)")).toBeVisible();
  await expectAccessible(page);

  const afterPair = play(START, split(`F2 ${PAIR}`));
  await page.getByLabel("Speed").selectOption("4");
  await way(page, "Pair 4", /^Shortest/).click();
  await expectCube(page, afterPair);
  await page.reload();
  await expect(way(page, "Pair 4", /^Shortest/)).toHaveAttribute("aria-current", "true");
  await expectCube(page, afterPair);

  const other = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  await other.goto(page.url());
  await expect(summary(other)).toContainText("3.20 s of its 5.80 s");
  // Another solve of the same scramble shares its path.
  await other.goto(
    page.url().replace(/written=[^&]*/, `written=${JSON.stringify({ moves: ["F2"], stages: [] })}`),
  );
  await expect(summary(other)).toContainText("does not end solved");
  await other.goBack();
  await other.goBack();
  await expect(summary(other)).toContainText("3.20 s of its 5.80 s");
  await other.goBack();
  await expect(solution(other)).toHaveCount(split(SOLVE).length);
  await other.context().close();

  await page.goBack();
  await rows.last().click();
  await button(page, "Review").click();
  await expect(summary(page)).toContainText("You never paused");
  await way(page, "Pair 4", /^Shortest/).click();
  await button(page, "Close the review").click();
  await button(page, "Solve").press("Enter");
  await expect.poll(() => moves(page)).toEqual(split(SOLVE));
  // Over another method's moves, the button would review moves that are not shown.
  await expect(button(page, "Review these moves")).toBeVisible();
  await button(page, "Quick").click();
  await expect(button(page, "Review these moves")).toBeHidden();
});

test("someone who pasted only a scramble adds their moves, which need not finish", async ({ page }) => {
  await openEntry(page);
  await paste(page, SCRAMBLE);
  await button(page, "Review my moves for this scramble").click();
  await expect(page.getByLabel("Scramble or stickers")).toBeFocused();
  await page.keyboard.type(`F2 ${PAIR} R U`);
  await button(page, "Review").click();
  await expect(summary(page)).toContainText("The cube does not end solved");
  await expect(stage(page, "OLL")).toContainText("not finished");
  await expect(stage(page, "PLL")).toHaveCount(0);
});

test("Undo brings back a typed text that a file, or the line for the moves, has replaced", async ({
  page,
}) => {
  const field = page.getByLabel("Scramble or stickers");
  const mistyped = `Scramble: ${SCRAMBLE}\n(R U)x2 // cross`;
  await openEntry(page);
  await paste(page, mistyped);
  await button(page, "Review my moves for this scramble").click();
  await expect(field).toHaveValue(/Solution:/);
  await button(page, "Undo").click();
  await expect(field).toHaveValue(mistyped);
  await field.fill("F2");

  const open = (buffer) =>
    page
      .locator("tw-paste input[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await open(await page.screenshot());
  await expect(page.getByText("could not be read as text")).toBeVisible();
  await open(Buffer.from("\ufeffR U F", "utf16le"));
  await expect(field).toHaveValue("R U F");
  await button(page, "Undo").click();
  await expect(field).toHaveValue("F2");
});

test("another solve of the example's cube is not called the example", async ({ page }) => {
  await page.goto("./");
  await button(page, "Review CFOP or Roux").click();
  await expect(page.getByText("Example solve")).toBeVisible();
  const written = JSON.stringify({ moves: ["F2"], stages: [] });
  await page.goto(page.url().replace("review=example", `review=auto&written=${written}`));
  await expect(summary(page)).toContainText("does not end solved");
  await expect(page.getByText("Example solve")).toBeHidden();
});

test("the example leaves the first screen as it was, and is not taken for the user's solve", async ({
  page,
}) => {
  const screen = page.locator("tw-enter-cube");
  await page.goto("./");
  await expect(button(page, "Enter my cube")).toBeVisible();
  const before = await screen.ariaSnapshot();
  await button(page, "Review CFOP or Roux").click();
  await expect(stage(page, "OLL")).toContainText("F' F → nothing (saves 2), from the end of pair 4");
  await expect(way(page, "OLL", /^Yours/)).toContainText("U2 Rw U R'");
  await way(page, "OLL", /^Algorithm/).click();
  await button(page, "Close the review").click();
  await expect.poll(() => screen.ariaSnapshot()).toBe(before);
  await button(page, "Solve").press("Enter");
  await expect.poll(async () => (await moves(page)).length).toBeGreaterThan(0);
  expect((await moves(page)).length).toBeLessThan(25);

  await page.goBack();
  await button(page, "Review CFOP or Roux").click();
  await button(page, "Review my own solve").click();
  await expect(page.getByText("as you entered it")).toBeHidden();
  await button(page, "Review").click();
  await expect(page.getByText("There are no moves to review yet.")).toBeInViewport();
  await expect(page.getByLabel("Scramble or stickers")).toBeFocused();
});

test("closing a review returns to the position that it was opened from", async ({ page }) => {
  await openEntry(page);
  await paste(page, `${SCRAMBLE}\nSolution: ${SOLVE}`);
  await expect(button(page, "Review")).toHaveClass(/primary/);
  await expect(page.getByText("press Solve")).toBeHidden();
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(split(SOLVE).length);
  await page.keyboard.press("ArrowRight");
  await expectCube(page, play(START, ["F2"]));
  await button(page, "Review these moves").click();
  await way(page, "PLL", /^Algorithm/).click();
  await page.reload();
  await expect(way(page, "PLL", /^Algorithm/)).toHaveAttribute("aria-current", "true");
  await button(page, "Close the review").click();
  await expect(solution(page)).toHaveCount(split(SOLVE).length);
  await expectCube(page, play(START, ["F2"]));
});

test("lines that are read as a list stay in the field when one is reviewed", async ({ page }) => {
  const field = page.getByLabel("Scramble or stickers");
  const rows = page.locator("tw-cube-list").getByRole("button");
  const unfinished = `F2 ${PAIR} ${OLL} R U`;
  await page.goto("./");
  await button(page, "Review CFOP or Roux").click();
  await button(page, "Review my own solve").click();
  await field.fill(`${SCRAMBLE}\n${unfinished}`);
  await expect(rows).toHaveCount(2);
  await button(page, "Review").click();
  await expect(page.getByText("There are no moves to review yet.")).toBeInViewport();
  await expect(page.getByText("write “Solution:” before its moves")).toBeInViewport();
  await rows.first().click();
  await expect(button(page, "Review my moves for this scramble")).toBeVisible();
  await button(page, "Review").click();
  await expect(summary(page)).toContainText("stops at PLL");
  await button(page, "Review another solve").click();
  await expect(field).toHaveValue(`${SCRAMBLE}\n// Solution:\n${unfinished}`);

  await field.fill(`${OLL}\n${SCRAMBLE}\n${PLL}`);
  await expect(rows).toHaveCount(3);
  await rows.nth(1).click();
  await button(page, "Review my moves for this scramble").click();
  await expect(field).toHaveValue(`// ${OLL}\n// ${SCRAMBLE}\n// ${PLL}\n${SCRAMBLE}\n// Solution:\n`);
});

test.describe(() => {
  test.use(PHONE);
  test("on a phone, the example's last stage plays with the cube in view, and its slowest case is drilled", async ({
    page,
  }) => {
    await page.goto("./");
    await button(page, "Review CFOP or Roux").click();
    await expect(summary(page)).toContainText("most moves on OLL");
    await page.getByLabel("Speed").selectOption("4");
    await way(page, "PLL", /^Yours/).click();
    await expect(page.locator("tw-pictures")).toBeInViewport({ ratio: 1 });
    await expect(way(page, "PLL", /^Yours/)).toBeInViewport();
    await expect.poll(async () => isSolved(await shownCube(page))).toBe(true);
    await button(page, "Drill OLL 1").click();
    await expect(page.getByRole("dialog")).toContainText("OLL 1");
    await page.goBack();
    await expect(summary(page)).toContainText("most moves on OLL");
    await page.goBack();
    await expect(button(page, "Enter my cube")).toBeVisible();
  });
});
