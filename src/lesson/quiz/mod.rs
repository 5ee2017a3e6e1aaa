//! Exam practice: exercises that are generated at random and graded automatically.

mod answer_result;
mod code_exercise;
mod cost;
mod evaluator;
mod exercise;
mod expression;
mod formula;
mod formula_parser;
mod lesson_exercise;
mod seed;
#[cfg(test)]
mod tests;
mod tile_order;

pub use answer_result::AnswerResult;
pub use code_exercise::CodeExercise;
pub use cost::CostExercise;
pub use evaluator::Counterexample;
pub use exercise::Exercise;
pub use lesson_exercise::LessonExercise;
pub use seed::Seed;
pub use tile_order::TileOrderExercise;
