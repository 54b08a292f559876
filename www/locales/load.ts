// Fetches a language's catalogue for the page, in the two parts that scripts/catalogs.js splits it into.

import type { Language } from "./language";
import { addMessages } from "./messages";

const PARTS = {
  first: import.meta.glob<string>("./*.ftl", { query: "?first", import: "default" }),
  rest: import.meta.glob<string>("./*.ftl", { query: "?rest", import: "default" }),
};

export type CatalogPart = keyof typeof PARTS;

const added = new Set<string>();

async function loadPart(language: Language, part: CatalogPart): Promise<void> {
  const catalog = await PARTS[part][`./${language}.ftl`]?.();
  const key = `${language} ${part}`;
  if (catalog && !added.has(key)) addMessages(language, catalog);
  added.add(key);
}

export async function loadMessages(language: Language, parts: readonly CatalogPart[]): Promise<void> {
  await Promise.all(parts.map((part) => loadPart(language, part)));
}
