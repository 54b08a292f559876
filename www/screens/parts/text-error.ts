// Shows what is wrong with a typed text, and where.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { describeError } from "../../locales/errors";
import { isInputError } from "../../solver/errors";
import { type Content, colorNamer } from "./controls";

export const textErrorStyles: CSSResult = css`
  mark {
    background: none;
    color: var(--danger);
    font-weight: 700;
    text-decoration: underline wavy;
    text-underline-offset: 4px;
    text-decoration-skip-ink: none;
  }
`;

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
