// Imports point one way. docs/architecture.md draws these layers.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { staticImports } from "../../scripts/catalogs.js";
import { importsOf } from "./rust-imports";

const BASE = ["error", "text"];
const CRATE = {
  error: [],
  text: [],
  board: BASE,
  cube: BASE,
  read: [...BASE, "cube"],
  scan: [...BASE, "cube"],
  search: [...BASE, "cube", "read"],
  method: [...BASE, "cube", "read", "search"],
  locate: [...BASE, "cube", "search"],
  draw: [...BASE, "cube", "read", "search"],
  judge: [...BASE, "board", "cube", "read", "search"],
  wasm: [...BASE, "board", "cube", "read", "scan", "search", "method", "locate", "draw", "judge"],
};

const PAGE = {
  solver: [],
  state: ["pkg"],
  locales: ["solver", "state"],
  views: ["solver", "state", "locales"],
  player: ["pkg", "solver", "state", "locales", "views"],
  effects: ["solver", "state", "locales", "views"],
  screens: ["pkg", "solver", "state", "locales", "views", "effects"],
  features: ["solver", "state", "locales", "views", "effects", "screens"],
  main: ["views", "effects", "screens", "features"],
};

function sources(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
  return names
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(`${folder}/${name}`, "utf8") }));
}

const layerOf = (name) => /[^/.]+/.exec(name)[0];

/** Each use of a layer that the table does not allow. A layer that it lacks may use nothing. */
function violations(files, allowed, usesOf) {
  const uses = files.flatMap((file) => usesOf(file).map((used) => [file.name, used]));
  expect(uses.length).toBeGreaterThan(files.length / 2);
  return uses.filter(([name, used]) => used !== layerOf(name) && !allowed[layerOf(name)]?.includes(used));
}

/** The cycles of a graph, one for each edge that closes one. */
function cycles(graph) {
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
  // `crate::{…}` and a `super` that climbs to the root would hide their targets, so they count as violations.
  const usesOf = ({ name, text }) => {
    // The readers' public paths are under `cube`, which re-exports them and uses none.
    const code = text.replace(/^\s*\/\/.*|^pub use crate::read::\*;/gm, "");
    const depth = name.replace("/mod.rs", "").split("/").length;
    const climbs = new RegExp(`^use (super::){${depth}}`, "m").test(code) ? ["the root"] : [];
    return [...[...code.matchAll(/\bcrate::(\w*)/g)].map((match) => match[1]), ...climbs];
  };
  expect(violations(sources("src", /^(?!bin\/|lib\.rs).*\.rs$/), CRATE, usesOf)).toEqual([]);
});

test("no file of the crate or the command line imports itself through others", () => {
  for (const files of [sources("src", /^(?!bin\/).*\.rs$/), sources("src/bin/turnwise", /\.rs$/)]) {
    expect(cycles(importsOf(files))).toEqual([]);
  }
});

/** The paths from www/ of the files that a file of the page imports. */
const importsOfPage = ({ name, text }) =>
  [...text.matchAll(/"(\.\.?\/[^"]+)"/g)].map(([, path]) => posix.join(posix.dirname(name), path));

test("the page's folders import downwards", () => {
  expect(violations(page, PAGE, (file) => importsOfPage(file).map(layerOf))).toEqual([]);
});

test("the views and the player know tracks and geometry, and nothing else of the state", () => {
  const importsIn = (folder) => page.filter(({ name }) => folder.test(name)).flatMap(importsOfPage);
  const allowed = new Set(["state/geometry", "state/track"]);
  const fromState = importsIn(/^(views|player|locales)\//).filter((path) => path.startsWith("state/"));
  expect(new Set(fromState)).toEqual(allowed);
  const fromOutside = importsIn(/^views\/playback\//).filter((path) => !path.startsWith("views/playback/"));
  expect(new Set(fromOutside)).toEqual(allowed);
});

test("a feature is imported only by the list, which names every one", () => {
  const featureOf = (path) => /^features\/([^/]+)\//.exec(path)?.[1];
  const fromOutside = page.flatMap((file) =>
    importsOfPage(file)
      .filter((path) => featureOf(path) && featureOf(path) !== featureOf(file.name))
      .map((path) => `${file.name} → ${path}`),
  );
  const folders = readdirSync("www/features").filter((name) => name !== "list.ts");
  expect(fromOutside.sort()).toEqual(
    folders.map((name) => `features/list.ts → features/${name}/register`).sort(),
  );
});

test("a feature's elements are not in the first load", () => {
  const eager = staticImports("www/main.ts").filter((file) => /features[\\/].*[\\/]/.test(file));
  expect(eager.length).toBeGreaterThanOrEqual(readdirSync("www/features").length - 1);
  expect(eager.filter((file) => readFileSync(file, "utf8").includes("@customElement"))).toEqual([]);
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
  expect(cycles(new Map(files.map((file) => [stem(file.name), uses(file)])))).toEqual([]);
});

test("the page reaches the core only through the one solver", () => {
  const loaders = page.filter(({ text }) =>
    /^import (?!type)[^;]*"turnwise(\/solver)?"|import\("turnwise"\)[^.]/m.test(text),
  );
  expect(loaders.map(({ name }) => name)).toEqual(["solver/client.ts"]);
});

test("the state and playback touch no DOM", () => {
  const touching = page.filter(
    ({ name, text }) => /^(state|views\/playback)\//.test(name) && /\bdocument\.|HTMLElement|"lit/.test(text),
  );
  expect(touching.map(({ name }) => name)).toEqual([]);
});
