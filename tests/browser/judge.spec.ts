import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, PHONE, test } from "./page";

const TITLE = "Check a program for an online judge";
const sample = (name) => readFileSync(`tests/data/judges/${name}`, "utf8");
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const caseMoves = (page) => page.getByRole("list", { name: "Moves of this case" }).getByRole("listitem");

const verdictOf = (page) => page.locator("tw-judge").getByRole("status");

async function open(page, title = TITLE) {
  await page.goto("./");
  await page.getByText(title).click();
}

async function openStored(page, stored) {
  await page.goto("./");
  await page.evaluate((text) => localStorage.setItem("turnwise.judge", text), stored);
  await open(page);
}

test("a dropped input is detected, answered, copied and watched @main", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "cubes.in"));
    return transfer;
  }, sample("zoj/generated.in"));
  await box(page, "Input").dispatchEvent("drop", { dataTransfer });
  await expect(box(page, "Expected output")).toHaveValue(sample("zoj/generated.out"));
  await expect(page.getByRole("combobox", { name: "Judge" })).toContainText("Detected: ZOJ 2477");
  await page.locator("tw-judge").getByRole("button", { name: "Copy" }).click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(sample("zoj/generated.out"));

  await button(page, "Case 2 1 move").click();
  await expect(caseMoves(page)).toHaveText(["L'"]);
  for (let turn = 0; turn < 3; turn++) await button(page, "Later cases").click();
  await button(page, "Case 100 -1").click();
  await expect(page.getByText("so the answer is -1")).toBeVisible();
  await expectAccessible(page);
});

test("a wrong output is explained, and played up to where it goes wrong", async ({ page }) => {
  await open(page);
  const buffer = Buffer.from("\ufeff2 6 8 4 5 7 3 1\r\n", "utf16le");
  await page.locator("#input input").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer });
  await box(page, "Your output").fill("7\nBCCBACB");
  const verdict = verdictOf(page);
  await expect(verdict).toContainText(/Wrong answer on case 1.*does not reach the goal.*when reversed/s);
  await expect(page.getByText("It goes wrong at move 3, C")).toBeVisible();
  await expect(page.getByRole("group", { name: "This case" }).getByRole("button")).toHaveText([
    ..."48136275",
  ]);
  await expectAccessible(page);
  await button(page, "Right moves").click();
  await expect(caseMoves(page)).toHaveText([..."BCABCCB"]);

  await box(page, "Your output").fill("7\nBCABCCB");
  await expect(verdict).toContainText("Accepted");
  await page.getByRole("combobox", { name: "Judge" }).selectOption("ioi");
  await expect(box(page, "Expected output")).toHaveValue(sample("ioi/sample.out"));
  await expect(verdict).toContainText("one capital letter a line");

  await page.getByText(TITLE).click();
  await expect(box(page, "Input")).toBeHidden();
  await page.getByText(TITLE).click();
  await expect(box(page, "Your output")).toHaveValue("7\nBCABCCB");
});

test("an output in another judge's format is said to be, and the wrong line is shown", async ({ page }) => {
  await open(page);
  await box(page, "Input").fill(sample("ioi/sample.in"));
  await box(page, "Your output").fill(sample("ioi/sample.out"));
  await expect(verdictOf(page)).toContainText("right in the format of another judge: IOI 1996");
  await button(page, "Check as IOI 1996").click();
  await expect(verdictOf(page)).toContainText("Accepted");
  await expect(page.getByRole("combobox", { name: "Judge" })).toHaveValue("ioi");
  await box(page, "Your output").fill("7\nB\nC\nA\nB\nC\nA\nA");
  await expect(button(page, "Show line 7")).toBeVisible();
});

test("stored boxes open whole, and making up an input loses nothing, even after a reload", async ({
  page,
}) => {
  await openStored(page, readFileSync("tests/fixtures/judge-v1.json", "utf8"));
  await expect(verdictOf(page)).toContainText("Accepted");
  await expect(page.getByRole("combobox", { name: "Judge" })).toHaveValue("hdu");
  for (let press = 0; press < 2; press++) await button(page, "Make up an input").click();
  await expect(page.getByText("Cases (12)")).toBeVisible();
  await expect(box(page, "Your output")).toHaveValue("");
  await expect(verdictOf(page)).toHaveText("");

  await open(page);
  await expect(page.getByText("Cases (12)")).toBeVisible();
  for (const [input, own] of [
    ["12345678\n87654321\n", "A\n"],
    ["2 6 8 4 5 7 3 1", "7\nBCABCCB"],
  ]) {
    await button(page, "Bring back my input").click();
    await expect(box(page, "Input")).toHaveValue(input);
    await expect(box(page, "Your output")).toHaveValue(own);
  }
});

test("stored boxes that are newer or damaged are not written over", async ({ page }) => {
  for (const stored of ['{"version":2,"tabs":[]}', '{"version":1,"shown":{"inp']) {
    await openStored(page, stored);
    await box(page, "Input").fill("8 7 6 5 4 3 2 1");
    await expect(box(page, "Expected output")).toHaveValue("1\nA\n");
    await expect(page.getByText("could not be saved")).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem("turnwise.judge"))).toBe(stored);
  }
});

test.describe("on a phone, in Chinese", () => {
  test.use({ ...PHONE, locale: "zh-CN", colorScheme: "dark" });

  test("bad input is named with its place, and kept", async ({ page }) => {
    await open(page, "检查在线评测题的程序");
    await box(page, "输入").fill("12345678\n17245368\n1234568\n26845731");
    await expect(page.locator("tw-judge").getByRole("alert")).toContainText(/第 2 组，第 3 行：.*7/);
    await button(page, "查看第 3 行").click();
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    expect(await box(page, "输入").evaluate(selected)).toBe("1234568");
    await expectAccessible(page);

    await button(page, "生成一份输入").click();
    await expect(page.getByText("测试数据（12 组）")).toBeVisible();
    await box(page, "你的输出").fill("<b>A</b>");
    await expect(verdictOf(page)).toContainText("“<b>A</b>”不符合这道题的格式");
    await box(page, "输入").fill(sample("sicily/sample.in"));
    await box(page, "你的输出").fill("2\nAB");
    await expect(verdictOf(page)).toContainText("“AB”单独占了一行");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
