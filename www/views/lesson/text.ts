import type { BasicAlgorithm, BasicCase, Face, Place, Sighting, StageName } from "turnwise";
import { defineText } from "../../locales/language";

/** What a step's words may name. */
export interface Named {
  first: string;
  top: string;
  /** The colours of the step's piece, and the piece itself or a pronoun for it. */
  colors: string[];
  it: string;
  algorithm: string;
  /** Where the first of the step's stickers is. */
  face: Face;
  place: Place | undefined;
}

export interface Script {
  /** The pattern, however it is turned. A step about a piece says where the piece lies instead. */
  sign?: string;
  /** How to line up, or else a clause that is true once that is done. */
  line?: string;
  lined?: string;
  why: string;
}

type Scripts = Record<BasicCase | "oll" | "pll", (named: Named) => Script>;

const SIDES = { U: "top", D: "bottom", F: "front", B: "back", L: "left", R: "right" };
const FACING = { U: "up", D: "down", F: "you", B: "the back", L: "left", R: "right" };
const PLACES: Partial<Record<Place, string>> = {
  home: ", in its home",
  turned: ", in its home the wrong way round",
  "above-home": ", above its home",
};
const SIDES_ZH = { U: "顶层", D: "底层", L: "左", R: "右", F: "前", B: "后" };
const FACING_ZH = { ...SIDES_ZH, U: "上", D: "下" };
const PLACES_ZH: Partial<Record<Place, string>> = {
  home: "（已归位）",
  turned: "（位置对，方向不对）",
  "above-home": "（目标位置的正上方）",
};

/** The sides that a piece touches, in the order in which the language lists them. */
function spot({ faces }: Sighting, sides: Record<Face, string>): string[] {
  return Object.entries(sides).flatMap(([face, name]) => (faces.includes(face as Face) ? [name] : []));
}

const at = (piece: Sighting): string => `at the ${spot(piece, SIDES).join(" ")}`;
const atZh = (piece: Sighting): string => `在${spot(piece, SIDES_ZH).join("")}方`;

const TO_FRONT = "First turn the whole cube to bring it to the front.";
const corner = ({ place }: Named, why: string): Script => ({
  line: place === "above-home" ? TO_FRONT : "First bring it above its home, at the front.",
  why,
});
const lift = ({ it }: Named): Script => ({
  line: TO_FRONT,
  why: `These moves lift ${it} out, to start afresh.`,
});
const edge = ({ it, colors: [side] }: Named, way: string): Script => ({
  line: `First put ${side} above the ${side} centre, at the front.`,
  why: `These moves send ${it} down to its home on the ${way}.`,
});
const twist = ({ top }: Named): string => `These moves twist three corners, to bring ${top} up.`;
const cycle = (side: string, way: string): Script => ({
  sign: "One side is finished.",
  lined: `it is at the back and the front edge belongs on the ${side}`,
  why: `These moves send three edges ${way}.`,
});

const CASES: Scripts = {
  hold: ({ first, face }) => ({
    sign: `The ${first} centre is at the ${SIDES[face]}.`,
    why: "Put it underneath. Then pieces go home one by one: edges have two colours, corners three, and dashes mark their home.",
  }),
  "cross-edge": ({ it, colors: [down, side] }) => ({
    why: `Take ${it} home, between the ${down} and ${side} centres.`,
  }),
  cross: ({ first }) => ({
    sign: `Find the four edges with ${first} on them.`,
    why: `Take all four ${first} edges home together, each beside its own centre.`,
  }),
  pair: ({ it, colors: [, one, other] }) => ({
    why: `Pair ${it} with its edge, and put both between ${one} and ${other}.`,
  }),
  "corner-right": (named) => corner(named, `The right-hand moves take ${named.it} home.`),
  "corner-left": (named) => corner(named, `The left-hand moves take ${named.it} home.`),
  "corner-up": (named) => corner(named, `Four moves, done three times, take ${named.it} home.`),
  "corner-twisted": lift,
  "corner-stuck": lift,
  "edge-right": (named) => edge(named, "right"),
  "edge-left": (named) => edge(named, "left"),
  "edge-flipped": lift,
  "edge-stuck": lift,
  dot: ({ top }) => ({
    sign: `No edge has ${top} on top: a dot.`,
    why: "These moves make the dot into a hook.",
  }),
  hook: ({ top }) => ({
    sign: `Two edges side by side have ${top} on top: a hook.`,
    lined: "they are at the back and the left",
    why: "These moves make the hook into a line.",
  }),
  line: ({ top }) => ({
    sign: `Two opposite edges have ${top} on top: a line.`,
    lined: "it runs from left to right",
    why: "These moves make the line into a cross.",
  }),
  "no-corners": (named) => ({
    sign: `No corner has ${named.top} on top.`,
    lined: `the front left corner has ${named.top} facing left`,
    why: twist(named),
  }),
  fish: (named) => ({
    sign: `One corner has ${named.top} on top: a fish.`,
    lined: "that corner is at the front left",
    why: twist(named),
  }),
  "two-corners": (named) => ({
    sign: `Two corners have ${named.top} on top.`,
    lined: `the front left corner has ${named.top} facing you`,
    why: twist(named),
  }),
  headlights: () => ({
    sign: "One side has two top corners of one colour: headlights.",
    lined: "they are at the back and match its centre",
    why: "These moves swap the two front corners.",
  }),
  "no-headlights": () => ({
    sign: "No side has two top corners of one colour.",
    why: "These moves swap two corners, so that one side has a matching pair.",
  }),
  "edges-clockwise": () => cycle("left", "clockwise"),
  "edges-anticlockwise": () => cycle("right", "anticlockwise"),
  "no-edges": () => ({
    sign: "No top edge is home.",
    why: "These moves send three edges round, to bring one home.",
  }),
  "top-turn": () => ({
    sign: "The top corners are in the right order.",
    why: "Turn the top until they match the centres.",
  }),
  oll: ({ top, algorithm }) => ({
    sign: `The outlined ${top} stickers make the pattern ${algorithm}.`,
    line: "First turn it to where the algorithm starts.",
    why: `Bring all the ${top} to the top.`,
  }),
  pll: ({ algorithm }) => ({
    sign: `The sides of the top layer make the pattern ${algorithm}.`,
    line: "First turn it to where the algorithm starts.",
    why: "Put the top pieces in order.",
  }),
};

const TO_FRONT_ZH = "先转动整个魔方，让它到前面来。";
const cornerZh = ({ place }: Named, why: string): Script => ({
  line: place === "above-home" ? TO_FRONT_ZH : "先把它转到目标位置的正上方，并靠近自己。",
  why,
});
const liftZh = ({ it }: Named): Script => ({
  line: TO_FRONT_ZH,
  why: `把${it}取到顶层，之后再正确放入。`,
});
const edgeZh = ({ it, colors: [side] }: Named, way: string): Script => ({
  line: `先让它的${side}对准${side}中心块，并朝向自己。`,
  why: `把${it}送到${way}边的目标位置。`,
});
const twistZh = ({ top }: Named): string => `这个公式会翻转三个角块，让${top}朝上。`;
const cycleZh = (side: string, way: string): Script => ({
  sign: "有一个侧面已经完成。",
  lined: `它在后面，前面的棱块应该去${side}边`,
  why: `让三个棱块${way}换位。`,
});

const CASES_ZH: Scripts = {
  hold: ({ first, face }) => ({
    sign: `${first}中心块朝${FACING_ZH[face]}。`,
    why: "让它朝下，再把各块逐个归位：棱块有两种颜色，角块有三种，虚线是它们的目标位置。",
  }),
  "cross-edge": ({ it, colors: [down, side] }) => ({
    why: `把${it}送到${down}和${side}中心块之间。`,
  }),
  cross: ({ first }) => ({
    sign: `找到带${first}的四个棱块。`,
    why: `把四个${first}棱块一起归位，各自对齐侧面的中心块。`,
  }),
  pair: ({ it, colors: [, one, other] }) => ({
    why: `把${it}和对应的棱块配对，一起放到${one}和${other}之间。`,
  }),
  "corner-right": (named) => cornerZh(named, `用右手公式把${named.it}归位。`),
  "corner-left": (named) => cornerZh(named, `用左手公式把${named.it}归位。`),
  "corner-up": (named) => cornerZh(named, `同一个公式做三遍，把${named.it}归位。`),
  "corner-twisted": liftZh,
  "corner-stuck": liftZh,
  "edge-right": (named) => edgeZh(named, "右"),
  "edge-left": (named) => edgeZh(named, "左"),
  "edge-flipped": liftZh,
  "edge-stuck": liftZh,
  dot: ({ top }) => ({ sign: `没有棱块的${top}朝上：一个点。`, why: "把点变成拐角。" }),
  hook: ({ top }) => ({
    sign: `相邻两个棱块的${top}朝上：拐角。`,
    lined: "它们在后面和左面",
    why: "把拐角变成一字。",
  }),
  line: ({ top }) => ({
    sign: `相对两个棱块的${top}朝上：一字。`,
    lined: "一字左右横放",
    why: "把一字变成十字。",
  }),
  "no-corners": (named) => ({
    sign: `没有角块的${named.top}朝上。`,
    lined: `左前角块的${named.top}朝左`,
    why: twistZh(named),
  }),
  fish: (named) => ({
    sign: `一个角块的${named.top}朝上：小鱼。`,
    lined: "这个角块在左前方",
    why: twistZh(named),
  }),
  "two-corners": (named) => ({
    sign: `两个角块的${named.top}朝上。`,
    lined: `左前角块的${named.top}朝前`,
    why: twistZh(named),
  }),
  headlights: () => ({
    sign: "有一个侧面的两个顶层角块同色，像一对车灯。",
    lined: "它们在后面，并与中心块同色",
    why: "这个公式会交换前面的两个角块。",
  }),
  "no-headlights": () => ({
    sign: "每个侧面的两个顶层角块都不同色。",
    why: "这个公式会交换两个角块，让一个侧面出现同色的一对。",
  }),
  "edges-clockwise": () => cycleZh("左", "顺时针"),
  "edges-anticlockwise": () => cycleZh("右", "逆时针"),
  "no-edges": () => ({ sign: "顶层棱块都没有归位。", why: "让三个棱块换位，先归位一个。" }),
  "top-turn": () => ({ sign: "顶层角块的顺序已经正确。", why: "转动顶层，让它们与中心块对齐。" }),
  oll: ({ top, algorithm }) => ({
    sign: `框出的${top}贴纸组成 ${algorithm} 的图案。`,
    line: "先转到公式的起始方向。",
    why: `让${top}全部朝上。`,
  }),
  pll: ({ algorithm }) => ({
    sign: `顶层的侧面组成 ${algorithm} 的图案。`,
    line: "先转到公式的起始方向。",
    why: "把顶层各块排好顺序。",
  }),
};

export const text = defineText({
  en: {
    stages: {
      hold: "Get ready",
      cross: "Cross",
      "first-layer": "First layer",
      "two-layers": "Two layers",
      "top-cross": "Top cross",
      "top-face": "Top face",
      "top-corners": "Top corners",
      "top-edges": "Top edges",
      oll: "OLL",
      pll: "PLL",
    } satisfies Record<StageName, string>,
    aims: {
      hold: (first) => `Hold the cube with ${first} underneath.`,
      cross: (first) => `Make the ${first} cross underneath, matching the side centres.`,
      "first-layer": (first) => `Add the four ${first} corners.`,
      "two-layers": () => "Finish the two lower layers.",
      "top-cross": (_, top) => `Make the ${top} cross on top.`,
      "top-face": (_, top) => `Make the whole top ${top}.`,
      "top-corners": () => "Put the top corners in their homes.",
      "top-edges": () => "Put the top edges in their homes.",
      oll: (_, top) => `Make the whole top ${top}.`,
      pll: () => "Put the top pieces in their homes.",
    } as Record<StageName, (first: string, top: string) => string>,
    algorithms: {
      "right-hand": "Right hand",
      "left-hand": "Left hand",
      "edge-right": "Edge to the right",
      "edge-left": "Edge to the left",
      "edge-flip": "Edge flip",
      sune: "Sune",
      "corner-swap": "Corner swap",
      "edges-clockwise": "Clockwise edges",
      "edges-anticlockwise": "Anticlockwise edges",
    } satisfies Record<BasicAlgorithm, string>,
    cases: CASES,
    piece: (colors: string[]) =>
      `the ${colors.slice(0, -1).join(", ")} and ${colors.at(-1)} ${colors.length > 2 ? "corner" : "edge"}`,
    it: "it",
    lies: (name: string, color: string, piece: Sighting, partner?: Sighting) =>
      partner
        ? `T${name.slice(1)} is ${at(piece)}, and its edge ${at(partner)}.`
        : `T${name.slice(1)} is ${at(piece)}${PLACES[piece.place] ?? ""}, with ${color} facing ${FACING[piece.faces[0] ?? "U"]}.`,
    lineUp: (clause: string, turned: ("cube" | "top")[]) =>
      `First turn ${turned.map((each) => (each === "top" ? "the top" : "the whole cube")).join(" and ")} until ${clause}.`,
    linedUp: (clause: string) => `Now ${clause}.`,
    keepGoing: "Keep going to the end, even if the cube looks mixed.",
    round: (round: number, all: number) => `${round} of ${all}`,
    solved: "Every stage is finished. The cube is solved!",
    stop: (words: string) => `${words}.`,
    space: " ",
  },
  "zh-Hans": {
    stages: {
      hold: "准备",
      cross: "底层十字",
      "first-layer": "第一层",
      "two-layers": "前两层",
      "top-cross": "顶层十字",
      "top-face": "顶面",
      "top-corners": "顶层角块",
      "top-edges": "顶层棱块",
      oll: "OLL",
      pll: "PLL",
    },
    aims: {
      hold: (first) => `让${first}朝下。`,
      cross: (first) => `在底面做出${first}十字，并对齐侧面的中心块。`,
      "first-layer": (first) => `放好四个${first}角块。`,
      "two-layers": () => "完成下面两层。",
      "top-cross": (_, top) => `在顶面做出${top}十字。`,
      "top-face": (_, top) => `让顶面全部变成${top}。`,
      "top-corners": () => "把顶层角块归位。",
      "top-edges": () => "把顶层棱块归位。",
      oll: (_, top) => `让顶面全部变成${top}。`,
      pll: () => "把顶层各块归位。",
    },
    algorithms: {
      "right-hand": "右手公式",
      "left-hand": "左手公式",
      "edge-right": "棱块向右",
      "edge-left": "棱块向左",
      "edge-flip": "翻棱公式",
      sune: "小鱼公式",
      "corner-swap": "换角公式",
      "edges-clockwise": "顺时针换棱",
      "edges-anticlockwise": "逆时针换棱",
    },
    cases: CASES_ZH,
    piece: (colors) => `${colors.join("、")}${colors.length > 2 ? "角块" : "棱块"}`,
    it: "它",
    lies: (name, color, piece, partner) =>
      partner
        ? `${name}${atZh(piece)}，对应的棱块${atZh(partner)}。`
        : `${name}${atZh(piece)}${PLACES_ZH[piece.place] ?? ""}，${color}朝${FACING_ZH[piece.faces[0] ?? "U"]}。`,
    lineUp: (clause, turned) =>
      `先转动${turned.map((each) => (each === "top" ? "顶层" : "整个魔方")).join("和")}，直到${clause}。`,
    linedUp: (clause) => `现在${clause}。`,
    keepGoing: "中途看起来乱了也没关系，把公式做完。",
    round: (round, all) => `第 ${round} 遍，共 ${all} 遍`,
    solved: "所有阶段都完成了，魔方已经还原！",
    stop: (words) => `${words}。`,
    space: "",
  },
});
