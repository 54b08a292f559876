// Small pieces of template that several panels use.

import { html, nothing, type TemplateResult } from "lit";
import { type ColorNamer, describeError } from "../../locales/errors";
import { isInputError } from "../../solver/errors";
import type { Puzzle } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { type IconName, icon } from "../../views/icons";
import { schemeOf, swatch } from "../../views/palette";

export type Content = TemplateResult | typeof nothing;

export function iconButton(
  name: IconName,
  label: string,
  onClick: () => void,
  enabled = true,
): TemplateResult {
  // Use `aria-disabled`, because a `disabled` button loses the keyboard focus.
  return html`<button class="quiet icon" aria-label=${label} title=${label} aria-disabled=${!enabled}
    @click=${() => enabled && onClick()}>${icon(name)}</button>`;
}

/** A row of buttons, of which at most one is selected. */
export function segmentedControl<Choice extends string>(
  label: string,
  choices: Partial<Record<Choice, unknown>>,
  chosen: NoInfer<Choice> | undefined,
  choose: (choice: Choice) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>${(Object.keys(choices) as Choice[]).map(
    (choice) =>
      html`<button aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${choices[choice]}</button>`,
  )}</div>`;
}

/** A still picture. A cube's loads the full module, so keep it off the way to a first answer. */
export function picture(puzzle: Puzzle, state: string, colors: string, outlined?: number[]): TemplateResult {
  return PUZZLE_VIEWS[puzzle].still(state, schemeOf(colors), { outlined });
}

/** `colors` is a scheme's initials. The result gives a face letter's colour name in the current language. */
export function colorNamer(colors: string): ColorNamer {
  return (letter) => swatch(letter, schemeOf(colors)).name;
}

/** The value of the field that fired an event. */
export function inputValue(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** In characters: the text on each side of an error, and the wrong part itself. */
const MAX_CONTEXT_LENGTH = 20;
const MAX_MARKED_LENGTH = 80;

function excerpt(source: string, [start, end]: readonly [number, number]): TemplateResult {
  const before = source.slice(source.lastIndexOf("\n", start - 1) + 1, start);
  const [after = ""] = source.slice(end).split("\n", 1);
  const truncate = (text: string, limit: number): string =>
    text.length > limit ? `${text.slice(0, limit)}…` : text;
  const lead = before.length > MAX_CONTEXT_LENGTH ? `…${before.slice(-MAX_CONTEXT_LENGTH)}` : before;
  return html`<code>${lead}<mark>${truncate(source.slice(start, end), MAX_MARKED_LENGTH) || "\u00a0"}</mark>${truncate(after, MAX_CONTEXT_LENGTH)}</code>`;
}

/** Shows an input error, under an excerpt of `source` with the wrong part marked. */
export function textError(error: unknown, source: string, colors: string): Content {
  if (!isInputError(error)) return nothing;
  return html`${error.span ? excerpt(source, error.span) : nothing}
    <p class="fault">${describeError(error, colorNamer(colors))}</p>`;
}
