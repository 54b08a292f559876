// Fetches a language's catalogue for the page, in the two parts that scripts/catalogs.js splits it into.

import type { Language } from "./language";
import { addMessages } from "./messages";

const PARTS = {
  first: import.meta.glob<string>("./*.ftl", { query: "?first", import: "default" }),
  rest: import.meta.glob<string>("./*.ftl", { query: "?rest", import: "default" }),
};

export type CatalogPart = keyof typeof PARTS;

const added = new Set<string>();

export async function loadMessages(language: Language, parts: readonly CatalogPart[]): Promise<void> {
  const catalogs = await Promise.all(parts.map((part) => PARTS[part][`./${language}.ftl`]?.()));
  for (const catalog of catalogs) {
    if (catalog && !added.has(catalog)) addMessages(language, catalog);
    added.add(catalog ?? "");
  }
}
