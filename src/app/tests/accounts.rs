//! Signing in and out, and the isolation of several students' data in one store.

use super::fixtures::{HOMEWORK_SOURCE, STORED_TOP_LEFT_ANSWER, create_homework_store};
use super::host::TestHost;
use super::message_pattern::pattern;
use crate::app::Interactivity;
use crate::i18n::Lang;
use crate::render::Screen;
use crate::store::memory::MemoryStore;

#[test]
fn name_conflict_prompts_and_separates_answers() {
    let store = create_homework_store();
    TestHost::with_store(&store)
        .run_commands("load hw.ron; 2026001 Ann Lee; 21; page 2; essay by Ann");

    let mut host = TestHost::with_store(&store);
    host.run_and_assert_confirmation("load hw.ron; 2026001 Bob Ray", "student-conflict-question");
    assert!(!host.output.contains("Ann"), "{}", host.output);
    host.run_and_assert_shown("n", pattern!("student-required"));
    host.run_and_assert_shown("2026001 Bob Ray; y", pattern!("page-header", page = 1));
    assert!(!host.run_commands("page 2").contains("essay by Ann"));
    host.run_commands("essay by Bob; submit bob.ron");

    TestHost::with_store(&store).run_commands("load hw.ron; 2026001 lee ann; submit ann.ron");
    assert!(store.read_text("ann.ron").contains("essay by Ann"));
    assert!(store.read_text("bob.ron").contains("essay by Bob"));
    assert!(!store.read_text("bob.ron").contains("\"21\""));
}

#[test]
fn name_conflict_requires_force_in_batch_mode() {
    let store = create_homework_store();
    let mut host = TestHost::new(&store, Interactivity::Batch, Lang::En, Screen::PIPE);
    host.run_and_assert_error("load hw.ron; 1 Ann; 21; load hw.ron; 1 Bob", "student-conflict");
    host.run_and_assert_shown("1 Bob force", pattern!("student-signed-in", id = 1, name = "Bob"));
}

#[test]
fn enrollment_prompts_for_missing_id_or_name() {
    let id_prompt = || pattern!("prompt-student-id");
    let name_prompt = || pattern!("prompt-student-name");
    let sign_in_notice = |id: &str, name: &str| pattern!("student-signed-in", id = id, name = name);
    for (first_line, first_reply, second_line, second_reply) in [
        ("2026001", name_prompt(), "Ann Lee", sign_in_notice("2026001", "Ann Lee")),
        ("Ann Lee", id_prompt(), "2026001", sign_in_notice("2026001", "Ann Lee")),
        ("李雷", id_prompt(), "2026001", sign_in_notice("2026001", "李雷")),
        ("alee Ann Lee", id_prompt(), "alee", sign_in_notice("ALEE", "Ann Lee")),
        ("Ann", id_prompt(), "Ann", id_prompt()),
        ("2026001", name_prompt(), "21", name_prompt()),
    ] {
        let mut host = TestHost::with_store(&create_homework_store());
        host.run_and_assert_shown(&format!("load hw.ron; {first_line}"), first_reply);
        host.run_and_assert_shown(second_line, second_reply);
    }
}

#[test]
fn history_excludes_ids_and_homework_answers() {
    let mut host = TestHost::with_store(&create_homework_store());
    for (line, is_private) in [
        ("step 3", false),
        ("2026001 Ann", true),
        ("load missing.ron; 2026001 Ann; 21", true),
        ("load hw.ron", false),
        ("2026001 Ann", true),
        ("goto 5", true),
        ("21", true),
        ("skip", true),
        ("Save it first", true),
        ("load mine.cpp", false),
        ("leave", true),
        ("load 2026001.cpp", true),
        ("check Ann_Lee.cpp", true),
        ("goto 5", false),
    ] {
        host.send_line(line);
        assert_eq!(host.app.is_last_line_private(), is_private, "{line}");
    }
}

#[test]
fn autosaves_are_isolated_per_student() {
    let store = create_homework_store();
    let mut host = TestHost::with_store(&store);
    host.run_commands("load mine.cpp; note by Ann");
    host.run_commands("load hw.ron; 1 Ann; 21");

    let mut host = TestHost::with_store(&store);
    host.run_and_assert_error("resume", "nothing-to-resume");
    host.run_and_assert_error("load hw.ron; 2 Bob; leave; resume", "nothing-to-resume");
    host.run_commands("note by Bob");
    host.run_and_assert_shown("lesson; 1 Ann; leave; show notes", pattern!("no-notes"));
    let notes = host.run_commands("resume; show notes");
    assert!(notes.contains("by Ann") && !notes.contains("by Bob"), "{notes}");
}

#[test]
fn sign_out_hides_work_and_prompts_to_delete_anonymous_work() {
    let store = create_homework_store();
    TestHost::with_store(&store).run_commands("load mine.cpp; note yesterday");
    let mut host = TestHost::with_store(&store);
    host.run_commands("load hw.ron; 1 Ann; load mine.cpp; note today");
    host.run_and_assert_confirmation("signout", "signout-anonymous-data-question");
    host.assert_shown(&pattern!("signed-out"));
    host.run_commands("y");
    assert!(host.get_position().config.source.is_none());
    host.run_and_assert_shown("show notes", pattern!("no-notes"));
    host.run_commands("reload");
    assert!(host.has_failed(), "{}", host.output);
    host.run_and_assert_shown("undo", pattern!("nothing-to-undo"));
    host.run_and_assert_error("resume", "nothing-to-resume");
    let autosave_list = host.run_commands("lesson; 1 Ann; leave; resume list");
    assert!(!autosave_list.contains("yesterday"), "{autosave_list}");
    assert!(autosave_list.contains("today"), "{autosave_list}");
}

#[test]
fn anonymous_sign_out_deletes_work_after_confirmation() {
    let store = create_homework_store();
    TestHost::with_store(&store).run_commands("load hw.ron; 1 Ann; 21");
    let mut host = TestHost::with_store(&store);
    host.run_commands("load mine.cpp; lesson 2; skip; tl; signout; n");
    assert!(store.read_all_files().values().any(|text| text.contains(STORED_TOP_LEFT_ANSWER)));
    host.run_commands("signout; y");
    for (path, text) in store.read_all_files().iter().filter(|(path, _)| path.starts_with("home")) {
        assert!(!text.contains("mine.cpp") && !text.contains(STORED_TOP_LEFT_ANSWER), "{path:?}");
    }
    assert!(store.read_text("home/progress.ron").contains("\"21\""));
}

#[test]
fn non_homework_free_text_is_isolated_per_student() {
    let store = create_homework_store();
    let lab_source = HOMEWORK_SOURCE.replace("homework: (), ", "").replace("\"hw\"", "\"lab\"");
    store.insert_file("lab.ron", lab_source);
    let mut host = TestHost::with_store(&store);
    host.run_commands("load hw.ron; 1 Ann; load lab.ron; page 2; essay by Ann; signout");
    for (commands, is_essay_visible) in [
        ("load lab.ron; page 2", false),
        ("load hw.ron; 2 Bob; load lab.ron; page 2", false),
        ("load hw.ron; 1 Ann; load lab.ron; page 2", true),
    ] {
        let output = host.run_commands(commands);
        assert_eq!(output.contains("essay by Ann"), is_essay_visible, "{commands}\n{output}");
    }
}

#[test]
fn unnamed_progress_requires_confirmation() {
    let store = MemoryStore::default();
    store.insert_file("lesson.ron", include_str!("../../../tests/frozen/v1/lesson.ron"));
    store.insert_file("home/progress.ron", include_str!("../../../tests/frozen/v2/progress.ron"));
    let mut host = TestHost::with_store(&store);
    host.run_and_assert_confirmation("load lesson.ron; 2026001 Bob", "student-unnamed-question");
    host.run_and_assert_shown(
        "n; 2026001 李雷; y",
        pattern!("homework-done", score = "5.1", points = 7),
    );
}

#[test]
fn other_student_id_is_rejected_as_answer() {
    let mut host = TestHost::with_store(&create_homework_store());
    host.run_commands("load hw.ron; 2026001 Ann");
    for line in ["2026006", "2026006 Bob", "page 2; 2026003 Wang, class two"] {
        host.run_and_assert_shown(line, pattern!("student-already-signed-in"));
    }
    assert!(host.get_lesson_status().lesson_run.records.is_empty());
}

#[test]
fn sign_out_deletes_anonymous_progress_with_slash_in_lesson_name() {
    let store = MemoryStore::default();
    store.insert_file(
        "lab.ron",
        r#"Lesson(version: 2, title: "Lab 1/2", beats: [Write(text: "Why?")])"#,
    );
    let mut host = TestHost::with_store(&store);
    host.run_commands("load lab.ron; secret essay");
    assert!(store.read_text("home/progress.ron").contains("secret essay"));
    host.run_commands("signout; y");
    assert!(!store.read_text("home/progress.ron").contains("secret essay"));
}
