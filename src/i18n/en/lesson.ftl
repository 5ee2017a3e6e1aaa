## Lesson navigation and progress

page-header = { $title } · page { $page } of { $pages } · step { $step }
pages-usage = `page N` goes to page N.
minutes = { $minutes } min
lesson-state-done = done
lesson-state-in-progress = at { $page }/{ $pages }
lesson-resumed = Lesson resumed. `lesson restart` starts over.
lesson-restarted = Lesson restarted. `lesson restore` restores your previous answers.
lesson-restored = Previous answers restored. Each `lesson restore` switches to another set; none is lost.
lesson-changed = This lesson has changed since you last took it, so it starts over.
lesson-changed-answers-preserved = This lesson has changed since you last took it. Your answers to the unchanged questions are kept.
lesson-exited = You left the lesson. Progress is saved, and `lesson` resumes it.
lesson-done = Lesson complete: { $title }
lesson-score = Correct on first attempt: { $correct } of { $total }.
lesson-next = `lesson { $number }` is next.
lesson-next-enter = Press Enter for lesson { $number }: { $title }
    .page = Next is lesson { $number }: { $title }
lesson-next-steps = `quiz` asks exam practice questions, and `check FILE` tests your own program.
lessons-usage = `lesson 1` starts one, and `load FILE` opens your teacher's.
restart-question = Restart this lesson and clear your answers? (y/n)
restart-declined = The lesson was not restarted.
nothing-to-restore = This lesson has not been restarted, so there are no earlier answers.
nothing-to-leave = No lesson or replay is open. `quit` exits tromino.
course-done = You have finished the whole course. `lessons` lists it, and `quiz` gives more practice.
no-lesson = No lesson is open. `lessons` lists them.
no-such-lesson = There is no lesson "{ $word }". Lessons range from 1 to { $last }: see `lessons`. For a file, use `load`.
no-such-page = There is no page { $page }. Page numbers range from 1 to { $last }: see `page`.
leave-first = That command is not available in this lesson, quiz or replay. Type `leave` first.

## Prompts

prompt-continue = Press Enter to continue.
prompt-answer = Type { $form }, or `hint`.
prompt-retry = Try again, or type `hint` or `reveal`.
prompt-task = Use any commands, or type `hint` or `skip`.
prompt-goal-overshot = You went past it. Go back, or type `lesson` to start again.
prompt-question-step = The question is about step { $step }. `lesson` goes back there.
prompt-exercise = Type your answer, or `hint`.

## Slides

slide-header = { $title } · { $page }/{ $pages }
slides-ended = PageUp goes back; `quit` exits.
    .page = PageUp goes back, and Esc exits full screen.
notes-heading = Minutes { $from } to { $to }, from page { $page }
prompt-present = PageDown/Space: next. PageUp: back. `page N` jumps. Any command works too.
prompt-back-to-slide = Enter or PageDown returns to the slide.

## Answers

answer-format-number = a number
answer-format-any = your answer
answer-format-line = a line number
answer-format-cell = a row and a column
answer-format-frame = five numbers: { $names }
answer-format-quadrant = tl, tr, bl or br (top-left and so on)
answer-format-choice = a number from 1 to { $last }
answer-revealed = Answer: { $answer }
answer-revealed-task = One way: `{ $commands }`
answer-revealed-tiling = This is how divide and conquer covers it.
answer-incorrect = { $answer }? Not quite.
answer-numeric-required = That is an expression. Evaluate it, and type { $form }.
line-number = line { $line }
line-reference = That line
not-an-answer = That is neither a command nor an answer. Type { $form }.
answer-correct = Correct: { $answer }
wrong = Check it again.
task-done = Done!
no-question = No question is open.
question-not-shown = That answer did not count: the question was not on screen.
narration-hidden = This step's description is hidden: it could give away the answer.
nothing-to-reveal = There is no single answer to show. Use `skip`.
tile-order-incomplete = Type all the required letters on one line.

## Misconceptions

misconception-swapped = You swapped the row and the column. The row comes first here.
misconception-one-based = Off by one: you counted from 1, but rows and columns start at 0 here.
misconception-arguments = That call has the wrong value for { $which }.
misconception-caller-special = That is the caller's special square, which is not in this quadrant. The quadrant gets its own: its corner at the centre.
misconception-quadrant-has-special = This quadrant already contains the special square, so no corner is marked.
misconception-relative = That position is relative to the quadrant's corner. Positions are always relative to the corner of the whole board.
misconception-not-halved = A quadrant is half as wide: the call passes { $s }, not { $size }.
misconception-caller-origin = That is the caller's top-left cell. This quadrant is offset by { $s } rows or columns.
misconception-marked-later = That cell is reserved, but is marked later. The smallest unfinished sub-board goes first, one quadrant at a time.
misconception-marks-special = That is this call's special square, which it never marks.
misconception-shared-counter = That is the value of the shared counter. Each frame has its own { $t }, which deeper calls cannot change.
misconception-all-calls = That counts every call so far. A call that has returned is no longer on the stack.
misconception-leaf-calls-omitted = That leaves out the calls of size 1. They place no tile, but each gets a frame.
misconception-return-ends-all-calls = A return ends only one call. The frame just under it is still waiting, with work to do.
misconception-caller-restarts = The caller does not start over. It resumes where it made the call.
misconception-sibling = That call has not been made yet. Control first returns to the caller, which then makes it.
misconception-other-branch = That call is for the correct quadrant, but in the other branch. Was the special square in it?
misconception-new-tile = That is the next tile number. A mark takes no new number: this call took one when it started.

## Feedback on wrong answers

answer-feedback-top-frame-line = Line { $line } is the newest frame's current line. Its caller is another frame, with its own current line.
answer-feedback-other-call-site = Line { $line } is where another frame waits: { $call }, further down the stack.
answer-feedback-no-statement = That line has no executable statement. Lines range from 1 to { $last }: see `show code`.
answer-feedback-line-correct = Line { $line }, `{ $code }`, matches the correct program.
answer-feedback-other-call = Line { $line } is the { $quadrant } call. The newest frame covers another quadrant of its caller.
answer-feedback-test-line = Line { $line } is the { $quadrant } quadrant's condition. A caller waits at the line that made the call.
answer-feedback-mark-line = Line { $line } marks a cell for the { $quadrant } quadrant. A caller waits at the line that made the call.
answer-feedback-other-line = Line { $line } is `{ $code }`, which did not make this call.
answer-feedback-board-special = { $cell } is the special square of the whole board, which no tile covers.
answer-feedback-marked = { $cell } is already marked with { $tile }.
answer-feedback-marked-later = { $cell } is marked later, for the centre tile of the { $side } × { $side } sub-board at { $origin }.
answer-feedback-empty-cell = { $cell } is in row { $row } (left edge) and column { $col } (top edge): an ordinary empty cell.
answer-feedback-outside-call = { $cell } is outside this call's sub-board, which goes from { $first } to { $last }.
answer-feedback-other-quadrant = { $cell } is not inside the { $quadrant } quadrant: it is in the { $other } one.
answer-feedback-not-origin = { $cell } is inside that quadrant, but the quadrant starts further up or further left.
answer-feedback-has-special = { $cell } is inside that quadrant, but the quadrant already has a special square, and keeps it.
answer-feedback-off-centre = { $cell } is inside that quadrant, but it does not touch the centre, so the one L there cannot reach it.
answer-feedback-returning-frame = That is the frame that is returning.
answer-feedback-lower-frame = That frame is lower in the stack. It waits until the frames above it return.
answer-feedback-no-such-frame = No frame on the stack has those arguments. A call can only return to a frame on the stack.
answer-feedback-other-size = { $size }={ $given } would cover { $given } × { $given }, but a quadrant of { $side } × { $side } is half as wide as that call.
answer-feedback-other-origin = ({ $tr }, { $tc }) = { $origin } is where the { $other } quadrant starts, and this call is for another.
answer-feedback-special = Correct sub-board, wrong ({ $dr }, { $dc }). { $detail }
answer-feedback-origin = Check ({ $tr }, { $tc }). { $detail }
answer-feedback-lacks-special = The { $quadrant } quadrant goes from { $first } to { $last }, and the special square { $cell } is not in it.
answer-feedback-quadrant-done = The caller has already covered its { $quadrant } quadrant, and never goes back.
answer-feedback-quadrant-finishing = The { $quadrant } quadrant is the one that has just been covered.
answer-feedback-quadrant-later = The { $quadrant } quadrant comes later. The caller visits them in code order, and skips none.
answer-feedback-quadrant = On this board, the { $quadrant } quadrant goes from { $first } to { $last }.
answer-feedback-too-small = { $number } is too small.
answer-feedback-too-large = { $number } is too large.
answer-feedback-number-unassigned = No call has taken { $number } yet.
answer-feedback-number-assigned-earlier = { $number } was taken earlier, and the counter has increased.
answer-feedback-no-such-tile = No tile on this board has the number { $number }.
answer-feedback-tile = Tile { $number } belongs to another call, for the { $side } × { $side } sub-board at { $origin }.
answer-feedback-depth = Each frame has half the size of the one under it. So frame number { $number }, counting from size { $side }, would have size { $newest }.
answer-feedback-too-deep = Each frame has half the size of the one under it. From size { $side }, { $number } frames would go below size 1.
answer-feedback-tiles = { $number } × 3 = { $covered } cells would be covered, but this board has { $cells } to cover.
answer-feedback-one-row = { $number } counts only one row.
answer-feedback-cells = { $compared } Every cell counts, and there are { $side } rows of { $side }.
answer-feedback-leaves = { $number } counts only the calls of size 1, one per cell. The larger calls count too.
answer-feedback-first-call = { $number } leaves out the first call.
answer-feedback-calls = { $compared } There is 1 call of size { $side }, then 4 of size { $half }, and so on down to size 1.
answer-feedback-shape = Shape { $number } is the L without its { $quadrant } cell. This tile has another orientation.
answer-feedback-cycle = Label { $number } goes to tiles number { $number }, { $later } and so on.
answer-feedback-large-color = Colour 1 is for the tiles of calls of size 4 and up, and this cell is not on one.
answer-feedback-small-color = Colour { $number } is for every other 2 × 2 call, and this cell's tile is not one of those.
answer-feedback-no-such-label = These labels are 1 to { $last }, so no tile has { $number }.

## Hints

hint = Hint:
hint-first-call = The first call covers the whole board, from (0, 0), with the board's own special square.
hint-child = It is the call that { $call } makes for its { $quadrant } quadrant.
hint-origin = The caller starts at { $cell }, and { $s } = { $half }. A lower quadrant adds { $s } to the row, and a right one adds { $s } to the column.
hint-keeps-special = This quadrant holds the special square { $cell }, so it keeps it.
hint-gets-corner = This quadrant has no special square, so it gets the centre cell that lies in it: { $centre }.
hint-special-quadrant = The lower half starts at row { $row }, and the right half at column { $col }. Where is { $cell }?
hint-mark-quadrant = The next mark is in the { $quadrant } quadrant of the { $side } × { $side } sub-board at { $origin }.
hint-centre = It is one of the sub-board's centre cells: { $centre }.
hint-local-tile-number = A call takes one tile number, keeps it in its own { $t }, and writes only that. `show stack` shows each { $t }.
hint-shared-counter = This line writes the shared counter, not { $t }. That is the last number that any call has taken.
hint-counter = The counter is the last tile number that any call has taken.
hint-depth = Count the calls that have started but not returned. `show stack` lists them.
hint-caller = A return goes to the frame just under the newest one.
hint-resume = The caller resumes at the line where it made this call. `show code` numbers the lines.
hint-call-quadrant = The caller made this call for its { $quadrant } quadrant.
hint-why = Find the call that has this cell at its centre, and count the tiles taken before it. `why { $row } { $col }` works it out.
hint-cells = Multiply side by side.
hint-tiles = Every cell but one is covered, and each tile covers three.
hint-calls = 1 call, then 4, then 16, and so on down to size 1. Add them up.
hint-steps = `goto end` shows the number of the last step.
hint-max-depth = Halve the side until it is 1, and count every size, including the first and the last.
hint-bug = `diverge` goes to the first wrong step, and `show code` numbers the lines.
hint-goto = Repeat `step`, or jump there with `goto`: see `help goto`.
hint-depth-commands = `step call` pushes a frame, and `finish` pops one.
hint-break = `step call` goes from call to call. Or set a breakpoint and `continue`: see `help break`.
hint-watch = `step mark` goes from mark to mark, and `goto cell ROW COL` jumps straight there.
hint-finish = `finish` runs until the newest frame returns. `lesson` takes you back to where the task began.
hint-diverge = Step and compare with what should happen, or let `diverge` find it.
hint-edit = `edit LINE` puts that line at the prompt. Fix it and press Enter.
hint-check = Save your program and type `check FILE`. Or type just `check` and paste it.
no-more-hints = There are no more hints. `reveal` shows the answer.
no-hints = This question has no hint. `reveal` shows the answer.

## Predictions

predict-header = { $position } · { $score }
predict-score = Score: { $correct } of { $asked }
predict-call = A call comes next. What are its arguments?
predict-mark = A cell is marked next. Which one?
predict-return = The newest frame returns next. At which line does its caller go on?
predict-at-end = Nothing is left to predict. `restart` or `new 8 random` gives more.
prompt-predict = Type { $form }, or `hint`, `skip` or `leave`.
prompt-predict-open = Your prediction for step { $step } is still open. `{ $command }` shows it again.

## Tiling by hand

puzzle-header = Tiling by hand
puzzle-size = The side is { $side }, but tiling by hand needs 2 to { $limit }.
puzzle-count = { $placed } of { $tiles } tiles are placed.
puzzle-done = The board is covered!
puzzle-exited = Exited manual tiling.
puzzle-not-an-l = Those cells are not an L. An L is three different cells of one 2 × 2 square.
puzzle-on-special = { $cell } is the special square, which must stay uncovered.
puzzle-overlap = ({ $row }, { $col }) is already covered, and tiles cannot overlap. `remove { $row } { $col }` removes it.
puzzle-no-tile-at-cell = There is no tile on { $cell }.
puzzle-cell-uncoverable = No L can cover { $cell } any more. Remove a tile next to it.
puzzle-hint = In the { $side } × { $side } square at { $origin }, { $special } is taken. Put an L at its centre, open toward that cell: `place { $cells }`
puzzle-hint-remove = Divide and conquer needs ({ $row }, { $col }) for another tile: `remove { $row } { $col }`
puzzle-no-tile = No tiles are placed yet.
puzzle-no-square = No 2 × 2 square starts at { $cell }. Give its top-left cell, with row and column from 0 to { $last }.
puzzle-omitted-corner-required = Give the missing corner of that 2 × 2 square, as in `place { $row } { $col } tl` (or tr, bl, br).
puzzle-same-order = The program uses the same tiles in the same order.
puzzle-other-order = The program uses the same tiles in another order: your tile { $user_tile } is its tile { $program_tile }.
puzzle-other-tiling = It is a valid tiling, but not the divide-and-conquer one.
puzzle-tile-not-in-reference = That tile is legal, but the program does not use it.
puzzle-tile-out-of-order = That tile is correct, but it is the program's tile { $program_tile }.
prompt-tile = `place ROW COL tl` puts an L in the 2 × 2 square at that cell, open at the top left (or tr, bl, br). `remove ROW COL` removes one, and `hint` helps.
prompt-tile-keys = Arrows move, Space rotates, Enter adds, Backspace undoes. Or `place`, `hint`.
    .page = Tap three cells to add a tile, or a tile to remove it.

## Signing in and out

prompt-student = { $title }. Your board is generated from your student id. Type your id, a space and your name.
prompt-student-name = Your student id is { $id }. Now type your name.
prompt-student-id = "{ $name }" has no digits, so it is used as your name. Now type your student id.
student-signed-in = Signed in as { $id } { $name }. Wrong name: `rename NAME`. Wrong id: `signout`.
    .page = Signed in as { $id } { $name }.
student-required = Type your student id and name first, or `leave`.
student-already-signed-in = That looks like a student id, but { $id } { $name } is signed in. If you are someone else, type `signout` and then `lesson`. If it is your answer, prefix it with `answer`.
student-conflict-question = The id { $id } is already in use on this computer under another name. If either name is a typo, answer n, sign in with the stored name and fix it with `rename`. Start separately as { $id } { $name }, with no answers? (y/n)
student-conflict = The id { $id } is already in use on this computer under another name. To start separately, with no answers, enter `{ $id } { $name } force`.
student-unnamed-question = This computer has answers under the id { $id }, with no name stored. Are they yours, { $name }? (y/n)
renamed = Student id { $id } is now { $name }. If you have already submitted, `submit` again.
rename-needs-student = No student is signed in. Open your homework, and type your id and name first.
rename-invalid = "{ $name }" is not a valid name: it has no letters.
rename-conflict = This computer already has other work under { $id } { $name }.
signed-out = You are signed out. To restore your work, open your homework with your id and name.
signed-out-anonymous = Deleted the work that had no student id.
signout-question = No student is signed in. Delete the programs, autosaves, lesson progress and command history stored on this computer without a student id? (y/n)
signout-anonymous-data-question = This computer also stores autosaves or programs without a student id ({ $count }), which the next user can open. Delete them? (y/n)
signout-declined = Nothing was deleted.
signout-deleted = Deleted.
signout-needs-force = No student is signed in. `signout force` deletes the autosaves and lesson progress that have no student id.

## Homework

homework-penalties = In this homework, a wrong answer costs { $wrong }% of a question's points, a hint { $hint }%, and revealing the answer { $reveal }%.
homework-done = Score: { $score } of { $points } points. `submit FILE` writes your submission.
    .page = Score: { $score } of { $points } points. Now save your submission.
homework-pending-points = Up to { $points } more points await grading.
prompt-penalties = Type { $form }. Wrong: -{ $wrong }%, `hint`: -{ $hint }%.
    .page = A wrong answer costs { $wrong }% of the points, a hint { $hint }%.
prompt-finished = This question is finished. More attempts do not change its score.
reveal-question = Revealing the answer costs { $cost }% of this question's points. Reveal it? (y/n)
reveal-declined = The question is still open.
present-in-homework = Slides show the answers, so they cannot be opened during homework.
stack-hidden = The call stack would answer this question, so the homework hides it.
lookahead-forbidden-by-page = This homework does not allow looking ahead: the question on page { $page } is about this board, and is not finished.
lookahead-forbidden = This homework does not allow looking ahead while a question is open. Answer it first, or `skip` it.

## Written answers

written-answer-stored = Answer saved for your teacher:
written-answer-replace-question = Replace your saved answer with this shorter one? (y/n)
written-answer-declined = Your saved answer is unchanged.
written-answer-too-long = The answer has { $count } characters, but the limit is { $limit }.
sentence-not-expected = This page does not accept a text answer. To write a file, give its name with an extension, such as .ron.
prompt-written-answer = Type your answer on one line, for your teacher to read. If it looks like a command, put `answer` before it.

## Submissions

submitted = Wrote { $name }, with { $completed } of { $total } questions finished. Submit that file to your teacher.
    .page = Downloaded { $name }, with { $completed } of { $total } questions finished. Submit that file to your teacher.
submission-unfinished-pages = Unfinished pages: { $pages }. `previous` goes back, and you can submit again.
submission-lesson-mismatch = This submission is for another lesson, "{ $name }".
submission-program-too-large = The program is { $bytes } bytes, but the limit for a submission is { $limit } KiB.
submission-program-stored = { $name } is now part of your submission. After an edit, `check` it again.
submission-program-outdated = The version of { $name } on page { $page } is not the one that you last checked. Check it again here to submit the new one.
submission-program-not-stored = { $name } is not part of your submission. To submit it, go to page { $pages } with `page N` and check it there.
nothing-to-submit = No lesson is open. Reopen the homework with `lesson` or `load FILE`: your answers are saved.
prompt-submit-program = `check FILE` submits your program, pass or fail. Or `skip` it.

## Lesson validation

lesson-valid = { $name }: ok, { $pages } { $pages ->
        [1] page
       *[other] pages
    }, { $question_count } with a question or task
lesson-empty = This lesson has no beats.
lesson-invalid-fields = An Ask needs an answer, and a Task needs a goal. Tile, Write and HandIn take neither.
lesson-invalid-feedback-answer = "{ $text }" does not match this question's answer format.
lesson-invalid-answer = An answer must be an integer, a cell such as (3, 4), or a query such as NextCall or Choice([...]). For a free-text answer, use Write instead of Ask.
lesson-invalid-points = Points must be 0 to { $limit }, with at most two decimal places.
lesson-too-many-commands = A lesson can run at most { $limit } commands.
lesson-search-too-long = This search takes too long for a lesson. Use `goto`, or a narrower condition.
lesson-for-student = On the board of student { $student }: { $reason }
lesson-identical-answers = Warning: { $percent }% of a class would have the same answer to question { $number }, on page { $page }. `new 8 random`, Draw and Any make answers differ.
lesson-answer-overlap = Two students share { $percent }% of their answers, on average.
lesson-code-fence-version = Warning: page { $page } has a ``` code block, which keeps its line breaks only with `version: 2`.
goal-unreachable = No step of this run meets the goal.
goal-already-met = The goal is already met when the task starts.
query-needs-frame = This question needs a newest frame of size 2 or more. Run some steps before it.
query-needs-caller = This question needs at least two frames on the stack.
query-no-later-step = The run has no such step after this one.
query-no-quadrant-left = The caller has no quadrant left after this one.
query-invalid-choice = A Choice needs at least one option with right: true, and one without.
query-too-large = The answer is too large to enter.
sampling-unsatisfiable = No step of this kind meets the condition, or too few do for random sampling to find one.
tile-order-invalid-size = TileOrder needs a board of side 4 or 8, not { $side }.
