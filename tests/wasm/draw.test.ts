// Pictures are read back by their geometry, and compared with the test model.

import init, { draw_cube, random_cube } from "turnwise";
import { expect, test } from "vitest";
import {
  distance,
  facesOf,
  POINTS,
  play,
  pointsOf,
  readMove,
  SOLVED,
  sizeOf,
  solvedOf,
  sourcesOf,
  turned,
} from "../model";
import { thrown } from "../thrown";

await init();

const colors = ["#FFF", "#c00", "#00aa00", "#ff0", "#ff8800", "#0000ffcc"];
const SCRAMBLE = "R U2 F' L D B2 R' U F";
const CUBE = play(SOLVED, SCRAMBLE.split(" "));
const MOVES = "U R F D L B Uw Rw Fw Dw Lw Bw M E S x y z"
  .split(" ")
  .flatMap((move) => [move, `${move}'`, `${move}2`]);

/** Each shape's attributes, with its `points` and their `middle`. */
function shapes(svg: string) {
  return [...svg.matchAll(/<(?:rect|path) (.*?)\/>/g)].map(([, text]) => {
    const shape = Object.fromEntries([...text.matchAll(/(\S+)="(.*?)"/g)].map((match) => match.slice(1)));
    const points = shape.d
      ? [...shape.d.matchAll(/(-?\d+) (-?\d+)/g)].map((match) => match.slice(1).map(Number))
      : [[+shape.x + shape.width / 2, +shape.y + shape.height / 2]];
    const middle = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    return { ...shape, points, middle };
  });
}

const stickers = (svg) => shapes(svg).filter((shape) => "data-sticker" in shape);
const ofClass = (svg, name) => shapes(svg).filter((shape) => shape.class === name);
const letterOf = ({ fill }) => "URFDLB"[colors.indexOf(fill)] ?? "-";
const nearest = (svg, point) =>
  +stickers(svg).toSorted((a, b) => distance(a.middle, point) - distance(b.middle, point))[0]["data-sticker"];

/** A flat picture's letters as they lie, row by row. */
function rows(text, options = {}) {
  const all = stickers(draw_cube(text, { colors, ...options }));
  all.sort((a, b) => a.middle[1] - b.middle[1] || a.middle[0] - b.middle[0]);
  return all.map(letterOf).join("");
}

/** Facelets in the order in which they lie in a net. */
function asNet(facelets) {
  const row = new RegExp(`.{${sizeOf(facelets)}}`, "g");
  const [U, R, F, D, L, B] = facesOf(facelets).map((face) => face.match(row));
  return [...U, ...F.flatMap((_, row) => [L[row], F[row], R[row], B[row]]), ...D].join("");
}

test("the net has the model's stickers, in exactly the given colours, after any move", () => {
  for (const move of MOVES) {
    const after = play(CUBE, [move]);
    expect(rows(`${SCRAMBLE} ${move}`), move).toBe(asNet(after));
    expect(rows(after), move).toBe(asNet(after));
  }
});

test.each([
  [2, "R U2 F' x D"],
  [4, "Rw U2 2F' 3Lw D Bw2 M"],
])("a cube of size %i is drawn from its moves or its facelets, in each view", (size, scramble) => {
  const cube = play(solvedOf(size), scramble.split(" "));
  const [U, R, F, D, L, B] = facesOf(cube);
  expect([rows(scramble, { size }), rows(cube), rows([U, L, F, R, B, D].join(""))]).toEqual(
    Array(3).fill(asNet(cube)),
  );
  expect(rows(cube.replace(/R/g, "?"), { arrows: "pieces" })).toBe(asNet(cube.replace(/R/g, "-")));
  const top = pointsOf(size)
    .map((point, index) => ({ point, index }))
    .filter(({ point }) => point[1] >= size - 1);
  top.sort((a, b) => a.point[2] - b.point[2] || a.point[0] - b.point[0]);
  expect(rows(cube, { view: "top" })).toBe(top.map(({ index }) => cube[index]).join(""));
  const seen = stickers(draw_cube(cube, { view: "3d" })).map((each) => +each["data-sticker"]);
  expect(seen.sort((a, b) => a - b)).toEqual([...Array(3 * size * size).keys()]);
});

test("other sizes have an arrow for each layer, a mask, and the pieces' arrows", () => {
  const arrowCount = (arrows) => ofClass(draw_cube(solvedOf(4), { arrows }), "arrow").length;
  expect(["R", "Rw", "2R", "3Rw"].map(arrowCount)).toEqual([5, 9, 4, 13]);
  expect(rows("z2 R U2 R' U' R U' R'", { size: 2, view: "top", mask: "oll" })).toBe(
    "D-" + "---D" + "-D--" + "-D",
  );
  const swap = draw_cube("z2 R U R' U' R' F R2 U' R' U' R U R' F'", {
    size: 2,
    view: "top",
    arrows: "pieces",
  });
  expect(ofClass(swap, "arrow").map((each) => [each["data-from"], each["data-to"]])).toEqual([["1", "3"]]);
  expect(thrown(() => draw_cube(solvedOf(2), { arrows: "M" }))).toMatchObject({ option: "arrows" });
});

test("impossible and unfinished cubes are drawn as they are", () => {
  for (const text of ["U".repeat(54), `R${CUBE.slice(1)}`, "?".repeat(54), CUBE.replace(/[RL]/g, "-")]) {
    expect(rows(text, { arrows: "pieces" })).toBe(asNet(text.replaceAll("?", "-")));
  }
});

test("faces in another order are put right, unless the layout is given", () => {
  const [U, R, F, D, L, B] = CUBE.match(/.{9}/g);
  const text = [U, L, F, R, B, D].join("");
  expect(rows(text)).toBe(asNet(CUBE));
  expect(rows(text, { layout: "URFDLB" })).toBe(asNet(text));
});

test("a text that names colours is drawn in them, with their symbols", () => {
  const held = play(CUBE, ["z2"]);
  const named = held.replace(/./g, (letter) => "wrgyob"["URFDLB".indexOf(letter)]);
  expect(draw_cube(named, { marks: true })).toBe(draw_cube(held, { marks: true }));
});

test("the top view has the top layer as seen from above", () => {
  const cube = random_cube(3);
  const layer = POINTS.map((point, index) => ({ point, index })).filter(({ point }) => point[1] > 0);
  layer.sort((a, b) => a.point[2] - b.point[2] || a.point[0] - b.point[0]);
  expect(rows(cube, { view: "top" })).toBe(layer.map(({ index }) => cube[index]).join(""));
});

test("a mask follows its pieces", () => {
  const cross = "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-";
  for (const mask of ["cross", cross])
    expect(rows(SCRAMBLE, { mask })).toBe(asNet(play(cross, SCRAMBLE.split(" "))));
  // The antisune undoes the sune.
  expect(rows("z2 R U2 R' U' R U' R'", { view: "top", mask: "oll" })).toBe(
    "D--" + "--D-D" + "-DDD-" + "-DD--" + "--D",
  );
});

// The top face's stickers are 0 1 2 at the back, and 6 7 8 at the front.
test.each([
  ["T", "R U R' U' R' F R2 U' R' U' R U R' F'", ["2-8", "3-5"]],
  ["H", "M2 U M2 U2 M2 U M2", ["1-7", "3-5"]],
  ["Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'", ["0-8", "1-3"]],
  ["Ua", "R U' R U R U R U' R' U' R2", ["3>7", "5>3", "7>5"]],
  ["Aa", "x R' U R' D2 R U' R' D2 R2 x'", ["0>2", "2>8", "8>0"]],
])("the pieces' arrows are those of the %s permutation", (_, algorithm, expected) => {
  // Five times a permutation of order 2 or 3 is its inverse.
  const svg = draw_cube(`z2 (${algorithm})5`, { view: "top", arrows: "pieces" });
  const drawn = ofClass(svg, "arrow").map(({ points }) => {
    const [to, from] = [points[0], points[Math.floor(points.length / 2)]].map((point) => nearest(svg, point));
    return points.length > 7 ? [from, to].sort().join("-") : `${from}>${to}`;
  });
  expect(drawn.sort()).toEqual(expected);
});

test("in 3d, a move's arrow starts on a piece that goes towards its tip", () => {
  for (const arrows of MOVES.filter((move) => !/[xyz]/.test(move))) {
    const svg = draw_cube(CUBE, { view: "3d", arrows });
    const [{ points }] = ofClass(svg, "arrow");
    const [tip, tail] = [points[0], points[Math.floor(points.length / 2)]].map((point) =>
      nearest(svg, point),
    );
    const { axis, quarters, carries } = readMove(arrows);
    expect(carries(POINTS[tail]) && carries(POINTS[tip]), arrows).toBe(true);
    const next = POINTS.findIndex(
      (each) => distance(each, turned(POINTS[tail], axis, Math.sign(quarters))) < 0.1,
    );
    expect(Math.floor(next / 9), arrows).toBe(Math.floor(tip / 9));
  }
});

test.each(["net", "3d", "top"])("a turn of the whole cube has one arrow in the %s view", (view) => {
  for (const arrows of MOVES.filter((move) => /[xyz]/.test(move))) {
    expect(ofClass(draw_cube(CUBE, { view, arrows }), "arrow")).toHaveLength(1);
  }
});

test("a move that is fully made ends on the next cube, and never leaves the picture", () => {
  const rest = draw_cube(CUBE, { view: "3d" });
  const [frame] = rest.split("\n");
  const limit = -Number(/viewBox="(\S+)/.exec(frame)[1]);
  for (const arrows of MOVES) {
    // Blocks are drawn from the back, so the last sticker at a place is the one in sight.
    const drawn = stickers(draw_cube(CUBE, { view: "3d", arrows, progress: 1 }));
    for (const place of stickers(rest)) {
      const shown = drawn.findLast(({ middle }) => distance(middle, place.middle) < 3);
      expect(+shown["data-sticker"], arrows).toBe(sourcesOf(54, arrows)[place["data-sticker"]]);
    }
    for (const progress of [0, 0.2, 0.35, 0.5, 0.65, 0.8]) {
      const svg = draw_cube(CUBE, { view: "3d", arrows, progress });
      expect(svg.split("\n")[0]).toBe(frame);
      const reach = ({ points, "stroke-width": pen = 0 }) =>
        Math.max(...points.flat().map(Math.abs)) + pen / 2;
      expect(Math.max(...shapes(svg).map(reach)), `${arrows} ${progress}`).toBeLessThanOrEqual(limit);
    }
  }
});

test("from below or the left, that face is in sight", () => {
  const faces = (from) =>
    new Set(stickers(draw_cube(CUBE, { view: "3d", ...from })).map((each) => SOLVED[each["data-sticker"]]));
  expect([{}, { below: true }, { left: true }].map(faces)).toEqual(
    ["URF", "DRF", "ULF"].map((each) => new Set(each)),
  );
});

test("each colour has a symbol of its own, and outlines are on their stickers", () => {
  const svg = draw_cube(CUBE.replace(/^./, "?"), { marks: true, outlined: [7, 53], dashed: [20] });
  const symbols = ofClass(svg, "mark").map(({ points, middle }) => {
    const shape = points.map(([x, y]) => [x - points[0][0], y - points[0][1]]);
    return [CUBE[nearest(svg, middle)], `${shape.length} corners, ${Math.sign(shape[1][0])}`];
  });
  expect(symbols).toHaveLength(53);
  expect([new Set(symbols.map(String)).size, new Set(symbols.map(([, shape]) => shape)).size]).toEqual([
    6, 6,
  ]);
  const outlines = ofClass(svg, "outline").map((each) => [
    nearest(svg, each.middle),
    "stroke-dasharray" in each,
  ]);
  expect(outlines).toEqual([
    [7, false],
    [20, true],
    [53, false],
  ]);
});

test.each(["net", "3d", "top"])("the %s view is only shapes", (view) => {
  const svg = draw_cube(CUBE, { view, arrows: "R2", marks: true, outlined: [0] });
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
    new Set(["svg", "path", ...(view === "3d" ? [] : ["rect"])]),
  );
  expect(svg).not.toMatch(/style|href|url\(|\bid=|NaN/);
});

test.each([
  [{ view: "side" }, "view", /no view "side"/],
  [{ colors: colors.with(1, "red") }, "colors", /"red" is not a hex colour/],
  [{ colors: colors.with(1, '#fff" x="') }, "colors", /not a hex colour/],
  [{ colors: colors.with(1, "#fffff") }, "colors", /not a hex colour/],
  [{ colors: colors.slice(1) }, "colors", /six hex colours/],
  [{ mask: "crosss" }, "mask", /no mask "crosss"/],
  [{ arrows: "R U" }, "arrows", /one move/],
  [{ arrows: "D", view: "top" }, "arrows", /does not show the layer/],
  [{ size: 5 }, "size", /2, 3/],
  [{ view: "3d", arrows: "R", progress: Number.NaN }, "progress", /from 0 to 1/],
  [{ view: "3d", progress: 0.5 }, "progress", /needs a move/],
  [{ arrows: "R", progress: 0.5 }, "progress", /only for the 3d view/],
  [{ outlined: [54] }, "outlined", /no sticker 54/],
  [{ dashed: [-1] }, "dashed", /sticker indices/],
  [{ marks: "yes" }, "marks", /true or false/],
])("%j is refused", (options, option, message) => {
  const error = thrown(() => draw_cube(CUBE, options));
  expect(error).toMatchObject({ code: "invalid-option", option, message: expect.stringMatching(message) });
});

test("a text that cannot be read has the reader's error", () => {
  expect(thrown(() => draw_cube("R U Q"))).toMatchObject({
    code: "syntax",
    span: [4, 5],
    detail: { text: "Q" },
  });
});
