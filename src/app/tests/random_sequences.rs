//! A property test: several students run random commands in two app instances that share a store,
//! while the homework file changes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proptest::prelude::*;

use super::answer_log::{AnswerLog, DisplayedQuestion};
use super::message_pattern::pattern;
use super::simulated_user::{ObservedPrompt, SimulatedUser};
use crate::app::{InputRequest, Interactivity};
use crate::command::COMMANDS;
use crate::store::memory::MemoryStore;
use crate::tiler::tests::build_seeded_config;

/// Each note and wrong answer is a unique number in this range, so that files can be searched for it.
const SENTINEL_RANGE: std::ops::Range<usize> = 770_000..771_000;

/// Student ids and names. Two of them have the same id.
const STUDENTS: [&str; 3] = ["7 Li", "8 Wu", "7 Wu"];

const HOMEWORK_VERSION_COUNT: usize = 6;

/// The number of files in an autosave directory from which the oldest autosave may be evicted.
const AUTOSAVE_CAPACITY: usize = 10;

/// The number of time slices after which a job that is not meant to be canceled is canceled anyway.
const MAX_JOB_SLICES: u32 = 1000;

/// The text of each file in a store, by path.
type StoreSnapshot = BTreeMap<PathBuf, String>;

/// Returns the source of the homework's `version`, from 0.
///
/// Version 1 adds and reorders questions and forbids look-ahead, 2 rewords the questions, 3 deletes
/// some, 4 changes their answers, and 5 changes their step.
fn build_homework_source(version: usize) -> String {
    let question_numbers: &[usize] = match version {
        1 => &[4, 2, 1],
        3 => &[3],
        _ => &[1, 2, 3],
    };
    let suffix = if version == 2 { " Think." } else { "" };
    let step = if version == 5 { 4 } else { 3 };
    let allows_look_ahead = version != 1;
    let mut questions = String::new();
    for &question_number in question_numbers {
        let answer = if version == 4 { question_number + 10 } else { question_number };
        questions +=
            &format!(r#"Ask(text: "Q{question_number}?{suffix}", answer: Number({answer})),"#);
    }
    format!(
        r#"Lesson(version: 1, title: "t", homework: (look_ahead: {allows_look_ahead}), beats: [Run("new 4 random; step {step}"), {questions} Tile(text: "Cover it.")])"#
    )
}

#[derive(Clone, Debug)]
enum SimulatedAction {
    EnterLine(String),
    AddNote,
    AnswerIncorrectly,
    AnswerCorrectly,
    /// Replaces `hw.ron` with this version.
    ChangeHomework(usize),
    RestartApp,
    /// Enters the line, and presses Ctrl-C if it starts a job.
    EnterAndCancel(String),
}

fn generate_actions() -> impl Strategy<Value = SimulatedAction> {
    let example_commands: Vec<String> = COMMANDS
        .iter()
        .filter(|spec| spec.name != "rename")
        .map(|spec| spec.example.replace(".png", ".svg"))
        .collect();
    // The following are regular expressions, which proptest generates matches for.
    let file_commands = "(save|save|load|load|replay|submit|export|save lesson) (a\\.ron|b\\.md)|(save|submit) a\\.ron force|resume( 2| list)?|set (keep|forget)|y|n";
    let mode_commands = "predict|quiz|quiz calls|leave|skip|previous|reveal|hint|undo|lesson|lesson restart|lesson restore|lessons|lesson (2|10)|||check|end|play|\
        place 0 1 1 0 1 1|remove 0 1|new (2|4) 0 0|step 7|set (order br tl bl tr|marks first|code c)|bug (strict|off)|goto 9999|0 0 0 1 8";
    let program_commands = "load (correct|buggy|malformed)\\.py|reload|unload|load|call|print size|break 20|next|finish|why 1 1";
    let homework_commands =
        "lesson (restart|restore)|signout|submit (a|c)\\.ron|save b\\.md|replay b\\.md";
    prop_oneof![
        3 => proptest::sample::select(example_commands).prop_map(SimulatedAction::EnterLine),
        7 => file_commands.prop_map(SimulatedAction::EnterLine),
        7 => mode_commands.prop_map(SimulatedAction::EnterLine),
        2 => program_commands.prop_map(SimulatedAction::EnterLine),
        3 => Just(SimulatedAction::EnterLine("load hw.ron".into())),
        1 => homework_commands.prop_map(SimulatedAction::EnterLine),
        1 => file_commands.prop_map(SimulatedAction::EnterAndCancel),
        3 => Just(SimulatedAction::AddNote),
        3 => Just(SimulatedAction::AnswerIncorrectly),
        6 => Just(SimulatedAction::AnswerCorrectly),
        2 => prop_oneof![
            (0..HOMEWORK_VERSION_COUNT).prop_map(SimulatedAction::ChangeHomework),
            Just(SimulatedAction::RestartApp),
        ],
    ]
}

/// The state that all simulated users share.
struct Simulation {
    store: MemoryStore,
    answer_log: AnswerLog,
    /// The notes that `undo` has removed, which may therefore disappear from files.
    undone_notes: BTreeSet<String>,
}

impl Simulation {
    fn new() -> Self {
        let store = MemoryStore::default();
        store.insert_file("hw.ron", build_homework_source(0));
        let program = include_str!("../../../tests/fixtures/sources/four-arm-print-trace.py");
        store.insert_file("correct.py", program);
        store.insert_file("buggy.py", program.replace("size // 2", "size / 2"));
        store.insert_file("malformed.py", program.replace("size // 2", "size //"));
        Self { store, answer_log: AnswerLog::default(), undone_notes: BTreeSet::new() }
    }

    /// Performs `action` as `user`. `sentinel` is the text of any note or wrong answer.
    fn perform_action(
        &mut self,
        user: &mut SimulatedUser,
        action: &SimulatedAction,
        sentinel: usize,
    ) {
        let line = match action {
            SimulatedAction::ChangeHomework(version) => {
                self.store.insert_file("hw.ron", build_homework_source(*version));
                return;
            }
            SimulatedAction::RestartApp => {
                user.restart_app(&self.store);
                return;
            }
            SimulatedAction::EnterLine(line) | SimulatedAction::EnterAndCancel(line) => {
                line.clone()
            }
            SimulatedAction::AddNote => format!("note {sentinel}"),
            SimulatedAction::AnswerIncorrectly | SimulatedAction::AnswerCorrectly => {
                select_answer(user, action, sentinel)
            }
        };
        user.host.remaining_job_slices =
            if matches!(action, SimulatedAction::EnterAndCancel(_)) { 0 } else { MAX_JOB_SLICES };
        self.send_line_and_assert_invariants(user, action, &line);
    }

    fn send_line_and_assert_invariants(
        &mut self,
        user: &mut SimulatedUser,
        action: &SimulatedAction,
        line: &str,
    ) {
        let displayed_question = DisplayedQuestion::from_host(&user.host);
        let previous_state = user.snapshot_state(&self.store);
        let previous_files = self.store.read_all_files();
        let previous_notes = user.collect_notes();
        let previous_session_id = user.host.app.context.sessions.current_id;
        let request = user.host.app.next_input_request();

        user.host.send_line(line);

        assert_answer_routing(user, action, line, &request);
        self.log_sign_in_and_answer(user, line, displayed_question);
        // Each graded answer was given by that student, to that question as it was displayed.
        self.answer_log.assert_host_grade(&user.host, &user.student);
        let current_files = self.store.read_all_files();
        if current_files != previous_files {
            self.answer_log.assert_file_grades(&self.store);
        }
        user.update_observed_prompt();

        // A failed command changes nothing. Other requests are exempt, since an error closes a
        // paste or a yes-or-no prompt.
        if user.host.has_failed() && matches!(request, InputRequest::Command { .. }) {
            let current_state = user.snapshot_state(&self.store);
            assert_eq!(current_state, previous_state, "{line}\n{}", user.host.output);
        }

        if line == "undo" && previous_session_id == user.host.app.context.sessions.current_id {
            self.undone_notes.extend(previous_notes.difference(&user.collect_notes()).cloned());
        }
        self.assert_no_data_loss(&previous_files, &current_files, line, &request);
    }

    /// Records the student that `line` has signed in, or the homework answer that it has given.
    fn log_sign_in_and_answer(
        &mut self,
        user: &mut SimulatedUser,
        line: &str,
        displayed_question: Option<DisplayedQuestion>,
    ) {
        let output = &user.host.output;
        if let Some(captures) = user.host.find_captures(&pattern!("student-signed-in")) {
            user.student = format!("{} {}", captures["id"], captures["name"]);
            assert!(!STUDENTS.contains(&line) || user.student == line, "{line}\n{output}");
        }
        if let ObservedPrompt::Homework { question_number } = &user.observed_prompt
            && let Some(question) = displayed_question
            && (user.is_correct_answer_shown() || user.host.is_shown(&pattern!("answer-incorrect")))
        {
            assert!(question.has_number(question_number), "{line}\n{output}");
            let answer = line.trim_start_matches("answer ");
            self.answer_log.record_answer(&user.student, question, answer);
        }
    }

    /// Asserts that `line`, the reply to `request`, removed no sentinel without confirmation.
    fn assert_no_data_loss(
        &self,
        previous_files: &StoreSnapshot,
        current_files: &StoreSnapshot,
        line: &str,
        request: &InputRequest,
    ) {
        let is_confirmed = line.ends_with("force")
            || (line == "y" && matches!(request, InputRequest::Confirmation(_)));
        for (path, text) in previous_files {
            // Markdown and HTML exports can be generated again.
            if text.starts_with(['#', '<']) {
                continue;
            }
            let is_removed_autosave = is_autosave(path) && !current_files.contains_key(path);
            let mut preserved_sentinels = BTreeSet::new();
            for (current_path, current_text) in current_files {
                // An autosave moves to another directory when its student signs in or out.
                if current_path == path || (is_removed_autosave && is_autosave(current_path)) {
                    preserved_sentinels.extend(extract_sentinels(current_text));
                }
            }
            let sibling_count =
                previous_files.keys().filter(|sibling| sibling.parent() == path.parent()).count();
            let is_evicted = is_removed_autosave && sibling_count >= AUTOSAVE_CAPACITY;
            let is_replacement_confirmed = is_confirmed && !path.starts_with("home/students");
            for sentinel in extract_sentinels(text).difference(&preserved_sentinels) {
                let is_removal_allowed = !path.ends_with("progress.ron")
                    && (self.undone_notes.contains(sentinel)
                        || is_evicted
                        || is_replacement_confirmed);
                assert!(is_removal_allowed, "{line:?} removed {sentinel} from {path:?}\n{text}");
            }
        }
    }
}

/// Returns the line with which `user` answers the observed prompt.
///
/// Only a homework question is ever answered incorrectly, with `sentinel`.
fn select_answer(user: &SimulatedUser, action: &SimulatedAction, sentinel: usize) -> String {
    if user.host.get_confirmation_key().is_some() {
        return "y".into();
    }
    match &user.observed_prompt {
        ObservedPrompt::Homework { .. } if matches!(action, SimulatedAction::AnswerIncorrectly) => {
            sentinel.to_string()
        }
        ObservedPrompt::Homework { .. } => match DisplayedQuestion::from_host(&user.host) {
            Some(question) => question.format_correct_answer(),
            None => "1".into(),
        },
        ObservedPrompt::Prediction { correct_answer } => correct_answer.clone(),
        ObservedPrompt::StudentId => STUDENTS[sentinel % STUDENTS.len()].into(),
        ObservedPrompt::NoPrompt | ObservedPrompt::Other => "answer 1".into(),
    }
}

/// Asserts that `line`, sent in reply to `request`, reached only the prompt that `user` observed.
fn assert_answer_routing(
    user: &SimulatedUser,
    action: &SimulatedAction,
    line: &str,
    request: &InputRequest,
) {
    let output = &user.host.output;
    let prompt = &user.observed_prompt;
    let has_signed_in = user.host.is_shown(&pattern!("student-signed-in"));
    let is_graded_correct = user.is_correct_answer_shown();
    let is_graded_incorrect = user.host.is_shown(&pattern!("answer-incorrect"));
    if has_signed_in {
        assert_eq!(*prompt, ObservedPrompt::StudentId, "{line}\n{output}");
    }
    if is_graded_correct || is_graded_incorrect {
        let is_question = !matches!(prompt, ObservedPrompt::StudentId | ObservedPrompt::NoPrompt);
        assert!(is_question, "{line}\n{output}");
    }

    let is_answer_known = !matches!(prompt, ObservedPrompt::NoPrompt | ObservedPrompt::Other);
    if !matches!(action, SimulatedAction::AnswerCorrectly) || !is_answer_known {
        return;
    }
    assert!(!is_graded_incorrect, "{line}\n{output}");
    assert!(!user.host.is_shown(&pattern!("not-an-answer")), "{line}\n{output}");
    if user.is_prompt_last_output && matches!(request, InputRequest::Command { .. }) {
        let has_id_conflict = user.is_any_pattern_shown([
            pattern!("student-conflict"),
            pattern!("student-conflict-question"),
        ]);
        assert!(has_signed_in || has_id_conflict || is_graded_correct, "{line}\n{output}");
    }
}

fn is_autosave(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "study")
}

/// Returns the numbers in `text` that are in [`SENTINEL_RANGE`].
fn extract_sentinels(text: &str) -> BTreeSet<String> {
    text.split(|character: char| !character.is_ascii_digit())
        .filter(|digits| digits.parse().is_ok_and(|number: usize| SENTINEL_RANGE.contains(&number)))
        .map(str::to_owned)
        .collect()
}

proptest! {
    #![proptest_config(build_seeded_config(300))]

    #[test]
    fn random_actions_preserve_answer_routing_atomicity_and_stored_data(
        actions in proptest::collection::vec((proptest::bool::weighted(0.35), generate_actions()), 1..120),
        second_interactivity in prop_oneof![Just(Interactivity::Interactive), Just(Interactivity::Batch)],
    ) {
        let mut simulation = Simulation::new();
        let mut first_user = SimulatedUser::new(&simulation.store, Interactivity::Interactive);
        let mut second_user = SimulatedUser::new(&simulation.store, second_interactivity);
        for ((is_second_user, action), sentinel) in actions.into_iter().zip(SENTINEL_RANGE) {
            let user = if is_second_user { &mut second_user } else { &mut first_user };
            simulation.perform_action(user, &action, sentinel);
        }
    }
}
