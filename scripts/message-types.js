// Writes each message's id and variables as a type, so that `tsc` finds a wrong id or a missing variable.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Message } from "@fluent/syntax";
import { idOf, languages, readCatalog, referencesIn, withReferences } from "./catalogs.js";
import { root } from "./run.js";

const catalogs = languages().map(readCatalog);

/** The variables that a message needs in any language. A term's variables are its own. @param {string} id */
function variablesOf(id) {
  const entries = catalogs.flatMap((catalog) =>
    withReferences(
      catalog,
      catalog.filter((entry) => idOf(entry) === id),
    ),
  );
  return new Set(entries.flatMap((entry) => (entry instanceof Message ? referencesIn(entry).variables : [])));
}

const ids = readCatalog("en")
  .filter((entry) => entry instanceof Message)
  .map(idOf);
const fields = ids.map(
  (id) => `  "${id}": ${[...variablesOf(id)].map((name) => `"${name}"`).join(" | ") || "never"};\n`,
);
writeFileSync(
  join(root, "www/locales/message-ids.d.ts"),
  `export interface MessageVariables {\n${fields.join("")}}\n`,
);
