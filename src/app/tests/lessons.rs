//! Lessons, predictions and manual tiling, from the student's input to the output.

use super::host::{TestHost, create_test_host};
use super::message_pattern::pattern;
use crate::app::{AppInput, TileKey};
use crate::i18n::Lang;
use crate::lesson::{Answer, BUILT_IN_LESSONS, Goal, Puzzle, QuestionKind};
use crate::tiler::{Problem, Quadrant};

/// How a simulated student completes each question of a lesson.
#[derive(Clone, Copy, PartialEq)]
enum AnswerStrategy {
    Correct,
    /// Gives a wrong answer, requests every hint, and then reveals the answer.
    IncorrectThenReveal,
}

/// Returns a well-formed answer that differs from `correct_answer`.
fn format_wrong_answer(correct_answer: Answer, option_count: usize) -> String {
    match correct_answer {
        Answer::Number(number) => (number + 1).to_string(),
        Answer::Choice(number) => (number % option_count + 1).to_string(),
        Answer::Cell(cell) => cell.offset_by(1, 1).to_string(),
        Answer::Frame(_) => "9 9 9 9 9".into(),
        Answer::Quadrant(Quadrant::TopLeft) => "br".into(),
        Answer::Quadrant(_) => "tl".into(),
        Answer::Line(_) | Answer::UserArguments(_) | Answer::End => "1".into(),
    }
}

/// Tiles the board of `problem` with the `place` commands that the hints suggest.
fn place_hinted_tiles(host: &mut TestHost, problem: Problem) {
    let mut puzzle = Puzzle::new(problem).unwrap();
    while let Some(hint) = puzzle.build_hint() {
        let cells = hint.find_text_argument("cells").unwrap();
        assert!(puzzle.restore_tiles(cells));
        host.run_and_assert_fits_screen(&format!("place {cells}"));
    }
}

/// Completes the current page's question or task on the first attempt.
fn submit_correct_answer(host: &mut TestHost) {
    let (question, page_state) = host.get_lesson_status().lesson_run.current_question().unwrap();
    let kind = question.kind.clone();
    let page_state = page_state.clone();
    if let QuestionKind::Exercise(_) = kind {
        let answer = page_state.exercise.unwrap().format_reference_answer(&Default::default());
        host.run_and_assert_fits_screen(&answer);
    } else if let Some(solution) = page_state.solution {
        let listing = host.app.context.cursor().timeline.listing();
        let names = host.app.create_localizer().names;
        let answer = solution.correct_answers[0].format_answer(listing, &names);
        // The answer must be graded at the question's step, not at the current one.
        host.run_and_assert_fits_screen("back 3");
        host.run_and_assert_fits_screen(&answer);
    } else if let QuestionKind::Goal(Goal::Checked) = kind {
        host.run_commands("check; 1 0; 1 1; end");
    } else if let Some((actions, _)) = page_state.goal_solution {
        for action in &actions {
            host.run_and_assert_fits_screen(&action.to_string());
        }
    } else {
        place_hinted_tiles(host, page_state.position.config.problem);
    }
}

/// Completes the current page's question or task with [`AnswerStrategy::IncorrectThenReveal`].
fn submit_wrong_answer_and_reveal(host: &mut TestHost) {
    let (_, page_state) = host.get_lesson_status().lesson_run.current_question().unwrap();
    if let Some(solution) = &page_state.solution {
        let answer = format_wrong_answer(solution.correct_answers[0], solution.option_count);
        host.run_and_assert_fits_screen(&answer);
        host.assert_shown(&pattern!("answer-incorrect"));
    }
    for _ in 0..5 {
        host.run_and_assert_fits_screen("hint");
    }
    assert!(host.get_lesson_status().is_awaiting_answer);
    host.send_line("reveal");
    if host.get_confirmation_key().is_some() {
        host.run_and_assert_fits_screen("y");
    }
}

/// Completes the lesson `lesson_name` on an 80 × 24 screen, and asserts the grade for `strategy`.
fn complete_lesson_and_assert_grade(lesson_name: &str, lang: Lang, strategy: AnswerStrategy) {
    let mut host = create_test_host(lang, 80, 24);
    host.run_and_assert_fits_screen(&format!("lesson {lesson_name}"));
    if ["homework", "assignment"].contains(&lesson_name) {
        host.run_and_assert_fits_screen("2026001 李雷");
    }
    while !host.get_lesson_status().lesson_run.is_finished() {
        if host.get_lesson_status().lesson_run.current_question().is_some() {
            match strategy {
                AnswerStrategy::Correct => submit_correct_answer(&mut host),
                AnswerStrategy::IncorrectThenReveal => submit_wrong_answer_and_reveal(&mut host),
            }
            assert!(!host.get_lesson_status().is_awaiting_answer, "{}", host.output);
        }
        host.run_and_assert_fits_screen("");
    }

    let lesson_run = host.get_lesson_status().lesson_run;
    let grade = lesson_run.compute_grade();
    let is_correct = strategy == AnswerStrategy::Correct;
    for score in &grade.scores {
        assert_eq!(score.is_solved_on_first_attempt(), is_correct, "{lesson_name}");
    }
    let expected_centipoints = if is_correct { lesson_run.lesson.sum_max_centipoints() } else { 0 };
    assert_eq!(grade.sum_centipoints(), expected_centipoints, "{lesson_name}");
    assert!(host.app.config().program.is_correct());
}

#[test]
fn lessons_complete_in_both_languages_with_correct_and_wrong_answers() {
    for document in BUILT_IN_LESSONS {
        for lang in [Lang::En, Lang::Zh] {
            for strategy in [AnswerStrategy::Correct, AnswerStrategy::IncorrectThenReveal] {
                complete_lesson_and_assert_grade(document.name, lang, strategy);
            }
        }
    }
}

#[test]
fn navigation_and_name_settings_preserve_pending_question() {
    let mut host = create_test_host(Lang::En, 80, 24);
    host.run_commands("set names special-first; set code java; set order br bl tr tl");
    host.run_commands("lesson 3; skip; skip; skip; skip");
    host.run_commands("new 2^20 7 7; goto end; bug off; undo");
    host.run_and_assert_shown("4 4 2 5 4", pattern!("answer-incorrect"));
    host.run_and_assert_shown(
        "leftRow=4 leftCol=4 specialRow=4 specialCol=4 size=4",
        pattern!("answer-correct"),
    );
    host.run_and_assert_shown("", pattern!("page-header", page = 6));
    host.assert_page_shown();
    host.run_and_assert_shown("（２，５，０，４，４）", pattern!("answer-correct"));
    assert!(host.run_commands("leave; set").contains("br bl tr tl"));
}

#[test]
fn leave_preserves_page_and_tiles_and_undo_is_limited_to_page() {
    let mut host = create_test_host(Lang::En, 80, 24);
    host.run_and_assert_shown("lesson 10; undo", pattern!("nothing-to-undo"));
    for commands in ["0 0 0 1 1 0; undo", "0 0 0 1 1 0; leave; lesson; remove 0 0"] {
        host.run_and_assert_shown(commands, pattern!("puzzle-count", placed = 0));
    }
    host.run_commands("lesson 1; skip; skip; skip; skip; skip; skip");
    host.run_and_assert_shown("step 9", pattern!("prompt-goal-overshot"));
}

#[test]
fn predict_scores_only_first_attempts() {
    let mut host = create_test_host(Lang::En, 80, 24);
    host.run_and_assert_fits_screen("new 2 0 1; predict; 0 0 0 1 2");
    host.assert_shown(&pattern!("predict-score", correct = 1, asked = 1));
    host.run_and_assert_shown("1 0", pattern!("misconception-marked-later"));
    host.run_and_assert_fits_screen("0 0");
    host.assert_shown(&pattern!("predict-score", correct = 1, asked = 2));
    host.run_and_assert_shown("0 0 0 1 1", pattern!("misconception-caller-special"));
    host.run_and_assert_shown("reveal; 1", pattern!("misconception-caller-restarts"));
    host.run_and_assert_shown("end", pattern!("misconception-return-ends-all-calls"));
    host.run_and_assert_fits_screen("8; leave");
    host.assert_shown(&pattern!("predict-score", correct = 1, asked = 4));
}

#[test]
fn strict_homework_blocks_look_ahead_and_allows_back() {
    let mut host = create_test_host(Lang::En, 80, 24);
    host.run_commands("lesson homework; 7 Li");
    let question_position = host.get_position();
    for command in
        ["step", "goto end", "why 3 3", "show tree", "new 4 0 0", "play", "set marks first"]
    {
        host.run_and_assert_error(command, "lookahead-forbidden");
        assert_eq!(host.get_position(), question_position);
    }
    host.run_and_assert_shown("back", pattern!("page-header", step = 1));
    assert_eq!(host.get_position().step, 1);
}

#[test]
fn manual_tiling_accepts_keys_and_shorthand_and_compares_with_program() {
    use TileKey::{Move, RemoveLast, Rotate};
    let mut host = TestHost::with_empty_store();
    host.run_commands("new 4 0 1; place");
    for (keys, expected_message) in [
        (vec![Rotate], pattern!("puzzle-on-special")),
        (vec![Rotate; 3], pattern!("puzzle-tile-out-of-order")),
        (vec![], pattern!("puzzle-header")),
        (vec![Move(1, 0), Move(0, 1)], pattern!("puzzle-count", placed = 2, tiles = 5)),
        (vec![RemoveLast, RemoveLast, Move(0, 0)], pattern!("puzzle-count", placed = 1, tiles = 5)),
    ] {
        for key in keys {
            host.app.handle_input(AppInput::TileKey(key));
        }
        // Enter places the preview tile.
        host.run_and_assert_shown("", expected_message);
    }
    host.run_and_assert_shown("place 3 3", pattern!("puzzle-no-square"));
    host.run_and_assert_shown(
        "place 2 2; 2 0; 0 2 左下; place 0 0",
        pattern!("puzzle-other-order"),
    );
    host.run_and_assert_shown("new 4 0 0; place 2 2", pattern!("puzzle-omitted-corner-required"));
}
