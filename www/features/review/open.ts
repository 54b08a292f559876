// Opens the review of the entry, or asks for the moves that it lacks.

import { readList } from "../../effects/read-list";
import { replaceText } from "../../effects/replace-text";
import { store } from "../../effects/store";
import { unlessInvalid } from "../../effects/unless-invalid";
import { t } from "../../locales/messages";
import { hasSolutionLine, showPaste } from "./show-paste";

/** In characters. A longer text is an export, which Paste keeps as the last list. */
const MAX_COMMENTED_LENGTH = 2000;

/** Gives the entry's text a line for the moves, and keeps what was typed. A list of two is a scramble and its moves. */
async function addSolutionLine(scramble: string): Promise<void> {
  const { entry, typed } = store.puzzleState.present;
  const text = typed?.start?.value.trim() ?? "";
  const label = `// ${t("review-solution-label")}`;
  const [lines, alone] = [text.split("\n"), `${scramble}\n${label}\n`];
  const rowsOf = async (value: string) => (await unlessInvalid(readList({ value }))) ?? [];
  const { length } = text ? await rowsOf(text) : [];
  const ways = [
    length === 1 && `${text}\n${label}\n`,
    length === 2 && lines.toSpliced(1, 0, label).join("\n"),
    text && text.length <= MAX_COMMENTED_LENGTH && `${lines.map((line) => `// ${line}\n`).join("")}${alone}`,
  ];
  let found: { value: string; hasMoves: boolean } | undefined;
  for (const value of ways) {
    if (found || !value) continue;
    const [row, other] = await rowsOf(value);
    if (!other && row?.cube?.facelets === entry.start)
      found = { value, hasMoves: !!row.cube.solution?.moves.length };
  }
  // The user may have typed on meanwhile.
  if (store.puzzleState.present.typed !== typed) return;
  replaceText("start", found?.value ?? alone);
  if (found?.hasMoves) store.open("review");
  else showPaste();
}

export async function openReview(): Promise<void> {
  const { written, scramble, typed } = store.puzzleState.present;
  const status = typed?.start?.status;
  // A text that is still being read may turn out to be a solve. If it is not, the review closes.
  if (status === "waiting" || (written && status !== "refused")) store.open("review");
  else if (scramble?.start && status !== "refused" && !hasSolutionLine())
    await addSolutionLine(scramble.start.join(" ") || store.puzzleState.present.entry.start);
  else showPaste("missing");
}
