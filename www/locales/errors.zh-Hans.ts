import type { Face } from "turnwise";
import { errorText } from "./errors.en";
import { maskText } from "./errors.masks";
import { translate } from "./language";
import { type ColorNamer, FACE_ORDER, locate } from "./wording";

const FACES = { U: "顶", R: "右", F: "前", D: "底", L: "左", B: "后" };
const PUZZLES: Record<string, string> = {
  Megaminx: "五魔方",
  Pyraminx: "金字塔魔方",
  Skewb: "斜转魔方",
  Clock: "魔表",
};
const TURNS = ["", "顺时针转 90°", "转 180°", "逆时针转 90°"];

const list = (items: (string | number)[]): string => items.join("、");
const tiles = (some: number[], fault: string): string =>
  some.length > 0 ? `方块 ${list(some)} ${fault}。` : "";

const puzzleName = (puzzle: string): string => PUZZLES[puzzle] ?? ` ${puzzle} 魔方`;

const slot = (sides: Face[], color: ColorNamer): string =>
  `${list(sides.map(color))}中心块之间的${sides.length === 2 ? "棱块" : "角块"}`;

function sticker(index: number, color: ColorNamer): string {
  const { face, opposite, beside } = locate(index);
  if (beside.length === 0) return `${color(opposite)}中心块对面的中心块`;
  return `${color(face)}面上最靠近${list(beside.map(color))}中心块的色块`;
}

const byHand = (what: string, mend: string): string =>
  `看起来像是${what}。如果每个色块都没输错，那么魔方可能装错了。修复方法：${mend}，然后重新输入。`;

translate(errorText, "zh-Hans", {
  engine: {
    load: "求解器未能加载。请检查网络后重试，已输入的内容还在。",
    unsupported: "这个浏览器太旧了：求解器需要支持 SIMD 的 WebAssembly。请升级或换一个浏览器。",
    crash: "求解器意外停止。请重试，已输入的内容还在。",
  },
  unexpected: (message) => `出错了：${message}`,
  refusals: {
    "no-cube": () => "这里没有魔方。请输入 54 个色块，或 R U R' U' 这样的公式。",
    "not-a-move": ({ text }) => `“${text}”不是转动记号。记号的写法如 R、U'、F2、Rw、M 或 x。`,
    "lone-suffix": ({ text }) => `“${text}”不属于任何一步。请把它紧跟在记号后面（如 R2），或者删掉。`,
    "no-such-layer": ({ text }) => `“${text}”要转的层在三阶魔方上不存在。`,
    unmatched: ({ text }) => `这个“${text}”没有配对。请补上另一半，或者删掉。`,
    "misplaced-divider": ({ text }) => `这个“${text}”的位置不对。请写成 [R, U] 或 [F: R U]。`,
    "repeat-or-rotation": ({ times }) =>
      `这里的“x${times}”有两种意思。要重复这些步骤，请写 (…)${times}；要转动整个魔方，请写 (…) . x${times}`,
    "dash-or-prime": () => "这个短横线有两种意思。表示逆时针请写 R' U，否则请写 R U。",
    "sticker-count": ({ count }) =>
      `魔方有 54 个色块，这里有 ${count} 个，${count < 54 ? "少" : "多"}了 ${Math.abs(count - 54)} 个。`,
    "face-count": ({ face, count }) => `每个面有 9 个色块，但${FACES[face]}面有 ${count} 个。`,
    "repeated-label": ({ face }) => `有两个面都标成了${FACES[face]}面。U、R、F、D、L、B 应各用一次。`,
    "some-labels": () => "只有部分面的标注能读懂。请标全六个面：U、R、F、D、L、B。",
    "stickers-and-moves": () => "这些字母像是色块，但旁边还有转动步骤。请只输入其中一种。",
    "labels-disagree": ({ labels }) => `各面标注的顺序是 ${labels}，与所选的顺序不同。`,
    "extra-symbol": ({ symbol, count }) =>
      `魔方只有六种颜色，这里却有 ${count} 种符号。最少见的是“${symbol}”，请检查。`,
    "several-layouts": () => "这些色块可以读成不同的魔方，请选出你的那一个。",
    "unknown-layout": ({ text }) => `“${text}”不是六个面的顺序。`,
    "text-too-long": () => "文本超过 1 MB，太长了，不可能是魔方。",
    "list-too-long": ({ megabytes }) => `列表超过了 ${megabytes} MB，请分几次粘贴。`,
    "nested-too-deep": () => "括号嵌套超过了 64 层。",
    "too-many-moves": () => "展开后超过了 100,000 步。",
    "several-cubes": ({ count }) => `这是一份列表，共有 ${count} 个魔方。请只输入其中一个。`,
    "other-puzzle": ({ puzzle }) => `这是${puzzleName(puzzle)}的打乱。这里只能读取三阶魔方。`,
    "looks-like": ({ puzzle }) =>
      `这看起来是${puzzleName(puzzle)}的打乱。如果是三阶魔方的，请在下方选择按转动步骤读取。`,
    "other-size": ({ puzzle, count }) =>
      `这 ${count} 个色块是一个${puzzleName(puzzle)}。三阶魔方有 54 个色块。`,
    "piece-cycle": ({ text }) =>
      `“${text}”像是几个块的轮换，不是转动步骤。如果是步骤，请在每一步后面加空格。`,
    "sign-before-move": ({ text }) => `“${text}”里的正负号有两种意思。表示逆时针请写 R'，否则请写 R。`,
    "piece-array": ({ name, length, highest }) => `数组“${name}”需要 ${length} 个从 0 到 ${highest} 的数。`,
    "broken-json": () => "这段 JSON 在这里中断或损坏了。请重新复制完整的内容。",

    centers: (fault, color) =>
      fault.faces.length === 1
        ? `有一个${color(fault.color)}中心块的位置不对。请检查六个中心块。`
        : `有 ${fault.faces.length} 个中心块都是${color(fault.color)}。每个面的中心块颜色应各不相同。`,
    "color-count": (fault, color) =>
      `${color(fault.color)}有 ${fault.stickers.length} 格，但每种颜色应有 9 格。`,
    "unknown-piece": ({ slot: sides, colors, flaw }, color) => {
      const why =
        flaw.kind === "opposite"
          ? `${list(flaw.colors.map(color))}是相对的两个面，不会出现在同一块上`
          : { repeated: "同一块上不会有两个相同的颜色", mirrored: "真正的角块上这些颜色的排列方向正相反" }[
              flaw.kind
            ];
      return `${slot(sides, color)}是${list(colors.map(color))}，但${why}。请检查它的色块。`;
    },
    "duplicate-piece": ({ colors, slots }, color) =>
      `${slots.map((sides) => slot(sides, color)).join("和")}都是${list(colors.map(color))}，但这样的块只有一个。请检查它们的色块。`,
    twist: ({ clockwise }) =>
      byHand("有一个角块被原地拧过", `把任意一个角块${clockwise ? "逆" : "顺"}时针拧三分之一圈`),
    flip: () => byHand("有一个棱块被原地翻转了", "取下任意一个棱块，翻过来再装回去"),
    parity: () =>
      byHand("有两块互换了位置", "取下同一面上的任意两个棱块互换位置，原来在这一面的色块仍留在这一面"),

    "no-board": () => "这里没有魔板。请从左上角起顺时针写出 1 到 8，例如 26845731。",
    "not-in-board": ({ found }) => `“${found}”不是魔板的一部分。请只写 1 到 8。`,
    "unknown-tile": ({ tile }) => `没有方块 ${tile}。方块是 1 到 8。`,
    "not-a-permutation": ({ count, repeated, missing }) =>
      `${count === 8 ? "" : `魔板有 8 个方块，这里有 ${count} 个。`}${tiles(repeated, "重复了")}${tiles(missing, "没有出现")}1 到 8 应各用一次。`,
    "board-shape": () => "这几行有两种读法。请按顺时针写成一行，或照图写成两行，每行四个。",
    "not-a-board-move": ({ found }) => `“${found}”不是操作。魔板的操作是 A、B 和 C。`,
    "board-too-large": () => "文本超过 1 MB。魔板只有 8 个数字。",
    "too-many-board-moves": ({ limit }) => `超过了 ${limit.toLocaleString("en")} 步。`,

    "out-of-memory": ({ megabytes }) => `本机无法为查找表分配 ${megabytes} MB 内存。请选择较小的表。`,
    "damaged-table": () => "保存的查找表已损坏或过期，请重新生成。",
  },
  slips: {
    "wrong-sticker": (slip, color) =>
      `把${sticker(slip.sticker, color)}从${color(slip.from)}改成${color(slip.to)}`,
    "swapped-stickers": ({ stickers }, color) =>
      `交换${stickers.map((each) => sticker(each, color)).join("和")}`,
    "turned-faces": ({ quarters }, color) =>
      `把图中的${list(FACE_ORDER.flatMap((face, at) => (quarters[at] ? [`${color(face)}面${TURNS[quarters[at]]}`] : [])))}`,
    "exchanged-faces": (slip, color) =>
      `交换${slip.faces.map((face) => `${color(face)}面`).join("和")}${slip.centers ? "" : "，中心块不动"}`,
  },
  notes: {
    "brackets-as-group": ({ text }) => `“${text}”里的步骤是按原位置读取的。如果这是 NISS，请在括号前加 ^。`,
    "brackets-as-niss": ({ text }) => `“${text}”是按 NISS 读取的：它的逆序接在其他步骤之后。`,
    "word-as-moves": ({ text }) => `“${text}”是按转动步骤读取的。如果它是名称，请在后面加冒号，或者删掉。`,
    quoted: () => "两端的撇号是按引号读取的，不表示逆时针。",
    inverted: () => "链接里的步骤是用来还原魔方的，所以魔方的状态是它们的逆序。",
    "looks-like": ({ puzzle }) => `已按三阶魔方的打乱读取，但它看起来像是${puzzleName(puzzle)}的打乱。`,
    "left-out": ({ count }) => `有 ${count} 条记录属于其他魔方或没有打乱，已略过。`,
    "bad-row": ({ line }) => `第 ${line} 行有一条记录无法读取，已略过。`,
    "unread-solution": ({ text }) => `解法中的“${text}”无法播放，所以略过了解法。`,
  },
});

translate(maskText, "zh-Hans", {
  "unknown-mask": ({ text }) => `没有名为“${text}”的步骤。`,
  "mask-length": ({ count }) => `目标应有 54 个符号，这里有 ${count} 个。`,
  "unpainted-mask": () => "目标里无关紧要的色块请写“-”，不要写“?”。",
  "not-a-turn": ({ text }) => `“${text}”不是可以限定的转动。请列出 R、U2、Rw、M 这样的转动。`,
  "compound-move": ({ text }) =>
    `“${text}”是一串转动，而这里只能限定单个转动。若要允许其中每一个，请用逗号隔开。`,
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
});
