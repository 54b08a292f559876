// The words of "How it was found".

import type { Fate } from "turnwise";
import { defineText } from "../../locales/language";

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

const ceiling = (misplaced: number, h: number): string =>
  `⌈${misplaced} / 12⌉ = ${h}`.replaceAll(" ", "\u00a0");

const en = {
  solveFirst: "Press Solve, and the search behind the answer is shown here.",
  retry: "Try again",
  stepper: {
    first: "First node",
    previous: "Previous node",
    run: "Run node by node",
    stop: "Stop running",
    next: "Next node",
    last: "Last node",
    slider: "Node",
    place: (node: string, last: string) => `Node ${node} of ${last}`,
  },
  board: {
    startIsGoal: "The start is the goal, so the search ends before it tries a move. The answer has no moves.",
    chart: "States at each depth",
    method:
      "Breadth-first search visits every state one move from the start, then every state two moves away, and so on. So the first path that meets the goal is a shortest one.",
    level: (depth: number, states: string, seen: string, place: string | undefined) =>
      `Depth ${depth}: ${seen} of ${states} seen.${place ? ` The answer passes through number ${place}.` : ""}`,
    seen: "Seen so far",
    unseen: "Not seen",
    path: "The answer's path, at its place in each depth",
    axes: "Depth runs across; heights are logarithmic",
    queueTitle: "The queue, node by node",
    taken: (state: string, depth: number, moves: string) =>
      `Take ${state} from the front of the queue. ${depth === 0 ? "It is the start." : `It is at depth ${depth}, reached by ${moves}.`} Try each move on it:`,
    children: "Children",
    rankOf: (rank: string) => `Rank ${rank}`,
    fates: { kept: "New: joins the queue", dropped: "Seen before: dropped", goal: "New, and it is the goal" },
    waiting: (length: string) => `Now waiting in the queue: ${length}, front first.`,
    queue: "Queue",
    rankTitle: (state: string) => `The Cantor rank of ${state}`,
    rankMethod:
      "A state's rank is how many of the 40,320 states come before it in ascending order. It is the state's slot in the table of those seen.",
    rankColumns: ["Tile", "Later tiles", "Smaller", "Weight", "Adds"],
    rank: "Rank",
  },
  cube: {
    relative:
      "Your goal is not the solved cube, so the search works on the cube that the same moves would solve.",
    title: "The classic search: IDA*",
    method:
      "It tries quarter turns depth first, and cuts a branch when g, the turns made, plus h, the fewest still needed, exceeds a bound. If nothing is found, it raises the bound and starts again.",
    passes: "Iterations",
    bound: (bound: number) => `Bound ${bound}`,
    passesNote: "Nodes in each iteration, on a logarithmic scale. Choose one to step through it.",
    comparison: "Nodes for this cube",
    classic: "Classic search",
    tables: "With tables",
    found: (search: string, length: number) => `${search}: the shortest, ${count(length, "quarter turn")}`,
    stopped: (search: string, bound: number) => `${search}: stopped at bound ${bound}, with no answer`,
    counting: "The two searches differ only in h. Both count every cube that they come to, cut or not.",
    whyNot: (ruledOut: number, growth: string, depth: number, years: string) =>
      `This cube needs more than ${ruledOut} quarter turns, and each further one costs ${growth} times as many nodes. A well scrambled cube needs about ${depth}: some ${years} years on this device.`,
    tablesWhy:
      "Counting stickers never gives an h above 4, so it cuts late. Turnwise looks h up in tables of exact distances for parts of the cube, and cuts much sooner.",
  },
  tree: {
    title: "The classic search, node by node",
    method: "Each row holds the turns tried from the cube chosen in the row above, each with its h.",
    bound: (bound: number) => `bound ${bound}`,
    verdicts: {
      expanded: "Within the bound, so the search goes one turn deeper.",
      cut: "Cut: no solution through this cube fits the bound.",
      solved: "Every face is one colour: this path is the answer.",
    },
    g: (g: number, moves: string) =>
      g === 0 ? "g: no turns made yet." : `g: ${count(g, "turn")} made, ${moves}.`,
    h: (misplaced: number, h: number) =>
      `h: ${count(misplaced, "sticker")} off their face (outlined), and a turn brings at most 12 home: ${ceiling(misplaced, h)}.`,
    net: (misplaced: number) => `The cube at this node, with ${count(misplaced, "misplaced sticker")}`,
    legend: {
      path: "On the path",
      expanded: "Searched in vain",
      cut: "Cut: g + h > bound",
      skipped: "Skipped",
    },
    fates: {
      expanded: "within the bound",
      cut: "cut, since g + h exceeds the bound",
      solved: "solves the cube",
      undoes: "skipped, since it undoes the turn before",
      repeats: "skipped, since turning this face the other way does the same, no later",
      commutes: "skipped, since opposite faces give the same cube in either order",
    } satisfies Record<Fate, string>,
  },
  phases: {
    title: "How a deep cube is solved: two phases",
    method: "One hopeless search becomes two short ones, each guided by its own tables.",
    start: "The start",
    startNote: "One of 43 quintillion cubes.",
    after: (phase: number, moves: number) => `After phase ${phase}: ${count(moves, "move")}`,
    first: (top: string, bottom: string) =>
      `Top and bottom show only ${top} and ${bottom}. No piece is twisted or flipped, and the middle layer's edges are in that layer. Only 20 billion cubes are like this.`,
    second: "Turns of the top and bottom, with half turns of the sides, keep all that and finish the cube.",
    shorter:
      "This is the method at its plainest. The answer above is usually shorter, because Turnwise tries many first phases, on all three axes and on the inverse cube.",
  },
};

export const text: () => typeof en = defineText({
  en,
  "zh-Hans": {
    solveFirst: "求解之后，这里会展示答案背后的搜索过程。",
    retry: "重试",
    stepper: {
      first: "第一个节点",
      previous: "上一个节点",
      run: "逐个节点运行",
      stop: "停止运行",
      next: "下一个节点",
      last: "最后一个节点",
      slider: "节点",
      place: (node, last) => `节点 ${node} / ${last}`,
    },
    board: {
      startIsGoal: "起点就是目标，搜索不必尝试任何操作就结束了。答案是 0 步。",
      chart: "每一层的状态数",
      method:
        "广度优先搜索先访问离起点一步的所有状态，再访问两步的，依此类推。所以第一条到达目标的路径就是最短的。",
      level: (depth, states, seen, place) =>
        `深度 ${depth}：共 ${states} 个，已见过 ${seen} 个。${place ? `答案经过其中第 ${place} 个。` : ""}`,
      seen: "已见过",
      unseen: "未见过",
      path: "答案的路径，及其在每一层中的位置",
      axes: "横轴是深度，纵轴为对数刻度",
      queueTitle: "队列，逐个节点",
      taken: (state, depth, moves) =>
        `从队首取出 ${state}。${depth === 0 ? "它是起点。" : `它的深度是 ${depth}，由 ${moves} 得到。`}对它尝试每种操作：`,
      children: "子节点",
      rankOf: (rank) => `排名 ${rank}`,
      fates: { kept: "新状态：入队", dropped: "已见过：丢弃", goal: "新状态，正是目标" },
      waiting: (length) => `现在队列中有 ${length} 个状态，队首在前。`,
      queue: "队列",
      rankTitle: (state) => `${state} 的康托展开`,
      rankMethod:
        "把 40,320 个状态从小到大排列，排在某个状态前面的个数就是它的排名，也是它在判重表中的下标。",
      rankColumns: ["数字", "后面的数字", "更小的", "权", "乘积"],
      rank: "排名",
    },
    cube: {
      relative: "你的目标不是复原的魔方，所以搜索的对象是用同样的步骤能够复原的那个魔方。",
      title: "经典搜索：IDA*",
      method:
        "按深度优先尝试每种 90° 转动；已走步数 g 加上至少还需的步数 h 一旦超过上限，就剪掉这个分支。找不到解就提高上限，从头再来。",
      passes: "迭代",
      bound: (bound) => `上限 ${bound}`,
      passesNote: "每轮迭代的节点数，对数刻度。选择一轮即可逐步查看。",
      comparison: "这个魔方所需的节点数",
      classic: "经典搜索",
      tables: "查表搜索",
      found: (search, length) => `${search}：最短解，${length} 次 90° 转动`,
      stopped: (search, bound) => `${search}：在上限 ${bound} 时已停止，没有找到解`,
      counting: "两种搜索只有 h 不同。到达的每个魔方都算一个节点，无论是否被剪枝。",
      whyNot: (ruledOut, growth, depth, years) =>
        `这个魔方需要的 90° 转动多于 ${ruledOut} 次，而每多一次，节点数就变为 ${growth} 倍。充分打乱的魔方约需 ${depth} 次：在这台设备上大约要算 ${years} 年。`,
      tablesWhy:
        "数贴纸得到的 h 最多是 4，所以剪枝很晚。Turnwise 从记录魔方各部分精确距离的表中查出 h，剪枝早得多。",
    },
    tree: {
      title: "经典搜索，逐个节点",
      method: "每一行是从上一行选中的魔方出发尝试过的转动，以及各自的 h。",
      bound: (bound) => `上限 ${bound}`,
      verdicts: {
        expanded: "没有超过上限，继续深入一层。",
        cut: "剪枝：经过这个魔方的解都会超过上限。",
        solved: "每个面都是同一种颜色：这条路径就是答案。",
      },
      g: (g, moves) => (g === 0 ? "g：还没有转动。" : `g：已转动 ${g} 次，${moves}。`),
      h: (misplaced, h) =>
        `h：有 ${misplaced} 张贴纸不在自己的面上（已框出），一次转动最多让 12 张归位：${ceiling(misplaced, h)}。`,
      net: (misplaced) => `这个节点的魔方，有 ${misplaced} 张贴纸错位`,
      legend: { path: "当前路径", expanded: "已搜索，无解", cut: "剪枝：g + h > 上限", skipped: "跳过" },
      fates: {
        expanded: "没有超过上限",
        cut: "剪枝，因为 g + h 超过上限",
        solved: "魔方复原",
        undoes: "跳过，因为它抵消了上一步",
        repeats: "跳过，因为反向转这个面效果相同，且步数不会更多",
        commutes: "跳过，因为相对的两个面先转哪个结果都一样",
      },
    },
    phases: {
      title: "深度打乱的魔方怎么解：两个阶段",
      method: "把一次无望完成的搜索拆成两次短的搜索，各有自己的表来引导。",
      start: "起点",
      startNote: "约 4325 亿亿种状态之一。",
      after: (phase, moves) => `第 ${phase} 阶段之后：${moves} 步`,
      first: (top, bottom) =>
        `顶面和底面只剩${top}和${bottom}。所有角块和棱块的朝向都正确，中层的棱块都在中层。这样的状态只有约 195 亿种。`,
      second: "只转顶面、底面，以及把侧面转 180°，既不破坏上述成果，又能完成复原。",
      shorter:
        "这是该方法最朴素的形式。上面的答案通常更短，因为 Turnwise 会在三条轴和逆状态上尝试许多种第一阶段。",
    },
  },
});
