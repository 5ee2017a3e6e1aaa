//! The lesson mode: one student or one presenter in one lesson.

mod answers;
mod free_text;
mod input;
mod lifecycle;
mod look_ahead;
mod page_view;
mod pages;
mod program_submission;
mod state;
mod tasks;
mod visibility;
mod written_answers;

pub use lifecycle::{clear_lesson_state, leave_lesson, restart_lesson};
pub use state::{LessonMode, LessonStart};
