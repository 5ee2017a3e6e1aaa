//! Tests of the whole app, driven by an in-memory host.
//!
//! No test depends on the wording of a message: output is matched by message key, with the
//! patterns of `message_pattern.rs`.

mod accounts;
mod answer_log;
mod data_loss;
mod fixtures;
mod hidden_answers;
mod host;
mod lesson_content;
mod lessons;
mod message_pattern;
mod notes;
mod quizzes;
mod random_sequences;
mod screens;
mod simulated_user;
mod submissions;

pub use host::create_test_host;
