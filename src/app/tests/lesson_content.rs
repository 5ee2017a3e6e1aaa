//! The content of the built-in lessons: their feedback, suggested commands and factual claims.

use super::host::TestHost;
use super::message_pattern::{MessagePattern, pattern};
use crate::debugger::Position;
use crate::i18n::Lang;
use crate::lesson::{
    self, Answer, BUILT_IN_LESSONS, Lesson, Puzzle, Query, QuestionKind, Solution,
};
use crate::tiler::Quadrant::{BottomLeft, BottomRight, TopRight};
use crate::tiler::{
    Args, Cell, MarkTiming, Problem, Program, ProgramEdit, Quadrant, QuadrantTest, Relation, Run,
};

/// The count at which [`count_tilings`] stops searching. A lesson claims thousands of tilings.
const TILING_COUNT_LIMIT: u64 = 2000;

/// Returns a host that has skipped to the one-based `page_number` of the lesson `lesson_name`.
fn open_lesson_page(lesson_name: &str, page_number: usize) -> TestHost {
    let mut host = TestHost::with_empty_store();
    host.run_commands(&format!("lesson {lesson_name}"));
    if lesson_name == "homework" {
        host.run_commands("7");
    }
    for _ in 1..page_number {
        host.send_line("skip");
    }
    host
}

/// Returns a host in the plain view that has just given `answer` on that page.
fn submit_answer(lesson_name: &str, page_number: usize, answer: &str) -> TestHost {
    let mut host = open_lesson_page(lesson_name, page_number);
    host.run_commands("set view plain");
    host.run_commands(answer);
    host
}

#[test]
fn common_wrong_answers_get_specific_feedback() {
    let outside_bottom_left =
        pattern!("answer-feedback-other-quadrant", cell = "(0, 1)", quadrant = BottomLeft);
    let lacks_special =
        pattern!("answer-feedback-lacks-special", first = "(2, 2)", last = "(3, 3)");
    for (lesson_name, page_number, answer, expected_feedback) in [
        ("1", 2, "1 2", pattern!("misconception-swapped")),
        ("1", 2, "3 2", pattern!("misconception-one-based")),
        ("1", 8, "0 1", pattern!("misconception-marks-special")),
        ("2", 2, "br", lacks_special),
        ("2", 4, "0 3", pattern!("answer-feedback-off-centre")),
        ("3", 3, "0 1", outside_bottom_left),
        ("3", 3, "7 0", pattern!("answer-feedback-not-origin")),
        ("3", 3, "tr+s, tc", pattern!("answer-numeric-required")),
        ("3", 4, "2 5", pattern!("misconception-caller-special")),
        ("3", 5, "4 4 4 4 8", pattern!("misconception-not-halved")),
        ("3", 5, "4 4 7 7 4", pattern!("answer-feedback-off-centre")),
        ("3", 5, "4 0 4 3 4", pattern!("answer-feedback-other-origin", other = BottomLeft)),
        ("3", 6, "0 4 3 4 4", pattern!("misconception-quadrant-has-special")),
        ("3", 8, "4 4 4 4 2", pattern!("answer-feedback-outside-call")),
        ("4", 4, "0 0 0 1 4", pattern!("answer-feedback-lower-frame")),
        ("4", 7, "3", pattern!("answer-feedback-depth", newest = 2)),
        ("5", 2, "bl", pattern!("answer-feedback-quadrant-later")),
        ("5", 3, "6", pattern!("misconception-shared-counter")),
        ("5", 3, "7", pattern!("misconception-new-tile")),
        ("5", 3, "2", pattern!("answer-feedback-tile", number = 2)),
        ("5", 5, "20", pattern!("answer-feedback-top-frame-line")),
        ("5", 5, "18", pattern!("answer-feedback-other-call-site")),
        ("5", 5, "12", pattern!("answer-feedback-mark-line", quadrant = TopRight)),
        ("6", 2, "20", pattern!("answer-feedback-tiles", covered = 60)),
        ("8", 2, "16", pattern!("answer-feedback-leaves")),
        ("9", 3, "4", pattern!("answer-feedback-shape", quadrant = BottomRight)),
        ("11", 5, "1 0 1 0 1", pattern!("answer-feedback-other-origin", other = BottomLeft)),
        ("12", 4, "7", pattern!("answer-feedback-line-correct")),
        ("13", 4, "3 4", pattern!("answer-feedback-other-quadrant", other = TopRight)),
    ] {
        let host = submit_answer(lesson_name, page_number, answer);
        host.assert_shown(&expected_feedback);
        let is_transposed = ["1 2", "3 4"].contains(&answer);
        let has_transposition_feedback = host.is_shown(&pattern!("misconception-swapped"));
        assert_eq!(has_transposition_feedback, is_transposed, "{}", host.output);
    }
}

#[test]
fn anticipated_wrong_answers_get_author_feedback() {
    for (lesson_name, page_number, answer_text) in
        [("1", 5, "8"), ("3", 2, "0 4"), ("5", 6, "1"), ("12", 2, "左下"), ("13", 2, "2")]
    {
        let host = submit_answer(lesson_name, page_number, answer_text);
        let (question, page_state) =
            host.get_lesson_status().lesson_run.current_question().unwrap();
        let solution = page_state.solution.as_ref().unwrap();
        let config = &page_state.position.config;
        let answer = solution.parse_stored_answer(answer_text, config).unwrap();
        let feedback = question.find_author_feedback(answer, solution, config).expect(lesson_name);
        let feedback_text = feedback.render_line(Lang::En, &Default::default());
        assert!(host.is_text_shown(&feedback_text), "{feedback_text}\n{}", host.output);
        host.assert_not_shown(&pattern!("misconception-swapped"));
    }
}

/// Returns `args` with one value changed by 1, for each value and each direction.
fn generate_off_by_one_frames(args: Args) -> Vec<Answer> {
    let mut answers = Vec::new();
    for index in 0..args.to_array().len() {
        for delta in [1, -1] {
            let mut values = args.to_array();
            values[index] += delta;
            answers.push(Answer::Frame(Args::from_array(values)));
        }
    }
    answers
}

/// Returns well-formed wrong answers that are close to the correct answer in `solution`.
fn generate_near_miss_answers(solution: &Solution, position: &Position) -> Vec<Answer> {
    let mut answers: Vec<Answer> = match solution.correct_answers[0] {
        Answer::Number(number) => {
            [0, 1, number - 1, number + 1, 2 * number].map(Answer::Number).into()
        }
        Answer::Cell(_) => Cell::iter_board(9).map(Answer::Cell).collect(),
        Answer::Quadrant(_) => Quadrant::ALL.map(Answer::Quadrant).into(),
        Answer::Choice(_) => (1..=solution.option_count).map(Answer::Choice).collect(),
        Answer::Frame(args) => generate_off_by_one_frames(args),
        _ => {
            let listing = position.config.build_canonical_listing();
            listing.lines.iter().map(|line| Answer::Line(line.line_id)).collect()
        }
    };
    answers.retain(|answer| !solution.correct_answers.contains(answer));
    answers
}

/// Returns whether the feedback with the message `key` on an answer to `query` names no cause.
fn is_generic_feedback(key: &str, query: &Query) -> bool {
    ["wrong", "misconception-arguments", "answer-feedback-quadrant"].contains(&key)
        || (key.starts_with("answer-feedback-too-") && matches!(query, Query::Number(_)))
}

#[test]
fn built_in_questions_never_give_generic_feedback() {
    for document in BUILT_IN_LESSONS {
        let lesson = Lesson::parse(document).unwrap();
        let page_states = lesson.build_page_states("7").unwrap();
        for (page_index, question) in lesson.iter_questions() {
            let QuestionKind::Query(query) = &question.kind else { continue };
            let Some(solution) = &page_states[page_index].solution else { continue };
            let position = &page_states[page_index].position;
            for answer in generate_near_miss_answers(solution, position) {
                let feedback =
                    lesson::build_feedback(query, solution, answer, &position.to_cursor());
                assert!(
                    !is_generic_feedback(feedback[0].key(), query)
                        || question
                            .find_author_feedback(answer, solution, &position.config)
                            .is_some(),
                    "{} page {}: {answer:?}",
                    document.name,
                    page_index + 1
                );
            }
        }
    }
}

#[test]
fn suggested_commands_reach_task_goals() {
    // An empty command is the Enter key, which repeats the last move.
    for (lesson_name, page_number, commands) in [
        ("puzzle", 7, "step; ; ; "),
        ("puzzle", 9, "goto end"),
        ("puzzle", 10, "back 5; back; ; "),
        ("divide", 8, "step tile; ; ; "),
        ("arguments", 7, "step call; finish; step call"),
        ("stack", 2, "step call; "),
        ("stack", 5, "finish"),
        ("stack", 8, "finish; ; "),
        ("coming-back", 4, "watch 4 3; continue"),
        ("coming-back", 7, "goto end"),
        ("proof", 6, "finish"),
        ("proof", 7, "step call; ; "),
        ("cost", 5, "step call; ; ; "),
        ("no-recursion", 6, "step; ; ; ; "),
        ("bug-hunt", 3, "step mark; ; "),
        ("bug-hunt", 6, "diverge"),
        ("quick", 7, "step call; "),
    ] {
        let mut host = open_lesson_page(lesson_name, page_number);
        for command in commands.split("; ") {
            assert!(
                host.get_lesson_status().is_awaiting_answer,
                "{lesson_name} page {page_number}: the goal is met before the last command"
            );
            host.send_line(command);
        }
        assert!(
            !host.get_lesson_status().is_awaiting_answer,
            "{lesson_name} page {page_number}: {}",
            host.output
        );
    }
}

#[test]
fn first_two_lessons_hide_code_and_arguments() {
    // Source code, and the keywords of the commands `show stack` and `frame`.
    let hidden_tokens = ["tr=", "cover(", "stack", "frame"];
    let hidden_messages = [
        pattern!("stack-title"),
        pattern!("stack-title-without-counter"),
        pattern!("stack-empty"),
        pattern!("narration-start"),
        pattern!("narration-first-call"),
        pattern!("narration-call"),
        pattern!("narration-return"),
        pattern!("narration-end"),
    ];
    for lesson_name in ["1", "2"] {
        let mut host = open_lesson_page(lesson_name, 1);
        while !host.get_lesson_status().lesson_run.is_finished() {
            for command in ["lesson", "step", "step 3", "show", "lesson", "hint", "reveal"] {
                let output = host.run_commands(command);
                assert!(!hidden_tokens.iter().any(|token| output.contains(token)), "{output}");
                for message in &hidden_messages {
                    host.assert_not_shown(message);
                }
            }
            host.send_line("skip");
        }
    }
}

/// Asserts that no view of that page shows `hidden_tokens` or `hidden_messages`, even after `up`.
fn assert_page_hides(
    lesson_name: &str,
    page_number: usize,
    hidden_tokens: &[&str],
    hidden_messages: &[MessagePattern],
) {
    for view in ["full", "brief", "plain"] {
        let mut host = open_lesson_page(lesson_name, page_number);
        for commands in [&format!("set view {view}; lesson"), "up"] {
            let output = host.run_commands(commands);
            assert!(!hidden_tokens.iter().any(|token| output.contains(token)), "{output}");
            for message in hidden_messages {
                host.assert_not_shown(message);
            }
        }
    }
}

#[test]
fn pending_question_hides_answer() {
    let call_site_messages = [
        pattern!("line-number", line = 23),
        pattern!("frame-suspended-at"),
        pattern!("narration-call"),
    ];
    assert_page_hides("homework", 4, &[], &call_site_messages);
    assert_page_hides("homework", 3, &["∘"], &[]);
    assert_page_hides("5", 3, &["t=1"], &[]);
    assert_page_hides("4", 7, &["size="], &[]);
    assert!(open_lesson_page("5", 3).run_commands("1").contains("t=1"));
}

#[test]
fn enter_starts_next_lesson_only_directly_after_completion() {
    let next_lesson = Lesson::parse(lesson::find_built_in_lesson("divide").unwrap()).unwrap();
    let next_title = next_lesson.title.raw_text(Lang::En);
    let mut host = open_lesson_page("1", 11);
    host.run_and_assert_shown("", pattern!("page-header", title = next_title, page = 1));

    let mut host = open_lesson_page("1", 11);
    host.run_commands("new 4 0 0");
    let output = host.run_commands("");
    assert_eq!(host.find_line_index(&pattern!("position", step = 1)), Some(0), "{output}");
}

/// Counts the ways to complete `puzzle`, until the count reaches [`TILING_COUNT_LIMIT`].
fn count_tilings(puzzle: &mut Puzzle) -> u64 {
    /// For each orientation, the row and column offsets of a tile's other cells from its first.
    const TILE_OFFSETS: [[(i64, i64); 2]; 4] =
        [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, 0), (1, -1)]];
    let Some(first_cell) =
        Cell::iter_board(puzzle.problem.side()).find(|&cell| puzzle.is_free(cell))
    else {
        return 1;
    };
    let mut tiling_count = 0;
    for offsets in TILE_OFFSETS {
        let [second_cell, third_cell] = offsets
            .map(|(row_offset, column_offset)| first_cell.offset_by(row_offset, column_offset));
        if tiling_count < TILING_COUNT_LIMIT
            && puzzle.place_tile([first_cell, second_cell, third_cell]).is_ok()
        {
            tiling_count += count_tilings(puzzle);
            puzzle.tiles.pop();
        }
    }
    tiling_count
}

fn iter_problems_of_side_8() -> impl Iterator<Item = Problem> {
    Cell::iter_board(8).map(|cell| Problem::new(8, cell.row, cell.col).unwrap())
}

// The remaining tests verify claims that a lesson makes without demonstrating them.

#[test]
fn strict_bottom_left_condition_fails_on_every_board() {
    let condition =
        QuadrantTest { row_relation: Relation::Greater, column_relation: Relation::Less };
    let program = Program::TEXTBOOK.with_edits([ProgramEdit::Test(BottomLeft, condition)]);
    for problem in iter_problems_of_side_8() {
        assert!(Run::new(problem, program).unwrap().has_incorrect_board(), "{problem:?}");
    }
}

#[test]
fn mark_timing_does_not_change_tile_numbers() {
    let collect_tile_numbers = |problem: Problem, program: &Program| -> Vec<_> {
        let run = Run::new_without_bugs(problem, program);
        Cell::iter_board(8)
            .map(|cell| run.find_last_write(cell, u64::MAX).map(|write| write.tile))
            .collect()
    };
    let marks_first = Program { marks: MarkTiming::BeforeCalls, ..Program::TEXTBOOK };
    for problem in iter_problems_of_side_8() {
        assert_eq!(
            collect_tile_numbers(problem, &marks_first),
            collect_tile_numbers(problem, &Program::TEXTBOOK)
        );
    }
}

#[test]
fn tiling_is_unique_on_side_4_but_not_on_side_8() {
    let create_puzzle =
        |side, row, col| Puzzle::new(Problem::new(side, row, col).unwrap()).unwrap();
    assert_eq!(count_tilings(&mut create_puzzle(4, 1, 2)), 1);
    assert!(count_tilings(&mut create_puzzle(8, 5, 6)) >= TILING_COUNT_LIMIT);
}

#[test]
fn bug_in_lesson_13_depends_on_special_square() {
    let mut host = open_lesson_page("13", 6);
    assert!(!host.app.context.cursor().timeline.has_incorrect_board());
    host.run_commands("new 4 1 1; goto end");
    assert!(host.app.context.cursor().timeline.has_incorrect_board());
}
