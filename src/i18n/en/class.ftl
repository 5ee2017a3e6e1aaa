## Rosters

roster-empty = No students found. Add the column headers `id` and `name`, or list one student per line: the id, then the name.
roster-id-scientific-notation = On { $location }, a spreadsheet has converted an id to scientific notation: { $id }. Format that column as text, enter the ids again, and save.
roster-too-long = The roster exceeds the limit of { $limit } students.
roster-line = line { $line }
roster-row = row { $row } of sheet "{ $sheet }"
roster-duplicate-id = Duplicate id with different names: { $id } is { $name } on { $first }, and { $other } on { $second }.
roster-unclosed-quote = Line { $line } has an unclosed quote, so the lines after it cannot be read.
roster-ambiguous-id-column = The ids could be in more than one column: { $columns }. Give the correct one the header `Student ID`.
roster-markup = This file is HTML or XML, despite its extension. Open it in a spreadsheet program, and save it as .xlsx.
roster-not-a-table = This is neither a workbook nor a text file.
roster-skipped = Roster: skipped { $location }, which has no student id: { $text }
roster-sheet-skipped = Roster: skipped sheet "{ $sheet }", which has no id column.
roster-more-skipped = Roster: skipped { $count } more.
roster-no-names = Roster: no name column was found, so names are not checked. Give that column the header `name`.
roster-name-column-inferred = Roster: there are no headers, so column { $column } is used for the names. If that is wrong, add the headers `id` and `name`.
roster-sheets-merged = Roster: these sheets are merged into one class: { $sheets }.

## The grading summary

grade-count = Graded { $graded } of { $files } { $files ->
        [1] file
       *[other] files
    }.
grade-missing = Missing: { $students }
grade-duplicate = Submitted more than once: { $students }
grade-not-on-roster = Not on the roster: { $students }
grade-name-mismatch-list = Name does not match the id, so no credit was given: { $students }
grade-no-name-list = No name entered, so identified by id only: { $students }
grade-version-mismatch-count = Submissions for another version of the lesson: { $count }. Their notes list the ungraded questions.
grade-pending-count = Submissions that need manual grading: { $count }.
grade-ignored-files = Ignored files attached to submissions: { $count }.
grade-most-missed-heading = Most missed questions (wrong on the first attempt, or unanswered):
grade-missed = q{ $number }, missed by { $count } of { $total }: { $text }

## Notes on a submission

grade-best-submission = Highest score of { $count } submissions with this id. Ties go to the latest.
grade-name-mismatch = The roster has { $listed } for this id, but the submission says { $entered }.
grade-no-name = No name was entered, so the id could not be verified.
grade-id-spelling = The roster lists this id as { $listed }.
grade-matched-by-name = Matched by name: the roster has only the email address { $listed }.
grade-questions-changed = Changed or added since this submission, so not graded: { $questions }.
grade-pending-questions = Needs manual grading: { $questions }.
grade-program-verdict = { $verdict }: passed { $passed }/{ $boards } boards.
grade-user-entry-call = Checked with the first call that the student specified: { $call }

## Regrading

gradebook-exists = { $name } already exists. Add `--force` to update it. Scores that you entered manually are preserved.
gradebook-scores-preserved = Manual scores preserved: { $count }. The previous workbook is backed up as { $backup }.
gradebook-other-edits = The backup has other edits that are not in the new workbook, such as added columns, comments, edited names or notes, formulas that refer to other rows, or scores for a deleted question.
gradebook-unreadable = { $name } could not be read as a gradebook, so no scores were imported from it. It is backed up as { $backup }.

## Workbook remarks. Regrading matches them in stored workbooks: do not reword.

grade-stale-score = Check your mark for q{ $number }: the submission has changed since. Then delete this remark.
grade-stale-total = Check your total: the submission has changed since. Then delete this remark.
grade-manual-total = The score is a total that you typed, not the sum of the questions.
grade-orphaned-row = Only the marks that you typed are kept here: no file or roster entry matches this row now.

## Workbook statuses. Regrading matches them in stored workbooks: do not reword.

status-ok = graded
status-pending = to mark
status-version-mismatch = other version
status-not-on-roster = not on the roster
status-duplicate = handed in more than once
status-name-mismatch = other name
status-missing = missing
status-unreadable = unreadable

## Workbook sheet names and headers. Regrading matches them in stored workbooks: do not reword.

gradebook-grades = Grades
gradebook-questions = Questions
gradebook-files = Files
gradebook-answers = Written answers
gradebook-score = Score
gradebook-max-score = Out of
gradebook-status = Status
gradebook-question = Q{ $number }
gradebook-file = File
gradebook-checksums = Checksums
gradebook-note = Note
gradebook-number = Question
gradebook-question-text = Text
gradebook-points = Points
gradebook-scored-count = Students
gradebook-first-attempt = Right at the first try
gradebook-mean-score = Mean score
gradebook-answer = Answer

## Feedback headers. They identify stored feedback files: do not reword.

check-feedback-title = Feedback from tromino
grade-report-score = Score: { $score } of { $out_of }
grade-outdated = It was done on another version of this lesson.

## Feedback

grade-report-question = Question { $number }: { $score } of { $out_of }
grade-report-pending = Question { $number }: up to { $out_of }, graded by your teacher
grade-report-changed = Question { $number }: not graded, because it was changed or added after your version
grade-report-student-answer = Your answer:
grade-report-unanswered = Not answered.
grade-report-unfinished = Not finished.
grade-report-hints = Hints used: { $count }.
grade-report-revealed = The answer was revealed.
grade-report-accepted = Accepted:
accepted-answer-or-equivalent = { $answer }, or anything equivalent
accepted-answer-tiling = Any valid tiling, such as:
