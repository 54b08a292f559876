import Cube from "cubejs";
import {
  board,
  boardField,
  button,
  COLOR_OF,
  expect,
  expectBoard,
  expectCube,
  moves,
  net,
  openEntered,
  openEntry,
  openSolved,
  RANDOM_CUBES,
  SOLVED,
  shownCube,
  solution,
  sticker,
  test,
  tile,
} from "./page";

test("2 6 8 4 5 7 3 1 plays BCABCCB from the base state to that goal @main", async ({ page }) => {
  await page.goto("./");
  await button(page, "Board").click();
  await button(page, "Reset").click();
  await boardField(page).fill("2 6 8 4 5 7 3 1");
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveText([..."BCABCCB"]);
  await expect(page.getByText("7 moves the shortest possible")).toBeVisible();
  await expectBoard(page, "12345678");
  await page.getByLabel("Speed").selectOption("4");
  await button(page, "Play").click();
  await expect(page.getByText("Done, in 7 moves")).toBeVisible();
  await expectBoard(page, "26845731");
});

test("a random cube, painted sticker by sticker, is solved and plays to six plain faces", async ({
  page,
}) => {
  const [facelets] = RANDOM_CUBES;
  await openEntry(page);
  await button(page, "Clear").click();
  for (const [face, color] of Object.entries(COLOR_OF)) {
    await page.getByLabel(`Paint ${color}`).click();
    for (const index of [...facelets].keys())
      if (facelets[index] === face) await sticker(page, index).click();
    await expect(page.getByLabel(`Paint ${color}, 9 of 9`)).toBeVisible();
  }
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  await page.getByLabel("Speed").selectOption("4");
  const model = Cube.fromString(facelets);
  for (const move of await moves(page)) {
    await button(page, "Next step").click();
    await expectCube(page, model.move(move).asString());
  }
  expect(await shownCube(page)).toBe(SOLVED);
});

test("the first screen is ready to solve, and each name of the contract finds one element @main", async ({
  page,
}) => {
  const expectNames = async (...names) => {
    for (const name of names) await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
    await expect(net(page).or(board(page))).toBeInViewport({ ratio: 1 });
  };
  await page.goto("./");
  for (const [puzzle, ...own] of [["Cube", "New cube"], ["Board"]]) {
    await button(page, puzzle).click();
    await expectNames("Solve");
    await expect(button(page, "Play")).toHaveCount(0);
    await button(page, "Solve").click();
    await expect(page.getByRole("list", { name: "Solution" })).toBeInViewport();
    await expectNames("Play", "Next step", "Previous step", "Edit", ...own);
    await button(page, "Play").click();
    await page.getByRole("button", { name: "Pause" }).click();
  }
});

test("only a proved solution is called shortest @main", async ({ page }) => {
  await openSolved(page, "cube", RANDOM_CUBES[1]);
  await expect(page.getByText("the shortest possible")).toHaveCount(0);
  await openSolved(page, "cube", "R U F");
  await expect(solution(page)).toHaveText(["F'", "U'", "R'"]);
  await expect(page.getByText("3 moves the shortest possible")).toBeVisible();
  await page.goto(`./#cube=${await shownCube(page)}&moves=F'+U+U+U+R'&v=1`);
  await expect(solution(page)).toHaveCount(5);
  await expect(page.getByText("5 moves needs at least 3")).toBeVisible();
});

test("the board is edited by swapping, dragging, typing and moves, with undo and redo @main", async ({
  page,
}) => {
  await openEntered(page, "board", "87654321");
  await button(page, "Reset").click();
  await tile(page, 1).click();
  await tile(page, 2).click();
  await expectBoard(page, "21345678");
  await tile(page, 3).dragTo(tile(page, 8));
  await expectBoard(page, "21845673");
  await tile(page, 1).press("1");
  await expectBoard(page, "12845673");
  await button(page, "A").click();
  await expectBoard(page, "37654821");
  await expect(boardField(page)).toHaveValue("3 7 6 5 4 8 2 1");
  await button(page, "Undo").click();
  await page.keyboard.press("Control+z");
  await expectBoard(page, "21845673");
  await button(page, "Redo").click();
  await expectBoard(page, "12845673");
});

test("a solve can be cancelled", async ({ page, context }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await openEntry(page);
  await button(page, "Solve").click();
  await button(page, "Cancel").click();
  await expect(page.getByText("Searching…")).toHaveCount(0);
  await expect(button(page, "Solve")).toBeFocused();
  release();
  await button(page, "Examples").click();
  await expect(button(page, "Superflip")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(solution(page)).toHaveCount(0);
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
});

for (const file of ["*.wasm", "solver-worker-*.js"]) {
  test(`if ${file} does not load, the page says so and can try again`, async ({ page, context }) => {
    await context.route(`**/${file}`, (route) => route.abort());
    await page.goto("./#cube=R%20U");
    await expect(page.getByText("The solver did not load")).toBeVisible();
    await context.unrouteAll();
    await button(page, "Try again").click();
    await expect(solution(page)).toHaveText(["U'", "R'"]);
  });
}

test("a worker that dies is replaced, and a pattern gets no more moves than made it", async ({ page }) => {
  await openEntry(page);
  await button(page, "Examples").click();
  await button(page, "Superflip").click();
  await expect(page.locator("code")).toBeVisible();
  const entered = await shownCube(page);
  await page.workers()[0].evaluate(() => {
    addEventListener("message", () => {
      throw new Error("The worker is dying.");
    });
  });
  await button(page, "Solve").click();
  await expect(solution(page)).toHaveCount(20);
  expect(await shownCube(page)).toBe(entered);
});

test("a browser without wasm SIMD is told so", async ({ page, context }) => {
  await context.route("**/solver-worker-*.js", async (route) => {
    const script = await (await route.fetch()).text();
    const refuse = "async () => { throw new WebAssembly.CompileError('invalid opcode'); }";
    const old = `WebAssembly.validate = () => false; WebAssembly.instantiate = WebAssembly.instantiateStreaming = ${refuse};`;
    await route.fulfill({ contentType: "text/javascript", body: old + script });
  });
  await page.goto("./");
  await expect(page.getByText("needs WebAssembly with SIMD")).toBeVisible();
});

test("a board that is at its goal says so", async ({ page }) => {
  await page.goto("./#board=12345678");
  await expect(page.getByText("the start is the goal already")).toBeVisible();
});

test("a scramble never gets a solution longer than itself", async ({ page }) => {
  await openSolved(page, "cube", "R D2 R' D U' F' B2 R' U' L D' B' D' B");
  expect(await solution(page).count()).toBeLessThanOrEqual(14);
});
