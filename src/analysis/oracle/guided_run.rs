//! The interventions of a guided run, which keep one bug from hiding others from the repair search.

use super::arguments::{count_argument_differences, count_wrong_arguments};
use super::logger::RunLogger;
use super::run_log::LoggedCall;
use crate::analysis::inference::SubBoard;
use crate::interpreter::{RuntimeError, VmError, VmResult};
use crate::tiler::{Args, Quadrant};

/// The most callees that are searched for an already visited quadrant. It bounds the work for a
/// call that recurses in a loop.
const MAX_SEARCHED_CALLEES: usize = 8;

impl RunLogger<'_> {
    /// Sets the expected arguments of the call `call_index`, which was just entered, and gives them
    /// to its frame. They stay `None` if the call is superfluous. `caller_index` is `None` for the
    /// first call.
    pub fn correct_call_arguments(
        &mut self,
        call_index: usize,
        caller_index: Option<usize>,
    ) -> VmResult<()> {
        let actual = self.run_log.calls[call_index].sub_board;
        let expected_args = match caller_index {
            Some(index) => self.find_nearest_unvisited_quadrant(&self.run_log.calls[index], actual),
            None => Some(self.run_log.problem.root_args()),
        };
        self.run_log.calls[call_index].expected_args = expected_args;
        match expected_args {
            Some(args) if count_wrong_arguments(actual, args) == 0 => {}
            Some(args) => {
                self.run_log.intervention_count += 1;
                self.model.roles.write_arguments(args, &mut self.vm)?;
            }
            None => self.run_log.intervention_count += 1,
        }
        Ok(())
    }

    /// Returns the arguments of the quadrant that is most similar to `actual`, among those that
    /// `caller` has not recursed into. Returns `None` if there is no such quadrant.
    fn find_nearest_unvisited_quadrant(
        &self,
        caller: &LoggedCall,
        actual: Option<SubBoard>,
    ) -> Option<Args> {
        let caller_args = caller.expected_args.filter(|args| args.size > 1)?;
        let is_unvisited = |&args: &Args| {
            let mut callees = self.run_log.iter_callees(caller).take(MAX_SEARCHED_CALLEES);
            callees.all(|callee| callee.expected_args != Some(args))
        };
        Quadrant::ALL
            .into_iter()
            .map(|quadrant| caller_args.compute_child_args(quadrant))
            .filter(is_unvisited)
            .min_by_key(|&args| count_argument_differences(actual, args))
    }

    /// Aborts the innermost call of the recursive function after the crash `error`, so that its
    /// caller continues. Returns `error` if the run is not guided, if it has exhausted its budget,
    /// or if that call is the first one.
    pub fn recover_from_crash(&mut self, error: VmError) -> VmResult<()> {
        let is_recoverable =
            matches!(error, VmError::Runtime(error) if error != RuntimeError::TooManySteps);
        if !self.run_log.is_guided || !is_recoverable {
            return Err(error);
        }
        self.call_tracker.remove_ended_calls(&self.vm);
        let crashed_call = self.call_tracker.find_innermost_target().ok_or(error)?;
        let caller_depth = crashed_call.frame_index - self.vm.setup_frame_count();
        if caller_depth == 0 {
            return Err(error);
        }
        self.run_log.intervention_count += 1;
        self.vm.force_return_to_depth(caller_depth);
        self.call_tracker.remove_ended_calls(&self.vm);
        Ok(())
    }
}
