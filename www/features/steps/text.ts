import { defineText } from "../../locales/language";

export const text = defineText({
  en: {
    step: "Step",
    masks: {
      solved: "Whole cube",
      cross: "Cross",
      xcross: "X-cross",
      f2l: "First two layers",
      oll: "First two layers and OLL",
      eo: "Edge orientation (EO)",
      eocross: "EO and cross",
      dr: "Domino reduction (DR)",
      block222: "2×2×2 block",
      block123: "1×2×3 block",
    } as Record<string, string>,
    painted: "A painted goal",
    paint: "Paint a goal",
    aboutPainting: "Press the stickers that do not matter. The others must end where they are shown.",
    all: "All matter",
    none: "None matter",
    turns: "Moves allowed",
    anyTurns: "All",
    turnsSample: "such as R U F2 M",
    colors: "Best for each colour",
    holding: (down: string, front: string) => `${down} down, ${front} in front`,
    atLeast: (moves: number) => `${moves} or more`,
    solutions: "All shortest solutions",
    counted: (count: number, complete: boolean, running: boolean): string =>
      running
        ? `${count} so far…`
        : complete
          ? `${count} in all`
          : `${count} found before the search stopped`,
    showMore: "Show more",
  },
  "zh-Hans": {
    step: "步骤",
    masks: {
      solved: "整个魔方",
      cross: "十字",
      xcross: "X-cross（十字加一组）",
      f2l: "前两层",
      oll: "前两层和顶面（OLL）",
      eo: "棱块方向（EO）",
      eocross: "EO 和十字",
      dr: "多米诺降群（DR）",
      block222: "2×2×2 块",
      block123: "1×2×3 块",
    },
    painted: "自己涂的目标",
    paint: "涂一个目标",
    aboutPainting: "点选无关紧要的色块。其余色块最后必须在图中的位置。",
    all: "全部都要",
    none: "全部不要",
    turns: "允许的转动",
    anyTurns: "全部",
    turnsSample: "例如 R U F2 M",
    colors: "各底色的最短解",
    holding: (down, front) => `${down}朝下，${front}朝前`,
    atLeast: (moves) => `至少 ${moves}`,
    solutions: "所有最短解",
    counted: (count, complete, running) =>
      running ? `已找到 ${count} 个…` : complete ? `共 ${count} 个` : `搜索停止前找到 ${count} 个`,
    showMore: "显示更多",
  },
});
