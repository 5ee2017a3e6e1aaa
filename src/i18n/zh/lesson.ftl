## Lesson navigation and progress

page-header = { $title } · 第 { $page }/{ $pages } 页 · 第 { $step } 步
pages-usage = `page 页码` 跳到那一页。
minutes = { $minutes } 分钟
lesson-state-done = 已完成
lesson-state-in-progress = 学到 { $page }/{ $pages }
lesson-resumed = 上次学到这里。`lesson restart` 从头开始。
lesson-restarted = 已从头开始。`lesson restore` 可以找回之前的作答。
lesson-restored = 已找回之前的作答。每输入一次 `lesson restore` 就换一份，都不会丢失。
lesson-changed = 这一课的内容有更新，所以从头开始。
lesson-changed-answers-preserved = 这一课在你上次学习之后有改动。没有改动的题目，作答都还保留着。
lesson-exited = 已退出课程，进度已保留。输入 `lesson` 可以继续。
lesson-done = 本课完成：{ $title }
lesson-score = 一次答对 { $correct } 题，共 { $total } 题。
lesson-next = 下一课：`lesson { $number }`。
lesson-next-enter = 按回车开始第 { $number } 课：{ $title }
    .page = 接下来是第 { $number } 课：{ $title }
lesson-next-steps = `quiz` 可以做考前练习，`check 文件` 可以检查你自己的程序。
lessons-usage = `lesson 1` 开始第一课，`load 文件` 打开老师发的课程。
restart-question = 要清空作答，从头开始这一课吗？(y/n)
restart-declined = 没有重新开始。
nothing-to-restore = 这一课没有重新开始过，没有之前的作答。
nothing-to-leave = 现在没有在上课或回放。要退出 tromino，请输入 `quit`。
course-done = 全部课程都学完了。`lessons` 列出课程，`quiz` 可以继续练习。
no-lesson = 现在没有在上课。`lessons` 列出全部课程。
no-such-lesson = 没有「{ $word }」这一课。课程编号是 1 到 { $last }，见 `lessons`。课程文件请用 `load` 打开。
no-such-page = 没有第 { $page } 页，页码是 1 到 { $last }，`page` 列出全部页面。
leave-first = 在当前的课程、练习或回放中不能这样做，请先输入 `leave`。

## Prompts

prompt-continue = 按回车继续。
prompt-answer = 请输入{ $form }，或 `hint`。
prompt-retry = 再试一次，或输入 `hint` 看提示、`reveal` 看答案。
prompt-task = 可以使用任何命令。`hint` 提示，`skip` 跳过。
prompt-goal-overshot = 已经走过头了。可以往回走，或输入 `lesson` 重来。
prompt-question-step = 问题问的是第 { $step } 步，`lesson` 回到那里。
prompt-exercise = 请输入答案，或 `hint`。

## Slides

slide-header = { $title } · { $page }/{ $pages }
slides-ended = 按 PageUp 返回，输入 `quit` 退出。
    .page = 按 PageUp 返回，按 Esc 退出全屏。
notes-heading = 第 { $from } 到 { $to } 分钟，从第 { $page } 页起
prompt-present = PageDown 或空格前进，PageUp 后退，`page 页码` 跳页，也可以随时输入命令。
prompt-back-to-slide = 按回车或 PageDown 回到讲稿。

## Answers

answer-format-number = 一个数
answer-format-any = 你的答案
answer-format-line = 行号
answer-format-cell = 行和列
answer-format-frame = 五个数：{ $names }
answer-format-quadrant = 左上、右上、左下或右下（tl、tr、bl、br）
answer-format-choice = 选项的编号（1 到 { $last }）
answer-revealed = 答案是：{ $answer }
answer-revealed-task = 一种做法：`{ $commands }`
answer-revealed-tiling = 这就是分治法的覆盖结果。
answer-incorrect = { $answer }？不太对。
answer-numeric-required = 这是代码的写法。请算出它此时的值，再输入{ $form }。
line-number = 第 { $line } 行
line-reference = 那一行
not-an-answer = 这既不是命令，也不是答案。请输入{ $form }。
answer-correct = 答对了：{ $answer }
wrong = 再仔细看看。
task-done = 完成！
no-question = 现在没有待回答的问题。
question-not-shown = 刚才题目不在屏幕上，所以这次输入不计入作答。
narration-hidden = 这一步的说明可能给出答案，所以不显示。
nothing-to-reveal = 这道题没有标准答案可以显示。`skip` 继续下一页。
tile-order-incomplete = 请把要求的字母在一行里写全。

## Misconceptions

misconception-swapped = 如果先写列就对了，但这里是先行后列。
misconception-one-based = 如果从 1 数起就对了，但这里的行列都从 0 开始。
misconception-arguments = 和正确的调用相比，{ $which } 不同。
misconception-caller-special = 那是调用者的特殊方格，它不在这个子棋盘里。这个子棋盘应以最靠近中心的那一格作为特殊方格。
misconception-quadrant-has-special = 特殊方格本来就在这个子棋盘里，不需要拿角来代替。
misconception-relative = 这是从子棋盘自己的角数起的位置。位置总是从整个棋盘的左上角数起。
misconception-not-halved = 子棋盘的边长减半，传入的是 { $s }，不是 { $size }。
misconception-caller-origin = 那是调用者的左上角。这个子棋盘的左上角还要向下或向右移 { $s } 格。
misconception-marked-later = 这一格确实要填，但还没轮到。程序先处理最里面那一层，而且一次只处理一个子棋盘。
misconception-marks-special = 那是本次调用的特殊方格，不用填。
misconception-shared-counter = 那是按全局计数器算的。每个栈帧都有自己的 { $t }，更深的调用改不了它。
misconception-all-calls = 那是到目前为止的调用总数。已经返回的调用不在栈里了。
misconception-leaf-calls-omitted = 这没有算上规模为 1 的调用。它们不放骨牌，但同样要入栈。
misconception-return-ends-all-calls = 返回只结束这一次调用。紧挨在它下面的栈帧还在等待，还有事情要做。
misconception-caller-restarts = 调用者不会从头再来，而是从发出调用的地方接着执行。
misconception-sibling = 那次调用还没有发生。控制先回到调用者，再由它发出那次调用。
misconception-other-branch = 子棋盘对了，但分支不对。特殊方格在不在这个子棋盘里？
misconception-new-tile = 那是下一块新骨牌的编号。填格时并不取新的编号，本次调用一开始就有了自己的编号。

## Feedback on wrong answers

answer-feedback-top-frame-line = 第 { $line } 行是栈顶这次调用自己所在的位置。调用者是另一个栈帧，它有自己的位置。
answer-feedback-other-call-site = 在第 { $line } 行等待的是另一个栈帧：更靠下的 { $call }。
answer-feedback-no-statement = 那一行没有可执行的语句。代码共 { $last } 行，见 `show code`。
answer-feedback-line-correct = 第 { $line } 行 `{ $code }` 和正确的程序一样。
answer-feedback-other-call = 第 { $line } 行调用的是{ $quadrant }子棋盘，而栈顶负责的是调用者的另一个子棋盘。
answer-feedback-test-line = 第 { $line } 行是对{ $quadrant }子棋盘的判断。调用者总是在发出调用的那一行等待。
answer-feedback-mark-line = 第 { $line } 行为{ $quadrant }子棋盘填格。调用者总是在发出调用的那一行等待。
answer-feedback-other-line = 第 { $line } 行是 `{ $code }`，这次调用不是它发出的。
answer-feedback-board-special = { $cell } 是整个棋盘的特殊方格，不会被任何骨牌盖住。
answer-feedback-marked = { $cell } 已经填上了 { $tile }。
answer-feedback-marked-later = { $cell } 以后才会填，它属于左上角为 { $origin } 的 { $side } × { $side } 棋盘中心的那块骨牌。
answer-feedback-empty-cell = { $cell } 是左边标着 { $row }、上方标着 { $col } 的那一格，只是普通的空白方格。
answer-feedback-outside-call = { $cell } 不在本次调用的范围内，这个范围是 { $first } 到 { $last }。
answer-feedback-other-quadrant = { $cell } 不在{ $quadrant }子棋盘里，而在{ $other }子棋盘里。
answer-feedback-not-origin = { $cell } 在这个子棋盘里，但不是它的左上角，左上角还要更靠上或更靠左。
answer-feedback-has-special = { $cell } 在这个子棋盘里，但它本来就有特殊方格，原样传入即可。
answer-feedback-off-centre = { $cell } 在这个子棋盘里，但不挨着中心，中心的那块骨牌盖不到它。
answer-feedback-returning-frame = 那正是要返回的栈帧，它的工作已经结束了。
answer-feedback-lower-frame = 那个栈帧在更下面，要等它上面的都返回以后才轮到它。
answer-feedback-no-such-frame = 栈里没有这样的栈帧，而返回时只能回到正在栈里等待的栈帧。
answer-feedback-other-size = { $size }={ $given } 表示 { $given } × { $given } 的棋盘，但子棋盘的边长应该是 { $side } 的一半。
answer-feedback-other-origin = ({ $tr }, { $tc }) = { $origin } 是{ $other }子棋盘的左上角，而这次调用处理的是另一个。
answer-feedback-special = 子棋盘对了，但 ({ $dr }, { $dc }) 不对：{ $detail }
answer-feedback-origin = 先看 ({ $tr }, { $tc })：{ $detail }
answer-feedback-lacks-special = { $quadrant }子棋盘的范围是 { $first } 到 { $last }，特殊方格 { $cell } 不在其中。
answer-feedback-quadrant-done = 调用者已经盖完了{ $quadrant }子棋盘，不会再回头。
answer-feedback-quadrant-finishing = { $quadrant }子棋盘就是刚刚盖好的那一个。
answer-feedback-quadrant-later = { $quadrant }子棋盘还没轮到。调用者按代码的顺序逐个处理，一个也不跳过。
answer-feedback-quadrant = 在这个棋盘上，{ $quadrant }子棋盘的范围是 { $first } 到 { $last }。
answer-feedback-too-small = { $number } 太小了。
answer-feedback-too-large = { $number } 太大了。
answer-feedback-number-unassigned = { $number } 号还没有被取走。
answer-feedback-number-assigned-earlier = { $number } 号早已被取走，之后计数器又增加了。
answer-feedback-no-such-tile = 这个棋盘上没有 { $number } 号骨牌。
answer-feedback-tile = { $number } 号骨牌属于另一次调用，它负责的是左上角为 { $origin } 的 { $side } × { $side } 棋盘。
answer-feedback-depth = 每深一层，大小减半。从 { $side } 算起，第 { $number } 层的大小是 { $newest }。
answer-feedback-too-deep = 每深一层，大小减半。从 { $side } 算起，不到 { $number } 层，大小就已经是 1 了。
answer-feedback-tiles = { $number } 块骨牌盖住 { $covered } 格，而这个棋盘要盖的是 { $cells } 格。
answer-feedback-one-row = { $number } 只是一行的方格数。
answer-feedback-cells = { $compared }每一格都要算，一共 { $side } 行，每行 { $side } 格。
answer-feedback-leaves = { $number } 只是规模为 1 的调用数（每格一次），规模更大的调用也要算。
answer-feedback-first-call = { $number } 少算了第一次调用。
answer-feedback-calls = { $compared }规模为 { $side } 的调用有 1 次，规模为 { $half } 的有 4 次，依此类推，直到大小为 1。
answer-feedback-shape = { $number } 号形状缺的是{ $quadrant }那一格，而这块骨牌的缺口朝向别处。
answer-feedback-cycle = 标 { $number } 的是第 { $number } 块、第 { $later } 块，依此类推。
answer-feedback-large-color = 1 号颜色用于规模不小于 4 的调用放的骨牌，这一格不在那些骨牌上。
answer-feedback-small-color = { $number } 号颜色用于一半的 2 × 2 调用，隔一个用一次，这一格的骨牌不在其中。
answer-feedback-no-such-label = 这种标号只用 1 到 { $last }，没有 { $number }。

## Hints

hint = 提示：
hint-first-call = 第一次调用负责整个棋盘，左上角是 (0, 0)，特殊方格就是棋盘本身的那个。
hint-child = 这是 { $call } 处理{ $quadrant }子棋盘的那次递归调用。
hint-origin = 调用者的左上角是 { $cell }，{ $s } = { $half }。下方的子棋盘，行下标加 { $s }；右方的子棋盘，列下标加 { $s }。
hint-keeps-special = 特殊方格 { $cell } 就在这个子棋盘里，所以保持不变。
hint-gets-corner = 这个子棋盘没有特殊方格，所以要用中心四格里属于它的那一格：{ $centre }。
hint-special-quadrant = 下半部分的行下标从 { $row } 开始，右半部分的列下标从 { $col } 开始。{ $cell } 在哪里？
hint-mark-quadrant = 下一格属于左上角为 { $origin } 的 { $side } × { $side } 棋盘，在它的{ $quadrant }子棋盘里。
hint-centre = 它是那个棋盘的中心四格之一：{ $centre }。
hint-local-tile-number = 每次调用只取一个编号，存在自己的 { $t } 里，填格时只写这个数。`show stack` 显示各层的 { $t }。
hint-shared-counter = 这一行写的是全局计数器，不是 { $t }。它的值是最近一次取走的编号。
hint-counter = 计数器的值就是最近一次取走的骨牌编号。
hint-depth = 数一数已经开始但还没有返回的调用。`show stack` 会列出它们。
hint-caller = 返回时，回到紧挨在栈顶下面的那个栈帧。
hint-resume = 调用者从发出这次调用的那一行继续。`show code` 显示行号。
hint-call-quadrant = 这次调用处理的是调用者的{ $quadrant }子棋盘。
hint-why = 找出填这一格的那次调用，再数它之前取走了几块骨牌。`why { $row } { $col }` 会给出过程。
hint-cells = 边长乘以边长。
hint-tiles = 除了一格以外全部要盖住，每块骨牌盖三格。
hint-calls = 第一层 1 次，第二层 4 次，第三层 16 次，直到大小为 1。把它们加起来。
hint-steps = `goto end` 会显示最后一步是第几步。
hint-max-depth = 把边长不断减半直到 1，数一数一共出现了几种大小，头尾都要算。
hint-bug = `diverge` 跳到第一个出错的步骤，`show code` 显示行号。
hint-goto = 用 `step` 总能走到，用 `goto` 可以直接跳过去，见 `help goto`。
hint-depth-commands = `step call` 让栈多一层，`finish` 让栈少一层。
hint-break = `step call` 逐次调用地前进。也可以设断点再 `continue`，见 `help break`。
hint-watch = `step mark` 前进到下一次填格，`goto cell 行 列` 可以直接跳过去。
hint-finish = `finish` 一直运行到栈顶的调用返回。`lesson` 可以回到任务开始的位置。
hint-diverge = 可以单步执行，和应有的结果对照，也可以让 `diverge` 来找。
hint-edit = `edit 行号` 把那一行放到提示符后面，改好以后按回车。
hint-check = 保存你的程序，输入 `check` 和文件名；也可以只输入 `check`，再粘贴程序。
no-more-hints = 没有更多提示了。`reveal` 显示答案。
no-hints = 这道题没有提示。`reveal` 显示答案。

## Predictions

predict-header = { $position }· { $score }
predict-score = 得分：{ $correct }/{ $asked }
predict-call = 接下来是一次调用，它的实参是什么？
predict-mark = 接下来要填一个方格，是哪一格？
predict-return = 接下来栈顶的调用要返回，调用者从哪一行继续？
predict-at-end = 已经没有可以预测的了。试试 `restart` 或 `new 8 random`。
prompt-predict = 请输入{ $form }，或 `hint`、`skip`、`leave`。
prompt-predict-open = 第 { $step } 步的预测还没有回答，`{ $command }` 重新显示问题。

## Tiling by hand

puzzle-header = 手动覆盖
puzzle-size = 边长是 { $side }，而手动覆盖需要 2 到 { $limit }。
puzzle-count = 已放 { $placed } 块，共需 { $tiles } 块。
puzzle-done = 棋盘覆盖完成！
puzzle-exited = 已退出手动覆盖。
puzzle-not-an-l = 这三格不构成 L 形。L 形是同一个 2 × 2 方块里的三个不同方格。
puzzle-on-special = { $cell } 是特殊方格，不能被覆盖。
puzzle-overlap = ({ $row }, { $col }) 已经被盖住了，骨牌不能重叠。`remove { $row } { $col }` 可以拿走那块骨牌。
puzzle-no-tile-at-cell = { $cell } 上没有骨牌。
puzzle-cell-uncoverable = { $cell } 已经没法用 L 型骨牌盖住了，请拿走它旁边的一块。
puzzle-hint = 在左上角为 { $origin } 的 { $side } × { $side } 方块里，{ $special } 已被占用。在方块中心放一块骨牌，缺口朝向那一格：`place { $cells }`
puzzle-hint-remove = 按分治法，({ $row }, { $col }) 要留给另一块骨牌：`remove { $row } { $col }`
puzzle-no-tile = 还没有放下任何骨牌。
puzzle-no-square = 没有以 { $cell } 为左上角的 2 × 2 方块，行、列下标都应在 0 到 { $last } 之间。
puzzle-omitted-corner-required = 请说明缺的是这个 2 × 2 方块的哪一角，例如 `place { $row } { $col } 左上`。
puzzle-same-order = 骨牌和顺序都与程序相同。
puzzle-other-order = 骨牌与程序的相同，只是顺序不同：你的第 { $user_tile } 块是它的第 { $program_tile } 块。
puzzle-other-tiling = 这是正确的覆盖，但不是分治法得到的那一种。
puzzle-tile-not-in-reference = 刚才这块可以放，但程序不会这样放。
puzzle-tile-out-of-order = 刚才这块没问题，不过程序是第 { $program_tile } 块才放它。
prompt-tile = `place 行 列 左上` 在以这一格为左上角的 2 × 2 方块里放骨牌，缺口朝左上（或右上、左下、右下）。`remove 行 列` 拿走，`hint` 提示。
prompt-tile-keys = 方向键移动，空格旋转，回车放下，退格拿起。也可以用 `place`、`hint`。
    .page = 点三个方格放一块骨牌，点已放的骨牌可以拿起。

## Signing in and out

prompt-student = { $title }：你的棋盘由学号决定。请输入学号和姓名，中间用空格隔开。
prompt-student-name = 你的学号是 { $id }。请再输入姓名。
prompt-student-id = “{ $name }”里没有数字，已当作姓名。请再输入学号。
student-signed-in = 学号 { $id } { $name }。姓名有误用 `rename 姓名`，学号有误用 `signout`。
    .page = 学号 { $id } { $name }。
student-required = 请先输入学号和姓名，或用 `leave` 退出。
student-already-signed-in = 这像是一个学号，但现在登录的是 { $id } { $name }。如果你不是本人，请先输入 `signout`，再输入 `lesson`。如果这就是答案，请在前面加上 `answer`。
student-conflict-question = 这台电脑上已有人用另一个姓名使用学号 { $id }。如果这次或上次输错了，请回答 n：用原来的姓名进入后，可以用 `rename` 更正。要以 { $id } { $name } 的身份另外从头作答吗？(y/n)
student-conflict = 这台电脑上已有人用另一个姓名使用学号 { $id }。如要另外从头作答，请输入 `{ $id } { $name } force`。
student-unnamed-question = 这台电脑上有学号 { $id } 的作答，但没有保存姓名。{ $name }，这是你的作答吗？(y/n)
renamed = 学号 { $id } 的姓名已改为 { $name }。如果已经提交过，请重新 `submit`。
rename-needs-student = 还没有学生登录。请先打开作业，输入学号和姓名。
rename-invalid = “{ $name }”不是姓名：里面没有文字。
rename-conflict = 这台电脑上已有 { $id } { $name } 的另一份作答。
signed-out = 已注销。再次打开作业并输入学号和姓名，就能找回你的作答。
signed-out-anonymous = 没有学号的学习记录已删除。
signout-question = 还没有学生登录。要删除这台电脑上没有学号的程序、自动保存、课程进度和输入历史吗？(y/n)
signout-anonymous-data-question = 这台电脑上还有 { $count } 份没有学号的自动保存或程序，下一位使用者可以打开。要删除吗？(y/n)
signout-declined = 没有删除任何内容。
signout-deleted = 已删除。
signout-needs-force = 还没有学生登录。`signout force` 会删除没有学号的自动保存和课程进度。

## Homework

homework-penalties = 这份作业中，每答错一次扣该题 { $wrong }% 的分，每条提示扣 { $hint }%，查看答案扣 { $reveal }%。
homework-done = 得 { $score } 分，满分 { $points } 分。用 `submit 文件名` 生成要上交的文件。
    .page = 得 { $score } 分，满分 { $points } 分。请点「保存答卷」，上交得到的文件。
homework-pending-points = 另有 { $points } 分在交卷后评定。
prompt-penalties = 输入{ $form }。答错扣 { $wrong }%，`hint` 扣 { $hint }%。
    .page = 答错一次扣该题 { $wrong }% 的分，每条提示扣 { $hint }%。
prompt-finished = 这道题已经完成，再作答不会改变得分。
reveal-question = 查看答案会扣该题 { $cost }% 的分。要查看吗？(y/n)
reveal-declined = 这道题仍可以作答。
present-in-homework = 幻灯片会显示答案，做作业时不能打开。
stack-hidden = 调用栈会直接给出答案，所以这道题不显示它。
lookahead-forbidden-by-page = 这份作业不允许提前查看：第 { $page } 页的题目问的就是这个棋盘，而且还没有完成。
lookahead-forbidden = 这份作业不允许在答题时查看后面的步骤。请先回答，或用 `skip` 跳过。

## Written answers

written-answer-stored = 你的回答已保存，将交给老师：
written-answer-replace-question = 要用这段更短的文字替换已保存的回答吗？(y/n)
written-answer-declined = 已保存的回答保持不变。
written-answer-too-long = 回答有 { $count } 个字，上限是 { $limit } 个。
sentence-not-expected = 这一页不接受整句的回答。如要保存文件，请给出带扩展名的文件名，例如 .ron。
prompt-written-answer = 请把回答写在一行里，老师会来评阅。如果它看起来像命令，请在前面加上 `answer`。

## Submissions

submitted = 已生成 { $name }，共 { $total } 题，完成 { $completed } 题。请上交这个文件。
    .page = { $name } 已经下载，共 { $total } 题，完成 { $completed } 题。请上交这个文件。
submission-unfinished-pages = 还没完成：第 { $pages } 页。可以用 `previous` 翻回去，做完再提交一次。
submission-lesson-mismatch = 这是另一份课程「{ $name }」的作业。
submission-program-too-large = 程序有 { $bytes } 字节，上交的上限是 { $limit } KiB。
submission-program-stored = { $name } 已加入你的作业。修改以后请再 `check` 一次。
submission-program-outdated = 第 { $page } 页保存的 { $name } 不是你最近检查的版本。请在这里再检查一次，以提交新版本。
submission-program-not-stored = { $name } 没有加入你的作业。如要提交它，请用 `page N` 回到第 { $pages } 页再检查一次。
nothing-to-submit = 现在没有打开的课程。请用 `lesson` 或 `load 文件` 重新打开作业，之前的作答都还在。
prompt-submit-program = `check 文件` 提交你的程序，不论对错。`skip` 继续下一页。

## Lesson validation

lesson-valid = { $name }：没有问题，共 { $pages } 页，{ $question_count } 道题
lesson-empty = 这份课程没有任何环节（beats）。
lesson-invalid-fields = Ask 需要 answer，Task 需要 goal；Tile、Write 和 HandIn 两者都不需要。
lesson-invalid-feedback-answer = 「{ $text }」不符合这道题答案的格式。
lesson-invalid-answer = answer 应是整数、(3, 4) 这样的方格，或 NextCall、Choice([...]) 这样的查询。要用文字作答，请把 Ask 换成 Write。
lesson-invalid-points = 分值应在 0 到 { $limit } 之间，最多两位小数。
lesson-too-many-commands = 一份课程最多执行 { $limit } 条命令。
lesson-search-too-long = 这次搜索太久了，不适合放在课程里。请改用 `goto`，或缩小条件的范围。
lesson-for-student = 在学号 { $student } 的棋盘上：{ $reason }
lesson-identical-answers = 注意：第 { $number } 题（第 { $page } 页），全班约 { $percent }% 的人答案相同。用 `new 8 random`、Draw 和 Any 可以让答案因人而异。
lesson-answer-overlap = 任意两名学生的答案平均有 { $percent }% 相同。
lesson-code-fence-version = 注意：第 { $page } 页有用 ``` 围起来的内容，要写 `version: 2` 才会保留换行。
goal-unreachable = 这次运行中没有任何一步能达到这个目标。
goal-already-met = 布置任务时，目标就已经达到了。
query-needs-frame = 这个问题要求栈顶的大小至少为 2，请先运行几步。
query-needs-caller = 这个问题要求栈里至少有两个栈帧。
query-no-later-step = 从这一步往后，没有这样的步骤了。
query-no-quadrant-left = 调用者已经没有下一个子棋盘了。
query-invalid-choice = 选择题至少要有一个标有 right: true 的选项，以及一个错误的选项。
query-too-large = 答案太大，无法输入和判断。
sampling-unsatisfiable = 没有符合条件的这类步骤，或者太少而找不到。
tile-order-invalid-size = TileOrder 需要边长为 4 或 8 的棋盘，而不是 { $side }。
