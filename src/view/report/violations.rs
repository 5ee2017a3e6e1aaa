//! The messages for the first wrong step of a student's program.

use crate::analysis::{Violation, ViolationKind};
use crate::check::{UserCall, ViolationDetail, WrongArgument};
use crate::debugger;
use crate::i18n::{List, Message, msg};

/// Returns the message for the violation in `detail`, preceded by its call if it has one.
pub fn describe_violation(detail: &ViolationDetail) -> Message {
    let description = describe_wrong_step(detail);
    match &detail.enclosing_call {
        Some(call) => {
            msg!("violation-in-call", call = format_user_call(call), detail = description)
        }
        None => description,
    }
}

/// Formats `call` with its parameter names, such as `cover(x = 0, y = 4, n = 4)`.
fn format_user_call(call: &UserCall) -> String {
    let arguments: Vec<String> =
        call.arguments.iter().map(|(name, value)| format!("{name} = {value}")).collect();
    format!("{}({})", call.function_name, arguments.join(", "))
}

fn describe_wrong_argument(argument: &WrongArgument) -> Message {
    msg!(
        "log-argument",
        name = &argument.name,
        actual = argument.actual,
        expected = argument.expected
    )
}

fn describe_wrong_step(detail: &ViolationDetail) -> Message {
    let Violation { line, call_args, kind, .. } = detail.violation;
    match kind {
        ViolationKind::Crash(error) => {
            let reason = debugger::describe_runtime_error(error, &detail.crash_snippet);
            msg!("violation-crash", line, reason)
        }
        ViolationKind::BoardTooSmall(index) => {
            msg!("violation-array-too-small", line, side = detail.board_side, index)
        }
        ViolationKind::AliasedRow(cell) => msg!("violation-aliased-row", line, cell),
        ViolationKind::SpecialSquareOverwritten(cell) => {
            msg!("violation-special-overwritten", line, cell)
        }
        ViolationKind::MisplacedWrite { cell, quadrant } => {
            let expected = call_args.get_center_cell(quadrant);
            msg!("violation-misplaced-write", line, cell, quadrant, expected)
        }
        ViolationKind::ExtraWrite(cell) => {
            msg!("violation-extra-write", line, cell, cells = List(call_args.tile_cells()))
        }
        ViolationKind::InconsistentLabel { cell, label, expected } => {
            msg!("violation-label-mismatch", line, cell, label, expected)
        }
        ViolationKind::DuplicateLabel { cell, label } => {
            msg!("violation-label-reused", line, cell, label)
        }
        ViolationKind::WrongSubBoard { actual: None, quadrant } => {
            msg!("violation-invalid-sub-board", line, quadrant)
        }
        ViolationKind::WrongSubBoard { actual: Some(_), quadrant }
        | ViolationKind::WrongSpecialSquare { quadrant, .. } => {
            let expected = call_args.compute_child_args(quadrant);
            msg!(
                "violation-wrong-call",
                line,
                quadrant,
                side = expected.size,
                origin = expected.origin(),
                special = expected.special(),
                arguments = List(detail.wrong_arguments.iter().map(describe_wrong_argument)),
            )
        }
        ViolationKind::DuplicateCall(quadrant) => msg!("violation-duplicate-call", line, quadrant),
        ViolationKind::MissingBaseCase => {
            msg!("violation-no-base-case", line, cell = call_args.origin())
        }
        ViolationKind::MissingWrite(quadrant) => {
            let cell = call_args.get_center_cell(quadrant);
            msg!("violation-missing-write", line, quadrant, cell)
        }
        ViolationKind::MissingCall(quadrant) => {
            let origin = call_args.compute_child_args(quadrant).origin();
            msg!("violation-missing-call", line, quadrant, side = call_args.half_size(), origin)
        }
    }
}
