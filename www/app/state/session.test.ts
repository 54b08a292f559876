import init, * as wasm from "turnwise";
import { describe, expect, test } from "vitest";
import { BLANK_CUBE, isEntry, PLAIN, painted, SOLVED_CUBE } from "./entry";
import { readLink, writeLink } from "./link";
import { readWork, writeStored } from "./saved";
import { initialsOf, repairedCube, withCube } from "./scheme";
import { Session } from "./session";
import { DEFAULT_SETTINGS, readSettings } from "./settings";

await init();

/** The real core, answering a moment later as the worker does. */
const core = {
  call: async (name, ...args) => wasm[name](...args),
  async run(name, args) {
    await Promise.resolve();
    const job = new wasm[name](...args);
    let step = job.step(1000);
    while (!step.done) step = job.step(1000);
    job.free();
    return step;
  },
};

const settled = () => new Promise((resolve) => setTimeout(resolve));
const cubeAfter = (moves) => ({ ...PLAIN.cube, start: wasm.read_cube(moves).facelets });
const inColors = ({ start, colors }) => start.replace(/\w/g, (letter) => colors["URFDLB".indexOf(letter)]);

async function opened(fragment) {
  const session = new Session(core);
  await session.open(readLink(fragment));
  await settled();
  return session;
}

/** A new page that finds this one's work in storage. */
function reloaded({ work }) {
  const session = new Session(core);
  session.resume(readWork(writeStored(work)).value);
  return session;
}

describe("painting", () => {
  test("any cube, held any way, can be painted in any order", () => {
    for (let seed = 0; seed < 50; seed++) {
      const colors = [..."wrgyob"].sort(
        (a, b) => Math.sin(seed * a.charCodeAt(0)) - Math.sin(seed * b.charCodeAt(0)),
      );
      const wanted = { ...PLAIN.cube, start: wasm.random_cube(seed), colors: colors.join("") };
      let entry = { ...PLAIN.cube, start: BLANK_CUBE };
      for (let step = 0; step < 54; step++) {
        const sticker = (step * 25 + seed) % 54;
        entry = painted(entry, "start", sticker, inColors(wanted)[sticker]);
      }
      expect(entry).toEqual(wanted);
    }
  });

  test("colours that a text does not tell are filled in, all different", () => {
    expect(initialsOf(Array(6).fill(undefined))).toBe("wrgyob");
    expect(initialsOf(["blue", undefined, undefined, undefined, undefined, undefined])).toBe("brgyow");
    expect(isEntry("cube", { ...PLAIN.cube, colors: initialsOf(Array(6).fill("red")) })).toBe(true);
  });

  test("a repair that moves centres leaves the other faces their colours", () => {
    const truth = inColors({ start: wasm.random_cube(1), colors: "brwgoy" });
    const entered = truth.slice(9, 18) + truth.slice(0, 9) + truth.slice(18);
    const entry = withCube(PLAIN.cube, "start", wasm.read_cube(entered, { layout: "URFDLB" }));
    const { repairs } = wasm.diagnose_cube(entry.start, { layout: "URFDLB" });
    const mended = repairs.map((repair) => inColors(withCube(entry, "start", repairedCube(entry, repair))));
    expect(mended).toContain(truth);
  });
});

describe("answers", () => {
  test("an answer that arrives after an edit is dropped", async () => {
    const { workspace } = new Session(core);
    workspace.edit(cubeAfter("R"));
    const solving = workspace.solve("htm");
    workspace.edit(cubeAfter("U"));
    await solving;
    expect(workspace.answer).toBeUndefined();
    expect(workspace.searching).toBe(false);
  });

  test("a link's moves are kept, but not called shortest on its word", async () => {
    const link = writeLink("cube", cubeAfter("R"), { metric: "htm", moves: ["R2", "R"], lowerBound: 2 });
    const { answer } = (await opened(`${link}&lowerBound=2&optimal=true`)).workspace;
    expect(answer).toMatchObject({ moves: ["R2", "R"], length: 2, lowerBound: 1, optimal: false });
    expect(answer.states.at(-1)).toBe(SOLVED_CUBE);
  });

  test.each([["U"], ["R", "Q"], ["R'", "x"], ["(R)3"]])(
    "a link's wrong moves are replaced: %s %s",
    async (...moves) => {
      const { workspace } = await opened(writeLink("cube", cubeAfter("R"), { metric: "htm", moves }));
      expect(workspace.answer.moves).toEqual(["R'"]);
      expect(workspace.setback).toEqual({ kind: "wrong-moves" });
    },
  );

  test("an impossible goal is brought into view", async () => {
    const { workspace } = new Session(core);
    workspace.edit(painted(PLAIN.cube, "goal", 0, "r"));
    await workspace.solve("htm");
    await settled();
    expect(workspace.side).toBe("goal");
    expect(workspace.marked).toContain(0);
  });

  test("hints lead a random cube home, though it is turned over first", async () => {
    const session = new Session(core);
    const { workspace, practice } = session;
    workspace.tryMoves("x M");
    await settled();
    for (let hints = 0; !practice.played.reachesGoal; hints++) {
      expect(hints).toBeLessThan(25);
      await practice.askHint(practice.played.moves.length, "htm");
      practice.turn(practice.hint.move, practice.played.moves.length);
      await settled();
    }
    expect(wasm.play_cube(workspace.entry.start, practice.text).solved).toBe(true);
  });
});

describe("typing", () => {
  test("one spell of typing is one step to undo", async () => {
    const { workspace, draft } = new Session(core);
    const before = workspace.entry;
    for (const text of ["R", "R Q", "R U"]) {
      draft.type(text);
      await draft.settle();
    }
    expect(workspace.entry).toEqual(cubeAfter("R U"));
    workspace.undo();
    expect(workspace.entry).toBe(before);
  });
});

describe("stored data", () => {
  test("any field damaged is either noticed or harmless, and spares the other puzzle", async () => {
    const { work } = await opened("#cube=R%20U");
    const damaged = (value, junk) =>
      value instanceof Object
        ? [
            junk,
            ...Object.keys(value).flatMap((key) =>
              damaged(value[key], junk).map((each) => Object.assign(structuredClone(value), { [key]: each })),
            ),
          ]
        : [junk];
    for (const junk of [null, -1, 99, "x", [], {}]) {
      for (const cube of damaged(work.cube, junk)) {
        const { value } = readWork(writeStored({ ...work, cube }));
        expect(value.board).toEqual(work.board);
        const session = new Session(core);
        session.resume(value);
        await settled();
        const { answer, setback } = session.workspace;
        expect(setback?.kind).not.toBe("error");
        if (value.cube) expect(answer).toMatchObject({ moves: ["U'", "R'"], lowerBound: 2 });
      }
    }
  });

  test("a damaged setting takes its default, and the others are kept", () => {
    expect(readSettings(writeStored({ metric: "qtm", shades: { white: "url(x)" } }))).toEqual({
      value: { ...DEFAULT_SETTINGS, metric: "qtm" },
      damaged: true,
    });
  });
});

describe("text that a link overtakes", () => {
  const link = readLink(writeLink("cube", cubeAfter("U")));

  test.each(["waiting", "being read"])("a mistake that is %s does not spoil the link", async (stage) => {
    const session = new Session(core);
    session.resume({ puzzle: "cube", unread: "R Q" });
    if (stage === "being read") void session.draft.settle();
    await session.open(link);
    await session.draft.settle();
    await settled();
    expect(session.draft.error).toBeUndefined();
    expect(session.workspace.answer.moves).toEqual(["U'"]);
  });

  test.each(["#cube=R", "#cube=R&goal=F"])("%s gives way to a later link", async (earlier) => {
    const session = new Session(core);
    await Promise.all([session.open(readLink(earlier)), session.open(link)]);
    await settled();
    expect(session.workspace.entry).toEqual(cubeAfter("U"));
  });
});

describe("a solution that is half followed", () => {
  const moves = ["R2", "R"];
  const halfway = () => opened(`${writeLink("cube", cubeAfter("R"), { metric: "htm", moves })}&at=1`);

  async function expectKept({ workspace }, place = 1) {
    await settled();
    expect(workspace.answer.moves).toEqual(moves);
    expect(workspace.snapshot.place).toBe(place);
  }

  test("outlasts Solve", async () => {
    const session = await halfway();
    await session.solve();
    await expectKept(session);
  });

  test("outlasts a look at the goal, but not an edit", async () => {
    const session = await halfway();
    session.workspace.show("goal");
    expect(session.workspace.answer).toBeUndefined();
    await session.solve();
    await expectKept(session);
    session.workspace.edit(cubeAfter("U"));
    expect(session.workspace.snapshot).toMatchObject({ plan: undefined, place: 0 });
  });

  test("outlasts its own address in a new tab", async () => {
    const session = reloaded(await halfway());
    await session.open(readLink(writeLink("cube", cubeAfter("R"), { metric: "htm" })));
    await expectKept(session);
  });

  test("is paused at its start by a written link", async () => {
    const session = await halfway();
    await session.open(readLink("#cube=R"));
    await expectKept(session, 0);
  });

  test("gives way to another metric, and to a link's own moves", async () => {
    const session = await halfway();
    await session.open(readLink(writeLink("cube", cubeAfter("R"), { metric: "htm", moves: ["R", "R2"] })));
    await settled();
    expect(session.workspace.answer.moves).toEqual(["R", "R2"]);
    await session.workspace.solve("qtm");
    expect(session.workspace.answer.moves).toEqual(["R'"]);
  });
});

describe("entering a goal", () => {
  const goal = cubeAfter("F R").start;
  const turned = wasm.play_cube(goal, "x y").states.at(-1);
  const asText = (state, colors = "wrgyob") => inColors({ start: state, colors });

  function atGoal() {
    const session = new Session(core);
    session.workspace.edit(cubeAfter("R U"));
    session.workspace.show("goal");
    return session;
  }

  test("painting its centre leaves the start's colours alone", () => {
    const session = atGoal();
    session.paint(4, "g");
    expect(inColors(session.workspace.entry)).toBe(inColors(cubeAfter("R U")));
  });

  test("pasted another way up, it is turned to match the start", async () => {
    const { workspace, draft } = atGoal();
    draft.type(asText(turned));
    await draft.settle();
    expect(workspace.entry).toEqual({ ...cubeAfter("R U"), goal });
  });

  test("scanned any way up, it is turned to match the start, with its doubts", async () => {
    for (const up of ["", "x", "x2", "x'", "z", "z'"]) {
      for (const round of ["", "y", "y2", "y'"]) {
        const held = (state) => wasm.play_cube(state, `${up} ${round} x x'`).states.at(-1);
        const { workspace } = atGoal();
        const doubt = held(`D${"U".repeat(53)}`).indexOf("D");
        await workspace.enter(wasm.read_cube(asText(held(goal)), { layout: "URFDLB" }), [doubt]);
        expect(workspace.entry).toEqual({ ...cubeAfter("R U"), goal });
        expect(workspace.notes.doubtful).toEqual([0]);
      }
    }
  });

  test("in another scheme, or as moves, it is a pattern about the centres", async () => {
    for (const text of [asText(goal, "yrgwob"), "F R"]) {
      const { workspace } = atGoal();
      const start = { ...workspace.entry, colors: "gwrbyo" };
      workspace.edit(start);
      await workspace.enter(wasm.read_cube(text));
      expect(workspace.entry).toEqual({ ...start, goal });
    }
  });
});

describe("trying for a goal of one's own", () => {
  async function tried(moves) {
    const session = await opened("#cube=R%20U&goal=F");
    session.workspace.tryMoves(moves);
    await settled();
    return session;
  }

  test.each([
    ["U' y", false],
    ["U' R' F", true],
    ["U' R' F y", true],
    ["U' y F' L", true],
    ["U' R' y F", false],
  ])("%s reaches it: %s", async (moves, reached) => {
    expect((await tried(moves)).practice.played.reachesGoal).toBe(reached);
  });

  test("hints lead there after the whole cube is turned", async () => {
    const { practice, workspace } = await tried("U' y");
    for (const move of ["F'", "L"]) {
      await practice.askHint(practice.played.moves.length, "htm");
      expect(practice.hint.move).toBe(move);
      practice.turn(move, practice.played.moves.length);
      await settled();
    }
    expect(wasm.play_cube(workspace.entry.start, `${practice.text} y'`).states.at(-1)).toBe(
      workspace.entry.goal,
    );
  });
});

test("changing the metric keeps the user's try, and counts it afresh", async () => {
  const session = await opened("#cube=R2");
  session.workspace.tryMoves("R2");
  session.configure({ metric: "qtm" });
  await settled();
  expect(session.practice.text).toBe("R2");
  expect(session.practice.played.length).toBe(2);
  expect(session.practice.best).toMatchObject({ metric: "qtm", length: 2 });
});

describe("a handmade side", () => {
  test.each([
    ["start", "goal"],
    ["goal", "start"],
  ])("the %s is set aside by a link, though the %s is random", async (mine, other) => {
    const first = new Session(core);
    first.workspace.show(mine);
    first.paint(0, "b");
    first.workspace.show(other);
    first.workspace.edit({ ...first.workspace.entry, [other]: wasm.random_cube(1) }, { handmade: false });
    for (const session of [reloaded(first), first]) {
      const { entry } = session.workspace;
      await session.open(readLink("#cube=R"));
      expect(session.workspace.snapshot.setAside).toEqual(entry);
    }
  });

  test("stops being so when it is replaced, until that is undone", () => {
    const { workspace } = new Session(core);
    workspace.edit(cubeAfter("R"));
    workspace.edit(cubeAfter("U"), { handmade: false });
    expect(workspace.snapshot.handmade).toBe(false);
    workspace.undo();
    expect(workspace.snapshot.handmade).toBe(true);
  });
});

describe("an edit under way", () => {
  test("a scan's doubts outlast a reload, undo and redo, and an edit of the other side", () => {
    const session = new Session(core);
    const { workspace } = session;
    workspace.edit(cubeAfter("R"), { doubtful: [1, 2] });
    expect(reloaded(session).workspace.notes.doubtful).toEqual([1, 2]);
    workspace.undo();
    expect(workspace.notes.doubtful).toBeUndefined();
    workspace.redo();
    expect(workspace.notes.doubtful).toEqual([1, 2]);
    workspace.show("goal");
    expect(workspace.notes.doubtful).toBeUndefined();
    session.paint(1, "r");
    workspace.show("start");
    expect(workspace.notes.doubtful).toEqual([1, 2]);
  });

  test("undo turns to the side that it changes", () => {
    const { workspace } = new Session(core);
    workspace.edit(cubeAfter("R"));
    workspace.show("goal");
    workspace.undo();
    expect(workspace.side).toBe("start");
  });

  test("text with a mistake comes back on the side that it was typed for", async () => {
    const first = new Session(core);
    first.workspace.show("goal");
    first.draft.type("R Q");
    await first.draft.settle();
    const { workspace, draft } = reloaded(first);
    await draft.settle();
    expect(draft.error.code).toBe("syntax");
    draft.type("R U");
    await draft.settle();
    expect(workspace.entry).toEqual({ ...first.workspace.entry, goal: cubeAfter("R U").start });
  });
});

test("impossible and repeated pieces are marked while the cube is partly painted", async () => {
  const session = new Session(core);
  session.workspace.edit({ ...PLAIN.cube, start: BLANK_CUBE });
  for (const [sticker, color, marked] of [
    [7, "w", []],
    [19, "y", [7, 19]],
    [19, "g", []],
    [5, "g", []],
    [10, "w", [5, 7, 10, 19]],
    [7, "?", []],
  ]) {
    session.paint(sticker, color);
    await settled();
    expect(session.workspace.marked).toEqual(marked);
  }
});
