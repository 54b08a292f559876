// No control is cut off, covered or too small to touch: on any screen, at any size, in either language, or with large
// text. SHOTS names a folder in which to save a picture of each.

import { layoutFaults } from "./layout";
import {
  button,
  expect,
  mixedCube,
  openEntry,
  openSolved,
  RANDOM_CUBES,
  SIZES,
  solution,
  sticker,
  test,
} from "./page";
import { addBluetooth } from "./smart-cube/bluetooth";
import { ModelCube } from "./smart-cube/model-cube";

const CUBE = `./#cube=${RANDOM_CUBES[0]}`;
const press = async (page, ...names) => {
  for (const name of names) await button(page, name).last().press("Enter");
};
const solved = async (page, more = "") => {
  await page.goto(CUBE + more);
  await expect(solution(page).first()).toBeVisible();
};
const connect = async (page, cubes, options = { hearsAdvertisements: true }) => {
  await addBluetooth(page, cubes, options);
  await openEntry(page);
  await press(page, "Connect a smart cube");
};

/** Each opens a screen, and gives an element that shows once it is complete. */
const SCREENS = {
  async first(page) {
    await page.goto("./");
    return ".welcome";
  },
  async entry(page) {
    await openEntry(page);
    await press(page, "Paint");
    return "tw-palette button";
  },
  async paste(page) {
    await openEntry(page);
    await press(page, "Paste");
    await page.getByLabel("Scramble or stickers").fill("R U Q");
    return "tw-paste mark";
  },
  async fault(page) {
    await page.goto("./");
    await sticker(page, 19).press("w");
    return "button.more";
  },
  async repairs(page) {
    await page.locator(await SCREENS.fault(page)).press("Enter");
    return "tw-repairs button.small";
  },
  async face(page) {
    await page.setViewportSize({ width: 360, height: 740 });
    await openEntry(page);
    await sticker(page, 19).click();
    return "tw-face-editor .face";
  },
  async "face-by-face"(page) {
    await openEntry(page);
    await press(page, "Face by face");
    return "tw-holding";
  },
  async "first-4"(page) {
    await page.goto("./");
    await press(page, "4×4");
    return ".welcome";
  },
  async "fault-4"(page) {
    await SCREENS["first-4"](page);
    await sticker(page, 33, 4).press("r");
    return "button.more";
  },
  async "face-4"(page) {
    await page.setViewportSize({ width: 360, height: 740 });
    await openEntry(page);
    await press(page, "4×4");
    await sticker(page, 85, 4).click();
    return "tw-face-editor .face";
  },
  async "face-by-face-4"(page) {
    await openEntry(page);
    await press(page, "4×4", "Face by face");
    await page.getByText("Face 1 of 6").waitFor();
    await page.keyboard.type("wrgbwwooyyrgbbgw\n");
    return ".touching";
  },
  async "face-by-face-choice"(page) {
    await openEntry(page);
    await press(page, "2×2", "Face by face");
    await page.getByText("Face 1 of 6").waitFor();
    // The cube after R, with its fourth face upside down.
    await page.keyboard.type("gygy\nrrrr\nwbwb\nwgwg\noooo\nbyby\n");
    return "tw-face-by-face .choices button";
  },
  async "face-by-face-suspect"(page) {
    await openEntry(page);
    await press(page, "4×4", "Face by face");
    await page.getByText("Face 1 of 6").waitFor();
    // A solved cube with one wrong centre sticker.
    await page.keyboard.type(
      [..."grbwoy"]
        .map((color) => `${color.repeat(16)}\n`)
        .join("")
        .replace("gggggg", "gggggr"),
    );
    return "tw-face-by-face .advice button";
  },
  async "paste-size"(page) {
    await openEntry(page);
    await press(page, "Paste");
    await page.getByLabel("Scramble or stickers").fill("Rw U2 Fw' D Uw2 L B' R2 ".repeat(6));
    return "tw-paste .suggested";
  },
  async scanner(page) {
    await openEntry(page);
    await press(page, "Scan my cube");
    return "tw-scan .row button";
  },
  async examples(page) {
    await openEntry(page);
    await press(page, "Examples");
    return "tw-gallery .choices button";
  },
  async solution(page) {
    await solved(page);
    return "tw-caption";
  },
  async lesson(page) {
    await solved(page);
    await solution(page).nth(1).click();
    await press(page, "Beginner", "Next stage", "Next stage", "Next stage");
    return "tw-lesson select";
  },
  async steps(page) {
    await solved(page, "&mask=cross");
    await page.getByText("More options").click();
    return "tw-step-choice .colors button";
  },
  async review(page) {
    await page.goto("./");
    await press(page, "Review CFOP or Roux");
    return "tw-review .stage";
  },
  async painter(page) {
    await SCREENS.steps(page);
    await press(page, "Paint a goal");
    return "tw-mask-painter tw-net";
  },
  async proof(page) {
    await solved(page);
    await press(page, "Prove the shortest");
    return "tw-proof .size";
  },
  async "follow-along"(page) {
    await solved(page);
    await press(
      page,
      "Next step",
      "Follow along",
      "Yes, go on from move 2",
      "Close",
      "Next step",
      "Follow along",
    );
    return "tw-along .asking";
  },
  async "lesson-along"(page) {
    await SCREENS.lesson(page);
    await press(page, "Follow along");
    await page.locator("tw-along .primary").press("Enter");
    return "tw-along .notation";
  },
  async try(page) {
    await solved(page);
    await press(page, "Try it yourself", "F", "Hint");
    return "tw-try strong";
  },
  async "try-step"(page) {
    await SCREENS.lesson(page);
    await press(page, "Try this step");
    return "tw-attempt button";
  },
  async "solution-2"(page) {
    await openSolved(page, "cube", mixedCube(2, 1));
    return "tw-caption";
  },
  async "solution-4"(page) {
    await openSolved(page, "cube", mixedCube(4, 1));
    return "tw-caption";
  },
  async "follow-along-4"(page) {
    await SCREENS["solution-4"](page);
    await press(page, "Follow along");
    return "tw-along .outline";
  },
  async "try-4"(page) {
    await SCREENS["solution-4"](page);
    await press(page, "Try it yourself", "Two layers", "Fw", "Hint");
    return "tw-try strong";
  },
  async lost(page) {
    await solved(page);
    await press(page, "Next step", "I am lost");
    return "tw-scan-face button";
  },
  async settings(page) {
    await page.goto("./");
    await press(page, "Settings");
    return "tw-settings .segments";
  },
  async share(page) {
    await solved(page);
    await press(page, "Share");
    return "tw-share input";
  },
  async save(page) {
    await solved(page);
    await press(page, "Save");
    return "tw-save button";
  },
  async drill(page) {
    await page.goto("./");
    await press(page, "Drill OLL, PLL, CMLL", "PLL 0/21", "All");
    return "tw-drill-cases tw-drawing svg";
  },
  async "drill-timer"(page) {
    await SCREENS.drill(page);
    await press(page, "Drill 21 cases");
    return ".pad[aria-disabled=false]";
  },
  async "drill-result"(page) {
    await page.locator(await SCREENS["drill-timer"](page)).click();
    await page.waitForTimeout(500);
    await page.keyboard.press("Space");
    return "tw-drill-result:not(.settling)";
  },
  async "smart-cube-choose"(page) {
    await connect(page, []);
    return "tw-smart-cube-dialog .live p";
  },
  async "smart-cube-address"(page) {
    await connect(page, [new ModelCube()], { hearsAdvertisements: false });
    await page.getByRole("textbox", { name: "MAC address" }).press("Enter");
    return "tw-smart-cube-dialog .fault";
  },
  async "smart-cube-entry"(page) {
    await connect(page, [new ModelCube(RANDOM_CUBES[0])]);
    return "tw-smart-cube-controls button";
  },
  async "smart-cube-connected"(page) {
    await page
      .locator(await SCREENS["smart-cube-entry"](page))
      .first()
      .press("Enter");
    return "tw-smart-cube-dialog .grow + .grow";
  },
  async "smart-cube-notice"(page) {
    await page
      .locator(await SCREENS["smart-cube-entry"](page))
      .first()
      .waitFor();
    await press(page, "Random");
    return "tw-smart-cube-notice button";
  },
  async board(page) {
    await page.goto("./");
    await press(page, "Board");
    return "tw-enter-board textarea";
  },
  async students(page) {
    await page.goto("./#board=26845731");
    for (const name of ["How it was found", "Check a program"]) await page.getByText(name).click();
    return "tw-judge textarea";
  },
  async "cube-search"(page) {
    await page.goto("./#cube=R%20U%20F");
    await expect(solution(page).first()).toBeVisible();
    await page.getByText("How it was found").click();
    return "tw-how-found button";
  },
};

test.use({ hasTouch: true });

for (const [name, open] of Object.entries(SCREENS)) {
  test(`every control of the screen ${name} can be seen and touched`, async ({ page, context }) => {
    const ready = page.locator(await open(page)).first();
    await ready.waitFor();
    const browser = await context.newCDPSession(page);
    const faults = [];
    for (const language of ["en", "zh-Hans"]) {
      await page.evaluate((language) => {
        localStorage["turnwise.settings"] = JSON.stringify({ version: 1, language });
        dispatchEvent(new StorageEvent("storage", { key: "turnwise.settings" }));
      }, language);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      for (const percent of [100, 200]) {
        await browser.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          await page.evaluate(
            () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
          );
          const where = `${name}-${language}-${percent}-${width}x${height}`;
          if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${where}.png` });
          faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${where}: ${fault}`));
        }
      }
    }
    expect(faults).toEqual([]);
  });
}

test("the check finds a control that is small, covered or cut off", async ({ page }) => {
  await page.setContent(`<style>button { width: 60px; height: 60px; position: absolute }</style>
    <button style="height: 30px">small</button>
    <button style="top: 100px">under</button><button style="top: 130px">over</button>
    <div style="position: relative; top: 300px; height: 30px; overflow: clip"><button>cut</button></div>`);
  expect((await page.evaluate(layoutFaults)).map((fault) => fault.replace(/^.*?"/, '"'))).toEqual([
    '"small" is 60×30',
    '"under" is cut off or covered',
    '"cut" is cut off or covered',
  ]);
});
