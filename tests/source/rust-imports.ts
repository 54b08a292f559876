// Finds which Rust files import which. A re-export is followed to the file that defines the name.

import { posix } from "node:path";

/** The paths of one `use`, with its braces expanded. */
function pathsOf(tree: string): string[][] {
  const open = tree.lastIndexOf("{");
  if (open < 0)
    return tree
      .split(",")
      .filter((path) => path.trim())
      .map((path) => path.trim().split(" as ")[0].split("::"));
  const [close, head] = [tree.indexOf("}", open), /[\w:]*$/.exec(tree.slice(0, open))[0]];
  const inner = tree
    .slice(open + 1, close)
    .split(",")
    .filter((each) => each.trim());
  return pathsOf(
    tree.slice(0, open - head.length) +
      inner.map((each) => head + each.trim()).join(",") +
      tree.slice(close + 1),
  );
}

/** The modules that each module imports. `files` are one crate's, with names relative to its root folder. */
export function importsOf(files: { name: string; text: string }[]): Map<string, string[]> {
  const moduleOf = (name) => posix.join("/", name.replace(/(^|\/)(mod|lib|main)\.rs$|\.rs$/, ""));
  const code = new Map(
    files.map(({ name, text }) => [
      moduleOf(name),
      text.split("#[cfg(test)]\nmod tests {")[0].replace(/^\s*\/\/.*/gm, ""),
    ]),
  );
  const uses = (module, pattern) =>
    [...code.get(module).matchAll(pattern)].flatMap(([, tree]) => pathsOf(tree.replace(/\s+/g, " ")));

  function definingModule(module: string, [name, ...rest]: string[]): string | undefined {
    const next = { crate: "/", super: posix.dirname(module), self: module }[name] ?? posix.join(module, name);
    if (code.has(next) && rest.length > 0) return definingModule(next, rest);
    if (
      new RegExp(`\\b(struct|enum|fn|const|type|trait|static|macro_rules!) ${name}\\b`).test(code.get(module))
    )
      return module;
    if (code.has(next)) return next;
    const reexports = uses(module, /^pub(?:\(\w+\))? use ([^;]+);/gm).filter((path) =>
      [name, "*"].includes(path.at(-1)),
    );
    return reexports.map((path) => definingModule(module, path.with(-1, name))).find(Boolean);
  }

  const edges = (module) =>
    uses(module, /^use ([^;]+);/gm)
      .filter(([first]) => ["crate", "super"].includes(first) || code.has(posix.join(module, first)))
      .map((path) => definingModule(module, path.at(-1) === "*" ? path.with(-1, "self") : path))
      .filter((used) => used && used !== module);
  return new Map([...code.keys()].map((module) => [module, edges(module)]));
}
