## Shared terms. Any message may also use the course's variable names.

verbatim = { $text }
is-true = 成立
is-false = 不成立
quadrant-top-left = { $letters ->
        [yes] A
       *[no] 左上
    }
quadrant-top-right = { $letters ->
        [yes] B
       *[no] 右上
    }
quadrant-bottom-left = { $letters ->
        [yes] C
       *[no] 左下
    }
quadrant-bottom-right = { $letters ->
        [yes] D
       *[no] 右下
    }

## The banner

banner-title = tromino { $version }：一步一步看懂棋盘覆盖
banner-heading-learn = 上课
banner-heading-explore = 探索
banner-heading-check = 查错
banner-learn = 输入 `lesson 1`，从第一课学起，共 { $total } 课。
banner-explore = 用 `step`、`back` 和 `show stack` 观察递归。
    .page = `step` 和 `back` 单步观察递归，`quiz` 做练习。
banner-check = 用 `check 文件` 找出你的程序错在哪里。
banner-help = `help` 列出常用命令。English: `set lang en`
banner-resume = `resume` 恢复上次的学习，`help` 列出常用命令。
banner-heading-quick-start = 速成
banner-heading-practise = 练习
banner-next = 已学完 { $completed }/{ $total } 课，下一课是 `lesson { $number }`。
banner-continue-lesson = 已学完 { $completed }/{ $total } 课。输入 `lesson { $number }` 从上次的位置继续。
banner-all-done = { $total } 课都学完了，`lessons` 可以回顾。
banner-quick = `lesson quick` 用 20 分钟讲完做实验要用的内容。
banner-quick-continue = 输入 `lesson quick` 从上次的位置继续。
banner-quiz = `quiz` 出题做考前练习。

## The status line

position = 第 { $step } 步（共 { $total } 步）
at-step = 第 { $step } 步
at-step-built-in = 第 { $step } 步，{ $side } × { $side } { $cell }
at-step-user-program = 第 { $step } 步，自己的程序，{ $side } × { $side } { $cell }
status = { $position }· 深度 { $depth } · 已编号 { $tile_count } 块，已铺好 { $finished }/{ $tiles } 块
status-diverged = { $position }· 深度 { $depth } · 运行已经出错
step-summary = { $position }：{ $sentence }

## The call stack

stack-title = 递归工作栈（栈顶在上）· 计数器 { $counter }
stack-empty = （栈为空）
stack-newer = … 上面还有 { $count } 个栈帧
stack-older = … 下面还有 { $count } 个栈帧
stack-title-without-counter = 递归工作栈（栈顶在上）
frame-suspended-at = 在第 { $line } 行等待（{ $quadrant }）

## Code and values

code-flagged = 标有 ! 的行与正确的程序不同。
values-test = { $row } 且 { $col }：{ $result }
values-return = 从 { $call } 返回
values-push = ({ $arguments }) 入栈
values-pop = ({ $arguments }) 出栈
values-loop-test = q = { $q }：{ $result }

## The board legend

viewport-origin = +0 即 { $cell }
legend-sub-board = ▸▾ 当前子棋盘
legend-local-special = ( ) 它的特殊方格
legend-reserved = ∘N 留给 N 号骨牌，还没填
legend-tile-outline = └─ 一块骨牌
legend-half-blocks = ▀▄█ 已覆盖的方格，每行字符画两行
legend-special = ███ 特殊方格
legend-last-write = {"["} ] 刚填的方格
legend-reserved-outline = ╚═ 已预留，还没填
legend-dense-special = X 特殊方格
legend-dense-last-write = {"*"} 刚填的方格
legend-dense-local-special = @ 它的特殊方格

## Step descriptions

narration-start = 程序还没有开始，栈是空的。输入 `step` 进行第一次调用。
narration-first-call = 第一次调用入栈。它的任务是覆盖整个 { $side } × { $side } 棋盘，只留下特殊方格 { $special }。
narration-call = 新的一层调用处理{ $quadrant }子棋盘：左上角 { $origin }，大小 { $side } × { $side }，特殊方格 { $special }。调用者在代码第 { $line } 行等待。
narration-tile = 本次调用分到 { $tile } 号 L 型骨牌，并把棋盘分成四个 { $half } × { $half } 的子棋盘。没有特殊方格的三个子棋盘，各占骨牌的一格。
narration-contains-special = 特殊方格 { $special } 就在{ $quadrant }子棋盘中，所以这个子棋盘不需要 { $tile } 号骨牌。
narration-lacks-special = 特殊方格 { $special } 不在{ $quadrant }子棋盘中，所以这个子棋盘需要 { $tile } 号骨牌的一格。
narration-mark = { $quadrant }子棋盘没有特殊方格，于是把最靠近中心的 { $cell } 填上 { $tile }，作为该子棋盘的特殊方格。{ $tile } 号骨牌的 3 格已填了 { $count } 格。
narration-leaf-return = 1 × 1 的棋盘只有特殊方格，无需覆盖，直接返回。调用者从刚才等待的第 { $line } 行继续。
narration-return = 左上角为 { $origin } 的 { $side } × { $side } 子棋盘已覆盖完，栈帧出栈。调用者从刚才等待的第 { $line } 行继续，它自己的 { $t } 仍然是 { $tile }。
narration-end = 第一次调用返回，栈空了。棋盘覆盖完成，共用 { $tiles } 块 L 型骨牌。
narration-frame = 栈帧 #{ $number } 负责左上角为 { $origin } 的 { $side } × { $side } 棋盘，特殊方格 { $special }，正{ $state }。`down` 回到较新的栈帧。

## Step descriptions without the call stack

narration-simple-start = 程序还没有开始。输入 `step` 让它走一步。
narration-simple-first-call = 程序着手覆盖整个 { $side } × { $side } 棋盘，只留下特殊方格 { $special }。
narration-simple-call = 接着处理{ $quadrant }子棋盘：左上角 { $origin }，大小 { $side } × { $side }，其中 { $special } 不用再盖。
narration-simple-tile = { $tile } 号骨牌要放在中心。没有特殊方格的三个子棋盘，各分到它的一格。
narration-simple-leaf-return = 这个子棋盘只有 { $origin } 一格，没有什么要盖的。
narration-simple-return = 左上角为 { $origin } 的 { $side } × { $side } 子棋盘盖好了，程序回到外面一层。
narration-simple-end = 棋盘盖好了，共用 { $tiles } 块 L 型骨牌。

## Steps of a program with a bug

bug-first-violation = 从这一步开始出错。{ $detail }正确的程序此时应执行：{ $expected }。
bug-call = 第 { $line } 行调用 { $call }。
bug-tile = 本次调用分到 { $tile } 号骨牌。
bug-test = 第 { $line } 行对{ $quadrant }子棋盘的判断{ $result }。
bug-mark = 第 { $line } 行把 { $tile } 写入 { $cell }。
bug-overwrite = 第 { $line } 行把 { $tile } 写入 { $cell }，盖掉了原来的 { $old }。
bug-mark-special = 第 { $line } 行把 { $tile } 写到了特殊方格 { $cell } 上。
bug-return = { $call } 返回到第 { $line } 行。
bug-end = 运行结束，但棋盘是错的。`diverge` 跳到第一个出错的步骤。
bug-end-harmless = 运行结束。虽然有些步骤不对，这个棋盘的结果却是对的。
crash-off-board = 程序崩溃：第 { $line } 行写入 { $cell }，数组越界。Java 会抛出异常，C 则会悄悄破坏别处的内存。
crash-no-base-case = 程序崩溃：递归到大小为 1 时没有停下，永远不会结束。还没等到栈溢出，第 { $line } 行就写入 { $cell }，数组越界。
crash-overflow = 程序崩溃：递归永远不会结束。栈已经有 { $depth } 层，真实的程序会一直调用到栈溢出。
