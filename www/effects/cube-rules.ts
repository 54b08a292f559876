import { solver } from "../solver/client";
import { allHoldings } from "../state/holdings";
import type { CubeRules } from "../state/smart-cube";

export async function cubeRules(): Promise<CubeRules> {
  const [moves, holdings] = await Promise.all([solver.cube_moves({ size: 3 }), allHoldings(solver, 3)]);
  return { moves: new Map(moves.map((move) => [move.name, move])), holdings };
}
