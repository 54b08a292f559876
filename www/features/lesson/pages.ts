// The printed pages of a lesson: its steps by stage, then the algorithms. The pictures are nets, because the 3D cube
// does not print correctly. The styles are in features/export/sheet.ts.

import { html, nothing, type TemplateResult } from "lit";
import type { Algorithm, Face, LessonStage, LessonStep } from "turnwise";
import { t } from "../../locales/messages";
import type { LessonGuide, Track } from "../../state/track";
import { PUZZLE_VIEWS } from "../../views/by-puzzle";
import { algorithmName } from "../../views/lesson/explanation";
import { type Scheme, swatch } from "../../views/palette";

/** A method with at most this many algorithms has them all printed. A larger one has only those that the lesson uses. */
const MAX_FULL_LIST = 20;
const WIDE_OR_SLICE = /w|^[MES]/;

export function lessonPages({ highlights }: Track, guide: LessonGuide, scheme: Scheme): TemplateResult {
  const { moves, states, stages, algorithms } = guide.lesson;
  const explanationAt = (index: number) =>
    guide.explain(index, (letter: Face) => swatch(letter, scheme).name);
  const part = (from: number, to: number, notation: string): TemplateResult | typeof nothing =>
    from < to
      ? html`<p>${explanationAt(from).description}</p><p><b class="moves">${notation}</b></p>`
      : nothing;
  const step = ({ from, to, lineUp, algorithm, repeats }: LessonStep): TemplateResult => {
    const linedUpAt = from + lineUp;
    const oneRepetition = moves.slice(linedUpAt, linedUpAt + (to - linedUpAt) / (repeats || 1)).join(" ");
    return html`<li>${PUZZLE_VIEWS.cube.flat({ ...highlights?.[from], picture: true, state: states[from] ?? "", scheme })}
      <div>${part(from, linedUpAt, moves.slice(from, linedUpAt).join(" "))}
      ${part(linedUpAt, to, repeats > 1 ? `(${oneRepetition}) × ${repeats}` : oneRepetition)}
      ${algorithm ? html`<i>${algorithmName(algorithm)}</i>` : nothing}</div></li>`;
  };
  const stage = (each: LessonStage): TemplateResult =>
    html`<h3>${PUZZLE_VIEWS.cube.flat({ picture: true, state: each.goal, scheme })}${guide.stageName(each.name)} <span>${explanationAt(each.from).stageGoal}</span></h3>
      <ol>${each.steps.map(step)}</ol>`;
  const all = Object.keys(algorithms) as Algorithm[];
  const used = stages.flatMap(({ steps }) => steps.flatMap(({ algorithm }) => algorithm ?? []));
  const listed = all.length <= MAX_FULL_LIST ? all : used;
  const hasWideMoves = [...moves, ...Object.values(algorithms).flat()].some((move) =>
    WIDE_OR_SLICE.test(move),
  );
  return html`<p>${t("lesson-notation")} ${hasWideMoves ? t("lesson-wide-notation") : nothing}</p>
    ${stages.filter(({ from, to }) => from < to).map(stage)}
    <h3 ?hidden=${listed.length === 0}>${t("lesson-algorithms")}</h3>
    <table>${listed.map((name) => html`<tr><th>${algorithmName(name)}</th><td class="moves">${algorithms[name]?.join(" ")}</td></tr>`)}</table>`;
}
