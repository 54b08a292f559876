// Imports point one way. docs/architecture.md draws these layers.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const BASE = ["error", "text"];
const CRATE = {
  error: [],
  text: [],
  board: BASE,
  cube: BASE,
  color: [...BASE, "cube"],
  search: [...BASE, "cube"],
  scan: [...BASE, "cube", "color"],
  method: [...BASE, "cube", "search"],
  judge: [...BASE, "board", "cube", "search"],
  wasm: [...BASE, "board", "cube", "color", "scan", "search", "method", "judge"],
};

const SHARED = ["engine", "i18n", "playback", "views"];
const PAGE = {
  engine: [],
  playback: [],
  i18n: ["engine"],
  views: ["engine", "i18n", "playback"],
  guided: SHARED,
  learn: SHARED,
  proof: SHARED,
  player: [...SHARED, "../lib", "../pkg"],
  scan: [...SHARED, "guided"],
  app: [...SHARED, "guided", "learn", "proof", "scan"],
  main: [...SHARED, "app"],
};

function sources(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
  return names
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(`${folder}/${name}`, "utf8") }));
}

const layerOf = (name) => /^(\.\.\/)*[^/.]+/.exec(name)[0];

/** Each use of a layer that the table does not allow. A layer that it lacks may use nothing. */
function breaches(files, allowed, usesOf) {
  const uses = files.flatMap((file) => usesOf(file).map((used) => [file.name, used]));
  expect(uses.length).toBeGreaterThan(files.length / 2);
  return uses.filter(([name, used]) => used !== layerOf(name) && !allowed[layerOf(name)]?.includes(used));
}

const page = sources("www", /(?<!\.test)\.ts$/);

test("the crate's modules import downwards", () => {
  // `crate::{…}` and a `super` that climbs to the root would hide their targets, so they count as breaches.
  const usesOf = ({ name, text }) => {
    const code = text.replace(/^\s*\/\/.*/gm, "");
    const depth = name.replace("/mod.rs", "").split("/").length;
    const climbs = new RegExp(`^use (super::){${depth}}`, "m").test(code) ? ["the root"] : [];
    return [...[...code.matchAll(/\bcrate::(\w*)/g)].map((match) => match[1]), ...climbs];
  };
  expect(breaches(sources("src", /^(?!bin\/|lib\.rs).*\.rs$/), CRATE, usesOf)).toEqual([]);
});

test("the page's folders import downwards", () => {
  const usesOf = ({ name, text }) =>
    [...text.matchAll(/"(\.\.?\/[^"]+)"/g)].map(([, path]) => layerOf(posix.join(posix.dirname(name), path)));
  expect(breaches(page, PAGE, usesOf)).toEqual([]);
});

test("only the worker loads the wasm module", () => {
  const loaders = page.filter(({ text }) =>
    /^import (?!type)[^;]*"turnwise"|import\("turnwise"\)[^.]/m.test(text),
  );
  expect(loaders.map(({ name }) => name)).toEqual(["engine/worker.ts"]);
});

test("playback touches no DOM", () => {
  const touching = page.filter(
    ({ name, text }) => name.startsWith("playback/") && /\bdocument\.|HTMLElement|"lit/.test(text),
  );
  expect(touching.map(({ name }) => name)).toEqual([]);
});
