// The message catalogues. `tsc` checks that every id and variable in the source exists in them.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { idOf, languages, readCatalog, referencesIn, usedBy } from "../../scripts/catalogs.js";

const sources = readdirSync("www", { recursive: true })
  .filter((name) => /(?<!\.test|\.d)\.ts$/.test(name))
  .map((name) => `www/${name}`);

const code = [...sources, "pkg/core/turnwise.d.ts", "pkg/solver.d.ts", "src/search/masks/mask.rs"]
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");
const stringsAndKeys = new Set(
  [...code.matchAll(/"([\w-]+)"|(\w+)\??:/g)].map(([, text, key]) => text ?? key),
);

const isKnown = (value) => /^\d+$/.test(value) || stringsAndKeys.has(value);

/** A template's value is a number, or a string or key of the page or the core, or several of those joined by dashes. */
const isPossible = (value) =>
  isKnown(value) ||
  [...value.matchAll(/-/g)].some(
    ({ index }) => isKnown(value.slice(0, index)) && isPossible(value.slice(index + 1)),
  );

/** Terms, whose ids start with a dash, are each language's own. */
const messageIds = (catalog) => catalog.map(idOf).filter((id) => !id.startsWith("-"));

test.each(languages())("%s has each of the English messages once, and no others", (language) => {
  expect(messageIds(readCatalog(language)).sort()).toEqual(
    [...new Set(messageIds(readCatalog("en")))].sort(),
  );
});

test.each(languages())("%s has no unused message, and refers to none that it lacks", (language) => {
  const catalog = readCatalog(language);
  const ids = catalog.map(idOf);
  const used = usedBy(catalog, sources, isPossible).map(idOf);
  // The build reads the language's name.
  expect(ids.filter((id) => !used.includes(id))).toEqual(["language-name"]);
  expect(catalog.flatMap((entry) => referencesIn(entry).ids).filter((id) => !ids.includes(id))).toEqual([]);
});

test("no source file of the page holds Chinese", () => {
  const chinese = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;
  expect(sources.filter((file) => chinese.test(readFileSync(file, "utf8")))).toEqual([]);
});

test("code that uses messages is loaded after them", () => {
  const loadsCatalogFirst =
    /(lazy(Load|Module)\(\s*"[\w-]+",|loadCode\(|defineScreen\("[\w-]+", \{\s*(place: "main",\s*)?load:)\s*\(\) =>\s*import\(/g;
  const dynamicImports = (text) => text.match(/\bimport\("\./g)?.length ?? 0;
  const unguarded = sources.filter((file) =>
    dynamicImports(readFileSync(file, "utf8").replace(loadsCatalogFirst, "")),
  );
  expect(unguarded).toEqual([]);
});
