// Connecting a smart cube, through the real libraries.

import { readFileSync } from "node:fs";
import { play } from "../../model";
import {
  button,
  expect,
  expectAccessible,
  expectCube,
  openEntry,
  RANDOM_CUBES,
  SOLVED,
  solution,
  test,
} from "../page";
import { addBluetooth, advertised, Peripheral } from "./bluetooth";
import { ModelCube } from "./model-cube";
import { CAPTURES, RecordedCube } from "./recorded-cube";

test.use({ reducedMotion: "reduce" });

const FIXTURE = readFileSync("tests/fixtures/cubes-v1.json", "utf8");
const connect = (page) => button(page, "Connect a smart cube").click();
const macField = (page) => page.getByRole("textbox", { name: "MAC address" });
const connectedButton = (page) => page.getByRole("button", { name: /^Connected to/ });

async function giveMac(page, mac: string) {
  await macField(page).fill(mac);
  await page.keyboard.press("Enter");
}

async function openRecorded(page, cube: RecordedCube) {
  await addBluetooth(page, [cube]);
  await openEntry(page);
  await connect(page);
  if (cube.name.startsWith("GAN")) await giveMac(page, cube.mac);
  await expectCube(page, cube.start);
}

test("the captures of real cubes are there", () => {
  test.skip(CAPTURES.length === 0, "../shared is absent");
  expect(CAPTURES.length).toBeGreaterThanOrEqual(10);
});

// The library greets a Tornado with another make's address, so it is not offered.
for (const file of CAPTURES.filter((name) => !name.startsWith("XMD"))) {
  test(`the page passes through the states of ${file}`, async ({ page }) => {
    const cube = new RecordedCube(file);
    await openRecorded(page, cube);
    for (const { notifications, state } of cube.turns) {
      await cube.send(notifications);
      await expectCube(page, state);
    }
    expect(await page.evaluate(() => standIn.lists)).toBe(1);
  });
}

for (const file of CAPTURES.filter((name) => /^(GANic|WCU_MY33|QY|Giiker)/.test(name))) {
  test(`a missed turn is made up for with ${file}`, async ({ page }) => {
    const cube = new RecordedCube(file);
    await openRecorded(page, cube);
    for (const [at, { notifications, state }] of cube.turns.slice(0, 9).entries()) {
      if (at === 3 || at === 4) continue;
      await cube.send(notifications);
      await expectCube(page, state);
    }
  });
}

test("a renamed MoYu is known by its advertisement", async ({ page }) => {
  const file = CAPTURES.find((name) => name.startsWith("WCU_MY32"));
  test.skip(!file, "../shared is absent");
  const cube = new RecordedCube(file);
  Object.assign(cube, { name: "WCU_MY32_mine!", manufacturerData: { 256: advertised(cube.mac) } });
  await addBluetooth(page, [cube], { hearsAdvertisements: true });
  await openEntry(page);
  await connect(page);
  await expectCube(page, cube.start);
});

test("the MAC address is asked for until it works, is remembered, and stays out of links", async ({
  page,
}) => {
  const cube = new ModelCube(RANDOM_CUBES[0]);
  await addBluetooth(page, [cube]);
  await openEntry(page);
  await connect(page);
  await expect(page.getByText("bluetooth-internals")).toBeVisible();
  await giveMac(page, "AB:12:34");
  await expect(page.getByText("A MAC address has 12 characters")).toBeVisible();
  await expectAccessible(page);
  await giveMac(page, "AB:12:34:5C:0D:EE");
  await expect(page.getByText("did not answer with this address")).toBeVisible({ timeout: 10_000 });
  await expect(macField(page)).toHaveValue("AB:12:34:5C:0D:EE");
  await giveMac(page, " ab-12-34-5c-0d-ef ");
  await expectCube(page, RANDOM_CUBES[0]);

  await page.reload();
  await cube.make("R");
  await connect(page);
  await expectCube(page, cube.held);
  await button(page, "Solve").click();
  await expect(solution(page).first()).toBeVisible();
  const elsewhere = await page.evaluate(() => [
    location.href,
    history.state,
    { ...localStorage, "turnwise.cubes": "" },
    { ...sessionStorage },
  ]);
  expect(JSON.stringify(elsewhere)).not.toMatch(/5C\W*0D\W*EF|GAN12/i);
});

test("a stored address and correction of version 1 are used, however slow the solver is", async ({
  page,
}) => {
  const cube = new ModelCube(play(SOLVED, ["R", "U"]));
  await addBluetooth(page, [cube]);
  await openEntry(page);
  await page.evaluate((text) => localStorage.setItem("turnwise.cubes", text), FIXTURE);
  await page.evaluate(() => {
    for (const { prototype } of [Worker, MessagePort]) {
      const { postMessage } = prototype;
      prototype.postMessage = function (message, ...rest) {
        const send = () => postMessage.call(this, message, ...rest);
        if (JSON.stringify(message).includes('"goal"')) setTimeout(send, 4200);
        else send();
      };
    }
  });
  await connect(page);
  await expectCube(page, play(SOLVED, ["U"]));
});

test("a second cube takes the place of the first, and only its library is loaded", async ({ page }) => {
  const cubes = [
    new ModelCube(RANDOM_CUBES[0]),
    new ModelCube(RANDOM_CUBES[1], "GANi3-two", "01:02:03:04:05:06"),
  ];
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  const libraries = () => scripts.flatMap((url) => url.match(/\/(gan|btcube|cubing)-/)?.[1] ?? []);
  const user = await addBluetooth(page, cubes, { hearsAdvertisements: true });
  await openEntry(page);
  user.chosen = undefined;
  await connect(page);
  await expect(page.getByText("No cube was chosen.")).toBeVisible();
  expect(libraries()).toEqual([]);
  [user.chosen, cubes[0].isInReach] = [cubes[0], false];
  await button(page, "Choose my cube").click();
  await expect(page.getByText("could not be reached")).toBeVisible();
  cubes[0].isInReach = true;
  await button(page, "Choose my cube").click();
  await expectCube(page, RANDOM_CUBES[0]);
  await connectedButton(page).click();
  await button(page, "Disconnect").click();
  expect(await page.evaluate((name) => standIn.isConnected(name), cubes[0].name)).toBe(false);
  user.chosen = cubes[1];
  await connect(page);
  await expectCube(page, RANDOM_CUBES[1]);
  await cubes[0].make("R");
  await cubes[1].make("U");
  await expectCube(page, cubes[1].held);
  expect(libraries()).toEqual(["gan"]);
  await button(page, "Undo").click();
  await expectCube(page, RANDOM_CUBES[0]);
});

test("a connection that hangs is not blamed on the address, and is let go if it is made late", async ({
  page,
}) => {
  const cube = new ModelCube(RANDOM_CUBES[0]);
  await addBluetooth(page, [cube], { hearsAdvertisements: true });
  await page.clock.install();
  await openEntry(page);
  const arrive = cube.hang();
  await connect(page);
  await page.waitForFunction(() => standIn.attempts === 1);
  await page.clock.fastForward(21_000);
  await expect(page.getByText("could not be reached")).toBeVisible();
  arrive();
  await page.waitForFunction(() => standIn.connections === 1);
  expect(await page.evaluate((name) => standIn.isConnected(name), cube.name)).toBe(false);
});

test("Disconnect during a reconnection leaves the next connection alone", async ({ page }) => {
  const cube = new ModelCube(RANDOM_CUBES[0]);
  await addBluetooth(page, [cube], { hearsAdvertisements: true });
  await page.clock.install();
  await openEntry(page);
  await connect(page);
  await expectCube(page, cube.held);
  cube.hang();
  await page.evaluate((name) => standIn.drop(name), cube.name);
  await expect(page.getByText("The connection to your cube was lost")).toBeVisible();
  // The turns that are missed now would be added to the solved cube.
  await expect(button(page, "My cube is solved")).toBeHidden();
  await page.waitForFunction(() => standIn.attempts === 2);
  await button(page, "Disconnect").click();
  cube.isInReach = true;
  await connect(page);
  await expect(connectedButton(page)).toBeVisible();
  await page.clock.fastForward(21_000);
  await cube.make("R");
  await expectCube(page, cube.held);
  expect(await page.evaluate(() => standIn.connections)).toBe(2);
});

test("a HEYKUBE is read, although its library is still starting the notifications", async ({ page }) => {
  const cube = new (class extends Peripheral {
    // Its code for a solved cube.
    override read() {
      return Buffer.alloc(21);
    }
  })("HEYKUBE-test", { "b46a791a-8273-4fc1-9e67-94d3dc2aac1c": ["a2f41a4e-0e31-4bbc-9389-4253475481fb"] });
  await addBluetooth(page, [cube]);
  await openEntry(page);
  await connect(page);
  await expectCube(page, SOLVED);
});

test("a cube that tells only its turns does not replace the user's cube with a guess", async ({ page }) => {
  const file = CAPTURES.find((name) => name.startsWith("GoCube"));
  test.skip(!file, "../shared is absent");
  const cube = new RecordedCube(file);
  await addBluetooth(page, [cube]);
  await page.goto(`./#cube=${RANDOM_CUBES[7]}`);
  await button(page, "Edit").click();
  await connect(page);
  await button(page, "Set its state").click();
  await button(page, "My cube looks like the picture").click();
  await cube.send(cube.turns[0].notifications);
  await expectCube(page, play(RANDOM_CUBES[7], ["R"]));
});

test("a browser with no Web Bluetooth says so, and names the other ways in", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "bluetooth", { value: undefined }));
  await openEntry(page);
  await connect(page);
  await expect(page.getByText("This browser has no Web Bluetooth")).toBeVisible();
  await expect(page.getByText("scan your cube with the camera")).toBeVisible();
  await button(page, "Enter it another way").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
