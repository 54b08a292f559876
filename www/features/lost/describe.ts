// Says what went wrong, for someone who knows no notation.

import { t } from "../../locales/messages";
import { centerOf } from "../../state/geometry";
import { moveDefinitions } from "../../views/move-definitions";
import { type Scheme, swatch } from "../../views/palette";
import type { FoundCube, Slip } from "./search";

/** What a move turns: "the red face". */
function partTurned(name: string | undefined, state: string, scheme: Scheme): string {
  const move = moveDefinitions().cube.get(name ?? "");
  if (!move) return "";
  return t("lost-part", { layers: move.layers, color: swatch(centerOf(state, move.face), scheme).name });
}

function describeSlip({ wrongMove: { at, kind, moves }, meant, state }: Slip, scheme: Scheme): string {
  return t(`lost-slip-${kind}`, {
    move: String(at + 1),
    part: partTurned(meant, state, scheme),
    other: partTurned(moves[0], state, scheme),
    last: String(at + moves.length),
  });
}

export function describeFound({ made }: FoundCube, scheme: Scheme): string[] {
  if (!made) return [t("lost-unexplained")];
  if (made.slips.length === 0) return [t("lost-no-slip")];
  // The core lists every move that was not made, but the first says it all.
  const firstBehind = made.slips.find(({ wrongMove }) => wrongMove.kind === "behind");
  return made.slips
    .filter((slip) => slip.wrongMove.kind !== "behind" || slip === firstBehind)
    .map((slip) => describeSlip(slip, scheme));
}
