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
notice-newer-link = 这个链接来自更新版本的 Turnwise。请更新页面后再打开。
notice-damaged-store = 保存在本机的部分内容无法读取。其余内容已恢复，原件另存了副本。
notice-newer-store = 这里存有更新版本 Turnwise 的内容，已原样保留；你现在的操作只保存在这个标签页。
notice-own-scheme = 打乱公式将使用你的魔方配色。可在设置中恢复常见配色。
notice-not-copied = 无法复制，请选中步骤后手动复制。
notice-notPrinted = 步骤太多，无法打印。
notice-not-saved = 浏览器没有保存你的内容，刷新后会丢失。
notice-notLoaded = 这一部分未能加载。请检查网络后刷新页面。
notice-replaced = 你之前输入的内容还保留着。
notice-restore = 取回
notice-update = 有新版本可用。
notice-reload = 更新
notice-retry = 重试
notice-dismiss = 关闭提示

## Entering: the caption under the picture

enter-example = 这是一个示例。点“求解”看演示，或输入你自己的魔方。
enter-unread = 这还不是你的文本所描述的状态。请看文本下方的提示。
enter-marked = 魔方不可能是这个样子。请检查标有 ! 的色块。
enter-paint-hint = 选一种颜色后点击色块，也可以在色块上键入 W R G Y O B。然后点“求解”。
enter-tap-hint = 点一个面来涂色，然后点“求解”。
enter-begun = 你输入到一半的魔方还保留着。点“逐面输入”继续。
enter-complete = 如果这就是你的魔方，请点“求解”。
enter-goal-hint = 这是目标，不是你手中的魔方。中心块与起点相同。
enter-expected = 你的魔方现在应该是这样。如果不是，请改涂或重新输入，再点“求解”。
enter-doubtful = 请对照你的魔方检查标有 ? 的色块，再点“求解”。
enter-board-start = 这是起点。拖动或依次点击两个方块可交换它们。
enter-board-goal = 这是目标。拖动或依次点击两个方块可交换它们，然后点“求解”。
enter-resume = 你已做了 { $made } 步，共 { $all } 步。点“求解”可回到那里。
enter-scramble = 从还原的魔方开始打乱：{ $up }朝上，{ $front }朝前。
enter-copy-scramble = 复制打乱公式
enter-unfinished = 请先涂完 { $count } 个灰色的色块。
enter-fill = 填入可以推出的 { $count } 个色块

## Entering: the controls

enter-editing = 正在编辑
enter-mode = 输入方式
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
enter-brush = 涂{ $color }，已用 { $count } 格，共 9 格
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
enter-face-previous = 上一面
enter-face-next = 下一面
enter-face = 正对着你的一面
enter-neighbor-top = 上方：{ $color }中心块
enter-neighbor-right = 右侧：{ $color }中心块
enter-neighbor-bottom = 下方：{ $color }中心块
enter-neighbor-left = 左侧：{ $color }中心块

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
example-base = 基本状态
example-three-moves = 三步
example-classic = 经典样例
example-rows-swapped = 两行互换
example-farthest = 最远的状态

## Following a solution

follow-edit = 编辑
follow-new-cube = 新魔方
follow-method = 解法种类
follow-shortest = 已是最短
follow-at-least = 至少需要 { $moves } 步
follow-written-solves = 原解法：能还原
follow-written-fails = 原解法：不能还原
follow-wrong-moves = 附带的步骤解不开这个魔方，已重新求解。
follow-no-solution = 没有解法
follow-out-of-time = 在限定时间内没有找到解法。请允许更多转动，或缩小目标。
follow-nothing-to-do = 起点就是目标，无需转动。
follow-shorter = 找到了更短的解法：{ $moves } 步。
follow-proved = 已证明：最短解法为 { $moves } 步。
follow-from-start = 它从你输入时的状态开始。
follow-use = 改用它
follow-turned = 你的魔方已经转过了吗？
follow-turned-hint = “是，接着来”从你停下的地方继续求解；“没有”保持你输入时的状态。
follow-turned-count = 已按上一个解法转了 { NUMBER($moves, useGrouping: 0) } 步？
follow-turned-yes = 是，接着来
follow-turned-no = 没有

## The names of the methods

method-written = 原解法
method-fewest = 最少步
method-beginner = 入门
method-cfop = CFOP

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
settings-usual-scheme = 恢复常见配色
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
paste-placeholder = 打乱公式（如 R U F2 D'），或任意写法的 54 个色块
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
paste-last-list = 上次粘贴的列表

## Try it yourself

try-open = 自己试试
try-help = 拖动即可转动，也可以用按钮或对应的字母键。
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
try-best-known = Turnwise 找到的解法是 { $found } 步；至少需要 { $bound } 步。

## Opening Face by face

face-by-face-open = 逐面输入

## Opening the scanner

scan-open = 扫描我的魔方

## Opening a proof

proof-open = 证明最短解
proof-open-tables = 已保存的查找表

## Opening the steps

steps-open = 只解一部分，或限定转动

## Opening the students' sections

students-open-how-found = 它是怎么找到的
students-open-judge = 检查在线评测题的程序
