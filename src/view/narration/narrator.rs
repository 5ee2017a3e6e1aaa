//! The context that all descriptions of a step share.

use crate::debugger::{Cursor, Snapshot, StepEvent, SubBoard, VariableSnapshot};
use crate::i18n::{Message, msg};
use crate::interpreter::Language;

/// A step other than step 0, ready to be described.
pub(super) struct Narrator<'a> {
    pub cursor: &'a Cursor,
    pub snapshot: &'a Snapshot,
    pub event: &'a StepEvent,
    /// The current line of the listing.
    pub line: usize,
    pub style: NarrationStyle,
}

/// What a description may assume about a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NarrationStyle {
    /// The run follows the textbook algorithm, so its reasons for the step are given.
    Algorithm,
    /// The run has diverged from the textbook algorithm, so only the effect of the step is given.
    Diverged,
    /// The step executed arbitrary source text, so its effect is checked against the board.
    Source,
}

impl<'a> Narrator<'a> {
    /// Returns the narrator for the step of `cursor`, or `None` at step 0.
    pub fn new(cursor: &'a Cursor) -> Option<Self> {
        let snapshot = &*cursor.snapshot;
        let event = snapshot.event.as_ref()?;
        let line = snapshot.line?;
        let style = if snapshot.statement.is_some() {
            NarrationStyle::Source
        } else if cursor.has_diverged() {
            NarrationStyle::Diverged
        } else {
            NarrationStyle::Algorithm
        };
        Some(Self { cursor, snapshot, event, line, style })
    }

    /// Returns the sub-board of the top frame.
    pub fn sub_board(&self) -> Option<SubBoard> {
        self.snapshot.top_frame()?.sub_board
    }

    /// Returns the tile label of the top frame, or 0 before it has one.
    pub fn tile_label(&self) -> i64 {
        self.snapshot.top_frame().and_then(|frame| frame.tile_label).unwrap_or_default()
    }
}

pub(super) fn describe_bool(value: bool) -> Message {
    if value { msg!("is-true") } else { msg!("is-false") }
}

/// Returns `first_sentence`, followed by `second_sentence` if there is one.
pub(super) fn join_sentences(first_sentence: Message, second_sentence: Option<Message>) -> Message {
    match second_sentence {
        Some(second_sentence) => {
            msg!("user-program-sentence-pair", first = first_sentence, second = second_sentence)
        }
        None => first_sentence,
    }
}

/// Formats `variables` as in `t = 7, s = 2`, with values in the syntax of `language`.
pub(super) fn format_assignments(variables: &[VariableSnapshot], language: Language) -> String {
    let assignments: Vec<String> = variables
        .iter()
        .map(|variable| format!("{} = {}", variable.name, variable.value.format_value(language)))
        .collect();
    assignments.join(", ")
}
