## Error prefixes

error = error:
error-in-file = { $name }: { $reason }
error-in-file-at-position = { $name }:{ $line }:{ $column }: { $reason }

## Command syntax

unknown-command = Unknown command "{ $word }". `help all` lists the commands.
unknown-command-suggestion = Unknown command "{ $word }". Did you mean `{ $suggestion }`?
unknown-token = Invalid argument "{ $word }". Expected one of: { $options }.
unknown-token-suggestion = Invalid argument "{ $word }". Did you mean `{ $suggestion }`?
missing-argument = Missing argument: expected { $expected }. For example: `{ $example }`
extra-argument = Unexpected argument "{ $word }". Separate commands with a semicolon.
not-a-number = "{ $word }" is not an integer. Expected { $expected }.
negative-argument = { $word } is negative. Expected { $expected }, 0 or greater.
line-too-long = The line exceeds the limit of { $limit } KiB.

## Expected arguments

expected-side = the side of the board
expected-exponent = the exponent k
expected-row = a row
expected-column = a column
expected-count = a count
expected-step = a step number
expected-tile = a tile number
expected-frame = a frame number
expected-line = a line number from `show code`
expected-name = a name
expected-names = a preset ({ $presets }) or your own names
expected-text = some text
expected-file = a file name
expected-value = a number to compare with
expected-comparison-operator = one of = != < <= > >=
expected-coordinate = a coordinate such as { $tr }+{ $s }-1
expected-option = one of { $options }

## The board

side-not-power = The side must be a power of two, so that the board can be halved repeatedly. { $side } is not: try { $below } or { $above }.
side-not-power-suggest-exponent = The side must be a power of two, such as { $below } or { $above }, and { $side } is not. If you meant k = { $side }, write 2^{ $side }, which is { $power }.
side-too-small = The side must be a power of two (1, 2, 4, 8, ...), not { $side }. For k = 0, write k=0.
side-too-large = The maximum side is 2^30 = { $limit }.
off-board = { $cell } is outside the { $side } × { $side } board. Rows and columns range from 0 to { $last }.
off-board-special = The special square { $cell } is outside the { $side } × { $side } board. Rows and columns range from 0 to { $last }.
off-board-try-origin = { $cell } is outside the { $side } × { $side } board. Rows and columns range from 0 to { $last }. If you count from 1, add `origin 1`.
off-board-one-based = { $cell } is outside the board. With `origin 1`, rows and columns range from 1 to { $side }.

## Navigation

invalid-step = Invalid argument "{ $word }". Expected a count, or one of: call, tile, mark, return.
invalid-speed = The speed must be 0.1 to 1000 steps per second, `slow` or `fast`.
step-out-of-range = There is no step { $step }: the run ends at step { $total }. `goto end` goes there.
no-tiles = This run places no tiles.
no-such-tile = There is no tile { $tile }. Tile numbers range from { $first } to { $last }.
no-such-goto-target = There is no bookmark "{ $name }". `goto` takes a step, start, end, tile N or cell ROW COL.
no-frames = The call stack is empty, so there is no frame to select.
no-such-frame = There is no frame { $number }. Frame numbers range from 0 (the newest) to { $max_number }.

## Breakpoints and bookmarks

invalid-comparison-operator = Expected a comparison operator (= != < <= > >=), as in `break size=4`.
break-not-a-line = In the built-in program, a breakpoint is a condition on a call, not a line number. For example: `break size=2`
condition-or-unsupported = Comparisons can only be joined by `and`. For "or", set two breakpoints.
condition-too-long = The condition has at least { $count } comparisons, but the limit is { $limit }.
too-many-breakpoints = A session can have at most { $limit } breakpoints and watchpoints, and { $limit } bookmarks. Use `delete` to remove some.
no-such-breakpoint = There is no breakpoint or watchpoint { $number }. `show breaks` lists them.
no-such-bookmark = There is no bookmark "{ $name }". `show breaks` lists them.
invalid-bookmark = Invalid bookmark name "{ $name }". It must be one word of at most { $limit } characters, and not a number or one of: all, start, end, step, tile, cell.

## Settings

order-needs-four = List each of the four quadrants exactly once, as in `set order tl tr br bl`.
first-tile-number-too-large = The first tile number is { $number }, but the limit is { $limit }.
names-invalid-count = Expected a preset ({ $presets }), five to seven names in the order tr tc dr dc size t s, or renames such as t=num, cover=chess, board=g or tile=count.
names-duplicate = The name { $word } is used twice.
invalid-variable-name = "{ $word }" is not a valid variable name. Use at most { $limit } letters, digits or _, starting with a letter.
reserved-name = "{ $word }" is a reserved word in the listing. Choose another name.

## Editing the listing

bug-board-too-large = The side is { $side }, but the limit for a program with a bug is { $limit }. Use a smaller board, or `bug off`.
no-such-line = There is no line { $line }. The listing has lines 1 to { $last }: see `show code`.
line-not-editable = Line { $line } cannot be edited. Only the base case, conditions, marks and calls can.
line-parse-failed = Only the comparisons and coordinates of line { $line } can change. Keep this form: { $text }
invalid-base-case = The base case must be `{ $size } == 0`, 1 or 2, or `pass` for none.
invalid-coordinate = Unsupported coordinate "{ $text }". Use one of { $tr }, { $tc }, { $dr }, { $dc }, with an optional +{ $s } and an optional offset of at most { $limit }.
size-is-fixed = The size argument of a recursive call must be { $s }.

## Files

cannot-read = Cannot read { $name }: { $reason }.
cannot-write = Cannot write { $name }: { $reason }. No file was overwritten.
cannot-autosave = Autosave failed. { $reason } `save FILE` still works, and you can set TROMINO_HOME to another directory.
    .page = Autosave failed because the browser's storage is full. Save your work before you close the page.
io-not-found = no such file or directory
    .page = no such file is open on this page. Drop it on the page, or use More
io-permission-denied = permission denied, or the file is read-only or in use
io-storage-full = no space left on the disk
io-is-directory = it is a directory
io-not-a-file = it is not a regular file, or a parent path is not a directory
file-too-large = { $name } exceeds the limit of { $limit } MiB.
file-exists = { $name } already exists. Choose another name, or add `--force` to overwrite it.
file-has-more-answers = { $name } has answers that are missing from your current attempt ({ $count }). `lesson restore` undoes a restart, and `force` overwrites the file.
file-changed = { $name } has been modified since tromino last loaded or saved it. Choose another name, or add `--force` to overwrite it.
file-format-unrecognized = Unrecognized file format. A lesson starts with "Lesson(", a trace starts with "Trace(", and a source file's name ends in .c, .cpp, .java or .py. For a program's output, use `check`.
file-is-submission = This is a homework submission. Grade it with `tromino lesson grade`.
    .page = This is a homework submission. A teacher grades it on the command line, with tromino lesson grade.
corrupt-file-renamed = { $name } is corrupt, so it was renamed to { $new_name }.
state-version-newer = { $name } is from a newer version of tromino, so it was not modified.
version-newer = This file has format version { $version }, but this tromino supports up to version { $known }. Please update tromino.
version-zero = Version 0 is not valid. Write version: { $known }.

## Sessions and traces

session-too-long = The session has reached the limit of { $limit } commands. Restart tromino to start a new one.
notes-too-long = The session's notes and programs exceed the limit of { $limit } MiB. Restart tromino to start a new session.
nothing-to-resume = There is no session to resume. To resume one saved under a student id, first open your homework and sign in.
no-such-autosave = There is no session { $number }. Session numbers range from 1 to { $count }: see `resume list`.
command-not-allowed-in-file = This command is not allowed in a lesson or trace. They can contain navigation, setup and display commands, but no file I/O commands.
trace-too-large = This session exceeds the trace limit of { $limit } MiB or { $command_limit } commands, so the trace would not load. `export FILE.md` saves its notes.
trace-invalid-problem = Invalid problem: size { $side }, row { $row }, col { $col }. The size must be a power of two up to 2^30, with row and col on the board.
trace-mismatch = The trace does not match the actual run in { $count } { $count ->
        [1] command
       *[other] commands
    }, starting at command { $first }. The actual steps are used.

## RON syntax

ron-punctuation = { $found } ({ $code }) is Chinese full-width punctuation. Outside strings, use { $ascii } instead.
ron-wide-space = This is a full-width or other non-ASCII space ({ $code }). Use an ASCII space instead.
ron-expected = Expected { $token } at or just before this position.
ron-missing-field = Missing field "{ $field }".
ron-duplicate-field = Duplicate field "{ $field }".
ron-type-mismatch = Expected { $expected }, found { $found }.
ron-unexpected-eof = Unexpected end of file. A closing quote or bracket may be missing.
ron-expected-integer = Expected an integer within the allowed range.
ron-expected-identifier = Expected an identifier, such as a field name or a beat type.
ron-escape = Invalid escape sequence. Inside a string, write a backslash as \\.
ron-trailing = Unexpected text after the closing bracket.
ron-too-deep = The brackets exceed RON's nesting limit.
ron-too-many-items = This list exceeds the limit of { $limit } items.
ron-too-long = This string exceeds the limit of { $limit } bytes.
ron-other = Parse error: { $detail }
ron-unclosed-quote = Unterminated string. Add a closing " to the string that starts here.
ron-inner-quote = This quote ends the string too early. Inside a string, write \" or “ ”. Otherwise, an earlier quote is missing.
