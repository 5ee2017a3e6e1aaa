## Error prefixes

error = 错误：
error-in-file = { $name }：{ $reason }
error-in-file-at-position = { $name }:{ $line }:{ $column }：{ $reason }

## Command syntax

unknown-command = 没有「{ $word }」这个命令。`help all` 列出全部命令。
unknown-command-suggestion = 没有「{ $word }」这个命令，你是不是想输入 `{ $suggestion }`？
unknown-token = 「{ $word }」不对，可选的有：{ $options }。
unknown-token-suggestion = 不认识「{ $word }」，你是不是想输入 `{ $suggestion }`？
missing-argument = 还缺少{ $expected }。例如：`{ $example }`
extra-argument = 多了「{ $word }」。两条命令之间请用 ; 隔开。
not-a-number = 这里需要{ $expected }，但「{ $word }」不是整数。
negative-argument = { $expected }不能是负数 { $word }。
line-too-long = 这一行太长，超过了 { $limit } KiB 的上限。

## Expected arguments

expected-side = 棋盘的边长
expected-exponent = 指数 k
expected-row = 行号
expected-column = 列号
expected-count = 次数
expected-step = 步数
expected-tile = 骨牌编号
expected-frame = 栈帧编号
expected-line = 代码的行号（见 `show code`）
expected-name = 名称
expected-names = 预设的名称（{ $presets }）或自定的变量名
expected-text = 内容
expected-file = 文件名
expected-value = 用来比较的数
expected-comparison-operator = 比较符号（= != < <= > >=）
expected-coordinate = 坐标（如 { $tr }+{ $s }-1）
expected-option = 一个选项（{ $options }）

## The board

side-not-power = 边长必须是 2 的幂，棋盘才能一直对半分下去。{ $side } 不是，可以试试 { $below } 或 { $above }。
side-not-power-suggest-exponent = 边长必须是 2 的幂，如 { $below } 或 { $above }，而 { $side } 不是。如果你指的是 k = { $side }，请写 2^{ $side }，即 { $power }。
side-too-small = 边长必须是 2 的幂（1、2、4、8 等），不能是 { $side }。如果指的是 k = 0，请写 k=0。
side-too-large = 边长最大是 2^30，即 { $limit }。
off-board = { $cell } 不在 { $side } × { $side } 的棋盘上，行号和列号的范围是 0 到 { $last }。
off-board-special = 特殊方格 { $cell } 不在 { $side } × { $side } 的棋盘上，行号和列号的范围是 0 到 { $last }。
off-board-try-origin = { $cell } 不在 { $side } × { $side } 的棋盘上，行号和列号的范围是 0 到 { $last }。如果你是从 1 数起的，请在后面加上 `origin 1`。
off-board-one-based = { $cell } 不在棋盘上。使用 `origin 1` 时，行号和列号的范围是 1 到 { $side }。

## Navigation

invalid-step = 「{ $word }」既不是步数，也不是 call、tile、mark、return 之一。
invalid-speed = 速度是每秒的步数，范围是 0.1 到 1000，也可以写 `slow` 或 `fast`。
step-out-of-range = 没有第 { $step } 步，一共只有 { $total } 步。`goto end` 跳到最后。
no-tiles = 这次运行不放任何骨牌。
no-such-tile = 没有 { $tile } 号骨牌，编号的范围是 { $first } 到 { $last }。
no-such-goto-target = 没有名为「{ $name }」的书签。`goto` 后面可以是步数、start、end、tile 编号，或 cell 行 列。
no-frames = 栈是空的，没有可选的栈帧。
no-such-frame = 没有 { $number } 号栈帧，编号是 0（栈顶）到 { $max_number }。

## Breakpoints and bookmarks

invalid-comparison-operator = 请用 = != < <= > >= 之一来比较，如 `break size=4`。
break-not-a-line = 在内置程序中，断点是对调用的条件，不是行号。例如：`break size=2`
condition-or-unsupported = 条件之间只能用 `and` 连接。想表示「或」，请设两个断点。
condition-too-long = 条件至少有 { $count } 个比较，上限是 { $limit } 个。
too-many-breakpoints = 断点和观察点最多共 { $limit } 个，书签最多 { $limit } 个。请先用 `delete` 删除一些。
no-such-breakpoint = 没有 { $number } 号断点或观察点。`show breaks` 列出全部断点。
no-such-bookmark = 没有名为「{ $name }」的书签。`show breaks` 列出全部书签。
invalid-bookmark = 书签名「{ $name }」无效。它应是不超过 { $limit } 个字符的一个词，不能是数字，也不能是 all、start、end、step、tile 或 cell。

## Settings

order-needs-four = 四个子棋盘要各写一次，如 `set order tl tr br bl`。
first-tile-number-too-large = 第一块骨牌的编号是 { $number }，上限是 { $limit }。
names-invalid-count = 请给出预设的名称（{ $presets }），或按 tr tc dr dc size t s 的顺序给出五到七个变量名，或写成 t=num、cover=chess、board=g、tile=count 这样的形式。
names-duplicate = { $word } 这个名称不能用两次。
invalid-variable-name = 「{ $word }」不能作变量名。请用不超过 { $limit } 个英文字母、数字或下划线，并以字母开头。
reserved-name = 「{ $word }」在代码里另有用途，请换一个名字。

## Editing the listing

bug-board-too-large = 边长是 { $side }，而有错误的程序最多支持 { $limit }。请换小一点的棋盘，或用 `bug off` 恢复正确。
no-such-line = 没有第 { $line } 行，代码只有第 1 到 { $last } 行，见 `show code`。
line-not-editable = 第 { $line } 行不能修改。可以改的是终止条件、判断、填方格和递归调用。
line-parse-failed = 第 { $line } 行要保持原来的形式，只改比较符号或坐标：{ $text }
invalid-base-case = 终止条件可以是 `{ $size } == 0`、1 或 2，写 `pass` 表示没有终止条件。
invalid-coordinate = 无法运行坐标「{ $text }」。请从 { $tr }、{ $tc }、{ $dr }、{ $dc } 中选一个，可以加 { $s }，还可以加减不超过 { $limit } 的数。
size-is-fixed = 递归调用传入的大小必须是 { $s }。

## Files

cannot-read = 无法读取 { $name }：{ $reason }。
cannot-write = 无法写入 { $name }：{ $reason }。原有的文件没有改动。
cannot-autosave = 无法自动保存学习记录。{ $reason }你仍然可以用 `save 文件名` 保存，或用 TROMINO_HOME 指定别的文件夹。
    .page = 浏览器的存储空间已满，进度没有保存，离开前请先保存。
io-not-found = 找不到这个文件或文件夹
    .page = 本页还没有打开过这个文件。请把它拖到页面上，或点「更多」打开
io-permission-denied = 它是只读的、正被占用，或者你没有权限
io-storage-full = 磁盘空间不足
io-is-directory = 这是一个文件夹
io-not-a-file = 它不是普通文件，或者所需目录的位置上已有同名文件
file-too-large = { $name } 太大，超过了 { $limit } MiB 的上限。
file-exists = { $name } 已存在。请换一个文件名，或加上 `--force` 覆盖它。
file-has-more-answers = { $name } 里有 { $count } 道题的作答是现在没有的。`lesson restore` 可以撤销重新开始，加上 `force` 则覆盖文件。
file-changed = { $name } 自上次打开或保存后已被修改。请换一个文件名，或加上 `--force` 覆盖它。
file-format-unrecognized = 这既不是课程（以 Lesson( 开头），也不是学习记录（以 Trace( 开头）。如果是程序的输出，请用 `check`。程序的文件名应以 .c、.cpp、.java 或 .py 结尾。
file-is-submission = 这是提交的作业，请用 `tromino lesson grade` 批改。
    .page = 这是提交的作业，老师可以在命令行上用 tromino lesson grade 批改。
corrupt-file-renamed = { $name } 已损坏，已改名为 { $new_name } 另行保留。
state-version-newer = { $name } 来自更新版本的 tromino，因此不去改动它。
version-newer = 这个文件的格式版本是 { $version }，来自更新的 tromino。当前程序最高支持版本 { $known }，请升级。
version-zero = 没有版本 0，请写 version: { $known }。

## Sessions and traces

session-too-long = 一次学习最多记录 { $limit } 条命令，请重新启动 tromino。
notes-too-long = 一次学习记录里的笔记和程序最多 { $limit } MiB。请重新启动 tromino，开始新的记录。
nothing-to-resume = 没有可以恢复的学习记录。用学号登录后留下的记录，要先打开作业并输入学号和姓名才能找到。
no-such-autosave = 没有第 { $number } 份学习记录，一共只有 { $count } 份。`resume list` 列出全部。
command-not-allowed-in-file = 课程和学习记录里不能使用这条命令。它们只能包含移动、设置和显示命令，不能读写文件。
trace-too-large = 学习记录超过了 { $limit } MiB 或 { $command_limit } 条命令的上限，保存后将无法载入。`export 文件.md` 可以保留其中的笔记。
trace-invalid-problem = 问题无效：size 为 { $side }，row 为 { $row }，col 为 { $col }。size 必须是不超过 2^30 的 2 的幂，row 和 col 必须在棋盘上。
trace-mismatch = 记录中有 { $count } 条命令的结果与实际运行不一致，第一处是第 { $first } 条。现以实际运行为准。

## RON syntax

ron-punctuation = 「{ $found }」（{ $code }）是中文全角符号。在引号之外，请改用英文的 { $ascii }
ron-wide-space = 这里有一个全角空格或特殊空格（{ $code }），请改成半角空格。
ron-expected = 这里或者前面缺少一个 { $token }
ron-missing-field = 缺少 { $field } 字段。
ron-duplicate-field = { $field } 字段出现了两次。
ron-type-mismatch = 这里应该以 { $expected } 开头，而不是 { $found }。
ron-unexpected-eof = 文件提前结束了，可能少了后引号或后括号。
ron-expected-integer = 这里需要一个在允许范围内的整数。
ron-expected-identifier = 这里需要一个名称，比如字段名或环节的类型。
ron-escape = 引号里的反斜杠要写两个。
ron-trailing = 最后的括号之后还有多余的内容。
ron-too-deep = 括号嵌套的层数超过了 RON 的上限。
ron-too-many-items = 这个列表超过了 { $limit } 项的上限。
ron-too-long = 这段文字超过了 { $limit } 字节的上限。
ron-other = 无法读取这里的内容：{ $detail }
ron-unclosed-quote = 从这里开始的文字缺少结尾的引号，请在它的末尾加上英文的 "。
ron-inner-quote = 这个引号让文字提前结束了。文字内部的引号请写成 \" 或“ ”；也可能是前面少了一个引号。
