//! The current line with its variables replaced by their values.

use super::narrator::{describe_bool, format_assignments};
use crate::debugger::{
    CrashCause, Cursor, ExecutedStatement, QuadrantComparison, Snapshot, StackFrame, StepEvent,
};
use crate::i18n::{Message, msg};
use crate::interpreter::Language;
use crate::notation::{NamingScheme, VariableRole};

/// Describes the values in the current line. Returns `None` if it has none, as at step 0.
pub fn describe_line_values(cursor: &Cursor) -> Option<Message> {
    describe_snapshot_values(&cursor.snapshot, cursor)
}

/// Describes the values in the current line of `snapshot`, in the notation of `cursor`.
pub(super) fn describe_snapshot_values(snapshot: &Snapshot, cursor: &Cursor) -> Option<Message> {
    let language = cursor.timeline.language();
    let text = match snapshot.event.as_ref()? {
        StepEvent::Call => snapshot.top_frame()?.format_call(),
        StepEvent::Return { frame, value: None } => {
            return Some(msg!("values-return", call = frame.format_call()));
        }
        StepEvent::Return { frame, value: Some(value) } => {
            let value = value.format_value(language);
            return Some(msg!("values-result", call = frame.format_call(), value));
        }
        &StepEvent::Test { is_true, comparison: Some(QuadrantComparison { row, column, .. }) } => {
            return Some(msg!("values-test", row, col = column, result = describe_bool(is_true)));
        }
        event if let Some(statement) = &snapshot.statement => {
            return Some(describe_statement_values(statement, event, language));
        }
        event => format_generated_statement(event, snapshot, cursor.names())?,
    };
    Some(msg!("verbatim", text))
}

/// Describes the values in `statement`, whose execution caused `event`.
fn describe_statement_values(
    statement: &ExecutedStatement,
    event: &StepEvent,
    language: Language,
) -> Message {
    let ExecutedStatement { code, substituted_code, assignments } = statement;
    let text = match event {
        StepEvent::Test { is_true: true, .. } | StepEvent::Statement | StepEvent::Tile(_)
            if !assignments.is_empty() =>
        {
            format_assignments(assignments, language)
        }
        &StepEvent::Test { is_true, .. } => {
            let result = describe_bool(is_true);
            return msg!("values-user-program-test", test = substituted_code, result);
        }
        StepEvent::Switch(value) => format!("{code} = {}", value.format_value(language)),
        // The snippet of an indexed store is only its left-hand side.
        StepEvent::Mark { label, .. } if substituted_code.ends_with(']') => {
            let value = match assignments.last() {
                Some(assignment) => assignment.value.format_value(language),
                None => label.to_string(),
            };
            format!("{substituted_code} = {value}")
        }
        _ => substituted_code.clone(),
    };
    msg!("verbatim", text)
}

/// Formats the statement that caused `event` with `names`, for a `snapshot` without source text.
fn format_generated_statement(
    event: &StepEvent,
    snapshot: &Snapshot,
    names: &NamingScheme,
) -> Option<String> {
    match *event {
        StepEvent::Tile(Some(label)) => {
            let tile_name = names.variable_name(VariableRole::T);
            let half_size_name = names.variable_name(VariableRole::S);
            let half_size = snapshot.top_frame()?.sub_board?.size / 2;
            Some(format!("{tile_name} = {label}, {half_size_name} = {half_size}"))
        }
        StepEvent::Mark { cell, label, .. } => {
            Some(format!("{} = {label}", names.format_cell(cell)))
        }
        StepEvent::Crash(CrashCause::OffBoard(cell)) => Some(names.format_cell(cell)),
        _ => None,
    }
}

/// Describes the values in the current line of the iterative listing, which uses an explicit stack.
pub fn describe_iterative_values(cursor: &Cursor) -> Option<Message> {
    let snapshot = &cursor.snapshot;
    match snapshot.event.as_ref()? {
        StepEvent::Call => {
            Some(msg!("values-push", arguments = format_argument_values(snapshot.top_frame()?)))
        }
        StepEvent::Return { frame, .. } => {
            Some(msg!("values-pop", arguments = format_argument_values(frame)))
        }
        &StepEvent::Test { is_true, comparison: Some(comparison) } => {
            let quadrant_index = comparison.quadrant as u8;
            Some(msg!("values-loop-test", q = quadrant_index, result = describe_bool(is_true)))
        }
        _ => describe_line_values(cursor),
    }
}

fn format_argument_values(frame: &StackFrame) -> String {
    frame.list_argument_texts().join(", ")
}
