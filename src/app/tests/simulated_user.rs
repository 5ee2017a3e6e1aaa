//! The random test's model of a user, who infers the open prompt from the output.
//!
//! The model is an oracle for the app's dispatch of answers, so it must not read the open prompt
//! from the app's modes.

use std::collections::BTreeSet;

use super::answer_log::parse_question_number;
use super::host::TestHost;
use super::message_pattern::{MessagePattern, pattern};
use crate::app::Interactivity;
use crate::i18n::Lang;
use crate::lesson::Query;
use crate::notation::ListingLanguage;
use crate::render::Screen;
use crate::store::memory::MemoryStore;

/// The open prompt, as inferred from the output.
#[derive(Clone, Debug, PartialEq)]
pub enum ObservedPrompt {
    NoPrompt,
    StudentId,
    Homework {
        question_number: String,
    },
    Prediction {
        correct_answer: String,
    },
    /// A question whose answer the model does not know.
    Other,
}

pub struct SimulatedUser {
    pub host: TestHost,
    interactivity: Interactivity,
    pub observed_prompt: ObservedPrompt,
    /// Whether the last output ended with the observed prompt.
    pub is_prompt_last_output: bool,
    /// The id and name in the last sign-in message, separated by a space.
    pub student: String,
}

impl SimulatedUser {
    pub fn new(store: &MemoryStore, interactivity: Interactivity) -> Self {
        Self {
            host: TestHost::new(store, interactivity, Lang::En, Screen::PIPE),
            interactivity,
            observed_prompt: ObservedPrompt::NoPrompt,
            is_prompt_last_output: false,
            student: String::new(),
        }
    }

    /// Replaces the app with a new instance on `store`.
    pub fn restart_app(&mut self, store: &MemoryStore) {
        *self = Self::new(store, self.interactivity);
    }

    /// Updates the observed prompt from the last output.
    pub fn update_observed_prompt(&mut self) {
        let question_text = self.host.last_question.take();
        self.is_prompt_last_output =
            question_text.is_some() && !self.host.is_shown(&pattern!("lesson-done"));
        if let Some(text) = question_text {
            self.observed_prompt = self.classify_question(&text);
        } else if self.is_any_pattern_shown([pattern!("lessons-usage"), pattern!("pages-usage")]) {
            // A menu hides the question only from an interactive user.
            if self.interactivity == Interactivity::Interactive {
                self.observed_prompt = ObservedPrompt::NoPrompt;
            }
        } else if self.is_any_pattern_shown([pattern!("puzzle-header"), pattern!("replay-command")])
        {
            self.observed_prompt = ObservedPrompt::NoPrompt;
        } else if matches!(self.observed_prompt, ObservedPrompt::Prediction { .. })
            && self.host.app.config().settings.code != ListingLanguage::Pseudo
        {
            // The predicted answer may be a line number, which depends on the listing language.
            self.observed_prompt = ObservedPrompt::Other;
        }
    }

    /// Returns whether the last output matches one of `patterns`.
    pub fn is_any_pattern_shown(&self, patterns: impl IntoIterator<Item = MessagePattern>) -> bool {
        patterns.into_iter().any(|pattern| self.host.is_shown(&pattern))
    }

    /// Returns whether an answer was graded as correct. The verdict on a pasted board also matches
    /// `answer-correct`, so it is excluded.
    pub fn is_correct_answer_shown(&self) -> bool {
        let localizer = self.host.app.create_localizer();
        let verdict = localizer.format_message(&crate::i18n::msg!("verdict-algorithm"));
        self.host.is_shown(&pattern!("answer-correct")) && !self.host.output.contains(&verdict)
    }

    /// Returns the prompt that the displayed question `text` represents.
    fn classify_question(&self, text: &str) -> ObservedPrompt {
        let localizer = self.host.app.create_localizer();
        let enrollment_prompts = [
            pattern!("prompt-student"),
            pattern!("prompt-student-id"),
            pattern!("prompt-student-name"),
            pattern!("student-required"),
        ];
        if enrollment_prompts.iter().any(|pattern| pattern.is_match(text, &localizer)) {
            return ObservedPrompt::StudentId;
        }
        if let Some(number) = parse_question_number(text) {
            return ObservedPrompt::Homework { question_number: number.to_owned() };
        }
        let cursor = self.host.app.context.cursor();
        if cursor.config.has_user_program() {
            return ObservedPrompt::Other;
        }
        for (pattern, query) in [
            (pattern!("predict-call"), Query::NextCall),
            (pattern!("predict-mark"), Query::NextMark),
            (pattern!("predict-return"), Query::ResumeLine),
        ] {
            if pattern.is_match(text, &localizer) {
                let solution = query.solve(&cursor.to_position()).unwrap();
                let correct_answer = solution.correct_answers[0]
                    .format_answer(cursor.timeline.listing(), cursor.names());
                return ObservedPrompt::Prediction { correct_answer };
            }
        }
        ObservedPrompt::Other
    }

    /// Returns the texts of the notes in the current session.
    pub fn collect_notes(&self) -> BTreeSet<String> {
        let notes = self.host.app.context.sessions.current.list_sorted_notes();
        notes.iter().map(|note| note.text.to_string()).collect()
    }

    /// Formats the state of the app and of `store` that a failed command must not change.
    pub fn snapshot_state(&self, store: &MemoryStore) -> String {
        let position = self.host.get_position();
        let revision = self.host.app.context.sessions.current_revision();
        let mode_kind = self.host.get_mode_kind();
        let lesson_status = self.host.app.modes.innermost_mode().get_lesson_status();
        let page_status =
            lesson_status.map(|status| (status.lesson_run.page_index, status.is_awaiting_answer));
        let files = store.read_all_files();
        format!("{position:?} {revision:?} {mode_kind:?} {page_status:?} {files:?}")
    }
}
