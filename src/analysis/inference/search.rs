//! Selects the candidate whose roles best explain the behavior of the program.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::candidate_evaluator::{CandidateEvaluator, ScoredCandidate};
use super::candidates::{
    RoleCandidate, generate_call_site_candidates, generate_exhaustive_candidates,
};
use super::implicit_input::ImplicitInput;
use super::initialization_plan::InitializationPlan;
use super::parameter_path::ParameterPath;
use super::probes::PROBE_PROBLEMS;
use super::ratio::Ratio;
use super::role_assignment::RoleAssignment;
use super::search_space::RoleSearchSpace;
use super::trial_score::TrialScore;
use super::validation::{RoleScope, validate_candidate};
use crate::interpreter::{LoadError, LoadErrorKind};
use crate::job;

/// The candidates that are scored between two yields, so that the host stays responsive.
const CANDIDATES_PER_TIME_SLICE: usize = 64;

/// A 1-based candidate is retried with a 0-based array unless its fraction of valid marks exceeds
/// this. A wrong array base shifts every mark, so most of them become invalid.
const INDEX_OFFSET_RETRY_MARK_RATIO: Ratio = Ratio::new(1, 2);

/// The retry is adopted if its fraction of valid marks exceeds this. The gap between the two ratios
/// keeps an off-by-one bug in some marks from being explained as a convention.
const INDEX_OFFSET_ACCEPT_MARK_RATIO: Ratio = Ratio::new(3, 4);

/// A later candidate is clearly better if it has this many times the valid events of an earlier
/// one. A smaller difference can result from where a bug in the program has an effect.
const CLEAR_VALID_EVENT_RATIO: Ratio = Ratio::new(3, 2);

/// It is also clearly better if the earlier one has this many times its invalid events.
const CLEAR_INVALID_EVENT_RATIO: Ratio = Ratio::new(2, 1);

/// The events by which either ratio must be exceeded, since a ratio of small counts is unreliable.
const CLEAR_EVENT_MARGIN: i64 = 6;

/// The part of an earlier candidate's fraction of valid marks that a later one must retain, so that
/// valid calls cannot compensate for invalid marks.
const MIN_RELATIVE_MARK_ACCURACY: Ratio = Ratio::new(7, 8);

pub(super) struct RoleSearchResult {
    pub roles: RoleAssignment,
    pub initialization_plan: InitializationPlan,
}

/// Infers the roles for the entry point of `search_space`, and subtracts the executed instructions
/// from `budget`. Fails if no candidate is acceptable.
pub(super) async fn infer_roles(
    search_space: &RoleSearchSpace<'_>,
    budget: &mut i64,
) -> Result<RoleSearchResult, LoadError> {
    let entry_point = search_space.entry_point;
    let has_call_override = search_space.call_override.is_some();
    let candidates = generate_call_site_candidates(search_space, budget);
    let evident_special_paths = find_evident_special_paths(&candidates);
    let mut evaluator = CandidateEvaluator::new(search_space, budget);
    let mut best_candidate = select_best_candidate(&mut evaluator, candidates).await;

    let mut is_first_call_overridden = false;
    if !has_call_override
        && !best_candidate
            .as_ref()
            .is_some_and(|best_candidate| best_candidate.score.is_plausible())
    {
        let candidates = generate_exhaustive_candidates(search_space);
        if let Some(alternative) = select_best_candidate(&mut evaluator, candidates).await
            && can_replace_call_site_candidate(alternative.score, best_candidate.as_ref())
        {
            is_first_call_overridden = entry_point.has_first_call_in_source();
            best_candidate = Some(alternative);
        }
    }
    let Some(mut best_candidate) = best_candidate else {
        if has_call_override {
            return Err(LoadErrorKind::InvalidEntryCall.into_file_error());
        }
        return Err(entry_point.build_load_error(LoadErrorKind::UnknownParameterRoles));
    };

    infer_implicit_inputs(&mut evaluator, &mut best_candidate);
    let role_scope =
        validate_candidate(&mut evaluator, &best_candidate, evident_special_paths.as_ref())?;
    let mut initialization_plan = evaluator.build_initialization_plan(&best_candidate.candidate);
    initialization_plan.is_first_call_overridden = is_first_call_overridden;
    let mut roles = best_candidate.candidate.roles;
    roles.is_first_call_only = role_scope == RoleScope::FirstCall;
    Ok(RoleSearchResult { roles, initialization_plan })
}

/// Returns the arguments that hold the special square if all of the sorted `candidates` with the
/// strongest evidence agree on them.
fn find_evident_special_paths(candidates: &[RoleCandidate]) -> Option<BTreeSet<ParameterPath>> {
    let (first_candidate, remaining_candidates) = candidates.split_first()?;
    let special_paths = first_candidate.roles.collect_special_paths();
    let is_unanimous = remaining_candidates
        .iter()
        .take_while(|candidate| candidate.evidence == first_candidate.evidence)
        .all(|candidate| candidate.roles.collect_special_paths() == special_paths);
    if is_unanimous { Some(special_paths) } else { None }
}

/// Returns whether an exhaustive candidate with `score` replaces `call_site_best`. The program's own
/// first call is overridden only by roles under which the function is correct.
fn can_replace_call_site_candidate(
    score: TrialScore,
    call_site_best: Option<&ScoredCandidate>,
) -> bool {
    if call_site_best.is_some() {
        return score.has_covered_all_boards();
    }
    score.is_plausible() || (score.net_score() > 0 && score.is_special_propagated())
}

/// If `best_candidate` has no parameters for the special square, tries each pair of other variables
/// as its row and column, and updates `best_candidate` if one scores higher.
fn infer_implicit_inputs(
    evaluator: &mut CandidateEvaluator<'_>,
    best_candidate: &mut ScoredCandidate,
) {
    if best_candidate.candidate.roles.has_special() {
        return;
    }
    let program = &evaluator.get_initialization(&best_candidate.candidate).program;
    let inputs = ImplicitInput::collect_candidates(&program.vm);
    for row_input in &inputs {
        for col_input in inputs.iter().filter(|&input| input != row_input) {
            if best_candidate.score.has_covered_all_boards() || evaluator.is_budget_exhausted() {
                return;
            }
            let mut candidate = best_candidate.candidate.clone();
            candidate.roles.implicit_inputs = vec![row_input.clone(), col_input.clone()];
            if let Some(score) = evaluator.score_candidate(&candidate, &*PROBE_PROBLEMS)
                && (score.has_covered_all_boards()
                    || score.net_score() > best_candidate.score.net_score())
            {
                *best_candidate = ScoredCandidate { candidate, score };
            }
        }
    }
}

/// Scores `candidates` in order until one has no errors or the budget is exhausted. Returns the
/// best, or `None` if none could be run.
async fn select_best_candidate(
    evaluator: &mut CandidateEvaluator<'_>,
    candidates: Vec<RoleCandidate>,
) -> Option<ScoredCandidate> {
    evaluator.detect_board(&candidates);
    let mut best_candidate: Option<ScoredCandidate> = None;
    for (index, candidate) in candidates.into_iter().enumerate() {
        if (index + 1).is_multiple_of(CANDIDATES_PER_TIME_SLICE) {
            job::yield_progress(0.0).await;
        }
        if evaluator.is_budget_exhausted() {
            break;
        }
        let Some(score) = evaluator.score_candidate(&candidate, &*PROBE_PROBLEMS) else { continue };
        let scored_candidate = ScoredCandidate { candidate, score };
        let scored_candidate =
            retry_with_index_offset(evaluator, &scored_candidate).unwrap_or(scored_candidate);
        let is_error_free = scored_candidate.score.invalid_event_count == 0
            && scored_candidate.score.valid_event_count > 0
            && (scored_candidate.score.has_covered_all_boards()
                || evaluator.board_location.is_none());
        if best_candidate
            .as_ref()
            .is_none_or(|best_candidate| is_better_candidate(&scored_candidate, best_candidate))
        {
            best_candidate = Some(scored_candidate);
        }
        if is_error_free {
            break;
        }
    }
    best_candidate
}

/// Returns `original` with a 0-based board array, if it has 1-based arguments and that change makes
/// most of its marks valid.
fn retry_with_index_offset(
    evaluator: &mut CandidateEvaluator<'_>,
    original: &ScoredCandidate,
) -> Option<ScoredCandidate> {
    let exceeds_mark_ratio = |score: TrialScore, ratio: Ratio| {
        ratio.is_exceeded_by(score.valid_mark_count, score.checked_mark_count)
    };
    if original.candidate.roles.coordinate_base != 1
        || original.score.valid_event_count == 0
        || exceeds_mark_ratio(original.score, INDEX_OFFSET_RETRY_MARK_RATIO)
    {
        return None;
    }
    let mut candidate = original.candidate.clone();
    candidate.roles.has_index_offset = true;
    let score = evaluator.score_candidate(&candidate, &*PROBE_PROBLEMS)?;
    if !exceeds_mark_ratio(score, INDEX_OFFSET_ACCEPT_MARK_RATIO) {
        return None;
    }
    Some(ScoredCandidate { candidate, score })
}

/// The properties that take precedence over event counts. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CandidateRank {
    has_covered_all_boards: bool,
    /// A mixed order of row and column is credible only if it covers all boards.
    has_credible_coordinate_order: bool,
    has_resolved_all_inputs: bool,
    has_special_square_evidence: bool,
}

impl CandidateRank {
    fn new(ScoredCandidate { candidate, score }: &ScoredCandidate) -> Self {
        Self {
            has_covered_all_boards: score.has_covered_all_boards(),
            has_credible_coordinate_order: score.has_covered_all_boards()
                || !candidate.roles.has_mixed_coordinate_order(),
            has_resolved_all_inputs: !score.has_unresolved_input,
            has_special_square_evidence: candidate.evidence.has_special_from_input()
                || score.is_special_propagated(),
        }
    }
}

/// Returns whether `later_candidate` replaces `earlier_candidate`. More likely candidates are tried
/// first, and a bug in the program can shift a score either way, so `later_candidate` must be
/// clearly better.
fn is_better_candidate(
    later_candidate: &ScoredCandidate,
    earlier_candidate: &ScoredCandidate,
) -> bool {
    if later_candidate.candidate.evidence < earlier_candidate.candidate.evidence
        && !later_candidate.score.is_plausible()
    {
        return false;
    }
    match CandidateRank::new(later_candidate).cmp(&CandidateRank::new(earlier_candidate)) {
        Ordering::Less => false,
        Ordering::Greater => true,
        Ordering::Equal => {
            later_candidate.score.net_score() > earlier_candidate.score.net_score()
                && (later_candidate.score.has_covered_all_boards()
                    || is_clear_improvement(later_candidate.score, earlier_candidate.score))
        }
    }
}

/// Returns whether `later_score` improves on `earlier_score` by more than a bug in the program
/// could explain.
fn is_clear_improvement(later_score: TrialScore, earlier_score: TrialScore) -> bool {
    let has_more_valid_events = CLEAR_VALID_EVENT_RATIO.is_exceeded_by(
        later_score.valid_event_count - CLEAR_EVENT_MARGIN,
        earlier_score.valid_event_count,
    );
    let has_fewer_invalid_events = CLEAR_INVALID_EVENT_RATIO.is_exceeded_by(
        earlier_score.invalid_event_count - CLEAR_EVENT_MARGIN,
        later_score.invalid_event_count,
    );
    // A candidate that was aborted after fewer boards had fewer opportunities for invalid events.
    let is_comparable = later_score.net_score() > 0
        || later_score.failed_board_count >= earlier_score.failed_board_count;
    // This is the quotient of the two fractions of valid marks.
    let retains_mark_accuracy = MIN_RELATIVE_MARK_ACCURACY.is_reached_by(
        later_score.valid_mark_count * earlier_score.checked_mark_count,
        earlier_score.valid_mark_count * later_score.checked_mark_count,
    );
    (has_more_valid_events || has_fewer_invalid_events) && is_comparable && retains_mark_accuracy
}
