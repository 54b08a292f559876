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
scan-series-separator = 、
scan-sentence-separator = {" "}
scan-retaking = 正在重拍{ scan-face-list }。
scan-back = 返回
scan-camera-view = 摄像头画面
scan-readiness-starting = 正在等待摄像头。图片不会离开这台设备。
scan-readiness-no-face = 把一个面对着摄像头，手指不要挡住色块。
scan-readiness-seen-before = 这一面已拍好，请换一面；若它是新的一面，请按“拍摄”。
scan-readiness-steadying = 请保持不动…
scan-capture = 拍摄
scan-switch-camera = 切换摄像头
scan-use-photos = 改用照片
scan-use-camera = 使用摄像头
scan-about-photos = 选择每个面的照片，或把它们拖到这里，可以一次选齐。图片不会离开这台设备。
scan-choose-photos = 选择照片
scan-finding-faces = 正在寻找魔方的面…
scan-photo = 你的照片
scan-face-not-found = 第 { $face } 张图片里没有找到魔方的面。如果图片正对着一个面，请把方格拖到面上，再把圆环拖到四个角。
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
scan-next-cube = 换一种拼法
scan-mirror-question = 有些相机会把照片左右翻转。请让魔方的{ $top }中心块朝上、{ $front }中心块朝向自己。右边的中心块是什么颜色？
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
face-by-face-unfinished = 你之前开始输入一个魔方，已输入 54 个色块中的 { $count } 个。
face-by-face-resume = 继续输入
face-by-face-new-cube = 输入新的魔方
face-by-face-replay = 再看一遍怎么转
face-by-face-sticker = 第 { $row } 行第 { $column } 列：{ $color }
face-by-face-colors = 所选色块的颜色
face-by-face-key = 按键：{ $key }
face-by-face-pick-color = 请选择框出色块的颜色：逐行输入全部九块，包括中心块。
face-by-face-refused-full = 这一面已输完。请继续，或点一个色块来修改。
face-by-face-refused-unfinished = 这一面还有色块没有颜色。
face-by-face-repeated-center = 第 { $face } 面已经是{ $color }中心块了。请检查这个中心块，或转到还没有输入的一面。
face-by-face-complete = 请对照魔方检查这一面，然后继续。
face-by-face-too-many = { $color }色块超过了九个，其中有一个不对。
face-by-face-assembling = 正在拼合六个面…
face-by-face-wrong-sticker = 只有框出的色块换成别的颜色，这些面才能拼在一起。请对照魔方检查它。
face-by-face-no-cube = 这些面拼不到一起。请返回，逐面检查。
face-by-face-show-anyway = 按输入的样子显示魔方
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
judge-file-unreadable = 无法读取这个文件。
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
