import { readFileSync } from "node:fs";
import init, { diagnose_cube, play_cube, read_cube, read_cubes, read_list, solve_cube } from "turnwise";
import { expect, test } from "vitest";

await init();

const rows = readFileSync("tests/data/pasted.tsv", "utf8")
  .trimEnd()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

test("every pasted text holds the cubes that the table says, or is refused by name", () => {
  expect(rows.length).toBeGreaterThan(70);
  for (const [, json, expected] of rows) {
    const cubes = () => read_cubes(JSON.parse(json)).map((cube) => cube.facelets);
    if (expected.startsWith("error:")) expect(cubes, json).toThrow(expected.slice(6) || undefined);
    else expect(cubes().join(" "), json).toBe(expected);
  }
});

test("a list is ambiguous wherever one cube is wanted", () => {
  const refusal = expect.objectContaining({ code: "ambiguous", detail: { kind: "several-cubes", count: 2 } });
  for (const call of [read_cube, diagnose_cube, solve_cube]) {
    expect(() => call("1. R U F\n2. L D B")).toThrow(refusal);
  }
});

test("an error in a list has its place in the whole text, in string offsets", () => {
  const text = "我的🎲打乱\n1. R U\n2. F Q\n3. D";
  const at = text.indexOf("Q");
  expect(() => read_cubes(text)).toThrow(expect.objectContaining({ code: "syntax", span: [at, at + 1] }));
});

test("each row of a list has its cube or its error, with its place in the whole text", () => {
  const text = "🎲 Monday\n1. R Q\n2. F\n3. 🎲 D";
  const spans = [text.indexOf("Q"), text.lastIndexOf("🎲")];
  expect(read_list(text)).toMatchObject([
    {
      line: 2,
      label: "1",
      error: { code: "syntax", detail: { kind: "not-a-move" }, span: [spans[0], spans[0] + 1] },
    },
    { line: 3, label: "2", cube: { moves: ["F"] } },
    { line: 4, error: { span: [spans[1], spans[1] + 2] } },
  ]);
});

test("a list may be over the 1 MB of a cube, but not over 32 MB", () => {
  const list = `time,comment,scramble\n${`9.87,${"-".repeat(2000)},R U\n`.repeat(600)}`;
  expect(read_cubes(list)).toHaveLength(600);
  expect(() => read_cube(list)).toThrow(expect.objectContaining({ code: "too-large" }));
  expect(() => read_list(list.repeat(30))).toThrow(
    expect.objectContaining({ code: "too-large", detail: { kind: "list-too-long", megabytes: 32 } }),
  );
});

test("a reconstruction plays from its facelets, though the scramble moved the centres", () => {
  const cube = read_cube("Scramble: Rw U2 y\n\ny' U2' // one\nr' // two");
  expect(cube).toMatchObject({
    form: "reconstruction",
    moves: ["Rw", "U2", "y"],
    symbols: ["F", "U", "R", "B", "D", "L"],
    notes: [],
    solution: {
      moves: ["y'", "U2'", "r'"],
      stages: [
        { name: "one", from: 0, to: 2 },
        { name: "two", from: 2, to: 3 },
      ],
      solves: true,
    },
  });
  expect(play_cube(cube.facelets, cube.solution.moves.join(" ")).solved).toBe(true);
});
