// Both puzzles, sharing nothing with the core or the page. A cube's stickers are points in space that a move
// rotates, with x to the right, y up and z to the front.

export const solvedOf = (size: number) => [..."URFDLB"].map((face) => face.repeat(size * size)).join("");
export const SOLVED = solvedOf(3);
export const sizeOf = (state: { length: number }) => Math.sqrt(state.length / 6);
export const facesOf = (state: string) => state.match(new RegExp(`.{${state.length / 6}}`, "g"));
/** Six plain faces, any way up. */
export const isSolved = (state: string) => facesOf(state).every((face) => new Set(face).size === 1);

/** The rotations that give the 24 ways to hold a cube. */
export const HOLDINGS = ["", "x", "x2", "x'", "z", "z'"].flatMap((tip) =>
  ["", "y", "y2", "y'"].map((spin) => [tip, spin].filter(Boolean)),
);

const AXES = { U: [0, 1, 0], R: [1, 0, 0], F: [0, 0, 1], D: [0, -1, 0], L: [-1, 0, 0], B: [0, 0, -1] };

/** The stickers' middles in `URFDLB` order, on a cube whose stickers are two units wide. */
export function pointsOf(size: number): number[][] {
  const offsets = Array.from({ length: size }, (_, at) => 2 * at + 1 - size);
  return [
    (across, down) => [across, size, down],
    (across, down) => [size, -down, -across],
    (across, down) => [across, -down, size],
    (across, down) => [across, -size, -down],
    (across, down) => [-size, -down, across],
    (across, down) => [-across, -down, -size],
  ].flatMap((place) => offsets.flatMap((down) => offsets.map((across) => place(across, down))));
}

export const POINTS = pointsOf(3);

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** A move's axis, its clockwise quarter turns, and which stickers it carries. */
export function readMove(move: string, size = 3) {
  const [, depth, letter, wide, suffix] = /^([23]?)([URFDLBurfdlbMESxyz])(w?)(['2]?)$/.exec(move) ?? [];
  if (!letter) throw new Error(`The model knows no move ${move}`);
  const slice = { M: "L", E: "D", S: "F" }[letter];
  const whole = { x: "R", y: "U", z: "F" }[letter];
  const axis = AXES[slice ?? whole ?? letter.toUpperCase()];
  const isWide = wide || !AXES[letter];
  const deepest = slice ? size - 1 : whole ? size : Number(depth || (isWide ? 2 : 1));
  const first = slice ? 2 : isWide ? 1 : deepest;
  // Layers are counted from 1 at the move's face.
  const layerOf = (point) => Math.min(Math.floor((size - dot(point, axis)) / 2) + 1, size);
  const carries = (point) => first <= layerOf(point) && layerOf(point) <= deepest;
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

function cubeSources(size: number, move: string): number[] {
  const [{ axis, quarters, carries }, points] = [readMove(move, size), pointsOf(size)];
  return points.map((point) => {
    const from = carries(point) ? turned(point, axis, -quarters) : point;
    return points.findIndex((each) => distance(each, from) < 0.1);
  });
}

export function sourcesOf(pieces: number, move: string): number[] {
  if (pieces === 8) return sources.board[move];
  sources.cube[`${pieces} ${move}`] ??= cubeSources(sizeOf({ length: pieces }), move);
  return sources.cube[`${pieces} ${move}`];
}

/** A cube's stickers or a board's 8 tiles, after these moves. */
export function play(state: string, moves: string[]): string {
  const step = (before, move) => sourcesOf(state.length, move).map((from) => before[from]);
  return moves.reduce(step, [...state]).join("");
}
