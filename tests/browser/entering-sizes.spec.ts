// Entering a 2×2×2 or a 4×4×4, and changing between sizes.

import { readFileSync } from "node:fs";
import { facesOf, HOLDINGS, isSolved, play, solvedOf } from "../model";
import { COLORS, enterFaceByFace, Hand, pictured, wordsOf } from "./hand";
import {
  button,
  choosePattern,
  expect,
  expectAccessible,
  expectCube,
  mixedCube,
  moves,
  net,
  openEntered,
  openEntry,
  PHONE,
  paste,
  SOLVED,
  shownCube,
  solution,
  sticker,
  test,
} from "./page";

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const after = (size: number, scramble: string) => play(solvedOf(size), scramble.split(" "));
const sizeButton = (page, size: number) => button(page, `${size}×${size}`);
const expectSize = (page, size: number) =>
  expect(sizeButton(page, size)).toHaveAttribute("aria-pressed", "true");
const SCRAMBLE_4 =
  "D2 F' L U2 B R' D L2 F U' B2 R D' F2 L' U Fw2 R Uw2 B' Rw2 D F Uw2 L Fw R2 Uw' B Rw D2 Fw' U Rw' F' Uw L2 Fw D Rw";

async function openSize(page, size: number) {
  await openEntry(page);
  await sizeButton(page, size).click();
  await expect(net(page).getByRole("button")).toHaveCount(6 * size * size);
}

async function expectSolves(page, start: string) {
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible({ timeout: 30_000 });
  expect(isSolved(play(start, await moves(page)))).toBe(true);
}

const gridCells = (page) => page.getByRole("group", { name: "The face in front of you" }).getByRole("button");

/** Types the first faces as instructed, with `slip` changing each. */
async function typeFaces(page, hand: Hand, count: number, slip = (face, _step) => face) {
  await button(page, "Face by face").click();
  for (let step = 0; step < count; step++) {
    await page.getByText(`Face ${step + 1} of 6`).waitFor();
    hand.turnTo(await wordsOf(page.locator("tw-holding")));
    await page.keyboard.type(`${slip(hand.face("F"), step)}\n`);
  }
}

/** Turns the whole cube until its front matches the grid, but for an outlined sticker. Returns that sticker's index. */
async function matchGrid(page, hand: Hand) {
  await expect(page.locator("tw-holding")).toContainText("until it matches the grid");
  const cells = await gridCells(page).evaluateAll((all) =>
    all.map((each) => (each.ariaCurrent === "true" ? "." : each.ariaLabel.split(": ")[1][0])),
  );
  const ways = HOLDINGS.filter((moves) => facesOf(play(hand.stickers, moves))[2].match(cells.join("")));
  expect(ways).toHaveLength(1);
  hand.make(ways[0]);
  return cells.indexOf(".");
}

for (const [size, wrong, kind] of [
  [2, 1, "corner"],
  [4, 1, "edge"],
  [4, 5, "centre"],
] as const) {
  test(`Face by face leads to a wrong ${kind} sticker of size ${size}`, async ({ page }) => {
    await openSize(page, size);
    const hand = new Hand("wrgyob", mixedCube(size, 1));
    const entered = hand.stickers;
    const mistype = (face) => [...face].with(wrong, face[wrong] === "w" ? "r" : "w").join("");
    await typeFaces(page, hand, 6, (face, step) => (step === 4 ? mistype(face) : face));
    for (let checked = 0; ; checked++) {
      await expect(button(page, "This sticker is right")).toBeVisible();
      const at = await matchGrid(page, hand);
      const color = COLORS[hand.face("F")[at]];
      if (!(await gridCells(page).nth(at).getAttribute("aria-label")).endsWith(color)) {
        // Several centres could be the wrong one, and a right one comes first.
        expect(checked > 0).toBe(kind === "centre");
        await button(page, color).click();
        break;
      }
      // Picking the colour that it has says the same.
      await button(page, checked === 0 ? color : "This sticker is right").press("Enter");
    }
    await button(page, "Next face").press("Enter");
    await button(page, "Finish").press("Enter");
    await expect.poll(() => pictured(page.locator("tw-net"))).toBe(entered);
  });
}

test("Face by face points out a face that was entered before", async ({ page }) => {
  await openSize(page, 4);
  const hand = new Hand("wrgyob", mixedCube(4, 1));
  const first = hand.face("F");
  await typeFaces(page, hand, 4);
  await page.keyboard.type(first);
  await expect(page.getByText("This looks like face 1 again")).toBeVisible();
});

test("after a reload or Back, Face by face does not assume how the cube is held", async ({ page }) => {
  await openSize(page, 4);
  const hand = new Hand("wrgyob", mixedCube(4, 1));
  await typeFaces(page, hand, 3);
  const third = hand.stickers;
  await page.reload();
  await button(page, "Go on with it").click();
  const holding = page.locator("tw-holding");
  await expect(holding).toContainText("First hold face 3 as in the picture Then tip the top");
  expect(await holding.locator("tw-cube3d").evaluate((view) => view.holding)).toMatchObject({
    front: "B",
    up: "U",
  });
  await button(page, "Back").click();
  await matchGrid(page, hand.make(["x", "y"]));
  expect(hand.stickers).toBe(third);
  await button(page, "Next face").click();
  await expect(holding).toContainText("Face 3, which you just entered, is now underneath");
});

for (const size of [2, 3, 4]) {
  test(`the solution of the example of size ${size} says that it is not the user's cube`, async ({
    page,
  }) => {
    await openSize(page, size);
    await typeFaces(page, new Hand("wrgyob", solvedOf(size)), 1);
    await button(page, "Close").click();
    await button(page, "Solve").click();
    await expect(page.locator(".result")).toContainText("for the example");
    await expect(page.getByText("This solves the example, not your cube")).toBeVisible();
    await button(page, "Edit").click();
    await paste(page, "R U");
    await expectCube(page, after(size, "R U"));
    await expectSolves(page, after(size, "R U"));
    await expect(page.locator("tw-follow").getByText("the example")).toHaveCount(0);
  });
}

for (const size of [2, 4]) {
  test(`the first screen solves an example of size ${size}${size === 2 ? " @main" : ""}`, async ({
    page,
  }) => {
    await page.goto("./");
    await sizeButton(page, size).click();
    await expect(page.getByText(`Solve any ${size}×${size} cube`)).toBeVisible();
    await expect(button(page, "Take a lesson")).toHaveCount(size === 2 ? 1 : 0);
    await expect(button(page, "Find the best cross")).toHaveCount(0);
    await expectAccessible(page);
    await expectSolves(page, await shownCube(page));
  });

  test(`Random gives a cube of size ${size} that its scramble makes`, async ({ page }) => {
    await openSize(page, size);
    await button(page, "Random").click();
    const scramble = await page.locator(".words code").textContent({ timeout: 30_000 });
    await expectCube(page, after(size, scramble));
    await expectSolves(page, after(size, scramble));
  });

  test(`a cube of size ${size} in other colours is entered face by face, held any way`, async ({ page }) => {
    await openSize(page, size);
    const hand = new Hand("wrgboy", mixedCube(size, 1)).make(["z", "y"]);
    const entered = hand.stickers;
    await button(page, "Face by face").click();
    await enterFaceByFace(page, hand);
    await expect.poll(() => pictured(page.locator("tw-net"))).toBe(entered);
    await expect(page.getByText("If this is your cube")).toBeVisible();
  });

  test(`a face of size ${size} that was entered upside down is put right, once the user agrees`, async ({
    page,
  }) => {
    await openSize(page, size);
    const hand = new Hand("wrgyob", mixedCube(size, 2));
    const entered = hand.stickers;
    await button(page, "Face by face").click();
    await page.getByText("Face 1 of 6").waitFor();
    for (const [step, turn] of ["y", "y", "x'", "y", "y", "y"].entries()) {
      await page.keyboard.type(`${step === 3 ? [...hand.face("F")].reverse().join("") : hand.face("F")}\n`);
      hand.make([turn]);
    }
    const first = button(page, "This is my cube").first();
    expect(await pictured(first.locator("tw-drawing"))).toBe(entered);
    await expect(first.locator("svg")).toBeVisible();
    await first.click();
    await expect.poll(() => pictured(page.locator("tw-net"))).toBe(entered);
  });

  test(`a wrong sticker of size ${size} is placed by position, and its repair works`, async ({ page }) => {
    const cube = mixedCube(size, 3);
    await openEntry(page);
    await paste(page, cube);
    await expectCube(page, cube);
    const at = 2 * size * size + 1;
    await sticker(page, at, size).press(cube[at] === "U" ? "r" : "w");
    const words = page.locator(".words");
    await expect(words).toContainText(size === 2 ? "top-front-right corner" : "3 pieces are blue and red");
    await expect(words).toContainText("the front face's sticker (row 1, column 2)");
    await expect(words).not.toContainText("centre");
    await page.getByRole("button", { name: "If your cube agrees" }).click();
    await expectCube(page, cube);
  });
}

test("each size comes back with its goal, method, place and unfinished faces @main", async ({ page }) => {
  await openEntered(page, "cube", "R U F");
  await choosePattern(page, "Checkerboard");
  await sizeButton(page, 2).click();
  await expect(button(page, "Change the goal")).toHaveCount(0);
  await paste(page, "R U2 F'");
  await expectCube(page, after(2, "R U2 F'"));
  await expectSolves(page, after(2, "R U2 F'"));
  await button(page, "Next step").click();
  await button(page, "Edit").click();
  await sizeButton(page, 4).click();
  await button(page, "Face by face").click();
  await page.getByText("Face 1 of 6").waitFor();
  await page.keyboard.type("wrgyo");
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();

  await sizeButton(page, 3).click();
  await expectCube(page, after(3, "R U F"));
  await expect(page.getByText("Goal: a pattern")).toBeVisible();
  await sizeButton(page, 2).click();
  await expect(page.getByText("You had made 1 of 3 moves")).toBeVisible();
  await button(page, "Undo").click();
  await expectCube(page, after(3, "R U F"));
  await sizeButton(page, 4).click();
  await button(page, "Face by face").click();
  await expect(page.getByText("entered 5 of its 96 stickers")).toBeVisible();
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goBack();
  await expect(solution(page)).toHaveCount(3);
  await expect(net(page).getByRole("button")).toHaveCount(24);
});

test("a text sets the size if it shows one, and bare moves are for the size on screen", async ({ page }) => {
  await openEntry(page);
  const field = page.getByLabel("Scramble or stickers");
  await paste(page, SCRAMBLE_4);
  await button(page, "Read as a 4×4×4").click();
  await expectCube(page, after(4, SCRAMBLE_4));
  await field.fill("R U");
  await expectCube(page, after(4, "R U"));
  await field.fill(mixedCube(2, 0));
  await expectCube(page, mixedCube(2, 0));
  await field.fill(after(3, "F"));
  await expectCube(page, after(3, "F"));
  await sizeButton(page, 2).click();
  await expectCube(page, mixedCube(2, 0));

  await field.fill("puzzle;scramble\n222;R U\n333;F\n444;Rw U");
  const rows = page.locator("tw-cube-list").getByRole("button");
  for (const [at, cube] of [after(2, "R U"), after(3, "F"), after(4, "Rw U")].entries()) {
    await rows.nth(at).click();
    await expectCube(page, cube);
  }
});

test("a goal of another size is refused", async ({ page }) => {
  await openEntry(page);
  await button(page, "Change the goal").click();
  await paste(page, mixedCube(2, 0));
  await expect(page.locator("tw-paste .fault")).toContainText("2×2×2");
  await expectCube(page, SOLVED);

  await page.goto("./#cube=R%20U&size=2&goal=F");
  await expect(page.getByText("goal was left out")).toBeVisible();
  await expectCube(page, after(2, "R U"));
});

test("quarter turns and CFOP wait for the 3×3×3", async ({ page }) => {
  await page.goto(`./#cube=${after(3, "R2 U")}&metric=qtm&method=cfop&v=1`);
  await button(page, "Settings").click();
  await button(page, "Quarter turns").click();
  await button(page, "Close").click();
  await button(page, "Edit").click();
  await paste(page, after(2, "R2 U"));
  await expectSize(page, 2);
  await button(page, "Solve").click();
  await expect(page.getByRole("heading", { name: "2 moves" })).toBeVisible();
  await button(page, "Settings").click();
  await expect(button(page, "Standard")).toBeVisible();
  await expect(button(page, "Quarter turns")).toHaveCount(0);
  await button(page, "Close").click();
  await button(page, "Edit").click();
  await sizeButton(page, 3).click();
  await button(page, "Solve").click();
  await expect(button(page, "CFOP")).toHaveAttribute("aria-pressed", "true");
});

test("links and saved work of the other sizes still open", async ({ page }) => {
  for (const { link, moves, shown } of JSON.parse(fixture("links-v1-sizes"))) {
    await page.goto(`./${link}`);
    await expectCube(page, shown);
    await expect(solution(page)).toHaveText(moves);
  }
  await page.goto("./#cube=R%20U&size=5");
  await expect(page.getByText("a size that Turnwise does not solve")).toBeVisible();

  await page.goto("./icon.svg");
  await page.evaluate((work) => localStorage.setItem("turnwise.work", work), fixture("work-v3-sizes"));
  await page.goto("./");
  await expectCube(page, after(4, "Rw U"));
  await sizeButton(page, 2).click();
  await expectCube(page, after(2, "R U"));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 4×4×4 is painted by taps, turning it as the words say", async ({ page }) => {
    const TURNS = {
      "tip the top towards you": ["x'"],
      "tip the top away from you": ["x"],
      "to the left.": ["y"],
      "to the right": ["y'"],
      "to the left twice": ["y2"],
    };
    const cube = after(4, "Rw U Fw");
    await openSize(page, 4);
    await button(page, "Clear").tap();
    await sticker(page, 0, 4).tap();
    const editor = page.locator("tw-face-editor");
    for (const face of ["Up", "Left", "Front", "Right", "Back", "Down"]) {
      await expect(editor.getByRole("heading")).toHaveText(`${face} face`);
      const words = await editor.locator(".about").textContent();
      const [, turns = []] = Object.entries(TURNS).find(([phrase]) => words.includes(phrase)) ?? [];
      const front = facesOf(new Hand("wrgyob", cube).make(turns).stickers)[2];
      for (const color of new Set(front)) {
        await editor.getByRole("button", { name: `Paint ${COLORS[color]}` }).tap();
        for (const [at, each] of [...front].entries())
          if (each === color) await editor.getByLabel(`${face} ${at + 1}:`).tap();
      }
      await button(page, face === "Down" ? "Done" : "Next face").tap();
    }
    await expectCube(page, cube);
  });
});
