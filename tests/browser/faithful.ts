// Compares what drawn.ts read with the stored work, played on the sticker model up to the timeline's time.

import { distance, isSolved, play, pointsOf, readMove, sizeOf, sourcesOf, turned } from "../model";

const STANDARD_SHADES = {
  white: "#ffffff",
  red: "#d92b2b",
  green: "#1faa59",
  yellow: "#ffd817",
  orange: "#ff8a1c",
  blue: "#1f63d6",
};

const [PLATE, NET_GAP] = [3.18, 0.46];
const NET_FACES = { U: [1, 0], R: [2, 1], F: [1, 1], D: [1, 2], L: [0, 1], B: [3, 1] };

/** Each picture's size and the middles of its cells, in tiles or in thirds of a face. */
const FLAT = {
  "tw-net": {
    size: [4 * PLATE + 3 * NET_GAP, 3 * PLATE + 3 * NET_GAP],
    cells: (layers) =>
      Object.values(NET_FACES).flatMap(([x, y]) =>
        Array.from({ length: layers * layers }, (_, at) => [
          x * (PLATE + NET_GAP) + PLATE / 2 + (((at % layers) + 0.5) * 3) / layers - 1.5,
          y * (PLATE + NET_GAP) + NET_GAP + PLATE / 2 + ((Math.floor(at / layers) + 0.5) * 3) / layers - 1.5,
        ]),
      ),
  },
  "tw-board": {
    size: [4, 2],
    cells: () => [0, 1, 2, 3, 3, 2, 1, 0].map((x, at) => [x + 0.5, at < 4 ? 0.5 : 1.5]),
  },
};

/** Rounding to pixels, in pieces. */
const SLACK = 0.06;
/**
 * The longest way that a piece of a flat picture travels in a quarter turn: that of B's strips, round the net. A 4×4×4's
 * start 3% farther from the front's middle.
 */
const longestWay = (state) => (sizeOf(state) === 4 ? 7.95 : 7.7);

/** From the eye to the middle of the 3D cube, in the units of the sticker model of a 3×3×3. */
const EYE = 36;

/** Where each sticker of the 3D cube should be drawn. One that faces away is not drawn, and one seen edge-on may be. */
function solidPlaces(state, move, progress, [yaw, pitch]) {
  const size = sizeOf(state);
  const turn = move && readMove(move, size);
  return pointsOf(size).flatMap((point, at) => {
    const seen = (vector) => {
      const moved = turn?.carries(point) ? turned(vector, turn.axis, turn.quarters * progress) : vector;
      return turned(turned(moved, [0, 1, 0], yaw / 90), [1, 0, 0], -pitch / 90);
    };
    const [x, y, z] = seen(point.map((each) => (each * 3) / size));
    const facing = seen(point.map((each) => Math.trunc(each / size)))[2] - 3 / EYE;
    const place = [x, y].map((each) => (each * EYE) / (EYE - z));
    return facing < -0.01
      ? []
      : [{ at: place, z, facing, optional: facing < 0.01, letter: state[at], within: SLACK }];
  });
}

const isAt = (piece, { at, letter, within }) => piece.letter === letter && distance(piece.at, at) <= within;

/** Whether a sticker of the 3D cube is painted over one that is in front of it. */
function paintsFarOverNear(places, drawn): boolean {
  const clear = places.filter(({ facing }) => facing > 0.35);
  const hides = (near, far) => near.z > far.z + 1 && distance(near.at, far.at) < 0.3;
  return clear.some((near) =>
    clear.some(
      (far) =>
        hides(near, far) &&
        drawn.findLastIndex((piece) => isAt(piece, near)) < drawn.findIndex((piece) => isAt(piece, far)),
    ),
  );
}

/** A flat picture's paths are its own, so a piece on the move need only be near the end that it is nearer in time. */
function flatPlaces(cells, state, move, progress) {
  const nearer = progress > 0.5 ? play(state, [move]) : state;
  const reach = longestWay(state) * (move?.endsWith("2") ? 2 : 1) * Math.min(progress, 1 - progress);
  const carried = (at) => progress > 0 && sourcesOf(state.length, move)[at] !== at;
  return cells.map((cell, at) => ({
    at: cell,
    letter: nearer[at],
    within: SLACK + (carried(at) ? reach : 0),
  }));
}

export function storedPath(work) {
  const { start, goal, colors } = work[work.puzzle].present.entry;
  const { legs = [], position = 0, asked, offer } = work.paths[[start, goal, colors].join(" ")] ?? {};
  return { legs, position, asked, offer, moves: legs.flatMap((leg) => leg.moves.slice(leg.from, leg.to)) };
}

/** Whether the listed moves are those of the entry's stored path, and do what its last leg's method asks. */
function faultsOfList({ work, moves }): string[] {
  const { start, goal } = work[work.puzzle].present.entry;
  const { legs, asked, offer, moves: stored } = storedPath(work);
  if (stored.join() !== moves.join()) return ["the listed moves are not the stored ones"];
  const end = play(start, moves);
  const reaches = end === goal || (work.puzzle === "cube" && isSolved(goal) && isSolved(end));
  const { kind } = legs.at(-1).source;
  // While the core checks a link's moves, the path may end with the user's own, short of the goal.
  const isWaiting = asked || (kind === "own" && offer?.legs.length > 0);
  return reaches || isWaiting || kind === "step" ? [] : ["the solution does not reach the goal"];
}

function letterReader({ work, shades = STANDARD_SHADES }) {
  if (work.puzzle === "board") return (look) => look;
  const rgb = (hex) =>
    `rgb(${hex
      .match(/\w\w/g)
      .map((pair) => Number.parseInt(pair, 16))
      .join(", ")})`;
  const colorOf = (initial) => Object.keys(shades).find((color) => color.startsWith(initial));
  const fills = [...work.cube.present.entry.colors].map((initial) => rgb(shades[colorOf(initial)]));
  return (look) => "URFDLB"[fills.indexOf(look)] ?? "?";
}

/** Every way in which the picture is not the state. With `still`, a move under way should show no motion. */
export function differences(page, { still = false } = {}): string[] {
  const { work, screen, editing, time, views } = page;
  const moves = screen === "tw-review" ? page.watched : page.moves;
  const { present, side } = work[work.puzzle];
  if (!screen || editing) return [];
  const found = [];
  const wanted = work.puzzle === "cube" ? "tw-net,tw-cube3d" : "tw-board";
  if (
    !views
      .map(({ name }) => name)
      .join()
      .startsWith(wanted)
  )
    return [`${wanted} should be showing`];
  if (screen === "tw-follow" && moves.length > 0) found.push(...faultsOfList(page));

  const start = present.entry[screen.startsWith("tw-enter") ? side : "start"];
  const [made, part] = [Math.floor(time), time % 1];
  const [state, move] = [play(start, moves.slice(0, made)), moves[made]];
  const progress = still ? 0 : part * part * (3 - 2 * part);
  const letterOf = letterReader(page);
  return [
    ...found,
    ...views.flatMap((view) => faultsOfView(view, letterOf, { state, move, progress, part })),
  ];
}

/** Every way in which one picture is not `state`, with `move` made up to `progress`. `part` is the timeline's fraction. */
function faultsOfView({ name, pieces, camera }, letterOf, { state, move, progress, part = progress }) {
  const found: string[] = [];
  const { cells, size = [1, 1] } = FLAT[name] ?? {};
  const places = cells
    ? flatPlaces(cells(sizeOf(state)), state, move, progress)
    : solidPlaces(state, move, progress, camera);
  const drawn = pieces.map(({ at, look }) => ({
    at: at.map((each, axis) => each * size[axis]),
    letter: letterOf(look),
  }));
  const expected = places.filter((place) => !place.optional || drawn.some((piece) => isAt(piece, place)));
  const missing = expected.flatMap((place, index) =>
    drawn.some((piece) => isAt(piece, place)) ? [] : [index],
  );
  if (missing.length > 0)
    found.push(`${name} should show ${state} with ${move} at ${part}, and is wrong at ${missing}`);
  // A piece that wraps round is drawn twice.
  const fewest = places.filter(({ optional }) => !optional).length;
  if (!(cells && part > 0) && (drawn.length < fewest || drawn.length > expected.length))
    found.push(`${name} has ${drawn.length} pieces`);
  if (!cells && paintsFarOverNear(places, drawn)) found.push(`${name} shows a sticker that should be hidden`);
  return found;
}
