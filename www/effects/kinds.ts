import type { Puzzle } from "../state/track";
import { board } from "./board";
import { cube } from "./cube";
import type { PuzzleKind } from "./kind";

export const KINDS: Record<Puzzle, PuzzleKind> = { cube, board };
