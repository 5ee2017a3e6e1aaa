//! The timeline of a user program. The program is recorded once, and each step is replayed from
//! the nearest checkpoint.

mod breakpoints;
mod conversion;
mod model_summary;

pub use model_summary::describe_program_model;

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use super::diagnostic::describe_evaluation_error;
use super::{
    ArgumentValues, BoardWrite, CallTreeNode, CalleeSummary, PlacedTile, ResumeLines, RunTotals,
    SetupDescription, Snapshot, StackFrame, StepEvent, SubBoard, Timeline,
};
use crate::analysis::{Recording, Violation, ViolationKind};
use crate::i18n::{Message, msg};
use crate::interpreter::{Language, ValueSnapshot};
use crate::job::{self, Job};
use crate::notation::Listing;
use crate::tiler::{Breakpoint, Cell, Direction, EventKind, LineId, Problem, Quadrant};
use conversion::{MAX_CALLEES, convert_mark, find_callee_quadrant, find_recursive_sub_board};

/// The maximum number of skipped statements that [`Timeline::describe_setup`] quotes.
const MAX_SKIPPED_STATEMENTS_QUOTED: usize = 8;

pub(super) struct RecordedTimeline {
    recording: Rc<Recording>,
    file_name: String,
    listing: OnceCell<Listing>,
    /// Cached because finding it runs the whole program again.
    first_violation: OnceCell<Option<Violation>>,
    /// The indexes of all marks, sorted by the call that made them and then by step.
    mark_indexes_by_call: OnceCell<Vec<usize>>,
}

impl RecordedTimeline {
    pub fn new(recording: Rc<Recording>, file_name: &str) -> Self {
        Self {
            recording,
            file_name: file_name.to_owned(),
            listing: OnceCell::new(),
            first_violation: OnceCell::new(),
            mark_indexes_by_call: OnceCell::new(),
        }
    }

    fn find_first_violation(&self) -> Option<Violation> {
        *self.first_violation.get_or_init(|| self.recording.find_first_violation())
    }

    /// Returns the index of `frame` among the calls of the recording.
    fn find_call_index(&self, frame: &StackFrame) -> usize {
        self.recording.calls.partition_point(|call| u64::from(call.start_step) < frame.call_step)
    }

    /// Returns the state just after the call at `call_index` is entered.
    fn get_call_snapshot(&self, call_index: usize) -> Snapshot {
        self.get_snapshot(self.recording.calls[call_index].start_step.into())
    }

    fn read_call_arguments(&self, call_index: usize) -> ArgumentValues {
        let parameters = self.recording.model.parameter_names.iter();
        ArgumentValues::Named {
            names: parameters.map(|(name, _)| name.clone()).collect(),
            values: self.recording.read_call_arguments(call_index),
        }
    }

    fn build_tree_node(
        &self,
        call_index: usize,
        caller_sub_board: Option<SubBoard>,
    ) -> CallTreeNode {
        let snapshot = self.get_call_snapshot(call_index);
        let (sub_board, _) = self.recording.get_call_sub_board(call_index);
        CallTreeNode {
            call_text: snapshot.top_frame().map_or_default(StackFrame::format_call),
            sub_board,
            quadrant: find_callee_quadrant(&self.recording, caller_sub_board, call_index),
            descendant_count: Some(self.recording.count_descendant_calls(call_index) as i64),
            call_index: Some(call_index),
        }
    }

    /// Returns the indexes of the marks that the recursive call at `call_index` makes, itself or
    /// through helper functions, in step order.
    fn find_call_marks(&self, call_index: usize) -> &[usize] {
        let recording = &self.recording;
        let get_call_index =
            |mark_index: &usize| recording.get_mark_call_index(&recording.marks[*mark_index]);
        let mark_indexes = self.mark_indexes_by_call.get_or_init(|| {
            let mut mark_indexes: Vec<usize> = (0..recording.marks.len()).collect();
            mark_indexes.sort_by_key(get_call_index);
            mark_indexes
        });
        let start_index = mark_indexes.partition_point(|index| get_call_index(index) < call_index);
        let end_index = mark_indexes.partition_point(|index| get_call_index(index) <= call_index);
        &mark_indexes[start_index..end_index]
    }
}

impl Timeline for RecordedTimeline {
    fn listing(&self) -> &Listing {
        self.listing.get_or_init(|| Listing::from_source(&self.recording.model.source_text))
    }

    fn language(&self) -> Language {
        self.recording.model.language
    }

    fn function_line(&self) -> usize {
        self.recording.model.function_line()
    }

    fn describe_setup(&self) -> Option<SetupDescription> {
        let recording = &self.recording;
        let summary = describe_program_model(
            &self.file_name,
            &recording.model,
            &recording.skipped_statements,
            msg!("inference-override-command"),
        );
        let skipped_statements = recording
            .skipped_statements
            .iter()
            .take(MAX_SKIPPED_STATEMENTS_QUOTED)
            .map(|(line, code)| msg!("user-program-skipped", line, code))
            .collect();
        Some(SetupDescription { summary, skipped_statements })
    }

    fn last_step(&self) -> u64 {
        self.recording.last_step
    }

    fn compute_totals(&self) -> RunTotals {
        let recording = &self.recording;
        let recursive_call_count =
            if recording.calls.is_empty() { 0 } else { recording.count_descendant_calls(0) + 1 };
        RunTotals {
            step_count: recording.last_step,
            call_count: recording.calls.len() as u64,
            recursive_call_count: recursive_call_count as u64,
            tile_count: recording.tiles.len() as u64,
            finished_tile_count: recording.tile_completion_steps.len() as u64,
            mark_count: recording.marks.len() as u64,
            max_depth: recording.max_depth,
            is_closed_form: false,
        }
    }

    fn get_snapshot(&self, step: u64) -> Snapshot {
        conversion::build_snapshot(&self.recording, step)
    }

    fn has_slow_seek(&self) -> bool {
        true
    }

    fn find_nth_step(&self, kind: EventKind, ordinal: u64) -> Option<u64> {
        let recording = &self.recording;
        let index = usize::try_from(ordinal.checked_sub(1)?).ok()?;
        let step = match kind {
            EventKind::Call => recording.calls.get(index)?.start_step,
            EventKind::Tile => recording.tiles.get(index)?.step,
            EventKind::Mark => recording.marks.get(index)?.step,
            EventKind::Return => *recording.return_steps.get(index)?,
        };
        Some(step.into())
    }

    fn evaluate_expression(
        &self,
        snapshot: &Snapshot,
        frame_number: usize,
        expression: &str,
    ) -> Result<ValueSnapshot, Message> {
        self.recording
            .evaluate_expression(snapshot.step, frame_number, expression)
            .map_err(|error| describe_evaluation_error(error, expression))
    }

    fn find_breakpoint_hit<'a>(
        &'a self,
        breakpoint: &'a Breakpoint,
        steps: Range<u64>,
        direction: Direction,
    ) -> Job<'a, Option<u64>> {
        Job::new(breakpoints::find_breakpoint_hit(&self.recording, breakpoint, steps, direction))
    }

    fn is_breakpoint_hit(&self, breakpoint: &Breakpoint, step: u64) -> bool {
        let search = self.find_breakpoint_hit(breakpoint, step..step + 1, Direction::Forward);
        job::run_to_completion(search).is_some()
    }

    fn validate_breakpoint(&self, breakpoint: &Breakpoint) -> Result<(), Message> {
        let Breakpoint::Source(breakpoint) = breakpoint else { return Ok(()) };
        breakpoints::validate_source_breakpoint(&self.recording, breakpoint)
    }

    fn find_call_end(&self, step: u64, stack_index: usize) -> u64 {
        match self.recording.inspect_step(step).call_stack.get(stack_index) {
            Some(frame) => self.recording.calls[frame.call_index].end_step.into(),
            None => self.recording.last_step,
        }
    }

    fn find_next_recursive_call(&self, step: u64) -> Option<u64> {
        let calls = &self.recording.calls;
        let first_index = calls.partition_point(|call| u64::from(call.start_step) <= step);
        let call_index = (first_index..calls.len()).find(|&call_index| {
            let (_, is_recursive) = self.recording.get_call_sub_board(call_index);
            is_recursive
        })?;
        Some(calls[call_index].start_step.into())
    }

    fn read_arguments(&self, frame: &StackFrame) -> ArgumentValues {
        self.read_call_arguments(self.find_call_index(frame))
    }

    fn find_resume_lines(&self, snapshot: &Snapshot) -> Result<ResumeLines, Message> {
        let Some(frame) = snapshot.find_innermost_recursive_frame() else {
            return Err(msg!("query-needs-frame"));
        };
        let end_step = self.recording.calls[self.find_call_index(frame)].end_step.into();
        let end_snapshot = self.get_snapshot(end_step);
        let has_caller = !end_snapshot.stack.is_empty() && !end_snapshot.is_crash();
        let call_line = match end_snapshot.line {
            Some(line) if has_caller => line,
            _ => return Err(msg!("query-needs-caller")),
        };
        let next_snapshot = self.get_snapshot(end_step + 1);
        let next_line = match next_snapshot.event {
            // A call step is located in the callee, but it is the caller's line that runs.
            Some(StepEvent::Call) => {
                next_snapshot.caller_call_site().map(|call_site| call_site.line)
            }
            _ => Some(self.recording.inspect_step(next_snapshot.step).line),
        };
        Ok(ResumeLines {
            call_line: LineId::UserLine(call_line),
            next_line: next_line.map(LineId::UserLine),
            restart_lines: vec![LineId::UserLine(self.function_line())],
        })
    }

    fn get_tree_node(&self, frame: Option<&StackFrame>) -> CallTreeNode {
        self.build_tree_node(frame.map_or(0, |frame| self.find_call_index(frame)), None)
    }

    fn list_callees(&self, node: &CallTreeNode) -> Vec<CallTreeNode> {
        let Some(call_index) = node.call_index else { return Vec::new() };
        self.recording
            .iter_callees(call_index)
            .take(MAX_CALLEES)
            .map(|callee_index| self.build_tree_node(callee_index, node.sub_board))
            .collect()
    }

    fn problem(&self) -> Option<Problem> {
        Some(self.recording.problem)
    }

    fn list_writes(&self, cell: Cell) -> Vec<BoardWrite> {
        let marks = self.recording.iter_cell_marks(cell);
        let mut writes: Vec<BoardWrite> =
            marks.map(|mark| convert_mark(&self.recording, mark)).collect();
        writes.reverse();
        writes
    }

    fn find_last_write(&self, cell: Cell, step: u64) -> Option<BoardWrite> {
        let mark =
            self.recording.iter_cell_marks(cell).find(|mark| u64::from(mark.step) <= step)?;
        Some(convert_mark(&self.recording, mark))
    }

    fn find_tile_step(&self, tile: u64) -> Option<u64> {
        let label = i64::try_from(tile).ok()?;
        let step = match self.recording.tiles.iter().find(|tile| tile.label == Some(label)) {
            Some(tile) => tile.step,
            None => self.recording.marks.iter().find(|mark| mark.label == label)?.step,
        };
        Some(step.into())
    }

    fn find_tile_label(&self, frame: &StackFrame) -> Result<i64, Message> {
        let call_index = self.find_call_index(frame);
        let tile = self.recording.tiles.iter().find(|tile| tile.call_index as usize == call_index);
        tile.and_then(|tile| tile.label).ok_or_else(|| msg!("query-needs-frame"))
    }

    fn find_placed_tile(&self, frame: &StackFrame) -> Option<PlacedTile> {
        let marks = &self.recording.marks;
        let mark_indexes = self.find_call_marks(self.find_call_index(frame));
        Some(PlacedTile {
            label: marks[*mark_indexes.first()?].label,
            cells: mark_indexes.iter().map(|&mark_index| marks[mark_index].cell()).collect(),
        })
    }

    fn find_callee(&self, frame: &StackFrame, quadrant: Quadrant) -> Option<CalleeSummary> {
        let recording = &self.recording;
        let callee_index = recording.iter_callees(self.find_call_index(frame)).find(|&index| {
            find_callee_quadrant(recording, frame.sub_board, index) == Some(quadrant)
        })?;
        Some(CalleeSummary {
            arguments: self.read_call_arguments(callee_index),
            sub_board: find_recursive_sub_board(recording, callee_index),
            call_line: self.get_call_snapshot(callee_index).caller_call_site()?.line,
        })
    }

    fn find_next_quadrant(&self, caller: &StackFrame, callee: &StackFrame) -> Option<Quadrant> {
        let callee_index = self.find_call_index(callee);
        let mut sibling_indexes = self.recording.iter_callees(self.find_call_index(caller));
        let next_index = sibling_indexes.find(|&index| index > callee_index)?;
        find_callee_quadrant(&self.recording, caller.sub_board, next_index)
    }

    fn find_first_wrong_step(&self) -> Option<u64> {
        self.find_first_violation().map(|violation| violation.step.min(self.recording.last_step))
    }

    fn describe_divergence(&self) -> Option<Message> {
        match self.find_first_violation().map(|violation| violation.kind) {
            None => Some(msg!("program-passes-current-board")),
            Some(ViolationKind::DuplicateLabel { .. }) => Some(msg!("program-label-reused")),
            Some(_) => None,
        }
    }
}
