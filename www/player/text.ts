import { defineText } from "../locales/language";

export const text = defineText({
  en: {
    solving: "Solving…",
    nothingToDo: "No moves are needed.",
    retry: "Try again",
    wrongAttribute: (name: string, allowed: string) => `The attribute “${name}” must be ${allowed}.`,
    oneOf: (choices: readonly string[]) => `one of: ${choices.join(", ")}`,
    allOf: (choices: readonly string[]) =>
      `these six words in the order of the faces U R F D L B: ${choices.join(", ")}`,
    onlyToSolve: "left out for a board, and for a cube with a goal",
    positive: "a number above 0",
  },
  "zh-Hans": {
    solving: "正在求解…",
    nothingToDo: "不需要任何步骤。",
    retry: "重试",
    wrongAttribute: (name, allowed) => `属性“${name}”必须是${allowed}。`,
    oneOf: (choices) => `以下之一：${choices.join("、")}`,
    allOf: (choices) => `这六个词，按 U R F D L B 各面的顺序排列：${choices.join("、")}`,
    onlyToSolve: "空的：魔板和指定了目标的魔方不能使用它",
    positive: "大于 0 的数",
  },
});
