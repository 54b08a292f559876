// Says what went wrong, for someone who knows no notation.

import { t } from "../../locales/messages";
import { swatchOfInitial } from "../../screens/enter/face";
import { countOf, DEFAULT_SCHEME_INITIALS, hasPlainFaces } from "../../state/entry";
import { centerOf, sizeOf } from "../../state/geometry";
import { cubeMoves } from "../../views/move-definitions";
import { type Scheme, swatch } from "../../views/palette";
import { cannotOccurTwice, indexOfTwin } from "./draft";
import type { FoundCube, Mistake } from "./search";

/** What a move turns: "the red face", or without centres "the right face". */
function partTurned(name: string | undefined, state: string, scheme: Scheme): string {
  const size = sizeOf(state);
  const move = cubeMoves(size).get(name ?? "");
  if (!move) return "";
  const { layers, face } = move;
  return t("lost-part", { layers, face, size, color: swatch(centerOf(state, face), scheme).name });
}

function describeMistake({ wrongMove: { at, kind, moves }, meant, state }: Mistake, scheme: Scheme): string {
  return t(`lost-mistake-${kind}`, {
    move: String(at + 1),
    next: String(at + 2),
    part: partTurned(meant, state, scheme),
    other: partTurned(moves.at(-1), state, scheme),
    last: String(at + moves.length),
  });
}

export function describeFound({ state, made }: FoundCube, scheme: Scheme): string[] {
  if (hasPlainFaces(state)) return [t("lost-solved")];
  if (!made) return [t("lost-unexplained")];
  if (made.mistakes.length === 0) return [t("lost-as-expected")];
  // The core lists every move that was not made, but the first says it all.
  const firstBehind = made.mistakes.find(({ wrongMove }) => wrongMove.kind === "behind");
  return made.mistakes
    .filter((mistake) => mistake.wrongMove.kind !== "behind" || mistake === firstBehind)
    .map((mistake) => describeMistake(mistake, scheme));
}

/** Says what may be wrong with six faces, given as colour initials, that do not make the user's cube. */
export function describeNoCube(seen: readonly string[]): string {
  const stickers = seen.join("");
  const perColor = stickers.length / 6;
  const [many, few] = [1, -1].map((sign) =>
    [...DEFAULT_SCHEME_INITIALS].find((color) => Math.sign(countOf(color, stickers) - perColor) === sign),
  );
  if (!many || !few) return t("lost-no-cube");
  const twins = seen.map((face, index) => (cannotOccurTwice(face) ? indexOfTwin({ face, index }, seen) : -1));
  const first = twins.findIndex((twin) => twin >= 0);
  if (first >= 0) return t("lost-face-twice", { first: first + 1, second: (twins[first] ?? 0) + 1 });
  const colors = { many: swatchOfInitial(many).name, few: swatchOfInitial(few).name };
  const count = countOf(many, stickers);
  return count === perColor + 1
    ? t("lost-wrong-color", colors)
    : t("lost-too-many", { ...colors, count, all: perColor });
}
