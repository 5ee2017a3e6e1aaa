//! Finds the steps of a recording that hit a breakpoint.

use std::ops::Range;

use strum::VariantArray;

use super::conversion::{find_recursive_sub_board, find_tile_record};
use crate::analysis::Recording;
use crate::i18n::{Message, msg};
use crate::tiler::{
    Breakpoint, CallCondition, Cell, ConditionField, Direction, FieldComparison, SourceBreakpoint,
};

/// Returns the first step in `steps` that hits `breakpoint`, or the last one if `direction` is
/// backward.
pub(super) async fn find_breakpoint_hit(
    recording: &Recording,
    breakpoint: &Breakpoint,
    steps: Range<u64>,
    direction: Direction,
) -> Option<u64> {
    match breakpoint {
        Breakpoint::Source(breakpoint) => {
            find_source_hit(recording, breakpoint, steps, direction).await
        }
        Breakpoint::Call(condition) => find_matching_call(recording, condition, steps, direction),
        Breakpoint::Watch(cell) => find_watch_hit(recording, *cell, steps, direction),
    }
}

/// Returns an error if `breakpoint` names a line without code or an unknown variable.
pub(super) fn validate_source_breakpoint(
    recording: &Recording,
    breakpoint: &SourceBreakpoint,
) -> Result<(), Message> {
    if let Some(line) = breakpoint.line
        && !recording.has_step_on_line(line)
    {
        return Err(msg!("break-no-code", line));
    }
    for name in iter_operands(breakpoint) {
        let is_resolvable = name.parse::<i64>().is_ok()
            || recording.has_variable(name)
            || resolve_field(recording, name).is_some();
        if !is_resolvable {
            return Err(msg!("no-such-variable", name));
        }
    }
    Ok(())
}

/// Iterates over both operands of each comparison in `breakpoint`.
fn iter_operands(breakpoint: &SourceBreakpoint) -> impl Iterator<Item = &str> {
    breakpoint.comparisons.iter().flat_map(|comparison| {
        [comparison.variable_name.as_str(), comparison.right_operand.as_str()]
    })
}

/// Returns the standard field called `name`, unless a variable of the program shadows it.
fn resolve_field(recording: &Recording, name: &str) -> Option<ConditionField> {
    let field = ConditionField::VARIANTS.iter().copied().find(|field| field.id() == name)?;
    if recording.has_variable(name) { None } else { Some(field) }
}

/// Returns the value of `field` in the call at `call_index`, whose stack depth is `depth`.
fn evaluate_field(
    recording: &Recording,
    field: ConditionField,
    call_index: usize,
    depth: usize,
) -> Option<i64> {
    let find_sub_board = || find_recursive_sub_board(recording, call_index);
    match field {
        ConditionField::Tr => Some(find_sub_board()?.origin.row),
        ConditionField::Tc => Some(find_sub_board()?.origin.col),
        ConditionField::Dr => Some(find_sub_board()?.special?.row),
        ConditionField::Dc => Some(find_sub_board()?.special?.col),
        ConditionField::Size => Some(find_sub_board()?.size),
        ConditionField::Depth => Some(depth as i64),
        ConditionField::Tile => find_tile_record(recording, call_index)?.label,
    }
}

async fn find_source_hit(
    recording: &Recording,
    breakpoint: &SourceBreakpoint,
    steps: Range<u64>,
    direction: Direction,
) -> Option<u64> {
    // The names are resolved once, because the closure runs at every candidate step.
    let fields: Vec<(&str, ConditionField)> = iter_operands(breakpoint)
        .filter_map(|name| Some((name, resolve_field(recording, name)?)))
        .collect();
    let evaluate_standard_name = |name: &str, call_index: usize, depth: usize| {
        let &(_, field) = fields.iter().find(|(field_name, _)| *field_name == name)?;
        evaluate_field(recording, field, call_index, depth)
    };
    recording.find_breakpoint_hit(breakpoint, steps, direction, &evaluate_standard_name).await
}

fn find_matching_call(
    recording: &Recording,
    condition: &CallCondition,
    steps: Range<u64>,
    direction: Direction,
) -> Option<u64> {
    // The end step of each active call, so that its length is the stack depth.
    let mut end_steps: Vec<u32> = Vec::new();
    let mut hit_step = None;
    for (call_index, call) in recording.calls.iter().enumerate() {
        let start_step = u64::from(call.start_step);
        if start_step >= steps.end {
            break;
        }
        while end_steps.pop_if(|end_step| *end_step < call.start_step).is_some() {}
        end_steps.push(call.end_step);
        let is_satisfied = |comparison: &FieldComparison| {
            evaluate_field(recording, comparison.field, call_index, end_steps.len())
                .is_some_and(|value| comparison.relation.evaluate(value, comparison.value))
        };
        if start_step >= steps.start && condition.0.iter().all(is_satisfied) {
            hit_step = Some(start_step);
            if direction == Direction::Forward {
                break;
            }
        }
    }
    hit_step
}

fn find_watch_hit(
    recording: &Recording,
    cell: Cell,
    steps: Range<u64>,
    direction: Direction,
) -> Option<u64> {
    // The marks are iterated latest first.
    let mut hit_steps = recording
        .iter_cell_marks(cell)
        .map(|mark| u64::from(mark.step))
        .filter(|step| steps.contains(step));
    match direction {
        Direction::Forward => hit_steps.last(),
        Direction::Backward => hit_steps.next(),
    }
}
