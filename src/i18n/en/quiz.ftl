## Headers and prompts

quiz-header = Quiz: { $topic } · { $score }
quiz-topic-board = tile order
quiz-topic-code = fill in the code
quiz-topic-calls = what comes next
quiz-topic-cost = the cost
quiz-prompt = Type your answer, or `hint`, `reveal`, `skip` or `leave`.
quiz-prompt-next = Press Enter for another, or type `leave`.
quiz-prompt-listing = Try again. Enter shows the whole listing.
quiz-prompt-open = The question is still open. `quiz` shows it again.
quiz-letters = The quadrants are A and B at the top, and C and D under them.

## Tile order

quiz-board = Which tiles does the program number { $next } to { $last }? Type their letters in order, one or several at a time.
quiz-board-complete = Which tiles does the program number { $next } to { $last }? Type all their letters in order, on one line.
quiz-board-last = Which tile does the program number { $last }? Type its letter.
quiz-board-answer-format = Type letters that are on the board, or one cell of a tile.
quiz-board-answer-format-complete = Type letters that are on the board.
quiz-board-rule = A call numbers the tile at its own centre first. Then it finishes its quadrants one by one: { $order }.
quiz-board-next = The next tile is at the centre of the { $side } × { $side } square at { $origin }.
quiz-board-numbered = { $letter } is already tile number { $number }.
quiz-board-inner = { $letter } is the tile of the { $side } × { $side } square at { $origin }. That is inside a larger square, whose own tile is numbered first.
quiz-board-later = { $letter } is the tile of the { $side } × { $side } square at { $origin }. The { $other } × { $other } square at { $from } comes first, and is not finished.

## Fill in the code

quiz-code-base = Line { $line }: what is the base case condition?
quiz-code-half = Line { $line }: what is the side of a quadrant?
quiz-code-test = Line { $line }: which condition tests for the special square in the { $quadrant } quadrant?
quiz-code-then = Line { $line }: the { $quadrant } quadrant has the special square. What are the five arguments?
quiz-code-mark = Line { $line }: which row and column are marked for the { $quadrant } quadrant, and with what?
quiz-code-else = Line { $line }: the { $quadrant } quadrant had no special square. What are the five arguments?
quiz-code-count = { $count ->
        [1] Type one expression, or the whole line.
       *[other] Type { $count } comma-separated expressions, or the whole line.
    }
quiz-code-syntax = `{ $text }` is not an expression in the listing's language.
quiz-code-undefined-variable = The variable { $name } is not defined at this line.
quiz-code-assigns = `{ $text }` modifies a variable, but a value is expected here. To compare, use ==.
quiz-code-equivalent = { $entered }, which is equivalent to { $expected }
quiz-code-value-mismatch = With { $frame }, `{ $text }` is { $actual }, expected { $expected }.
quiz-code-incorrect-board = It produces this board, with { $count } wrong { $count ->
        [1] cell
       *[other] cells
    }.
quiz-code-off-board = The run reaches this board, then writes to { $cell }, out of bounds.
quiz-code-infinite-recursion = That causes infinite recursion.
quiz-code-float = `{ $text }` gives { $value }, a float, but sizes and indexes must be integers.
quiz-code-not-a-number = `{ $text }` is a boolean, but this language needs a number here.
quiz-code-not-a-boolean = `{ $text }` is a number, but this language needs a boolean here.
quiz-code-invalid-call-correct-board = The boards happen to be correct, but each call must be passed its own sub-board, with its special square inside.
quiz-code-reversed-operator = Write >= or <=, with the equals sign last.
quiz-code-compares = == only compares. To write to the board, use =.

## Cost

quiz-cost-definition = On a board of side n = 2^k, let T({ $var }) be { $quantity }.
quiz-cost-tiles = the number of tiles
quiz-cost-calls = the number of calls, including the first
quiz-cost-marks = the number of cells that are marked
quiz-cost-leaves = the number of calls of size 1
quiz-cost-depth = the maximum depth of the call stack
quiz-cost-time = the time, if a call of size 1 takes 1 unit, and any larger call { $local_cost } of its own
quiz-cost-recurrence = Write the recurrence: what is T({ $var }) in terms of T({ $smaller })?
quiz-cost-closed-form = What is T({ $var }) exactly, with no T in the formula? Write a power as 2^k.
quiz-cost-growth = What is the order of growth of T({ $var })? You may write O(…) for Θ(…).
quiz-cost-syntax = Cannot parse that formula. Use numbers, k, n, T(…), log, + - * / ^ and parentheses.
quiz-cost-no-recurrence = A recurrence must use T of a smaller board. The closed form comes next.
quiz-cost-unexpected-recurrence = This answer must not contain T.
quiz-cost-exact = The O(…) question comes last. Here, write the exact number instead.
quiz-cost-no-smaller = For { $side } × { $side } (k = { $k }), your T(…) is not a smaller board. A quadrant is T({ $smaller }).
quiz-cost-value-mismatch = For { $side } × { $side } (k = { $k }) that gives { $actual }, expected { $expected }.
quiz-cost-growth-mismatch = From 16 × 16 to 256 × 256, that grows by a factor of { $actual }, but T by { $expected }.
quiz-cost-side-for-k = n is the side, 2^k, so n in an exponent grows far too fast. Did you mean k?

## Hints

quiz-hint-base = Which sub-board contains only its special square?
quiz-hint-half = A quadrant is half as wide as the call's sub-board, and its side must be an integer.
quiz-hint-halves = The upper half starts at row { $tr }, and the lower at { $tr }+{ $s }. The left half starts at column { $tc }, and the right at { $tc }+{ $s }.
quiz-hint-test = Compare { $dr } with { $tr }+{ $s }, and { $dc } with { $tc }+{ $s }. Equal means the lower or the right half.
quiz-hint-then = The special square is passed unchanged, and the side is { $s }.
quiz-hint-centre = The centre lies between rows { $tr }+{ $s }-1 and { $tr }+{ $s }, and between columns { $tc }+{ $s }-1 and { $tc }+{ $s }.
quiz-hint-label = Write this call's own tile number, which no deeper call can change.
quiz-hint-else = Its special square is the cell that the line above has just marked.
quiz-hint-recurrence = How many quadrants does a call work on, and how much does it add itself?
quiz-hint-one-path = The four calls run one after the other, so only one of them is on the stack at a time.
quiz-hint-values = For sides 1, 2, 4 and 8, T is { $values }.
quiz-hint-levels = Each halving adds one frame, and the side is halved k = log n times.
quiz-hint-series = The last level has { $cells } calls. The levels above it have 1 + 4 + 16 + … = ({ $cells } - 1)/3 together.
quiz-hint-growth = Keep the term that grows fastest, and drop its constant factor.
