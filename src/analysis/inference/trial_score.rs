//! The score of a candidate: how many of the program's calls and marks are consistent with it.

use super::ratio::Ratio;

/// A candidate that fails a board is still plausible above this ratio of valid to invalid events,
/// because a program with one or two bugs still makes mostly valid calls and marks.
const PLAUSIBLE_VALID_TO_INVALID_RATIO: Ratio = Ratio::new(2, 1);

/// The fewest calls that must contain their special square to rule out coincidence: as many as one
/// level of the recursion makes.
const MIN_SPECIAL_INSIDE_COUNT: i64 = 4;

/// The ratio of calls that contain their special square to calls that do not, above which the two
/// parameters are taken to be the special square. It is low because a bug can affect most calls.
const PROPAGATED_INSIDE_TO_OUTSIDE_RATIO: Ratio = Ratio::new(1, 2);

/// The totals over all trials of one candidate. An event is one check of a call or of a mark.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TrialScore {
    pub valid_event_count: i64,
    pub invalid_event_count: i64,
    /// The number of writes to the board.
    pub write_count: i64,
    /// The writes that could be checked, because the sub-board of their call was valid.
    pub checked_mark_count: i64,
    pub valid_mark_count: i64,
    /// The calls whose special square is inside their sub-board.
    special_inside_count: i64,
    special_outside_count: i64,
    /// The boards on which a cell was left uncovered, or a cell was written that must not be.
    pub failed_board_count: i64,
    /// Whether a trial needed the value of an input to which the candidate assigns no role.
    pub has_unresolved_input: bool,
}

impl TrialScore {
    /// Returns the number of valid events minus the number of invalid events.
    pub fn net_score(self) -> i64 {
        self.valid_event_count - self.invalid_event_count
    }

    pub fn has_covered_all_boards(self) -> bool {
        self.failed_board_count == 0
    }

    /// Returns whether the trials are consistent with runs of a correct or nearly correct tiling
    /// program.
    pub fn is_plausible(self) -> bool {
        self.has_covered_all_boards()
            || PLAUSIBLE_VALID_TO_INVALID_RATIO
                .is_exceeded_by(self.valid_event_count, self.invalid_event_count)
    }

    /// Returns whether the special square stays inside its sub-board too often for coincidence.
    pub fn is_special_propagated(self) -> bool {
        self.special_inside_count >= MIN_SPECIAL_INSIDE_COUNT
            && PROPAGATED_INSIDE_TO_OUTSIDE_RATIO
                .is_exceeded_by(self.special_inside_count, self.special_outside_count)
    }

    pub fn record_event(&mut self, is_valid: bool) {
        if is_valid {
            self.valid_event_count += 1;
        } else {
            self.invalid_event_count += 1;
        }
    }

    /// Records whether the special square of a call is inside its sub-board.
    pub fn record_special_square(&mut self, is_inside: bool) {
        self.record_event(is_inside);
        if is_inside {
            self.special_inside_count += 1;
        } else {
            self.special_outside_count += 1;
        }
    }

    pub fn record_mark(&mut self, is_valid: bool) {
        self.record_event(is_valid);
        self.checked_mark_count += 1;
        self.valid_mark_count += i64::from(is_valid);
    }
}
