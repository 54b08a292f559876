// The main journeys in Firefox. The details of each are tested in Chromium, in tests/browser.

import { readFileSync, writeFileSync } from "node:fs";
import { preview } from "vite";
import { COLOR_OF, RANDOM_CUBES, UNPROVED_LINK } from "../browser/page";
import { asHeld, litFaces, photo } from "../browser/pictures";
import { play, SOLVED } from "../model";
import { expect, test } from "./tab";

const [CUBE] = RANDOM_CUBES;
const initials = (letters) => letters.map((letter) => COLOR_OF[letter][0]).join("");

async function solve(tab, cube: string) {
  await tab.press("Solve");
  const moves = await tab.solution();
  expect(play(cube, moves)).toBe(SOLVED);
  await tab.expectAt(0);
  return moves;
}

async function playFast(tab) {
  await (await tab.find("select", "Speed")).select("4");
  await tab.press("Play");
}

test("a board is typed, solved and played, and its tiles are dragged", async ({ tab }) => {
  await tab.open();
  await tab.press("Board");
  await tab.press("Reset");
  const [one, other] = [await tab.find("button", "Position 1:"), await tab.find("button", "Position 5:")];
  await one.hover();
  await tab.page.mouse.down();
  await other.hover();
  await tab.page.mouse.up();
  await tab.expectTexts("textarea").toEqual(["5 2 3 4 1 6 7 8"]);

  await (await tab.find("textarea")).evaluate((field) => field.select());
  await (await tab.find("textarea")).type("2 6 8 4 5 7 3 1\n");
  expect(await tab.solution()).toEqual([..."BCABCCB"]);
  await tab.expectAt(0);
  await playFast(tab);
  await tab.expectAt(7);
});

test("a cube is painted, solved and played", async ({ tab }) => {
  await tab.open();
  await tab.press("Clear");
  await tab.press(`Paint ${COLOR_OF[CUBE[0]]}`);
  await tab.press("Up 1:");
  await (await tab.find("button", "Up 2:")).focus();
  const faces = [..."ULFRBD"].flatMap((face) => [...CUBE].splice("URFDLB".indexOf(face) * 9, 9));
  await tab.page.keyboard.type(initials(faces.slice(1)));
  const moves = await solve(tab, CUBE);
  await playFast(tab);
  await tab.expectAt(moves.length);
});

test("a pasted cube is drawn rightly in the middle of every face's turn", async ({ tab }) => {
  await tab.open();
  await tab.press("Paste");
  await tab.type("textarea", "R U' F2 D L' B");
  expect(await solve(tab, play(SOLVED, ["R", "U'", "F2", "D", "L'", "B"]))).toHaveLength(6);
  const timeline = await tab.find("input[type=range]");
  for (const time of [0.5, 1.25, 2.5, 3.75, 4.5, 5.5]) {
    await timeline.evaluate((input, value) => {
      input.value = value;
      input.dispatchEvent(new Event("input"));
    }, time);
    await tab.expectAt(time);
  }
});

test("a reload keeps the solution and the place, and Back returns to them", async ({ tab }) => {
  await tab.open(`#cube=${CUBE}`);
  const moves = await tab.solution();
  await tab.press("Next step");
  await tab.page.keyboard.press("ArrowRight");
  await tab.page.reload();
  expect(await tab.solution()).toEqual(moves);
  await tab.expectAt(2);
  await tab.press("Clear");
  await tab.expectAt(0);
  await tab.page.evaluate(() => history.back());
  expect(await tab.solution()).toEqual(moves);
  await tab.expectAt(2);
});

test("a cube is entered with the guide, and its solution followed", async ({ tab }) => {
  await tab.open();
  await tab.press("Guided");
  await tab.find(":focus", "Row 1, column 1");
  await tab.page.keyboard.type(`${initials(asHeld([...CUBE]).flat())}\n`);
  await solve(tab, CUBE);
  await tab.press("Follow along");
  await tab.press("I am holding it");
  await tab.press("Done, next move");
  await tab.expectAt(1);
  await tab.page.keyboard.press(" ");
  await tab.expectAt(2);
  await tab.find("h2", "Move 3 of");
});

test("small tables prove the shortest solution", async ({ tab }) => {
  await tab.open(UNPROVED_LINK);
  await tab.press("Prove the shortest");
  await tab.press("Small");
  await tab.find("span", "needs at least 12");
  await tab.press("Use it");
  await tab.find("span", "the shortest possible");
  expect(await tab.solution()).toHaveLength(12);
  await tab.expectAt(0);
});

test("the judge panel answers a file, and checks an output", async ({ tab }) => {
  const sample = "tests/data/judges/zoj/sample";
  await tab.open();
  await tab.press("Check a program for an online judge");
  await (await (await tab.find("#input")).$(">>> input")).uploadFile(`${sample}.in`);
  const expected = readFileSync(`${sample}.out`, "utf8");
  await tab.expectTexts("textarea").toContain(expected);
  await tab.type("textarea:not([readonly])", expected);
  await tab.expectTexts("[role=status]").toContainEqual(expect.stringContaining("Accepted"));
});

test("photos, one of them sideways, become a solved cube", async ({ tab }, info) => {
  const cube = RANDOM_CUBES[2];
  await tab.open();
  const paths = [];
  for (const [at, face] of litFaces(cube, 2).entries()) {
    paths.push(info.outputPath(`face-${at}.jpg`));
    writeFileSync(paths[at], (await photo(tab.page, face, { sideways: at === 0 })).buffer);
  }
  await tab.press("Scan");
  await (await tab.find("input[type=file]")).uploadFile(...paths);
  for (const _ of paths) await tab.press("Use this photo");
  await tab.expectTexts("[role=status]").toContain("Every sticker was read clearly.");
  await tab.press("Use this cube");
  await solve(tab, cube);
});

test("the embedded player solves and plays on another page", async ({ tab }) => {
  const post = `<!doctype html><meta charset="utf-8"><script type="module" src="player.js"></script>
    <turnwise-player state="R U F" speed="4" theme="dark"></turnwise-player>`;
  const index = (request, response, next) =>
    request.url === "/" ? response.setHeader("content-type", "text/html").end(post) : next();
  const server = await preview({
    configFile: false,
    build: { outDir: "pkg" },
    preview: { host: "127.0.0.1", port: 0 },
    plugins: [{ name: "post", configurePreviewServer: ({ middlewares }) => void middlewares.use(index) }],
  });
  try {
    await tab.page.goto(server.resolvedUrls.local[0]);
    await tab.expectTexts("li").toEqual(["F'", "U'", "R'"]);
    await tab.press("Play");
    await tab.find("p", "Done, in 3 moves");
    await tab.expectTexts("[aria-label^=Front][aria-label$=green]").toHaveLength(9);
  } finally {
    await server.close();
  }
});
