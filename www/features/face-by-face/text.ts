import { defineText } from "../../locales/language";

export const text = defineText({
  en: {
    step: (step: number) => `Face ${step} of 6`,
    start: "Hold the cube with any face towards you",
    anyWay: "Any way up will do. Turn no layer until all six faces are in.",
    left: "Turn the whole cube to the left",
    down: "Tip the top of the cube towards you",
    check: (top?: string, left?: string, bottom?: string): string =>
      [
        top ? `The ${top} centre is on top.` : "The same face stays on top.",
        left && `The ${left} centre is now on your left.`,
        bottom && `The ${bottom} centre is now underneath.`,
      ].join(" "),
    begun: (stickers: number) => `You began a cube, and entered ${stickers} of its 54 stickers.`,
    goOn: "Go on with it",
    another: "Start a new cube",
    again: "Show the turn again",

    face: "The face in front of you",
    sticker: (row: number, column: number, color: string) => `Row ${row}, column ${column}: ${color}`,
    sides: { top: "Above", right: "To the right", bottom: "Below", left: "To the left" },
    beside: (side: string, color: string) => `${side}: the ${color} centre`,
    colors: "Colour of the chosen sticker",
    key: (key: string) => `Key: ${key}`,
    pick: "Pick the colour of the outlined sticker: all nine, row by row, the centre too.",
    full: "This face is full. Go on, or press a sticker to change it.",
    twin: (face: number, color: string) =>
      `Face ${face} has the ${color} centre already. Check this centre, or turn to a face that is not in yet.`,
    complete: "Check this face against your cube, then go on.",
    tooMany: (color: string) => `More than nine stickers are ${color}. One of them is wrong.`,
    unfinished: "Some stickers on this face have no colour yet.",
    checking: "Putting the faces together…",
    wrongSticker:
      "The faces fit together only if the outlined sticker is another colour. Check it on your cube.",
    misfit: "These faces do not fit together. Go back and check each one.",
    showAnyway: "Show the cube as entered",

    which: (number: number) => `Check your cube: question ${number}`,
    why: "These faces fit together in more than one way. Pick the colour that you see.",
    hold: (front: string, top?: string): string =>
      top
        ? `Hold the cube with the ${top} centre on top and the ${front} centre facing you.`
        : `Hold the cube with the ${front} centre facing you.`,
    whichCenter: {
      back: "Which centre is at the back?",
      right: "Which centre is on your right?",
      bottom: "Which centre is underneath?",
    },
    whichSticker: (row: number, column: number) =>
      `On the face towards you, which colour is in row ${row} and column ${column}?`,
    noFit: (color: string) =>
      `These faces make no cube with ${color} there. Look again, or go back and check the faces.`,
    unanswer: "Back",

    back: "Back",
    next: "Next face",
    finish: "Finish",
    restart: "Start again",
  },
  "zh-Hans": {
    step: (step) => `第 ${step} 面，共 6 面`,
    start: "让魔方的任意一面朝向自己",
    anyWay: "哪面朝上都可以。六个面输完之前，不要转动任何一层。",
    left: "把整个魔方向左转",
    down: "把魔方的顶面翻向自己",
    check: (top, left, bottom) =>
      [
        top ? `${top}中心块朝上。` : "朝上的面不变。",
        left && `${left}中心块现在在左边。`,
        bottom && `${bottom}中心块现在在下面。`,
      ].join(""),
    begun: (stickers) => `你之前开始输入一个魔方，已输入 54 个色块中的 ${stickers} 个。`,
    goOn: "继续输入",
    another: "输入新的魔方",
    again: "再看一遍怎么转",

    face: "正对着你的一面",
    sticker: (row, column, color) => `第 ${row} 行第 ${column} 列：${color}`,
    sides: { top: "上方", right: "右侧", bottom: "下方", left: "左侧" },
    beside: (side, color) => `${side}：${color}中心块`,
    colors: "所选色块的颜色",
    key: (key) => `按键：${key}`,
    pick: "请选择框出色块的颜色：逐行输入全部九块，包括中心块。",
    full: "这一面已输完。请继续，或点一个色块来修改。",
    twin: (face, color) => `第 ${face} 面已经是${color}中心块了。请检查这个中心块，或转到还没有输入的一面。`,
    complete: "请对照魔方检查这一面，然后继续。",
    tooMany: (color) => `${color}色块超过了九个，其中有一个不对。`,
    unfinished: "这一面还有色块没有颜色。",
    checking: "正在拼合六个面…",
    wrongSticker: "只有框出的色块换成别的颜色，这些面才能拼在一起。请对照魔方检查它。",
    misfit: "这些面拼不到一起。请返回，逐面检查。",
    showAnyway: "按输入的样子显示魔方",

    which: (number) => `核对你的魔方：第 ${number} 问`,
    why: "这些面有不止一种拼法。请选择你看到的颜色。",
    hold: (front, top) =>
      top ? `让${top}中心块朝上、${front}中心块朝向自己。` : `让${front}中心块朝向自己。`,
    whichCenter: {
      back: "背面的中心块是什么颜色？",
      right: "右边的中心块是什么颜色？",
      bottom: "下面的中心块是什么颜色？",
    },
    whichSticker: (row, column) => `朝向你的一面上，第 ${row} 行第 ${column} 列是什么颜色？`,
    noFit: (color) => `这些面拼不出那里是${color}的魔方。请再看一次，或返回检查各个面。`,
    unanswer: "返回",

    back: "上一面",
    next: "下一面",
    finish: "完成",
    restart: "重新开始",
  },
});
