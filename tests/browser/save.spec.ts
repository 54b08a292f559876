// Save and Embed. The files are decoded by saved-files.ts, and compared with the test model.

import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { distance, play, solvedOf } from "../model";
import { Hand } from "./hand";
import { hosting } from "./hosting";
import {
  button,
  expect,
  expectAccessible,
  expectBoard,
  expectCube,
  moves,
  openSolved,
  RANDOM_CUBES,
  SOLVED,
  solution,
  test,
} from "./page";
import {
  channels,
  markIn,
  netIn,
  patches,
  readGif,
  readPng,
  STANDARD,
  solidIn,
  stickerRows,
  tilesIn,
} from "./saved-files";

const COLOR_BLIND = ["#ffffff", "#8f1010", "#2bb5a8", "#fff04d", "#e88400", "#1c44d8"];
const TWENTY = "R U2 F' L D B2 U' R2 F D' L2 B U F2 R' D2 B' L' U2 F".split(" ");

const undo = (made: string[]) =>
  made
    .toReversed()
    .map((move) => (move.endsWith("2") ? move : move.endsWith("'") ? move.slice(0, -1) : `${move}'`));

/** Opens the cube that these moves solve, with them as its solution, and returns it. */
async function openMoves(page: Page, made: string[], size = 3) {
  const cube = play(solvedOf(size), undo(made));
  await page.goto(`./#${new URLSearchParams({ cube, moves: made.join(" "), v: "1" })}`);
  await expect(solution(page).first()).toHaveText(made[0]);
  return cube;
}

async function openLesson(page: Page) {
  await openSolved(page, "cube", RANDOM_CUBES[0]);
  await button(page, "Beginner").click();
  await expect.poll(() => solution(page).count()).toBeGreaterThan(80);
}

async function choose(page: Page, ...names: string[]) {
  for (const name of names) await page.locator("tw-save").getByRole("button", { name, exact: true }).click();
}

async function openSave(page: Page, ...choices: string[]) {
  await button(page, "Save").click();
  await choose(page, ...choices);
}

async function save(page: Page, format: string) {
  const download = page.waitForEvent("download", { timeout: 200_000 });
  await choose(page, `Save ${format}`);
  expect((await download).suggestedFilename()).toMatch(
    new RegExp(`^turnwise-\\w+\\.${format.toLowerCase()}$`),
  );
  return readFileSync(await (await download).path());
}

/** Shows an SVG file in a tab of its own. */
async function rendered(page: Page, svg: Buffer) {
  expect(String(svg)).not.toMatch(/<script|href=|var\(/);
  const tab = await page.context().newPage();
  await tab.setContent(
    `<img width=700 style="padding:8px;background:#f0f" src="data:image/svg+xml;base64,${svg.toString("base64")}">`,
  );
  const picture = readPng(await tab.locator("img").screenshot());
  await tab.close();
  return picture;
}

/** The frames at which the puzzle rests between moves. */
const restsOf = (gif) => gif.frames.flatMap(({ delay }, at) => (delay > 10 ? [at] : []));

test("a GIF of the net shows every state and marks its move, in the user's colours", async ({ page }) => {
  const start = await openMoves(page, TWENTY);
  await button(page, "Settings").click();
  await page.getByRole("button", { name: /blind/ }).click();
  await button(page, "Close").click();
  const encoders: string[] = [];
  page.on("request", (request) => /\/gif-/.test(request.url()) && encoders.push(request.url()));
  await openSave(page, "GIF");
  await expect(page.getByRole("img", { name: "Preview" }).locator("canvas")).toBeVisible();
  expect(encoders).toEqual([]);
  const bytes = await save(page, "GIF");
  expect(encoders).toHaveLength(1);
  expect(bytes.length).toBeLessThan(3e6);

  const gif = readGif(bytes);
  expect([gif.width, gif.loops]).toEqual([480, 0]);
  expect(gif.frames.length).toBeGreaterThanOrEqual(9 * TWENTY.length);
  const rests = restsOf(gif);
  expect([rests.length, rests[0], rests.at(-1)]).toEqual([21, 0, gif.frames.length - 1]);
  const pictures = gif.picturesAt(...rests);
  expect(pictures.map((each) => netIn(each, COLOR_BLIND))).toEqual(
    rests.map((_, made) => play(start, TWENTY.slice(0, made))),
  );
  const marks = pictures.map(markIn);
  expect(marks.pop()).toBeUndefined();
  const order = marks.map(({ x, y }) => Math.round((y - marks[0].y) / 30) * 1000 + x);
  expect(new Set(order).size).toBe(20);
  expect(order).toEqual(order.toSorted((a, b) => a - b));
});

for (const [size, made] of [
  [2, ["R", "U2", "F'"]],
  [4, ["Rw", "U2", "Fw'"]],
] as [number, string[]][]) {
  test(`a cube of size ${size} is saved as PNG, SVG and GIF, and printed`, async ({ page }) => {
    await page.addInitScript(() => Object.assign(window, { print() {} }));
    const start = await openMoves(page, made, size);
    await openSave(page);
    expect(netIn(readPng(await save(page, "PNG")), STANDARD)).toBe(start);
    await choose(page, "SVG");
    expect(netIn(await rendered(page, await save(page, "SVG")), STANDARD)).toBe(start);
    await choose(page, "GIF");
    const gif = readGif(await save(page, "GIF"));
    expect(gif.picturesAt(...restsOf(gif)).map((each) => netIn(each, STANDARD))).toEqual(
      [0, 1, 2, 3].map((count) => play(start, made.slice(0, count))),
    );
    await choose(page, "3D");
    expect(restsOf(readGif(await save(page, "GIF")))).toHaveLength(4);
    await choose(page, "Close");

    await button(page, "Print the steps").click();
    await page.emulateMedia({ media: "print" });
    const sheet = page.locator("tw-sheet");
    await expect(sheet.locator("li svg")).toHaveCount(4);
    const hand = new Hand("wrgyob", start).make(["x", "y"]);
    hand.takeUp(await sheet.locator("header").textContent());
    for (const step of (await sheet.locator("li p").allTextContents()).slice(0, -1)) hand.obey(step);
    expect(hand.solved).toBe(true);
  });
}

test("20 half turns, with a mark on each sticker, stay under 3 MB", async ({ page }) => {
  test.slow();
  await openMoves(
    page,
    Array.from({ length: 20 }, (_, at) => `${"FRBUFL"[at % 6]}2`),
  );
  for (const name of ["Settings", "Letters", "Close"]) await button(page, name).click();
  await openSave(page, "GIF");
  for (const view of ["Unfolded", "3D"]) {
    await choose(page, view);
    expect((await save(page, "GIF")).length).toBeLessThan(3e6);
  }
});

test("stickers travel in a GIF, even with reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openMoves(page, ["U"]);
  await openSave(page, "GIF");
  const gif = readGif(await save(page, "GIF"));
  // `U` takes the green stickers from the right face to the front, which is leftwards on the net.
  const greens = gif.picturesAt(...gif.frames.keys()).map((picture) => {
    const found = patches(picture, (hex) => (hex === STANDARD[2] ? "green" : undefined));
    const top = Math.min(...found.map(({ y }) => y));
    return Math.max(...found.filter(({ y }) => y < top + 5).map(({ x }) => x));
  });
  expect(new Set(greens.map(Math.round)).size).toBeGreaterThan(7);
  expect(greens).toEqual(greens.toSorted((a, b) => b - a));
});

test("a GIF in 3D shows every state, and a layer part of the way round", async ({ page }) => {
  const start = await openMoves(page, TWENTY);
  await openSave(page, "GIF", "3D");
  const bytes = await save(page, "GIF");
  expect(bytes.length).toBeLessThan(3e6);
  const gif = readGif(bytes);
  const rests = restsOf(gif);
  expect(gif.picturesAt(...rests).map((each) => solidIn(each, STANDARD))).toEqual(
    Array.from({ length: 21 }, (_, made) => play(start, TWENTY.slice(0, made)).slice(0, 27)),
  );
  // A turning layer stands out of the cube's outline.
  const rightEdge = ({ data, width }) =>
    data
      .subarray(0, 4 * width * 360)
      .reduce((edge, each, at) => (each < 60 ? Math.max(edge, (at >> 2) % width) : edge), 0);
  const [before, midway, after] = gif.picturesAt(0, Math.round(rests[1] / 2), rests[1]).map(rightEdge);
  expect(midway).toBeGreaterThan(Math.max(before, after) + 5);
});

test("the cube at the position is saved as PNG and SVG in each view @main", async ({ page }) => {
  // The slice and the rotation move the centres.
  const made = ["R", "M", "x", "F2", "U'"];
  const cube = play(await openMoves(page, [...made, "x'", "M'"]), made);
  await solution(page).nth(made.length).click();
  await expectCube(page, cube);
  const edge = (face) => [...cube.substr(9 * "URFDLB".indexOf(face), 3)];
  const top = [
    edge("B").reverse().join(""),
    ...[0, 1, 2].map((row) => edge("L")[row] + cube.substr(3 * row, 3) + edge("R")[2 - row]),
    edge("F").join(""),
  ];
  await openSave(page);
  for (const format of ["PNG", "SVG"]) {
    const pictureOf = async (view) => {
      await choose(page, format, view);
      const bytes = await save(page, format);
      return format === "PNG" ? readPng(bytes) : rendered(page, bytes);
    };
    const net = await pictureOf("Unfolded");
    if (format === "PNG") expect([net.width, net.data[3]]).toEqual([1200, 0]);
    expect(netIn(net, STANDARD)).toBe(cube);
    expect(solidIn(await pictureOf("3D"), STANDARD)).toBe(cube.slice(0, 27));
    expect(stickerRows(await pictureOf("Top"), STANDARD)).toEqual(top);
  }
});

test("the board is saved as a GIF, a PNG and an SVG", async ({ page }) => {
  await openSolved(page, "board", "26845731");
  const made = await moves(page);
  await button(page, "Next step").click();
  await expectBoard(page, play("12345678", made.slice(0, 1)));
  await openSave(page, "GIF");
  await expect(page.getByRole("group", { name: "View" })).toHaveCount(0);
  const gif = readGif(await save(page, "GIF"));
  const rests = restsOf(gif);
  expect(rests).toHaveLength(made.length + 1);
  const [first, midway, second, last] = gif.picturesAt(0, 5, rests[1], rests.at(-1));
  const colors = tilesIn(first);
  expect(new Set(colors).size).toBe(8);
  const read = (picture) =>
    tilesIn(picture)
      .map((hex) => 1 + colors.findIndex((each) => distance(channels(each), channels(hex)) < 12))
      .join("");
  expect(read(last)).toBe("26845731");
  for (const rest of [first, second]) expect(Buffer.compare(midway.data, rest.data)).not.toBe(0);

  await choose(page, "PNG");
  expect(read(readPng(await save(page, "PNG")))).toBe(play("12345678", made.slice(0, 1)));
  await choose(page, "SVG");
  const svg = await save(page, "SVG");
  expect(read(await rendered(page, svg))).toBe(play("12345678", made.slice(0, 1)));
  expect([...String(svg).matchAll(/>(\d)</g)].map(([, tile]) => tile).join("")).toBe(
    play("12345678", made.slice(0, 1)),
  );
});

test("a lesson's GIF is whole, and the page keeps drawing while it is made", async ({ page }) => {
  test.slow();
  await openLesson(page);
  await openSave(page, "GIF");
  await page.evaluate(() => {
    let before = performance.now();
    window.longestWait = 0;
    setInterval(() => {
      window.longestWait = Math.max(window.longestWait, performance.now() - before);
      before = performance.now();
    }, 10);
  });
  const gif = readGif(await save(page, "GIF"));
  expect(await page.evaluate(() => window.longestWait)).toBeLessThan(1000);
  const made = await moves(page);
  expect(restsOf(gif)).toHaveLength(made.length + 1);
  const [first, lastMove, last] = gif.picturesAt(0, restsOf(gif).at(-2), gif.frames.length - 1);
  expect([netIn(first, STANDARD), netIn(last, STANDARD)]).toEqual([
    RANDOM_CUBES[0],
    play(RANDOM_CUBES[0], made),
  ]);
  expect(markIn(lastMove)).toBeDefined();
});

test("Cancel and Back each stop a GIF, and save nothing", async ({ page }) => {
  await openLesson(page);
  const saved: string[] = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  const progress = page.getByRole("progressbar", { name: "Making the GIF" });
  const expectIdle = async () => {
    const drawn = await page.evaluate(async () => {
      const { createObjectURL } = URL;
      let count = 0;
      URL.createObjectURL = (file) => ++count && createObjectURL(file);
      await new Promise((resolve) => setTimeout(resolve, 500));
      return count;
    });
    expect(drawn).toBeLessThanOrEqual(1);
  };
  await openSave(page, "GIF", "Save GIF");
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await expect(button(page, "Cancel")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Cancelled. Nothing was saved.")).toBeVisible();
  await expect(button(page, "Save GIF")).toBeFocused();
  await expectIdle();

  await page.keyboard.press("Enter");
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await page.goBack();
  await expect(page.locator("tw-save")).toHaveCount(0);
  await expectIdle();
  await openSave(page);
  await save(page, "PNG");
  expect(saved).toEqual(["turnwise-cube.png"]);
});

test("a GIF of more than 300 moves is refused at once", async ({ page }) => {
  await openMoves(
    page,
    Array.from({ length: 301 }, (_, at) => TWENTY[at % 20]),
  );
  await openSave(page, "GIF");
  await expect(page.getByText("A GIF can hold up to 300 moves, and here there are 301.")).toBeVisible();
  await expect(button(page, "Save GIF")).toBeDisabled();
  await choose(page, "PNG");
  await expect(button(page, "Save PNG")).toBeEnabled();
});

test("a reload keeps the screen and its choices, and Back closes it", async ({ page }) => {
  await openMoves(page, ["R", "U"]);
  await openSave(page, "SVG", "Top");
  await page.reload();
  for (const name of ["SVG", "Top"]) await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("img", { name: "Preview" }).locator("canvas")).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.locator("tw-save")).toHaveCount(0);
  await expect(solution(page)).toHaveText(["R", "U"]);
});

test.describe("Embed", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  const stickers = (page: Page) =>
    page
      .getByRole("group", { name: /^(Cube net|Board)$/ })
      .getByRole("button")
      .evaluateAll((all) => all.map((each) => each.ariaLabel).sort());

  /** Pastes the copied code into a plain page on another origin, which must show what `page` shows. */
  async function expectEmbedded(page: Page, check: (player, code: string) => Promise<void>) {
    const [shown, listed] = [await stickers(page), await moves(page)];
    await openSave(page, "Embed", "Copy code");
    await expect(page.getByText("Copied.")).toBeVisible();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    const file = test.info().outputPath("index.html");
    writeFileSync(file, `<!doctype html><html lang="en"><title>A post</title>${code}`);
    await hosting(test.info().outputDir, async (address) => {
      const post = await page.context().newPage();
      await post.goto(address);
      const player = post.locator("turnwise-player");
      await expect.poll(() => moves(post)).toEqual(listed);
      expect(await stickers(post)).toEqual(shown);
      await check(player, code);
    });
  }

  test("a cube keeps its colours and its moves @main", async ({ page }) => {
    const colors = play(SOLVED, ["R", "F2", "D'"]).replace(/./g, (face) => "ygrwbo"["URFDLB".indexOf(face)]);
    await openSolved(page, "cube", colors);
    await expectEmbedded(page, async (_, code) =>
      expect(code).toContain('colors="yellow green red white blue orange"'),
    );
  });

  test("a 4×4×4 keeps its wide turns, and a 2×2×2 its lesson", async ({ page }) => {
    await openMoves(page, ["Rw", "U2", "Fw'"], 4);
    await expectEmbedded(page, async (_, code) => expect(code).not.toContain("goal="));
    await openMoves(page, ["R", "U2", "F'"], 2);
    await button(page, "Beginner").click();
    await expect.poll(() => solution(page).count()).toBeGreaterThan(3);
    await expectEmbedded(page, async (_, code) => expect(code).toContain('method="beginner"'));
  });

  test("a lesson keeps its stages", async ({ page }) => {
    await openLesson(page);
    await expectEmbedded(page, async (player) =>
      expect((await player.evaluate(({ stages }) => stages)).length).toBeGreaterThan(5),
    );
  });

  test("a lesson that starts after other moves is given as moves", async ({ page }) => {
    const start = await openMoves(page, TWENTY);
    await button(page, "Next step").click();
    await expectCube(page, play(start, TWENTY.slice(0, 1)));
    await button(page, "CFOP").click();
    await expect.poll(() => solution(page).count()).toBeGreaterThan(30);
    await button(page, "To the start").click();
    await expectCube(page, start);
    await expectEmbedded(page, async (_, code) => expect(code).not.toContain("method="));
  });

  test("a board keeps its start and its goal", async ({ page }) => {
    await page.goto("./#board=26845731&start=87654321");
    await expect(solution(page).first()).toBeVisible();
    await expectEmbedded(page, async (_, code) => expect(code).toContain('goal="26845731"'));
  });

  test("nothing of the user's text or address becomes markup", async ({ page }) => {
    const cube = `R U // "><b>bold</b>`;
    await page.goto(`./?from="><b>#${new URLSearchParams({ cube })}`);
    await expect(solution(page)).toHaveText(["U'", "R'"]);
    await expectEmbedded(page, async (_, code) =>
      expect(code.match(/<\w+/g)).toEqual(["<script", "<turnwise"]),
    );
  });
});

for (const [width, height] of [
  [1280, 720],
  [360, 740],
  [740, 360],
  [740, 280],
]) {
  for (const [locale, name] of Object.entries({ "en-GB": "Save", "zh-CN": "保存" })) {
    test.describe(() => {
      test.use({ viewport: { width, height }, locale });

      test(`every control of Save is whole and 44 px at ${width}×${height} in ${locale}`, async ({
        page,
      }) => {
        await page.goto("./#cube=R%20U");
        await button(page, name).click();
        const screen = page.locator("tw-save");
        for (const isEnlarged of [false, true]) {
          if (isEnlarged)
            await page.evaluate(() => document.documentElement.style.setProperty("font-size", "30px"));
          for (const format of [0, 1, 2, 3]) {
            await screen.locator(".segments button").nth(format).click();
            for (const control of await screen.locator("button, textarea").all()) {
              if (isEnlarged) await control.scrollIntoViewIfNeeded();
              await expect(control).toBeInViewport({ ratio: 0.98 });
              const box = await control.boundingBox();
              expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
              expect(
                await control.evaluate((each) => each.scrollWidth - each.clientWidth),
              ).toBeLessThanOrEqual(0);
            }
          }
        }
      });
    });
  }
}
