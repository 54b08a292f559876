// The page follows a smart cube, which is the independent model.

import init, { case_drill } from "turnwise";
import { pick, seeded } from "../../../bench/lighting.js";
import { HOLDINGS, isSolved, play } from "../../model";
import { Hand, showFaces, wordsOf } from "../hand";
import {
  button,
  expect,
  expectCube,
  moves,
  openEntry,
  RANDOM_CUBES,
  SOLVED,
  shownCube,
  solution,
  test,
} from "../page";
import { addBluetooth } from "./bluetooth";
import { ModelCube } from "./model-cube";

test.use({ reducedMotion: "reduce" });

const SCRAMBLE = "R U2 F' L D2 B R' U F2 D".split(" ");
const undo = (all: string[]) =>
  all.map((move) => (move.endsWith("2") ? move : `${move}'`.replace("''", ""))).reverse();

async function connected(page, state = SOLVED) {
  const cube = new ModelCube(state);
  await addBluetooth(page, [cube], { hearsAdvertisements: true });
  await openEntry(page);
  await button(page, "Connect a smart cube").click();
  await expectCube(page, state);
  return cube;
}

async function solve(page) {
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  return moves(page);
}

const caption = (page) => page.locator("tw-caption");
const expectPlace = (page, made: number, all: number) =>
  expect(caption(page)).toContainText(`Move ${made + 1} of ${all}`);

/** Makes the moves that the list has left, once the picture is the cube. */
async function finish(page, cube: ModelCube) {
  await expectCube(page, cube.held);
  await expect(caption(page)).toContainText("Turn the");
  const [, next] = /Move (\d+) of/.exec(await wordsOf(caption(page)));
  await cube.make((await moves(page)).slice(next - 1));
  expect(isSolved(cube.held)).toBe(true);
  await expectCube(page, cube.held);
}

test("right moves advance, two quarters make a half, and a wrong one gets its way back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const cube = await connected(page, play(SOLVED, SCRAMBLE));
  const given = await solve(page);
  expect(given).toEqual(undo(SCRAMBLE));
  await cube.make("D' F' F' U'");
  await expectPlace(page, 3, 10);
  expect(await moves(page)).toEqual(given);
  await cube.make("F");
  await expect.poll(() => moves(page)).toEqual([...given.slice(0, 3), "F", "F'", ...given.slice(3)]);
  await finish(page, cube);
});

test("a slow half turn, a move taken back, and watching ahead keep the same moves", async ({ page }) => {
  const cube = await connected(page, play(SOLVED, SCRAMBLE));
  const given = await solve(page);
  await cube.make("D' F");
  await expectCube(page, cube.held);
  await expectPlace(page, 2, 11);
  await cube.make("F");
  await expectPlace(page, 2, 10);
  await cube.make("U' U");
  await expectCube(page, cube.held);
  await expectPlace(page, 2, 10);
  await solution(page).nth(7).getByRole("button").click();
  await cube.make("U'");
  await expectPlace(page, 3, 10);
  await solution(page).nth(7).getByRole("button").click();
  await button(page, "Follow along").click();
  await expect(page.getByRole("heading", { name: "Move 4 of 10" })).toBeVisible();
  await cube.make("R");
  await expect(page.getByRole("heading", { name: "Move 5 of 10" })).toBeVisible();
  await expect(button(page, "Make the turn, and the next move appears")).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await moves(page)).toEqual(given);
});

for (const method of ["CFOP", "Roux"]) {
  test(`a ${method} lesson follows its rotations, wide turns and slices`, async ({ page }) => {
    const cube = await connected(page, RANDOM_CUBES[3]);
    await solve(page);
    await button(page, method).click();
    await expect.poll(() => solution(page).count()).toBeGreaterThan(30);
    const given = await moves(page);
    await cube.make(given.slice(0, -1));
    await expectPlace(page, given.length - 1, given.length);
    await expectCube(page, cube.held);
    expect(await moves(page)).toEqual(given);
  });
}

test("in a Beginner lesson, half of a half turn is finished and not taken back, and a wrong slice is one move", async ({
  page,
}) => {
  const cube = await connected(page, RANDOM_CUBES[3]);
  await solve(page);
  await button(page, "Beginner").click();
  await expect.poll(() => solution(page).count()).toBeGreaterThan(30);
  const given = await moves(page);
  const half = given.findLastIndex((move, at) => move === "U2" && given[at - 1] === "R");
  expect(half).toBeGreaterThan(0);
  await cube.make([...given.slice(0, half), "U"]);
  await expect
    .poll(async () => (await moves(page)).slice(half))
    .toEqual(["U", "U", ...given.slice(half + 1)]);
  await cube.make("U");
  await expect.poll(() => moves(page)).toEqual(given);
  await cube.make("E");
  await expect.poll(async () => (await moves(page)).slice(half + 1, half + 3)).toEqual(["E", "E'"]);
  await finish(page, cube);
});

test("the page catches up after missed turns, a dropped connection and a reload", async ({ page }) => {
  const cube = await connected(page, RANDOM_CUBES[4]);
  const given = await solve(page);
  cube.losesTurns = 99;
  await cube.make(given.slice(0, 2));
  await expect.poll(() => shownCube(page), { timeout: 10_000 }).toBe(cube.held);
  cube.losesTurns = 0;
  await cube.make(given.slice(2, 3));
  await expectPlace(page, 3, given.length);

  await cube.leave();
  await expect(page.getByText("The connection to your cube was lost")).toBeVisible();
  await cube.make(given.slice(3, 15));
  cube.isInReach = true;
  await expectPlace(page, 15, given.length);
  await expect(page.getByText("The connection to your cube was lost")).toBeHidden();
  expect(await moves(page)).toEqual(given);

  await page.reload();
  await cube.make(given.slice(15, 16));
  await button(page, "Connect a smart cube").click();
  await expectPlace(page, 16, given.length);
  await cube.leave();
  await cube.make("L F2 D");
  cube.isInReach = true;
  await finish(page, cube);
  expect((await moves(page)).slice(0, 16)).toEqual(given.slice(0, 16));
});

test("the page catches up after so many missed turns that their number wraps round", async ({ page }) => {
  const cube = await connected(page);
  cube.losesTurns = 140;
  await cube.make(Array.from({ length: 70 }, () => ["R", "U"]).flat());
  await expectCube(page, cube.held);
  await cube.make("F");
  await expectCube(page, cube.held);
});

test("after random turns and presses, the picture is the cube and the list solves it", async ({ page }) => {
  const seed = Number(process.env.SEED ?? 1);
  const random = seeded(seed);
  const cube = await connected(page, RANDOM_CUBES[seed]);
  let rest = await solve(page);
  const check = async () => {
    const [shown, all, words] = await Promise.all([shownCube(page), moves(page), wordsOf(caption(page))]);
    const [, next, count] = /Move (\d+) of (\d+)/.exec(words);
    rest = all.slice(next - 1);
    expect([Number(count), isSolved(play(shown, rest))]).toEqual([all.length, true]);
    expect(HOLDINGS.map((holding) => play(cube.held, holding))).toContain(shown);
    // The cube does not sense how it is held, so the user holds it as the picture does.
    cube.held = shown;
  };
  const wrong = () => pick(random, [..."URFDLB"]) + pick(random, ["", "'", "2"]);
  const actions = {
    right: () => cube.make(rest.slice(0, 2)),
    wrong: () => cube.make([wrong(), wrong()]),
    quarter: () => cube.make(rest[0].replace("2", "")),
    slice: () => cube.make(pick(random, ["M", "E'", "S2", "Rw"])),
    missed() {
      cube.losesTurns = 2;
      return cube.make([rest[0], wrong(), "R", "U"]);
    },
    async back() {
      await button(page, "Previous step").press("Enter");
      await cube.make([wrong()]);
    },
    method: () => button(page, pick(random, ["Quick", "CFOP", "Roux"])).click(),
  };
  for (let step = 0; step < Number(process.env.STEPS ?? 16); step++) {
    const name = pick(random, Object.keys(actions));
    await test.step(name, actions[name]);
    await expect(check).toPass({ intervals: [50], timeout: 20_000 });
  }
  await cube.make(rest);
  await expect.poll(async () => isSolved(await shownCube(page))).toBe(true);
});

test("My cube is solved corrects the cube, lasts, and can be taken back", async ({ page }) => {
  const cube = await connected(page, RANDOM_CUBES[5]);
  cube.held = SOLVED;
  await button(page, "My cube is solved").click();
  await cube.make("R U");
  await expectCube(page, cube.held);
  await page.reload();
  await cube.make("F");
  await button(page, "Connect a smart cube").click();
  await expectCube(page, cube.held);

  await button(page, "My cube is solved").click();
  await expectCube(page, SOLVED);
  await button(page, "Undo").click();
  await page.getByRole("button", { name: /^Connected to/ }).click();
  await button(page, "My cube looks like the picture").click();
  const pictured = cube.held;
  await cube.make("D");
  await expectCube(page, cube.held);
  await button(page, "Undo").click();
  await expectCube(page, pictured);
});

test("turns leave a cube that was entered another way, until they match it", async ({ page }) => {
  const cube = await connected(page);
  await button(page, "Random").click();
  const scramble = (await page.locator("code").textContent()).split(" ");
  await cube.make(scramble.slice(0, -1));
  await expect(page.getByText("The picture is not your smart cube")).toBeVisible();
  await expectCube(page, play(SOLVED, scramble));
  await cube.make([...scramble.slice(-1), "R"]);
  await expectCube(page, cube.held);
  await expect(page.getByText("The picture is not your smart cube")).toBeHidden();
});

for (const screen of ["the entry", "Try it yourself"]) {
  test(`a solve made on ${screen} goes to the review with its times`, async ({ page }) => {
    const cube = await connected(page);
    await cube.make(SCRAMBLE, 900);
    await expectCube(page, cube.held);
    if (screen !== "the entry") await button(page, screen).click();
    const [first, ...rest] = undo(SCRAMBLE);
    await cube.make([first], 6000);
    await cube.make(rest, 400);
    // Nine gaps between moves, and three inside half turns.
    await expect(page.getByText("Solved in 3.66 s.")).toBeVisible();
    if (screen !== "the entry") await expect(page.getByRole("textbox")).toHaveValue(undo(SCRAMBLE).join(" "));
    await button(page, "Review").click();
    await page.reload();
    await expect(page.locator("tw-review")).toContainText("3.66");
    await expectCube(page, play(SOLVED, SCRAMBLE));
  });
}

for (const [set, name] of [
  ["OLL", /^OLL 27\b/],
  ["PLL", /^PLL T\b/],
  ["PLL", /^PLL Ja\b/],
  ["CMLL", /^CMLL L/],
]) {
  test(`the drill leads to the scramble, and times ${name}`, async ({ page }) => {
    const cube = await connected(page, RANDOM_CUBES[6]);
    await page.getByRole("button", { name: "Drill OLL, PLL, CMLL" }).click();
    await page
      .getByRole("button", { name: new RegExp(`^${set}\\b`) })
      .first()
      .click();
    await page.getByRole("button", { name: name }).last().click();
    await page.getByRole("button", { name: /^Drill \d+ cases?$/ }).click();
    const shown = page.getByRole("status", { name: "Scramble" });
    await expect(page.getByText("Scramble your smart cube")).toBeVisible();
    const scramble = (await shown.textContent()).split(" ");
    await cube.make(["z2", ...scramble.slice(0, 3)]);
    await expect(shown).toHaveText(scramble.slice(3).join(" "));
    const wrong = [..."RUF"].find((face) => face !== scramble[3][0]);
    await cube.make([wrong]);
    await expect(shown).toHaveText([`${wrong}'`, ...scramble.slice(3)].join(" "));
    await cube.make([`${wrong}'`, ...scramble.slice(3)]);
    await expect(page.getByText("Your first turn starts the timer")).toBeVisible();
    const [listed, seed] = (await page.evaluate(() => history.state.screens.at(-1).detail)).split(" ");
    await init();
    const { lineUp, algorithm, finish } = case_drill(listed, Number(seed));
    const turns = [...lineUp, ...algorithm, ...finish];
    await cube.make(turns.slice(0, -2));
    await expect(page.getByText("It stops when the case is solved")).toBeVisible();
    // Stopping by hand leaves this case unsolved.
    const givesUp = name.source.includes("Ja");
    await page.waitForTimeout(givesUp ? 500 : 0);
    if (givesUp) await page.keyboard.press("Space");
    else await cube.make(turns.slice(-2));
    await expect(button(page, givesUp ? "Missed" : "Got it")).toHaveAttribute("aria-pressed", "true");
    expect(await page.evaluate(() => JSON.parse(localStorage["turnwise.drill"]).attempts)).toHaveLength(1);
  });
}

test("Follow along takes a press only for a move that the cube cannot sense", async ({ page }) => {
  const cube = await connected(page, play(SOLVED, SCRAMBLE));
  await solve(page);
  await button(page, "Beginner").click();
  await expect(solution(page).first()).toHaveText("z2");
  const given = await moves(page);
  const heading = (move) => page.getByRole("heading", { name: `Move ${move} of ${given.length}` });
  await button(page, "Follow along").click();
  await cube.make("z2");
  await button(page, "Done, next move").click();
  await expect(heading(2)).toBeVisible();
  await cube.make(given.slice(1, 2));
  await page.waitForTimeout(500);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(heading(3)).toBeVisible();
  await cube.leave();
  await expect(button(page, "Done, next move")).toBeEnabled();
});

test("the cube that I am lost finds corrects the smart cube", async ({ page }) => {
  const cube = await connected(page, play(SOLVED, SCRAMBLE));
  await solve(page);
  await cube.make("D' F2");
  cube.held = play(cube.held, ["L"]);
  await cube.make("U'");
  await button(page, "I am lost").click();
  await showFaces(page, new Hand("wrgyob", cube.held), seeded(1));
  await finish(page, cube);
});

test("a stray My cube is solved is taken back, at once or later", async ({ page }) => {
  const cube = await connected(page, play(SOLVED, SCRAMBLE));
  await solve(page);
  await cube.make("D' F2 U'");
  await button(page, "Edit").click();
  await button(page, "My cube is solved").click();
  await button(page, "Take it back").press("Enter");
  await expectPlace(page, 3, 10);
  await button(page, "Edit").press("Enter");
  await button(page, "My cube is solved").press("Enter");
  await button(page, "Undo").press("Enter");
  await button(page, "Solve").press("Enter");
  await cube.make("R");
  await expect(page.getByText("The picture is not your smart cube")).toBeVisible();
  await page.getByRole("button", { name: /^Connected to/ }).press("Enter");
  await button(page, "Use the state that the cube reports").press("Enter");
  await expectPlace(page, 4, 10);
  await finish(page, cube);
});

test("the page catches up after another size, Back and Forward, and moves that were cleared", async ({
  page,
}) => {
  const cube = await connected(page, play(SOLVED, SCRAMBLE.slice(0, -2)));
  await button(page, "2×2").click();
  await cube.make(SCRAMBLE.slice(-2));
  await button(page, "3×3").click();
  await expectCube(page, cube.held);
  await solve(page);
  await page.goBack();
  await button(page, "Solve").waitFor();
  await cube.make("D'");
  await expectCube(page, cube.held);
  await page.goForward();
  await expectPlace(page, 1, 10);
  await button(page, "Try it yourself").click();
  await cube.make("L B");
  await expect(page.getByRole("textbox")).toHaveValue("L B");
  await button(page, "Start again").click();
  await expect(page.getByText("The picture is not your smart cube")).toBeVisible();
  await cube.make("B'");
  await expectCube(page, cube.held);
  await expect(button(page, "Start again")).toBeVisible();
});

test("a wrong turn after a step's rotation stays in that step", async ({ page }) => {
  const cube = await connected(page, play(SOLVED, SCRAMBLE));
  await solve(page);
  await button(page, "Steps").click();
  await expect(solution(page).first()).toHaveText("z2");
  await cube.make("z2 U'");
  await expectCube(page, cube.held);
  await expect(button(page, "Steps")).toHaveAttribute("aria-pressed", "true");
});

test("Follow along on the board takes presses while a cube is connected", async ({ page }) => {
  await connected(page);
  await button(page, "Board").click();
  await solve(page);
  await button(page, "Follow along").click();
  await button(page, "Done, next move").click();
  await expect(page.getByRole("heading", { name: /^Move 2 of/ })).toBeVisible();
});

test("I am lost at the end of another cube's solution leaves a solved smart cube alone", async ({ page }) => {
  await connected(page);
  await page.evaluate((state) => location.assign(`#cube=${state}`), play(SOLVED, ["R"]));
  await expect(solution(page)).toHaveText(["R'"]);
  await button(page, "Follow along").click();
  const along = page.getByRole("dialog", { name: "Follow along" });
  await along.locator(".primary").click();
  await button(page, "Done, next move").click();
  await expect(button(page, "Finish")).toBeEnabled();
  await along.getByRole("button", { name: "I am lost" }).click();
  await showFaces(page, new Hand("wrgyob", play(SOLVED, ["R2"])), seeded(1));
  await along.getByRole("button", { name: "Show mine" }).click({ timeout: 5000 });
  await expectCube(page, SOLVED);
});

test("a double tap on My cube is solved can be taken back", async ({ page }) => {
  const cube = await connected(page, RANDOM_CUBES[5]);
  await button(page, "My cube is solved").press("Enter");
  await button(page, "My cube is solved").press("Enter");
  await button(page, "Take it back").press("Enter", { timeout: 5000 });
  await expectCube(page, cube.held);
});

test("after a review, the notice says that the next turn leaves the solve", async ({ page }) => {
  const cube = await connected(page, play(SOLVED, SCRAMBLE));
  await cube.make(undo(SCRAMBLE));
  await button(page, "Review").click();
  await button(page, "Close the review").click();
  await expect(page.getByText("Your next turn shows yours again")).toBeVisible();
  await cube.make("R");
  await expectCube(page, cube.held);
});

test("after a wrong turn in place of a rotation, Follow along says how to hold the cube", async ({
  page,
}) => {
  const cube = await connected(page, play(SOLVED, SCRAMBLE));
  await solve(page);
  await button(page, "Beginner").click();
  await expect(solution(page).first()).toHaveText("z2");
  const given = await moves(page);
  const rotation = given.findIndex((move) => move.startsWith("y"));
  await button(page, "Follow along").click();
  await button(page, "Done, next move").click();
  await cube.make([...given.slice(0, rotation), "L"]);
  const words = page.locator("tw-along div.words");
  await expect(words).toContainText("Hold the cube with");
  const hand = new Hand("wrgyob", cube.held);
  hand.takeUp(await wordsOf(words));
  hand.obey(await wordsOf(words));
});
