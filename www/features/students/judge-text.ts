// The judge panel's words. In English, what the core says about an input is shown as it is.

import type { Judge, JudgeCause, JudgeSlip, JudgeWarning, Mistake } from "turnwise";
import { defineText } from "../../locales/language";
import type { Sentences } from "../../locales/wording";

const ONE_LINE = "第一行是步数，第二行是操作序列（大写，不加空格）";
const FORMS: Record<Judge, string> = {
  luogu: ONE_LINE,
  usaco: ONE_LINE,
  acwing: ONE_LINE,
  ioi: "第一行是步数，之后每行一个大写字母",
  hdu: "每组一行，只有操作序列（大写，不加空格）",
  sicily: "每组一行：步数、空格、大写的操作序列，或者 -1",
  zoj: "先是步数或 -1，之后每行一个面（0 到 5）和方向（1 或 -1）",
};

/** The core's own sentences, in a language that it does not speak. */
export interface Translation {
  at(number: number, line: number): string;
  tooLarge: string;
  causes: Sentences<Exclude<JudgeCause, { kind: "board" }>>;
  mistakes: Sentences<Exclude<Mistake, { kind: "unreadable" }>>;
  slips: Record<JudgeSlip, string>;
}

export const translation: () => Translation | undefined = defineText<Translation | undefined>({
  en: undefined,
  "zh-Hans": {
    at: (number, line) => `第 ${number} 组，第 ${line} 行：`,
    tooLarge: "文本超过 1 MB。命令行可以读取任意长度：turnwise judge NAME FILE。",
    causes: {
      truncated: () => "这一组还没读完，输入就结束了。",
      unterminated: () => "输入缺少结束行 -1。",
      surplus: ({ count }) => `第一行说有 ${count} 组，但后面还有内容。`,
      "not-a-count": ({ found }) => `这里应是数据组数，却是“${found}”。`,
      "not-a-limit": ({ found }) => `这里应是步数上限，或表示结束的 -1，却是“${found}”。`,
      "net-row": ({ expected, found }) => `展开图的这一行应有 ${expected} 个字母，实际有 ${found} 个。`,
      "not-a-letter": ({ found }) => `“${found}”不是表示颜色的字母。`,
      "line-too-long": () => "这一行超过 1 MB。",
      unreadable: ({ reason }) => `读取失败：${reason}。`,
    },
    mistakes: {
      missing: () => "输出在这一组的答案之前就结束了。",
      extra: ({ found }) => `最后一组答案之后还有多余的输出：“${found}”。`,
      malformed: ({ found, judge }) =>
        judge === "sicily" && /^[ABC]+…?$/.test(found)
          ? `操作序列“${found}”单独占了一行。这道题要求${FORMS[judge]}。`
          : `“${found}”不符合这道题的格式：${FORMS[judge]}。`,
      "wrong-count": ({ stated, length }) => `步数不对：写的是 ${stated}，实际列出了 ${length} 步。`,
      "should-be-none": ({ limit }) => `答案应是 -1：${limit} 步之内无法到达目标。`,
      solvable: ({ shortest }) => `答案不应是 -1：${shortest} 步即可到达目标。`,
      "misses-goal": () => "这个序列没有到达目标。",
      "not-shortest": ({ length, shortest }) =>
        `序列到达了目标，但不是最短的：用了 ${length} 步，${shortest} 步就够。`,
      "over-limit": ({ length, limit }) => `序列到达了目标，但用了 ${length} 步，超过上限 ${limit}。`,
      "not-first": () => "序列是最短的，但字典序不是最小。请按 A、B、C 的顺序尝试。",
    },
    slips: {
      reversed: "把序列倒过来就对了。从目标回溯得到的路径需要反转。",
      "bottom-row": "这个序列对应的是把下面一行从左往右读的魔板。数字按顺时针给出，下面一行应从右往左读。",
      "rows-as-drawn":
        "这个序列对应的是下面一行反过来的目标。这道题按图给出两行，都从左往右读；初始状态上行是 1 2 3 4，下行是 8 7 6 5。",
      directions: "把方向反过来就对了。B 向右移，C 顺时针转；魔方中 1 表示正对该面看的顺时针。",
      backwards: "这个序列是从目标走到初始状态，而不是从初始状态走到目标。",
    },
  },
});

const en = {
  purpose:
    "Paste an online judge's input to see exactly the output that it expects. Paste your program's output too, to learn why it is wrong.",
  format: "Judge",
  detect: "Detect from the input",
  detected: (name: string) => `Detected: ${name}`,
  sameInput: "USACO, AcWing and IOI take the same input; choose yours.",
  generate: "Make up an input",
  bringBack: "Bring back my input",
  notSaved: "These boxes could not be saved in this browser, so a reload will not bring them back.",
  fits: (name: string) => `Your output is right in the format of another judge: ${name}.`,
  checkAs: (name: string) => `Check as ${name}`,
  input: "Input",
  inputHint: "Paste or drop the input here, such as\n2 6 8 4 5 7 3 1",
  expected: "Expected output",
  own: "Your output",
  ownHint: "Paste or drop your program's output here to have it checked",
  open: "Open file",
  copy: "Copy",
  copied: "Copied",
  fileTooLarge: "This file is over 1 MB. The command line reads any length: turnwise judge NAME FILE.",
  fileUnreadable: "This file could not be read.",
  showLine: (line: number) => `Show line ${line}`,
  accepted: (count: number) =>
    `Accepted: ${count === 1 ? "the answer is" : `all ${count} answers are`} right.`,
  wrong: (number: number) => `Wrong answer on case ${number}`,
  extra: "Wrong answer",
  cases: (count: string) => `Cases (${count})`,
  caseList: "Cases",
  pages: { previous: "Earlier cases", next: "Later cases" },
  length: (count: number) => `${count} ${count === 1 ? "move" : "moves"}`,
  caseButton: (number: number, length: string) => `Case ${number} ${length}`,
  caseTitle: (number: number, line: number) => `Case ${number}, line ${line}`,
  sides: { own: "Your moves", right: "Right moves" },
  goal: "Goal",
  faces: "The judge's faces 0 to 5 are L, F, R, B, U and D. So L is 0 1, and L' is 0 -1.",
  moveList: "Moves of this case",
  view: "This case",
  noMoves: "No moves.",
  beyond: (limit: number) => `No sequence of at most ${limit} moves reaches the goal, so the answer is -1.`,
  stopsBefore: (place: number, move: string) =>
    `It goes wrong at move ${place}, ${move}: no right answer goes on that way.`,
  warnings: {
    impossible: "This cube is impossible: no turns of a real cube give this net.",
    "two-rows":
      "This judge lists tiles clockwise, so the second line is read as the bottom row from right to left.",
    "several-runs": "This judge gives one case a run. Each further board is answered as a run of its own.",
  } satisfies Record<JudgeWarning, string>,
};

export const judgeText: () => typeof en = defineText({
  en,
  "zh-Hans": {
    purpose: "粘贴在线评测的输入，即可看到标准输出。再粘贴你的程序的输出，就能知道错在哪里。",
    format: "题目",
    detect: "根据输入识别",
    detected: (name) => `已识别：${name}`,
    sameInput: "USACO、AcWing 和 IOI 的输入与此相同，请选择你的题目。",
    generate: "生成一份输入",
    bringBack: "恢复我的输入",
    notSaved: "这些内容无法保存在浏览器中，刷新后不会恢复。",
    fits: (name) => `按另一道题的格式，你的输出是正确的：${name}。`,
    checkAs: (name) => `按 ${name} 检查`,
    input: "输入",
    inputHint: "把输入粘贴或拖到这里，例如\n2 6 8 4 5 7 3 1",
    expected: "标准输出",
    own: "你的输出",
    ownHint: "把你的程序的输出粘贴或拖到这里，即可检查",
    open: "打开文件",
    copy: "复制",
    copied: "已复制",
    fileTooLarge: "文件超过 1 MB。命令行可以读取任意长度：turnwise judge NAME FILE。",
    fileUnreadable: "无法读取这个文件。",
    showLine: (line) => `查看第 ${line} 行`,
    accepted: (count) => `通过：${count} 组答案全部正确。`,
    wrong: (number) => `第 ${number} 组答案错误`,
    extra: "答案错误",
    cases: (count) => `测试数据（${count} 组）`,
    caseList: "测试数据",
    pages: { previous: "前面的数据", next: "后面的数据" },
    length: (count) => `${count} 步`,
    caseButton: (number, length) => `第 ${number} 组 ${length}`,
    caseTitle: (number, line) => `第 ${number} 组（第 ${line} 行）`,
    sides: { own: "你的步骤", right: "正确步骤" },
    goal: "目标",
    faces: "题目中的面 0 到 5 依次是 L、F、R、B、U、D。所以 L 是 0 1，L' 是 0 -1。",
    moveList: "这一组的步骤",
    view: "这一组",
    noMoves: "没有任何操作。",
    beyond: (limit) => `${limit} 步之内无法到达目标，所以答案是 -1。`,
    stopsBefore: (place, move) => `从第 ${place} 步 ${move} 开始出错：没有哪个正确答案是这样走的。`,
    warnings: {
      impossible: "这个魔方不可能出现：真实的魔方怎么转也得不到这张展开图。",
      "two-rows": "这道题按顺时针给出数字，所以第二行是下面一行从右往左的顺序。",
      "several-runs": "这道题每次运行只有一组数据。后面的每个魔板都按单独一次运行作答。",
    },
  },
});
