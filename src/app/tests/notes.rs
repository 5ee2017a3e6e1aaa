//! Notes survive replay, saving, export and resumption.

use super::fixtures::{CORRECT_PROGRAM, create_homework_store};
use super::host::TestHost;
use super::message_pattern::pattern;
use crate::debugger::SessionConfig;
use crate::i18n::msg;
use crate::store::memory::MemoryStore;

/// Asserts that `text` contains all `substrings`, and that their first occurrences are in order.
#[track_caller]
fn assert_substring_order(text: &str, substrings: &[&str]) {
    let offsets: Vec<Option<usize>> =
        substrings.iter().map(|substring| text.find(substring)).collect();
    assert!(offsets[0].is_some() && offsets.is_sorted(), "{substrings:?} in\n{text}");
}

#[test]
fn save_during_replay_preserves_later_notes() {
    for commands in ["note reply", "goto 7", "new 4 0 0", "lesson 2; leave", "show stack"] {
        let store = MemoryStore::default();
        let mut sender = TestHost::with_store(&store);
        for line in ["goto 5; note early", "goto 90; note late", "save sent.ron"] {
            sender.run_commands(line);
        }
        let mut recipient = TestHost::with_store(&store);
        recipient.run_commands(&format!("replay sent.ron; step; {commands}"));
        recipient.run_commands("save reply.ron");

        let mut host = TestHost::with_store(&store);
        let notes = host.run_commands("load reply.ron; show notes");
        assert_substring_order(&notes, &["early", "late"]);
        let step_label = host.format_message(&msg!("at-step", step = 5));
        let has_reply = notes.lines().any(|line| {
            line.split_once(&step_label).is_some_and(|(_, text)| text.trim() == "reply")
        });
        assert_eq!(has_reply, commands == "note reply", "{notes}");
    }
}

#[test]
fn replay_applies_recorded_settings_per_move() {
    let mut host = TestHost::with_empty_store();
    host.run_commands("goto 5; set code java; new 4 0 0; save t.ron; replay t.ron; step");
    let position = host.get_position();
    assert_eq!(position.step, 5);
    assert_eq!(position.config, SessionConfig::default());
}

#[test]
fn export_includes_all_listed_notes() {
    for command in ["check", "reload", "new 4 0 0", "unload"] {
        let store = create_homework_store();
        let mut host = TestHost::with_store(&store);
        host.run_commands("load mine.cpp; goto 111; note marker text");
        store.insert_file("mine.cpp", format!("// edited\n{CORRECT_PROGRAM}"));
        host.run_commands(&format!("{command}; export a.md; export a.html"));
        for file_name in ["a.md", "a.html"] {
            assert!(store.read_text(file_name).contains("marker text"), "{command}: {file_name}");
        }
    }
}

#[test]
fn notes_are_listed_and_saved_as_a_lesson_in_step_order() {
    let store = MemoryStore::default();
    let mut host = TestHost::with_store(&store);
    for line in
        ["goto 90", "note ninety", "new 4 0 0", "note small", "new 8 0 1; goto 5", "note five"]
    {
        host.run_commands(line);
    }
    let other_board_label =
        host.format_message(&msg!("at-step-built-in", step = 0, side = 4, cell = "(0, 0)"));
    let notes = host.run_commands("show notes");
    assert_substring_order(&notes, &["five", "ninety", &other_board_label, "small"]);
    host.run_commands("save lesson l.ron");
    assert_substring_order(&store.read_text("l.ron"), &["five", "ninety", "small"]);
}

#[test]
fn resume_lists_and_opens_autosaves_without_eviction() {
    let store = MemoryStore::default();
    for autosave_number in (1..=10).rev() {
        TestHost::with_store(&store).run_commands(&format!("note session <{autosave_number}>"));
    }
    let mut host = TestHost::with_store(&store);
    assert_substring_order(
        &host.run_commands("resume list"),
        &["resume 1 ", "<1>", "resume 10", "<10>"],
    );
    for autosave_number in 1..=10 {
        let notes = host.run_commands(&format!("resume {autosave_number}; show notes"));
        assert!(notes.contains(&format!("<{autosave_number}>")), "{notes}");
    }
    let (oldest_path, _) =
        store.read_all_files().into_iter().find(|(_, text)| text.contains("<10>")).unwrap();
    let notes = host.run_commands(&format!("resume 1; load {}; show notes", oldest_path.display()));
    assert!(notes.contains("<10>"), "{notes}");
    host.run_and_assert_shown("resume 11", pattern!("no-such-autosave", count = 10));
}
