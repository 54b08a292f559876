// A simulated person follows a solution on an independent cube, and does only what the words say. In seeded random
// order they also slip, change method, take hints, watch ahead, go Back, reload and tap twice.
// Whenever the page tells them to turn, its picture must be their cube, and they must end solved.

import { pick, seeded } from "../../bench/lighting.js";
import { Hand, pictured, showFaces, wordsOf } from "./hand";
import { button, expect, mixedCube, openEntry, paste, test } from "./page";

const SEEDS = process.env.PERSON_SEEDS?.split(",").map(Number) ?? [1, 2, 3];
/** One seed is enough for each of the other sizes, unless seeds are named. */
const RUNS = [2, 3, 4].flatMap((size) =>
  (size === 3 || process.env.PERSON_SEEDS ? SEEDS : [size]).map((seed) => ({ size, seed })),
);
/** A 4×4×4 has no choice. */
const METHODS = { 2: ["Quick", "Beginner"], 3: ["Quick", "Beginner", "CFOP", "Roux"] };
const ACTION_COUNT = 14;

class Person {
  constructor(
    readonly page,
    readonly hand: Hand,
    readonly random,
  ) {}

  get along() {
    return this.page.getByRole("dialog", { name: "Follow along" });
  }

  /** Some presses are double clicks. The others use the keyboard, so that two in one place are never taken for one. */
  async press(name: string, scope = this.page) {
    const control = button(scope, name);
    await expect(control).toBeEnabled();
    if (this.random() < 0.3 && name !== "Next step") await control.dblclick({ delay: 40 });
    else await control.press("Enter");
  }

  async seesOwnCube(view) {
    return (await pictured(view)) === this.hand.stickers;
  }

  /** Mixes the cube, and enters it. */
  async begin(facelets: string) {
    this.hand.stickers = new Hand("wrgyob", facelets).holdAnyWay(this.random).stickers;
    await paste(this.page, this.hand.written);
    await this.press("Solve");
  }

  /** Does what the solution screen's caption says, and presses Next step. Returns false at the end. */
  async turnByCaption(turn = (words) => this.hand.obey(words)) {
    const caption = this.page.locator("tw-caption");
    await expect(this.page.getByRole("heading", { name: /^\d+ moves?$/ })).toBeVisible();
    await expect.poll(() => caption.evaluate(({ player }) => player.resting)).toBe(true);
    const words = await wordsOf(caption);
    if (words.includes("Done, in")) return false;
    this.hand.takeUp(words);
    expect(await pictured(this.page.locator("tw-pictures tw-net")), words).toBe(this.hand.stickers);
    turn(words);
    await this.press("Next step");
    await expect.poll(() => wordsOf(caption)).not.toBe(words);
    return true;
  }

  /** Opens Follow along, and answers its question truthfully. */
  async openAlong() {
    await this.press("Follow along");
    const main = this.along.locator(".primary");
    for (let tries = 0; tries < 4; tries++) {
      await expect(main).toBeEnabled();
      this.hand.takeUp(await wordsOf(this.along));
      const [label, isMine] = [
        await main.textContent(),
        await this.seesOwnCube(this.along.locator(".picture tw-cube3d")),
      ];
      if (/Done|Finish/.test(label))
        return expect(isMine, "the cube at which Follow along goes on").toBe(true);
      const left = this.along.getByRole("button", { name: "No, I stopped after" });
      if (isMine) await this.press(label, this.along);
      else if (await left.isVisible()) await left.press("Enter");
      else await this.press("No, it is still as entered");
    }
    throw new Error("Follow along never showed the person's cube");
  }

  async turnAlong() {
    const main = this.along.locator(".primary");
    await expect(main).toBeEnabled();
    if ((await main.textContent()) === "Finish") return;
    expect(await pictured(this.along.locator(".picture tw-cube3d"))).toBe(this.hand.stickers);
    this.hand.obey(await wordsOf(this.along.locator(".action")));
    await this.press("Done, next move");
  }

  /** Leaves the open screen by Back or by its own button. */
  async leave(name: string) {
    if (this.random() < 0.3) await this.page.reload();
    await expect(button(this.page, name)).toBeVisible();
    if (this.random() < 0.5) await this.page.goBack();
    else await this.press(name);
    await expect(button(this.page, name)).toBeHidden();
  }
}

const ACTIONS: Record<string, (person: Person) => Promise<unknown>> = {
  "turns by the caption": (person) => person.turnByCaption(),
  async "follows along"(person) {
    await person.openAlong();
    await person.turnAlong();
    await person.leave("Close");
  },
  async "watches ahead, then follows along"(person) {
    await person.openAlong();
    await person.leave("Close");
    const left = await person.page
      .locator("tw-caption")
      .evaluate(({ player }) => player.length - player.place);
    for (let made = 0; made < Math.min(left, 3); made++) await person.press("Next step");
    await person.openAlong();
    await person.leave("Close");
  },
  async "slips, and is lost"(person) {
    const { hand, random, page } = person;
    const slip = () => hand.make(pick(random, [[], ["R"], ["U'"], ["F2"]]));
    if (!(await person.turnByCaption(slip))) return;
    await person.press("I am lost");
    await showFaces(page, hand, random);
  },
  async "changes method"(person) {
    if (person.hand.size === 4) return;
    const name = pick(person.random, METHODS[person.hand.size]);
    await person.press(name);
    await expect(button(person.page, name)).toHaveAttribute("aria-pressed", "true");
  },
  async "turns by hand, and takes a hint"(person) {
    const { page, hand, random } = person;
    const name = await page.getByRole("button", { name: /^Try (it yourself|this step)$/ }).textContent();
    await person.press(name);
    if (hand.size === 4 && random() < 0.7) await button(page, "Two layers").press("Enter");
    const turns = page.getByRole("group", { name: "Turns" }).getByRole("button");
    const turn = turns.nth(Math.floor(random(0, 12)));
    const words = page.locator("tw-try .words > [role=status]");
    hand.takeUp(await wordsOf(words));
    hand.obey(await turn.getAttribute("title"));
    await turn.press("Enter");
    await button(page, "Hint").press("Enter");
    await expect(words).toContainText("Turn the");
    await expect.poll(() => person.seesOwnCube(page.locator("tw-pictures tw-net"))).toBe(true);
    const hint = await wordsOf(words);
    hand.takeUp(hint);
    hand.obey(hint);
    await button(page, "Make this move").press("Enter");
    await person.leave("Done");
  },
  async "opens Settings"(person) {
    await person.press("Settings");
    await person.leave("Close");
  },
  async "goes Back and Forward"({ page }) {
    await page.goBack();
    await expect(button(page, "Solve")).toBeVisible();
    await page.goForward();
  },
  reloads: ({ page }) => page.reload(),
};

for (const { size, seed } of RUNS) {
  test(`a person who wanders, from seed ${seed}, ends with a solved cube of size ${size}`, async ({
    page,
  }) => {
    test.setTimeout(240_000);
    const random = seeded(seed);
    const hand = new Hand("wrgyob");
    const person = new Person(page, hand, random);
    await openEntry(page);
    await person.begin(mixedCube(size, seed));
    const names = Object.keys(ACTIONS);
    // Every action is done at least once.
    const plan = [...names, ...Array.from({ length: ACTION_COUNT - names.length }, () => pick(random, names))]
      .map((name) => [random(), name])
      .sort(([one], [other]) => one - other);
    for (const [step, [, name]] of plan.entries()) {
      // A 2×2×2 may be solved before the plan ends.
      if (hand.solved) {
        await person.press("New cube");
        await person.begin(mixedCube(size, seed + step));
      }
      await page.getByLabel("Speed").selectOption("4");
      await test.step(name, () => ACTIONS[name](person));
      await person.turnByCaption();
    }
    if (size < 4 && !hand.solved) await person.press("Quick");
    while (await person.turnByCaption());
    expect(hand.solved).toBe(true);
  });
}
