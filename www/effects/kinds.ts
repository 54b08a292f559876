import type { Puzzle } from "../state/track";
import { board } from "./board";
import { cube } from "./cube";
import type { PuzzleSolver } from "./kind";

export const PUZZLE_SOLVERS: Record<Puzzle, PuzzleSolver> = { cube, board };
