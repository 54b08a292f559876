import Cube from "cubejs";
import { play, solvedOf } from "../model";
import {
  boardField,
  button,
  choosePattern,
  expect,
  expectBoard,
  expectCube,
  openEntered,
  openEntry,
  openSolved,
  SOLVED,
  shownCube,
  solution,
  sticker,
  test,
  tile,
} from "./page";

const after = (scramble: string) => new Cube().move(scramble).asString();

test("the cube is turned by buttons, keys and drags, and hints lead to the goal", async ({ page }) => {
  await openSolved(page, "cube", "R U");
  await button(page, "Try it yourself").click();
  await page.getByLabel("Speed").selectOption("4");
  await button(page, "F").click();
  await page.keyboard.press("Shift+F");
  await page.keyboard.press("d");
  await expectCube(page, after("R U D"));
  await sticker(page, 20).dragTo(sticker(page, 18));
  await expect(page.getByLabel("type or paste a sequence")).toHaveValue("D U");
  await expect(page.getByText("Not at the goal after 2 moves.")).toBeVisible();
  for (const left of ["3 moves", "2 moves", "1 move"]) {
    await button(page, "Hint").click();
    await expect(page.getByText(`${left} to go.`, { exact: true })).toBeVisible();
    await button(page, "Make this move").click();
  }
  await expect(page.getByText("Goal reached in 4 moves. The shortest possible is 2.")).toBeVisible();
  await expectCube(page, SOLVED);
  await button(page, "Done").click();
  await expect(page.getByRole("heading", { name: "2 moves" })).toBeFocused();
  await button(page, "Start from the beginning").click();
  await expect(solution(page)).toHaveText(["U'", "R'"]);
  await button(page, "Try it yourself").click();
  await expect(page.getByRole("heading", { name: "Try it yourself" })).toBeFocused();
  await page.keyboard.type("ufd");
  await button(page, "Start again").click();
  await expectCube(page, after("R U"));
  await button(page, "Undo").click();
  await expectCube(page, after("R U U F D"));
});

test("a 4×4×4 is turned one or two layers at a time, and hints lead to the goal", async ({ page }) => {
  const start = play(solvedOf(4), ["Rw", "U"]);
  await openSolved(page, "cube", start);
  await button(page, "Try it yourself").click();
  await page.getByLabel("Speed").selectOption("4");
  for (const name of ["F", "Two layers", "Fw"]) await button(page, name).click();
  for (const key of ["f", "Shift+D", "w", "l"]) await page.keyboard.press(key);
  await expectCube(page, play(start, ["F", "Fw2", "Dw'", "L"]));
  await sticker(page, 38, 4).dragTo(sticker(page, 36, 4));
  await expect(page.getByLabel("type or paste a sequence")).toHaveValue("F Fw2 Dw' L 2U");
  await button(page, "Start again").click();
  for (const left of ["2 moves", "1 move"]) {
    await button(page, "Hint").click();
    await expect(page.getByText(`${left} to go.`, { exact: true })).toBeVisible();
    await button(page, "Make this move").click();
  }
  await expect(page.getByText("Goal reached in 2 moves. That is the shortest possible.")).toBeVisible();
});

test("a typo stays in the field when a turn button is pressed, and after a reload", async ({ page }) => {
  await openSolved(page, "cube", "R U");
  await button(page, "Try it yourself").click();
  const field = page.getByLabel("type or paste a sequence");
  await field.fill("U' Q");
  await button(page, "R'").click();
  await page.reload();
  await expect(field).toHaveValue("U' Q R'");
  await expect(page.locator("mark")).toHaveText("Q");
  await field.fill("U' R'");
  await expect(page.getByText("Goal reached in 2 moves.")).toBeVisible();
});

test("two quarter turns make the path's half turn, and a hint is its next move", async ({ page }) => {
  await page.goto(`./#${new URLSearchParams({ cube: after("F R2"), moves: "R2 D D' F'", v: "1" })}`);
  await button(page, "Try it yourself").click();
  await page.getByTitle("Turn the right (red) face clockwise").dblclick();
  await button(page, "Hint").click();
  await expect(page.getByLabel("type or paste a sequence")).toHaveValue("R2");
  await expect(page.getByText("D · Turn the bottom")).toBeVisible();
  await button(page, "Done").click();
  await expect(page.getByText("1 / 4")).toBeVisible();
});

test("one's own sequence is watched and judged @main", async ({ page }) => {
  await openSolved(page, "board", "26845731");
  await button(page, "Try it yourself").click();
  await page.getByLabel("Speed").selectOption("4");
  const field = page.getByLabel("type or paste a sequence");
  await field.fill("BCAX");
  await expect(page.locator("mark")).toHaveText("X");
  await field.fill("BCABCCB");
  await expect(page.getByText("Goal reached in 7 moves. That is the shortest possible.")).toBeVisible();
  await expectBoard(page, "26845731");
  await button(page, "Start again").click();
  await expectBoard(page, "12345678");
  await tile(page, 1).dragTo(tile(page, 8));
  await expect(field).toHaveValue("A");
});

test("a pattern becomes the goal, in either metric", async ({ page }) => {
  await openEntry(page);
  await choosePattern(page, "Checkerboard");
  await button(page, "Solve").click();
  await expect(page.getByText("6 moves the shortest possible")).toBeVisible();
  await expectCube(page, SOLVED);
  await button(page, "Settings").click();
  await button(page, "Quarter turns").click();
  await button(page, "Close").click();
  await expect(page.getByText(/^\d+ quarter turns/)).toBeVisible();
  await expect(solution(page).filter({ hasText: "2" })).toHaveCount(0);
  await button(page, "To the end").click();
  await expectCube(page, after("U2 D2 F2 B2 L2 R2"));
});

test("a pattern leaves a painted start alone, though the goal was random", async ({ page }) => {
  await openEntry(page);
  await button(page, "Clear").click();
  await sticker(page, 0).press("r");
  const painted = await shownCube(page);
  await button(page, "Change the goal").click();
  for (const pattern of ["Checkerboard", "Superflip"]) {
    await button(page, "Patterns").click();
    await button(page, pattern).click();
    const goal = await shownCube(page);
    await button(page, "Random").click();
    await expect.poll(() => shownCube(page)).not.toBe(goal);
  }
  await button(page, "Done").click();
  await expectCube(page, painted);
});

test("the board takes any start", async ({ page }) => {
  await openEntered(page, "board", "21345678");
  await boardField(page, "Start").fill("87654312");
  await page.keyboard.press("Enter");
  await expect(solution(page)).toHaveText(["A"]);
  await expectBoard(page, "87654312");
  await button(page, "Edit").click();
  await boardField(page).fill("87654312");
  await expect(boardField(page, "Start")).toHaveValue("87654312");
});

test("Back from one try to another leaves nothing of the later one", async ({ page }) => {
  const field = page.getByLabel("type or paste a sequence");
  await openSolved(page, "cube", "R");
  await button(page, "Try it yourself").click();
  await field.fill("nonsense");
  await openSolved(page, "cube", "F");
  await button(page, "Try it yourself").click();
  await field.fill("U");
  await expectCube(page, after("F U"));
  await page.goBack();
  await expect(field).toBeHidden();
  await page.goBack();
  await expect(field).toHaveValue("nonsense");
  await expectCube(page, after("R"));
});
