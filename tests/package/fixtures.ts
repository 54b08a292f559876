import { readdirSync } from "node:fs";
import { resolve } from "node:path";

/** The fixtures of one kind from every release, such as `program-v1.js`. */
export function fixtures(kind: string): string[] {
  const names = readdirSync("tests/fixtures").filter((name) => name.startsWith(`${kind}-v`));
  if (names.length === 0) throw new Error(`There is no fixture ${kind}-v….`);
  return names.sort().map((name) => resolve("tests/fixtures", name));
}
