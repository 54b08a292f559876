## Sentences

sentence = { $text }。
sentence-gap = { "" }

## Colours and faces

color-white = 白色
color-red = 红色
color-green = 绿色
color-yellow = 黄色
color-orange = 橙色
color-blue = 蓝色
color-none = 未涂色
color-letter-white = 白
color-letter-red = 红
color-letter-green = 绿
color-letter-yellow = 黄
color-letter-orange = 橙
color-letter-blue = 蓝
face-name-U = 顶面
face-name-R = 右面
face-name-F = 前面
face-name-D = 底面
face-name-L = 左面
face-name-B = 后面
face-side =
    { $face ->
       *[U] 顶面
        [R] 右面
        [F] 前面
        [D] 底面
        [L] 左面
        [B] 后面
    }

## Pictures of the puzzle

view-net = 魔方展开图
view-sticker = { $face } { $place }：{ $color }
view-sticker-marked = 此处有误
view-sticker-doubtful = 颜色不确定
view-board = 魔板
view-tile = 位置 { $position }：方块 { $tile }
view-3d = 立体魔方
view-orbit = 拖动或按方向键转换视角
view-from-U = 从上面看
view-from-R = 从右面看
view-from-F = 从前面看
view-from-D = 从下面看
view-from-L = 从左面看
view-from-B = 从后面看
view-reset = 恢复视角

## Playback

playback-play = 播放
playback-pause = 暂停
playback-next = 下一步
playback-previous = 上一步
playback-start = 回到开头
playback-end = 跳到结尾
playback-timeline = 已完成的步数
playback-position = { $made } 步，共 { $all } 步
playback-speed = 速度
moves-solution = 解法
moves-earlier = 前面的步骤
moves-later = 后面的步骤
moves-copy = 复制步骤
moves-copied = 已复制
moves-rotations = 另有 { $count } 次整体转动
moves-position = 第 { $move } 步，共 { $all } 步
moves-done = 完成，共 { NUMBER($moves, useGrouping: 0) } 步
moves-miss-goal = 步骤到此结束，还没有到达目标

## Moves in words

turn-hold = 拿好魔方：{ $up }中心块朝上，{ $front }中心块朝向自己
turn-amount =
    { $quarters ->
       *[1] 顺时针转 90°
        [2] 转半圈（180°）
        [3] 逆时针转 90°
    }
turn-face = 把{ face-side }（{ $color }）{ turn-amount }
turn-wide = 把{ face-side }（{ $color }）的两层一起{ turn-amount }
turn-slice = 从{ face-side }看，把中间层{ turn-amount }
turn-whole = 从{ face-side }看，把整个魔方{ turn-amount }
turn-direction =
    它靠{ face-side }的一边{ $towards ->
       *[U] 向上
        [R] 向右
        [F] 朝自己
        [D] 向下
        [L] 向左
        [B] 向后
    }转
turn-ends-with = 转完后{ $up }朝上，{ $front }朝前
turn-either-way = 转两个 90°，方向不限
turn-board =
    { $move ->
       *[A] 交换上下两行
        [B] 两行都向右移一格
        [C] 中间四块顺时针旋转
    }

## The printed sheet

sheet-print = 打印步骤
sheet-title = Turnwise：共 { NUMBER($moves, useGrouping: 0) } 步
sheet-key = 每幅图都是做这一步之前的样子。
sheet-result = 结果

## Follow along

along-open = 跟着做
along-try-step = 自己试这一节
along-keep-holding = 每做完一步，都保持这样拿。
along-ready = 拿好了
along-resume = 从第 { $move } 步继续
along-restart = 从第 1 步开始
along-looks-like = 做完 { NUMBER($made, useGrouping: 0) } 步后，应该是这个样子。
along-next = 做好了，继续
along-finish = 完成
along-next-hint = 点一下图或按空格键继续
along-back = 后退
along-show = 演示一遍
along-speak = 朗读
along-lost = 我跟丢了
along-close = 关闭

## The embedded player

player-solving = 正在求解…
player-no-moves = 不需要任何步骤。
player-retry = 重试
player-attribute-choice = 属性“{ $name }”必须是以下之一：{ $choices }。
player-attribute-colors = 属性“colors”必须是这六个词，按 U R F D L B 各面的顺序排列：{ $choices }。
player-attribute-method = 属性“method”必须是空的：魔板和指定了目标的魔方不能使用它。
player-attribute-speed = 属性“speed”必须是大于 0 的数。

## Failures of the solver

failure-load-failed = 求解器未能加载。请检查网络后重试，已输入的内容还在。
failure-unsupported = 这个浏览器太旧了：求解器需要支持 SIMD 的 WebAssembly。请升级或换一个浏览器。
failure-worker-died = 求解器意外停止。请重试，已输入的内容还在。
failure-other = 出错了：{ $message }
error-out-of-memory = 本机无法为查找表分配 { $megabytes } MB 内存。请选择较小的表。
error-damaged-table = 保存的查找表已损坏或过期，请重新生成。

## Errors in the text of a cube

error-no-cube = 这里没有魔方。请输入 54 个色块，或 R U R' U' 这样的公式。
error-not-a-move = “{ $text }”不是转动记号。记号的写法如 R、U'、F2、Rw、M 或 x。
error-lone-suffix = “{ $text }”不属于任何一步。请把它紧跟在记号后面（如 R2），或者删掉。
error-no-such-layer = “{ $text }”要转的层在三阶魔方上不存在。
error-unmatched = 这个“{ $text }”没有配对。请补上另一半，或者删掉。
error-misplaced-divider = 这个“{ $text }”的位置不对。请写成 [R, U] 或 [F: R U]。
error-repeat-or-rotation = 这里的“x{ $times }”有两种意思。要重复这些步骤，请写 (…){ $times }；要转动整个魔方，请写 (…) . x{ $times }
error-dash-or-prime = 这个短横线有两种意思。表示逆时针请写 R' U，否则请写 R U。
error-sticker-count =
    魔方有 54 个色块，这里有 { $count } 个，{ $excess ->
        [true] 多
       *[false] 少
    }了 { $difference } 个。
error-face-count = 每个面有 9 个色块，但{ face-side }有 { $count } 个。
error-repeated-label = 有两个面都标成了{ face-side }。U、R、F、D、L、B 应各用一次。
error-some-labels = 只有部分面的标注能读懂。请标全六个面：U、R、F、D、L、B。
error-stickers-and-moves = 这些字母像是色块，但旁边还有转动步骤。请只输入其中一种。
error-labels-disagree = 各面标注的顺序是 { $labels }，与所选的顺序不同。
error-extra-symbol = 魔方只有六种颜色，这里却有 { $count } 种符号。最少见的是“{ $symbol }”，请检查。
error-several-layouts = 这些色块可以读成不同的魔方，请选出你的那一个。
error-unknown-layout = “{ $text }”不是六个面的顺序。
error-text-too-long = 文本超过 1 MB，太长了，不可能是魔方。
error-list-too-long = 列表超过了 { $megabytes } MB，请分几次粘贴。
error-nested-too-deep = 括号嵌套超过了 64 层。
error-too-many-moves = 展开后超过了 100,000 步。
error-several-cubes = 这是一份列表，共有 { $count } 个魔方。请只输入其中一个。
other-puzzle-name =
    { $puzzle ->
        [Megaminx] 五魔方
        [Pyraminx] 金字塔魔方
        [Skewb] 斜转魔方
        [Clock] 魔表
       *[other] { " " }{ $puzzle } 魔方
    }
error-other-puzzle = 这是{ other-puzzle-name }的打乱。这里只能读取三阶魔方。
error-looks-like = 这看起来是{ other-puzzle-name }的打乱。如果是三阶魔方的，请在下方选择按转动步骤读取。
error-other-size = 这 { $count } 个色块是一个{ other-puzzle-name }。三阶魔方有 54 个色块。
error-piece-cycle = “{ $text }”像是几个块的轮换，不是转动步骤。如果是步骤，请在每一步后面加空格。
error-sign-before-move = “{ $text }”里的正负号有两种意思。表示逆时针请写 R'，否则请写 R。
error-piece-array = 数组“{ $name }”需要 { $length } 个从 0 到 { $highest } 的数。
error-broken-json = 这段 JSON 在这里中断或损坏了。请重新复制完整的内容。

## Errors in the text of a board

error-no-board = 这里没有魔板。请从左上角起顺时针写出 1 到 8，例如 26845731。
error-not-in-board = “{ $found }”不是魔板的一部分。请只写 1 到 8。
error-unknown-tile = 没有方块 { $tile }。方块是 1 到 8。
tiles-count = 魔板有 8 个方块，这里有 { $count } 个。
tiles-repeated = 方块 { $tiles } 重复了。
tiles-missing = 方块 { $tiles } 没有出现。
error-not-a-permutation = 1 到 8 应各用一次。
error-board-shape = 这几行有两种读法。请按顺时针写成一行，或照图写成两行，每行四个。
error-not-a-board-move = “{ $found }”不是操作。魔板的操作是 A、B 和 C。
error-board-too-large = 文本超过 1 MB。魔板只有 8 个数字。
error-too-many-board-moves = 超过了 { $limit } 步。

## Errors in a search for part of the cube, or with chosen moves

error-unknown-mask = 没有名为“{ $text }”的步骤。
error-mask-length = 目标应有 54 个符号，这里有 { $count } 个。
error-unpainted-mask = 目标里无关紧要的色块请写“-”，不要写“?”。
error-not-a-turn = “{ $text }”不是可以限定的转动。请列出 R、U2、Rw、M 这样的转动。
error-compound-move = “{ $text }”是一串转动，而这里只能限定单个转动。若要允许其中每一个，请用逗号隔开。
error-no-turns = 没有允许任何转动。请至少列出一个，如“R U”。
error-not-a-rotation = “{ $text }”不是整体转动。
error-unreachable = 只用 { $moves } 永远无法到达目标：{ $reason }。
obstacle-unmoved-piece = 标有 ! 的块不对，而这些转动动不了它
obstacle-corner-places = 无法让角块归位
obstacle-edge-places = 无法让棱块归位
obstacle-corner-twists = 无法把角块转到正确的方向
obstacle-edge-flips = 无法把棱块翻到正确的方向
obstacle-not-together = 角块和棱块可以分别还原，但不能同时还原

## Places on a cube

series-comma = 、
series-last = 、
place-piece =
    { $centers }中心块之间的{ $count ->
        [2] 棱块
       *[3] 角块
    }
place-and = 和
place-center = { $color }中心块对面的中心块
place-sticker = { $color }面上最靠近{ $centers }中心块的色块

## Faults that make a cube impossible

error-centers =
    { $count ->
        [1] 有一个{ $color }中心块的位置不对。请检查六个中心块。
       *[other] 有 { $count } 个中心块都是{ $color }。每个面的中心块颜色应各不相同。
    }
error-color-count = { $color }有 { $count } 格，但每种颜色应有 9 格。
error-unknown-piece = { $place }是{ $colors }，但{ $reason }。请检查它的色块。
flaw-opposite = { $colors }是相对的两个面，不会出现在同一块上
flaw-repeated = 同一块上不会有两个相同的颜色
flaw-mirrored = 真正的角块上这些颜色的排列方向正相反
error-duplicate-piece = { $places }都是{ $colors }，但这样的块只有一个。请检查它们的色块。
-misassembled = 如果每个色块都没输错，那么魔方可能装错了。
error-twist =
    看起来像是有一个角块被原地拧过。{ -misassembled }修复方法：把任意一个角块{ $clockwise ->
        [true] 逆时针
       *[false] 顺时针
    }拧三分之一圈，然后重新输入。
error-flip = 看起来像是有一个棱块被原地翻转了。{ -misassembled }修复方法：取下任意一个棱块，翻过来再装回去，然后重新输入。
error-parity = 看起来像是有两块互换了位置。{ -misassembled }修复方法：取下同一面上的任意两个棱块互换位置，原来在这一面的色块仍留在这一面，然后重新输入。

## Suggested repairs of a cube that was entered wrongly

fix-wrong-sticker = 把{ $sticker }从{ $from }改成{ $to }
fix-swapped-stickers = 交换{ $first }和{ $second }
fix-turned-faces = 把图中的{ $turns }
fix-turned-face =
    { $color }面{ $quarters ->
       *[1] 顺时针转 90°
        [2] 转 180°
        [3] 逆时针转 90°
    }
fix-exchanged-faces =
    交换{ $first }面和{ $second }面{ $centers ->
        [true] { "" }
       *[false] ，中心块不动
    }

## Notes on how a text was read

read-note-brackets-as-group = “{ $text }”里的步骤是按原位置读取的。如果这是 NISS，请在括号前加 ^。
read-note-brackets-as-niss = “{ $text }”是按 NISS 读取的：它的逆序接在其他步骤之后。
read-note-word-as-moves = “{ $text }”是按转动步骤读取的。如果它是名称，请在后面加冒号，或者删掉。
read-note-quoted = 两端的撇号是按引号读取的，不表示逆时针。
read-note-inverted = 链接里的步骤是用来还原魔方的，所以魔方的状态是它们的逆序。
read-note-looks-like = 已按三阶魔方的打乱读取，但它看起来像是{ other-puzzle-name }的打乱。
read-note-left-out = 有 { $count } 条记录属于其他魔方或没有打乱，已略过。
read-note-bad-row = 第 { $line } 行有一条记录无法读取，已略过。
read-note-unread-solution = 解法中的“{ $text }”无法播放，所以略过了解法。
