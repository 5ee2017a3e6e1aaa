## Results and errors

exported = Wrote { $name }.
    .page = Downloaded { $name }.
export-format = The file extension selects the format: .png, .svg, .gif, .html, .md, .csv or .jsonl.
export-tree-format = The tree is exported as an image. Use a .png or .svg file.
export-range = Invalid range { $from } to { $to }. It must be ascending and end by step { $total }.
export-image-range = An image shows only the current step, so it takes no range. Use `goto` first.
export-player-too-large = The side is { $side }, but the limit for the HTML player is { $limit }. Export .md or .jsonl with `from N to M` instead.
export-too-many-calls = { $calls } calls exceed the table limit of { $limit } rows. Select a step range with `from N to M`.
export-too-many-steps = { $steps } steps exceed the limit of { $limit } for this board (about 1 GiB). Select a step range with `from N to M`.
export-no-font = No Chinese font was found, so the image has English captions and omits Chinese notes. Export as .svg to keep them.
export-image-format = This is exported as an image. Use a .png or .svg file.
export-table-format = A table can be .csv, .md, or .html to paste into Word.
export-frame-unit-requires-gif = `by` sets the frame unit of an animation. Use a .gif file.
export-stages-too-large = The side is { $side }, but the limit for `stages` is { $limit }.
export-too-many-tiles = { $tiles } tiles exceed the table limit of { $limit } rows. Select a step range with `from N to M`.
export-too-many-frames = { $frames } frames exceed the animation limit of { $limit }. Select a step range with `from N to M`.
export-empty-board = The export shows step 0, with no tiles yet. For the finished board, use `goto end` first.

## Captions and legends

export-title = Chessboard cover: { $side } × { $side }, special square { $cell }
export-has-bug = The program in this run has a bug.
export-legend-tree = Each call shows its five arguments. Dots are the calls of size 1.
export-legend-special = Black: the special square.
export-legend-sub-board = Thick frame: this call's sub-board.
export-legend-local-special = Ring: its own special square.
export-legend-reserved = ∘n: reserved for tile n.
export-legend-reserved-ring = Small ring: reserved for a tile.
export-legend-last-write = Small frame: just marked.
stage-empty = The board
stage-level =
    Level { $level } ({ $side } × { $side }): { $tiles } { $tiles ->
    [1] tile
    *[other] tiles
    }

## Tables

table-calls = Calls
table-step = step
table-tile = tile
table-cells = marked cells
table-board = The board after step { $step }
table-notes = Notes

## The HTML player

player-controls = Controls
player-start = Start
player-back = Back
player-play = Play
player-pause = Pause
player-step = Step
player-end = End
player-speed = Steps/second
player-link = Link to this step
player-position = Step
player-board = Board
player-stack = Call stack · tile counter
player-code = Code
player-notes = Notes and bookmarks
player-keys = Left and Right step, Space plays, Home and End jump. Click a cell to go to the step that marks it, or select one with Shift and the arrow keys and press Enter.
player-key = Black: the special square. Thick frame: this call's sub-board. Ring: its own special square. ∘n: reserved for tile n. Small frame: just marked.
player-linked = Link in the address bar
player-not-begun = Nothing has run yet, and the stack is empty.
player-wrong-end = The run has ended and the board is wrong. The first wrong step is { $step }.
player-first-wrong = First wrong step
player-shown-as = { $values }, shown as { $label }

## Cell names for screen readers

cell-empty = empty
cell-special = special square
cell-tile = tile
cell-reserved = reserved for tile
cell-local-special = this call's special square
cell-fault = wrong

## Worksheets

sheet-key = Answer key
sheet-accepted = Accepted
sheet-legend = Cells are (row, column), counted from 0. A number is the tile on that cell.
sheet-question = { $number }. [{ $points }]
sheet-board-at = The board at step { $step }
sheet-at-step = Step { $step }.
sheet-at-line = Step { $step }, at line { $line }.
sheet-call-reference = (the call that question { $number } asks for)
sheet-answer-format-quadrant = top-left, top-right, bottom-left or bottom-right
sheet-task-call = On paper, write the arguments of that call.
sheet-task-mark = On paper, write the number that this cell gets.
sheet-order = Which tiles does the program number { $next } to { $last }? Write their letters in order.
sheet-manual-scoring = Graded manually.
sheet-for-working = Use this side for scratch work.
sheet-question-omitted = Question { $number } needs the terminal, so it is omitted from the worksheets.
sheet-no-questions = Every question of this lesson needs the terminal, so there is nothing to print.
sheet-answer-leak = On paper, question { $source } may reveal the answer to question { $target }. Use different boards, or remove one of them.
sheet-answer-leak-for-student = { $warning } (First seen for id { $id }.)

## Worksheet and workbook headers. Regrading matches them in stored workbooks: do not reword.

sheet-id = Student id
sheet-name = Name
