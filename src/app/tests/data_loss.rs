//! No command loses stored data, and no answer is dispatched to the wrong mode.

use super::fixtures::STORED_TOP_LEFT_ANSWER;
use super::host::TestHost;
use super::message_pattern::pattern;
use crate::app::{AppInput, AppReply};
use crate::i18n::msg;
use crate::store::Store;
use crate::store::memory::MemoryStore;

#[test]
fn answer_is_dispatched_only_to_innermost_mode() {
    let mut host = TestHost::with_empty_store();
    host.run_and_assert_shown("lesson homework; predict; 0 0 0 1 8", pattern!("answer-correct"));
    host.run_and_assert_shown("leave", pattern!("prompt-student"));
    host.run_and_assert_shown("7 Li", pattern!("student-signed-in", id = 7));
    host.run_commands("leave; save t.ron; lesson 2; skip; replay t.ron");
    host.run_and_assert_error("tl", "unknown-command");
    host.run_commands("break size=2");
    host.assert_page_shown();
    host.run_and_assert_shown("tl", pattern!("answer-correct"));
}

#[test]
fn session_replacement_closes_quiz_and_tiling() {
    let mut host = TestHost::with_empty_store();
    host.run_commands("new 16 3 3; step 9; save big.ron");
    let saved_position = host.get_position();
    host.run_and_assert_error("new 2 0 1; predict; load big.ron; 0 0 0 1 2", "unknown-command");
    assert_eq!(host.get_position(), saved_position);
    host.run_commands("new 4 0 0; place 0 1 1 0 1 1; load big.ron; show board");
    host.assert_not_shown(&pattern!("puzzle-header"));
}

#[test]
fn undo_reverts_most_recent_tile_or_move() {
    let mut host = TestHost::with_empty_store();
    host.run_commands("new 4 0 0; place 0 1 1 0 1 1; step");
    host.run_and_assert_shown("undo", pattern!("undid", command = "step"));
    host.run_and_assert_shown("undo", pattern!("puzzle-count", placed = 0, tiles = 5));
    host.run_and_assert_shown("undo", pattern!("undid", command = "new 4 0 0"));
}

#[test]
fn overwrite_prompts_unless_same_document() {
    for (first_write, second_write, should_prompt) in [
        ("submit x.md", "save x.md", true),
        ("save x.md", "submit x.md", true),
        ("save x.md", "export x.md", true),
        ("save lesson x.md", "save lesson x.md", true),
        ("submit x.md", "lesson homework; 8 Wu; submit x.md", true),
        ("save x.md; save y.ron", "load y.ron; save x.md", true),
        ("submit x.md", "reveal; submit x.md", false),
        ("save x.md", "step; save x.md", false),
        ("save x.md", "load x.md; step; save x.md", false),
        ("export x.md", "new 2 0 0; export x.md", false),
    ] {
        let store = MemoryStore::default();
        let mut host = TestHost::with_store(&store);
        host.run_commands(&format!("lesson 2; skip; {first_write}"));
        let original_text = store.read_text("x.md");
        host.run_commands(second_write);
        let has_prompted = matches!(
            host.get_confirmation_key(),
            Some("replace-question" | "replace-changed-question")
        );
        let is_unchanged = store.read_text("x.md") == original_text;
        assert_eq!(has_prompted, should_prompt, "{first_write}; {second_write}");
        assert_eq!(is_unchanged, should_prompt, "{first_write}; {second_write}");
    }
}

#[test]
fn overwrite_of_externally_modified_file_requires_confirmation() {
    let store = MemoryStore::default();
    let mut first_host = TestHost::with_store(&store);
    let mut second_host = TestHost::with_store(&store);
    first_host.run_commands("step; save t.ron; note first");
    second_host.run_commands("load t.ron; note second");
    first_host.run_commands("save t.ron");
    second_host.run_and_assert_confirmation("save t.ron", "replace-changed-question");
    second_host.run_commands("n");
    assert!(store.read_text("t.ron").contains("note first"));
    second_host.run_commands("save t.ron; y");
    assert!(store.read_text("t.ron").contains("note second"));
}

#[test]
fn export_preserves_concurrently_created_file() {
    let store = MemoryStore::default();
    let mut host = TestHost::with_store(&store);
    host.app.handle_input(AppInput::Line("export a.md".into()));
    store.insert_file("a.md", "existing content");
    assert!(matches!(host.app.handle_input(AppInput::Continue)[..], [AppReply::Error(_)]));
    assert_eq!(store.read_text("a.md"), "existing content");
}

#[test]
fn skip_preserves_answers_from_other_instance() {
    let store = MemoryStore::default();
    let mut first_host = TestHost::with_store(&store);
    let mut second_host = TestHost::with_store(&store);
    first_host.run_commands("lesson 2; skip");
    second_host.run_commands("lesson 2");
    first_host.run_and_assert_shown("tl", pattern!("answer-correct"));
    second_host.run_and_assert_shown("skip; submit s.ron", pattern!("submitted", completed = 1));
    assert!(store.read_text("home/progress.ron").contains(STORED_TOP_LEFT_ANSWER));
}

#[test]
fn canceled_search_or_export_preserves_state() {
    let store = MemoryStore::default();
    let mut host = TestHost::with_store(&store);
    host.run_commands("new 2^30 0 0; step 9; break size=4 and dr=1");
    let initial_position = host.get_position();
    let initial_files = store.read_all_files();
    for line in ["continue; step", "export x.jsonl to 90000"] {
        host.remaining_job_slices = 3;
        host.send_line(line);
        assert_eq!(host.output, host.format_message(&msg!("interrupted")) + "\n");
        assert_eq!(host.get_position(), initial_position);
        assert_eq!(store.read_all_files(), initial_files);
    }
}

#[test]
fn name_or_id_correction_preserves_answers() {
    let mut host = TestHost::with_empty_store();
    host.run_commands("lesson homework; 1001 Li Lie; reveal; y");
    for (commands, finished_count) in [
        ("rename Li Lei; leave; lesson; 1001 Li Lei; submit a.ron", 1),
        ("lesson homework; 1010 Li; lesson restart; y; 1001 Li Lei; submit b.ron", 1),
        ("lesson restart; y; 1001 Li Lei; submit c.ron", 0),
    ] {
        host.run_and_assert_shown(
            commands,
            pattern!("submitted", completed = finished_count, total = 6),
        );
    }
}

#[test]
fn undo_reverts_final_tile() {
    let mut host = TestHost::with_empty_store();
    host.run_commands("new 2 0 0; place 0 1 1 0 1 1");
    host.run_and_assert_shown("undo", pattern!("puzzle-count", placed = 0, tiles = 1));
    host.run_commands("place 0 1 1 0 1 1; show board");
    host.assert_not_shown(&pattern!("puzzle-header"));
}

#[test]
fn quiz_nests_in_lesson_and_closes_on_program_change() {
    let mut host = TestHost::with_empty_store();
    host.run_and_assert_shown("lesson 2; skip; predict", pattern!("predict-call"));
    host.run_commands("leave");
    host.assert_page_shown();
    host.run_commands("leave; predict; bug strict; skip");
    assert!(!host.get_position().config.program.is_correct());
}

#[test]
fn replay_creates_no_extra_autosaves() {
    let store = MemoryStore::default();
    let mut host = TestHost::with_store(&store);
    host.run_commands("step; save t.ron; replay t.ron; leave; replay t.ron; leave");
    assert_eq!(store.list_files("home/studies".as_ref()).len(), 1);
}
