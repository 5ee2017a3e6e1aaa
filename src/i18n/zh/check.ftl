## Input

paste-prompt = 请粘贴你的程序或它的输出，然后另起一行输入 `end`；如果粘贴的是棋盘，在空行上按回车即可。
    .page = 请粘贴你的程序或它的输出。
paste-until-eof = 请粘贴你的程序或它的输出，然后按 Ctrl-D（Windows 上按 Ctrl-Z 再回车）。
call-log-instructions = 把下面这一行放在函数的最前面（终止条件之前），变量名换成你自己的，顺序不变。然后把程序的全部输出交给 `check`。
file-not-text = 这不是文本文件。压缩包请先解压，文档里的代码请另存为源文件。
check-flag-cli-only = { $flag } 要在命令行上用，写在 `tromino check 文件` 之后。在这里请输入 `check 文件`，再用 `reveal` 或 `call`。
board-not-found = 没有找到棋盘。需要一行行的骨牌编号，或者骨牌的列表。如果程序没有输出，请把源文件交给 `check`。
board-invalid-dimensions = 读到 { $rows } 行、每行 { $cols } 个数，但棋盘应该是正方形，边长是 2 的幂。输出是不是不完整？
board-too-large = 内容太多了，最大只能检查边长为 { $limit } 的棋盘。
crashed-no-board = 这是程序崩溃的信息，没有完整的棋盘。请把源文件交给 `check`，它能找到出错的那一行。
crashed-source-required = 程序崩溃了。请把源文件交给 `check`，它能找到出错的那一行。

## How the output was parsed

read-board = 读到 { $side } × { $side } 的棋盘：
read-board-special = 读到 { $side } × { $side } 的棋盘，特殊方格 { $cell }：
read-last-board = 文本中有 { $count } 个棋盘，以最后一个为准。
read-blank = 行下标为 { $row } 的一排少了一个数，因此把 ({ $row }, { $col }) 当作空白。
read-fill-value = { $label } 与其他标号不符，因此把它当作棋盘的初始值：这些方格没有填过。
read-cell-triples = 这是 { $count } 块骨牌的列表，每块三格，按从 { $from } 数起来读。如果不对，请用 `--origin` 指定。
read-corner-shape-list = 这是 { $count } 块骨牌的列表，每块给出拐角和形状，按从 { $from } 数起来读。如果不对，请用 `--origin` 指定。
read-log = 这是一份调用日志，共 { $count } 次调用。
read-log-one-based = 日志从 1 数起，所以这里显示的行列都减了 1。
read-other-shapes = 形状 { $first } 到 { $last } 最像是依次缺{ $order }的 L 形。在线评测要求的编号可能不同。
read-zero-as-tile = 从编号来看 0 也是一块骨牌。如果从 1 开始编号，就能确定它不是漏填的方格。

## The special square

special-outside-parsed-board = 特殊方格 { $cell } 不在读到的 { $side } × { $side } 棋盘上。如果你是从 1 数起的，请加上 `--origin 1`。
special-unclear = 特殊方格和旁边的骨牌标号相同，{ $cells } 都有可能。
special-likely = 特殊方格可能是 { $cells } 之一，其中只有 { $cell } 与算法相符。
special-required = 从输出看不出哪一格是特殊方格，可以用 `--special 行 列` 指定。
special-prompt = 你给程序输入的特殊方格是哪一格？请照原样输入行和列；直接按回车则跳过。
special-from-input = 特殊方格取自你的输入 { $entered }，按从 { $from } 数起来读。
special-unresolved = 无论从 0 还是从 1 数起，{ $cell } 都不足以确定错在哪里。
coordinate-error-swapped = 行和列弄反了
coordinate-error-not-decremented = 行和列都多了 1，像是从 1 数起的输入没有减 1
coordinate-error-decremented = 你的程序把输入当作从 1 数起，可以加上 `--origin 1`
coordinate-error-from-bottom = 行是从下往上数的
coordinate-error-as-x-y = 两个数被当成了 x、y 坐标，行是从下往上数的
coordinate-error-unknown = 这不像是读入数据时的常见错误
input-differs = 如果输入的是 { $size } { $row } { $col }，那么这个棋盘的大小或特殊方格与输入不符。

## Verdicts for an output: a label, then its description

verdict-label-algorithm = 正确
verdict-label-valid = 合法
verdict-label-invalid = 不正确
verdict-label-unclear = 无法判断
verdict-algorithm = ：这正是分治法的覆盖结果。
verdict-valid = ：棋盘盖满了，但不是分治法得到的那一种盖法。
verdict-invalid = ：这不是正确的覆盖。
verdict-unclear = ：这份输出提供的信息不够。
unclear-one-label = 所有骨牌的标号都一样，无法区分。请给每块骨牌不同的编号。
unclear-multiple-partitions = 相邻的骨牌标号相同，而且不止一种分法。请给每块骨牌不同的编号。
unclear-uncovered-or-tile = 标着 { $label } 的方格可能是骨牌，也可能根本没有填过，从编号上看不出来。请从 1 开始给每块骨牌不同的编号。
suggest-larger-board = 有些错误在这么小的棋盘上显不出来，建议再试试 8 × 8。

## Tile numbering

convention-number = 骨牌按调用顺序从 { $first } 开始编号，顺序是{ $order }。
convention-cycle = 标号按调用顺序在 { $low } 到 { $high } 之间循环，顺序是{ $order }。
convention-shape = 骨牌按形状标号。
convention-color = 骨牌按颜色标号，相邻的骨牌颜色不同。
convention-by-depth = 骨牌按所在调用的大小标号。
convention-row-major = 骨牌按逐行扫描时首次出现的顺序编号。
convention-custom-list-order = 骨牌列出的顺序与调用顺序不同。
convention-per-call-order = 骨牌按调用顺序编号，各次调用处理子棋盘的顺序不全相同。
convention-postorder = 每块骨牌在四个子棋盘都盖完以后才编号。
convention-by-level = 骨牌逐层编号，从最大的调用开始。
numbering-irregular = 形状都对，但编号不合常规，可能会被扣分。{ $detail }
numbering-swapped = { $here } 处的 { $a } 号和 { $there } 处的 { $b } 号写反了。
numbering-gaps = 编号不连续：{ $last } 之后是 { $cell } 处的 { $next }。{ $reason }
numbering-counter-before-base-case = 边长为 1 的调用也占用了编号，说明计数器写在了终止条件之前，请把它移到后面。
numbering-counter-twice = 每放一块骨牌，计数器应该只加 1。
numbering-out-of-order = { $cell } 处的骨牌是 { $label } 号，按调用顺序应为 { $expected } 号。
labels-by-depth = 许多骨牌的标号相同。如果每块骨牌都该有自己的编号，所有调用就必须共用一个计数器。

## Faults in a board

more-faults = 另有 { $count } 处
fault-not-an-l = 标号 { $label } 有 { $count } 格不构成 L 形：{ $cells }
fault-uncovered = 有 { $count } 格没有被覆盖：{ $cells }
fault-several-blanks = 有 { $count } 格没有被覆盖，但特殊方格只能有一个：{ $cells }
fault-no-special = 没有留下特殊方格。
fault-special-covered = 特殊方格 { $cells } 被 { $label } 号骨牌盖住了。
fault-overlap = 这些方格被不止一块骨牌覆盖：{ $cells }
fault-off-board = 骨牌超出了棋盘：{ $cells }
fault-malformed-lines = { $count ->
        [1] `{ $numbers }` 这一行不是骨牌。
       *[other] 有 { $count } 行不是骨牌，第一行是 `{ $numbers }`。
    }一块骨牌应写成行、列和四种形态编号之一，或者写成三个方格。
fault-wrong-size = 棋盘是 { $side } × { $side } 的，但要求的边长是 { $asked }。
fault-wrong-square = 特殊方格在 { $found }，而不是 { $given }：{ $reason }。

## Call logs

log-invalid-first-call = 第一次调用是（{ $values }），但应该依次是 0、0、行、列和一个 2 的幂。日志的开头是不是丢了？
log-complete = 每一次调用都正确。
log-truncated = 这 { $count } 次调用都正确，但完整的运行应有 { $total } 次。如果程序崩溃了，问题就出在最后一次调用之后。
log-next-mark = 接下来本该为{ $quadrant }子棋盘填上 { $cell }，请检查那一行。
log-argument = { $name } 是 { $actual }，应为 { $expected }
log-per-call-order = 每一次调用都正确，各次调用处理子棋盘的顺序不全相同。
log-without-board = 这里没有棋盘，所以只检查了调用，没有检查方格填得对不对。
log-ignored = 只检查了棋盘，没有检查日志。{ $reason }
log-base-case = 最后一行是第一个边长为 1 的调用，它本该直接返回，请检查终止条件。
log-no-single-cells = 这些调用都正确，但没有边长为 1 的调用：可能打印语句写在了终止条件之后，也可能函数在边长为 2 时就返回了。
log-board-parse-failed = 调用日志旁边的几行数字读不成棋盘，所以只检查了调用。
log-correct-board-incorrect = 可见问题出在填格或输出的语句上。
fault-wrong-call = 第 { $number } 次调用开始出错：{ $arguments }。实际是 { $actual }，而 { $caller } 对{ $quadrant }子棋盘的调用应为 { $expected }。
fault-extra-call = 第 { $number } 次调用 { $actual } 是多余的，此时程序本该已经结束。
fault-no-base-case = 第 { $number } 次调用 { $actual } 是边长为 1 的调用发出的，而它本该直接返回，请检查终止条件。
fault-missing-call = 在第 { $number } 次调用之前，{ $caller } 就结束了，漏掉了对{ $quadrant }子棋盘的调用 { $expected }。

## Bugs that reproduce an output

bug-match-single = 你的输出正是这个错误造成的：{ $detail }。
bug-match-multiple = 有 { $count } 种错误都会产生同样的输出，下面列出 { $shown } 种：
bug-match-none = 常见的错误都不会产生这样的棋盘。
bug-search-board-too-large = 只能在 { $limit } × { $limit } 以内的棋盘上查找错误。
bug-description-comparisons = 所有的 { $expected } 都写成了 { $wrong }
bug-description-swapped-tests = { $a }和{ $b }的判断条件写反了
bug-description-swapped-cases = { $a }和{ $b }的 else 分支写反了
bug-description-no-mark = 处理{ $quadrant }子棋盘时漏填了方格
bug-description-shared-mark = 处理{ $quadrant }子棋盘时填的是全局计数器，而不是局部变量 { $t }
bug-description-mark = 处理{ $quadrant }子棋盘时，填方格的下标写成了 { $wrong }，应为 { $expected }
bug-description-call = { $quadrant }子棋盘 { $branch } 分支的调用传入了 { $wrong }，应为 { $expected }
bug-description-test = { $quadrant }子棋盘的判断中，{ $name } 用了 { $wrong }，应为 { $expected }
diverges-at-step = 从第 { $step } 步起，它与正确的程序不同。
distinguishing-board = 要区分它们，请用 { $side } × { $side } 的棋盘、特殊方格 { $cell } 再运行一次，然后再检查。
no-distinguishing-board = 它们在 16 × 16 以内的棋盘上输出都相同，请逐一检查这些行。
first-wrong-call = 最先漏填方格的调用是 { $call }：{ $cells } 应该是同一块骨牌。
source-required = 光看输出只能知道这些。请把源文件交给 `check`，它能找到出错的那一行。
type-to-debug = 要单步观察这个错误，请在 tromino 中输入：
type-to-match = 要在调试器中重现这个结果，请在 tromino 中输入：
type-to-compare = 要看正确的程序在那里怎么做，请在 tromino 中输入：
debugger-at-bug = 调试器已载入这个错误，停在第 { $step } 步。试试 `show`、`back` 和 `step`。
debugger-at-call = 调试器已停在正确程序的对应位置，即第 { $step } 步。试试 `show`。

## Verdicts for a source file

program-algorithm = 通过 { $boards }/{ $boards } 个棋盘：{ $function } 给出了分治法的覆盖结果。
program-valid = 通过 { $boards }/{ $boards } 个棋盘：{ $function } 给出了合法的覆盖，但不全是分治法的那一种。
program-invalid = 通过 { $passed }/{ $boards } 个棋盘：{ $function } 有错误。
program-unclear = 通过 { $passed }/{ $boards } 个棋盘：{ $function } 在其余棋盘上的结果无法判断。
program-passes-with-substituted-call = 无法判断：{ $function } 通过 { $boards }/{ $boards } 个棋盘，但用的不是文件里的第一次调用。
program-syntax-error = 语法错误：文件无法运行。单看 { $function }，通过 { $passed }/{ $boards } 个棋盘。
program-possible-syntax-error = 可能有语法错误：有一行无法解析，文件可能无法运行。单看 { $function }，通过 { $passed }/{ $boards } 个棋盘。

## Findings and advice for a source file

program-smallest-failing-board = 没有通过的棋盘中，最小的是 { $side } × { $side }，特殊方格 { $cell }：
program-function-only = 读入和输出部分没有检查；把程序的输出交给 `check` 就能检查它们。
program-out-of-bounds-write = 第 { $line } 行还写了棋盘之外的 { $cell }。
program-too-slow = 程序的运算量太大，只试了 { $count } 个棋盘。
program-labels-shared = 骨牌的形状都对，但有些相邻的骨牌标号相同。请给每块骨牌不同的编号。
program-first-violation = 最先出错的是第 { $step } 步。{ $detail }
program-cause = { $count ->
        [1] 原因在第 { $lines } 行，改好这一行，所有棋盘就都能通过。
       *[other] 原因在第 { $lines } 行，改好这几行，所有棋盘就都能通过。
    }
program-no-repair = 没有找到能通过所有棋盘的小改动，请从最先出错的那一步查起。
program-repair-hint = { $count ->
       *[other] 第 { $lines } 行
    }：{ $hint }
program-debugger-at-violation = 调试器已停在最先出错的那一步，`diverge` 可以回到这里。{ $recheck }
program-offer-hint = `hint` 给出思路，`reveal` 给出改正后的代码。
program-offer-reveal = `reveal` 给出改正后的代码。
program-offer-reveal-flag = 加上 `--reveal` 可以看到改正后的代码。
program-apply-repair = 请在你自己的文件里修改。{ $recheck }
    .page = 请自己动手修改。{ $recheck }
program-debug-instructions = 要单步观察，请在 tromino 中输入：
program-passes-current-board = 在这个棋盘上每一步都正确。`check` 会试遍所有的小棋盘。
program-label-reused = 每块骨牌的形状都对。这是第一块与相邻骨牌标号相同的骨牌。
program-on-board = 以 { $side } × { $side }、特殊方格 { $cell } 为例：{ $note }
program-column-first = 它的参数是列在前、行在后。如果输入是先行后列，得到的棋盘就是转置的。
program-suspect-first-call = 第 { $line } 行的第一次调用似乎没有描述整个棋盘，请检查各个实参和它们的顺序。
program-rewrite-first = 请先改写无法解析的那一行，之后 `check` 才能寻找修改方法。
program-syntax-first = 请先改正语法错误，之后 `check` 才能寻找修改方法。
program-skipped = { $count ->
        [1] 第 { $lines } 行
       *[other] 第 { $lines } 等行
    }调用了这个文件里没有的函数，已跳过。只要它不改动棋盘，就不影响结论。
program-no-boards = 没有可试的棋盘：边长至少是 2，特殊方格要在棋盘内。不指定边长时，试的是边长 2 到 16。
program-recheck-reload = 改好以后，`reload` 会重新检查。
    .page = 在「我的程序」里改好，再检查一次。
program-recheck-paste = 输入 `check -` 可以粘贴改好的程序。
    .page = 在「我的程序」里改好，再检查一次。
program-arguments-unchecked = 第 { $line } 行传入的实参、文件能否通过编译，也没有检查。
program-no-first-call = 第一次调用是 tromino 代为发出的；文件能否通过编译也没有检查。
program-fewer-boards = 受数组大小或运行速度所限，只试了 { $count } 个棋盘。

## The first wrong step

violation-in-call = 在 { $call } 中，{ $detail }
violation-crash = 第 { $line } 行运行错误：{ $reason }
violation-aliased-row = 第 { $line } 行填了 { $cell }，其他行的同一列也跟着变了。
violation-label-reused = 第 { $line } 行在 { $cell } 填了 { $label }，但相邻的另一块骨牌已经用了这个标号。
violation-special-overwritten = 第 { $line } 行填了 { $cell }，可它正是本次调用的特殊方格。
violation-misplaced-write = 第 { $line } 行填了 { $cell }，但{ $quadrant }子棋盘靠中心的那一格是 { $expected }。
violation-extra-write = 第 { $line } 行填了 { $cell }，但本次调用的骨牌是 { $cells }。
violation-label-mismatch = 第 { $line } 行在 { $cell } 填了 { $label }，但这块骨牌先前填的是 { $expected }。
violation-wrong-call = 第 { $line } 行本应处理{ $quadrant }子棋盘（从 { $origin } 起的 { $side } × { $side }，特殊方格 { $special }），但 { $arguments }。
violation-invalid-sub-board = 第 { $line } 行本应处理{ $quadrant }子棋盘，但传入的参数不构成正方形。
violation-duplicate-call = 第 { $line } 行第二次处理{ $quadrant }子棋盘。
violation-no-base-case = 只剩 { $cell } 一格，本应直接返回，却继续执行了第 { $line } 行。
violation-missing-write = 直到第 { $line } 行返回，也没有填{ $quadrant }子棋盘靠中心的 { $cell }。
violation-missing-call = 直到第 { $line } 行返回，也没有处理{ $quadrant }子棋盘（从 { $origin } 起的 { $side } × { $side }）。
violation-related-line = 第 { $line } 行也与此有关。
violation-partial-repair = 改动第 { $line } 行可以解决一部分问题。
violation-array-too-small = 第 { $line } 行运行错误：边长 { $side } 的棋盘要用到下标 { $index }，数组却不够长。请看创建数组的地方。

## Hints for a fix

repair-hint-value = 这里不该用 `{ $code }`。
repair-hint-offset = `{ $code }` 多了或少了一项，请对着棋盘，任选一次调用算一算。
repair-hint-operator = `{ $code }` 的运算符不对。
repair-hint-comparison = `{ $code }` 的比较条件不对，请用恰好在分界线上的值试一试。
repair-hint-logic = `{ $code }` 成立的情形和你想要的不一样。
repair-hint-equality = `{ $code }` 把赋值和比较弄混了。
repair-hint-swapped-values = `{ $code }` 中有两个值的顺序反了。
repair-hint-counter = 请看 `{ $code }`：每放一块骨牌，计数器应当恰好增加一次。
repair-hint-division = `{ $code }` 得到的是浮点数，而边长和下标必须是整数。
repair-hint-missing-call = 这里少了一次调用，四个子棋盘都要处理。
repair-hint-missing-mark = 这里少填了一格，每块骨牌都有三格。
repair-hint-extra-statement = 这里不该执行 `{ $code }`。
repair-hint-base-case = 缺少终止条件。只剩一格时，既不用放骨牌，也不用再调用。
repair-hint-return = 处理完这种情形就应该返回，程序却继续往下执行。
repair-hint-braces = 这个分支的范围和你想的不一样。决定范围的是花括号，不是缩进。
repair-hint-indentation = 缩进不对，这部分被放进了错误的语句块。
repair-hint-semicolon = 一个分号让语句提前结束了，后面的代码总会执行。
repair-hint-else = 想一想这些分支里，哪些是互相排斥的。
repair-hint-break = 这个 case 执行完以后，会接着执行下一个 case。
repair-hint-statement-order = 这些语句的先后顺序不对。
repair-hint-shared-variable = 所有调用共用同一个 `{ $code }`，中间的递归调用会改掉它。每次调用都需要自己的一份。
repair-hint-global = 这里每次调用都有自己的 `{ $code }`，但它们应该共用同一个。
repair-hint-passed-by-value = 每次调用拿到的是 `{ $code }` 的副本，调用者看不到它的改动。
repair-hint-aliased-rows = `{ $code }` 让每一行都是同一个列表，而每一行都需要自己的列表。
repair-hint-call-parentheses = 这里并没有调用 `{ $code }`，请看看括号。
repair-hint-arguments = `{ $code }` 传下去的不是这个子棋盘和它的特殊方格。
repair-hint-coordinate-pair = `{ $code }` 指向了错误的方格，行和列都不对。
repair-hint-continue = 处理完这种情况，应该直接进入下一轮循环。
repair-hint-missing-return-value = `{ $code }` 可能执行到末尾，却没有返回值。
repair-hint-uninitialized = `{ $code }` 还没有初值就被使用了。
repair-hint-undeclared = `{ $code }` 没有声明。
repair-hint-indexes = `{ $code }` 的行和列要各用一对方括号。

## Diffs

diff-line-actual = 第 { $line } 行，错误
diff-line-expected = 第 { $line } 行，正确
diff-more-lines = 另有 { $count } 行类似
diff-line-added = 第 { $line } 行，添加
diff-line-removed = 第 { $line } 行，删除
