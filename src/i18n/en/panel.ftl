## Shared terms. Any message may also use the course's variable names.

verbatim = { $text }
is-true = true
is-false = false
quadrant-top-left = { $letters ->
        [yes] A
       *[no] top-left
    }
quadrant-top-right = { $letters ->
        [yes] B
       *[no] top-right
    }
quadrant-bottom-left = { $letters ->
        [yes] C
       *[no] bottom-left
    }
quadrant-bottom-right = { $letters ->
        [yes] D
       *[no] bottom-right
    }

## The banner

banner-title = tromino { $version }: the chessboard cover, one step at a time
banner-heading-learn = Learn
banner-heading-explore = Explore
banner-heading-check = Check
banner-learn = `lesson 1` starts a course of { $total } short lessons.
banner-explore = `step`, `back` and `show stack` walk through the recursion.
    .page = `step` and `back` walk through the recursion, and `quiz` tests you.
banner-check = `check FILE` finds the bug in your own program.
banner-help = `help` lists the main commands. 中文：`set lang zh`
banner-resume = `resume` restores your last session. `help` lists the main commands.
banner-heading-quick-start = Quickstart
banner-heading-practise = Practise
banner-next = { $completed } of { $total } lessons are done. `lesson { $number }` is next.
banner-continue-lesson = { $completed } of { $total } lessons are done. `lesson { $number }` resumes where you left off.
banner-all-done = All { $total } lessons are done. `lessons` lists them.
banner-quick = `lesson quick` covers the lab basics in 20 minutes.
banner-quick-continue = `lesson quick` resumes where you left off.
banner-quiz = `quiz` asks exam practice questions.

## The status line

position = step { $step } of { $total }
at-step = step { $step }
at-step-built-in = step { $step }, { $side } × { $side } { $cell }
at-step-user-program = step { $step }, your code, { $side } × { $side } { $cell }
status = { $position } · depth { $depth } · { $tile_count } { $tile_count ->
        [1] tile
       *[other] tiles
    } begun, { $finished } of { $tiles } finished
status-diverged = { $position } · depth { $depth } · the run has gone wrong
step-summary = { $position }: { $sentence }

## The call stack

stack-title = call stack · counter { $counter }
stack-empty = (the stack is empty)
stack-newer = … { $count } newer { $count ->
        [1] frame
       *[other] frames
    }
stack-older = … { $count } older { $count ->
        [1] frame
       *[other] frames
    }
stack-title-without-counter = call stack
frame-suspended-at = waits at line { $line } ({ $quadrant })

## Code and values

code-flagged = ! marks a line that differs from the correct program.
values-test = { $row } and { $col }: { $result }
values-return = back from { $call }
values-push = push ({ $arguments })
values-pop = pop ({ $arguments })
values-loop-test = q = { $q }: { $result }

## The board legend

viewport-origin = +0 is { $cell }
legend-sub-board = ▸▾ this sub-board
legend-local-special = ( ) its special square
legend-reserved = ∘N reserved for tile N, unmarked
legend-tile-outline = └─ a tile
legend-half-blocks = ▀▄█ covered cells, two rows per line
legend-special = ███ special square
legend-last-write = {"["} ] just marked
legend-reserved-outline = ╚═ reserved, not yet marked
legend-dense-special = X special square
legend-dense-last-write = {"*"} just marked
legend-dense-local-special = @ its special square

## Step descriptions

narration-start = Nothing has run yet, and the stack is empty. `step` makes the first call.
narration-first-call = The first call gets a frame. It must cover the whole { $side } × { $side } board except the special square { $special }.
narration-call = A new frame covers the { $quadrant } quadrant: { $side } × { $side } at { $origin }, with special square { $special }. Its caller waits at line { $line }.
narration-tile = This call takes tile { $tile } and splits into four { $half } × { $half } quadrants. One cell of the L is reserved in each of the three with no special square.
narration-contains-special = The special square { $special } is in the { $quadrant } quadrant, so that quadrant needs no cell of tile { $tile }.
narration-lacks-special = The special square { $special } is not in the { $quadrant } quadrant, so that quadrant needs a cell of tile { $tile }.
narration-mark = The { $quadrant } quadrant has no special square, so its corner at the centre, { $cell }, gets tile { $tile } and becomes special. Tile { $tile } now has { $count } of its 3 cells.
narration-leaf-return = Base case: a 1 × 1 board is only its special square, so the call returns. Its caller resumes at line { $line }.
narration-return = The { $side } × { $side } sub-board at { $origin } is covered, so its frame is popped. Its caller resumes at line { $line }, and its own { $t } is still { $tile }.
narration-end = The first call returns, and the stack is empty. The board is covered with { $tiles } { $tiles ->
        [1] tile
       *[other] tiles
    }.
narration-frame = Frame { $number } covers { $side } × { $side } at { $origin }, with special square { $special }. It { $state }. `down` moves toward the newest frame.

## Step descriptions without the call stack

narration-simple-start = Nothing has run yet. `step` starts the program.
narration-simple-first-call = The program must cover the whole { $side } × { $side } board except the special square { $special }.
narration-simple-call = The program moves to the { $quadrant } quadrant: { $side } × { $side } at { $origin }, in which { $special } needs no tile.
narration-simple-tile = Tile { $tile } goes at the centre. One cell of the L is reserved in each of the three quadrants with no special square.
narration-simple-leaf-return = That quadrant is the single cell { $origin }, so there is nothing to do.
narration-simple-return = The { $side } × { $side } sub-board at { $origin } is covered. The program returns to the larger square around it.
narration-simple-end = The board is covered, with { $tiles } { $tiles ->
    [1] tile
    *[other] tiles
    }.

## Steps of a program with a bug

bug-first-violation = First wrong step. { $detail } Expected: { $expected }.
bug-call = Line { $line } calls { $call }.
bug-tile = This call takes tile { $tile }.
bug-test = The { $quadrant } condition on line { $line } is { $result }.
bug-mark = Line { $line } writes { $tile } to { $cell }.
bug-overwrite = Line { $line } writes { $tile } to { $cell }, overwriting { $old }.
bug-mark-special = Line { $line } writes { $tile } to { $cell }, which is the special square.
bug-return = { $call } returns to line { $line }.
bug-end = The run ended, and the board is wrong. `diverge` goes to the first wrong step.
bug-end-harmless = The run ended. Some steps were wrong, but this board is still correct.
crash-off-board = Crash: line { $line } writes to { $cell }, out of bounds. Java would throw an index exception; C would silently corrupt memory.
crash-no-base-case = Crash: infinite recursion, because it did not stop at size 1. Before the stack overflows, line { $line } writes to { $cell }, out of bounds.
crash-overflow = Crash: infinite recursion. The stack is { $depth } frames deep, and a real program would continue until a stack overflow.
