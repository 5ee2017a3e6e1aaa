## The overview

overview-introduction = New here? `step` goes forward, `back` goes back, and `explain` says what happened. `undo` undoes any change.
overview-keys = Enter repeats the last move. PageDown and PageUp step. Tab completes.
overview-more = `help COMMAND` explains one command, with an example.
overview-aliases = Aliases: { $words }
overview-example = Example: `{ $example }`
overview-help-all = `help all` lists the rest, and `help step` explains one.

## Command groups

command-group-navigation = Move
command-group-inspect = Inspect
command-group-breakpoints = Breakpoints
command-group-learn = Learn
command-group-debug = Debug
command-group-files = Files
command-group-other = Other

## Summaries of the main commands

command-summary-lesson = starts your next lesson
command-summary-step = goes one step forward; Enter repeats it
command-summary-back = goes one step back
command-summary-explain = explains what just happened, and why
command-summary-stack = shows the call stack
command-summary-goto = jumps to the end, or to a step such as 88
command-summary-new = starts on 8 × 8, with special square (2, 5)
command-summary-quiz = asks exam practice questions
command-summary-check = finds the bug in your own program
command-summary-quit = exits tromino; your work is saved

## Placeholders in usage lines

slot-size = SIZE
slot-row = ROW
slot-col = COL
slot-name = NAME
slot-speed = SPEED
slot-condition = CONDITION
slot-text = TEXT
slot-file = FILE
slot-line = LINE
slot-code = CODE
slot-setting = SETTING
slot-value = VALUE
slot-command = COMMAND

## Command descriptions

help-new = Starts a new board. The side is a power of two, written `8`, `2^3` or `k=3`. The special square is 0-based, or 1-based with `origin 1`.
help-step = Goes forward one step, or N. With a kind, it goes to the next step of that kind: `step tile` shows one complete L each time.
help-back = Goes back one step, or N, or to the previous step of a kind.
help-next = Like `step`, but steps over a call: it runs until that call returns.
help-finish = Runs until the selected frame returns.
help-continue = Runs to the next breakpoint or watchpoint, or to the end.
help-goto = Jumps to a step, a bookmark, the step that takes a tile, or the step that marks a cell.
help-play = Steps automatically, SPEED steps per second, until a breakpoint or the end. Space pauses, + and - change the speed, q stops, and Ctrl-C returns to the starting step.
    .page = Steps automatically, SPEED steps per second, until a breakpoint or the end. Pause stops, and Esc returns to the starting step.
help-restart = Goes back to step 0 of the same board.
help-undo = Undoes the last command that changed anything.
help-reverse-next = Like `back`, but steps backward over a whole call.
help-reverse-finish = Goes back to the step that called the selected frame.
help-reverse-continue = Runs backward to the previous breakpoint or watchpoint, or to the start.
help-show = Shows one view in full, or redraws the panel. `show board ROW COL` shows the part of a large board around a cell.
help-explain = Explains the current step in detail, with its actual values.
help-why = Shows which tile covers a cell, at which step and line, and through which calls.
help-backtrace = The same as `show stack`.
help-up = Selects the caller of the selected frame, to see its sub-board and where it waits.
help-down = Selects the frame that the selected one called.
help-frame = Selects a frame by its number in `show stack`. The newest is 0.
help-break = Sets a breakpoint: `continue` stops at each matching call. Compare { $tr }, { $tc }, { $dr }, { $dc }, { $size }, depth or tile with a number, and join comparisons with `and`. In your own program, give a line number or compare its variables.
help-watch = Sets a watchpoint: `continue` stops at the step that marks the cell.
help-bookmark = Names the current step, for `goto NAME`.
help-delete = Deletes one breakpoint, watchpoint or bookmark. With no argument, it deletes all breakpoints and watchpoints.
help-lessons = Lists the lessons and your progress in each.
help-lesson = Starts or resumes a lesson. With no argument, it shows the current page again, or starts your next lesson. `lesson restore` undoes a restart.
help-rename = Corrects the name that you entered with your student id. Your answers are kept.
help-signout = Signs you out and hides your work from the next user of this computer. If nobody is signed in, it deletes the work that has no student id, after confirmation.
help-predict = Asks what the next call, mark or return will be on this board, and keeps score.
help-answer = Answers the current question. You can also type just the answer.
help-hint = Gives a hint for the current question. Each hint is more specific.
help-reveal = Shows the answer to the current question.
help-skip = Goes to the next page of the lesson, answered or not.
help-previous = Goes back one page in the lesson.
help-leave = Exits a lesson, a quiz, manual tiling or a replay. Lesson progress is saved.
help-place = Tiles the board by hand. With no arguments, move a tile with the arrow keys, rotate it with Space and place it with Enter. Or give the top-left cell of its 2 × 2 square and the missing corner, or its three cells.
    .page = Tiles the board by hand. With no arguments, tap three cells for each tile. Or give the top-left cell of its 2 × 2 square and the missing corner, or its three cells.
help-remove = Removes the tile that you placed on a cell.
help-check = Tests your source file on 340 boards and finds its bugs. Then `hint` describes the bug, and `reveal` shows the fix. With no file, it checks the loaded program or pasted text. It also checks a program's output; `special` gives the special square that the program was run with.
help-bug = Lists common bugs, adds one to the program, or removes them all. `bug hide` stops flagging the wrong lines, for a bug hunt.
help-edit = Changes one line of the listing, to see the effect. With no code, it copies the line to the prompt for editing.
help-diverge = Goes to the first wrong step of a program with a bug: where your program breaks a tiling rule, or where the built-in one diverges from a correct run.
help-note = Adds a note at this step. Notes are included in traces and exports.
help-save = Saves this session as a trace. `save lesson FILE` saves it as a lesson, with one page per note.
help-load = Opens your own C, C++, Java or Python file, a trace or a lesson. With no file, it reads a pasted program.
help-replay = Replays a trace one command at a time, forward or backward.
help-resume = Restores your last session, even if you never saved it. `list` shows the last ten, and a number opens that one.
help-export = Writes an image of this step (.png, .svg), an animation (.gif), an HTML player (.html), a table of calls (.md), or every step as JSON (.jsonl). `board` draws only the board, `stages` draws it level by level, and `tree` draws the calls. `table` has one row per tile (.csv, .md, .html for Word).
help-submit = Writes your answers for the current lesson to a submission file.
help-set = Lists the settings, or changes one to match your textbook. `set keep` saves the display settings as your defaults, and `set forget` clears them.
help-help = Shows the ten main commands, lists all commands, or explains one.
help-quit = Exits tromino. So does Ctrl-D.
    .page = Closes the current activity. To exit tromino, close this page.
help-print = Evaluates an expression in the selected frame, without side effects.
help-reload = Reloads your program after you edit it. The board and breakpoints are kept.
help-unload = Switches from your own program back to the built-in one.
help-call = Sets the first call of your program, if it was inferred incorrectly. Use side, k, row and col (0-based). With no argument, it restores the program's own call.
help-quiz = Asks unlimited exam practice questions: `board` for tile order, `code` to fill in the listing, `calls` for what comes next, and `cost` for the formulas. With no argument, it mixes them and favours the topics that you get wrong.
help-page = Goes to a page of the lesson or the slides. With no number, lists them.
help-licenses = Prints the licences of tromino and its bundled crates and fonts.
