// Small pieces of template that several panels use.

import { html, type nothing, type TemplateResult } from "lit";
import type { Size } from "turnwise";
import type { ColorNamer } from "../../locales/errors";
import { t } from "../../locales/messages";
import { CUBE_SIZES } from "../../state/geometry";
import type { Puzzle } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { type IconName, icon } from "../../views/icons";
import { schemeOf, swatch } from "../../views/palette";
import { lazyLoad } from "./query";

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

/** A button for an element of the class `tiles`. */
export function tile(name: IconName, label: string, onClick: () => void): TemplateResult {
  return html`<button @click=${onClick}>${icon(name)}${label}</button>`;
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

export function sizeControl(chosen: Size, choose: (size: Size) => void): TemplateResult {
  const names = Object.fromEntries(CUBE_SIZES.map((size) => [size, `${size}×${size}`]));
  return segmentedControl(t("enter-size"), names, String(chosen), (size) => choose(Number(size) as Size));
}

/** A still picture. A cube's loads the full module, so keep it off the way to a first answer. */
export function picture(puzzle: Puzzle, state: string, colors: string, outlined?: number[]): TemplateResult {
  if (puzzle === "cube") lazyLoad("tw-drawing", () => import("../../views/drawing"));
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
