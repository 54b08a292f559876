// Reads the Fluent catalogues in www/locales, for the build, the types and the tests.
//
// A language has one catalogue, but the first load has no room for all of it. So the build splits it by what the
// source uses: `first` has the messages of the files that www/main.ts imports statically, `screens` has those that only
// the code of `defineScreen` uses, and `rest` has the others.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Message, parse, Resource, serialize, Term, Visitor } from "@fluent/syntax";
import { root } from "./run.js";

/** @typedef {{ id: { name: string } }} Reference */

const FOLDER = join(root, "www/locales");

export function languages() {
  return readdirSync(FOLDER).flatMap((name) => (name.endsWith(".ftl") ? [name.slice(0, -4)] : []));
}

/** A language's messages and terms, with no comments. @param {string} language */
export function readCatalog(language) {
  const file = join(FOLDER, `${language}.ftl`);
  return parse(readFileSync(file, "utf8"), { withSpans: false }).body.flatMap((entry) => {
    if (entry.type === "Junk")
      throw new Error(`${file}: ${entry.annotations[0]?.message} in\n${entry.content}`);
    return entry instanceof Message || entry instanceof Term ? [Object.assign(entry, { comment: null })] : [];
  });
}

/** @param {Message | Term} entry */
export const idOf = (entry) => (entry instanceof Term ? "-" : "") + entry.id.name;

/** The variables, messages and terms that an entry refers to. @param {Message | Term} entry */
export function referencesIn(entry) {
  /** @type {{ variables: string[], ids: string[] }} */
  const found = { variables: [], ids: [] };
  /** @type {Visitor} */
  const visitor = new (class extends Visitor {
    /** @override */
    visitVariableReference = (/** @type {Reference} */ { id }) => found.variables.push(id.name);
    /** @override */
    visitMessageReference = (/** @type {Reference} */ { id }) => found.ids.push(id.name);
    /** @override */
    visitTermReference = (/** @type {Reference} */ { id }) => found.ids.push(`-${id.name}`);
  })();
  visitor.visit(entry);
  return found;
}

/** These entries and all that they refer to. @param {(Message | Term)[]} catalog @param {(Message | Term)[]} entries */
export function withReferences(catalog, entries) {
  const all = new Set(entries);
  for (const entry of all) {
    const { ids } = referencesIn(entry);
    for (const other of catalog) if (ids.includes(idOf(other))) all.add(other);
  }
  return [...all];
}

/** A file of the page, and all that it imports statically. @param {string} entry */
export function staticImports(entry) {
  const files = new Set([resolve(root, entry)]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(
      /^(?:import|export) (?!type )(?:[^;"]* from )?"(\.[^"]+)"/gm,
    )) {
      const imported = join(dirname(file), `${path}.ts`);
      if (existsSync(imported)) files.add(imported);
    }
  }
  return [...files];
}

/**
 * The entries that these files use. A file uses a message by quoting its id, or by a template such as `color-${name}`.
 * @param {(Message | Term)[]} catalog
 * @param {string[]} files
 * @param {(value: string) => boolean} [isPossible] Whether a template may be given this value.
 */
export function usedBy(catalog, files, isPossible = () => true) {
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const quoted = new Set([...source.matchAll(/"([a-z][\w-]*)"/g)].map(([, id]) => id));
  const templates = [...source.matchAll(/`([a-z][\w-]*-\$\{[^`}]*\}(?:[\w-]|\$\{[^`}]*\})*)`/g)].map(
    ([, template = ""]) => new RegExp(`^${template.replace(/\$\{[^}]*\}(-\$\{[^}]*\})*/g, "([\\w-]+)")}$`),
  );
  const isUsed = (/** @type {string} */ id) =>
    quoted.has(id) || templates.some((each) => each.exec(id)?.slice(1).every(isPossible));
  return withReferences(
    catalog,
    catalog.filter((entry) => isUsed(idOf(entry))),
  );
}

/** @param {(Message | Term)[]} catalog */
const firstPart = (catalog) => usedBy(catalog, staticImports("www/main.ts"));

/** The files that can be loaded with no screen open. */
function filesOutsideScreens() {
  const files = new Set(staticImports("www/main.ts"));
  for (const file of files) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/(?<!load: \(\) => )import\("(\.[^"]+)"\)/g))
      for (const each of staticImports(join(dirname(file), `${path}.ts`))) files.add(each);
  }
  return [...files];
}

/** @param {(Message | Term)[]} entries @param {(Message | Term)[]} others */
const without = (entries, others) => entries.filter((entry) => !others.includes(entry));

/** @type {Record<string, (catalog: (Message | Term)[]) => (Message | Term)[]>} */
const PARTS = {
  first: firstPart,
  rest: (catalog) => without(usedBy(catalog, filesOutsideScreens()), firstPart(catalog)),
  screens: (catalog) => without(catalog, usedBy(catalog, filesOutsideScreens())),
  player: (catalog) => usedBy(catalog, staticImports("www/player/index.ts")),
};

/**
 * Makes `en.ftl?first`, `?rest`, `?screens` and `?player` modules whose default export is that part's text, and `?name` one with
 * the language's own name.
 * @type {import("vite").Plugin}
 */
export const catalogs = {
  name: "catalogs",
  enforce: "pre",
  load(id) {
    const [, language, part = ""] = /([\w-]+)\.ftl\?(\w+)/.exec(id) ?? [];
    if (!language) return null;
    const catalog = readCatalog(language);
    const name = catalog.find((entry) => idOf(entry) === "language-name")?.value?.elements[0];
    const text = part === "name" ? name?.value : serialize(new Resource(PARTS[part]?.(catalog)), {});
    return { code: `export default ${JSON.stringify(text)};`, moduleType: "js" };
  },
};
