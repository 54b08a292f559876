import type { Metric } from "turnwise";
import { FIRST_ANSWER, solver } from "../solver/client";
import { type Answer, allEvidence, type Reply, trackOf } from "../state/answer";
import { SIDES, SOLVED_CUBE } from "../state/entry";
import { FACES } from "../state/geometry";
import type { QuestionOf } from "../state/question";
import type { Notes } from "../state/revision";
import type { Track } from "../state/track";
import { heldLike, pasting } from "./colors";
import { callHooks } from "./features";
import type { Ends, PuzzleSolver } from "./kind";
import { unlessInvalid } from "./refusals";
import { rowsOf } from "./rows";

const layout = "URFDLB";

async function replay({ start, goal }: Ends, text: string, metric: Metric): Promise<Track> {
  const played = await solver.play_cube(start, text);
  const { moves, states } = played;
  // Slice and whole-cube turns move the centres, and the goal is for the cube as it was held at the start.
  const end = await heldLike(states.at(-1) ?? start, SOLVED_CUBE);
  return { puzzle: "cube", moves, states, counted: played[metric], missesGoal: end !== goal };
}

/** The way from the start to the goal that their scrambles give. The solver ignores it if it is none. */
async function unscrambled({ scramble }: Notes = {}): Promise<string[] | undefined> {
  const { start = [], goal = [] } = scramble ?? {};
  if (start.length + goal.length === 0) return undefined;
  const inverses = new Map((await solver.cube_moves()).map(({ name, inverse }) => [name, inverse]));
  return [...start.map((move) => inverses.get(move) ?? move).reverse(), ...goal];
}

/** A link's moves come first, then those being followed, and then the best known. */
async function fewest(
  question: QuestionOf<"fewest">,
  answer: Answer,
  signal?: AbortSignal,
  notes?: Notes,
): Promise<Omit<Reply, "to">> {
  const { start, goal, metric } = question;
  const given = [answer.offer?.moves, answer.moves].filter((moves) => moves !== undefined);
  const played = await Promise.all(
    given.map((moves) => unlessInvalid(replay(question, moves.join(" "), metric))),
  );
  const track = played.find((each) => each && !each.missesGoal);
  const options = { goal, metric, layout, signal };
  const resume = allEvidence(answer);
  const recall = { ...options, resume, targetLength: Number.POSITIVE_INFINITY };
  const recalled = resume.length > 0 ? await unlessInvalid(solver.solve_cube(start, recall)) : undefined;
  if (recalled && recalled.length <= (track?.counted ?? recalled.length))
    return { track: track ?? trackOf(recalled), known: recalled };
  const seed = track ? [...track.moves] : await unscrambled(notes);
  const known = await solver.solve_cube(start, {
    ...options,
    ...FIRST_ANSWER,
    known: seed,
    resume: recalled?.checkpoint,
  });
  return { track: track ?? trackOf(known), known };
}

export const cube: PuzzleSolver = {
  turns: FACES.flatMap((face) => [face, `${face}'`]),
  replay,
  goalFrom: (state, goal) => heldLike(goal, state),

  async read(typed, target) {
    const rows = await rowsOf(typed);
    await Promise.all(callHooks("onTextRead", typed, rows));
    return rows.length === 1 && rows[0]?.cube ? pasting(rows[0].cube, target) : undefined;
  },

  async random({ side, scheme }) {
    const state = await solver.random_cube();
    if (side === "goal") return { change: { goal: state } };
    const { moves } = await solver.solve_cube(SOLVED_CUBE, { goal: state, layout, tables: "small" });
    return { change: { start: state, colors: scheme }, scramble: moves };
  },

  async answer(question, answer, signal, notes) {
    if (question.kind === "written") {
      const { moves, stages } = question.written;
      return { track: { ...(await replay(question, moves.join(" "), "htm")), asWritten: moves, stages } };
    }
    if (question.kind === "fewest") return fewest(question, answer, signal, notes);
    const [fromFeature] =
      question.kind === "lesson"
        ? callHooks("answerLesson", question)
        : callHooks("answerStep", question, answer, signal);
    // A link may ask for a feature that this page was built without.
    return fromFeature ?? fewest({ metric: "htm", ...question, kind: "fewest" }, answer, signal, notes);
  },

  async impossibleSide(ends) {
    const diagnoses = await Promise.all(SIDES.map((side) => solver.diagnose_cube(ends[side], { layout })));
    return SIDES.find((_, at) => diagnoses[at]?.faults.length);
  },
};
