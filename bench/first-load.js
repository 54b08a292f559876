// The common ways into the page, and the bytes that each fetches up to its first solution. The browser tests hold the
// page to these limits, and bench/page.js prints the figures.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../scripts/run.js";
import { RANDOM_CUBES } from "./figures.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page) => Promise<unknown>} Open Takes a new visitor up to the request for a solution. */

const [FACELETS = ""] = RANDOM_CUBES;
const SCRAMBLE = "D2 F' U2 L2 B' D2 F R2 F2 U' L' B D' R U2 F' L D B2 R'";

/** A browser fetches these outside the page, so its requests do not show them. */
const UNSEEN_PATHS = ["/sw.js", "/manifest.webmanifest", "/icon.svg"];

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page */
const solved = (page) => page.getByRole("list", { name: "Solution" }).getByRole("listitem").first().waitFor();

/** @param {Page} page */
async function example(page) {
  await page.goto("./");
  await press(page, "Solve");
}

/** @param {string} text @returns {Open} */
const pasted = (text) => async (page) => {
  await page.goto("./");
  await press(page, "Enter my cube");
  await press(page, "Paste");
  await page.getByLabel("Scramble or stickers").fill(text);
  await press(page, "Solve");
};

/** @param {string} fragment @returns {Open} */
const link = (fragment) => (page) => page.goto(`./#${fragment}`);

/** The page writes its own link to the address, so a reload opens that link and the saved work. @param {Page} page */
async function reloaded(page) {
  await link(new URLSearchParams({ cube: SCRAMBLE }).toString())(page);
  await page.waitForURL(/&moves=/);
  await page.reload();
}

/** @type {{ name: string, maxBytes: number, open: Open }[]} */
export const WAYS_IN = [
  { name: "the example", maxBytes: 210_000, open: example },
  { name: "a link with moves", maxBytes: 240_000, open: link("cube=R+U+F") },
  { name: "a link with facelets", maxBytes: 240_000, open: link(`cube=${FACELETS}`) },
  {
    name: "the page's own link",
    maxBytes: 240_000,
    open: link("cube=UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB&moves=R%27&v=1"),
  },
  { name: "a link and a reload", maxBytes: 240_000, open: reloaded },
  { name: "a pasted scramble", maxBytes: 240_000, open: pasted(SCRAMBLE) },
  { name: "pasted facelets", maxBytes: 240_000, open: pasted(FACELETS) },
];

/**
 * The files that are fetched until a solution is shown, and the sum of their sizes in dist/ at gzip's level 9.
 * @param {Page} page A new page, with service workers blocked.
 * @param {Open} open
 */
export async function firstLoad(page, open) {
  const asked = new Set(UNSEEN_PATHS);
  page.context().on("request", (request) => asked.add(new URL(request.url()).pathname));
  await open(page);
  await solved(page);
  const paths = [...asked];
  const files = paths.map((path) => readFileSync(join(root, "dist", path === "/" ? "index.html" : path)));
  return { paths, bytes: files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) };
}
