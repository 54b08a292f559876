import { defineText } from "../../locales/language";

export const text = defineText({
  en: {
    first: "First colour",
    field: "Your moves",
    check: "Check",
    reveal: "Show the moves",
    goOn: "Go on",
    onTrack: "Right so far.",
    made: "Well done: that is the step.",
    outcomes: {
      reached: "Well done: the stage is finished, your own way.",
      nearer: "Good: the goal is nearer, and nothing is broken.",
      "no-nearer": "Nothing is broken, and the goal is no nearer yet. Go on turning, or undo.",
    },
    broken: (stage: string, piece: string | undefined, others: number) =>
      `That broke “${stage}”${piece ? `: ${piece} is out of place${others ? `, with ${others} more` : ""}` : ""}. Go on turning, or undo.`,
    notation:
      "U, D, F, B, L and R turn the top, bottom, front, back, left or right face clockwise, as you look at that face. ' is anticlockwise and 2 a half turn. x, y and z turn the whole cube as R, U and F do. A step's picture is from before all its moves; the dashes mark a piece's home.",
    wideNotation: "w turns two layers. M, E and S turn the middle layer as L, D and F do.",
    algorithms: "Algorithms",
  },
  "zh-Hans": {
    first: "先做的颜色",
    field: "你的步骤",
    check: "检查",
    reveal: "显示步骤",
    goOn: "继续",
    onTrack: "到这里都对。",
    made: "做得好，这一节完成了。",
    outcomes: {
      reached: "做得好，你用自己的方法完成了这个阶段。",
      nearer: "很好，离目标更近了，也没有破坏已完成的部分。",
      "no-nearer": "没有破坏已完成的部分，但还没有更接近目标。可以继续转，也可以撤销。",
    },
    broken: (stage, piece, others) =>
      `“${stage}”被打乱了${piece ? `：${piece}${others ? `等 ${others + 1} 块` : ""}不在正确位置` : ""}。可以继续转，也可以撤销。`,
    notation:
      "U、D、F、B、L、R 表示正对顶、底、前、后、左、右面看，把它顺时针转 90°。' 表示逆时针，2 表示转半圈。x、y、z 表示按 R、U、F 的方向转动整个魔方。每一节的图是做这一节之前的样子，虚线是目标位置。",
    wideNotation: "w 表示两层一起转。M、E、S 表示按 L、D、F 的方向转中间层。",
    algorithms: "公式",
  },
});
