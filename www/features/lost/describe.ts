// Says what went wrong, for someone who knows no notation.

import { t } from "../../locales/messages";
import { centerOf, sizeOf } from "../../state/geometry";
import { cubeMoves } from "../../views/move-definitions";
import { type Scheme, swatch } from "../../views/palette";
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
    part: partTurned(meant, state, scheme),
    other: partTurned(moves[0], state, scheme),
    last: String(at + moves.length),
  });
}

export function describeFound({ made }: FoundCube, scheme: Scheme): string[] {
  if (!made) return [t("lost-unexplained")];
  if (made.mistakes.length === 0) return [t("lost-no-mistake")];
  // The core lists every move that was not made, but the first says it all.
  const firstBehind = made.mistakes.find(({ wrongMove }) => wrongMove.kind === "behind");
  return made.mistakes
    .filter((mistake) => mistake.wrongMove.kind !== "behind" || mistake === firstBehind)
    .map((mistake) => describeMistake(mistake, scheme));
}
