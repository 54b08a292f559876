// Imports point one way. docs/architecture.md draws these layers.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { importsOf } from "./rust-imports";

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

const VIEWS = ["engine", "i18n", "playback", "views"];
const PANELS = [...VIEWS, "desk", "store", "ui"];
const PAGE = {
  engine: [],
  playback: [],
  desk: ["playback"],
  i18n: ["engine"],
  views: ["engine", "i18n", "playback"],
  learn: VIEWS,
  scan: VIEWS,
  teaching: VIEWS,
  player: [...VIEWS, "teaching"],
  store: [...VIEWS, "desk", "teaching"],
  ui: [...VIEWS, "desk", "store"],
  steps: PANELS,
  lesson: [...PANELS, "teaching"],
  enter: [...PANELS, "scan"],
  follow: [...PANELS, "steps", "lesson", "teaching"],
  app: [...PANELS, "enter", "follow", "learn"],
  main: [...PANELS, "app"],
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

/** The circles of a graph, one for each edge that closes one. */
function circles(graph) {
  expect([...graph.values()].flat().filter((used) => graph.has(used)).length).toBeGreaterThan(graph.size);
  const [found, seen] = [[], new Set()];
  const visit = (name, path) => {
    if (path.includes(name)) found.push([...path.slice(path.indexOf(name)), name].join(" → "));
    else if (!seen.has(name))
      for (const used of seen.add(name) && new Set(graph.get(name))) visit(used, [...path, name]);
  };
  for (const name of graph.keys()) visit(name, []);
  return found;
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

test("no file of the crate or the command line imports itself through others", () => {
  for (const files of [sources("src", /^(?!bin\/).*\.rs$/), sources("src/bin/turnwise", /\.rs$/)]) {
    expect(circles(importsOf(files))).toEqual([]);
  }
});

test("the page's folders import downwards", () => {
  const usesOf = ({ name, text }) =>
    [...text.matchAll(/"(\.\.?\/[^"]+)"/g)].map(([, path]) => layerOf(posix.join(posix.dirname(name), path)));
  expect(breaches(page, PAGE, usesOf)).toEqual([]);
});

test("no file of the page or the package imports itself through others", () => {
  const files = ["www", "lib"].flatMap((folder) =>
    sources(folder, /(?<!\.test)\.ts$/).map(({ name, text }) => ({ name: `${folder}/${name}`, text })),
  );
  const stem = (name) => name.replace(/(\.d)?\.[jt]s$/, "");
  const uses = ({ name, text }) =>
    [...text.matchAll(/(?:from |import |import\()"(\.\.?\/[^"]+)"/g)].map(([, path]) =>
      stem(posix.join(posix.dirname(name), path)),
    );
  expect(circles(new Map(files.map((file) => [stem(file.name), uses(file)])))).toEqual([]);
});

test("the page reaches the core only through the one solver", () => {
  const loaders = page.filter(({ text }) =>
    /^import (?!type)[^;]*"turnwise(\/solver)?"|import\("turnwise"\)[^.]/m.test(text),
  );
  expect(loaders.map(({ name }) => name)).toEqual(["engine/solver.ts"]);
});

test("playback and the desk touch no DOM", () => {
  const touching = page.filter(
    ({ name, text }) => /^(playback|desk)\//.test(name) && /\bdocument\.|HTMLElement|"lit/.test(text),
  );
  expect(touching.map(({ name }) => name)).toEqual([]);
});
