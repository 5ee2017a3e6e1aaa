//! No command shows what an open question hides, and leaving a lesson or a quiz resets its state.

use super::fixtures::{CORRECT_PROGRAM, create_homework_store};
use super::host::{TestHost, create_test_host};
use super::message_pattern::pattern;
use crate::app::{AppInput, AppReply};
use crate::debugger::SessionConfig;
use crate::i18n::Lang;
use crate::lesson::{Lesson, find_built_in_lesson};

/// The prefix of a frame's tile number in the call stack.
const TILE_VARIABLE_PREFIX: &str = " t=";

/// The prefix of the tile number in a reserved cell.
const RESERVED_CELL_MARKER: char = '∘';

/// Returns a host in which a student has opened `page_number` of the built-in assignment.
fn open_assignment_page(page_number: usize) -> TestHost {
    let mut host = TestHost::with_empty_store();
    host.run_commands(&format!("lesson assignment; 2026001 Li; page {page_number}"));
    host
}

#[test]
fn assignment_views_hide_queried_tile_number() {
    // These messages contain the tile counter and the number of started tiles.
    let hidden_messages = [pattern!("stack-title"), pattern!("status")];
    let mut unrestricted_host = TestHost::with_empty_store();
    unrestricted_host.run_commands("goto 111");
    for message in &hidden_messages {
        unrestricted_host.assert_shown(message);
    }

    for page_number in [2, 3] {
        let mut host = open_assignment_page(page_number);
        for command in ["lesson", "show", "show stack", "show board", "back", "up", "lesson"] {
            let output = host.run_commands(command);
            assert!(
                !output.contains(TILE_VARIABLE_PREFIX) && !output.contains(RESERVED_CELL_MARKER),
                "page {page_number}: {command}\n{output}"
            );
            for message in &hidden_messages {
                host.assert_not_shown(message);
            }
        }
        let json: serde_json::Value =
            serde_json::from_str(&host.run_commands("show json")).unwrap();
        assert!(json["stack"].as_array().unwrap().iter().all(|frame| frame["tile"].is_null()));
    }
}

#[test]
fn answered_page_blocks_look_ahead_for_next_question() {
    let mut host = open_assignment_page(2);
    host.run_commands("reveal; y");
    for command in ["step", "explain", "print t", "show tree", "export a.md"] {
        host.run_and_assert_shown(command, pattern!("lookahead-forbidden-by-page", page = 3));
    }
    assert!(!host.run_commands("show stack").contains(TILE_VARIABLE_PREFIX));
    assert!(!host.run_commands("page 2; hint; show stack").contains(TILE_VARIABLE_PREFIX));
}

#[test]
fn other_page_blocks_look_ahead_for_unfinished_question() {
    let mut host = open_assignment_page(6);
    host.run_commands("reveal; y; set order br tl bl tr");
    host.run_and_assert_shown("goto end", pattern!("lookahead-forbidden-by-page", page = 5));
    host.run_commands("page 5; reveal; y; goto end");
    assert_eq!(host.get_position().step, 338, "{}", host.output);
}

#[test]
fn strict_homework_tiling_blocks_look_ahead() {
    let mut host = open_assignment_page(7);
    for command in ["goto end", "step", "why 0 0"] {
        host.run_and_assert_error(command, "lookahead-forbidden");
    }
    host.run_and_assert_shown("undo", pattern!("nothing-to-undo"));
}

#[test]
fn homework_step_is_hidden_on_leave_and_present() {
    let mut host = open_assignment_page(3);
    let lesson = Lesson::parse(find_built_in_lesson("assignment").unwrap()).unwrap();
    let replies = host.app.handle_input(AppInput::Present(Box::new(lesson)));
    assert!(matches!(replies[..], [AppReply::Error(_)]));
    for commands in ["leave", "undo", "lesson; 2026001 Li; page 3; lesson assignment"] {
        host.run_commands(commands);
        assert_eq!(host.get_position().step, 0, "{commands}");
    }
}

#[test]
fn banner_shows_empty_board_during_question() {
    for (commands, has_reserved_cells) in [
        ("goto 111", true),
        ("goto 111; predict", false),
        ("lesson assignment; 2026001 Li; page 3", false),
    ] {
        let mut host = TestHost::with_empty_store();
        host.run_commands(commands);
        let banner = host.render_banner();
        assert_eq!(banner.contains(RESERVED_CELL_MARKER), has_reserved_cells, "{commands}");
    }
}

#[test]
fn leave_redraws_current_step() {
    for command in ["quiz board", "quiz code", "quiz cost", "predict", "place", "lesson 2"] {
        let mut host = create_test_host(Lang::En, 80, 24);
        let output = host.run_and_assert_fits_screen(&format!("{command}; leave"));
        assert_eq!(host.find_line_index(&pattern!("status")), Some(0), "{command}\n{output}");
    }
}

#[test]
fn lesson_exit_removes_lesson_bug_and_program() {
    let has_default_run =
        |host: &TestHost| host.get_position().config.has_same_run(&SessionConfig::default());
    let store = create_homework_store();
    let program_item =
        format!(r#"Program(name: "p.cpp", language: "cpp", text: {CORRECT_PROGRAM:?})"#);
    for item in [r#"Run("bug strict")"#, &program_item] {
        let source = format!(r#"Lesson(version: 2, title: "t", beats: [{item}, Say("Look.")])"#);
        store.insert_file("l.ron", source);
        for exit_commands in ["leave", "skip", "load hw.ron; leave"] {
            let mut host = TestHost::with_store(&store);
            host.run_commands("load l.ron");
            assert!(!has_default_run(&host), "{}", host.output);
            host.run_commands(exit_commands);
            assert!(has_default_run(&host), "{exit_commands}");
        }
    }
}
