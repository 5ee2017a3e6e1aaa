## Navigation

at-end = 已经到最后一步了。
at-start = 已经回到起点了。
at-oldest-frame = 这已经是第一次调用，没有更早的栈帧了。
at-newest-frame = 这已经是栈顶了。
origin-converted = 从 1 数起的 ({ $typed_row }, { $typed_col })，就是 { $dr }={ $row }, { $dc }={ $col }。
undid = 已撤销 `{ $command }`。
undid-load = 已回到之前的学习记录。
nothing-to-undo = 没有可以撤销的操作。
interrupted = 已中断，一切保持原样。
how-to-quit = 要退出，请输入 `quit` 或按 Ctrl-D。
    .page = 现在没有正在进行的操作。
paste-discarded = 粘贴内容中剩下的行没有执行。要检查程序或它的输出，请先输入 `check -` 再粘贴。
play-keys = 每秒 { $speed } 步 · 空格 暂停 · + - 调速 · q 停在这里 · Ctrl-C 取消
play-paused = 已暂停（每秒 { $speed } 步）· 空格 继续 · 左右键 单步 · q 停在这里
play-at-end = 运行已经结束。先 `restart` 再 `play` 可以重看。

## Breakpoints, watchpoints and bookmarks

break-set = 已设断点 { $number }：{ $condition }。`continue` 运行到断点。
break-hit = 停在断点 { $number }：{ $condition }。
watch-set = 已设观察点 { $number }：方格 { $cell }。`continue` 运行到填它的那一步。
watch-special = 已设观察点 { $number }：{ $cell } 是特殊方格，只有出错的程序才会填它。
watch-hit = 停在观察点 { $number }：{ $cell } 被填上了。
no-breakpoint-hit = 途中没有遇到断点或观察点。
no-breakpoints = 还没有断点、观察点或书签。试试 `break size=2`。
deleted-all = 已删除 { $count } 个断点和观察点。
deleted-breakpoint = 已删除 { $number } 号。
deleted-bookmark = 已删除书签 { $name }。
bookmark-set = 已在第 { $step } 步加上书签，`goto { $name }` 可以回到这里。
bookmark-at = 书签，第 { $step } 步

## Notes

note-added = 已在第 { $step } 步记下笔记。
note-label = 笔记：
notes-truncated = `show notes` 显示完整的笔记。
no-notes = 还没有笔记。用 `note 内容` 记一条。
has-notes = { $notice }其中有 { $count } 条笔记，最新的在第 { $step } 步，见 `show notes`。

## Files and sessions

saved = 已把 { $count } 条命令保存到 { $name }。
saved-lesson = 已生成课程 { $name }，每条笔记一页。
loaded = 已载入 { $name }。
resumed = 已恢复上次的学习。
resumed-numbered = 已恢复第 { $number } 份学习记录，共 { $count } 份。`resume list` 列出全部。
autosave-counts = { $commands } 条命令，{ $notes } 条笔记
replace-question = { $name } 已存在，要覆盖吗？(y/n)
replace-more-answers-question = { $name } 里有 { $count } 道题的作答是现在没有的。要覆盖它并丢掉这些作答吗？(y/n)
replace-changed-question = { $name } 自上次打开或保存后已被修改，要覆盖吗？(y/n)
not-replaced = 文件保持不变。

## Replay

replay-command = 回放 { $number }/{ $count }：
replay-keys = 回车或 `step` 前进，`back` 后退，`leave` 退出回放。
replay-at-end = 这是最后一条命令。`leave` 退出回放。
replay-at-start = 已经回到回放的开头。
replay-exited = 回放结束，接下来由你自己操作。
replay-closed = 已退出回放，回到你自己的学习。
replay-mismatch = 不一致：记录的是第 { $recorded } 步 { $recorded_top }，实际运行得到第 { $step } 步 { $top }。
replay-needs-step = 这次搜索太久，请写上它到达的步数（step）。
replay-notes = 这份记录有 { $count } 条笔记，会在各自的步骤显示。
replay-page-state = 课程或练习最后停在这里

## Settings

setting-changed = { $name } 已设为 { $value }。
settings-usage = 用 `set 名称 值` 修改。`set keep` 把前七项保存下来，以后自动使用。
settings-saved = 显示设置已保存，以后会自动使用。
settings-cleared = 以后启动时将使用默认设置。
setting-lang = 语言：en、zh
setting-labels = 骨牌标号：number、cycle、shape、color
setting-code = 代码语言：pseudo、c、java、python、rust
setting-names = 名称：textbook、num、r0、special-first，也可以逐个修改，如 `set names t=k cover=chess`
setting-view = 视图：full、brief，或供读屏软件用的 plain
setting-color = 颜色：auto、always、never
setting-ascii = 不用制表符画线：auto、always、never
setting-origin = `new` 的行列从 0 还是从 1 数起
setting-order = 四个子棋盘的处理顺序
setting-marks = textbook，或 first：先放整块骨牌再递归
setting-first = 第一块骨牌的编号

## explain

return-address-line = { $call } 的第 { $line } 行
return-address-main = 主程序
explain-start = 任务是用 L 型骨牌覆盖 { $side } × { $side } 的棋盘，只留下特殊方格 { $special }。函数 { $cover } 把棋盘一分为四，再对每个子棋盘调用它自己。`step` 进行第一次调用，`show code` 显示这个函数。
explain-call = 调用函数时，系统要做三件事：
explain-call-arguments = 传递实参 { $arguments }，以及返回地址：{ $address }。
explain-call-frame-allocation = 为局部变量 { $t } 和 { $s } 分配存储区，形成递归工作栈的第 { $depth } 层。它们还没有值，别的调用也改不了它们。
explain-call-entry = 把控制转移到 { $cover } 的入口，即第 1 行。下一步在第 { $next } 行。
explain-return = 函数返回时，系统要做三件事：
explain-return-result = 保存计算结果。这里的结果就在棋盘上：左上角为 { $origin } 的 { $side } × { $side } 子棋盘已经覆盖完。
explain-return-nothing = 保存计算结果。这次棋盘没有变化：1 × 1 的棋盘只有特殊方格。
explain-return-written = 保存计算结果：这次调用写下的内容都留在棋盘上。
explain-return-freed = 释放栈帧：{ $frame } 不复存在，栈的深度变为 { $depth }。
explain-return-control = 按保存的返回地址转移控制，回到 { $address }。调用者不会从头再来，而是从那里接着执行。
explain-tile = { $side } × { $side } 的棋盘不能直接解决，所以本次调用要把它分开。
explain-tile-number = 全局计数器增加到 { $tile }，局部变量 { $t } 记下这个值。更深的调用还会增加计数器，但不会改变这个 { $t }。
explain-tile-split = { $s } = { $half } 是每个子棋盘的边长。特殊方格 { $special } 在{ $quadrant }子棋盘中。
explain-tile-reserved-cells = 另外三个子棋盘在中心会合于 { $cells }。在那里放一块 L 型骨牌，它们就各有了一个特殊方格。
explain-test = 第 { $line } 行判断特殊方格 { $special } 是否在{ $quadrant }子棋盘中。
explain-test-bounds = { $quadrant }子棋盘的范围是 { $first } 到 { $last }。
explain-test-values = 代入本栈帧的值：{ $values }。
explain-test-contains-special = 所以它本身就是一个更小的同类问题，调用时原样传入 { $cell }。
explain-test-lacks-special = 所以要先填上它的角 { $cell }，调用时把这一格当作特殊方格传入。
explain-mark = 执行第 { $line } 行：{ $values }。
explain-mark-corner = { $cell } 是{ $quadrant }子棋盘靠近中心的角。它被盖住以后不再需要别的骨牌，正好和特殊方格一样。
explain-mark-local = 写入的是本栈帧自己的 { $t }，即 { $tile }。此时全局计数器是 { $counter }。
explain-mark-tile-complete = 这是 { $tile } 号骨牌的最后一格，L 形完整了。
explain-mark-remaining-cells = { $tile } 号骨牌还没放完，还差：{ $cells }。

## why

why-past = { $cell } 已在第 { $step } 步由第 { $line } 行填上 { $tile } 号骨牌。
why-future = { $cell } 将在第 { $step } 步由第 { $line } 行填上 { $tile } 号骨牌。
why-reason = 在左上角为 { $origin } 的 { $side } × { $side } 棋盘里，它是{ $quadrant }子棋盘靠近中心的角，而特殊方格 { $special } 不在这个子棋盘中。
why-call-chain = 调用链（从第一次调用开始）：
why-folded = … 中间还有 { $count } 次调用
why-goto = `goto cell { $row } { $col }` 跳到那一步。
cell-is-special = { $cell } 是特殊方格，不会被任何骨牌覆盖。
cell-never-marked = 这个程序从不填 { $cell }。

## show

screen-reader-row = 从 ({ $row }, { $col }) 往右：{ $cells }。
screen-reader-special = 特殊方格
screen-reader-empty = 空
call-state-finished = 已完成
call-state-waiting = 等待中
call-state-running = 执行中
call-state-future = 未开始
tree-above = … 上面还有 { $count } 层调用在等待
tree-folded = 另含 { $count } 次调用
stats-title = { $side } × { $side } 棋盘，k = { $k }。
stats-current = 目前
stats-total = 全程
stats-closed-form = 通项公式
stats-steps = 步数
stats-calls = 调用
stats-tiles = 骨牌
stats-cells = 方格
stats-depth = 深度
stats-recurrence = 规模为 1 的调用不放骨牌；规模更大的调用放一块，再递归四次。所以骨牌数满足：
stats-bug = 全程一栏是正确程序的数字。

## Bugs

no-bug = 现在的程序没有错误。`bug` 列出可以尝试的错误。
program-correct = 现在程序是正确的。
bug-no-effect = 这个错误对当前棋盘没有影响，换一个特殊方格试试。
bug-diverges = 程序从第 { $step } 步开始出错，`diverge` 跳到那里。
bug-crashes = 程序从第 { $step } 步开始出错，在第 { $last } 步崩溃。试试 `diverge`。
bug-harmless = 第 { $step } 步不对，但对这个棋盘的最终结果没有影响。
bugs-usage = `bug 名称` 给程序加上一个错误，`edit 行号` 可以自己改一行。
bugs-active = 现在程序有 { $count } 行是错的，见 `show code`。`bug off` 恢复正确。
bugs-hidden = 现在是找错练习，错误的行不会标出。
named-bug-shared-counter = 填方格时用了全局计数器，而不是局部变量 { $t }
named-bug-stale-special = 把调用者的特殊方格传给了每一个子棋盘
named-bug-strict = 所有的 >= 都写成了 >
named-bug-wrong-corner = 处理右上子棋盘时，填成了左上子棋盘的角
named-bug-d-for-t = 右下的调用把 { $tr }+{ $s }, { $tc }+{ $s } 写成了 { $dr }+{ $s }, { $dc }+{ $s }
named-bug-missing-mark = 处理左下子棋盘时漏填了方格
named-bug-swapped-cases = 右上和左下的判断条件写反了
named-bug-early-return = 大小为 2 时就返回了，应该是 1
named-bug-no-base-case = 递归没有终止条件
