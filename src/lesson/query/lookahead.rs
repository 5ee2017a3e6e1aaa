//! Finds the next step that a student can be asked to predict.

use super::Query;
use crate::debugger::{Cursor, Snapshot, StepEvent};
use crate::i18n::{Message, msg};
use crate::tiler::EventKind;

/// The maximum number of events that are examined while calls of helper functions are skipped.
const MAX_LOOKAHEAD_EVENTS: u64 = 10_000;

/// The kinds of step that a student can predict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PredictionKind {
    Call,
    Mark,
    Return,
}

/// The nearest step that can be predicted.
pub struct NextQuestion {
    pub step: u64,
    pub kind: PredictionKind,
}

impl PredictionKind {
    pub(super) const ALL: [Self; 3] = [Self::Call, Self::Mark, Self::Return];

    fn to_event_kind(self) -> EventKind {
        match self {
            Self::Call => EventKind::Call,
            Self::Mark => EventKind::Mark,
            Self::Return => EventKind::Return,
        }
    }

    pub fn to_query(self) -> Query {
        match self {
            Self::Call => Query::NextCall,
            Self::Mark => Query::NextMark,
            Self::Return => Query::ResumeLine,
        }
    }

    /// Returns the name of [`Self::to_query`] in a lesson file.
    pub fn query_name(self) -> &'static str {
        match self {
            Self::Call => "NextCall",
            Self::Mark => "NextMark",
            Self::Return => "ResumeLine",
        }
    }

    /// Returns the default text of the question.
    pub fn to_prompt(self) -> Message {
        match self {
            Self::Call => msg!("predict-call"),
            Self::Mark => msg!("predict-mark"),
            Self::Return => msg!("predict-return"),
        }
    }
}

/// Returns the next step of `kind` after `cursor`, skipping calls and returns of helper functions.
pub fn find_next_event(cursor: &Cursor, kind: EventKind) -> Option<Snapshot> {
    let past_event_count = cursor.snapshot.step_count(kind);
    for distance in 1..=MAX_LOOKAHEAD_EVENTS {
        let step = cursor.timeline.find_nth_step(kind, past_event_count + distance)?;
        let snapshot = cursor.timeline.get_snapshot(step);
        let is_match = match &snapshot.event {
            Some(StepEvent::Call) => snapshot.top_frame().is_some_and(|frame| frame.is_recursive),
            Some(StepEvent::Return { frame, .. }) => frame.is_recursive,
            _ => true,
        };
        if is_match {
            return Some(snapshot);
        }
    }
    None
}

/// Returns the nearest recursive call, mark or return after `cursor`.
pub fn find_next_question(cursor: &Cursor) -> Option<NextQuestion> {
    let find_question = |kind: PredictionKind| {
        let snapshot = find_next_event(cursor, kind.to_event_kind())?;
        // The first call has no caller whose line could be asked for.
        if kind == PredictionKind::Return && snapshot.stack.is_empty() {
            return None;
        }
        Some(NextQuestion { step: snapshot.step, kind })
    };
    PredictionKind::ALL.into_iter().filter_map(find_question).min_by_key(|question| question.step)
}
