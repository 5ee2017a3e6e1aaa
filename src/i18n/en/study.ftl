## Navigation

at-end = This is the end of the run.
at-start = This is the start of the run.
at-oldest-frame = This is the first call: it has no caller.
at-newest-frame = This is the newest frame.
origin-converted = Row { $typed_row }, column { $typed_col } (1-based) is { $dr }={ $row }, { $dc }={ $col }.
undid = Undid `{ $command }`.
undid-load = Restored the previous session.
nothing-to-undo = There is nothing to undo.
interrupted = Interrupted; nothing changed.
how-to-quit = To exit, type `quit` or press Ctrl-D.
    .page = Nothing is running.
paste-discarded = The remaining pasted lines were not run. To check a program or its output, type `check -` and then paste.
play-keys = { $speed }/s · Space pause · + - speed · q stop here · Ctrl-C cancel
play-paused = Paused ({ $speed }/s) · Space play · arrows step · q stop here
play-at-end = The run has ended. `restart`, then `play`, replays it.

## Breakpoints, watchpoints and bookmarks

break-set = Breakpoint { $number }: { $condition }. `continue` runs to it.
break-hit = Hit breakpoint { $number }: { $condition }.
watch-set = Watchpoint { $number }: cell { $cell }. `continue` runs until it is marked.
watch-special = Watchpoint { $number }: { $cell } is the special square; only a bug marks it.
watch-hit = Hit watchpoint { $number }: { $cell } is marked.
no-breakpoint-hit = No breakpoint or watchpoint was hit.
no-breakpoints = No breakpoints, watchpoints or bookmarks yet. Try `break size=2`.
deleted-all = Deleted { $count } { $count ->
        [1] breakpoint or watchpoint
       *[other] breakpoints and watchpoints
    }.
deleted-breakpoint = Deleted breakpoint or watchpoint { $number }.
deleted-bookmark = Deleted bookmark { $name }.
bookmark-set = Step { $step } is bookmarked. `goto { $name }` returns to it.
bookmark-at = bookmark at step { $step }

## Notes

note-added = Note added at step { $step }.
note-label = Note:
notes-truncated = `show notes` shows the rest.
no-notes = No notes yet. `note TEXT` adds one.
has-notes = { $notice } It has { $count } { $count ->
    [1] note, at step { $step }
    *[other] notes, the last at step { $step }
    }: see `show notes`.

## Files and sessions

saved = Saved { $count } { $count ->
        [1] command
       *[other] commands
    } to { $name }.
saved-lesson = Wrote the lesson { $name }, with one page per note.
loaded = Loaded { $name }.
resumed = Last session restored.
resumed-numbered = Restored session { $number } of { $count }. `resume list` lists all.
autosave-counts = { $commands } { $commands ->
        [1] command
       *[other] commands
    }, { $notes } { $notes ->
        [1] note
       *[other] notes
    }
replace-question = { $name } already exists. Overwrite it? (y/n)
replace-more-answers-question = { $name } has answers that are missing from your current attempt ({ $count }). Overwrite it and lose them? (y/n)
replace-changed-question = { $name } has been modified since tromino last loaded or saved it. Overwrite it? (y/n)
not-replaced = The file was not overwritten.

## Replay

replay-command = Replay { $number } of { $count }:
replay-keys = Enter or `step` advances, `back` goes back, `leave` exits.
replay-at-end = That was the last command. `leave` exits replay.
replay-at-start = This is the start of the replay.
replay-exited = Replay ended. The session continues from this step.
replay-closed = Replay closed. Your own session is restored.
replay-mismatch = Mismatch: the trace records step { $recorded }, { $recorded_top }, but the actual run is at step { $step }, { $top }.
replay-needs-step = This search takes too long to replay. Add its resulting `step` to the trace.
replay-notes = Notes in this trace: { $count }. Each shows at its step.
replay-page-state = last position in the lesson or quiz

## Settings

setting-changed = Set { $name } to { $value }.
settings-usage = Change one with `set NAME VALUE`. `set keep` saves the first seven as your defaults.
settings-saved = Saved the display settings as your defaults.
settings-cleared = Cleared the saved settings. Future sessions use the defaults.
setting-lang = language: en, zh
setting-labels = tile labels: number, cycle, shape, color
setting-code = listing: pseudo, c, java, python, rust
setting-names = names: textbook, num, r0, special-first, or cumulative renames, as in `set names t=k cover=chess`
setting-view = full, brief, or plain for screen readers
setting-color = auto, always, never
setting-ascii = ASCII-only drawing: auto, always, never
setting-origin = whether `new` is 0-based or 1-based
setting-order = the order of the four quadrants
setting-marks = textbook, or first: the whole L before any call
setting-first = the number of the first tile

## explain

return-address-line = line { $line } of { $call }
return-address-main = the main program
explain-start = The goal is to cover the { $side } × { $side } board with L-shaped tiles, except the special square { $special }. One function, { $cover }, does it by calling itself on each quadrant of the board. `step` makes the first call, and `show code` prints the function.
explain-call = Three things happen at a call.
explain-call-arguments = The caller passes the arguments, { $arguments }, and the return address: { $address }.
explain-call-frame-allocation = The locals { $t } and { $s } are allocated in a new frame at depth { $depth } of the call stack. They are uninitialized, and no other call can change them.
explain-call-entry = Control jumps to the start of { $cover }, line 1. The next step is at line { $next }.
explain-return = Three things happen at a return.
explain-return-result = The result is saved. Here it is on the board: the { $side } × { $side } sub-board at { $origin } is covered.
explain-return-nothing = The result is saved. Here the board does not change: a 1 × 1 board is only its special square.
explain-return-written = The result is saved: whatever this call wrote stays on the board.
explain-return-freed = The frame is popped: { $frame } is freed, and the depth is now { $depth }.
explain-return-control = Control jumps to the saved return address: { $address }. The caller does not start over; it resumes there.
explain-tile = This { $side } × { $side } board is too big to cover at once, so this call divides it.
explain-tile-number = The shared counter is incremented to { $tile }, and the local { $t } stores a copy. Deeper calls will change the counter, but not this { $t }.
explain-tile-split = { $s } = { $half } is the side of each quadrant. The special square { $special } is in the { $quadrant } one.
explain-tile-reserved-cells = The other three meet at the centre in { $cells }. One L there gives each of them a special square of its own.
explain-test = Line { $line } tests whether the special square { $special } is in the { $quadrant } quadrant.
explain-test-bounds = The { $quadrant } quadrant runs from { $first } to { $last }.
explain-test-values = With this frame's values, the condition is { $values }.
explain-test-contains-special = So the quadrant is already a smaller instance of the same problem, and its call is passed { $cell } unchanged.
explain-test-lacks-special = So its corner { $cell } will be marked, and passed to its call as the special square.
explain-mark = Line { $line } runs: { $values }.
explain-mark-corner = { $cell } is the corner of the { $quadrant } quadrant that touches the centre. Once covered, it needs no other tile, just like a special square.
explain-mark-local = The number written is this frame's own { $t }, { $tile }. The shared counter is at { $counter }.
explain-mark-tile-complete = That was the last cell of tile { $tile }: the L is complete.
explain-mark-remaining-cells = Tile { $tile } is only partly placed. Remaining cells: { $cells }.

## why

why-past = { $cell } got tile { $tile } at step { $step }, from line { $line }.
why-future = { $cell } will get tile { $tile } at step { $step }, from line { $line }.
why-reason = In the { $side } × { $side } sub-board at { $origin }, it is the centre corner of the { $quadrant } quadrant, which does not contain the special square { $special }.
why-call-chain = Call chain, oldest first:
why-folded = … { $count } more calls
why-goto = `goto cell { $row } { $col }` goes to that step.
cell-is-special = { $cell } is the special square, so no tile ever covers it.
cell-never-marked = This program never marks { $cell }.

## show

screen-reader-row = Row { $row }, from column { $col }: { $cells }.
screen-reader-special = special
screen-reader-empty = empty
call-state-finished = finished
call-state-waiting = waiting
call-state-running = running
call-state-future = pending
tree-above = … { $count } waiting { $count ->
        [1] call
       *[other] calls
    } above
tree-folded = +{ $count } calls
stats-title = The board is { $side } × { $side }, so k = { $k }.
stats-current = so far
stats-total = whole run
stats-closed-form = closed form
stats-steps = steps
stats-calls = calls
stats-tiles = tiles
stats-cells = cells
stats-depth = depth
stats-recurrence = A call of size 1 places no tile. Any larger call places one and makes four calls, so the number of tiles is:
stats-bug = The whole-run figures are for a correct program.

## Bugs

no-bug = The program has no bug. `bug` lists some to try.
program-correct = The program is correct.
bug-no-effect = This bug has no effect on this board. Try another special square.
bug-diverges = The run first goes wrong at step { $step }. `diverge` goes there.
bug-crashes = The run goes wrong at step { $step } and crashes at step { $last }. Try `diverge`.
bug-harmless = Step { $step } goes wrong, but that does not affect this final board.
bugs-usage = `bug NAME` adds one to the program, and `edit LINE` lets you write your own.
bugs-active = The program now has { $count } wrong { $count ->
        [1] line
       *[other] lines
    }: see `show code`. `bug off` fixes it.
bugs-hidden = Bug hunt: wrong lines are not flagged.
named-bug-shared-counter = the marks use the shared counter, not the local { $t }
named-bug-stale-special = every quadrant is passed the caller's special square
named-bug-strict = every >= is written as >
named-bug-wrong-corner = the top-right branch marks the top-left corner
named-bug-d-for-t = the bottom-right call passes { $dr }+{ $s }, { $dc }+{ $s } instead of { $tr }+{ $s }, { $tc }+{ $s }
named-bug-missing-mark = the bottom-left branch marks no cell
named-bug-swapped-cases = the top-right and bottom-left conditions are swapped
named-bug-early-return = the recursion returns at size 2, not 1
named-bug-no-base-case = the recursion has no base case
