import type { Puzzle } from "../state/track";
import { boardSolver } from "./board-solver";
import { cube } from "./cube-solver";
import type { PuzzleSolver } from "./puzzle-solver";

export const PUZZLE_SOLVERS: Record<Puzzle, PuzzleSolver> = { cube, board: boardSolver };
