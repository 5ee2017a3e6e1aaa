//! Resolves each move to a target step or a target frame.

use super::{ActionResult, Cursor, StepEvent};
use crate::command::{FrameNumber, GotoTarget, Move, RepeatCount, StepAmount};
use crate::i18n::{Message, find_closest_match, msg};
use crate::job;
use crate::tiler::Breakpoint;
use crate::tiler::Direction::{self, Backward, Forward};

/// The number of repetitions of `next` between two yields, on a timeline with a slow seek.
const MOVES_PER_YIELD: u64 = 256;

/// The number of breakpoint searches between two yields. Many short searches can also block the
/// host.
const SEARCHES_PER_YIELD: usize = 4;

impl Cursor {
    /// Returns the result of `movement`, or an error if its target does not exist.
    pub(super) async fn apply_move(&self, movement: &Move) -> Result<ActionResult, Message> {
        Ok(match *movement {
            Move::Restart => self.move_to_step(0, None),
            Move::Step(amount) => {
                self.move_to_step_or_boundary(Forward, self.find_step_target(amount, Forward))
            }
            Move::Back(amount) => {
                self.move_to_step_or_boundary(Backward, self.find_step_target(amount, Backward))
            }
            Move::Next(RepeatCount(repeat_count)) => {
                let target_step = self.find_step_over_target(repeat_count, Forward).await;
                self.move_to_step_or_boundary(Forward, target_step)
            }
            Move::ReverseNext(RepeatCount(repeat_count)) => {
                let target_step = self.find_step_over_target(repeat_count, Backward).await;
                self.move_to_step_or_boundary(Backward, target_step)
            }
            Move::Finish => self.move_to_step_or_boundary(Forward, self.find_call_end()),
            Move::ReverseFinish => self.move_to_step_or_boundary(Backward, self.find_call_start()),
            Move::Continue => self.run_to_breakpoint(Forward).await,
            Move::ReverseContinue => self.run_to_breakpoint(Backward).await,
            Move::Goto(ref target) => self.move_to_step(self.resolve_target(target)?, None),
            Move::Diverge => {
                let target_step = self.timeline.find_first_wrong_step().unwrap_or(self.step());
                self.move_to_step(target_step, self.timeline.describe_divergence())
            }
            Move::Up(RepeatCount(repeat_count)) => self.select_outer_frame(repeat_count)?,
            Move::Down(RepeatCount(repeat_count)) => self.select_inner_frame(repeat_count)?,
            Move::Frame(FrameNumber(frame_number)) => self.select_frame(frame_number, None)?,
        })
    }

    fn move_to_step(&self, step: u64, notice: Option<Message>) -> ActionResult {
        ActionResult { cursor: self.with_step(step), notice }
    }

    /// Moves to `step`, or to the end of the run in `direction` if `step` is `None`.
    fn move_to_step_or_boundary(&self, direction: Direction, step: Option<u64>) -> ActionResult {
        match (step, direction) {
            (Some(step), _) => self.move_to_step(step, None),
            (None, Forward) => self.move_to_step(self.timeline.last_step(), Some(msg!("at-end"))),
            (None, Backward) => self.move_to_step(0, Some(msg!("at-start"))),
        }
    }

    /// Returns the step that is `amount` away in `direction`, or `None` if it is outside the run.
    fn find_step_target(&self, amount: StepAmount, direction: Direction) -> Option<u64> {
        let StepAmount { kind, count: step_count } = amount;
        let current_step = self.step();
        if step_count == 0 {
            return Some(current_step);
        }
        match (kind, direction) {
            (None, Forward) => current_step
                .checked_add(step_count)
                .filter(|&step| step <= self.timeline.last_step()),
            (None, Backward) => current_step.checked_sub(step_count),
            (Some(kind), Forward) => {
                let ordinal = self.snapshot.step_count(kind).checked_add(step_count)?;
                self.timeline.find_nth_step(kind, ordinal)
            }
            (Some(kind), Backward) => {
                let previous_snapshot = self.timeline.get_snapshot(current_step.checked_sub(1)?);
                let ordinal = (previous_snapshot.step_count(kind) + 1).checked_sub(step_count)?;
                self.timeline.find_nth_step(kind, ordinal)
            }
        }
    }

    /// Returns the step that is `step_count` steps away in `direction`, where a whole call counts
    /// as one step. Returns `None` if it is outside the run.
    async fn find_step_over_target(&self, step_count: u64, direction: Direction) -> Option<u64> {
        let mut step = self.step();
        for iteration in 1..=step_count {
            if iteration.is_multiple_of(MOVES_PER_YIELD) && self.timeline.has_slow_seek() {
                job::yield_progress(0.0).await;
            }
            step = match direction {
                Forward => self.step_over_forward(step)?,
                Backward => self.step_over_backward(step)?,
            };
        }
        Some(step)
    }

    /// Returns the step after `step`, or the end of the call that it starts.
    fn step_over_forward(&self, step: u64) -> Option<u64> {
        if step == self.timeline.last_step() {
            return None;
        }
        let next_step = step + 1;
        let snapshot = self.timeline.get_snapshot(next_step);
        if snapshot.event == Some(StepEvent::Call) {
            return Some(self.timeline.find_call_end(next_step, snapshot.stack.len() - 1));
        }
        Some(next_step)
    }

    /// Returns the step before `step`, or before the call that `step` returns from.
    fn step_over_backward(&self, step: u64) -> Option<u64> {
        match self.timeline.get_snapshot(step).event? {
            StepEvent::Return { frame, .. } => Some(frame.call_step - 1),
            _ => Some(step - 1),
        }
    }

    /// Returns the step that ends the selected call.
    fn find_call_end(&self) -> Option<u64> {
        let stack_index = self.snapshot.stack.len().checked_sub(self.selected_frame_index + 1)?;
        Some(self.timeline.find_call_end(self.step(), stack_index))
    }

    /// Returns the call step of the selected frame. At that step it returns the caller's call step,
    /// so that repeating the move ascends the stack.
    fn find_call_start(&self) -> Option<u64> {
        let frames = self.snapshot.stack.iter().rev().skip(self.selected_frame_index);
        frames.map(|frame| frame.call_step).find(|&call_step| call_step < self.step())
    }

    /// Moves to the nearest breakpoint hit in `direction`, or to that end of the run.
    async fn run_to_breakpoint(&self, direction: Direction) -> ActionResult {
        let mut search_range = match direction {
            Forward => self.step() + 1..u64::MAX,
            Backward => 0..self.step(),
        };
        let mut target_step = match direction {
            Forward => self.timeline.last_step(),
            Backward => 0,
        };
        let mut breakpoints: Vec<&(u64, Breakpoint)> = self.config.breakpoints.iter().collect();
        let mut notice =
            if breakpoints.is_empty() { None } else { Some(msg!("no-breakpoint-hit")) };
        // Each hit narrows the range for the remaining searches, so the fast watches run first.
        breakpoints.sort_by_key(|(_, breakpoint)| !matches!(breakpoint, Breakpoint::Watch(_)));
        for (index, (breakpoint_number, breakpoint)) in breakpoints.into_iter().enumerate() {
            if (index + 1).is_multiple_of(SEARCHES_PER_YIELD) {
                job::yield_progress(0.0).await;
            }
            let search =
                self.timeline.find_breakpoint_hit(breakpoint, search_range.clone(), direction);
            let Some(hit_step) = search.await else { continue };
            match direction {
                Forward => search_range.end = hit_step,
                Backward => search_range.start = hit_step + 1,
            }
            target_step = hit_step;
            notice = Some(self.config.describe_breakpoint_hit(*breakpoint_number, breakpoint));
        }
        self.move_to_step(target_step, notice)
    }

    /// Returns the step that `target` names, or an error if there is no such step.
    pub fn resolve_target(&self, target: &GotoTarget) -> Result<u64, Message> {
        let last_step = self.timeline.last_step();
        match target {
            GotoTarget::Step(step) if *step > last_step => {
                Err(msg!("step-out-of-range", step, total = last_step))
            }
            GotoTarget::Step(step) => Ok(*step),
            GotoTarget::End => Ok(last_step),
            &GotoTarget::Tile(tile) => self
                .timeline
                .find_tile_step(tile)
                .ok_or_else(|| self.timeline.describe_missing_tile(tile)),
            &GotoTarget::Cell(cell) => {
                self.config.check_cell_bounds(cell)?;
                match self.timeline.find_last_write(cell, last_step) {
                    Some(write) => Ok(write.step),
                    None => Err(self.describe_unwritten_cell(cell)),
                }
            }
            GotoTarget::Bookmark(name) => Ok(self.resolve_bookmark(name)?.min(last_step)),
        }
    }

    /// Returns the step of the bookmark `name`, or an error that suggests a similar name.
    fn resolve_bookmark(&self, name: &str) -> Result<u64, Message> {
        let bookmarks = &self.config.bookmarks;
        if let Some((_, step)) = bookmarks.iter().find(|(bookmark_name, _)| bookmark_name == name) {
            return Ok(*step);
        }
        let candidates = bookmarks.iter().map(|(name, _)| name.as_str()).chain(["start", "end"]);
        match find_closest_match(name, candidates) {
            Some(suggestion) => Err(msg!("unknown-token-suggestion", word = name, suggestion)),
            None => Err(msg!("no-such-goto-target", name)),
        }
    }

    /// Returns the number of the outermost frame, or an error if the stack is empty.
    fn get_outermost_frame_number(&self) -> Result<u64, Message> {
        (self.snapshot.stack.len() as u64).checked_sub(1).ok_or_else(|| msg!("no-frames"))
    }

    /// Moves the selection `frame_count` frames toward the first call, stopping at the outermost
    /// frame.
    fn select_outer_frame(&self, frame_count: u64) -> Result<ActionResult, Message> {
        let outermost_number = self.get_outermost_frame_number()?;
        let frame_number = (self.selected_frame_index as u64).saturating_add(frame_count);
        if frame_number > outermost_number {
            return self.select_frame(outermost_number, Some(msg!("at-oldest-frame")));
        }
        self.select_frame(frame_number, None)
    }

    /// Moves the selection `frame_count` frames toward the top of the stack, stopping at the top
    /// frame.
    fn select_inner_frame(&self, frame_count: u64) -> Result<ActionResult, Message> {
        match (self.selected_frame_index as u64).checked_sub(frame_count) {
            Some(frame_number) => self.select_frame(frame_number, None),
            None => self.select_frame(0, Some(msg!("at-newest-frame"))),
        }
    }

    fn select_frame(
        &self,
        frame_number: u64,
        notice: Option<Message>,
    ) -> Result<ActionResult, Message> {
        let outermost_number = self.get_outermost_frame_number()?;
        if frame_number > outermost_number {
            return Err(msg!(
                "no-such-frame",
                number = frame_number,
                max_number = outermost_number
            ));
        }
        let cursor = Self { selected_frame_index: frame_number as usize, ..self.clone() };
        Ok(ActionResult { cursor, notice })
    }
}
