// A made-up CFOP solve of the first screen's cube. Its OLL takes two looks, and a few moves cancel.

import type { WrittenSolution } from "../../state/revision";

const LINES = [
  "z2 F B' U' L' B R' F",
  "L' U L",
  "U U L U L'",
  "U' R' U2 R2 U R'",
  "y2 L' U2 L U' F U F'",
  "F R U R' U' F' f R U R' U' f'",
  "U2 r U R' U' r' F R F'",
  "U' x R' U R' D2 R U' R' D2 R2 x'",
];

export const EXAMPLE_SOLVE: WrittenSolution = {
  moves: LINES.flatMap((line) => line.split(" ")),
  stages: [],
  times: [
    0, 0, 270, 600, 920, 1180, 1470, 1800, 3050, 3250, 3480, 3900, 4120, 4260, 4480, 4610, 6510, 6710, 6970,
    7270, 7430, 7590, 7590, 8470, 8760, 8970, 9180, 9380, 9570, 9800, 10500, 10650, 10810, 11040, 11190,
    11400, 11590, 11720, 11950, 12090, 12240, 12460, 13410, 13540, 13710, 13840, 14010, 14210, 14430, 14620,
    14810, 15910, 15910, 16100, 16320, 16520, 16760, 16940, 17080, 17210, 17450, 17740, 17740,
  ],
};
