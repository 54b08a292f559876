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
