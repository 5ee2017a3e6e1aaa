//! Quizzes, from the student's input to the output.

use super::host::{TestHost, create_test_host};
use super::message_pattern::pattern;
use crate::app::Interactivity;
use crate::app::context::ModeKind;
use crate::i18n::{Lang, List, msg};
use crate::render::Screen;
use crate::store::memory::MemoryStore;
use crate::tiler::Quadrant::{BottomLeft, BottomRight, TopLeft, TopRight};

/// Part of the formula that answers the last question of a cost exercise.
const GROWTH_FORMULA_FRAGMENT: &str = "= Θ(";

#[test]
fn quizzes_continue_and_fit_screen_with_hints_and_feedback() {
    for lang in [Lang::En, Lang::Zh] {
        for topic in ["board", "code", "calls", "cost", ""] {
            for setup_commands in
                ["new 2 0 0", "set code java; set names r0", "set code rust; set marks first"]
            {
                let mut host = create_test_host(lang, 80, 24);
                host.run_commands(setup_commands);
                assert_quiz_fits_screen(&mut host, topic);
            }
        }
    }
}

/// Runs a quiz on `topic`, with hints and answers of every form. The quiz must stay open.
fn assert_quiz_fits_screen(host: &mut TestHost, topic: &str) {
    host.run_and_assert_fits_screen(&format!("quiz {topic}"));
    for _ in 0..20 {
        for line in ["hint", "hint", "a", "1", "1 1", "1 1 1", "1 1 1 1 1", "reveal", ""] {
            host.run_and_assert_fits_screen(line);
        }
    }
    assert_eq!(host.get_mode_kind(), ModeKind::Quiz, "{}", host.output);
}

#[test]
fn mixed_quiz_weights_topics_by_stored_errors() {
    let store = MemoryStore::default();
    TestHost::with_store(&store)
        .run_commands(&format!("quiz cost{}", "; reveal; reveal; reveal; skip".repeat(3)));
    let mut host = TestHost::with_store(&store);
    let cost_header = pattern!("quiz-header", topic = msg!("quiz-topic-cost"));
    let mut cost_quiz_count = 0;
    for _ in 0..200 {
        host.run_commands("leave; quiz");
        if host.is_shown(&cost_header) {
            cost_quiz_count += 1;
        }
    }
    assert!((130..170).contains(&cost_quiz_count), "{cost_quiz_count}");
}

#[test]
fn next_exercise_omits_previous_answer() {
    let first_question = pattern!("quiz-cost-recurrence");
    let mut host = TestHost::with_empty_store();
    let output = host.run_commands("quiz cost; reveal; reveal; reveal");
    assert!(output.contains(GROWTH_FORMULA_FRAGMENT), "{output}");
    host.assert_not_shown(&first_question);
    let output = host.run_commands("");
    assert!(!output.contains(GROWTH_FORMULA_FRAGMENT), "{output}");
    host.assert_shown(&first_question);
}

#[test]
fn batch_mode_prints_previous_answer_before_next_exercise() {
    let store = MemoryStore::default();
    let mut host = TestHost::new(&store, Interactivity::Batch, Lang::En, Screen::PIPE);
    let output = host.run_commands("quiz cost; reveal; reveal; reveal");
    let (_, after_answer) = output.split_once(GROWTH_FORMULA_FRAGMENT).expect(&output);
    let before_answer = &output[..output.len() - after_answer.len()];
    let definition = pattern!("quiz-cost-definition");
    let localizer = host.app.create_localizer();
    assert!(!definition.is_match(before_answer, &localizer), "{output}");
    assert!(definition.is_match(after_answer, &localizer), "{output}");
}

#[test]
fn quiz_exit_restores_session_position() {
    for setup_commands in
        ["new 16 3 3; bug strict; goto 40", "goto 99; bookmark here; watch 7 7; up"]
    {
        let mut host = TestHost::with_empty_store();
        host.run_commands(setup_commands);
        let initial_position = host.get_position();
        host.run_commands(&format!("quiz{}; leave", "; skip".repeat(30)));
        assert_eq!(host.get_position(), initial_position);
    }
}

#[test]
fn formula_question_parses_command_alias_as_answer() {
    let mut host = TestHost::with_empty_store();
    host.run_commands("quiz cost; reveal");
    host.run_and_assert_shown("n", pattern!("answer-incorrect", answer = "n"));
    let output = host.run_commands("next");
    assert_eq!(host.find_line_index(&pattern!("position", step = 338)), Some(0), "{output}");
}

#[test]
fn order_change_regenerates_question_and_persists_after_quiz() {
    let mut host = TestHost::with_empty_store();
    host.run_commands("quiz board; set order br bl tr tl; set view plain; hint");
    let order = List([BottomRight, BottomLeft, TopRight, TopLeft]);
    let expected_hint = host.format_message(&msg!("quiz-board-rule", order));
    assert!(host.is_text_shown(&expected_hint), "{}", host.output);

    host.run_commands("leave; new 16 3 3; goto 40; quiz");
    for order in ["tl tr bl br", "tr tl br bl"].repeat(10) {
        host.run_commands(&format!("set order {order}; lesson 99"));
        assert_eq!(host.get_mode_kind(), ModeKind::Quiz);
    }
    host.run_commands("quit");
    let position = host.get_position();
    assert_eq!(position.config.problem.side(), 16);
    assert_eq!(position.step, 40);
    assert!(host.run_commands("set").contains("tr tl br bl"));
}
