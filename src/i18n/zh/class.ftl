## Rosters

roster-empty = 没有找到学生。请给两列分别加上表头「学号」和「姓名」，或者每行写一个学生：先学号，后姓名。
roster-id-scientific-notation = { $location }的学号被表格软件缩写成了 { $id }。请把这一列设为文本格式，重新填入学号后再保存。
roster-too-long = 名单最多 { $limit } 名学生。
roster-line = 第 { $line } 行
roster-row = 工作表「{ $sheet }」第 { $row } 行
roster-duplicate-id = 学号 { $id } 对应两个姓名：{ $first }是{ $name }，{ $second }是{ $other }。
roster-unclosed-quote = 第 { $line } 行的引号没有闭合，后面的行会因此丢失。
roster-ambiguous-id-column = 无法确定学号在哪一列（{ $columns }）。请给那一列加上表头「学号」。
roster-markup = 不论扩展名是什么，这个文件其实是网页或 XML。请用表格软件打开，另存为 .xlsx。
roster-not-a-table = 这既不是工作簿，也不是文本文件。
roster-skipped = 名单{ $location }没有学号，已跳过：{ $text }
roster-sheet-skipped = 名单里的工作表「{ $sheet }」没有学号列，已跳过。
roster-more-skipped = 名单中另有 { $count } 行被跳过。
roster-no-names = 名单：没有找到姓名列，因此不核对姓名。请把那一列的表头写成「姓名」。
roster-name-column-inferred = 名单：没有表头，第 { $column } 列被当作姓名。如果不对，请加上表头「学号」和「姓名」。
roster-sheets-merged = 名单：以下工作表合在一起，算作一个班：{ $sheets }。

## The grading summary

grade-count = 共 { $files } 个文件，已批改 { $graded } 个。
grade-missing = 未交：{ $students }
grade-duplicate = 重复提交：{ $students }
grade-not-on-roster = 不在名单中：{ $students }
grade-name-mismatch-list = 姓名与学号不符，未计入成绩：{ $students }
grade-no-name-list = 没有写姓名，只能凭学号认定：{ $students }
grade-version-mismatch-count = 有 { $count } 份是按其他版本做的，备注里写明了哪些题未评分。
grade-pending-count = 有 { $count } 份还需要人工批改。
grade-ignored-files = 与作业放在一起的其他文件已跳过，共 { $count } 个。
grade-most-missed-heading = 第一次答错或没有作答的人数最多的题：
grade-missed = q{ $number }，{ $total } 人中有 { $count } 人：{ $text }

## Notes on a submission

grade-best-submission = 这个学号共 { $count } 份，取最高分；同分取最晚的一份。
grade-name-mismatch = 名单上这个学号对应的姓名是{ $listed }，作业里写的却是{ $entered }。
grade-no-name = 作业里没有写姓名，无法核对学号。
grade-id-spelling = 名单上这个学号写作 { $listed }。
grade-matched-by-name = 按姓名匹配：名单上只有邮箱 { $listed }。
grade-questions-changed = 这些题已改动或是新增的，未评分：{ $questions }。
grade-pending-questions = 待人工批改：{ $questions }。
grade-program-verdict = { $verdict }：通过 { $passed }/{ $boards } 个棋盘。
grade-user-entry-call = 评判时用的是学生给出的第一次调用：{ $call }

## Regrading

gradebook-exists = { $name } 已存在。加上 `--force` 即可更新它，你填写的分数会保留。
gradebook-scores-preserved = 已保留你填写的 { $count } 个分数。原工作簿另存为 { $backup }。
gradebook-other-edits = 原工作簿里还有其他改动，例如新增的列、批注、改过的姓名或备注、引用其他行的公式，或已删除的题目的分数。这些改动不在新工作簿里。
gradebook-unreadable = 无法把 { $name } 作为成绩工作簿读取，因此没有沿用其中的分数。原文件另存为 { $backup }。

## Workbook remarks. Regrading matches them in stored workbooks: do not reword.

grade-stale-score = 请核对 q{ $number } 的分数：打分之后作业有变动。核对后请删除这句话。
grade-stale-total = 请核对总分：打分之后作业有变动。核对后请删除这句话。
grade-manual-total = 得分是你填写的总分，不是各题之和。
grade-orphaned-row = 这一行只保留了你填写的分数：现在没有与之对应的文件或名单记录。

## Workbook statuses. Regrading matches them in stored workbooks: do not reword.

status-ok = 已批改
status-pending = 待人工批改
status-version-mismatch = 版本不同
status-not-on-roster = 不在名单中
status-duplicate = 重复提交
status-name-mismatch = 姓名不符
status-missing = 未交
status-unreadable = 无法读取

## Workbook sheet names and headers. Regrading matches them in stored workbooks: do not reword.

gradebook-grades = 成绩
gradebook-questions = 题目
gradebook-files = 全部文件
gradebook-answers = 文字作答
gradebook-score = 得分
gradebook-max-score = 满分
gradebook-status = 状态
gradebook-question = 第 { $number } 题
gradebook-file = 文件
gradebook-checksums = 校验码
gradebook-note = 备注
gradebook-number = 题号
gradebook-question-text = 题目
gradebook-points = 分值
gradebook-scored-count = 人数
gradebook-first-attempt = 一次答对人数
gradebook-mean-score = 平均分
gradebook-answer = 回答

## Feedback headers. They identify stored feedback files: do not reword.

check-feedback-title = tromino 的反馈
grade-report-score = 得分：{ $score }/{ $out_of }
grade-outdated = 这份作业是按本课程的另一个版本做的。

## Feedback

grade-report-question = 第 { $number } 题：{ $score }/{ $out_of }
grade-report-pending = 第 { $number } 题：满分 { $out_of }，由老师批改
grade-report-changed = 第 { $number } 题：你做的版本里这道题不同，未评分
grade-report-student-answer = 你的回答：
grade-report-unanswered = 没有作答。
grade-report-unfinished = 没有完成。
grade-report-hints = 用了 { $count } 次提示。
grade-report-revealed = 查看了答案。
grade-report-accepted = 正确答案：
accepted-answer-or-equivalent = { $answer }，或与之等价的写法
accepted-answer-tiling = 任何正确的覆盖均可，例如：
