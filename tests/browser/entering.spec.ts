import { play, SOLVED } from "../model";
import {
  boardField,
  button,
  COLOR_OF,
  choosePattern,
  expect,
  expectCube,
  moves,
  openEntered,
  openEntry,
  paste,
  RANDOM_CUBES,
  shownCube,
  solution,
  sticker,
  test,
} from "./page";

const [CUBE] = RANDOM_CUBES;
const inNetOrder = (facelets: string) =>
  [0, 4, 2, 1, 5, 3].map((face) => facelets.substr(face * 9, 9)).join("");

test("a whole cube is typed a letter a sticker, held any way up @main", async ({ page }) => {
  const held = { U: "b", R: "r", F: "w", D: "g", L: "o", B: "y" };
  await openEntry(page);
  await button(page, "Clear").click();
  await sticker(page, 0).focus();
  await page.keyboard.type("yy");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(inNetOrder(CUBE).replace(/./g, (face) => held[face]));
  await expectCube(
    page,
    CUBE.replace(/./g, (face) => "URFDLB"["wrgyob".indexOf(held[face])]),
  );
  await button(page, "Solve").press("Enter");
  await expect(page.getByText("blue centre on top and the white centre facing you")).toBeVisible();
});

test("stickers that the others force are offered, and an unfinished cube is not solved", async ({ page }) => {
  await openEntered(page, "cube", CUBE);
  for (const index of [0, 1]) await sticker(page, index).press("Delete");
  await button(page, "Solve").click();
  await expect(page.getByText("Paint the 2 grey stickers first")).toBeVisible();
  await button(page, "Fill in 2 stickers that the others decide").click();
  await expectCube(page, CUBE);
  await expect(page.getByTitle("Uncertain colour")).toHaveCount(2);
});

test("an impossible piece is marked before the rest is painted", async ({ page }) => {
  await openEntry(page);
  await button(page, "Clear").click();
  for (const index of [7, 19]) await sticker(page, index).press("w");
  await expect(page.getByTitle("Part of a fault")).toHaveCount(2);
  await expect(page.getByText("Check the stickers marked !")).toBeVisible();
  await sticker(page, 19).press("g");
  await expect(page.getByTitle("Part of a fault")).toHaveCount(0);
});

test("a wrong sticker is marked and explained, and is repaired only on request @main", async ({ page }) => {
  await openEntered(page, "cube", "D");
  const before = await shownCube(page);
  await sticker(page, 19).press("w");
  await expect(
    page.getByText("The edge between the white and green centres is white and white"),
  ).toBeVisible();
  await expect(page.getByTitle("Part of a fault")).toHaveCount(2);
  await expect(sticker(page, 7)).toHaveAccessibleDescription("Part of a fault");
  await button(page, "Solve").click();
  await expect(page.getByText("No turns can solve the cube as entered")).toBeVisible();
  await button(page, "中文").click();
  await expect(page.getByText(/白色.*绿色.*棱块/)).toBeVisible();
  await button(page, "English").click();
  await page
    .getByRole("button", { name: "Make the green face's sticker nearest the white centre green, not white" })
    .click();
  await expectCube(page, before);
  await expect(button(page, "Solve")).toBeFocused();
  await expect(page.getByTitle("Part of a fault")).toHaveCount(0);
});

test("a wrong sticker keeps its ! when stickers have letters", async ({ page }) => {
  await openEntered(page, "cube", "D");
  await sticker(page, 19).press("w");
  await expect(sticker(page, 7)).toHaveText("!");
  await button(page, "Settings").click();
  await button(page, "Letters").click();
  await button(page, "Close").click();
  for (const mark of ["W", "!"]) await expect(sticker(page, 7).getByText(mark)).toBeVisible();
  await expect(sticker(page, 6)).toHaveText("W");
});

test("pasted text is shown in its own colours, with how it was read", async ({ page }) => {
  await openEntry(page);
  await paste(page, "WGRRBBYGWGWGORRGOGRYORWGYBOBYYWGBROROGBROYBOOYWBBYWWYW");
  await expect(page.getByText("Read as faces in the order URFDLB, blue on top")).toBeVisible();
  await expect(sticker(page, 1)).toHaveAccessibleName(`Up 2: ${COLOR_OF.F}`);
  await expect(sticker(page, 4)).toHaveAccessibleName(`Up 5: ${COLOR_OF.B}`);
});

test("a mistake in text is underlined, kept, and stops the old cube being solved @main", async ({ page }) => {
  const text = "R U <b>Q</b> F";
  await openEntry(page);
  await paste(page, "R U’ Q2 F");
  await button(page, "Solve").click();
  await expect(page.locator("mark")).toHaveText(/^Q2?$/);
  await expect(page.getByText("is not a move")).toBeVisible();
  await expect(page.getByText("Searching…").or(solution(page))).toHaveCount(0);
  await paste(page, text);
  await expect(page.locator("code")).toHaveText(text);
  await page.reload();
  await expect(page.getByLabel("Scramble or stickers")).toHaveValue(text);
  await paste(page, "R U’ F");
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveText(["F'", "U", "R'"]);
});

test("ambiguous stickers are drawn both ways to choose from", async ({ page }) => {
  await page.goto("./#cube=OOOOOOOOOYYYWWWGGGBBBYYYWWWGGGBBBYYYWWWGGGBBBRRRRRRRRR");
  await expect(page.getByRole("button", { name: "Read as" }).locator("tw-drawing svg")).toHaveCount(2);
  await button(page, "Read as a net").click();
  await expectCube(page, [..."LFURDB"].map((face) => face.repeat(9)).join(""));
  await button(page, "Solve").click();
  await expect(page.getByText("Nothing to do")).toBeVisible();
});

test("other legal readings are offered", async ({ page }) => {
  await openEntry(page);
  const facelets = "FFFFUFFFFUUUURUUUURRRRFRRRRBBBBDBBBBDDDDLDDDDLLLLBLLLL";
  await paste(page, facelets);
  await expect(page.getByText("It could also mean:")).toBeVisible();
  await expectCube(page, facelets);
  await page.getByRole("button", { name: "Read as" }).first().click();
  await expect.poll(() => shownCube(page)).not.toBe(facelets);
  await expect(page.getByTitle("Part of a fault")).toHaveCount(0);
});

test("a board with a repeated tile names it and the missing one", async ({ page }) => {
  await page.goto("./#board=12345677");
  await expect(page.getByText("Tile 7 is repeated. Tile 8 is missing.")).toBeVisible();
  await expect(boardField(page)).toHaveValue("12345677");
  await boardField(page).fill("4 1 2 3\n5 8 7 6");
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveText(["B"]);
});

test("after solving to a pattern, Paste and Random set the start, and a link's start is never replaced", async ({
  page,
}) => {
  const checkerboard = play(SOLVED, "U2 D2 F2 B2 L2 R2".split(" "));
  await openEntered(page, "cube", "R U");
  await choosePattern(page, "Checkerboard");
  for (const enter of [undefined, () => paste(page, "F D"), () => button(page, "Random").click()]) {
    const before = await shownCube(page);
    await enter?.().then(() => expect.poll(() => shownCube(page)).not.toBe(before));
    const start = await shownCube(page);
    expect(start).not.toBe(SOLVED);
    await expect(page.getByText("Goal: a pattern")).toBeVisible();
    await button(page, "Solve").click();
    await expect(solution(page).first()).toBeVisible();
    expect(play(start, await moves(page))).toBe(checkerboard);
    await button(page, "Edit").click();
  }
  await expect(page.getByLabel("Scramble or stickers")).toHaveValue("");
  await button(page, "Undo").click();
  await expect(page.getByLabel("Scramble or stickers")).toHaveValue("F D");
});

test("a goal that is pasted in the start's colours is turned to its holding", async ({ page }) => {
  const goal = play(SOLVED, ["R", "x", "y"]).replace(/./g, (face) => COLOR_OF[face][0]);
  await openEntered(page, "cube", "U'");
  await button(page, "Change the goal").click();
  await paste(page, goal);
  await expectCube(page, play(SOLVED, ["R"]));
  await button(page, "Done").click();
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveText(["U", "R"]);
});

test("a list's cubes are offered by their labels, and none is solved until one is picked @main", async ({
  page,
}) => {
  await openEntry(page);
  await paste(page, "1. R U F\n2. L D B");
  await button(page, "Solve").click();
  await expect(page.getByText("This list holds 2 cubes")).toBeVisible();
  await page.getByRole("button", { name: "L D B" }).click();
  await expectCube(page, play(SOLVED, [..."LDB"]));
  await page.reload();
  await expect(page.getByRole("button", { name: "L D B" })).toHaveAttribute("aria-pressed", "true");
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveText(["B'", "D'", "L'"]);
});

test("a reconstruction plays as it was written, beside the solver's answer, and is shared", async ({
  page,
}) => {
  await openEntry(page);
  await paste(page, "Scramble: R U2 F\nSolution:\nF' U U // first part\nr' M' // the rest");
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveText(["F'", "U", "U", "r'", "M'"]);
  await expect(page.getByText("they solve it")).toBeVisible();
  await expect(page.getByRole("list", { name: "Solution" })).toContainText("the rest");
  const address = page.url();
  await button(page, "Quick").click();
  await expect(solution(page)).toHaveText(["F'", "U2", "R'"]);
  await button(page, "Edit").click();
  await paste(page, "Scramble: R U\nSolution: U'");
  await button(page, "Solve").click();
  await expect(page.getByText("they do not solve it")).toBeVisible();
  await page.goto(address);
  await expect(solution(page)).toHaveText(["F'", "U", "U", "r'", "M'"]);
});

test("another puzzle's scramble is refused by name", async ({ page }) => {
  await openEntry(page);
  await paste(page, "R++ D-- R++ D++ U");
  await expect(page.getByText("Megaminx")).toBeVisible();
});
