import { button, expect, expectAccessible, openSolved, PHONE, RANDOM_CUBES, solution, test } from "./page";

const items = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");

async function open(page, puzzle, text) {
  await openSolved(page, puzzle, text);
  await page.getByText("How it was found").click();
}

test("the board's search is fetched when opened, and stepped node by node", async ({ page }) => {
  await openSolved(page, "board", "26845731");
  expect(await page.evaluate(() => customElements.get("tw-how-found"))).toBeUndefined();
  await page.getByText("How it was found").click();
  await expect(items(page, "States at each depth")).toHaveCount(23);
  await expect(items(page, "States at each depth").filter({ hasText: "passes through" })).toHaveCount(8);
  await expect(items(page, "Children").nth(1)).toContainText("it is the goal");

  await button(page, "First node").click();
  await button(page, "Next node").click();
  await expect(items(page, "Children")).toContainText(["dropped", "joins the queue", "joins the queue"]);
  await expect(items(page, "Queue")).toHaveText(["41236785", "17245368", "58763214", "82754631"]);
  const rank = page.getByRole("table", { name: "The Cantor rank of 87654321" });
  await expect(rank.getByRole("row").nth(1)).toHaveText(/8\s+7654321\s+7\s+× 7!\s+35,280/);
  await expect(rank.getByRole("row").last()).toContainText("40,319");
  await expectAccessible(page);

  await button(page, "Run node by node").click();
  await expect(items(page, "States at each depth").nth(2)).toContainText("7 of 7 seen");
  await button(page, "Stop running").click();

  await button(page, "Edit").click();
  await expect(page.getByText("Press Solve, and the search")).toBeVisible();
});

test("a shallow cube shows each iteration, and why each node is cut @main", async ({ page }) => {
  await open(page, "cube", "R U");
  await expect(items(page, "Iterations")).toHaveText([/Bound 2\s+17/]);
  await expect(items(page, "Nodes for this cube")).toContainText([
    /Classic search: the shortest, 2 quarter turns\s+17/,
    /With tables: the shortest, 2 quarter turns\s+17/,
  ]);
  await expect(page.getByText("this path is the answer")).toBeVisible();

  await items(page, "Iterations").getByRole("button").click();
  await expect(page.getByText("g + h = 0 + 2 = 2 ≤ bound 2")).toBeVisible();
  await expect(page.getByText("⌈22 / 12⌉ = 2")).toBeVisible();
  await expect(page.locator("tw-how-found .piece.outlined")).toHaveCount(22);
  await button(page, "Next node").click();
  await expect(page.getByText("Cut: no solution through this cube")).toBeVisible();
  await expect(page.locator("td[aria-current]")).toHaveText(/^\s*L\s*h=3\s+cut/);
  await expectAccessible(page);
});

test("a start that is the goal is said to be", async ({ page }) => {
  await page.goto("./#board=12345678");
  await page.getByText("How it was found").click();
  await expect(page.getByText("The start is the goal, so the search ends")).toBeVisible();
});

test("another cube is solved while a trace is stuck, and a dragged slider queues no work", async ({
  page,
}) => {
  await open(page, "cube", "R U");
  await expect(page.getByText("this path is the answer")).toBeVisible();
  // From here on, a worker that is asked for a trace answers nothing more.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.traces = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      this.busy ||= JSON.stringify(message).includes("trace_cube");
      if (this.busy) window.traces++;
      else post.call(this, message, ...rest);
    };
  });
  for (let press = 0; press < 4; press++) await button(page, "Previous node").click();
  expect(await page.evaluate(() => window.traces)).toBe(1);
  await openSolved(page, "cube", "F");
  await expect(solution(page)).toHaveText(["F'"]);
});

test.describe("on a phone, in Chinese", () => {
  test.use({ ...PHONE, locale: "zh-CN", colorScheme: "dark" });

  test("a deep cube stops the classic search, and is shown in two phases", async ({ page }) => {
    await page.goto(`./#cube=${RANDOM_CUBES[0]}`);
    await page.getByText("它是怎么找到的").click();
    await expect(items(page, "这个魔方所需的节点数")).toHaveText([/已停止.*\s+20,000,000/, /查表搜索/]);
    await expect(page.getByText(/在这台设备上大约要算 [\d,]+ 年/)).toBeVisible();
    const afterFirst = page.getByRole("img", { name: /第 1 阶段之后/ }).locator("[data-sticker]");
    await expect(afterFirst).toHaveCount(54);
    const fills = await afterFirst.evaluateAll((all) => all.map((each) => each.getAttribute("fill")));
    expect(new Set([...fills.slice(0, 9), ...fills.slice(27, 36)]).size).toBe(2);
    await expect(page.locator("td[aria-current]")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});
