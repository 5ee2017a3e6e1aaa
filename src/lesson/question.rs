//! The question on a page.

use super::format::WrongAnswerFeedback;
use super::query::QuadrantSpec;
use super::quiz::LessonExercise;
use super::{Answer, Goal, LocalizedText, Query, Solution};
use crate::debugger::SessionConfig;
use crate::tiler::Quadrant;

/// The kind of a question, which determines how it is answered and graded.
///
/// # Adding a question kind
///
/// A question about the run whose answer is a number, a line, a cell, a quadrant or a call needs no
/// variant here. Add a [`Query`] variant in `query/definition.rs`, solve it in `query/solver.rs`,
/// and hide its answer in `visibility.rs`.
///
/// For a new way of answering, add a variant here, and then:
///
/// 1. Add its item to `format.rs` and `parser.rs`, and give it a signature in `question_parser.rs`.
///    Older releases cannot read the item, so increment `FORMAT_VERSION`.
/// 2. Classify it in [`Self::has_graded_attempts`] and [`Self::has_deferred_grading`].
/// 3. Compute its reference attempt in `page_state_builder.rs`, and grade a stored attempt in
///    `page_state.rs`.
/// 4. Choose what identifies it in `question_hash.rs`, without changing the hash of another kind.
/// 5. Read its input in `app/modes/lesson/`, print it in `export/worksheet/questions.rs`, and
///    document it in `docs/lessons.md`.
#[derive(Clone, Debug)]
pub enum QuestionKind {
    /// A value that the student types.
    Query(Query),
    /// A quiz exercise.
    Exercise(LessonExercise),
    /// A state that the student reaches with commands.
    Goal(Goal),
    /// A board that the student tiles manually.
    Tiling,
    /// Free text, which the teacher grades.
    FreeText,
    /// The student's program, which is checked when the submission is graded.
    ProgramSubmission,
}

impl QuestionKind {
    /// Returns the quadrant parameter, or `None` if the question has none.
    fn quadrant_spec_mut(&mut self) -> Option<&mut QuadrantSpec> {
        match self {
            Self::Query(query) => query.quadrant_spec_mut(),
            Self::Exercise(exercise) => exercise.quadrant_spec_mut(),
            Self::Goal(_) | Self::Tiling | Self::FreeText | Self::ProgramSubmission => None,
        }
    }

    /// Returns whether the question's quadrant is selected at random for each student.
    pub(super) fn has_random_quadrant(&self) -> bool {
        matches!(self.clone().quadrant_spec_mut(), Some(QuadrantSpec::Any))
    }

    /// Returns whether the question's tiles are selected at random for each student.
    pub(super) fn has_random_tiles(&self) -> bool {
        matches!(self, Self::Exercise(exercise) if exercise.has_random_tiles())
    }

    /// Returns whether every attempt is graded and stored. Other kinds store only the latest one.
    pub fn has_graded_attempts(&self) -> bool {
        matches!(self, Self::Query(_) | Self::Exercise(_))
    }

    /// Returns whether the answer is graded only after submission, and can be edited until then.
    pub fn has_deferred_grading(&self) -> bool {
        matches!(self, Self::FreeText | Self::ProgramSubmission)
    }
}

/// A question, apart from its prompt, which is the text of its page.
#[derive(Clone, Debug)]
pub struct Question {
    pub kind: QuestionKind,
    pub hints: Vec<LocalizedText>,
    pub(super) wrong_answer_feedback: Vec<WrongAnswerFeedback>,
    /// The text that is shown when the question is finished.
    pub follow_up: Option<LocalizedText>,
    /// The maximum score, in hundredths of a point.
    pub max_centipoints: u32,
    /// The query or the goal without whitespace and wording. It is hashed into the question id.
    pub(super) signature: String,
}

impl Question {
    /// Returns a copy of this question with `quadrant` substituted in its kind and its texts.
    pub(super) fn with_quadrant(&self, quadrant: Quadrant) -> Self {
        let mut question = self.clone();
        if let Some(spec) = question.kind.quadrant_spec_mut() {
            *spec = QuadrantSpec::from_quadrant(quadrant);
        }
        for text in question.hints.iter_mut().chain(&mut question.follow_up) {
            *text = text.with_quadrant(quadrant);
        }
        for feedback in &mut question.wrong_answer_feedback {
            feedback.explanation = feedback.explanation.with_quadrant(quadrant);
        }
        question
    }

    /// Returns the author's feedback on the wrong `answer`, which takes precedence over generated
    /// feedback. `solution` and `config` are used to parse the answers that the author listed.
    pub fn find_author_feedback(
        &self,
        answer: Answer,
        solution: &Solution,
        config: &SessionConfig,
    ) -> Option<&LocalizedText> {
        if let Answer::Choice(option_number) = answer
            && let QuestionKind::Query(Query::Choice(options)) = &self.kind
            && let Some(explanation) = &options[option_number - 1].feedback
        {
            return Some(explanation);
        }
        for feedback in &self.wrong_answer_feedback {
            if let Some(answer_text) = &feedback.answer
                && solution.parse_stored_answer(answer_text, config) == Some(answer)
            {
                return Some(&feedback.explanation);
            }
        }
        let fallback =
            self.wrong_answer_feedback.iter().find(|feedback| feedback.answer.is_none())?;
        Some(&fallback.explanation)
    }
}
