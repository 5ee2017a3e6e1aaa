## Headers and prompts

quiz-header = 练习：{ $topic } · { $score }
quiz-topic-board = 骨牌的顺序
quiz-topic-code = 程序填空
quiz-topic-calls = 预测下一步
quiz-topic-cost = 复杂度
quiz-prompt = 请输入答案，或 `hint`、`reveal`、`skip`、`leave`。
quiz-prompt-next = 按回车做下一题，或输入 `leave` 退出。
quiz-prompt-listing = 再试一次。按回车可以看完整的代码。
quiz-prompt-open = 这道题还没有回答，`quiz` 重新显示题目。
quiz-letters = 子棋盘 A、B、C、D 依次是左上、右上、左下、右下。

## Tile order

quiz-board = 程序的 { $next } 号到 { $last } 号骨牌依次是哪几块？请按顺序输入字母，一次一个或几个都行。
quiz-board-complete = 程序的 { $next } 号到 { $last } 号骨牌依次是哪几块？请在一行里按顺序输入全部字母。
quiz-board-last = 程序的 { $last } 号骨牌是哪一块？请输入它的字母。
quiz-board-answer-format = 请输入棋盘上的字母，或骨牌上某一格的行和列。
quiz-board-answer-format-complete = 请输入棋盘上的字母。
quiz-board-rule = 每次调用先给自己中心的骨牌编号，再依次盖完各个子棋盘：{ $order }。
quiz-board-next = 下一块骨牌在左上角为 { $origin } 的 { $side } × { $side } 棋盘的中心。
quiz-board-numbered = { $letter } 已经是 { $number } 号骨牌了。
quiz-board-inner = { $letter } 是左上角为 { $origin } 的 { $side } × { $side } 棋盘的骨牌。包含它的更大棋盘，中心的骨牌要先编号。
quiz-board-later = { $letter } 是左上角为 { $origin } 的 { $side } × { $side } 棋盘的骨牌。排在它前面的、左上角为 { $from } 的 { $other } × { $other } 棋盘还没有盖完。

## Fill in the code

quiz-code-base = 第 { $line } 行：什么条件下直接返回？
quiz-code-half = 第 { $line } 行：子棋盘的边长是多少？
quiz-code-test = 第 { $line } 行：怎样判断特殊方格在{ $quadrant }子棋盘中？
quiz-code-then = 第 { $line } 行：特殊方格在{ $quadrant }子棋盘中，五个实参是什么？
quiz-code-mark = 第 { $line } 行：为{ $quadrant }子棋盘填格，行下标、列下标和填入的值各是什么？
quiz-code-else = 第 { $line } 行：{ $quadrant }子棋盘原本没有特殊方格，五个实参是什么？
quiz-code-count = { $count ->
    [1] 请输入一个表达式，或者整行代码。
    *[other] 请输入 { $count } 个表达式，用逗号隔开；也可以输入整行代码。
    }
quiz-code-syntax = 在当前的代码语言里，`{ $text }` 不是合法的表达式。
quiz-code-undefined-variable = 执行到这一行时，没有名为 { $name } 的变量可用。
quiz-code-assigns = `{ $text }` 会改变变量，而这里只需要一个值。比较是否相等要写成 ==。
quiz-code-equivalent = { $entered }，效果与 { $expected } 相同
quiz-code-value-mismatch = 当 { $frame } 时，`{ $text }` 的结果是「{ $actual }」，应为「{ $expected }」。
quiz-code-incorrect-board = 图中是它得到的棋盘，有 { $count } 格不对。
quiz-code-off-board = 程序运行到图中的样子，就写到了棋盘之外的 { $cell }。
quiz-code-infinite-recursion = 于是递归永远不会结束。
quiz-code-float = `{ $text }` 得到的是浮点数 { $value }，而边长和下标必须是整数。
quiz-code-not-a-number = `{ $text }` 是布尔值，而这种语言要求这里是整数。
quiz-code-not-a-boolean = `{ $text }` 是整数，而这种语言要求条件是布尔值。
quiz-code-invalid-call-correct-board = 棋盘碰巧没有出错，但每次调用都应得到正确的子棋盘，而且特殊方格必须在其中。
quiz-code-reversed-operator = 应写成 >= 或 <=，等号在后面。
quiz-code-compares = == 只是比较，往棋盘里写要用 =。

## Cost

quiz-cost-definition = 棋盘的边长为 n = 2^k，用 T({ $var }) 表示{ $quantity }。
quiz-cost-tiles = 骨牌的块数
quiz-cost-calls = 调用的总次数（包括第一次）
quiz-cost-marks = 被填上的方格数
quiz-cost-leaves = 规模为 1 的调用的次数
quiz-cost-depth = 递归工作栈的最大深度
quiz-cost-time = 运行时间，其中规模为 1 的调用耗时 1，规模更大的调用自身耗时 { $local_cost }
quiz-cost-recurrence = 写出递推式：怎样用 T({ $smaller }) 表示 T({ $var })？
quiz-cost-closed-form = 求出通项：T({ $var }) 的精确值是多少？式中不能再有 T，乘方写成 2^k。
quiz-cost-growth = T({ $var }) 的渐近阶是什么？Θ(…) 可以写成 O(…)。
quiz-cost-syntax = 读不懂这个式子。可以使用数字、k、n、T(…)、log、+ - * / ^ 和括号。
quiz-cost-no-recurrence = 递推式里要出现更小棋盘的 T，通项是下一问。
quiz-cost-unexpected-recurrence = 这一问的答案里不能再有 T。
quiz-cost-exact = O(…) 只表示阶，那是最后一问。这里请换成精确的数。
quiz-cost-no-smaller = 对 { $side } × { $side }（k = { $k }）来说，你的 T(…) 不对应更小的棋盘。子棋盘应写成 T({ $smaller })。
quiz-cost-value-mismatch = 对 { $side } × { $side }（k = { $k }），你的式子得 { $actual }，实际是 { $expected }。
quiz-cost-growth-mismatch = 从 16 × 16 到 256 × 256，你的式子前后之比是 { $actual }，而 T 的前后之比是 { $expected }。
quiz-cost-side-for-k = n 是边长 2^k，放在指数上就增长得太快了。这里是不是应该写 k？

## Hints

quiz-hint-base = 多大的子棋盘里只剩下特殊方格？
quiz-hint-half = 子棋盘的边长是本次调用的一半，而且必须是整数。
quiz-hint-halves = 上半部分的行下标从 { $tr } 开始，下半部分从 { $tr }+{ $s } 开始；左半部分的列下标从 { $tc } 开始，右半部分从 { $tc }+{ $s } 开始。
quiz-hint-test = 把 { $dr } 和 { $tr }+{ $s } 比较，{ $dc } 和 { $tc }+{ $s } 比较。相等时属于下半部分或右半部分。
quiz-hint-then = 特殊方格原样传下去，边长是 { $s }。
quiz-hint-centre = 中心四格的行下标是 { $tr }+{ $s }-1 和 { $tr }+{ $s }，列下标是 { $tc }+{ $s }-1 和 { $tc }+{ $s }。
quiz-hint-label = 填入的是本次调用自己的骨牌编号，更深的调用改不了它。
quiz-hint-else = 它的特殊方格就是上一行刚填的那一格。
quiz-hint-recurrence = 一次调用要处理几个子棋盘？除了递归调用，本层还要加上多少？
quiz-hint-one-path = 四次递归调用是依次执行的，同一时刻只有一个在栈里。
quiz-hint-values = 边长为 1、2、4、8 时，T 依次是 { $values }。
quiz-hint-levels = 边长每减半一次就多一层，一共减半 k = log n 次。
quiz-hint-series = 最后一层有 { $cells } 次调用，上面各层合计 1 + 4 + 16 + … = ({ $cells } - 1)/3 次。
quiz-hint-growth = 只保留增长最快的一项，再去掉它的常数系数。
