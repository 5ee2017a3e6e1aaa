## The overview

overview-introduction = 第一次用？`step` 前进，`back` 后退，`explain` 解释刚才发生了什么。`undo` 可以撤销任何操作。
overview-keys = 回车重复上一次移动，PageDown 和 PageUp 单步前进和后退，Tab 补全。
overview-more = `help 命令` 显示这条命令的说明和例子。
overview-aliases = 也可以写成：{ $words }
overview-example = 例如：`{ $example }`
overview-help-all = `help all` 列出其余的命令，`help step` 详细说明其中一条。

## Command groups

command-group-navigation = 移动
command-group-inspect = 查看
command-group-breakpoints = 断点
command-group-learn = 学习
command-group-debug = 查错
command-group-files = 文件
command-group-other = 其他

## Summaries of the main commands

command-summary-lesson = 开始下一课
command-summary-step = 前进一步，按回车可以重复
command-summary-back = 后退一步
command-summary-explain = 解释刚才发生了什么、为什么
command-summary-stack = 列出还没有返回的调用
command-summary-goto = 跳到最后，也可以写步数，如 88
command-summary-new = 换成 8 × 8 的棋盘，特殊方格是 (2, 5)
command-summary-quiz = 考前练习
command-summary-check = 找出你自己程序里的错误
command-summary-quit = 退出，进度会自动保留

## Placeholders in usage lines

slot-size = 边长
slot-row = 行
slot-col = 列
slot-name = 名称
slot-speed = 速度
slot-condition = 条件
slot-text = 内容
slot-file = 文件
slot-line = 行号
slot-code = 代码
slot-setting = 名称
slot-value = 值
slot-command = 命令

## Command descriptions

help-new = 换一个新棋盘。边长是 2 的幂，可以写成 `8`、`2^3` 或 `k=3`。特殊方格的行列从 0 数起，加上 `origin 1` 则从 1 数起。
help-step = 前进一步或 N 步。写上类型，就前进到下一个这类步骤：`step tile` 每次显示一整块 L 型骨牌。
help-back = 后退一步或 N 步，也可以退到上一个某类步骤。
help-next = 和 `step` 相似，但遇到递归调用时不进入，一直运行到它返回。
help-finish = 一直运行到当前选中的栈帧返回。
help-continue = 运行到下一个断点或观察点，没有就运行到最后。
help-goto = 跳到某一步、某个书签、取得某块骨牌的那一步，或填某个方格的那一步。
help-play = 自动播放，直到断点或结束，速度是每秒的步数。空格暂停，+ 和 - 调速，q 停在当前位置，Ctrl-C 回到播放前的位置。
    .page = 自动播放，直到断点或结束，速度是每秒的步数。点「暂停」停在当前位置，按 Esc 回到播放前的位置。
help-restart = 回到当前棋盘的第 0 步。
help-undo = 撤销上一条造成改变的命令。
help-reverse-next = 和 `back` 相似，但把一整次调用当作一步退过去。
help-reverse-finish = 退回到当前选中的栈帧被调用的那一步。
help-reverse-continue = 反向运行到上一个断点或观察点，没有就退回起点。
help-show = 完整显示栈、棋盘、代码、递归树、统计、断点、笔记或 JSON，不带参数则重新显示面板。`show board 行 列` 显示大棋盘上某一格的周围。
help-explain = 结合当前的值，详细解释这一步。
help-why = 说明某个方格被哪块骨牌覆盖，发生在哪一步、哪一行，经过了哪些调用。
help-backtrace = 等同于 `show stack`。
help-up = 选中当前栈帧的调用者，查看它的子棋盘和它在哪一行等待。
help-down = 选中被当前栈帧调用的那个栈帧。
help-frame = 按 `show stack` 中的编号选中栈帧，栈顶是 0。
help-break = 设置断点，让 `continue` 停在符合条件的调用上。可以把 { $tr }、{ $tc }、{ $dr }、{ $dc }、{ $size }、depth 或 tile 与数比较，多个条件用 `and` 连接。在你自己的程序里，还可以给出行号，或比较它的变量。
help-watch = 设置观察点，让 `continue` 停在填这个方格的那一步。
help-bookmark = 给当前这一步加书签，以后用 `goto 名称` 回来。
help-delete = 删除一个断点、观察点或书签。不带参数则删除全部断点和观察点。
help-lessons = 列出全部课程和你的进度。
help-lesson = 开始一课，或从上次停下的地方继续。不带参数则重新显示当前页，或开始下一课。`lesson restore` 撤销重新开始。
help-rename = 更正与学号一起输入的姓名，作答保持不变。
help-signout = 注销，让下一位使用这台电脑的人看不到你的内容。没有学生登录时，先询问，再删除没有学号的学习记录。
help-predict = 让你预测当前棋盘上的下一次调用、填格或返回，并记录得分。
help-answer = 回答当前的问题。也可以直接输入答案。
help-hint = 给出当前问题的提示，一次比一次详细。
help-reveal = 显示当前问题的答案。
help-skip = 不管是否回答，直接翻到下一页。
help-previous = 回到课程的上一页。
help-leave = 退出课程、练习、手动覆盖或回放。课程的进度会保留。
help-place = 手动覆盖棋盘。不带参数时，用方向键移动骨牌，空格旋转，回车放下。也可以写出它所在 2 × 2 方块的左上角和缺口的方向，或者写出它的三个方格。
    .page = 手动覆盖棋盘。不带参数时，每点三个方格放一块骨牌。也可以写出它所在 2 × 2 方块的左上角和缺口的方向，或者写出它的三个方格。
help-remove = 拿走你放在某个方格上的骨牌。
help-check = 在 340 个棋盘上检查你的源文件并找出错误，之后 `hint` 给出思路，`reveal` 给出改正后的代码。不带文件名时，检查已载入的程序，或者等你粘贴。它也能检查程序的输出，`special` 用来说明你输入的特殊方格。
help-bug = 列出常见的错误，把其中一个加进程序，或去掉全部错误。`bug hide` 不标出错误的行，供找错练习用。
help-edit = 修改一行代码，看看会发生什么。不写代码，就把这一行放到提示符后供你修改。
help-diverge = 跳到有错程序出错的第一步：你的程序违反覆盖规则之处，或内置程序与正确程序开始不同之处。
help-note = 在这一步记一条笔记，保存和导出时都会带上。
help-save = 把这次学习保存为记录文件。`save lesson 文件` 则生成一份课程，每条笔记一页。
help-load = 打开你自己的 C、C++、Java 或 Python 程序、学习记录或课程。不带文件名时可粘贴程序。
help-replay = 逐条回放学习记录，可以前进也可以后退。
help-resume = 恢复上一次的学习，即使当时没有保存。加 `list` 列出最近十份，加编号则打开那一份。
help-export = 导出这一步的图片（.png、.svg）、动画（.gif）、可以播放的网页（.html）、调用过程表（.md），或每一步的 JSON（.jsonl）。`board` 只画棋盘，`stages` 逐层画出，`tree` 画递归树；`table` 每块骨牌一行（.csv、.md，或供 Word 粘贴的 .html）。
help-submit = 把你在当前课程中的作答写入文件，用来交作业。
help-set = 列出或修改设置，让屏幕上的内容和你的教材一致。`set keep` 保存显示设置，`set forget` 清除已保存的设置。
help-help = 列出十条常用命令或全部命令，或说明其中一条。
help-quit = 退出 tromino，也可以按 Ctrl-D。
    .page = 结束当前的内容。要退出 tromino，关闭本页即可。
help-print = 在选中的栈帧里求表达式的值，不改变任何东西。
help-reload = 修改程序后重新读取它，棋盘和断点保持不变。
help-unload = 从你自己的程序回到内置程序。
help-call = 程序被理解错时，由你给出第一次调用。可以使用 side、k、row、col（从 0 数起）。不带参数则恢复程序自己的调用。
help-quiz = 不限量的考前练习：`board` 给骨牌排序，`code` 程序填空，`calls` 预测下一步，`cost` 写递推式和复杂度。不带参数则混合出题，常错的题型会多出一些。
help-page = 跳到课程或讲稿的某一页；不带页码时列出全部页面。
help-licenses = 显示 tromino 及其所含的库和字体的许可声明。
