// Formats the messages of the Fluent catalogues in the current language.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { type Language, language } from "./language";
import type { MessageVariables } from "./message-ids";

export type MessageId = keyof MessageVariables;

type Values = Record<string, string | number>;

/** For an unknown id, `Id` becomes every id. It then needs no variables, so that `tsc` reports the id itself. */
type VariableNames<Id extends MessageId> = MessageId extends Id ? never : MessageVariables[Id];

/** The arguments of `t` after the id. They are required only if the message has variables. */
type Variables<Id extends MessageId> = [VariableNames<Id>] extends [never]
  ? [variables?: Values]
  : [variables: Record<VariableNames<Id>, string | number> & Values];

const bundles = new Map<Language, FluentBundle>();

/** Adds some or all of a language's catalogue. */
export function addMessages(tag: Language, catalog: string): void {
  // Fluent would put invisible Unicode direction marks around variables, and users would copy them with the text.
  const bundle = bundles.get(tag) ?? new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(catalog));
  bundles.set(tag, bundle);
}

export function hasMessage(id: string): id is MessageId {
  return bundles.get(language())?.hasMessage(id) ?? false;
}

/** The text of a message. A number is written in the language's format, so pass a string to keep its digits as they are. */
export function t<Id extends MessageId>(id: Id, ...[variables]: Variables<Id>): string {
  const bundle = bundles.get(language());
  const pattern = bundle?.getMessage(id)?.value;
  if (!bundle || !pattern) throw new Error(`The message "${id}" is not loaded.`);
  return bundle.formatPattern(pattern, variables);
}

/** Joins items as the current language does: "a, b and c". */
export function listOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(t("language-list-locale")).format(items.map(String));
}
