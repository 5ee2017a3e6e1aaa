//! A submission contains the student's latest work, and no input incurs an unintended penalty.

use super::fixtures::{CORRECT_PROGRAM, create_homework_store};
use super::host::TestHost;
use super::message_pattern::pattern;
use crate::i18n::msg;
use crate::store::memory::MemoryStore;

/// Returns a host in which Ann has opened the homework in `store` and then run `commands`.
fn start_homework(store: &MemoryStore, commands: &str) -> TestHost {
    let mut host = TestHost::with_store(store);
    host.run_commands(&format!("load hw.ron; 1 Ann; {commands}"));
    host
}

#[test]
fn recheck_replaces_stored_program() {
    for commands in [
        "check mine.cpp",
        "reload",
        "skip; check mine.cpp",
        "skip; skip; check mine.cpp",
        "page 1; check mine.cpp",
        "skip; check second.cpp",
        "load hw.ron; 1 Ann; check mine.cpp",
    ] {
        let store = create_homework_store();
        let mut host = start_homework(&store, "page 3; check mine.cpp");
        for file_name in ["mine.cpp", "second.cpp"] {
            store.insert_file(file_name, format!("// second version\n{CORRECT_PROGRAM}"));
        }
        host.run_commands(&format!("{commands}; submit ann.ron"));
        assert!(store.read_text("ann.ron").contains("second version"), "{commands}");
    }
}

#[test]
fn later_page_does_not_store_failing_program_with_different_name() {
    let store = create_homework_store();
    store.insert_file("buggy.cpp", include_str!("../../../tests/fixtures/samples/slip.cpp"));
    let mut host = start_homework(&store, "page 3; check mine.cpp; skip");
    host.run_and_assert_shown(
        "check buggy.cpp",
        pattern!("submission-program-not-stored", name = "buggy.cpp"),
    );
    host.run_commands("submit ann.ron");
    assert!(!store.read_text("ann.ron").contains("buggy.cpp"));
}

#[test]
fn submit_warns_about_program_checked_outside_homework() {
    let store = create_homework_store();
    let mut host = start_homework(&store, "page 3; check mine.cpp; leave");
    store.insert_file("mine.cpp", format!("// second version\n{CORRECT_PROGRAM}"));
    host.run_and_assert_shown(
        "check mine.cpp; lesson; 1 Ann; submit ann.ron",
        pattern!("submission-program-outdated", page = 3, name = "mine.cpp"),
    );
}

#[test]
fn restart_requires_confirmation_and_is_undoable() {
    let store = create_homework_store();
    let mut host = start_homework(&store, "21; skip; my essay; submit ann.ron");
    let original_submission = store.read_text("ann.ron");
    host.run_and_assert_confirmation("lesson restart", "restart-question");
    host.run_and_assert_shown("n; submit ann.ron", pattern!("submitted", completed = 2, total = 3));

    host.run_and_assert_shown(
        "lesson restart; y; 1 Ann; submit ann.ron",
        pattern!("replace-more-answers-question", count = 2),
    );
    assert!(host.run_commands("n; undo").contains("my essay"));
    assert_eq!(store.read_text("ann.ron"), original_submission);

    host.run_commands("lesson restart; y; 1 Ann; 21; skip; a worse essay");
    host.run_and_assert_confirmation("submit ann.ron", "replace-question");
    host.run_commands("n; lesson restart; y; 1 Ann; lesson restart; y; 1 Ann");
    start_homework(&store, "lesson restore; lesson restore; submit later.ron");
    assert_eq!(store.read_text("later.ron"), original_submission);
}

#[test]
fn write_page_parses_sentence_as_answer() {
    for sentence in [
        "Save it before recursing",
        "save t",
        "Save t; restore it later",
        "Save it in board.txt",
        "save 当前的编号，再递归",
        "Submit the number to each call",
        "Submit early",
        "Save self.tile",
        "Call it twice",
        "Check it",
        "Load t again.",
        "Export board values",
        "Lesson learned",
        "Bookmark it",
        "Set t once",
        "Note that t is a copy",
    ] {
        let store = create_homework_store();
        let count_user_files =
            || store.read_all_files().keys().filter(|path| !path.starts_with("home")).count();
        let initial_file_count = count_user_files();
        let mut host = start_homework(&store, "page 2");
        host.send_line(sentence);
        assert_eq!(host.get_lesson_status().lesson_run.records[&1].attempts, [sentence]);
        assert_eq!(count_user_files(), initial_file_count, "{sentence}");
    }
}

#[test]
fn write_page_executes_unambiguous_command() {
    for (command, file_name) in [
        ("save session.ron", "session.ron"),
        ("submit ann", "ann"),
        ("submit 1 Ann.ron", "1 Ann.ron"),
        ("export \"my report.md\"", "my report.md"),
    ] {
        let store = create_homework_store();
        let host = start_homework(&store, &format!("page 2; step 3; {command}"));
        assert!(host.get_lesson_status().lesson_run.records.is_empty(), "{command}");
        assert!(!store.read_text(file_name).is_empty());
    }
}

#[test]
fn shorter_written_answer_requires_confirmation() {
    let mut host = start_homework(&create_homework_store(), "page 2; a long essay; page 2");
    host.run_and_assert_confirmation("skpi", "written-answer-replace-question");
    assert!(host.run_commands("n; page 2").contains("a long essay"));
    assert!(host.run_commands("brief text; y").contains("brief text"));
}

#[test]
fn homework_shows_penalties_confirms_reveal_and_deduplicates_attempts() {
    let mut host = TestHost::with_store(&create_homework_store());
    host.run_and_assert_shown("load hw.ron", pattern!("homework-penalties", wrong = 25));
    host.run_and_assert_shown("1 Ann", pattern!("prompt-penalties", hint = 20));
    host.run_and_assert_shown("reveal", pattern!("reveal-question", cost = 100));
    host.run_commands("n; 20; 20; 21");
    assert_eq!(host.get_lesson_status().lesson_run.compute_grade().sum_centipoints(), 75);
}

#[test]
fn question_hidden_by_menu_rejects_answer() {
    for menu in ["lessons", "page", "banner"] {
        for input in ["3", "answer 3", "hint", "reveal", ""] {
            let mut host = start_homework(&create_homework_store(), "page 1");
            if menu == "banner" {
                host.render_banner();
            } else {
                host.send_line(menu);
            }
            assert!(host.run_commands(input).contains("How many tiles?"), "{menu}; {input}");
            assert!(host.get_lesson_status().lesson_run.records.is_empty(), "{menu}; {input}");
            host.run_and_assert_shown("21", pattern!("answer-correct"));
        }
    }
}

#[test]
fn sentence_on_question_page_writes_no_file() {
    let mut host = start_homework(&create_homework_store(), "page 1");
    host.run_and_assert_shown(
        "Save the tile number, since it changes",
        pattern!("sentence-not-expected"),
    );
    host.run_and_assert_shown("21; page 1", pattern!("prompt-finished"));
}

#[test]
fn penalized_hint_is_redisplayed_with_question() {
    let mut host = TestHost::with_empty_store();
    host.run_commands("lesson assignment; 2026001 Li; hint; lessons");
    let hint_label = host.format_message(&msg!("hint"));
    assert_eq!(host.run_commands("").matches(&hint_label).count(), 1);
}
