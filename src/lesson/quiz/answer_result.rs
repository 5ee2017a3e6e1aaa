//! The result of grading one answer to an exercise.

use crate::i18n::Message;

#[derive(Debug)]
pub enum AnswerResult {
    /// The text is not a valid answer to this question, and does not count as an attempt.
    Malformed(Message),
    /// The answer is wrong, and the messages explain why.
    Incorrect(Vec<Message>),
    /// The answer is correct so far, but incomplete.
    Partial,
    /// The question is finished, and the message shows its answer.
    Correct(Message),
}
