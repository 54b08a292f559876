// Both puzzles, sharing nothing with the core or the page. A cube's stickers are points in space that a move
// rotates, with x to the right, y up and z to the front.

export const SOLVED = [..."URFDLB"].map((face) => face.repeat(9)).join("");

const AXES = { U: [0, 1, 0], R: [1, 0, 0], F: [0, 0, 1], D: [0, -1, 0], L: [-1, 0, 0], B: [0, 0, -1] };

/** The stickers' middles in `URFDLB` order, on a cube six units wide. */
export const POINTS: number[][] = [
  (across, down) => [across, 3, down],
  (across, down) => [3, -down, -across],
  (across, down) => [across, -down, 3],
  (across, down) => [across, -3, -down],
  (across, down) => [-3, -down, across],
  (across, down) => [-across, -down, -3],
].flatMap((place) => [-2, 0, 2].flatMap((down) => [-2, 0, 2].map((across) => place(across, down))));

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** A move's axis, its clockwise quarter turns, and which stickers it carries. */
export function readMove(move: string) {
  const [, letter, wide, suffix] = /^([URFDLBurfdlbMESxyz])(w?)(['2]?)$/.exec(move) ?? [];
  if (!letter) throw new Error(`The model knows no move ${move}`);
  const slice = { M: "L", E: "D", S: "F" }[letter];
  const whole = { x: "R", y: "U", z: "F" }[letter];
  const axis = AXES[slice ?? whole ?? letter.toUpperCase()];
  const [low, high] = slice ? [0, 0] : whole ? [-3, 3] : wide || !AXES[letter] ? [0, 3] : [2, 3];
  const carries = (point) => low <= dot(point, axis) && dot(point, axis) <= high;
  return { axis, quarters: { "": 1, 2: 2, "'": -1 }[suffix], carries };
}

/** A point after some clockwise quarter turns, which need not be whole. */
export function turned(point: number[], axis: number[], quarters: number): number[] {
  const [sin, cos] = [Math.sin((-quarters * Math.PI) / 2), Math.cos((quarters * Math.PI) / 2)];
  return point.map((own, at) => {
    const [next, last] = [(at + 1) % 3, (at + 2) % 3];
    const crossed = axis[next] * point[last] - axis[last] * point[next];
    return own * cos + crossed * sin + axis[at] * dot(axis, point) * (1 - cos);
  });
}

export const distance = (a: number[], b: number[]) => Math.hypot(...a.map((each, at) => each - b[at]));

/** For each position, the one that its piece comes from. The board's are clockwise from the top left. */
const sources = {
  board: { A: [7, 6, 5, 4, 3, 2, 1, 0], B: [3, 0, 1, 2, 5, 6, 7, 4], C: [0, 6, 1, 3, 4, 2, 5, 7] },
  cube: {},
};

function cubeSources(move: string): number[] {
  const { axis, quarters, carries } = readMove(move);
  return POINTS.map((point) => {
    const from = carries(point) ? turned(point, axis, -quarters) : point;
    return POINTS.findIndex((each) => distance(each, from) < 0.1);
  });
}

export function sourcesOf(pieces: number, move: string): number[] {
  if (pieces === 8) return sources.board[move];
  sources.cube[move] ??= cubeSources(move);
  return sources.cube[move];
}

/** 54 stickers or 8 tiles, after these moves. */
export function play(state: string, moves: string[]): string {
  const step = (before, move) => sourcesOf(state.length, move).map((from) => before[from]);
  return moves.reduce(step, [...state]).join("");
}
