// Why a search for part of the cube, or with chosen moves, cannot start.

import type { FindProblem } from "turnwise";
import { defineText } from "./language";
import type { Sentences } from "./wording";

export const maskText = defineText<Sentences<Exclude<FindProblem, { kind: "out-of-range" }>>>({
  en: {
    "unknown-mask": ({ text }) => `There is no step called "${text}".`,
    "mask-length": ({ count }) => `A goal has 54 symbols, but this has ${count}.`,
    "unpainted-mask": () => 'In a goal, write "-" for a sticker that does not matter, not "?".',
    "not-a-turn": ({ text }) =>
      `"${text}" is not a turn that can be allowed. List turns such as R, U2, Rw or M.`,
    "no-turns": () => 'No move is allowed. List at least one, as in "R U".',
    "not-a-rotation": ({ text }) => `"${text}" does not turn the whole cube.`,
    unreachable: ({ moves, reason }) =>
      `The moves ${moves.join(" ")} can never bring this cube to the goal: ${
        {
          "unmoved-piece": "the piece marked ! is wrong, and they never move it",
          "corner-places": "they cannot put the corners in their places",
          "edge-places": "they cannot put the edges in their places",
          "corner-twists": "they cannot twist the corners the right way",
          "edge-flips": "they cannot flip the edges the right way",
          "not-together": "they can put right the corners or the edges, but not everything at once",
        }[reason]
      }.`,
  },
  "zh-Hans": {
    "unknown-mask": ({ text }) => `没有名为“${text}”的步骤。`,
    "mask-length": ({ count }) => `目标应有 54 个符号，这里有 ${count} 个。`,
    "unpainted-mask": () => "目标里无关紧要的色块请写“-”，不要写“?”。",
    "not-a-turn": ({ text }) => `“${text}”不是可以限定的转动。请列出 R、U2、Rw、M 这样的转动。`,
    "no-turns": () => "没有允许任何转动。请至少列出一个，如“R U”。",
    "not-a-rotation": ({ text }) => `“${text}”不是整体转动。`,
    unreachable: ({ moves, reason }) =>
      `只用 ${moves.join(" ")} 永远无法到达目标：${
        {
          "unmoved-piece": "标有 ! 的块不对，而这些转动动不了它",
          "corner-places": "无法让角块归位",
          "edge-places": "无法让棱块归位",
          "corner-twists": "无法把角块转到正确的方向",
          "edge-flips": "无法把棱块翻到正确的方向",
          "not-together": "角块和棱块可以分别还原，但不能同时还原",
        }[reason]
      }。`,
  },
});
