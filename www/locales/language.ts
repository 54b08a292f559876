// The page's current language. Each language has a Fluent catalogue (its messages) in this folder, named `<tag>.ftl`.

/** A language tag, such as `zh-Hans`. */
export type Language = string;

/** Changes the keys of an `import.meta.glob` result from paths to language tags: `./en.ftl` becomes `en`. */
export function byLanguage<Value>(files: Record<string, Value>): Record<Language, Value> {
  return Object.fromEntries(
    Object.entries(files).map(([path, value]) => [path.replace(/^.*\/|\.ftl$/g, ""), value]),
  );
}

/** Each language's name for itself. */
export const LANGUAGES: Record<Language, string> = byLanguage(
  import.meta.glob<string>("./*.ftl", { query: "?name", import: "default", eager: true }),
);

/** Fires `change` when the language is switched. */
export const languageEvents: EventTarget = new EventTarget();

/** The language for the first of these tags that has a catalogue, or English. `zh-Hant-TW` prefers `zh-Hant` to `zh-Hans`. */
export function matchLanguage(tags: readonly string[]): Language {
  const primary = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];
  const matches = tags.flatMap((tag) => {
    const related = Object.keys(LANGUAGES).filter((each) => primary(each) === primary(tag));
    return related.find((each) => tag.toLowerCase().startsWith(each.toLowerCase())) ?? related;
  });
  return matches[0] ?? "en";
}

let current: Language = "en";

export function language(): Language {
  return current;
}

export function setLanguage(next: Language): void {
  current = next;
  languageEvents.dispatchEvent(new Event("change"));
}

/** Runs the synchronous `work` with `other`, if given, as the current language. It fires no `change`. */
export function inLanguage<T>(other: Language | undefined, work: () => T): T {
  const previous = current;
  current = other ?? previous;
  try {
    return work();
  } finally {
    if (other) current = previous;
  }
}
