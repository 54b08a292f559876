import init, { diagnose_cube, forced_stickers, play_cube, read_cube } from "turnwise";
import { beforeAll, expect, test } from "vitest";
import { SOLVED } from "../model";
import { thrown } from "../thrown";

beforeAll(() => init());

test("a span is in UTF-16 offsets", () => {
  const { code, span, detail } = thrown(() => read_cube("/* 🎲 */ R’ Q"));
  expect([code, span, detail]).toEqual(["syntax", [12, 13], { kind: "not-a-move", text: "Q" }]);
});

test("wrong arguments get a code, and the module works afterwards", () => {
  for (const call of [
    () => read_cube(7),
    () => read_cube("R", { layout: "URF" }),
    () => diagnose_cube("R", { order: "net" }),
    () => play_cube(SOLVED, null),
    () => forced_stickers("???"),
  ]) {
    expect(thrown(call).code, String(call)).toBe("invalid-option");
  }
  expect(thrown(() => read_cube(" ".repeat(2 << 20))).code).toBe("too-large");
  expect(read_cube("r").moves).toEqual(["Rw"]);
  expect(play_cube(SOLVED, "R2 R2").solved).toBe(true);
  expect(forced_stickers(SOLVED.replace("U", "?"))).toBe(SOLVED);
  expect(diagnose_cube(SOLVED.replace("U", "R")).repairs[0].facelets).toBe(SOLVED);
});
