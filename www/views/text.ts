import type { Face } from "turnwise";
import { defineText } from "../i18n/language";

/** Clockwise quarter turns. */
type Quarters = 1 | 2 | 3;

const SIDES = { U: "top", R: "right", F: "front", D: "bottom", L: "left", B: "back" };
const WAYS = { 1: "clockwise", 2: "a half turn", 3: "anticlockwise" };
const SIDES_ZH = { U: "顶", R: "右", F: "前", D: "底", L: "左", B: "后" };
const WAYS_ZH = { 1: "顺时针转 90°", 2: "转半圈（180°）", 3: "逆时针转 90°" };

export const text = defineText({
  en: {
    colors: { white: "white", red: "red", green: "green", yellow: "yellow", orange: "orange", blue: "blue" },
    colorLetters: { white: "W", red: "R", green: "G", yellow: "Y", orange: "O", blue: "B" },
    unpainted: "unpainted",
    faces: { U: "Up", R: "Right", F: "Front", D: "Down", L: "Left", B: "Back" },
    net: "Cube net",
    sticker: (face: string, place: number, color: string) => `${face} ${place}: ${color}`,
    marked: "Part of a fault",
    doubtful: "Uncertain colour",
    board: "Board",
    tile: (position: number, tile: string) => `Position ${position}: tile ${tile}`,
    cube3d: "3D cube",
    orbit: "Drag, or use the arrow keys, to look round",
    seenFrom: {
      U: "From above",
      R: "From the right",
      F: "From the front",
      D: "From below",
      L: "From the left",
      B: "From behind",
    },
    resetView: "Reset view",

    play: "Play",
    pause: "Pause",
    next: "Next step",
    previous: "Previous step",
    start: "To the start",
    end: "To the end",
    timeline: "Moves made",
    place: (made: number, all: number) => `${made} of ${all}`,
    speed: "Speed",
    solution: "Solution",
    earlier: "Earlier moves",
    later: "Later moves",
    copy: "Copy moves",
    copied: "Copied",
    copyFailed: "Could not copy. Select the moves and copy them yourself.",
    print: "Print the steps",
    follow: "Follow along",
    notLoaded: "That part did not load. Check the connection, then reload the page.",

    hold: (up: string, front: string) =>
      `Hold the cube with the ${up} centre on top and the ${front} centre facing you`,
    turnFace: (face: Face, color: string, quarters: Quarters) =>
      `Turn the ${SIDES[face]} (${color}) face ${WAYS[quarters]}`,
    turnWide: (face: Face, color: string, quarters: Quarters) =>
      `Turn the two ${SIDES[face]} (${color}) layers ${WAYS[quarters]}`,
    turnSlice: (face: Face, quarters: Quarters) =>
      `Turn the middle layer ${WAYS[quarters]}, as seen from the ${SIDES[face]}`,
    turnWhole: (face: Face, quarters: Quarters) =>
      `Turn the whole cube ${WAYS[quarters]}, as seen from the ${SIDES[face]}`,
    flow: (side: Face, towards: Face) =>
      `Its ${SIDES[side]} side goes ${{ U: "up", R: "to the right", F: "towards you", D: "down", L: "to the left", B: "away from you" }[towards]}`,
    eitherWay: "Two quarter turns, either way round",
    boardMoves: {
      A: "Swap the two rows",
      B: "Shift both rows one place to the right",
      C: "Turn the middle four tiles clockwise",
    } as Record<string, string>,
    moveOf: (move: number, all: number) => `Move ${move} of ${all}`,
    finished: (moves: number) => `Done, in ${moves} ${moves === 1 ? "move" : "moves"}`,
    sentences: (parts: string[]) => `${parts.join(". ")}.`,
  },
  "zh-Hans": {
    colors: { white: "白色", red: "红色", green: "绿色", yellow: "黄色", orange: "橙色", blue: "蓝色" },
    colorLetters: { white: "白", red: "红", green: "绿", yellow: "黄", orange: "橙", blue: "蓝" },
    unpainted: "未涂色",
    faces: { U: "顶面", R: "右面", F: "前面", D: "底面", L: "左面", B: "后面" },
    net: "魔方展开图",
    sticker: (face, place, color) => `${face} ${place}：${color}`,
    marked: "此处有误",
    doubtful: "颜色不确定",
    board: "魔板",
    tile: (position, tile) => `位置 ${position}：方块 ${tile}`,
    cube3d: "立体魔方",
    orbit: "拖动或按方向键转换视角",
    seenFrom: { U: "从上面看", R: "从右面看", F: "从前面看", D: "从下面看", L: "从左面看", B: "从后面看" },
    resetView: "恢复视角",

    play: "播放",
    pause: "暂停",
    next: "下一步",
    previous: "上一步",
    start: "回到开头",
    end: "跳到结尾",
    timeline: "已完成的步数",
    place: (made, all) => `${made} 步，共 ${all} 步`,
    speed: "速度",
    solution: "解法",
    earlier: "前面的步骤",
    later: "后面的步骤",
    copy: "复制步骤",
    copied: "已复制",
    copyFailed: "无法复制，请选中步骤后手动复制。",
    print: "打印步骤",
    follow: "跟着做",
    notLoaded: "这一部分未能加载。请检查网络后刷新页面。",

    hold: (up, front) => `拿好魔方：${up}中心块朝上，${front}中心块朝向自己`,
    turnFace: (face, color, quarters) => `把${SIDES_ZH[face]}面（${color}）${WAYS_ZH[quarters]}`,
    turnWide: (face, color, quarters) => `把${SIDES_ZH[face]}面（${color}）的两层一起${WAYS_ZH[quarters]}`,
    turnSlice: (face, quarters) => `从${SIDES_ZH[face]}面看，把中间层${WAYS_ZH[quarters]}`,
    turnWhole: (face, quarters) => `从${SIDES_ZH[face]}面看，把整个魔方${WAYS_ZH[quarters]}`,
    flow: (side, towards) =>
      `它靠${SIDES_ZH[side]}面的一边${{ U: "向上", R: "向右", F: "朝自己", D: "向下", L: "向左", B: "向后" }[towards]}转`,
    eitherWay: "转两个 90°，方向不限",
    boardMoves: { A: "交换上下两行", B: "两行都向右移一格", C: "中间四块顺时针旋转" },
    moveOf: (move, all) => `第 ${move} 步，共 ${all} 步`,
    finished: (moves) => `完成，共 ${moves} 步`,
    sentences: (parts) => `${parts.join("。")}。`,
  },
});
