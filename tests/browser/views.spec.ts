// How the net and the 3D cube look, and how they share a small screen.

import { play, solvedOf } from "../model";
import { readPage } from "./drawn";
import { differences } from "./faithful";
import { button, expect, openSolved, SOLVED, solution, sticker, test } from "./page";

const view = (page, name) => page.locator(`tw-pictures ${name}`);

/** Opens a link whose solution is these moves. */
async function openMoves(page, text, size = 3) {
  const moves = text.split(" ");
  const undone = moves.toReversed().flatMap((move) => [move, move, move]);
  const written = JSON.stringify({ moves, stages: [] });
  await page.goto(`./#${new URLSearchParams({ cube: play(solvedOf(size), undone), written, v: "1" })}`);
  await expect(solution(page)).toHaveCount(moves.length);
}

function scrub(page, time) {
  return page.getByRole("slider").evaluate((slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
  }, time);
}

async function expectLargeEnoughToTap(control) {
  const { width, height } = await control.boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
}

test("the 3D cube is drawn truly in the middle of every kind of move, from any side", async ({ page }) => {
  await openMoves(page, "M' B2 M Uw L Dw'");
  for (const keys of [[], Array(9).fill("ArrowLeft"), Array(5).fill("ArrowUp")]) {
    for (const key of keys) await page.getByRole("img", { name: "3D cube" }).press(key);
    for (let time = 0; time < 6; time += 0.35) {
      await scrub(page, time);
      expect(differences(await page.evaluate(readPage))).toEqual([]);
    }
  }
  await expectLargeEnoughToTap(button(page, "Reset view"));
});

for (const [size, text] of [
  [2, "R B2 y D' F"],
  [4, "Rw Bw2 2U' 3Fw M Dw'"],
] as const) {
  test(`the net and the 3D cube of size ${size} are drawn truly throughout ${text}`, async ({ page }) => {
    await openMoves(page, text, size);
    await expect(view(page, "tw-net .arrow").first()).toBeAttached();
    for (let time = 0; time < text.split(" ").length; time += 0.35) {
      await scrub(page, time);
      expect(differences(await page.evaluate(readPage))).toEqual([]);
    }
  });

  test(`the arrow keys visit each sticker of a row and a column on the net of size ${size}`, async ({
    page,
  }) => {
    await openMoves(page, "R", size);
    const walks = [
      { key: "ArrowRight", faces: [4, 2, 1, 5], step: 1 },
      { key: "ArrowDown", faces: [0, 2, 3], step: size },
    ];
    for (const { key, faces, step } of walks) {
      const line = faces.flatMap((face) =>
        Array.from({ length: size }, (_, at) => face * size ** 2 + at * step),
      );
      await sticker(page, line[0], size).focus();
      for (const next of [...line.slice(1), line.at(-1)]) {
        await page.keyboard.press(key);
        await expect(sticker(page, next, size)).toBeFocused();
      }
    }
  });
}

test("the shade of a face follows the turn and the camera", async ({ page }) => {
  await openSolved(page, "cube", "R");
  const shades = () =>
    view(page, "tw-cube3d .shade").evaluateAll((all) => [
      ...new Set(all.map((each) => getComputedStyle(each).fillOpacity)),
    ]);
  const atRest = await shades();
  expect(atRest).toHaveLength(3);
  await scrub(page, 0.4);
  expect(await shades()).toEqual(expect.arrayContaining(atRest));
  expect((await shades()).length).toBeGreaterThan(3);
  await page.getByRole("img", { name: "3D cube" }).press("ArrowLeft");
  expect(await shades()).not.toEqual(expect.arrayContaining(atRest));
});

/** Replaces the page with a net and a 3D cube that have these properties. */
function showViews(page, properties) {
  return page.evaluate(
    (properties) => {
      const views = ["tw-net", "tw-cube3d"].map((name) =>
        Object.assign(document.createElement(name), properties),
      );
      for (const each of views) each.style.width = "300px";
      document.body.replaceChildren(...views);
    },
    { state: SOLVED, ...properties },
  );
}

for (const marks of ["None", "Symbols"]) {
  test(`a turn of the whole cube has one arrow, which points the right way (marks: ${marks})`, async ({
    page,
  }) => {
    await openSolved(page, "cube", "R");
    for (const name of ["Settings", marks]) await button(page, name).click();
    // The axis of the picture along which each arrow mostly goes, and its sign. That of z passes over the top.
    const ways = { x: "y-", "x'": "y+", y: "x-", "y'": "x+", z: "x+", "z'": "x-", y2: "x-" };
    for (const [move, [axis, sign]] of Object.entries(ways)) {
      await showViews(page, { move, arrows: true });
      for (const name of ["tw-net", "tw-cube3d"]) {
        const arrow = page.locator(`${name} .arrow`);
        await expect(arrow).toHaveCount(1);
        const [shaft, ...heads] = (await arrow.locator("path").first().getAttribute("d")).slice(1).split("M");
        const along = shaft.split(" ").map((point) => point.split(",")["xy".indexOf(axis)]);
        expect((along.at(-1) - along[0]) * `${sign}1`, `${move} on ${name}`).toBeGreaterThan(2);
        expect(heads).toHaveLength(move === "y2" ? 2 : 1);
      }
    }
    // A symbol is a filled shape, and an arrow is a line with an open head.
    await showViews(page, { move: "R", arrows: true });
    await expect(page.locator(".arrow")).toHaveCount(5 + 3);
    for (const path of await page.locator(".arrow path").all()) await expect(path).toHaveCSS("fill", "none");
  });
}

test("each turning layer of a 4×4×4 has its own arrow, along its stickers", async ({ page }) => {
  await openSolved(page, "cube", "R");
  for (const [move, columns] of Object.entries({
    R: [3],
    Rw: [2, 3],
    "2L": [1],
    M: [1, 2],
    "3Lw": [0, 1, 2],
  })) {
    await showViews(page, { state: solvedOf(4), move, arrows: true });
    await expect(page.locator("tw-net .arrow").first()).toBeAttached();
    const arrows = await Promise.all(
      (await page.locator("tw-net .arrow").all()).map((each) => each.boundingBox()),
    );
    const crossed = [];
    for (const column of [0, 1, 2, 3]) {
      const box = await sticker(page, 32 + 4 + column, 4).boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (
        arrows.some((each) => each.x < x && x < each.x + each.width && each.y < y && y < each.y + each.height)
      )
        crossed.push(column);
    }
    expect(crossed, move).toEqual(columns);
  }
});

test("a sticker that does not matter is plain grey", async ({ page }) => {
  await openSolved(page, "cube", "R");
  await showViews(page, { state: "D".repeat(54), faded: [18] });
  const grey = "rgb(116, 120, 128)";
  await expect(page.locator("tw-net .faded .face")).toHaveCSS("background-color", grey);
  await expect(page.locator('tw-cube3d [data-sticker="18"]')).toHaveCSS("fill", grey);
  await expect(page.locator('tw-cube3d [data-sticker="19"]')).toHaveCSS("fill", "rgb(255, 216, 23)");
});
