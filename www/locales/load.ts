// Fetches a language's messages. scripts/catalogs.js splits them into parts: `first` is what the first page load needs,
// `screens` is for the screens that open on top, and `rest` is for other code that loads on demand.

import type { Language } from "./language";
import { addMessages } from "./messages";

const PARTS = {
  first: import.meta.glob<string>("./*.ftl", { query: "?first", import: "default" }),
  rest: import.meta.glob<string>("./*.ftl", { query: "?rest", import: "default" }),
  screens: import.meta.glob<string>("./*.ftl", { query: "?screens", import: "default" }),
};

export type CatalogPart = keyof typeof PARTS;

const loadedParts = new Set<string>();

async function loadPart(language: Language, part: CatalogPart): Promise<void> {
  const catalog = await PARTS[part][`./${language}.ftl`]?.();
  const key = `${language} ${part}`;
  if (catalog && !loadedParts.has(key)) addMessages(language, catalog);
  loadedParts.add(key);
}

export async function loadMessages(language: Language, parts: readonly CatalogPart[]): Promise<void> {
  await Promise.all(parts.map((part) => loadPart(language, part)));
}
