//! Converts the first wrong step of a run to faults, with the parameter names of the student's program.

use crate::analysis::{ProgramModel, RunLog, SubBoard, Violation, ViolationKind};
use crate::check::findings::{Fault, FaultDetail, UserCall, ViolationDetail, WrongArgument};
use crate::tiler::Cell;

/// Returns the fault for `violation` in `run_log`, followed by one for its related line if it has one.
pub fn build_violation_faults(
    violation: Violation,
    run_log: &RunLog,
    model: &ProgramModel,
) -> Vec<Fault> {
    let detail = ViolationDetail {
        violation,
        board_side: run_log.problem.side(),
        crash_snippet: run_log.crash_snippet.clone(),
        enclosing_call: build_enclosing_call(violation, model),
        wrong_arguments: list_wrong_arguments(violation, model),
    };
    let mut faults =
        vec![Fault::new(FaultDetail::Violation(Box::new(detail)), list_affected_cells(violation))];
    if let Some(line) = violation.related_line {
        faults.push(Fault::without_cells(FaultDetail::RelatedLine { line }));
    }
    faults
}

/// Returns the call in which `violation` occurs, or `None` if it is not specific to one call.
fn build_enclosing_call(violation: Violation, model: &ProgramModel) -> Option<UserCall> {
    if let ViolationKind::Crash(_)
    | ViolationKind::BoardTooSmall(_)
    | ViolationKind::AliasedRow(_)
    | ViolationKind::DuplicateLabel { .. } = violation.kind
    {
        return None;
    }
    let named_arguments = model.compute_named_arguments(violation.call_args.into());
    let arguments =
        named_arguments.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    Some(UserCall { function_name: model.function_name.clone(), arguments })
}

/// Returns the arguments that differ from the expected ones, if `violation` is a wrong call.
fn list_wrong_arguments(violation: Violation, model: &ProgramModel) -> Vec<WrongArgument> {
    let (ViolationKind::WrongSubBoard { quadrant, .. }
    | ViolationKind::WrongSpecialSquare { quadrant, .. }) = violation.kind
    else {
        return Vec::new();
    };
    let expected_sub_board = SubBoard::from(violation.call_args.compute_child_args(quadrant));
    let actual_sub_board = match violation.kind {
        ViolationKind::WrongSubBoard { actual: Some(sub_board), .. } => sub_board,
        ViolationKind::WrongSpecialSquare { actual, .. } => {
            SubBoard { special: Some(actual), ..expected_sub_board }
        }
        _ => return Vec::new(),
    };
    let actual_arguments = model.compute_named_arguments(actual_sub_board);
    let expected_arguments = model.compute_named_arguments(expected_sub_board);
    let mut wrong_arguments: Vec<WrongArgument> = Vec::new();
    for ((name, actual), (_, expected)) in actual_arguments.into_iter().zip(expected_arguments) {
        if actual != expected {
            wrong_arguments.push(WrongArgument { name: name.to_owned(), actual, expected });
        }
    }
    wrong_arguments
}

/// Returns the cells to highlight for `violation`: the actual one, and then the expected one.
fn list_affected_cells(violation: Violation) -> Vec<Cell> {
    let call_args = violation.call_args;
    match violation.kind {
        ViolationKind::Crash(_)
        | ViolationKind::BoardTooSmall(_)
        | ViolationKind::WrongSubBoard { actual: None, .. }
        | ViolationKind::DuplicateCall(_) => Vec::new(),
        ViolationKind::AliasedRow(cell)
        | ViolationKind::SpecialSquareOverwritten(cell)
        | ViolationKind::ExtraWrite(cell)
        | ViolationKind::InconsistentLabel { cell, .. }
        | ViolationKind::DuplicateLabel { cell, .. } => vec![cell],
        ViolationKind::MisplacedWrite { cell, quadrant } => {
            vec![cell, call_args.get_center_cell(quadrant)]
        }
        ViolationKind::WrongSubBoard { actual: Some(_), quadrant }
        | ViolationKind::MissingCall(quadrant) => {
            vec![call_args.compute_child_args(quadrant).origin()]
        }
        ViolationKind::WrongSpecialSquare { actual, quadrant } => {
            vec![actual, call_args.compute_child_args(quadrant).special()]
        }
        ViolationKind::MissingBaseCase => vec![call_args.origin()],
        ViolationKind::MissingWrite(quadrant) => vec![call_args.get_center_cell(quadrant)],
    }
}
