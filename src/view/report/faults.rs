//! The messages for faults.

use super::violations::describe_violation;
use crate::check::{CallMismatch, CoordinateError, Fault, FaultDetail};
use crate::debugger;
use crate::i18n::{List, Message, msg};
use crate::interpreter::Certainty;
use crate::notation::{NamingScheme, VariableRole};
use crate::tiler::Cell;

/// The most faults that a report shows.
pub const MAX_FAULTS_SHOWN: usize = 3;

/// The most cells that the message of a fault lists.
const MAX_LISTED_CELLS: usize = 5;

/// Returns the message for `fault`. Logged calls are written with `names`.
pub fn describe_fault(fault: &Fault, names: &NamingScheme) -> Message {
    let cell_count = fault.cells.len();
    let cells = abbreviate_cells(&fault.cells);
    match &fault.detail {
        FaultDetail::NotAnL { label } => msg!("fault-not-an-l", label, count = cell_count, cells),
        FaultDetail::Uncovered => msg!("fault-uncovered", count = cell_count, cells),
        FaultDetail::SeveralBlanks => msg!("fault-several-blanks", count = cell_count, cells),
        FaultDetail::NoSpecial => msg!("fault-no-special"),
        FaultDetail::SpecialCovered { label } => msg!("fault-special-covered", cells, label),
        FaultDetail::Overlap => msg!("fault-overlap", cells),
        FaultDetail::OffBoard => msg!("fault-off-board", cells),
        FaultDetail::MalformedLines { count: line_count, first_numbers } => {
            let numbers: Vec<String> = first_numbers.iter().map(i32::to_string).collect();
            msg!("fault-malformed-lines", count = line_count, numbers = numbers.join(" "))
        }
        FaultDetail::WrongSize { expected, actual } => {
            msg!("fault-wrong-size", side = actual, asked = expected)
        }
        FaultDetail::WrongSquare { expected, actual, cause } => {
            let reason = describe_coordinate_error(*cause);
            msg!("fault-wrong-square", given = expected, found = actual, reason)
        }

        FaultDetail::CallBelowBaseCase { call_number, actual } => {
            msg!("fault-no-base-case", number = call_number, actual = names.format_call(*actual))
        }
        FaultDetail::ExtraCall { call_number, actual } => {
            msg!("fault-extra-call", number = call_number, actual = names.format_call(*actual))
        }
        FaultDetail::SkippedCall(mismatch) => describe_skipped_call(*mismatch, names),
        FaultDetail::WrongCall(mismatch) => describe_wrong_call(*mismatch, names),

        FaultDetail::Violation(detail) => describe_violation(detail),
        FaultDetail::RelatedLine { line } => msg!("violation-related-line", line),
        FaultDetail::PartialRepair { line } => msg!("violation-partial-repair", line),
        FaultDetail::Syntax { source, cause, certainty: Certainty::Certain } => {
            debugger::describe_load_error(source, cause)
        }
        FaultDetail::Syntax { source, cause, certainty: Certainty::Possible } => {
            let reason = msg!("source-possible-syntax");
            msg!("source-at-line", name = &source.name, line = cause.line, reason)
        }
        FaultDetail::OverriddenFirstCall { line } => msg!("program-suspect-first-call", line),
    }
}

/// Returns the first [`MAX_LISTED_CELLS`] of `cells`, followed by an ellipsis if there are more.
fn abbreviate_cells(cells: &[Cell]) -> List<Vec<String>> {
    let mut items: Vec<String> = cells.iter().take(MAX_LISTED_CELLS).map(Cell::to_string).collect();
    if cells.len() > MAX_LISTED_CELLS {
        items.push("...".to_owned());
    }
    List(items)
}

/// Returns the explanation of a wrong special square. `error` is `None` if its cause is unknown.
fn describe_coordinate_error(error: Option<CoordinateError>) -> Message {
    match error {
        Some(CoordinateError::Swapped) => msg!("coordinate-error-swapped"),
        Some(CoordinateError::NotDecremented) => msg!("coordinate-error-not-decremented"),
        Some(CoordinateError::Decremented) => msg!("coordinate-error-decremented"),
        Some(CoordinateError::RowsFromBottom) => msg!("coordinate-error-from-bottom"),
        Some(CoordinateError::Cartesian) => msg!("coordinate-error-as-x-y"),
        None => msg!("coordinate-error-unknown"),
    }
}

fn describe_skipped_call(mismatch: CallMismatch, names: &NamingScheme) -> Message {
    msg!(
        "fault-missing-call",
        number = mismatch.call_number,
        expected = names.format_call(mismatch.expected),
        caller = names.format_call(mismatch.caller),
        quadrant = mismatch.quadrant,
    )
}

fn describe_wrong_call(mismatch: CallMismatch, names: &NamingScheme) -> Message {
    let CallMismatch { call_number, actual, expected, caller, quadrant } = mismatch;
    let describe_argument = |role: VariableRole| {
        let name = names.variable_name(role);
        msg!(
            "log-argument",
            name,
            actual = role.get_value(actual),
            expected = role.get_value(expected)
        )
    };
    let wrong_roles = VariableRole::list_differing_arguments(expected, actual);
    msg!(
        "fault-wrong-call",
        number = call_number,
        actual = names.format_call(actual),
        expected = names.format_call(expected),
        caller = names.format_call(caller),
        quadrant,
        arguments = List(wrong_roles.into_iter().map(describe_argument)),
    )
}
