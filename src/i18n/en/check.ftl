## Input

paste-prompt = Paste your program or its output, then type `end` on its own line. After a board, Enter on an empty line also ends the input.
    .page = Paste your program or its output.
paste-until-eof = Paste your program or its output, then press Ctrl-D (on Windows, Ctrl-Z and Enter).
call-log-instructions = Add this line at the top of your function, above the base case, with your own variable names in this order. Then run `check` on the program's full output.
file-not-text = This is not a text file. If it is an archive, extract it. If it is a document, save its code as a source file.
check-flag-cli-only = { $flag } is a command-line option of `tromino check FILE`. Here, type `check FILE`, then `reveal` or `call`.
board-not-found = No board found. Expected rows of tile numbers, or a list of tiles. If your program prints neither, run `check` on the source file.
board-invalid-dimensions = Found { $rows } rows and { $cols } columns, but a board must be square and its side a power of two. Is part of the output missing?
board-too-large = The input is too large to check. The maximum board side is { $limit }.
crashed-no-board = This is a crash message with no complete board. Run `check` on the source file to find the line.
crashed-source-required = The program crashed. Run `check` on the source file to find the line.

## How the output was parsed

read-board = Parsed as { $side } × { $side }:
read-board-special = Parsed as { $side } × { $side }, with special square { $cell }:
read-last-board = The input has { $count } boards. Only the last one is checked.
read-blank = Row { $row } is one label short, so ({ $row }, { $col }) was read as a blank.
read-fill-value = { $label } does not match the other labels, so it is treated as the initial value of unmarked cells.
read-cell-triples = Parsed a list of { $count } tiles, three cells each, with coordinates starting at { $from }. Use `--origin` to override that.
read-corner-shape-list = Parsed a list of { $count } tiles, each a corner cell and a shape number, with coordinates starting at { $from }. Use `--origin` to override that.
read-log = Parsed a log of { $count } { $count ->
        [1] call
       *[other] calls
    }.
read-log-one-based = The log is 1-based. Rows and columns are shown here 0-based.
read-other-shapes = Shapes { $first } to { $last } best match the Ls that are missing these cells: { $order }. An online judge may expect a different numbering.
read-zero-as-tile = 0 is treated as a tile, based on the numbering. Start at 1 so that tiles cannot be confused with unmarked cells.

## The special square

special-outside-parsed-board = The special square { $cell } is outside the parsed { $side } × { $side } board. If you count from 1, add `--origin 1`.
special-unclear = The special square has the same label as an adjacent tile, so it could be any of { $cells }.
special-likely = The special square could be any of { $cells }, but only { $cell } matches the algorithm.
special-required = The special square cannot be determined from the output. Specify it with `--special ROW COL`.
special-prompt = Which special square did you give your program? Type its row and column exactly as you entered them, or press Enter to skip.
special-from-input = The special square is taken from your input, { $entered }, with coordinates starting at { $from }.
special-unresolved = { $cell } does not explain this output, whether 0-based or 1-based.
coordinate-error-swapped = row and column are swapped
coordinate-error-not-decremented = row and column are both off by one, as if 1 was not subtracted from 1-based input
coordinate-error-decremented = your program expects 1-based input, so add `--origin 1`
coordinate-error-from-bottom = rows are counted from the bottom
coordinate-error-as-x-y = the two numbers are read as x and y, with rows counted from the bottom
coordinate-error-unknown = no common input bug explains this
input-differs = If the input was { $size } { $row } { $col }, this board does not match it.

## Verdicts for an output: a label, then its description

verdict-label-algorithm = Correct
verdict-label-valid = Valid
verdict-label-invalid = Incorrect
verdict-label-unclear = Inconclusive
verdict-algorithm = : this is the divide-and-conquer tiling.
verdict-valid = : the board is tiled correctly, but this is not the divide-and-conquer tiling.
verdict-invalid = : this is not a valid tiling.
verdict-unclear = : the output does not have enough information.
unclear-one-label = Every tile has the same label, so they cannot be told apart. Give each tile its own number.
unclear-multiple-partitions = Adjacent tiles share a label, and can be split into Ls in more than one way. Give each tile its own number.
unclear-uncovered-or-tile = The cells with { $label } could be a tile or could be unmarked, and the numbering does not show which. Give each tile its own number, starting at 1.
suggest-larger-board = Some bugs only appear on larger boards. Try 8 × 8 too.

## Tile numbering

convention-number = Tiles are numbered from { $first } in call order: { $order }.
convention-cycle = Labels cycle from { $low } to { $high } in call order: { $order }.
convention-shape = Tiles are labelled by shape.
convention-color = Tiles are labelled by colour, so that neighbours differ.
convention-by-depth = Tiles are labelled by the size of their call.
convention-row-major = Tiles are numbered by first appearance, row by row.
convention-custom-list-order = The tiles are not listed in call order.
convention-per-call-order = Tiles are numbered in call order, and the quadrant order varies between calls.
convention-postorder = Tiles are numbered in postorder: each one after the tiles of its four quadrants.
convention-by-level = Tiles are numbered level by level, largest calls first.
numbering-irregular = The shapes are correct, but the numbering is irregular, which may cost you points. { $detail }
numbering-swapped = The numbers of tile { $a } at { $here } and tile { $b } at { $there } are swapped.
numbering-gaps = It has gaps: { $last } is followed by { $next }, at { $cell }. { $reason }
numbering-counter-before-base-case = Calls of size 1 use up a number too, so the counter is incremented before the base case. Move the increment after it.
numbering-counter-twice = The counter should be incremented once per tile.
numbering-out-of-order = The tile at { $cell } is { $label }, expected { $expected } in call order.
labels-by-depth = Many tiles share a label. If each should have its own number, all calls must share one counter.

## Faults in a board

more-faults = and { $count } more
fault-not-an-l = Label { $label } is on { $count } { $count ->
        [1] cell that does
       *[other] cells that do
    } not form an L: { $cells }
fault-uncovered = { $count } { $count ->
        [1] cell is
       *[other] cells are
    } not covered: { $cells }
fault-several-blanks = { $count } cells are not covered, and only one can be special: { $cells }
fault-no-special = No cell is left as the special square.
fault-special-covered = The special square { $cells } is covered by tile { $label }.
fault-overlap = More than one tile covers { $cells }.
fault-off-board = A tile is out of bounds at { $cells }.
fault-malformed-lines = { $count ->
        [1] The line `{ $numbers }` is not a tile.
       *[other] { $count } lines are not tiles, and the first is `{ $numbers }`.
    } A tile is a row, a column and one of the four shape numbers, or three cells.
fault-wrong-size = The board is { $side } × { $side }, but the expected size is { $asked }.
fault-wrong-square = The special square is { $found }, expected { $given }: { $reason }.

## Call logs

log-invalid-first-call = The first call is ({ $values }). Expected 0, 0, a row, a column and a power of two. Is the start of the log missing?
log-complete = All calls are correct.
log-truncated = These { $count } calls are correct, but a complete run makes { $total }. If the program crashed, it crashed after the last one.
log-next-mark = The next step should mark { $cell } for a { $quadrant } quadrant. Check that line.
log-argument = { $name } is { $actual }, expected { $expected }
log-per-call-order = All calls are correct, and the quadrant order varies between calls.
log-without-board = The input has no board, so only the calls were checked, not the marks.
log-ignored = Only the board was checked, not the log. { $reason }
log-base-case = The log ends at the first call of size 1, which should return immediately. Check the base case.
log-no-single-cells = These calls are correct, but none has size 1. Either the print statement is below the base case, or the function returns at size 2.
log-board-parse-failed = The rows of numbers next to the log could not be parsed as a board, so only the calls were checked.
log-correct-board-incorrect = So the bug is in the code that marks cells or prints the board.
fault-wrong-call = Call { $number } is the first wrong call: { $arguments }. It is { $actual }, but the { $quadrant } call of { $caller } should be { $expected }.
fault-extra-call = Call { $number }, { $actual }, comes after the run should have ended.
fault-no-base-case = Call { $number }, { $actual }, is made by a call of size 1, which should return immediately. Check the base case.
fault-missing-call = Before call { $number }, { $caller } returns without making its { $quadrant } call, { $expected }.

## Bugs that reproduce an output

bug-match-single = This bug reproduces your output exactly: { $detail }.
bug-match-multiple = { $count } different bugs reproduce your output exactly. Here are { $shown }:
bug-match-none = No single common bug reproduces this board.
bug-search-board-too-large = The bug search supports boards up to { $limit } × { $limit }.
bug-description-comparisons = every { $expected } is written as { $wrong }
bug-description-swapped-tests = the { $a } and { $b } conditions are swapped
bug-description-swapped-cases = the { $a } and { $b } else branches are swapped
bug-description-no-mark = the { $quadrant } branch marks no cell
bug-description-shared-mark = the { $quadrant } mark uses the shared counter, not the local { $t }
bug-description-mark = the { $quadrant } mark uses { $wrong } instead of { $expected }
bug-description-call = the { $quadrant } call after "{ $branch }" passes { $wrong } instead of { $expected }
bug-description-test = the { $quadrant } condition compares { $name } with { $wrong } instead of { $expected }
diverges-at-step = It diverges from a correct run at step { $step }.
distinguishing-board = To tell them apart, run your program on { $side } × { $side } with special square { $cell }, and check that output.
no-distinguishing-board = They give the same output on every board up to 16 × 16, so check each of these lines.
first-wrong-call = The first call that leaves a cell uncovered is { $call }: one tile should cover { $cells }.
source-required = The output alone does not show the cause. Run `check` on the source file to find the line.
type-to-debug = To step through it, start tromino and type:
type-to-match = To reproduce this board, type at the tromino prompt:
type-to-compare = To see what a correct program does there, start tromino and type:
debugger-at-bug = The debugger has this bug loaded, at step { $step }. Try `show`, `back` and `step`.
debugger-at-call = The debugger is at that call, step { $step } of a correct run. Try `show`.

## Verdicts for a source file

program-algorithm = Passed { $boards }/{ $boards } boards: { $function } gives the divide-and-conquer tiling.
program-valid = Passed { $boards }/{ $boards } boards: { $function } gives a valid tiling, but not always the divide-and-conquer one.
program-invalid = Passed { $passed }/{ $boards } boards: { $function } has a bug.
program-unclear = Passed { $passed }/{ $boards } boards: the other results of { $function } are inconclusive.
program-passes-with-substituted-call = Inconclusive: { $function } passed { $boards }/{ $boards } boards, but only after tromino replaced the file's first call.
program-syntax-error = Syntax error: the file cannot run. On its own, { $function } passed { $passed }/{ $boards } boards.
program-possible-syntax-error = Possible syntax error: one line could not be parsed, so the file may not run. On its own, { $function } passed { $passed }/{ $boards } boards.

## Findings and advice for a source file

program-smallest-failing-board = The smallest failing board is { $side } × { $side }, with special square { $cell }:
program-function-only = Input and output code was not checked. To check it, run `check` on the program's output.
program-out-of-bounds-write = Line { $line } also writes to { $cell }, which is outside the board.
program-too-slow = The program is slow, so only { $count } boards were tested.
program-labels-shared = The tile shapes are correct, but some adjacent tiles share a label. Give each tile its own number.
program-first-violation = The first wrong step is step { $step }. { $detail }
program-cause = { $count ->
        [1] The bug is at line { $lines }. With one change there, all boards pass.
       *[other] The bugs are at lines { $lines }. With those lines changed, all boards pass.
    }
program-no-repair = No small fix was found that passes all boards. Start from the first wrong step.
program-repair-hint = { $count ->
        [1] Line
       *[other] Lines
    } { $lines }: { $hint }
program-debugger-at-violation = The debugger is at the first wrong step, and `diverge` returns to it. { $recheck }
program-offer-hint = `hint` describes the bug, and `reveal` shows the fix.
program-offer-reveal = `reveal` shows the fix.
program-offer-reveal-flag = `--reveal` shows the fix.
program-apply-repair = Apply the fix in your own file. { $recheck }
    .page = Now apply the fix yourself. { $recheck }
program-debug-instructions = To step through it, start tromino and type:
program-passes-current-board = Every step is correct on this board. `check` tests all the small boards.
program-label-reused = All tile shapes are correct. This is the first tile to reuse an adjacent tile's label.
program-on-board = On { $side } × { $side } with special square { $cell }: { $note }
program-column-first = The function takes the column before the row. If the input gives the row first, the board will be transposed.
program-suspect-first-call = The first call, on line { $line }, does not seem to describe the whole board. Check its arguments and their order.
program-rewrite-first = First rewrite the line that could not be parsed. Then `check` can search for a fix.
program-syntax-first = Fix the syntax error first. Then `check` can search for other fixes.
program-skipped = { $count ->
        [1] Line { $lines } calls a function that is not defined in this file, so it was skipped.
       *[other] Lines such as { $lines } call functions that are not defined in this file, so they were skipped.
    } This matters only if the skipped code writes to the board.
program-no-boards = There are no boards to test. The side must be at least 2, and the special square must be on the board. The default sides are 2 to 16.
program-recheck-reload = After editing, `reload` checks it again.
    .page = Edit it under My program, and check it again.
program-recheck-paste = Type `check -` to paste the new version.
    .page = Edit it under My program, and check it again.
program-arguments-unchecked = Also not checked: the arguments on line { $line }, and whether the file compiles.
program-no-first-call = tromino made the first call itself, and did not check whether the file compiles.
program-fewer-boards = Only { $count } boards were tested, because of the program's array sizes or running time.

## The first wrong step

violation-in-call = In { $call }, { $detail }
violation-crash = Runtime error at line { $line }: { $reason }
violation-aliased-row = Line { $line } marks { $cell }, and the same column changes in other rows too.
violation-label-reused = Line { $line } writes { $label } to { $cell }, but an adjacent tile already has that label.
violation-special-overwritten = line { $line } marks { $cell }, which is this call's special square.
violation-misplaced-write = line { $line } marks { $cell }, but this call's { $quadrant } corner at the centre is { $expected }.
violation-extra-write = line { $line } marks { $cell }, but this call's L is { $cells }.
violation-label-mismatch = line { $line } writes { $label } to { $cell }, but this call began its L with { $expected }.
violation-wrong-call = line { $line } should pass the { $quadrant } { $side } × { $side } at { $origin }, with special square { $special }. But { $arguments }.
violation-invalid-sub-board = line { $line } should pass the { $quadrant } quadrant, but its arguments are not a square.
violation-duplicate-call = line { $line } makes a second call for the { $quadrant } quadrant.
violation-no-base-case = the call has only cell { $cell } and should return immediately, but it continues to line { $line }.
violation-missing-write = the call returns at line { $line } without marking { $cell }, its { $quadrant } corner at the centre.
violation-missing-call = the call returns at line { $line } without covering its { $quadrant } { $side } × { $side } at { $origin }.
violation-related-line = Line { $line } is also involved.
violation-partial-repair = A change at line { $line } fixes part of it.
violation-array-too-small = Runtime error at line { $line }: a board of side { $side } needs index { $index }, but the array is too small. Check where it is allocated.

## Hints for a fix

repair-hint-value = `{ $code }` is the wrong value here.
repair-hint-offset = `{ $code }` is off by one or by another offset. Compute it for one call and compare with the board.
repair-hint-operator = `{ $code }` has the wrong operator.
repair-hint-comparison = `{ $code }` is the wrong comparison. Test it with a boundary value.
repair-hint-logic = `{ $code }` has a logic error. Check in which cases it is true.
repair-hint-equality = `{ $code }` mixes up assignment and comparison.
repair-hint-swapped-values = two values in `{ $code }` are swapped.
repair-hint-counter = check `{ $code }`. The counter must be incremented exactly once per tile.
repair-hint-division = `{ $code }` gives a float, but sizes and indexes must be integers.
repair-hint-missing-call = a call is missing here. Each of the four quadrants needs one.
repair-hint-missing-mark = a mark is missing here. Each L has three cells.
repair-hint-extra-statement = `{ $code }` should not run here.
repair-hint-base-case = the base case is missing. A single cell needs no tile and no calls.
repair-hint-return = the call should return after this branch, but it continues.
repair-hint-braces = this branch ends in the wrong place. Braces decide where a block ends, not indentation.
repair-hint-indentation = the indentation puts this in the wrong block.
repair-hint-semicolon = a stray semicolon ends this statement early, so the code after it always runs.
repair-hint-else = check which of these branches should be mutually exclusive.
repair-hint-break = this case falls through to the next one.
repair-hint-statement-order = these statements run in the wrong order.
repair-hint-shared-variable = all calls share one `{ $code }`, so the recursive calls overwrite it. Each call needs its own.
repair-hint-global = each call has its own `{ $code }` here, but they must all share one.
repair-hint-passed-by-value = `{ $code }` is passed by value, so each call changes a copy that its caller never sees.
repair-hint-aliased-rows = `{ $code }` makes every row refer to the same list. Each row needs its own.
repair-hint-call-parentheses = `{ $code }` is never called here. Check the parentheses.
repair-hint-arguments = `{ $code }` does not pass this quadrant and its special square.
repair-hint-coordinate-pair = `{ $code }` is the wrong cell: both its row and its column are off.
repair-hint-continue = after this branch, the loop should continue with its next iteration.
repair-hint-missing-return-value = `{ $code }` can reach its end without returning a value.
repair-hint-uninitialized = `{ $code }` is used but never initialized.
repair-hint-undeclared = `{ $code }` is never declared.
repair-hint-indexes = in `{ $code }`, the row and the column each need their own brackets.

## Diffs

diff-line-actual = line { $line }, actual
diff-line-expected = line { $line }, expected
diff-more-lines = and { $count } more similar { $count ->
        [1] line
       *[other] lines
    }
diff-line-added = line { $line }, add
diff-line-removed = line { $line }, remove
