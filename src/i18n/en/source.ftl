## Loading

source-paste-prompt = Paste your program, then type `end` on its own line.
    .page = Paste your program.
source-nothing-pasted = Nothing was pasted.
source-not-loaded = No source file is loaded. `load FILE` opens one.
source-no-file = The path of { $name } is unknown. `load { $name }` opens the file, and keeps the board and breakpoints.
source-smaller-board = The board was too large for this program, so its side is now { $side }.
source-unloaded = Using the built-in program.
source-built-in-only = That command works only on the built-in program. `unload` switches to it.
source-overwrite-forbidden = { $name } is your source file, and tromino never overwrites it. Choose another name.
source-was-pasted = This program was pasted, so it has no file. Type `check -` or `load` to paste the new version.
setting-built-in = Set { $name } to { $value } for the built-in program. Your own is not affected.

## Load errors

source-at-line = { $name }, line { $line }: { $reason }
source-too-large = The source file is { $bytes } bytes, but the limit is { $limit } MiB.
source-side-too-large = The side is { $side }, but the limit for your own program is { $limit }. `unload` switches to the built-in one, which supports larger boards.
source-limit-exceeded = { $quantity } reached { $actual }, but the limit is { $limit }. Simplify that code, or remove what the function does not need.
limit-classes = The number of classes
limit-functions = The number of functions
limit-locals = The number of locals in one function
limit-instructions = The number of compiled instructions
limit-symbols = The number of identifiers
limit-macro-tokens = The number of tokens in macro expansion
limit-macro-depth = The macro expansion depth
limit-parser-operations = The number of parser operations
limit-nesting = The nesting depth
limit-expression-tokens = The number of tokens in this expression
internal-error = Internal error in tromino: { $detail }. This is a bug in tromino, not in the file.
source-syntax = Syntax error.
source-possible-syntax = This line has a syntax error, or syntax that tromino does not support. If your compiler accepts it, write it another way.
source-missing-token = Syntax error: missing { $token }
source-indentation = Indentation error: this line does not match the rest of its block.
source-wide-space = This is a Chinese full-width space. Use an ASCII space.
source-punctuation = “{ $token }” is Chinese punctuation. Use the ASCII character: { $ascii }
source-no-recursion = No recursive function was found, so there is nothing to step through.
source-no-board = No array was found that { $function } writes its tiles to, so there is no board to show.
source-no-roles = Cannot infer what the parameters of { $function } mean. Specify its first call, such as `call "{ $function }(0, 0, row, col, side)"`. On the command line, use `--call`.
source-invalid-entry-call = That call does not start the recursion. Write it as the program would, with side, k, row and col for the board.
source-array-too-small = The board has side { $requested }, but the array fits at most { $side }. Increase its size in the file.
source-unsupported = tromino does not support `{ $code }`, and the board may depend on it.
source-external-value = `{ $code }` depends on an unknown value from line { $from }: input, a library or another file.
source-not-a-program = { $name } is not a .c, .cpp, .cc, .java or .py file.
source-unknown-language = The language must be c, cpp, java or python.
source-undeclared = `{ $name }` is not declared in this file. Is it a typo, or from a library?

## Inferred parameter roles

inference-summary = { $name }, function { $function }: { $parts }. { $advice }
inference-corner = ({ $names }) is the corner
inference-centre = ({ $names }) is the centre
inference-far-corner = ({ $names }) the far corner
inference-special = ({ $names }) the special square
inference-side = `{ $names }` the side
inference-exponent = 2^{ $names } the side
inference-board = `{ $names }` the board
inference-board-one-based = `{ $names }` the board (1-based, shown 0-based)
inference-supplied-names = { $summary } Not defined in the file, so added: { $names }.
inference-skipped = { $summary } Skipped, as unlikely to affect the board: { $count ->
        [1] line
       *[other] lines
    } { $lines }.
inference-arguments-overridden = { $summary } The arguments on line { $line } do not describe a whole board, so tromino passes its own. Check that line.
inference-board-passed-by-value = { $summary } The board is passed by value, so each call marks a copy. The first call's is shown.
inference-override-command = If that is wrong, see `help call`.
inference-override-flag = If that is wrong, set the first call with `--call`.

## Breakpoints and expressions

break-no-code = No step runs on line { $line }. `show code` shows the line numbers.
no-such-variable = The program has no variable named { $name }.
no-variable-here = There is no variable named { $name } in this frame. `up` selects the caller's frame.
no-such-label = The program never writes the label { $tile }.
print-syntax = `{ $text }` is not an expression. For example: `print size / 2`
print-unknown = Cannot evaluate `{ $text }` here.
print-evaluation-failed = Evaluation failed: { $reason }

## The panel

user-program-stack-title = call stack
user-program-stack-title-globals = call stack · { $values }
user-program-suspended-at = waits at line { $line }
values-user-program-test = { $test }: { $result }
values-result = { $call } → { $value }

## Step descriptions

user-program-sentence-pair = { $first } { $second }
user-program-frame = Frame { $number } is { $call }. It { $state }. `down` moves toward the newest frame.
user-program-first-call = The first call, { $call }, gets a frame.
user-program-call = Line { $line } calls { $call }.
user-program-call-quadrant = Line { $line } makes a call that covers the { $quadrant } { $side } × { $side } at { $origin }.
user-program-call-not-quadrant = Line { $line } makes a call for { $side } × { $side } at { $origin }, which is not one of the caller's quadrants.
user-program-special = Its special square is { $special }.
user-program-special-outside = Its special square { $special } is outside it.
user-program-test = The test on line { $line } is { $result }.
user-program-one-cell = This call has the single cell { $origin }.
user-program-special-quadrant = In this call's { $side } × { $side } at { $origin }, the special square { $special } is in the { $quadrant } quadrant.
user-program-switch = The switch on line { $line } has the value { $value }.
user-program-tile = This call takes label { $label }, for the L at the centre of its { $side } × { $side } at { $origin }.
user-program-statement = Line { $line } runs `{ $code }`.
user-program-assigns = Line { $line } sets { $values }.
user-program-mark = Line { $line } writes { $label } to { $cell }.
user-program-mark-corner = That is the { $quadrant } centre cell of the { $side } × { $side } at { $origin }.
user-program-mark-outside = That is outside this call's { $side } × { $side } at { $origin }.
user-program-mark-off-board = That is outside the board, but inside the array.
user-program-mark-aliased = Other rows refer to the same list, so they change too.
user-program-mark-special = That is the special square.
user-program-mark-overwrite = It overwrites { $old }.
user-program-return = { $call } returns to line { $line }.
user-program-return-covered = The { $side } × { $side } at { $origin } is fully covered. Its call returns to line { $line }.
user-program-return-uncovered = The call returns to line { $line }, with { $count } { $count ->
        [1] cell
       *[other] cells
    } of its { $side } × { $side } at { $origin } uncovered.
user-program-end = The first call returns, and the stack is empty. The board is covered.
user-program-end-uncovered = The first call returns with { $count } { $count ->
        [1] cell
       *[other] cells
    } uncovered.
user-program-crash = Runtime error at line { $line }: { $reason } You can still inspect it, or go `back`.
user-program-skipped = Line { $line } is skipped: `{ $code }`

## explain

user-program-explain-arguments = The caller passes { $arguments }, and the return address: { $address }.
user-program-explain-frame-allocation = The new frame has its own parameters and locals. The depth is now { $depth }.
user-program-explain-line = Line { $line } is `{ $code }`. With its values: { $values }
user-program-explain-frame = Local to this frame: { $frame }
user-program-explain-globals = Shared by all calls: { $values }

## Runtime errors

runtime-error-off-board = `{ $code }` is outside the board (index { $index }, length { $length }).
runtime-error-out-of-range = `{ $code }` is out of bounds (index { $index }, length { $length }).
runtime-error-expected-integer = `{ $code }` needs an integer, but { $value } is a float.
runtime-error-uninitialized = `{ $code }` is uninitialized.
runtime-error-null = `{ $code }` uses a null (unallocated) array or object.
runtime-error-key-not-found = `{ $code }` looks up a missing key or element.
runtime-error-division-by-zero = `{ $code }` divides by zero.
runtime-error-number-out-of-range = `{ $code }` has a number that is too large, or negative where it must not be.
runtime-error-type-mismatch = `{ $code }` has a value of the wrong type.
runtime-error-argument-count = `{ $code }` has the wrong number of arguments.
runtime-error-uncaught-exception = uncaught exception.
runtime-error-stack-overflow = stack overflow (over { $limit } nested calls).
runtime-error-step-limit = step limit exceeded: an infinite loop, or far more work than this board needs.
runtime-error-memory-limit = memory limit of { $limit } MiB exceeded.

## Questions and exports

hint-user-program-line = Evaluate line { $line } with the values in the frame.
answer-format-numbers = the values of { $names }
table-call = call
export-user-program = The program is { $name }.
