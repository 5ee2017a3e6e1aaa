//! Lessons: the file format, the computed answers, a student's progress, and grading.
//!
//! `parser` turns the serde types of `format` into the [`Lesson`] of `model`. `page_state_builder`
//! runs its commands for one student, which gives a [`PageState`] for each page. A [`LessonRun`]
//! records that student's attempts, and `grade` computes the scores from them.

mod answer;
mod answer_parser;
mod built_in;
mod draw;
mod enrollment;
mod feedback;
mod format;
mod generator;
mod goal;
mod grade;
mod lesson_run;
mod limits;
mod model;
pub mod name;
mod page_state;
mod page_state_builder;
mod parser;
mod puzzle;
mod query;
mod question;
mod question_hash;
mod question_id;
mod question_match;
mod question_parser;
pub mod quiz;
mod stable_hash;
mod student;
mod submitted_program;
#[cfg(test)]
mod tests;
mod text;
mod validation;
mod visibility;

pub use answer::{Answer, Solution};
pub use built_in::{
    BUILT_IN_LESSONS, NUMBERED_LESSON_COUNT, QUICK_LESSON_NAME, STARTER_NAME, UNLISTED_LESSON_NAME,
    copy_lesson, find_built_in_lesson, get_starter_lesson, is_built_in,
};
pub use enrollment::{EnrollmentInput, is_valid_name, starts_with_similar_id};
pub use feedback::build_feedback;
pub use format::MAX_LESSON_ITEMS;
pub use generator::generate_lesson;
pub use goal::Goal;
pub use grade::{Grade, GradingState, QuestionScore, convert_to_points};
pub use lesson_run::{AnswerRecord, LessonRun, MAX_ATTEMPTS};
pub use model::{Lesson, LessonPage};
pub use page_state::PageState;
pub use puzzle::Puzzle;
pub use query::{Query, find_next_question};
pub use question::{Question, QuestionKind};
pub use question_id::{QuestionId, QuestionRef};
pub use question_match::{QuestionMatch, match_questions};
pub use stable_hash::compute_stable_hash;
pub use student::Student;
pub use submitted_program::{MAX_FREE_TEXT_CHARS, SubmittedProgram};
pub use text::{LocalizedText, Paragraph};
pub use validation::ValidatedLesson;
pub use visibility::PanelVisibility;
