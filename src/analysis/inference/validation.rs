//! Decides whether the best candidate describes a tiling program.

use std::collections::BTreeSet;

use super::candidate_evaluator::{CandidateEvaluator, ScoredCandidate};
use super::candidates::RoleCandidate;
use super::limits::TRIAL_FUEL;
use super::parameter_path::ParameterPath;
use super::probes::{CONFIRMATION_PROBLEMS, get_small_probe};
use super::ratio::Ratio;
use crate::interpreter::{LoadError, LoadErrorKind, RuntimeError, VmError};

/// The valid events that support the roles of a program that crashes before any mark is checked:
/// two calls, each with a valid quadrant and special square.
const MIN_VALID_EVENTS_BEFORE_CRASH: i64 = 4;

/// The fraction of marks that must be valid for the roles to describe the recursive calls. It is
/// low because one bug can misplace most marks, and such a program must still be diagnosed.
const MIN_VALID_MARK_RATIO: Ratio = Ratio::new(1, 4);

/// The calls that a role assignment describes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RoleScope {
    AllCalls,
    /// The roles start the function correctly, but it recurses in some other way.
    FirstCall,
}

/// Returns which calls the roles of `best_candidate` describe. Fails if the program uses an
/// unsupported construct or has no board, or if neither its first call nor the trials support the
/// roles.
///
/// `evident_special_paths` are the arguments that hold the special square, if the first call
/// determines them unambiguously.
pub(super) fn validate_candidate(
    evaluator: &mut CandidateEvaluator<'_>,
    best_candidate: &ScoredCandidate,
    evident_special_paths: Option<&BTreeSet<ParameterPath>>,
) -> Result<RoleScope, LoadError> {
    let ScoredCandidate { candidate, score } = best_candidate;
    let entry_point = evaluator.search_space.entry_point;
    let crash = find_crash(evaluator, candidate)?;
    let has_crashed = crash.is_some();
    let is_confirmed_by_call = evaluator.search_space.call_override.is_some()
        || (candidate.evidence.is_input_independent
            && evident_special_paths == Some(&candidate.roles.collect_special_paths()));

    let is_grid = is_board_indexed_twice(evaluator);
    let has_board = if evaluator.board_location.is_some() {
        is_grid || score.write_count > 0 || has_crashed
    } else {
        crash.is_some_and(|error| is_confirmed_by_call || is_unallocated_board_error(error))
    };
    if !has_board {
        return Err(entry_point.build_load_error(LoadErrorKind::NoBoard));
    }

    let has_enough_events = score.checked_mark_count > 0
        || (has_crashed
            && (is_confirmed_by_call || score.valid_event_count >= MIN_VALID_EVENTS_BEFORE_CRASH));
    if has_enough_events
        && score.net_score() >= 0
        && MIN_VALID_MARK_RATIO.is_reached_by(score.valid_mark_count, score.checked_mark_count)
    {
        return Ok(RoleScope::AllCalls);
    }
    // A program that tiles by another method is accepted once it has covered more boards.
    if is_confirmed_by_call
        || (score.has_covered_all_boards() && covers_confirmation_problems(evaluator, candidate))
    {
        return Ok(RoleScope::FirstCall);
    }
    // Valid calls without a valid mark mean that the detected array is not a board.
    if score.valid_mark_count == 0 && score.net_score() > 0 && !is_grid {
        return Err(entry_point.build_load_error(LoadErrorKind::NoBoard));
    }
    Err(entry_point.build_load_error(LoadErrorKind::UnknownParameterRoles))
}

/// Runs `candidate` on the small probe without error recovery, and returns the error that ends the
/// run, if any. Fails if that error prevents the file from being loaded.
fn find_crash(
    evaluator: &CandidateEvaluator<'_>,
    candidate: &RoleCandidate,
) -> Result<Option<VmError>, LoadError> {
    let Ok(mut run) = evaluator.prepare_run(candidate, get_small_probe()) else { return Ok(None) };
    run.vm.set_fuel(TRIAL_FUEL);
    let Err(error) = run.vm.run_to_completion() else { return Ok(None) };
    match run.vm.build_load_error(error) {
        Some(load_error) => Err(load_error),
        None => Ok(Some(error)),
    }
}

/// Returns whether `error` is what a write to a board that was never allocated causes.
fn is_unallocated_board_error(error: VmError) -> bool {
    matches!(
        error,
        VmError::Runtime(
            RuntimeError::Null | RuntimeError::Unset | RuntimeError::OutOfRange { .. }
        )
    )
}

/// Returns whether a board was detected and the source text indexes its name twice.
fn is_board_indexed_twice(evaluator: &CandidateEvaluator<'_>) -> bool {
    let Some(board_location) = &evaluator.board_location else { return false };
    let unqualified_name = board_location.name.rsplit(['.', '>']).next().unwrap_or_default();
    evaluator.search_space.entry_point.bytecode.name_usage.grid_names.contains(unqualified_name)
}

/// Returns whether `candidate` fails none of the confirmation problems that can be prepared.
fn covers_confirmation_problems(
    evaluator: &mut CandidateEvaluator<'_>,
    candidate: &RoleCandidate,
) -> bool {
    let score = evaluator.score_candidate(candidate, &*CONFIRMATION_PROBLEMS);
    score.is_none_or(|score| score.has_covered_all_boards())
}
