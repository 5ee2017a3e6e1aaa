//! Grading a class: rosters, the gradebook and the scores that a teacher enters.

mod duplicates;
mod grade_row;
mod gradebook;
mod manual_scores;
mod regrading;
pub mod roster;

pub use grade_row::{GradeRow, GradeStatus, GradedFile};
pub use gradebook::{Gradebook, QuestionStatistics};
pub use manual_scores::{ManualRow, ManualScore, ManualValue, ScoredWork};
