// The gallery's examples. Each is the moves that produce it from the solved puzzle.

import type { Size } from "turnwise";

export const CUBE_EXAMPLES = {
  2: {
    plain: "",
    "three-turns": "R U F",
    "cube-in-cube": "R F U' R2 U F' R U F2 R2",
    "swapped-corners": "R U R' U' R' F R2 U' R' U' R U R' F'",
  },
  3: {
    plain: "",
    "three-turns": "R U F",
    checkerboard: "U2 D2 F2 B2 L2 R2",
    "cube-in-cube": "F L F U' R U F2 L2 U' L' B D' B' L2 U",
    "three-cubes": "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'",
    superflip: "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
    "four-spots": "F2 B2 U D' R2 L2 U D'",
    "six-spots": "U D' R L' F B' U D'",
    stripes: "F U F R L2 B D' R D2 L D' B R2 L F U F",
    crosses: "U F B' L2 U2 L2 F' B U2 L2 U",
    anaconda: "L U B' U' R L' B R' F B' D R D' F'",
    python: "F2 R' B' U R' L F' L F' B D' R B L2",
    tetris: "L R F B U' D' L' R'",
    "six-ts": "F2 R2 U2 F' B D2 L2 F B",
    "twisted-peaks": "F D2 B R B' L' F D' L2 F2 R F' R' F2 L' F'",
  },
  4: {
    plain: "",
    "three-turns": "Rw U Fw",
    "cube-in-cube": "Fw Lw Fw Uw' Rw Uw Fw2 Lw2 Uw' Lw' Bw Dw' Bw' Lw2 Uw",
    "six-spots": "U D' R L' F B' U D'",
    "flipped-edge": "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2",
    "swapped-edges": "2R2 U2 2R2 Uw2 2R2 2U2",
  },
} as const;

export const BOARD_EXAMPLES = {
  base: "",
  "three-moves": "CAB",
  classic: "BCABCCB",
  "rows-swapped": "A",
  farthest: "ABBBCABBBCBBBCBCABCBBB",
} as const;

export type Example =
  { [Each in Size]: keyof (typeof CUBE_EXAMPLES)[Each] }[Size] | keyof typeof BOARD_EXAMPLES;
