## Results and errors

exported = 已写入 { $name }。
    .page = { $name } 已经下载。
export-format = 请用扩展名指定格式：.png、.svg、.gif、.html、.md、.csv 或 .jsonl。
export-tree-format = 递归树只能导出为图片，请用 .png 或 .svg。
export-range = 范围 { $from } 到 { $to } 无效：起点不能大于终点，终点最大是 { $total }。
export-image-range = 图片只显示当前这一步，不能指定范围。请先用 `goto` 跳过去。
export-player-too-large = 边长是 { $side }，而网页最多播放 { $limit }。请改为导出 .md 或 .jsonl，并用 `from N to M` 指定范围。
export-too-many-calls = 共有 { $calls } 次调用，而表格最多 { $limit } 行。请用 `from N to M` 指定步骤的范围。
export-too-many-steps = 共有 { $steps } 步，而这个棋盘最多导出 { $limit } 步（约 1 GiB）。请用 `from N to M` 指定范围。
export-no-font = 没有找到中文字体，图片改用英文说明，中文笔记无法显示。导出为 .svg 可以保留中文。
export-image-format = 这是图片，请用 .png 或 .svg。
export-table-format = 表格可以导出为 .csv、.md，或者可以粘贴进 Word 的 .html。
export-frame-unit-requires-gif = `by` 用来指定动画的帧，请用 .gif。
export-stages-too-large = 边长是 { $side }，而 `stages` 最多支持 { $limit }。
export-too-many-tiles = 共有 { $tiles } 块骨牌，而表格最多 { $limit } 行。请用 `from N to M` 指定步骤的范围。
export-too-many-frames = 共有 { $frames } 帧，而动画最多 { $limit } 帧。请用 `from N to M` 指定步骤的范围。
export-empty-board = 图中是第 0 步，还没有骨牌。要导出盖好的棋盘，请先 `goto end`。

## Captions and legends

export-title = 棋盘覆盖：{ $side } × { $side }，特殊方格 { $cell }
export-has-bug = 这是一个有错误的程序的运行过程。
export-legend-tree = 每次调用都标出了五个实参，圆点是规模为 1 的调用。
export-legend-special = 黑格是特殊方格。
export-legend-sub-board = 粗框是本次调用的子棋盘。
export-legend-local-special = 圆圈是它的特殊方格。
export-legend-reserved = ∘n 是留给 n 号骨牌的方格。
export-legend-reserved-ring = 小圆圈是留给某块骨牌的方格。
export-legend-last-write = 小方框是刚填的方格。
stage-empty = 初始棋盘
stage-level = 第 { $level } 层（{ $side } × { $side }）：{ $tiles } 块骨牌

## Tables

table-calls = 调用过程
table-step = 步骤
table-tile = 骨牌
table-cells = 所填方格
table-board = 第 { $step } 步之后的棋盘
table-notes = 笔记

## The HTML player

player-controls = 播放控制
player-start = 开头
player-back = 后退
player-play = 播放
player-pause = 暂停
player-step = 前进
player-end = 结尾
player-speed = 每秒步数
player-link = 这一步的链接
player-position = 步骤
player-board = 棋盘
player-stack = 递归工作栈（栈顶在上）· 骨牌计数器
player-code = 代码
player-notes = 笔记和书签
player-keys = 左右方向键单步，空格播放，Home 和 End 跳到两端。点击方格可跳到填它的那一步，也可以用 Shift 加方向键选中方格再按回车。
player-key = 黑格是特殊方格，粗框是本次调用的子棋盘，圆圈是它的特殊方格，∘n 是留给 n 号骨牌的方格，小方框是刚填的方格。
player-linked = 链接已在地址栏
player-not-begun = 程序还没有开始，栈是空的。
player-wrong-end = 运行结束，但棋盘是错的。第一个出错的是第 { $step } 步。
player-first-wrong = 第一个出错的步骤
player-shown-as = { $values }，图中显示为 { $label }

## Cell names for screen readers

cell-empty = 空
cell-special = 特殊方格
cell-tile = 骨牌
cell-reserved = 留给骨牌
cell-local-special = 本次调用的特殊方格
cell-fault = 有错

## Worksheets

sheet-key = 参考答案
sheet-accepted = 可接受的答案
sheet-legend = 方格记作（行, 列），从 0 数起。格中的数字是骨牌的编号。
sheet-question = { $number }.（{ $points } 分）
sheet-board-at = 第 { $step } 步时的棋盘
sheet-at-step = 第 { $step } 步。
sheet-at-line = 第 { $step } 步，执行到第 { $line } 行。
sheet-call-reference = （第 { $number } 题所问的那次调用）
sheet-answer-format-quadrant = 左上、右上、左下或右下
sheet-task-call = 纸上作答：写出这次调用的实参。
sheet-task-mark = 纸上作答：写出这一格填入的编号。
sheet-order = 程序的 { $next } 号到 { $last } 号骨牌依次是哪几块？请按顺序写出字母。
sheet-manual-scoring = 由教师评阅。
sheet-for-working = 本页可用作草稿。
sheet-question-omitted = 第 { $number } 题要在终端里完成，没有印在练习卷上。
sheet-no-questions = 这份课程的题目都要在终端里完成，没有可打印的内容。
sheet-answer-leak = 在纸上，第 { $source } 题可能泄露第 { $target } 题的答案。请换用不同的棋盘，或删去其中一题。
sheet-answer-leak-for-student = { $warning }（首次出现于学号 { $id }。）

## Worksheet and workbook headers. Regrading matches them in stored workbooks: do not reword.

sheet-id = 学号
sheet-name = 姓名
