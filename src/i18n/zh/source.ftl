## Loading

source-paste-prompt = 请粘贴你的程序，然后另起一行输入 `end`。
    .page = 请粘贴你的程序。
source-nothing-pasted = 没有粘贴任何内容。
source-not-loaded = 还没有载入你的程序。用 `load 文件` 打开一个。
source-no-file = tromino 不知道 { $name } 在哪里。`load { $name }` 可以打开这个文件，棋盘和断点都会保留。
source-smaller-board = 原来的棋盘对这个程序来说太大，边长已改为 { $side }。
source-unloaded = 现在是内置程序。
source-built-in-only = 这只适用于内置程序。`unload` 可回到内置程序。
source-overwrite-forbidden = { $name } 是你的程序，tromino 不会改写它。请换一个文件名。
source-was-pasted = 这个程序是粘贴进来的，没有文件。可以用 `check -` 或 `load` 粘贴改好的程序。
setting-built-in = { $name } 已设为 { $value }，只对内置程序有效，你的程序保持原样。

## Load errors

source-at-line = { $name } 第 { $line } 行：{ $reason }
source-too-large = 源文件有 { $bytes } 字节，上限是 { $limit } MiB。
source-side-too-large = 边长是 { $side }，而自己的程序最多支持 { $limit }。`unload` 可回到内置程序，它支持更大的棋盘。
source-limit-exceeded = { $quantity }达到 { $actual }，超过了上限 { $limit }。请简化这部分代码，或删去递归函数用不到的内容。
limit-classes = 类的个数
limit-functions = 函数的个数
limit-locals = 单个函数的局部变量个数
limit-instructions = 编译后的指令数
limit-symbols = 标识符的个数
limit-macro-tokens = 宏展开的记号数
limit-macro-depth = 宏展开的深度
limit-parser-operations = 语法分析的操作数
limit-nesting = 嵌套深度
limit-expression-tokens = 这个表达式的记号数
internal-error = tromino 内部错误：{ $detail }。这是 tromino 的问题，与文件无关。
source-syntax = 这里有语法错误。
source-possible-syntax = 这一行有语法错误，或者用了 tromino 不支持的语法。如果你的编译器接受它，请换一种写法。
source-missing-token = 这里有语法错误：缺少 { $token }
source-indentation = 这一行的缩进与同一代码块的其他行不一致。
source-wide-space = 这是中文全角空格，代码里要用半角空格。
source-punctuation = “{ $token }”是中文标点，代码里要用英文标点：{ $ascii }
source-no-recursion = 这里没有调用自己的函数，没有可以跟踪的递归。
source-no-board = { $function } 没有把骨牌写进可以跟踪的数组，所以没有棋盘可显示。
source-no-roles = 无法确定 { $function } 各参数的含义。请给出第一次调用，例如 `call "{ $function }(0, 0, row, col, side)"`；在命令行上则用 `--call`。
source-invalid-entry-call = 这个调用没有进入递归。请按程序里的写法来写，用 side、k、row、col 表示棋盘。
source-array-too-small = 棋盘边长是 { $requested }，而数组最多只能容纳 { $side }，请在文件里把它改大。
source-unsupported = tromino 不支持 `{ $code }`，而它可能影响棋盘。
source-external-value = `{ $code }` 需要第 { $from } 行得到的值，它来自输入、库或别的文件，tromino 无法得知。
source-not-a-program = { $name } 不是 .c、.cpp、.cc、.java 或 .py 文件。
source-unknown-language = 语言只能是 c、cpp、java 或 python。
source-undeclared = 这个文件里没有声明 `{ $name }`。是拼错了，还是来自某个库？

## Inferred parameter roles

inference-summary = { $name } 按函数 { $function } 理解：{ $parts }。{ $advice }
inference-corner = ({ $names }) 是左上角
inference-centre = ({ $names }) 是中心
inference-far-corner = ({ $names }) 是右下角
inference-special = ({ $names }) 是特殊方格
inference-side = `{ $names }` 是边长
inference-exponent = 2^{ $names } 是边长
inference-board = `{ $names }` 是棋盘
inference-board-one-based = `{ $names }` 是棋盘（下标从 1 起，这里从 0 起显示）
inference-supplied-names = { $summary }文件里缺少 { $names }，已自动补上。
inference-skipped = { $summary }已跳过 { $count } 行看来与棋盘无关的代码：第 { $lines } 行。
inference-arguments-overridden = { $summary }第 { $line } 行传入的参数不像是整个棋盘，所以改用 tromino 给的参数，请检查这一行。
inference-board-passed-by-value = { $summary }棋盘是按值传递的，每次调用填的都是副本。这里显示第一次调用的那一份。
inference-override-command = 如果不对，请看 `help call`。
inference-override-flag = 如果不对，可以用 `--call` 给出第一次调用。

## Breakpoints and expressions

break-no-code = 第 { $line } 行没有可停下的步骤。`show code` 可查看行号。
no-such-variable = 程序里没有名为 { $name } 的变量。
no-variable-here = 当前栈帧里没有名为 { $name } 的变量。`up` 可以切换到调用者的栈帧。
no-such-label = 程序从未写入编号 { $tile }。
print-syntax = `{ $text }` 不是表达式。例如：`print size / 2`
print-unknown = 这里无法求出 `{ $text }` 的值。
print-evaluation-failed = 无法求值：{ $reason }

## The panel

user-program-stack-title = 递归工作栈（栈顶在上）
user-program-stack-title-globals = 递归工作栈（栈顶在上）· { $values }
user-program-suspended-at = 在第 { $line } 行等待
values-user-program-test = { $test }：{ $result }
values-result = { $call } 返回 { $value }

## Step descriptions

user-program-sentence-pair = { $first }{ $second }
user-program-frame = 栈帧 #{ $number } 是 { $call }，正{ $state }。`down` 回到较新的栈帧。
user-program-first-call = 第一次调用 { $call } 入栈。
user-program-call = 第 { $line } 行调用 { $call }。
user-program-call-quadrant = 第 { $line } 行发起调用，覆盖{ $quadrant }的 { $side } × { $side } 子棋盘，左上角为 { $origin }。
user-program-call-not-quadrant = 第 { $line } 行发起调用，范围是左上角为 { $origin } 的 { $side } × { $side }，它不是调用者的四个子棋盘之一。
user-program-special = 它的特殊方格是 { $special }。
user-program-special-outside = 它的特殊方格 { $special } 不在这个范围内。
user-program-test = 第 { $line } 行的条件{ $result }。
user-program-one-cell = 本次调用只有一个方格 { $origin }。
user-program-special-quadrant = 在左上角为 { $origin } 的 { $side } × { $side } 棋盘里，特殊方格 { $special } 位于{ $quadrant }子棋盘。
user-program-switch = 第 { $line } 行的 switch 按值 { $value } 选择分支。
user-program-tile = 本次调用取得编号 { $label }，用于左上角为 { $origin } 的 { $side } × { $side } 棋盘中心的 L 形骨牌。
user-program-statement = 第 { $line } 行执行 `{ $code }`。
user-program-assigns = 第 { $line } 行赋值：{ $values }。
user-program-mark = 第 { $line } 行在 { $cell } 填上 { $label }。
user-program-mark-corner = 在 { $origin } 起的 { $side } × { $side } 棋盘里，这是正中四格的{ $quadrant }一格。
user-program-mark-outside = 它不在本次调用负责的范围内（左上角为 { $origin } 的 { $side } × { $side }）。
user-program-mark-off-board = 它在棋盘之外，只是数组还有空位。
user-program-mark-aliased = 其他行与这一行是同一个列表，所以也跟着变了。
user-program-mark-special = 那是特殊方格。
user-program-mark-overwrite = 那里原本已填了 { $old }。
user-program-return = { $call } 返回到第 { $line } 行。
user-program-return-covered = 左上角为 { $origin } 的 { $side } × { $side } 棋盘已全部填满，调用返回到第 { $line } 行。
user-program-return-uncovered = 调用返回到第 { $line } 行，左上角为 { $origin } 的 { $side } × { $side } 棋盘还有 { $count } 个方格没填。
user-program-end = 第一次调用返回，栈空了。棋盘上已全部填满。
user-program-end-uncovered = 第一次调用返回，还有 { $count } 个方格没填。
user-program-crash = 第 { $line } 行运行错误：{ $reason }你仍可以查看现场，或用 `back` 后退。
user-program-skipped = 跳过了第 { $line } 行：`{ $code }`

## explain

user-program-explain-arguments = 调用者传入 { $arguments }，并记下返回地址：{ $address }。
user-program-explain-frame-allocation = 新栈帧有自己的一份参数和局部变量，栈的深度变为 { $depth }。
user-program-explain-line = 第 { $line } 行是 `{ $code }`，代入数值：{ $values }
user-program-explain-frame = 只属于当前栈帧的变量：{ $frame }
user-program-explain-globals = 所有调用共用的变量：{ $values }

## Runtime errors

runtime-error-off-board = `{ $code }` 超出了棋盘，长度为 { $length } 时下标不能是 { $index }。
runtime-error-out-of-range = `{ $code }` 下标越界，长度为 { $length } 时下标不能是 { $index }。
runtime-error-expected-integer = `{ $code }` 需要整数，而 { $value } 是浮点数。
runtime-error-uninitialized = `{ $code }` 还没有赋值。
runtime-error-null = `{ $code }` 用到的数组或对象从未分配。
runtime-error-key-not-found = `{ $code }` 要找的元素不存在。
runtime-error-division-by-zero = `{ $code }` 的除数是 0。
runtime-error-number-out-of-range = `{ $code }` 里的数太大，或是不该为负的数成了负数。
runtime-error-type-mismatch = `{ $code }` 中某个值的类型不对。
runtime-error-argument-count = `{ $code }` 的参数个数不对。
runtime-error-uncaught-exception = 它抛出了异常，没有被捕获。
runtime-error-stack-overflow = 栈溢出，调用已超过 { $limit } 层。
runtime-error-step-limit = 步数超限，可能是死循环，或者计算量远超这个棋盘所需。
runtime-error-memory-limit = 内存超过上限 { $limit } MiB。

## Questions and exports

hint-user-program-line = 把栈帧里的值代入第 { $line } 行算一算。
answer-format-numbers = 参数 { $names } 的值
table-call = 调用
export-user-program = 程序：{ $name }。
