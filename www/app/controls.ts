// Small pieces of template that several panels use.

import { html, nothing, type TemplateResult } from "lit";
import type { TurnwiseError } from "turnwise";
import { type ColorNamer, describeError } from "../i18n/errors";
import type { Puzzle } from "../playback/track";
import "../views/board";
import { type IconName, icon } from "../views/icons";
import "../views/net";
import { swatch } from "../views/palette";
import "./excerpt";
import { schemeOf } from "./state/scheme";

export type Content = TemplateResult | typeof nothing;

export function iconButton(name: IconName, label: string, act: () => void, enabled = true): TemplateResult {
  // Not `disabled`, which would drop the keyboard's focus on the last undo.
  return html`<button class="quiet icon" aria-label=${label} title=${label} aria-disabled=${!enabled}
    @click=${act}>${icon(name)}</button>`;
}

/** Buttons of which exactly one is pressed. */
export function segments<Choice extends string>(
  label: string,
  choices: Record<Choice, unknown>,
  chosen: NoInfer<Choice> | undefined,
  choose: (choice: Choice) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>${(Object.keys(choices) as Choice[]).map(
    (choice) =>
      html`<button aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${choices[choice]}</button>`,
  )}</div>`;
}

export function picture(
  puzzle: Puzzle,
  state: string,
  colors: string,
  marked: number[] = [],
): TemplateResult {
  return puzzle === "cube"
    ? html`<tw-net picture .state=${state} .scheme=${schemeOf(colors)} .selected=${marked}></tw-net>`
    : html`<tw-board picture .state=${state}></tw-board>`;
}

export function colorNamer(colors: string): ColorNamer {
  return (letter) => swatch(letter, schemeOf(colors)).name;
}

/** What is wrong with some text, under the stretch of it that is at fault. */
export function textFault(error: TurnwiseError | undefined, source: string, colors: string): Content {
  if (!error) return nothing;
  return html`<tw-excerpt .source=${source} .span=${error.span}></tw-excerpt>
    <p class="fault">${describeError(error, colorNamer(colors))}</p>`;
}
