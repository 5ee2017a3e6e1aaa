//! `quiz` and `predict`: a sequence of generated questions, with a score.

mod input;
mod questions;
mod rounds;
mod state;
mod view;

pub use rounds::QuizKind;
pub use state::QuizMode;
