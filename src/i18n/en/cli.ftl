## Usage errors

usage-unknown = Unexpected argument "{ $word }". See `tromino --help`.
usage-missing = Missing required argument { $word }. See `--help`.
usage-value = Invalid value "{ $value }" for { $word }. See `--help`.
usage-conflict = { $word } cannot be used with { $other }.
usage-lesson = `tromino lesson` needs a subcommand: list, new, check, present, worksheet or grade. To take a lesson, start `tromino` and type `lesson 1`.
startup-load-failed = No file was loaded. `load FILE` tries again, `check FILE` checks a program or its output, and `quit` exits.

## solve and code

prompt-side = Side of the board (2, 4, 8, ...):
prompt-row = Row of the special square, from { $from }:
prompt-column = Column of the special square, from { $from }:
solve-no-input = Unexpected end of input. Give all three numbers, as in `tromino solve 8 0 1`.
solve-too-large = The side is { $side }, but the limit for `solve` is { $limit }. Use `why ROW COL` at the prompt to look up any cell.
code-about = The chessboard cover. Pass SIZE ROW COL as arguments or on standard input; the default is 8 0 1.
code-prompt = Side, row and column (from 0):

## Feedback files

feedback-written = Wrote { $count } feedback { $count ->
        [1] file
       *[other] files
    } to { $name }.
feedback-directory-contains-input = The input file { $name } is inside the feedback directory. Pass an empty directory to `--feedback`.

## Workbooks, archives and directories

workbook-too-large = This workbook exceeds the limit of { $limit } MiB uncompressed. Copy the ids and names into a new one.
workbook-damaged = Cannot open the workbook: it is corrupt, password-protected or in another format. Save it again as .xlsx.
archive-damaged = { $name } is corrupt or is not a zip archive. Download it again.
archive-entry-damaged = Cannot extract { $name }: it is corrupt, is password-protected or uses unsupported compression.
archive-too-large = { $name } exceeds the limit of { $files } files or { $limit } MiB uncompressed. Extract it yourself, and pass the directory.
archive-too-deep = Skipped { $name }: archives can be nested at most { $limit } levels deep. Extract it yourself.
archive-document-skipped = Skipped { $name }: it is a document, image or video of 1 MiB or more.
archive-too-many-large-files = Skipped { $name }: the archive has too many large files. Extract it yourself to include this file.
archive-unsupported-format = { $name } is in an unsupported archive format. Extract it yourself, or ask for a .zip.
class-no-files = { $name } has no files to read. Compiled and hidden files, README.md, symlinked directories and anything more than { $depth } directories deep are ignored.

## --help: headings

cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options

## --help: commands

cli-about-tromino = Step through the divide-and-conquer chessboard cover. With no command, it starts an interactive session.
cli-about-solve = Print the finished board
cli-about-check = Check a source file or its output, and find its bugs
cli-about-code = Print a complete program that covers the board, or write it with --out
cli-about-replay = Replay a saved trace
cli-about-export = Export a trace as an image, a web page, a table or JSON
cli-about-lesson = Write, check, present and grade lessons
cli-about-completions = Print a completion script for a shell
cli-about-lesson-list = List the built-in lessons
cli-about-lesson-new = Create a commented lesson template
cli-about-lesson-check = Validate lessons and report every problem
cli-about-lesson-present = Present a lesson as slides
cli-about-lesson-worksheet = Write printable worksheets and their answer key
cli-about-lesson-grade = Grade submissions into a table or a workbook
cli-about-licenses = Print the licences of tromino and its bundled crates and fonts

## --help: arguments

cli-arg-help = Print help
cli-arg-version = Print the version
cli-arg-file = Your own program (.c, .cpp, .cc, .java, .py), a lesson or a trace to open
cli-arg-execute = Run commands and exit, as in -e "step 5; show stack"
cli-arg-lang = Interface language (default: the system language)
cli-arg-color = When to use colour
cli-arg-ascii = Draw with ASCII instead of box-drawing characters
cli-arg-origin = Whether the rows and columns that you enter start at 0 or 1
cli-arg-problem = The side and the special square; prompted for if omitted
cli-arg-labels = How tiles are labelled
cli-arg-format = The output format
cli-arg-order = The order of the quadrants, as in tl,tr,br,bl
cli-arg-marks = When a tile's cells are marked
cli-arg-first = The number of the first tile
cli-arg-outputs = A source file, a program's output, or a directory or .zip of them; - is standard input
cli-arg-special = The special square that the program was given
cli-arg-size = The side that the program was given
cli-arg-json = Print one line of JSON
cli-arg-csv = Print CSV with one row per file
cli-arg-how = Print the statement that makes a program log its calls
cli-arg-code = The programming language for showing wrong lines
cli-arg-out = The output file
cli-arg-force = Overwrite an existing file
cli-arg-language = The programming language
cli-arg-names = The variable names, as for set names
cli-arg-trace = A file written by save
cli-arg-target = A .png, .svg, .html, .md or .jsonl file to write
cli-arg-range = The steps to export
cli-arg-tree = Draw the recursion tree
cli-arg-from = The first step to export
cli-arg-to = The last step to export
cli-arg-shell = The shell
cli-arg-starter = The output file (default: standard output)
cli-arg-lessons = Lesson files, or directories of them
cli-arg-lesson = A lesson file, or a built-in lesson's number or name
cli-arg-notes = Print the speaker notes and timings
cli-arg-students = Student ids, one worksheet each
cli-arg-roster = A class list of ids and names: .xlsx, .xls, .csv or text
cli-arg-submissions = Files written by submit, or directories or .zip files of them
cli-arg-call = The first call of your program, as in --call "dfs(1, 1, row+1, col+1, side)"
cli-arg-reveal = Show the fix
cli-arg-feedback = Write a feedback file for each student to this directory
cli-arg-unrolled = Use a loop and an explicit stack instead of recursion
cli-arg-board = Draw only the board
cli-arg-stages = Draw the board level by level
cli-arg-table = Write a table with one row per tile
cli-arg-by = The unit of one GIF frame: tile, mark, call, return or step
cli-arg-model = The number or name of a built-in lesson to copy
