## Lessons: stages

lesson-stage-hold = 准备
lesson-goal-hold = 让{ $first }朝下。
lesson-stage-cross = 底层十字
lesson-goal-cross = 在底面做出{ $first }十字，并对齐侧面的中心块。
lesson-stage-first-layer = 第一层
lesson-goal-first-layer = 放好四个{ $first }角块。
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
lesson-case-hold-purpose = 让它朝下，再把各块逐个归位：棱块有两种颜色，角块有三种，虚线是它们的目标位置。

lesson-case-cross-edge-purpose = 把{ $piece }送到{ $color1 }和{ $color2 }中心块之间。

lesson-case-cross-pattern = 找到带{ $first }的四个棱块。
lesson-case-cross-purpose = 把四个{ $first }棱块一起归位，各自对齐侧面的中心块。

lesson-case-pair-purpose = 把{ $piece }和对应的棱块配对，一起放到{ $color2 }和{ $color3 }之间。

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
lesson-case-headlights-lined-up = 它们在后面，并与中心块同色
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
lesson-case-top-turn-purpose = 转动顶层，让它们与中心块对齐。

lesson-case-oll-pattern = 框出的{ $top }贴纸组成 { $algorithm } 的图案。
lesson-case-oll-line-up = 先转到公式的起始方向。
lesson-case-oll-purpose = 让{ $top }全部朝上。

lesson-case-pll-pattern = 顶层的侧面组成 { $algorithm } 的图案。
lesson-case-pll-line-up = { lesson-case-oll-line-up }
lesson-case-pll-purpose = 把顶层各块排好顺序。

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

attempt-moves = 你的步骤
attempt-check = 检查
attempt-reveal = 显示步骤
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
steps-mask-solved = 整个魔方
steps-mask-cross = 十字
steps-mask-xcross = X-cross（十字加一组）
steps-mask-f2l = 前两层
steps-mask-oll = 前两层和顶面（OLL）
steps-mask-eo = 棱块方向（EO）
steps-mask-eocross = EO 和十字
steps-mask-dr = 多米诺降群（DR）
steps-mask-block222 = 2×2×2 块
steps-mask-block123 = 1×2×3 块
steps-painted-goal = 自己涂的目标
steps-paint = 涂一个目标
steps-paint-help = 点选无关紧要的色块。其余色块最后必须在图中的位置。
steps-all-matter = 全部都要
steps-none-matter = 全部不要
steps-moves-allowed = 允许的转动
steps-all-moves = 全部
steps-moves-example = 例如 R U F2 M
steps-best-by-color = 各底色的最短解
steps-holding = { $down }朝下，{ $front }朝前
steps-at-least = 至少 { $moves }
steps-solutions = 所有最短解
steps-count-searching = 已找到 { $count } 个…
steps-count-complete = 共 { $count } 个
steps-count-stopped = 搜索停止前找到 { $count } 个
steps-show-more = 显示更多

## Prove the shortest

proof-needs-tables = 证明需要查找表，只需在本机生成一次。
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
proof-other-tables = 换用其他表
proof-tables-waiting = 正在等待另一个标签页用完查找表…
proof-tables-loading = 正在载入查找表…
proof-tables-building = 正在生成查找表…
proof-tables-saving = 正在保存查找表…
proof-trying-length = 正在尝试所有 { $moves } 步的解法…
proof-paused = 已暂停
proof-time-left = 这个长度还需约 { $time }
proof-time-likely = 预计共需 { $time }
proof-workers = { $count } 个线程
proof-pause = 暂停证明
proof-resume = 继续证明
proof-stop = 停止
proof-rebuilt = 已保存的查找表已损坏或过期，将重新生成。
proof-not-stored = 无法在本机保存查找表，关闭页面后需重新生成。
proof-fewer-workers = 内存不足以运行所有线程，将用较少的线程继续证明。
proof-smaller-tables = 内存不足以容纳这些查找表，将用较小的表继续证明。
proof-restarted = 一个线程意外停止，证明将从中断处继续。

## Settings: stored tables

tables-none = 暂无。证明最短解时会生成。
tables-name-htm = { $size }（按面转动）
tables-name-qtm = { $size }（按 90° 转动）
tables-unfinished = 未完成
tables-delete = 删除
tables-delete-label = 删除：{ $name }
tables-not-deleted = 无法删除查找表。请在浏览器设置中清除本站数据。

## Follow along: the voice

along-voice-locale = zh-CN
