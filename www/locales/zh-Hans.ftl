### Simplified Chinese. en.ftl has the notes on each message.

language-name = 中文
language-list-locale = zh-Hans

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
view-enlarge-net = 放大展开图
view-enlarge-3d = 放大立体图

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
moves-leg =
    { $kind ->
       *[fewest] 快速解法
        [lesson] 教程
        [step] 分步
        [written] 原解法
        [own] 你的步骤
        [found] 你实际转的
        [undo] 退回去
        [best] 最佳做法
    }

## Moves in words

turn-hold =
    { $size ->
        [3] 拿好魔方：{ $up }中心块朝上，{ $front }中心块朝向自己
       *[other] 拿好魔方：{ turn-corner }
    }
turn-held =
    { $size ->
        [3] 现在{ $up }中心块朝上，{ $front }中心块朝向自己
       *[other] 现在{ turn-corner }
    }
turn-corner = { $up }、{ $front }、{ $right }的角块在右前上方，{ $up }朝上，{ $front }朝向自己
turn-amount =
    { $quarters ->
       *[1] 顺时针转 90°
        [2] 转半圈（180°）
        [3] 逆时针转 90°
    }
turn-side =
    { $size ->
        [3] { face-side }（{ $color }）
       *[other] { face-side }
    }
turn-face = 把{ turn-side }{ turn-amount }
turn-wide = 把{ turn-side }的两层一起{ turn-amount }
turn-three = 把{ face-side }的三层一起{ turn-amount }
turn-inner = 从{ face-side }看，只把第二层{ turn-amount }
turn-slice =
    从{ face-side }看，把{ $size ->
       *[3] 中间层
        [4] 中间两层一起
    }{ turn-amount }
turn-whole = 从{ face-side }看，把整个魔方{ turn-amount }
turn-direction =
    { $count ->
        [1] 它
       *[other] 它们
    }靠{ face-side }的一边{ $towards ->
       *[U] 向上
        [R] 向右
        [F] 朝自己
        [D] 向下
        [L] 向左
        [B] 向后
    }转
turn-ends-with =
    { $size ->
        [3] 转完后{ $up }朝上，{ $front }朝前
       *[other] 转完后{ turn-corner }
    }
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

## Saving a picture, and embedding

save-open = 保存
save-format = 保存为
save-format-png = PNG
save-format-svg = SVG
save-format-gif = GIF
save-format-embed = 嵌入
save-view = 视图
save-view-net = 展开图
save-view-3d = 立体
save-view-top = 顶面
save-view-both = 两者
save-preview = 预览
save-about-png = 当前样子的图片，适合聊天和幻灯片。
save-about-svg = 当前样子的图片，放大后依然清晰。
save-about-gif = 全部步骤的动画，下方写有每一步。
save-about-embed = 把这段代码粘贴到你的网页里，就能在那里播放这些步骤。
save-about-embed-local = 把这段代码粘贴到你的网页里。它只在这台电脑上有效。
save-file = 保存 { $format }
save-progress = 正在制作 GIF
save-cancel = 取消
save-cancelled = 已取消，没有保存。
save-saved = 已保存 { $name }（{ $size }）。
save-failed = 图片没能生成，请重试。
save-too-long = GIF 最多能放 { $limit } 步，这里有 { NUMBER($moves, useGrouping: 0) } 步。请选择更短的解法。
save-code = 网页代码
save-copy = 复制代码
save-copied = 已复制。
save-copy-failed = 无法复制。代码已选中，请手动复制。

## Follow along

along-open = 跟着做
along-try-step = 自己试这一节
along-keep-holding =
    { $size ->
        [3] 每做完一步，都保持这样拿。
       *[other] 之后只转每一步指出的部分，其余保持不动。
    }
along-example = 这是示例魔方，它的解法不能复原别的魔方。
along-ready = 拿好了
along-looks-like = 做完 { NUMBER($made, useGrouping: 0) } 步后，应该是这个样子。你的一样吗？
along-looks-as-entered = 这是你输入时的样子。你的一样吗？
along-resume = 一样，从第 { $move } 步继续
along-yes = 一样
along-as-entered = 不，还是输入时的样子
along-as-left = 不，我停在第 { NUMBER($made, useGrouping: 0) } 步之后
along-next = 做好了，继续
along-sensed = 转动魔方后会显示下一步
along-finish = 完成
along-next-hint = 点一下图或按空格键继续
along-back = 后退
along-show = 演示一遍
along-speak = 朗读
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
error-out-of-memory = 本机无法为证明所需的数据分配 { $megabytes } MB 内存。请选择较小的一种。
error-damaged-table = 保存的证明所需的数据已损坏或过期，请重新生成。

## Errors in the text of a cube

error-no-cube = 这里没有魔方。请输入 24、54 或 96 个色块，或 R U R' U' 这样的公式。
error-not-a-move = “{ $text }”不是转动记号。记号的写法如 R、U'、F2、Rw、M 或 x。
error-lone-suffix = “{ $text }”不属于任何一步。请把它紧跟在记号后面（如 R2），或者删掉。
error-no-such-layer = “{ $text }”要转的层在这个魔方上不存在。
error-unmatched = 这个“{ $text }”没有配对。请补上另一半，或者删掉。
error-misplaced-divider = 这个“{ $text }”的位置不对。请写成 [R, U] 或 [F: R U]。
error-repeat-or-rotation = 这里的“x{ $times }”有两种意思。要重复这些步骤，请写 (…){ $times }；要转动整个魔方，请写 (…) . x{ $times }
error-dash-or-prime = 这个短横线有两种意思。表示逆时针请写 R' U，否则请写 R U。
error-sticker-count =
    { $size }×{ $size }×{ $size } 魔方有 { $all } 个色块，这里有 { $count } 个，{ $excess ->
        [true] 多
       *[false] 少
    }了 { $difference } 个。
error-face-count = 每个面有 { $all } 个色块，但{ face-side }有 { $count } 个。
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
error-other-puzzle = 这是{ other-puzzle-name }的打乱。这里只能读取二阶、三阶和四阶魔方。
error-looks-like = 这看起来是{ other-puzzle-name }的打乱。如果是三阶魔方的，请在下方选择按转动步骤读取。
error-other-size = 这 { $count } 个色块是一个{ other-puzzle-name }。这里只能读取二阶、三阶和四阶魔方。
error-wrong-size = 这是 { $size }×{ $size }×{ $size } 魔方，不是 { $expected }×{ $expected }×{ $expected }。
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
obstacle-center-places = 无法让中心块归位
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
place-side =
    { $face ->
       *[U] 顶
        [R] 右
        [F] 前
        [D] 底
        [L] 左
        [B] 后
    }
place-hyphen = { "" }
place-held-corner = { $sides }角块
place-held-wing = { $sides }棱靠{ $end }的一块
place-held-sticker = { $side }面第 { $row } 行第 { $column } 列的色块

## Faults that make a cube impossible

error-centers =
    { $count ->
        [1] 有一个{ $color }中心块的位置不对。请检查六个中心块。
       *[other] 有 { $count } 个中心块都是{ $color }。每个面的中心块颜色应各不相同。
    }
error-color-count = { $color }有 { $count } 格，但每种颜色应有 { $all } 格。
error-unknown-piece = { $place }是{ $colors }，但{ $reason }。请检查它的色块。
flaw-opposite = { $colors }是相对的两个面，不会出现在同一块上
flaw-repeated = 同一块上不会有两个相同的颜色
flaw-mirrored = 真正的角块上这些颜色的排列方向正相反
error-duplicate-piece =
    { $count ->
        [2] { $places }
       *[other] 有 { $count } 个块
    }都是{ $colors }，但这样的块只有 { $copies } 个。请检查标出的色块。
error-flipped-wing = { $places }都是{ $colors }，其中一个被翻转了，而转动无法做到这一点。请检查它们的色块。
error-unsupported-size = 这里需要 3×3×3 魔方，但这个魔方是 { $size }×{ $size }×{ $size }。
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
    { $face }面{ $quarters ->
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
read-note-looks-like = 已按这个魔方的打乱读取，但它看起来像是{ other-puzzle-name }的打乱。
read-note-left-out = 有 { $count } 条记录属于其他魔方或没有打乱，已略过。
read-note-bad-row = 第 { $line } 行有一条记录无法读取，已略过。
read-note-unread-solution = 解法中的“{ $text }”无法播放，所以略过了解法。
read-note-unread-times = “{ $text }”的时间有问题，所以略过了所有时间。每一步都需要从开始算起的毫秒数。

## Words used all over the page

page-close = 关闭
page-done = 完成
page-undo = 撤销
page-redo = 重做
page-turns = 转动
page-side-start = 起点
page-side-goal = 目标
page-length =
    { $metric ->
        [qtm] { NUMBER($moves, useGrouping: 0) } 步（每步 90°）
       *[htm] { NUMBER($moves, useGrouping: 0) } 步
    }

## The header

header-puzzle = 谜题
header-cube = 魔方
header-board = 魔板
header-share = 分享
header-settings = 设置

## Notices

notice-damaged-link = 链接已损坏（可能被截断），无法打开。
notice-damaged-fields = 链接有一部分已损坏（可能被截断），已略过：{ $fields }。
notice-newer-link = 这个链接来自更新版本的 Turnwise。请更新页面后再打开。
notice-link-size = 这个链接指定的阶数无法求解。Turnwise 支持二阶、三阶和四阶。
notice-link-goal = 只有三阶魔方可以指定目标，因此已略过这个链接中的目标。
notice-damaged-store = 保存在本机的部分内容无法读取。其余内容已恢复，原件另存了副本。
notice-newer-store = 这里存有更新版本 Turnwise 的内容，已原样保留；你现在的操作只保存在这个标签页。
notice-own-scheme = 打乱公式将使用你的魔方配色。可在设置中恢复常见配色。
notice-not-copied = 无法复制，请选中步骤后手动复制。
notice-not-printed = 步骤太多，无法打印。
notice-not-saved = 浏览器没有保存你的内容，刷新后会丢失。
notice-not-loaded = 这一部分未能加载。请检查网络后刷新页面。
notice-replaced = 你之前输入的内容还保留着。
notice-restore = 取回
notice-update = 有新版本可用。
notice-reload = 更新
notice-retry = 重试
notice-dismiss = 关闭提示

## Entering: the caption under the picture

enter-example = 这是一个打乱的示例魔方。
enter-choose = 扫描你的魔方，或逐面点选颜色。它会替换这个示例。
enter-unread = 这还不是你的文本所描述的状态。请看文本下方的提示。
enter-marked = 魔方不可能是这个样子。请检查标有 ! 的色块。
enter-paint-hint = 选一种颜色后点击色块，也可以在色块上键入 W R G Y O B。然后点“求解”。
enter-tap-hint = 点一个面来涂色，然后点“求解”。
enter-begun = 你输入到一半的魔方还保留着。点“逐面输入”继续。
enter-complete = 如果这就是你的魔方，请点“求解”。
enter-goal-hint = 这是目标，不是你手中的魔方。中心块与起点相同。
enter-doubtful = 请对照你的魔方检查标有 ? 的色块，再点“求解”。
enter-board-start = 这是起点。拖动或依次点击两个方块可交换它们。
enter-board-goal = 这是目标。拖动或依次点击两个方块可交换它们，然后点“求解”。
enter-resume = 你已做了 { $made } 步，共 { $all } 步。点“求解”可回到那里。
enter-as-entered = 这是你输入时的魔方。
enter-scramble = 从还原的魔方开始打乱：{ $up }朝上，{ $front }朝前。
enter-copy-scramble = 复制打乱公式
enter-unfinished = 请先涂完 { $count } 个灰色的色块。
enter-fill = 填入可以推出的 { $count } 个色块

## Entering: the controls

enter-editing = 正在编辑
enter-heading = 输入你的魔方
welcome-heading =
    一步一步，还原任何{ $size ->
        [2] 二
       *[3] 三
        [4] 四
    }阶魔方。
welcome-example = 这个示例
welcome-enter = 输入我的魔方
welcome-enter-how = 扫描或手动输入
welcome-lesson = 学习还原
welcome-steps = 找最短十字
welcome-review = 复盘 CFOP 或桥式
welcome-board = 魔板谜题
enter-mode = 输入方式
enter-size = 阶数
enter-paint = 涂色
enter-paste = 粘贴
enter-goal-is-solved = 目标：还原
enter-goal-is-pattern = 目标：图案
enter-goal-is-part = 目标：部分还原或限定转动
enter-change = 更改
enter-change-goal = 更改目标
enter-patterns = 图案
enter-whole-cube = 整个魔方
enter-palette = 颜色
enter-brush = 涂{ $color }，已用 { $count } 格，共 { $all } 格
enter-brush-key = { $color }（按键 { $key }）
enter-tiles = { $side }：从左上角起顺时针写出
enter-tiles-hint = 从左上角起顺时针写出，或写成两行。
enter-clear = 清空
enter-reset = 重置
enter-random = 随机
enter-examples = 示例
enter-solve = 求解
enter-searching = 正在搜索…
enter-cancel = 取消

## Entering: one face, enlarged

enter-face-heading = { $face }
enter-face-hold = 让{ $center }中心块朝向自己，{ $top }中心块朝上。先选颜色，再点色块。
enter-face-reach =
    { $face ->
       *[F] 选定一面作前面、一面作顶面，之后不要更换。
        [U] 先让前面朝向自己，再把顶面翻向自己。
        [D] 先让前面朝向自己，再把底面翻向自己。
        [R] 先让前面朝向自己，再把整个魔方向左转。
        [L] 先让前面朝向自己，再把整个魔方向右转。
        [B] 先让前面朝向自己，再把整个魔方向左转两次。
    }先选颜色，再点色块。
enter-face-previous = 上一面
enter-face-next = 下一面
enter-face = 正对着你的一面
enter-neighbor-top = 上方：{ $color }中心块
enter-neighbor-right = 右侧：{ $color }中心块
enter-neighbor-bottom = 下方：{ $color }中心块
enter-neighbor-left = 左侧：{ $color }中心块
enter-touching =
    { $side ->
       *[top] 上方，从左到右
        [right] 右侧，从上到下
        [bottom] 下方，从左到右
        [left] 左侧，从上到下
    }：{ $colors }

## Entering: a cube that cannot be solved

repair-impossible = 按现在输入的样子，怎么转都无法还原。
repair-if = 如果你的魔方确实如此：
repair-more =
    { $count ->
        [0] 详情
       *[other] 另有 { $count } 条
    }
repair-heading = 哪里有误
repair-choose = 你的魔方是不是其中之一？

## Examples and patterns

example-plain = 六面纯色
example-three-turns = 三步打乱
example-checkerboard = 棋盘格
example-cube-in-cube = 大小魔方
example-three-cubes = 大中小魔方
example-superflip = 超级翻转
example-four-spots = 四面回字
example-six-spots = 六面回字
example-stripes = 彩条
example-crosses = 十字
example-anaconda = 水蚺
example-python = 蟒蛇
example-tetris = 俄罗斯方块
example-six-ts = 六面 T 字
example-twisted-peaks = 扭转双峰
example-swapped-corners = 两角互换
example-flipped-edge = 单棱翻转（OLL 特殊情况）
example-swapped-edges = 对棱互换（PLL 特殊情况）
example-base = 基本状态
example-three-moves = 三步
example-classic = 经典样例
example-rows-swapped = 两行互换
example-farthest = 最远的状态

## Following a solution

follow-edit = 编辑
follow-new-cube = 新魔方
follow-method = 解法种类
follow-example = 示例魔方
follow-example-begun = 这是示例的解法，不是你的魔方的。要继续输入你的魔方，请点“{ follow-edit }”，再点“逐面输入”。
follow-shortest = 已是最短
follow-at-least = 至少需要 { $moves } 步
follow-written-solves = 原解法：能还原
follow-written-fails = 原解法：不能还原
follow-wrong-moves = 附带的步骤解不开这个魔方，所以没有采用。可以在“自己试试”里修改。
follow-no-solution = 没有解法
follow-out-of-time = 在限定时间内没有找到解法。请允许更多转动，或缩小目标。
follow-nothing-to-do = 起点就是目标，无需转动。
follow-shorter = 找到了更短的解法：{ $moves } 步。
follow-proved = 已证明：最短解法为 { $moves } 步。
follow-use = 改用它
follow-takes-back = 会先退回你已经做的步骤。
follow-after = 接在第 { NUMBER($made, useGrouping: 0) } 步之后
follow-restart = 从头开始
follow-earlier = 之前的解法
follow-earlier-place = 回到第 { NUMBER($made, useGrouping: 0) } 步
lost-open = 我跟丢了

## The names of the methods

method-written = 原解法
method-fewest = 快速
method-beginner = 入门
method-cfop = CFOP
method-roux = 桥式
method-step = 分步

## Sharing

share-link = 链接
share-copy = 复制链接
share-send = 发送
share-about = 链接里包含谜题、目标和解法，不会上传任何内容。
share-copied = 已复制。
share-copy-failed = 无法复制。链接已选中，请手动复制。

## Settings

settings-metric = 魔方的计步方式
settings-htm = 按面转动
settings-qtm = 按 90° 转动
settings-about-htm = 转半圈算一步（HTM）。
settings-about-qtm = 转半圈算两步（QTM）。
settings-shades = 色块颜色
settings-standard = 标准
settings-color-blind = 色盲友好
settings-own-colors = 改成我的魔方的颜色
settings-shade-of = 代替{ $color }的颜色
settings-name-of = 代替{ $color }的名称
settings-scheme = 你的魔方配色
settings-opposites = { $U }对{ $D }，{ $F }对{ $B }，{ $R }对{ $L }。输入魔方后会自动更新。
settings-default-scheme = 恢复常见配色
settings-marks = 色块上的标记
settings-marks-none = 无
settings-marks-letters = 文字
settings-marks-symbols = 符号
settings-theme = 主题
settings-auto = 自动
settings-light = 浅色
settings-dark = 深色
settings-language = 语言

## Paste

paste-field = 打乱公式或色块
paste-placeholder = 打乱公式（如 R U F2 D'），或任意写法的 { $count } 个色块
paste-reading = 正在读取文本…
paste-layout-field = 读取方式
paste-detect = 自动识别写法
paste-layout =
    { $layout ->
        [moves] 打乱公式
        [net] 展开图
       *[other] {" "}{ $layout } 的面序
    }
paste-read-as = 按{ paste-layout }读取
paste-was-read-as = 已按{ paste-layout }读取，{ $top }朝上，{ $front }朝前。
paste-read-as-size = 按 { $size }×{ $size }×{ $size } 魔方读取
paste-was-read-as-size = 已按{ paste-layout }读取，是 { $size }×{ $size }×{ $size } 魔方。
paste-shown-as = 显示时 { $pairs }。
paste-ignored = 已略过：{ $words }。
paste-alternatives = 它也可能是：
paste-moves-solve = 附带的步骤能还原这个魔方。
paste-moves-fail = 附带的步骤不能还原这个魔方。
paste-list =
    { $count ->
        [0] 这份列表里有 0 个魔方。
        [1] 这份列表里有 1 个魔方。
       *[other] 这份列表里有 { NUMBER($count, useGrouping: 0) } 个魔方，请选一个。
    }
paste-bad-rows =
    { $count ->
        [1] 有 1 条无法读取，在第 { $line } 行。
       *[other] 有 { NUMBER($count, useGrouping: 0) } 条无法读取，第一条在第 { $line } 行。
    }
paste-line = 第 { $line } 行：
paste-cube-number = 魔方 { $number }
paste-search = 在列表中查找
paste-reverse = 倒序
paste-show-more = 显示更多
paste-open-file = 打开文件
file-unreadable = 无法把这个文件作为文本读取。
paste-has-solve =
    { $timed ->
        [yes] 含步骤和时间
       *[no] 含步骤
    }
paste-last-list = 上次粘贴的列表

## Try it yourself

try-open = 自己试试
try-help = 拖动即可转动，也可以用按钮或对应的字母键。
try-wide = 双层
try-wide-help = 一次转两层（{ $key }）
try-moves = 你的步骤
try-field = 你的步骤：可键入或粘贴公式
try-hint = 提示
try-restart = 重新开始
try-make-move = 就走这一步
try-distance = 还要 { $moves } 步。
try-distance-at-most = 最多还要 { $moves } 步。
try-at-goal = 你已到达目标。
try-not-yet = 走了 { page-length }，还没到达目标。
try-reached = 用 { page-length }到达目标。
try-optimal = 这已是最短的解法。
try-shortest = 最短只要 { $moves } 步。
try-found = Turnwise 找到的解法是 { $found } 步。
try-best-known = Turnwise 找到的解法是 { $found } 步；至少需要 { $bound } 步。

## Opening Face by face

face-by-face-open = 逐面输入

## Opening the scanner

scan-open = 扫描我的魔方

## Opening a proof

proof-start = 证明最短解
proof-open-tables = 为证明保存的数据

## Opening the students' sections

students-open-how-found = 它是怎么找到的
students-open-judge = 检查在线评测题的程序

## Lessons: stages

lesson-stage-hold = 准备
lesson-goal-hold =
    { $size ->
        [2] 让一个角块的{ $first }朝下。
       *[3] 让{ $first }朝下。
    }
lesson-stage-cross = 底层十字
lesson-goal-cross = 在底面做出{ $first }十字，并对齐侧面的中心块。
lesson-stage-first-layer = 第一层
lesson-goal-first-layer =
    { $size ->
        [2] 把四个{ $first }角块放到底层，侧面颜色要对齐。
       *[3] 放好四个{ $first }角块。
    }
lesson-stage-two-layers = 前两层
lesson-goal-two-layers = 完成下面两层。
lesson-stage-top-cross = 顶层十字
lesson-goal-top-cross = 在顶面做出{ $top }十字。
lesson-stage-top-face = 顶面
lesson-goal-top-face = 让顶面全部变成{ $top }。
lesson-stage-top-corners = 顶层角块
lesson-goal-top-corners = 把顶层角块归位。
lesson-stage-top-edges = 顶层棱块
lesson-goal-top-edges = 把顶层棱块归位。
lesson-stage-oll = OLL
lesson-goal-oll = 让顶面全部变成{ $top }。
lesson-stage-pll = PLL
lesson-goal-pll = 把顶层各块归位。
lesson-stage-first-block = 左桥
lesson-goal-first-block = 在左边搭一个两层高的桥，{ $first }朝下。
lesson-stage-second-block = 右桥
lesson-goal-second-block = 在右边搭同样的桥，不要破坏左桥。
lesson-stage-cmll = CMLL
lesson-goal-cmll = 把顶层角块归位。
lesson-stage-last-six = 最后六棱
lesson-goal-last-six = 只转顶层和两桥之间的中层，完成复原。

## Lessons: algorithms

lesson-algorithm-right-hand = 右手公式
lesson-algorithm-left-hand = 左手公式
lesson-algorithm-edge-right = 棱块向右
lesson-algorithm-edge-left = 棱块向左
lesson-algorithm-edge-flip = 翻棱公式
lesson-algorithm-sune = 小鱼公式
lesson-algorithm-corner-swap = 换角公式
lesson-algorithm-edges-clockwise = 顺时针换棱
lesson-algorithm-edges-anticlockwise = 逆时针换棱

## Lessons: cases

lesson-case-hold-pattern =
    { $first }中心块朝{ $face ->
        [U] 上
        [D] 下
        [F] 前
        [B] 后
        [L] 左
       *[R] 右
    }。
lesson-case-hold-purpose =
    { $method ->
        [roux] 让它朝下。先在左边搭一个 1×2×3 的桥，再在右边搭一个。虚线是各块的目标位置。
       *[other] 让它朝下，再把各块逐个归位：棱块有两种颜色，角块有三种，虚线是它们的目标位置。
    }

lesson-case-hold-corner-pattern = 框出的角块{ $position }，就从它开始。
lesson-case-hold-corner-purpose = 让它的{ $first }朝下，它就算归位了。其余角块按它的颜色来放，之后会用虚线标出它们的目标位置。

lesson-case-hold-block-pattern = 框出的块已经拼在一起。
lesson-case-hold-block-purpose = 把它们拿到左下方，{ $first }朝下。左右之间的中心块朝哪里都可以。

lesson-case-cross-edge-purpose = 把{ $piece }送到{ $color1 }和{ $color2 }中心块之间。

lesson-case-cross-pattern = 找到带{ $first }的四个棱块。
lesson-case-cross-purpose = 把四个{ $first }棱块一起归位，各自对齐侧面的中心块。

lesson-case-pair-purpose = 把{ $piece }和对应的棱块配对，一起放到{ $color2 }和{ $color3 }之间。

lesson-case-square-pattern = { lesson-piece-name }{ $position }。
lesson-case-square-purpose = 把{ $piece }和框出的两个棱块围着{ $color3 }中心块拼成一个方块。

lesson-case-block-pair-purpose = 把{ $piece }和对应的棱块配对，一起接到方块上。

lesson-case-orient-edges-pattern = 框出的贴纸朝着侧面。
lesson-case-orient-edges-purpose = 调整棱块色向：让棱块和中心块上的{ $first }和{ $top }都朝上或朝下。

lesson-case-side-edges-pattern = 棱块的色向已经正确。
lesson-case-side-edges-purpose = 完成左右两面：把框出的两个棱块放到各自的角块之间，再对齐顶层。

lesson-case-middle-slice-pattern = 左右两面已经完成。
lesson-case-middle-slice-purpose = 把中层的四个棱块和中心块归位。

lesson-case-corner-right-line-up =
    { $place ->
        [above-home] { lesson-bring-to-front }
       *[other] 先把它转到目标位置的正上方，并靠近自己。
    }
lesson-case-corner-right-purpose = 用右手公式把{ $piece }归位。

lesson-case-corner-left-line-up = { lesson-case-corner-right-line-up }
lesson-case-corner-left-purpose = 用左手公式把{ $piece }归位。

lesson-case-corner-up-line-up = { lesson-case-corner-right-line-up }
lesson-case-corner-up-purpose = 同一个公式做三遍，把{ $piece }归位。

lesson-case-corner-twisted-line-up = { lesson-bring-to-front }
lesson-case-corner-twisted-purpose = { lesson-lift-out }

lesson-case-corner-stuck-line-up = { lesson-bring-to-front }
lesson-case-corner-stuck-purpose = { lesson-lift-out }

lesson-case-edge-right-line-up = 先让它的{ $color1 }对准{ $color1 }中心块，并朝向自己。
lesson-case-edge-right-purpose = 把{ $piece }送到右边的目标位置。

lesson-case-edge-left-line-up = { lesson-case-edge-right-line-up }
lesson-case-edge-left-purpose = 把{ $piece }送到左边的目标位置。

lesson-case-edge-flipped-line-up = { lesson-bring-to-front }
lesson-case-edge-flipped-purpose = { lesson-lift-out }

lesson-case-edge-stuck-line-up = { lesson-bring-to-front }
lesson-case-edge-stuck-purpose = { lesson-lift-out }

lesson-case-dot-pattern = 没有棱块的{ $top }朝上：一个点。
lesson-case-dot-purpose = 把点变成拐角。

lesson-case-hook-pattern = 相邻两个棱块的{ $top }朝上：拐角。
lesson-case-hook-lined-up = 它们在后面和左面
lesson-case-hook-purpose = 把拐角变成一字。

lesson-case-line-pattern = 相对两个棱块的{ $top }朝上：一字。
lesson-case-line-lined-up = 一字左右横放
lesson-case-line-purpose = 把一字变成十字。

lesson-case-no-corners-pattern = 没有角块的{ $top }朝上。
lesson-case-no-corners-lined-up = 左前角块的{ $top }朝左
lesson-case-no-corners-purpose = { lesson-twist-corners }

lesson-case-fish-pattern = 一个角块的{ $top }朝上：小鱼。
lesson-case-fish-lined-up = 这个角块在左前方
lesson-case-fish-purpose = { lesson-twist-corners }

lesson-case-two-corners-pattern = 两个角块的{ $top }朝上。
lesson-case-two-corners-lined-up = 左前角块的{ $top }朝前
lesson-case-two-corners-purpose = { lesson-twist-corners }

lesson-case-headlights-pattern = 有一个侧面的两个顶层角块同色，像一对车灯。
lesson-case-headlights-lined-up =
    { $size ->
        [2] 它们在后面，并与下方的色块同色
       *[3] 它们在后面，并与中心块同色
    }
lesson-case-headlights-purpose = 这个公式会交换前面的两个角块。

lesson-case-no-headlights-pattern = 每个侧面的两个顶层角块都不同色。
lesson-case-no-headlights-purpose = 这个公式会交换两个角块，让一个侧面出现同色的一对。

lesson-case-edges-clockwise-pattern = 有一个侧面已经完成。
lesson-case-edges-clockwise-lined-up = 它在后面，前面的棱块应该去左边
lesson-case-edges-clockwise-purpose = 让三个棱块顺时针换位。

lesson-case-edges-anticlockwise-pattern = { lesson-case-edges-clockwise-pattern }
lesson-case-edges-anticlockwise-lined-up = 它在后面，前面的棱块应该去右边
lesson-case-edges-anticlockwise-purpose = 让三个棱块逆时针换位。

lesson-case-no-edges-pattern = 顶层棱块都没有归位。
lesson-case-no-edges-purpose = 让三个棱块换位，先归位一个。

lesson-case-top-turn-pattern = 顶层角块的顺序已经正确。
lesson-case-top-turn-purpose =
    { $size ->
        [2] 转动顶层，让它们与底层对齐。
       *[3]
            { $method ->
                [roux] 转动顶层，让它们与左右两桥对齐。
               *[other] 转动顶层，让它们与中心块对齐。
            }
    }

lesson-case-oll-pattern = 框出的{ $top }贴纸组成 { $algorithm } 的图案。
lesson-case-oll-line-up = 先转到公式的起始方向。
lesson-case-oll-purpose = 让{ $top }全部朝上。

lesson-case-pll-pattern = 顶层的侧面组成 { $algorithm } 的图案。
lesson-case-pll-line-up = { lesson-case-oll-line-up }
lesson-case-pll-purpose = 把顶层各块排好顺序。

lesson-case-cmll-pattern = 看顶层四个角块的颜色，判断是哪种情况。
lesson-case-cmll-line-up = 先把顶层转到公式的起始方向。
lesson-case-cmll-purpose = 把顶层角块排好顺序，{ $top }朝上。棱块暂时不用管。

lesson-bring-to-front = 先转动整个魔方，让它到前面来。
lesson-lift-out = 把{ $piece }取到顶层，之后再正确放入。
lesson-twist-corners = 这个公式会翻转三个角块，让{ $top }朝上。

## Lessons: pieces

lesson-piece-name =
    { $type ->
        [corner] { $color1 }、{ $color2 }、{ $color3 }角块
       *[edge] { $color1 }、{ $color2 }棱块
    }
lesson-piece = { lesson-piece-name }
lesson-piece-pronoun = 它
lesson-piece-location =
    { lesson-piece-name }{ $position }{ $place ->
        [home] （已归位）
        [turned] （位置对，方向不对）
        [above-home] （目标位置的正上方）
       *[other] { "" }
    }，{ $color1 }朝{ $face ->
        [U] 上
        [D] 下
        [F] 前
        [B] 后
        [L] 左
       *[R] 右
    }。
lesson-piece-beside = 它应挨着另一个有{ $first }和{ $beside }的角块。
lesson-pair-location = { lesson-piece-name }{ $position }，对应的棱块{ $edgePosition }。
lesson-position =
    在{ $faces ->
        [UF] 顶层前
        [UB] 顶层后
        [UL] 顶层左
        [UR] 顶层右
        [DF] 底层前
        [DB] 底层后
        [DL] 底层左
        [DR] 底层右
        [FL] 左前
        [FR] 右前
        [BL] 左后
        [BR] 右后
        [UFL] 顶层左前
        [UFR] 顶层右前
        [UBL] 顶层左后
        [UBR] 顶层右后
        [DFL] 底层左前
        [DFR] 底层右前
        [DBL] 底层左后
       *[DBR] 底层右后
    }方

## Lessons: a step's explanation

lesson-turn-until = 先转动{ $parts }，直到{ $clause }。
lesson-part-cube = 整个魔方
lesson-part-top = 顶层
lesson-now = 现在{ $clause }。
lesson-keep-going = 中途看起来乱了也没关系，把公式做完。
lesson-repetition = 第 { $number } 遍，共 { $total } 遍
lesson-solved = 所有阶段都完成了，魔方已经还原！
lesson-undoing = 这几步把转错的退回去，让已完成的阶段恢复原样。

## Lessons: the bar above the cube

lesson-numbered-stage = { $number }. { $name }
lesson-skip-previous-stage = 上一阶段
lesson-skip-next-stage = 下一阶段
lesson-skip-previous-step = 上一小节
lesson-skip-next-step = 下一小节
lesson-step-number = 第 { $number }/{ $total } 节
lesson-picture-label = 目标
lesson-upcoming-algorithm = 然后：{ $algorithm }

## Lessons: the panel and the printed pages

lesson-first-color = 先做的颜色
lesson-notation = U、D、F、B、L、R 表示正对顶、底、前、后、左、右面看，把它顺时针转 90°。' 表示逆时针，2 表示转半圈。x、y、z 表示按 R、U、F 的方向转动整个魔方。每一节的图是做这一节之前的样子，虚线是目标位置。
lesson-wide-notation = w 表示两层一起转。M、E、S 表示按 L、D、F 的方向转中间层。
lesson-algorithms = 公式

## Lessons: Try this step

attempt-check = 检查
attempt-continue = 继续
attempt-on-track = 到这里都对。
attempt-step-done = 做得好，这一节完成了。
attempt-outcome-reached = 做得好，你用自己的方法完成了这个阶段。
attempt-outcome-nearer = 很好，离目标更近了，也没有破坏已完成的部分。
attempt-outcome-no-nearer = 没有破坏已完成的部分，但还没有更接近目标。可以继续转，也可以撤销。
attempt-broke-stage =
    { $count ->
        [0] “{ $stage }”被打乱了。
        [1] “{ $stage }”被打乱了：{ $piece }不在正确位置。
       *[other] “{ $stage }”被打乱了：{ $piece }等 { $count } 块不在正确位置。
    }可以继续转，也可以撤销。

## Part of the cube, or chosen moves

steps-step = 步骤
steps-choose = 选一个步骤。播放到最后，就能接着选下一个。
steps-choose-next = 请选下一个步骤，已完成的部分会保留。
steps-choose-to-keep = 点选一个步骤，才会保留你已完成的部分。
steps-choose-from =
    现在选的步骤将{ $made ->
        [0] 从头开始
       *[other] 从第 { NUMBER($made, useGrouping: 0) } 步之后开始
    }。
steps-mask-solved = 整个魔方
steps-mask-cross = 十字
steps-mask-xcross = X-cross（十字加一组）
steps-mask-xxcross = XX-cross（十字加两组）
steps-mask-f2l = 前两层
steps-mask-oll = 前两层和顶面（OLL）
steps-mask-eo = 棱块方向（EO）
steps-mask-eoline = EO 和底线
steps-mask-eocross = EO 和十字
steps-mask-dr = 多米诺降群（DR）
steps-mask-block222 = 2×2×2 块
steps-mask-block123 = 左桥（1×2×3）
steps-mask-f2b = 左右两桥
steps-mask-cmll = 两桥和 CMLL
steps-addition-xcross = 加一组 F2L
steps-addition-f2b = 右桥
steps-pair = F2L：{ $colors }
steps-painted-goal = 自己涂的目标
steps-paint = 涂一个目标
steps-more = 更多选项
steps-paint-help = 点选无关紧要的色块。其余色块最后必须在图中的位置。
steps-all-matter = 全部都要
steps-none-matter = 全部不要
steps-moves-allowed = 允许的转动
steps-all-moves = 全部
steps-moves-example = 例如 R U F2 M
steps-only-moves = 各步骤只用 { $moves }
steps-allow-all = 允许全部转动
steps-best-by-pair = 各组 F2L 的最少步数
steps-best-by-color = 各底色的最少步数
steps-best-keeping =
    保留已完成的部分，按{ $by ->
       *[down] 底色
        [front] 前面的颜色
    }列出最少步数
steps-holding = { $down }朝下，{ $front }朝前
steps-at-least = { $moves }+
steps-length = 解法的步数
steps-solutions = 所有最短解
steps-longer-solutions = 比最短解多 { $moves } 步的解
steps-count-searching = 已找到 { $count } 个…
steps-count-complete = 共 { $count } 个
steps-count-stopped = 搜索停止前找到 { $count } 个
steps-show-more = 显示更多

## Review a solve: the ways in

review-open = 复盘这次还原
review-open-short = 复盘
review-add-moves = 复盘我对这个打乱的还原
review-solution-label = 解法：
review-type-moves = 请在“{ review-solution-label }”下面输入或粘贴你的步骤。
review-paste-hint = 要复盘，请粘贴打乱和还原步骤、复盘链接，或计时器导出的内容。
review-label-hint = 如果最后没有还原，请在步骤前写上“{ review-solution-label }”。
review-nothing = 还没有可以复盘的步骤。
review-ready = 点“复盘”，看看这次还原哪里最能改进。

## Review a solve: the stages

review-stage-cross =
    { $count ->
        [0] 十字
        [1] X-cross
        [2] XX-cross
       *[other] 十字加 { $count } 组
    }
review-stage-pair =
    { $count ->
        [0] F2L
       *[other] 第 { $numbers } 组
    }
review-stage-oll = OLL
review-stage-pll = PLL
review-stage-first-block = 左桥
review-stage-second-block = 右桥
review-stage-cmll = CMLL
review-stage-last-six = 最后六棱
review-short =
    { $stage ->
        [pair] { $numbers }组
        [last-six] 六棱
       *[other] { $name }
    }

## Review a solve: the screen

solve-time =
    { $minutes ->
        [0] { NUMBER($seconds, minimumFractionDigits: 2) } 秒
       *[other] { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
    }
review-waiting = 正在复盘…
review-failed = 无法复盘这次还原。
review-close = 关闭复盘
review-lost-moves =
    最能省步数的是{ $stage }：用了 { $count } 步，{ $kind ->
        [algorithm] 公式只要 { $best } 步
       *[other] 其实 { $best } 步就够
    }。
review-lost-none = 已完成的阶段都没有比所示的最佳做法多用步数。
review-no-stage = 这些步骤没有完成任何阶段。
review-lost-time = 耽误时间最多的是{ $stage }：用时 { $duration }，其中停顿 { $paused }。
review-slowest = 全程没有停顿。用时最长的是{ $stage }：{ $duration }。
review-unsolved = 魔方最后没有还原，所以只复盘到{ $stage }。
review-example = 示例还原
review-first = { $color }底
review-count = { $count } 步
review-count-logged = { review-count }，记录为 { $length } 次 90° 转动
review-bad-times = 时间与步骤不符，已略过
review-own = 复盘我自己的还原
review-another = 复盘另一次还原
review-bar = 各阶段
review-bar-seconds = 秒
review-bar-moves = 步数
review-bar-pauses = 停顿
review-bar-extra = 多用的步数
review-now = { $stage } · { $way }
review-way = { $name }：{ review-count }
review-yours = 你的做法
review-best = 最佳做法
review-best-shortest = 最短
review-best-faces = 只转外层时最短
review-best-among = 只用 { $turns } 时最短
review-best-algorithm = 公式
review-best-unproved = 已找到的最佳
review-pair-colors = { $one }–{ $other }
review-pairs =
    { $count ->
        [1] { $pairs }
       *[other] { $pairs }，同时完成
    }
review-with-pairs = 十字连同{ $pairs }一起完成
review-skipped = 跳过
review-top-only = 跳过，只需转动顶层
review-not-begun = 未开始
review-not-finished = 未完成
review-shorter = 你的更短
review-pause = 停顿
review-wait = （起手前 { $wait }）
review-waste = 可抵消或合并：
review-waste-run = { $moves } → { $becomes }（省 { $saves } 步）
review-waste-nothing = 不用转
review-waste-across = { $run }，从{ $stage }的末尾算起

## Connect a smart cube

smart-cube-open = 连接智能魔方
smart-cube-heading = 智能魔方
smart-cube-no-bluetooth = 此浏览器不支持 Web Bluetooth，无法连接智能魔方。Windows、Mac、ChromeOS 和 Android 上的 Chrome 与 Edge 支持；iPhone 和 iPad 上的这两款浏览器以及 Safari 都不支持。
smart-cube-insecure = 浏览器只允许网址以 https 开头的页面使用蓝牙，因此本页面无法连接智能魔方。
smart-cube-other-ways = 你仍然可以用摄像头扫描魔方、逐面输入、涂色，或粘贴打乱公式。
smart-cube-back = 换一种方式输入
smart-cube-choose-how = 转动任意一面唤醒魔方，然后在浏览器的列表中选择它。请先关闭已连接它的其他应用。
smart-cube-makes = 支持 GAN、萌刻、魔域、奇艺、计客、GoCube、Rubik’s Connected 和 HEYKUBE。
smart-cube-choose = 选择我的魔方
smart-cube-failed-none-chosen = 没有选择魔方。
smart-cube-failed-switched-off = 蓝牙已关闭，或此设备没有蓝牙。
smart-cube-failed-not-allowed = 浏览器没有打开设备列表。请重试，或在网站设置中允许使用蓝牙。
smart-cube-failed-not-loaded = 智能魔方的代码未能加载。请检查网络，然后刷新页面。
smart-cube-failed-unknown-model = Turnwise 无法读取这个型号。
smart-cube-failed-out-of-reach = 无法连接魔方。它可能已休眠、距离太远，或已连接其他设备。
smart-cube-failed-silent = 已连上魔方，但它没有报告自己的状态。请转动一个面，然后重试。
smart-cube-connecting = 正在连接 { $name }…
smart-cube-connected = 已连接 { $name }
smart-cube-not-connected = 未连接 { $name }
smart-cube-mac-needed = 读取 { $name } 需要它的 MAC 地址，而此浏览器无法获取。只需输入一次，地址只保存在本设备上。
smart-cube-mac = MAC 地址
smart-cube-mac-invalid = MAC 地址由 12 个 0–9 或 A–F 的字符组成，例如 AB:12:34:56:78:9A。
smart-cube-mac-wrong = 魔方没有回应这个地址。请逐个核对字符，并转动一面以免魔方休眠。
smart-cube-mac-in-browser = 查找方法：在新标签页打开下面的地址，点击 Start Scan，再找到魔方的名称：
smart-cube-mac-in-app = Mac 电脑会隐藏真实地址，请改用 Android 手机上的蓝牙扫描应用。
smart-cube-connect = 连接
smart-cube-disconnect = 断开连接
smart-cube-dropped = 与魔方的连接已中断。转动一面唤醒它，页面会自动跟上。
smart-cube-if-wrong = 智能魔方可能记错自己的状态。如果页面显示的颜色不对，请告诉页面魔方的真实状态。如果魔方是打乱的，请先扫描或涂色。
smart-cube-unsure = 这个魔方只报告转动，不报告状态。请告诉页面它现在的状态。如果魔方是打乱的，请先扫描或涂色。
smart-cube-unsure-short = 这个魔方不报告状态，页面显示的可能不对。
smart-cube-tell = 设置状态
smart-cube-is-solved = 我的魔方已还原
smart-cube-is-pictured = 我的魔方和图中一样
smart-cube-differs = 图中不是你的智能魔方。请把你的魔方转成图中的样子，或改为显示你的魔方。
smart-cube-differs-until-turn = 图中不是你的智能魔方。再转动一下，就会重新显示你的魔方。
smart-cube-show = 显示我的
smart-cube-corrected = 页面现在从这个状态开始跟随你的魔方。
smart-cube-take-back = 撤回
smart-cube-is-reported = 使用魔方自己记录的状态
smart-cube-dropped-turns = 与魔方的连接已中断。恢复连接之前的转动，页面都收不到。
smart-cube-solve =
    { $missed ->
        [0] 还原用时 { $time }。
       *[other] 还原用时约 { $time }。有些转动没有收到，已自动补上。
    }
smart-cube-review = 复盘

## Drill

drill-open = 练习 OLL、PLL、CMLL
drill-heading = 公式练习
drill-one-case = 练习“{ $name }”
drill-close = 关闭练习
drill-back-to-cases = 返回情形列表
drill-top-label = 顶层的颜色
drill-top = 顶面：{ $color }
drill-sets = 公式集
drill-all = 全选
drill-none = 全不选
drill-group-dot = 点
drill-group-hook = 拐角
drill-group-line = 一字
drill-group-cross = 十字
drill-group-none = 只换棱块
drill-group-adjacent = 邻角互换
drill-group-diagonal = 对角互换
drill-hint = 没练过、做得慢或做错的情形会更常出现。
drill-start =
    { $count ->
        [0] 请选择情形
       *[other] 练习 { $count } 个情形
    }
drill-new = 未练习
drill-misses = 错 { $count } 次
drill-usual = 通常 { $time }
drill-first = 第一次练习
drill-start-solved = 从还原的魔方开始
drill-scramble = 打乱公式
drill-task = 按公式打乱，然后计时完成顶层的情形。
drill-pad =
    { $state ->
        [armed] 松开即开始
        [running] 点按或按任意键停止
       *[ready] 点按或按空格键开始
    }
drill-pad-touch =
    { $state ->
        [armed] 松开即开始
        [running] 点按停止
       *[ready] 点按开始
    }
drill-smart-scramble = 打乱你的智能魔方
drill-smart-scrambled = 魔方已打乱
drill-smart-solve = 完成顶层的情形。
drill-smart-task = 公式从魔方当前的状态开始，做过的步骤会消失。
drill-pad-smart =
    { $state ->
        [scrambling] 等待打乱完成
        [running] 完成该情形后自动停止
       *[ready] 转动第一步即开始计时
    }
drill-cancel = 取消
drill-algorithm = 公式
drill-outcome = 本次结果
drill-solved = 做对了
drill-missed = 做错了
drill-discard = 不计入
drill-next = 下一个打乱
drill-check-solved = 请先确认魔方已还原
drill-finish-cube = 请先把魔方完全还原

## Prove the shortest

proof-needs-tables = 证明需要一些数据。本设备只需计算一次，之后会保存下来。
proof-size-small = 小型
proof-size-standard = 标准
proof-size-large = 大型
proof-about-small = 只能证明较短的解法。
proof-about-standard = 多数魔方需几分钟。
proof-about-large = 快数倍。
proof-megabytes = { $size } MB
proof-gigabytes = { $size } GB
proof-cost-to-build = 占用 { $memory } 内存，生成约需 { $time }
proof-cost-ready = 占用 { $memory } 内存，立即可用
proof-not-now = 暂不
proof-other-tables = 换一种大小
proof-tables-waiting = 正在等待另一个标签页用完数据…
proof-tables-loading = 正在载入数据…
proof-tables-building = 正在计算数据…
proof-tables-saving = 正在保存数据…
proof-trying-length = 正在尝试所有 { $moves } 步的解法…
proof-paused = 已暂停
proof-time-left = 这个长度还需约 { $time }
proof-time-likely = 预计共需 { $time }
proof-workers = { $count } 个处理器核心
proof-pause = 暂停证明
proof-resume = 继续证明
proof-stop = 停止
proof-rebuilt = 已保存的数据已损坏或过期，将重新生成。
proof-not-stored = 无法在本机保存数据，关闭页面后需重新生成。
proof-fewer-workers = 内存不足以运行所有处理器核心，将用较少的处理器核心继续证明。
proof-smaller-tables = 内存不足以容纳这些数据，将用较小的数据继续证明。
proof-restarted = 部分搜索意外停止，证明将从中断处继续。

## Settings: stored tables

tables-none = 暂无。证明最短解时会生成。
tables-name-htm = { $size }（按面转动）
tables-name-qtm = { $size }（按 90° 转动）
tables-unfinished = 未完成
tables-delete = 删除
tables-delete-label = 删除：{ $name }
tables-not-deleted = 无法删除数据。请在浏览器设置中清除本站数据。

## Follow along: the voice

along-voice-locale = zh-CN

## Scan my cube

scan-faces = 六个面
scan-face-missing = 第 { $face } 面：还没有
scan-face-open = 第 { $face } 面：检查方格
scan-faces-left =
    { $count ->
        [6] 共六个面，顺序和方向不限。
       *[other] 还差 { $count } 个面。
    }
scan-face-list = 第 { $series } 面
scan-sentence-separator = {" "}
scan-retaking = 正在重拍{ scan-face-list }。
scan-back = 返回
scan-camera-view = 摄像头画面
scan-readiness-starting = 正在等待摄像头。图片不会离开这台设备。
scan-readiness-no-face = 把一个面对着摄像头，手指不要挡住色块。
scan-readiness-seen-before = 这一面已拍好，请换一面；若它是新的一面，请按“拍摄”。
scan-readiness-steadying = 请保持不动…
scan-turn-side = 把整个魔方向左转，露出下一个侧面。
scan-turn-top = 把顶面翻向摄像头。
scan-turn-bottom = 再朝同一方向翻两次，露出底面。
scan-alike = 若新的一面和拍过的一样，请按“拍摄”。
scan-capture = 拍摄
scan-switch-camera = 切换摄像头
scan-use-photos = 改用照片
scan-use-camera = 使用摄像头
scan-about-photos = 选择每个面的照片，或把它们拖到这里，可以一次选齐。图片不会离开这台设备。
scan-choose-photos = 选择照片
scan-finding-faces = 正在寻找魔方的面…
scan-photo = 你的照片
scan-face-not-found = 第 { $face } 张图片里没有找到魔方的面。如果图片正对着一个面，请把方格拖到面上，再把圆环拖到四个角。
scan-face-other-size = 第 { $face } 张图片里的面是 { $found }×{ $found } 的，而这个魔方的面是 { $size }×{ $size } 的。请换一张，或把方格拖到正确的面上。
scan-adjust-grid = 第 { $face } 面。若方格没有对准，请拖动方格或圆环。
scan-whole-grid = 整个方格
scan-corner-top-left = 左上角
scan-corner-top-right = 右上角
scan-corner-bottom-right = 右下角
scan-corner-bottom-left = 左下角
scan-drag-hint = 拖动，或使用方向键
scan-use-grid = 使用这个方格
scan-another-photo = 换一张
scan-retake = 重拍
scan-error-insecure-page = 摄像头只能在安全（https）页面上使用。这里可以改用照片。
scan-error-no-camera = 没有找到摄像头。也可以使用照片。
scan-error-camera-denied = 此页面没有使用摄像头的权限。请在浏览器中允许，或改用照片。
scan-error-camera-busy = 摄像头无法启动。请关闭正在使用它的其他应用，或改用照片。
scan-error-camera-stopped = 摄像头已停止。已拍的面都还在。
scan-error-not-image = “{ $file }”不是此浏览器能打开的图片。请试试 JPEG 或 PNG。
scan-error-too-large = “{ $file }”超过了 { $megabytes } MB。
scan-error-no-face = 在“{ $file }”中没有找到魔方的面。请正对着拍，手指不要挡住色块。
scan-error-other-size = 这一面是 { $found }×{ $found } 的，而这个魔方的面是 { $size }×{ $size } 的，所以没有拍下。
scan-error-other-size-photo = “{ $file }”未被使用：其中的面是 { $found }×{ $found } 的，而这个魔方的面是 { $size }×{ $size } 的。
scan-error-extra-photo = 已经有六张了，“{ $file }”未被使用。
scan-error-grid-folded = 方格折叠了。请把每个圆环放到各自的角上。
scan-error-no-solver = 求解器未能启动，无法识别。已拍的面都还在。
scan-assembling = 正在拼合六个面…
scan-cube = 识别出的魔方
scan-solved = 这个魔方已经还原。
scan-all-clear = 所有色块都识别得很清楚。
scan-uncertain = 有 { $count } 个色块不确定。请对照魔方检查标有“?”的色块。
scan-impossible = 按识别的结果，这个魔方无法还原。请检查标有“?”的色块；编辑器会给出详细说明。
scan-which-cube = 这些面有 { $count } 种拼法。让{ $top }中心朝上、{ $front }中心朝前，第 { $number } 种的每一面都与魔方一致吗？
scan-which-cube-held = 这些面有 { $count } 种拼法。让魔方的前面与图中一致，第 { $number } 种的每一面都与魔方一致吗？
scan-next-cube = 换一种拼法
scan-mirror-question = 有些相机会把照片左右翻转。请让魔方的{ $top }中心块朝上、{ $front }中心块朝向自己。右边的中心块是什么颜色？
scan-mirror-question-corner = 有些相机会把照片左右翻转。请让魔方右上角的角块{ $top }朝上、{ $front }朝向自己。这个角块的右面是什么颜色？
scan-change-answer = 修改回答
scan-no-cube = 这些面拼不成一个魔方。
scan-retake-some = 拼不成魔方。请重拍{ scan-face-list }，或点它的图片检查方格。
scan-retake-all = 拼不成魔方。请确认每个方格都对准了同一个魔方的面，或在均匀的光线下全部重拍。
scan-repeated-face = 拼不成魔方：{ scan-face-list }看起来是同一个面。请改拍缺少的那一面。
scan-restart = 重新开始
scan-cleared = 已清除 { $count } 个面
scan-unfinished = 你之前开始了一次扫描，已拍了 6 个面中的 { $count } 个。
scan-resume-hint = 只有还是同一个魔方，而且之后没有转动过任何一层，才可以继续。
scan-resume = 继续扫描
scan-retry = 重试
scan-use-cube = 使用这个魔方
scan-confirm-leave = 要离开并丢弃已拍的面吗？
scan-stay = 继续扫描
scan-discard = 丢弃
scan-one-photo = 使用照片
scan-one-stop = 关闭摄像头
scan-one-show = 把这一面对着摄像头，手指不要挡住色块。
scan-one-reading = 正在识别这一面…
scan-one-other-center = 这个中心块看起来不是{ $color }。请换到那一面；若就是这一面，请按“拍摄”。
scan-one-check-center = 中心块看起来不是{ $color }。请确认拍的是正确的一面。

## Face by face

face-by-face-heading = 第 { $face } 面，共 6 面
face-by-face-start = 让魔方的任意一面朝向自己
face-by-face-start-hint = 哪面朝上都可以。六个面输完之前，不要转动任何一层。
face-by-face-turn-left = 把整个魔方向左转
face-by-face-turn-down = 把魔方的顶面翻向自己
face-by-face-on-top = { $color }中心块朝上。
face-by-face-same-top = 朝上的面不变。
face-by-face-now-left = { $color }中心块现在在左边。
face-by-face-now-bottom = { $color }中心块现在在下面。
face-by-face-face-on-top = 第 { $face } 面朝上。
face-by-face-face-left = 刚输入的第 { $face } 面现在在左边。
face-by-face-face-bottom = 刚输入的第 { $face } 面现在在下面。
face-by-face-match = 让第 { $face } 面重新朝向自己
face-by-face-match-hint = 转动整个魔方，直到与方格一致。如果有几种拿法都一致，再对照方格四周的颜色。
face-by-face-via = 先照图拿好第 { $face } 面
face-by-face-via-hint =
    再{ $turn ->
       *[left] 把整个魔方向左转
        [down] 把魔方的顶面翻向自己
    }，并对照方格四周的颜色。
face-by-face-unfinished = 你之前开始输入一个魔方，已输入 { $all } 个色块中的 { $count } 个。
face-by-face-resume = 继续输入
face-by-face-new-cube = 输入新的魔方
face-by-face-replay = 再看一遍怎么转
face-by-face-sticker = 第 { $row } 行第 { $column } 列：{ $color }
face-by-face-colors = 所选色块的颜色
face-by-face-key = 按键：{ $key }
face-by-face-pick-color =
    请选择框出色块的颜色：逐行输入全部{ $size ->
        [2] 四块
       *[3] 九块，包括中心块
        [4] 十六块
    }。
face-by-face-refused-full = 这一面已输完。请继续，或点一个色块来修改。
face-by-face-refused-unfinished = 这一面还有色块没有颜色。
face-by-face-repeated-center = 第 { $face } 面已经是{ $color }中心块了。请检查这个中心块，或转到还没有输入的一面。
face-by-face-same-face = 这看起来和第 { $number } 面一样。如果是同一面，请改为输入还没输入的一面。
face-by-face-complete = 请对照魔方检查这一面，然后继续。
face-by-face-too-many =
    { $color }色块超过了{ $size ->
        [2] 四
       *[3] 九
        [4] 十六
    }个，其中有一个不对。
face-by-face-assembling = 正在拼合六个面…
face-by-face-wrong-sticker =
    { $count ->
        [1] 只有框出的色块换成别的颜色，这些面才能拼在一起。请对照魔方检查它。
       *[other] 有 { $count } 个色块可疑，其中一个可能输错了。请对照魔方检查框出的这个（第 { $number } 个），并选择它实际的颜色。
    }
face-by-face-sticker-is-right = 这个色块没错
face-by-face-no-cube = 这些面拼不到一起。请返回，逐面检查。
face-by-face-show-anyway = 按输入的样子显示魔方
face-by-face-choose-heading = 核对你的魔方
face-by-face-choose = 换面时，你可能转错了方向。请按输入时的样子让第 1 面朝向自己，再点和你的魔方一样的图。
face-by-face-choice = 这是我的魔方
face-by-face-question-heading = 核对你的魔方：第 { $number } 问
face-by-face-question-hint = 这些面有不止一种拼法。请选择你看到的颜色。
face-by-face-hold-front = 让{ $front }中心块朝向自己。
face-by-face-hold = 让{ $top }中心块朝上、{ $front }中心块朝向自己。
face-by-face-which-center-back = 背面的中心块是什么颜色？
face-by-face-which-center-right = 右边的中心块是什么颜色？
face-by-face-which-center-bottom = 下面的中心块是什么颜色？
face-by-face-which-sticker = 朝向你的一面上，第 { $row } 行第 { $column } 列是什么颜色？
face-by-face-wrong-answer = 这些面拼不出那里是{ $color }的魔方。请再看一次，或返回检查各个面。
face-by-face-previous-question = 返回
face-by-face-previous-face = 上一面
face-by-face-next-face = 下一面
face-by-face-finish = 完成
face-by-face-restart = 重新开始

## I am lost

lost-heading = 找回我的魔方
lost-show = 请给出{ $color }中心块所在的一面。
lost-show-another = 再给出{ $color }中心块所在的一面。
lost-show-side =
    { $side ->
        [F] 随意拿着魔方，请给出朝向自己的一面。
        [R] 把整个魔方向左转，给出下一个侧面。
        [B] 再向左转，给出第三个侧面。
       *[L] 再向左转，给出第四个侧面。
        [U] 把顶面翻向自己，给出这一面。
        [D] 朝同一方向再翻两次，给出最后一面。
    }
lost-hold-again =
    重新让第 { $last } 面朝向自己，第 { $before } 面{ $last ->
        [5] 朝下
       *[other] 在左边
    }。
lost-check-face = 请对照魔方检查第 { $number } 面。
lost-repeated-face = 这就是第 { $number } 面。请清空，换一个还没给过的面。
lost-any-way-up = 哪边朝上都可以。
lost-turn-no-layer = 不要转动任何一层。
lost-clear = 清空
lost-pick-color = 请逐行选择框出色块的颜色。
lost-next = 继续
lost-correct = 修改{ $color }中心块所在的一面
lost-correct-numbered = 修改第 { $number } 面
lost-searching = 正在寻找你的魔方…
lost-compare = 每一面都是这个样子吗？
lost-undecided = 不止一个魔方有这些面。这是第 { $number } 个，共 { $count } 个。
lost-compare-outlined = 它们的区别在框出的色块。这些色块都和你的完全一样吗？
lost-compare-again = 重新查看这些魔方
lost-face-by-face = 改为逐面输入
lost-face-by-face-replace = 改为逐面输入，并替换之前未输完的魔方
lost-yes = 是，从这里继续
lost-no = 不是
lost-no-cube = 这六个面里一定有色块输错了。请逐个点开，对照魔方检查。
lost-wrong-color = 有一个输成{ $many }的色块很可能是{ $few }。请逐面点开，对照魔方检查。
lost-too-many = 你输入了 { $count } 个{ $many }色块，但魔方只有 { $all } 个，而{ $few }又太少。请逐面点开，对照魔方检查。
lost-face-twice = 第 { $first } 面和第 { $second } 面是同一面。请点开其中一个，清空后输入缺少的那一面。
lost-check-faces = 目前还对不上。请继续，或点下面的面检查。
lost-solved = 你的魔方看起来已经复原了。
lost-as-expected = 这些面和预期的一样。
lost-unexplained = 转错几步解释不了这个魔方，将重新求解。
lost-part =
    { $layers ->
       *[face] { $size ->
            [3] { $color }面
           *[other] { face-side }
        }
        [wide] { lost-side }的两层
        [three] { lost-side }的三层
        [inner] 从{ lost-side }数的第二层
        [slice] { $size ->
           *[3] 中间层
            [4] 中间两层
        }
        [whole] 整个魔方
    }
lost-side =
    { $size ->
        [3] { $color }
       *[other] { face-side }
    }
lost-mistake-wrong-way = 第 { $move } 步，你把{ $part }转反了。
lost-mistake-quarter-for-half = 第 { $move } 步，{ $part }应该转 180°，你只转了 90°。
lost-mistake-made-twice = 第 { $move } 步，你把{ $part }多转了一次。
lost-mistake-wrong-face = 第 { $move } 步，你转的是{ $other }，而不是{ $part }。
lost-mistake-wrong-layers = { lost-mistake-wrong-face }
lost-mistake-left-out = 你漏掉了第 { $move } 步，这一步转的是{ $part }。
lost-mistake-wrong-hold = 从第 { $move } 步起，你拿魔方的方向变了。
lost-mistake-behind = 你还没有做第 { $move } 步。
lost-mistake-wrong-next-move = 第 { $next } 步，你错转了{ $other }。
lost-mistake-ahead = 你已经做到了第 { $last } 步。

## How it was found

how-found-solve-first = 求解之后，这里会展示答案背后的搜索过程。
students-retry = 重试
stepper-first = 第一个节点
stepper-previous = 上一个节点
stepper-run = 逐个节点运行
stepper-stop = 停止运行
stepper-next = 下一个节点
stepper-last = 最后一个节点
stepper-slider = 节点
stepper-position = 节点 { $node } / { $last }

## How it was found: the board's breadth-first search

bfs-start-is-goal = 起点就是目标，搜索不必尝试任何操作就结束了。答案是 0 步。
bfs-chart = 每一层的状态数
bfs-about = 广度优先搜索先访问离起点一步的所有状态，再访问两步的，依此类推。所以第一条到达目标的路径就是最短的。
bfs-level = 深度 { $depth }：共 { $states } 个，已见过 { $seen } 个。
bfs-level-on-path = { bfs-level }答案经过其中第 { $position } 个。
bfs-seen = 已见过
bfs-unseen = 未见过
bfs-path = 答案的路径，及其在每一层中的位置
bfs-axes = 横轴是深度，纵轴为对数刻度
bfs-queue-heading = 队列，逐个节点
bfs-dequeued =
    { $depth ->
        [0] 从队首取出 { $state }。它是起点。对它尝试每种操作：
       *[other] 从队首取出 { $state }。它的深度是 { $depth }，由 { $moves } 得到。对它尝试每种操作：
    }
bfs-children = 子节点
bfs-rank-of = 排名 { $rank }
bfs-child-kept = 新状态：入队
bfs-child-dropped = 已见过：丢弃
bfs-child-goal = 新状态，正是目标
bfs-queue-length = 现在队列中有 { $count } 个状态，队首在前。
bfs-queue = 队列
bfs-rank-heading = { $state } 的康托展开
bfs-rank-about = 把 40,320 个状态从小到大排列，排在某个状态前面的个数就是它的排名，也是它在判重表中的下标。
bfs-column-tile = 数字
bfs-column-later = 后面的数字
bfs-column-smaller = 更小的
bfs-column-weight = 权
bfs-column-product = 乘积
bfs-rank = 排名

## How it was found: the cube's IDA* search

ida-other-goal = 你的目标不是复原的魔方，所以搜索的对象是用同样的步骤能够复原的那个魔方。
ida-heading = 经典搜索：IDA*
ida-about = 按深度优先尝试每种 90° 转动；已走步数 g 加上至少还需的步数 h 一旦超过上限，就剪掉这个分支。找不到解就提高上限，从头再来。
ida-iterations = 迭代
ida-bound = 上限 { $bound }
ida-iterations-note = 每轮迭代的节点数，对数刻度。选择一轮即可逐步查看。
ida-comparison = 这个魔方所需的节点数
ida-classic = 经典搜索
ida-with-tables = 查表搜索
ida-found = { $search }：最短解，{ $length } 次 90° 转动
ida-stopped = { $search }：在上限 { $bound } 时已停止，没有找到解
ida-comparison-note = 两种搜索只有 h 不同。到达的每个魔方都算一个节点，无论是否被剪枝。
ida-forecast = 这个魔方需要的 90° 转动多于 { $bound } 次，而每多一次，节点数就变为 { $growth } 倍。充分打乱的魔方约需 { $depth } 次：在这台设备上大约要算 { $years } 年。
ida-about-tables = 数贴纸得到的 h 最多是 4，所以剪枝很晚。Turnwise 从记录魔方各部分精确距离的表中查出 h，剪枝早得多。
ida-tree-heading = 经典搜索，逐个节点
ida-tree-about = 每一行是从上一行选中的魔方出发尝试过的转动，以及各自的 h。
ida-tree-bound = 上限 { $bound }
ida-node-expanded = 没有超过上限，继续深入一层。
ida-node-cut = 剪枝：经过这个魔方的解都会超过上限。
ida-node-solved = 每个面都是同一种颜色：这条路径就是答案。
ida-tree-g =
    { $g ->
        [0] g：还没有转动。
       *[other] g：已转动 { $g } 次，{ $moves }。
    }
ida-tree-h = h：有 { $count } 张贴纸不在自己的面上（已框出），一次转动最多让 12 张归位：{ $formula }。
ida-tree-cube = 这个节点的魔方，有 { $count } 张贴纸错位
ida-legend-path = 当前路径
ida-legend-expanded = 已搜索，无解
ida-legend-cut = 剪枝：g + h > 上限
ida-legend-skipped = 跳过
ida-branch-expanded = 没有超过上限
ida-branch-cut = 剪枝，因为 g + h 超过上限
ida-branch-solved = 魔方复原
ida-branch-undoes = 跳过，因为它抵消了上一步
ida-branch-repeats = 跳过，因为反向转这个面效果相同，且步数不会更多
ida-branch-commutes = 跳过，因为相对的两个面先转哪个结果都一样

## How it was found: the two-phase search

two-phase-heading = 深度打乱的魔方怎么解：两个阶段
two-phase-about = 把一次无望完成的搜索拆成两次短的搜索，各有自己的表来引导。
two-phase-start = 起点
two-phase-start-note = 约 4325 亿亿种状态之一。
two-phase-after = 第 { $phase } 阶段之后：{ $count } 步
two-phase-first-note = 顶面和底面只剩{ $top }和{ $bottom }。所有角块和棱块的朝向都正确，中层的棱块都在中层。这样的状态只有约 195 亿种。
two-phase-second-note = 只转顶面、底面，以及把侧面转 180°，既不破坏上述成果，又能完成复原。
two-phase-shorter = 这是该方法最朴素的形式。上面的答案通常更短，因为 Turnwise 会在三条轴和逆状态上尝试许多种第一阶段。

## Online judges

judge-about = 粘贴在线评测的输入，即可看到标准输出。再粘贴你的程序的输出，就能知道错在哪里。
judge-label = 题目
judge-detect = 根据输入识别
judge-detected = 已识别：{ $name }
judge-same-input = USACO、AcWing 和 IOI 的输入与此相同，请选择你的题目。
judge-generate = 生成一份输入
judge-restore = 恢复我的输入
judge-not-saved = 这些内容无法保存在浏览器中，刷新后不会恢复。
judge-other-format = 按另一道题的格式，你的输出是正确的：{ $name }。
judge-check-as = 按 { $name } 检查
judge-input = 输入
judge-input-hint =
    把输入粘贴或拖到这里，例如
    2 6 8 4 5 7 3 1
judge-expected = 标准输出
judge-output = 你的输出
judge-output-hint = 把你的程序的输出粘贴或拖到这里，即可检查
judge-open-file = 打开文件
judge-copy = 复制
judge-copied = 已复制
judge-file-too-large = 文件超过 1 MB。命令行可以读取任意长度：turnwise judge NAME FILE。
judge-show-line = 查看第 { $line } 行
judge-accepted = 通过：{ NUMBER($count, useGrouping: 0) } 组答案全部正确。
judge-wrong-case = 第 { $case } 组答案错误
judge-wrong-answer = 答案错误
judge-cases-heading = 测试数据（{ $count } 组）
judge-cases = 测试数据
judge-page-previous = 前面的数据
judge-page-next = 后面的数据
judge-case-length = { $count } 步
judge-case-button = 第 { $case } 组 { $length }
judge-case-heading = 第 { $case } 组（第 { $line } 行）
judge-moves-own = 你的步骤
judge-moves-right = 正确步骤
judge-goal = 目标
judge-face-numbers = 题目中的面 0 到 5 依次是 L、F、R、B、U、D。所以 L 是 0 1，L' 是 0 -1。
judge-case-moves = 这一组的步骤
judge-case-view = 这一组
judge-no-moves = 没有任何操作。
judge-beyond-limit = { $limit } 步之内无法到达目标，所以答案是 -1。
judge-wrong-move = 从第 { $number } 步 { $move } 开始出错：没有哪个正确答案是这样走的。
judge-warning-impossible = 这个魔方不可能出现：真实的魔方怎么转也得不到这张展开图。
judge-warning-two-rows = 这道题按顺时针给出数字，所以第二行是下面一行从右往左的顺序。
judge-warning-several-runs = 这道题每次运行只有一组数据。后面的每个魔板都按单独一次运行作答。

## Online judges: errors and wrong answers

judge-input-error = 第 { $case } 组，第 { $line } 行：{ $cause }
judge-text-too-large = 文本超过 1 MB。命令行可以读取任意长度：turnwise judge NAME FILE。
judge-cause-truncated = 这一组还没读完，输入就结束了。
judge-cause-unterminated = 输入缺少结束行 -1。
judge-cause-surplus = 第一行说有 { $count } 组，但后面还有内容。
judge-cause-not-a-count = 这里应是数据组数，却是“{ $found }”。
judge-cause-not-a-limit = 这里应是步数上限，或表示结束的 -1，却是“{ $found }”。
judge-cause-not-a-letter = “{ $found }”不是表示颜色的字母。
judge-cause-net-row = 展开图的这一行应有 { $expected } 个字母，实际有 { $found } 个。
judge-cause-line-too-long = 这一行超过 1 MB。
judge-cause-unreadable = 读取失败：{ $reason }。
judge-mistake-missing = 输出在这一组的答案之前就结束了。
judge-mistake-extra = 最后一组答案之后还有多余的输出：“{ $found }”。
judge-mistake-unreadable = { $cause }
judge-mistake-wrong-count = 步数不对：写的是 { $stated }，实际列出了 { $length } 步。
judge-mistake-should-be-none = 答案应是 -1：{ $limit } 步之内无法到达目标。
judge-mistake-solvable = 答案不应是 -1：{ $shortest } 步即可到达目标。
judge-mistake-misses-goal = 这个序列没有到达目标。
judge-mistake-not-shortest = 序列到达了目标，但不是最短的：用了 { $length } 步，{ $shortest } 步就够。
judge-mistake-over-limit = 序列到达了目标，但用了 { $length } 步，超过上限 { $limit }。
judge-mistake-not-first = 序列是最短的，但字典序不是最小。请按 A、B、C 的顺序尝试。
judge-malformed-luogu = “{ $found }”不符合这道题的格式：第一行是步数，第二行是操作序列（大写，不加空格）。
judge-malformed-usaco = { judge-malformed-luogu }
judge-malformed-acwing = { judge-malformed-luogu }
judge-malformed-ioi = “{ $found }”不符合这道题的格式：第一行是步数，之后每行一个大写字母。
judge-malformed-hdu = “{ $found }”不符合这道题的格式：每组一行，只有操作序列（大写，不加空格）。
judge-malformed-zoj = “{ $found }”不符合这道题的格式：先是步数或 -1，之后每行一个面（0 到 5）和方向（1 或 -1）。
judge-malformed-sicily = “{ $found }”不符合这道题的格式：{ -judge-sicily-format }。
judge-moves-on-own-line = 操作序列“{ $found }”单独占了一行。这道题要求{ -judge-sicily-format }。
-judge-sicily-format = 每组一行：步数、空格、大写的操作序列，或者 -1
judge-slip-reversed = 把序列倒过来就对了。从目标回溯得到的路径需要反转。
judge-slip-bottom-row = 这个序列对应的是把下面一行从左往右读的魔板。数字按顺时针给出，下面一行应从右往左读。
judge-slip-rows-as-drawn = 这个序列对应的是下面一行反过来的目标。这道题按图给出两行，都从左往右读；初始状态上行是 1 2 3 4，下行是 8 7 6 5。
judge-slip-directions = 把方向反过来就对了。B 向右移，C 顺时针转；魔方中 1 表示正对该面看的顺时针。
judge-slip-backwards = 这个序列是从目标走到初始状态，而不是从初始状态走到目标。
