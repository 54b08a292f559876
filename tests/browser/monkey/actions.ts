// What the monkey does. Each action says what it did, or nothing if the page gave it no chance.

import { pick } from "../../../bench/lighting.js";
import { play, solvedOf } from "../../model";
import { expect, mixedCube, RANDOM_CUBES } from "../page";

const PUZZLE = ["tw-net", "tw-board", "tw-cube3d"];
const PLAYBACK = ["tw-controls", "tw-move-list"];
const PANEL = [
  "tw-enter-cube",
  "tw-enter-board",
  "tw-follow",
  "tw-try",
  "tw-palette",
  "tw-paste",
  "tw-proof",
];

const KEYS = [
  ..."Space Space ArrowRight ArrowRight ArrowLeft ArrowUp ArrowDown Home End Enter Tab Shift+Tab".split(" "),
  ..."Escape Backspace Delete Control+z Control+z Control+Shift+z Control+Enter Shift+R Shift+U".split(" "),
  ..."wrgyobufdlac1358",
];
const TURNS = [..."URFDLB"].flatMap((face) => [face, `${face}'`, `${face}2`]);
const OTHER_MOVES = ["M", "E'", "S2", "x", "y'", "z2", "Rw", "u'"];
const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1280, height: 720 },
  { width: 800, height: 1000 },
  { width: 360, height: 740 },
];

const several = (random, most, make) => Array.from({ length: Math.ceil(random(0, most)) }, make);
const sequence = (random, moves) => several(random, 12, () => pick(random, moves));
const cube = (random, size) =>
  pick(random, [
    mixedCube(size, Math.floor(random(0, RANDOM_CUBES.length))),
    play(solvedOf(size), sequence(random, TURNS)),
  ]);
const board = (random) => play("12345678", sequence(random, [..."ABC"]));
const wish = (random, owners?, only?) => ({ owners, only, dice: [random(), random(), random()] });
const aim = (page, wish) => page.evaluate((wish) => monkey.aim(wish), wish);

function someText(random, size) {
  const good = pick(random, [
    cube(random, size),
    board(random),
    sequence(random, [..."ABC"]).join(""),
    sequence(random, TURNS).join(" "),
    sequence(random, [...TURNS, ...OTHER_MOVES]).join(" "),
  ]);
  const at = Math.floor(random(0, good.length));
  return pick(random, [
    good,
    good,
    good,
    "",
    good.slice(0, at) + pick(random, [..."U9(魔"]) + good.slice(at + 1),
  ]);
}

function someLink(random, size) {
  const moves = sequence(random, TURNS);
  return pick(random, [
    `#cube=${cube(random, size)}`,
    `#cube=${cube(random, size)}&goal=${cube(random, size)}&colors=yogwrb&metric=qtm&at=3&v=1`,
    `#cube=${solvedOf(size)}&goal=${play(solvedOf(size), moves)}&moves=${moves.join("+")}&at=2&v=1`,
    `#cube=${cube(random, size)}&moves=${moves.join("+")}&v=1`,
    `#cube=${sequence(random, [...TURNS, ...OTHER_MOVES]).join("+")}&size=${size}`,
    `#board=${board(random)}`,
    `#board=${board(random)}&start=${board(random)}&at=30&v=1`,
    `#${pick(random, ["cube", "board"])}=${encodeURIComponent(someText(random, size))}`,
    "#cube=UUU&v=1",
    `#cube=(${moves.join("+")})%27%0ASolution:${moves.join("+")}&review=auto`,
  ]);
}

const click = (owners?, only?) => async (page, random) => {
  const { name, at } = (await aim(page, wish(random, owners, only))) ?? {};
  if (at) await page.mouse.click(...at);
  return name;
};

/** The weight of each action, and the action. The cubes that it types and links to have the given size. */
export const ACTIONS = {
  click: [20, click()],
  panel: [12, click(PANEL)],
  edit: [7, click(PUZZLE)],
  solve: [8, click(["tw-enter-cube", "tw-enter-board"], ".primary")],
  playback: [16, click(PLAYBACK)],
  puzzle: [1, click(["tw-header"], ".segments button")],
  cancel: [3, (page) => page.evaluate(() => monkey.cancel())],
  key: [
    12,
    async (page, random) => {
      const key = pick(random, KEYS);
      await page.keyboard.press(key);
      return key;
    },
  ],
  type: [
    5,
    async (page, random, size) => {
      const name = await click(undefined, "textarea")(page, random);
      if (!name) return undefined;
      const text = someText(random, size);
      await page.keyboard.press("Control+a");
      await (text ? page.keyboard.insertText(text) : page.keyboard.press("Delete"));
      return `${name} ${text}`;
    },
  ],
  drag: [
    5,
    async (page, random) => {
      const { name, at } = (await aim(page, wish(random, [...PUZZLE, "tw-controls"], ":not(select)"))) ?? {};
      if (!at) return undefined;
      const by = [random(-200, 200), random(-120, 120)].map(Math.round);
      await page.mouse.move(...at);
      await page.mouse.down();
      await page.mouse.move(at[0] + by[0], at[1] + by[1], { steps: 2 });
      await page.mouse.up();
      return `${name} by ${by}`;
    },
  ],
  mash: [
    4,
    (page, random) => {
      const wishes = several(random, 8, () => wish(random, [...PUZZLE, ...PLAYBACK, ...PANEL, "tw-header"]));
      return page.evaluate((wishes) => monkey.mash(wishes), wishes);
    },
  ],
  leaveDialog: [
    6,
    async (page) => {
      const open = await page.evaluate(() => monkey.inDialog());
      if (open) await page.keyboard.press("Escape");
      return open;
    },
  ],
  startMove: [5, (page) => page.evaluate(() => monkey.startMove())],
  playCube: [
    0,
    async (page, random, size) => {
      const link = `#cube=${mixedCube(size, Math.floor(random(1, 1e6)))}&v=1`;
      await page.evaluate((link) => location.assign(link), link);
      await expect.poll(() => page.evaluate(() => !monkey.arriving && monkey.startMove()), link).toBeTruthy();
      return link;
    },
  ],
  wait: [3, (page, random) => page.waitForTimeout(random(0, 400)).then(() => true)],
  link: [
    4,
    (page, random, size) => page.evaluate((link) => location.assign(link) ?? link, someLink(random, size)),
  ],
  history: [
    2,
    (page, random) =>
      page.evaluate(
        (way) => navigation[way < 0 ? "canGoBack" : "canGoForward"] && (history.go(way) ?? way),
        pick(random, [-1, -1, 1]),
      ),
  ],
  resize: [
    1,
    async (page, random) => {
      const screen = pick(random, SCREENS);
      await page.setViewportSize(screen);
      return screen.width;
    },
  ],
  reload: [0.5, (page) => page.reload().then(() => true)],
  reloadInMidMove: [
    3,
    async (page) => {
      const time = await page.evaluate(() => monkey.startMove());
      if (time) await page.reload();
      return time;
    },
  ],
};

export function chooseAction(random): string {
  const weights = Object.entries(ACTIONS).map(([name, [weight]]) => ({ name, weight }));
  let left = random(
    0,
    weights.reduce((sum, { weight }) => sum + weight, 0),
  );
  for (const { name, weight } of weights) {
    left -= weight;
    if (left < 0) return name;
  }
  return "wait";
}
