// The main journeys, in Firefox and in WebKit. The details of each are tested in Chromium, in tests/browser.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { Hand } from "../browser/hand";
import { hosting } from "../browser/hosting";
import { COLOR_OF, FACE_NAMES, RANDOM_CUBES, UNPROVED_LINK } from "../browser/page";
import { litFaces, photo } from "../browser/pictures";
import { netIn, readGif, STANDARD, solidIn } from "../browser/saved-files";
import { play, SOLVED } from "../model";
import { expect, test } from "./tab";

const [CUBE] = RANDOM_CUBES;
const MOVES = "[aria-label=Solution] li";
const initials = (letters) => letters.map((letter) => COLOR_OF[letter][0]);

async function solution(tab): Promise<string[]> {
  await expect.poll(() => tab.names(MOVES)).not.toEqual([]);
  return tab.names(MOVES);
}

async function solve(tab, cube: string) {
  await tab.click("Solve");
  const moves = await solution(tab);
  expect(play(cube, moves)).toBe(SOLVED);
  return moves;
}

function expectCube(tab, cube: string) {
  const names = [...cube].map(
    (face, at) => `${FACE_NAMES[Math.floor(at / 9)]} ${(at % 9) + 1}: ${COLOR_OF[face]}`,
  );
  return expect
    .poll(async () => (await tab.names("[aria-label='Cube net'] button")).slice(-54))
    .toEqual(names);
}

test("a board is dragged, typed, solved and played", async ({ tab }) => {
  await tab.open();
  await tab.click("Board");
  await tab.click("Reset");
  await tab.drag("Position 1:", "Position 5:");
  await tab.find("Position 1: tile 5");
  await tab.type("Goal: tiles clockwise", "2 6 8 4 5 7 3 1\n");
  expect(await solution(tab)).toEqual([..."BCABCCB"]);
  await tab.set("Speed", 4);
  await tab.click("Play");
  await tab.see("Done, in 7 moves");
});

test("a cube is painted and solved, and a reload keeps the solution and the place", async ({ tab }) => {
  await tab.open();
  await tab.click("Enter my cube");
  await tab.click("Clear");
  await tab.click(`Paint ${COLOR_OF[CUBE[0]]}`);
  await tab.click("Up 1:");
  const faces = [..."ULFRBD"].flatMap((face) => [...CUBE].splice("URFDLB".indexOf(face) * 9, 9));
  await tab.keys("ArrowRight", ...initials(faces.slice(1)));
  const moves = await solve(tab, CUBE);
  await tab.click("Next step");
  await tab.keys("ArrowRight");
  await expectCube(tab, play(CUBE, moves.slice(0, 2)));
  await tab.reload();
  expect(await solution(tab)).toEqual(moves);
  await expectCube(tab, play(CUBE, moves.slice(0, 2)));
});

test("a pasted cube's stickers travel", async ({ tab }) => {
  await tab.open();
  await tab.click("Enter my cube");
  await tab.click("Paste");
  await tab.type("Scramble or stickers", "R B U'");
  expect(await solve(tab, play(SOLVED, ["R", "B", "U'"]))).toEqual(["U", "B'", "R'"]);
  const [[from], [to]] = [await tab.find("Front 1:"), await tab.find("Left 1:")];
  await tab.set("Moves made", 0.5);
  await expect.poll(async () => Math.abs((await tab.find("Front 1:"))[0] - (from + to) / 2)).toBeLessThan(2);
  await tab.set("Moves made", 1.4);
  await tab.screenshot("turning");
});

test("a cube is entered with the guide, and its solution followed", async ({ tab }) => {
  await tab.open();
  await tab.click("Enter my cube");
  await tab.click("Face by face");
  const hand = new Hand("wrgyob", CUBE);
  for (const [at, turn] of ["y", "y", "x'", "y", "y", "y"].entries()) {
    await tab.see(`Face ${at + 1} of 6`);
    await tab.keys(...hand.face("F"), "Enter");
    hand.make([turn]);
  }
  await expectCube(tab, CUBE);
  await solve(tab, CUBE);
  for (const name of ["Follow along", "I am holding it"]) await tab.click(name);
  await tab.find("Done, next move", "[aria-disabled=false]");
  await tab.keys(" ");
  await tab.see("Move 2 of");
  await tab.screenshot("along");
});

test("small tables prove the shortest solution", async ({ tab }) => {
  await tab.open(UNPROVED_LINK);
  await tab.click("Prove the shortest");
  await tab.see("the shortest possible");
  expect(await solution(tab)).toHaveLength(14);
});

test("tables are built and stored, and a proof goes on from them after a reload @long", async ({
  tab,
}, info) => {
  test.skip(
    info.project.name !== "webkit",
    "Building them takes long, and WebKit's storage is the one in doubt.",
  );
  test.slow();
  await tab.open(`#cube=${CUBE}`);
  for (const name of ["Prove the shortest", "Standard"]) await tab.click(name);
  await expect(() => tab.see("for this length")).toPass({ timeout: 200_000 });
  await tab.see("needs at least 16");
  await tab.click("Pause proof");
  await tab.reload();
  await tab.see("needs at least 1");
  await tab.click("Resume proof");
  await tab.see("for this length");
  await tab.screenshot("proof");
  for (const name of ["Stop", "Settings", "Data stored for proofs"]) await tab.click(name);
  await tab.see("153 MB");
});

test("photos, one of them sideways, become a solved cube", async ({ tab }, info) => {
  await tab.open();
  const paths = [];
  for (const [at, face] of litFaces(RANDOM_CUBES[2], 2).entries()) {
    paths.push(info.outputPath(`face-${at}.jpg`));
    writeFileSync(paths[at], (await photo(tab, face, { sideways: at === 0 })).buffer);
  }
  await tab.click("Enter my cube");
  await tab.click("Scan my cube");
  await tab.upload(...paths);
  await tab.see("Every sticker was read clearly.");
  await tab.click("Use this cube");
  await solve(tab, RANDOM_CUBES[2]);
});

test("the judge panel answers a file of UTF-16, and checks an output", async ({ tab }, info) => {
  const sample = (end) => readFileSync(`tests/data/judges/zoj/sample.${end}`, "utf8");
  writeFileSync(info.outputPath("in.txt"), `\ufeff${sample("in")}`, "utf16le");
  await tab.open();
  await tab.click("Check a program for an online judge");
  await tab.upload(info.outputPath("in.txt"));
  await expect
    .poll(() => tab.each("textarea", "Expected output", ({ value }) => value))
    .toEqual([sample("out")]);
  await tab.type("Your output", sample("out"));
  await tab.see("Accepted");
});

test("the embedded player solves and plays on another page", async ({ tab }, info) => {
  cpSync("pkg", info.outputPath("site"), { recursive: true });
  const post = `<!doctype html><meta charset="utf-8"><script type="module" src="player.js"></script>
    <turnwise-player state="R U F" speed="4" theme="dark"></turnwise-player>`;
  writeFileSync(info.outputPath("site/index.html"), post);
  await hosting(info.outputPath("site"), async (address) => {
    await tab.open(address);
    expect(await solution(tab)).toEqual(["F'", "U'", "R'"]);
    await tab.click("Play");
    await expectCube(tab, SOLVED);
  });
});

test("a solution is saved as a GIF of the net, and of the cube in 3D", async ({ tab }) => {
  await tab.open("#cube=R%20U");
  await solution(tab);
  // No driver reaches the browser's downloads, so keep the file in the page.
  await tab.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => {
      if (file.type === "image/gif") window.saved = file;
      return createObjectURL(file);
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await tab.click("Save");
  await tab.click("GIF");
  for (const [view, read, length] of [
    ["Unfolded", netIn, 54],
    ["3D", solidIn, 27],
  ]) {
    await tab.click(view, "button[aria-pressed]");
    await tab.click("Save GIF");
    await tab.see("Saved turnwise-cube.gif");
    const gif = readGif(
      Buffer.from(await tab.evaluate(async () => [...new Uint8Array(await window.saved.arrayBuffer())])),
    );
    expect(gif.picturesAt(0, gif.frames.length - 1).map((each) => read(each, STANDARD))).toEqual(
      [play(SOLVED, ["R", "U"]), SOLVED].map((cube) => cube.slice(0, length)),
    );
  }
});
