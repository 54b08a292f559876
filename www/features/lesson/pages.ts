// The printed pages of a lesson: its steps by stage, then the algorithms. A step has a net that shows its pieces, its
// words, and a picture for each move. The styles are in features/export/sheet.ts.

import { html, nothing, type TemplateResult } from "lit";
import type { Algorithm, Face, LessonStep } from "turnwise";
import { t } from "../../locales/messages";
import { explainAt, maskedState, type Span, type Stage, spanAt, type Track } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import "../../views/drawing";
import type { DrawingOptions } from "../../views/drawing";
import { stageTitle } from "../../views/instructions";
import { algorithmName } from "../../views/lesson/explanation";
import { type Scheme, swatch } from "../../views/palette";

/** A method with at most this many algorithms has them all printed. A larger one has only those that the lesson uses. */
const MAX_FULL_LIST = 20;
const WIDE_OR_SLICE = /w|^[MES]/;

export function lessonPages(track: Track, scheme: Scheme): TemplateResult {
  const { moves, stages = [], highlights } = track;
  const { still } = PUZZLE_VIEWS.cube;
  const explanationAt = (index: number) =>
    explainAt(track, index, (letter: Face) => swatch(letter, scheme).name);
  const part = (
    from: number,
    to: number,
    notation = moves.slice(from, to).join(" "),
  ): TemplateResult | typeof nothing =>
    from < to
      ? html`<p>${explanationAt(from)?.description}</p><p><b class="moves">${notation}</b></p>`
      : nothing;
  /** The cube at a position, with the stickers that do not matter yet in grey. */
  const picture = (at: number, options: DrawingOptions): TemplateResult => {
    const state = maskedState(track, at);
    return still(state, scheme, { ...options, marks: true });
  };
  const item = ({ from, to }: Span, content: unknown): TemplateResult => {
    const { outlined, homes: dashed } = highlights?.[from] ?? {};
    const figure = (move: string, made: number): TemplateResult =>
      html`<figure>${picture(from + made, { view: "3d", arrows: move })}<figcaption>${move}</figcaption></figure>`;
    return html`<li>${picture(from, { outlined, dashed })}<div>${content}</div>
      <div class="strip">${moves.slice(from, to).map(figure)}</div></li>`;
  };
  /** The lesson's own record of the step that starts at this position. */
  const stepAt = ({ guide, offset = 0 }: Stage, from: number): LessonStep | undefined =>
    spanAt(guide?.lesson.stages.flatMap(({ steps }) => steps) ?? [], from - offset);
  const step = (stage: Stage, { from, to }: Span): TemplateResult => {
    const whole = stepAt(stage, from);
    // The path may hold only part of a step, or moves of no lesson.
    if (!whole || whole.to - whole.from !== to - from) return item({ from, to }, part(from, to));
    const { lineUp, algorithm, repeats } = whole;
    const linedUpAt = from + lineUp;
    const oneRepetition = moves.slice(linedUpAt, linedUpAt + (to - linedUpAt) / (repeats || 1)).join(" ");
    return item(
      { from, to },
      html`${part(from, linedUpAt)}
      ${part(linedUpAt, to, repeats > 1 ? `(${oneRepetition}) × ${repeats}` : oneRepetition)}
      ${algorithm ? html`<i>${algorithmName(algorithm)}</i>` : nothing}`,
    );
  };
  const stage = (each: Stage): TemplateResult => {
    const goal = each.guide?.lesson.stages.find(({ name }) => name === each.name)?.goal;
    return html`<h3>${stageTitle(each)} <span>${explanationAt(each.from)?.stageGoal}</span>${goal && still(goal, scheme, { marks: true })}</h3>
      <ol>${(each.steps ?? [each]).map((span) => step(each, span))}</ol>`;
  };
  const { algorithms = {} } = stages.findLast(({ guide }) => guide)?.guide?.lesson ?? {};
  const all = Object.keys(algorithms) as Algorithm[];
  const used = stages.flatMap(
    (each) => each.steps?.flatMap(({ from }) => stepAt(each, from)?.algorithm ?? []) ?? [],
  );
  const listed = all.length <= MAX_FULL_LIST ? all : used.filter((name) => all.includes(name));
  const hasWideMoves = [...moves, ...Object.values(algorithms).flat()].some((move) =>
    WIDE_OR_SLICE.test(move),
  );
  return html`<p>${t("lesson-notation")} ${hasWideMoves ? t("lesson-wide-notation") : nothing}</p>
    ${stages.filter(({ from, to }) => from < to).map(stage)}
    <h3 ?hidden=${listed.length === 0}>${t("lesson-algorithms")}</h3>
    <table>${listed.map((name) => html`<tr><th>${algorithmName(name)}</th><td class="moves">${algorithms[name]?.join(" ")}</td></tr>`)}</table>`;
}
