//! Goals: states that a student must reach, with any commands.

use serde::Deserialize;

use crate::command::{self, Action, Command, ConfigChange, FrameNumber, GotoTarget, Move};
use crate::debugger::{Cursor, Position};
use crate::i18n::{Message, msg};
use crate::job;
use crate::notation::{CommandContext, TokenStream};
use crate::tiler::{
    Breakpoint, CallCondition, Cell, ConditionField, Direction, FieldComparison, Relation,
};

/// The maximum number of commands that are run from one attempt, since a submission is untrusted.
const MAX_ATTEMPT_COMMANDS: usize = 20;

/// The state that a task asks for. The variant names are part of the lesson format.
#[derive(Clone, Debug, Deserialize)]
pub enum Goal {
    /// The step with this number.
    Step(u64),
    /// The last step.
    End,
    /// Any step with this many frames on the stack.
    Depth(u8),
    /// The call step of any frame that satisfies this condition, in the syntax of `break`.
    Call(String),
    /// Any step that marks the cell at this row and column.
    Marks(i32, i32),
    /// The step that allocates this tile number.
    Tile(u64),
    /// The return step of the frame that is on top when the task starts.
    Returns,
    FirstWrongStep,
    /// The program has no bugs left.
    Fixed,
    /// The student's program, or its output, passes `check`.
    Checked,
}

/// Parses `text` as a `break` condition with the standard variable names.
pub(super) fn parse_condition(text: &str) -> Result<CallCondition, Message> {
    command::parse_condition(&mut TokenStream::new(text, &CommandContext::default()))
        .map_err(|diagnostic| diagnostic.message)
}

/// Returns the step of the first call after `start` that satisfies `condition`, or else of the last
/// one up to `start`.
async fn find_nearest_call(start: &Cursor, condition: CallCondition) -> Result<u64, Message> {
    let timeline = &start.timeline;
    let breakpoint = Breakpoint::Call(condition);
    let next_step = start.step() + 1;
    let later_hit =
        timeline.find_breakpoint_hit(&breakpoint, next_step..u64::MAX, Direction::Forward).await;
    if let Some(step) = later_hit {
        return Ok(step);
    }
    let earlier_hit =
        timeline.find_breakpoint_hit(&breakpoint, 0..next_step, Direction::Backward).await;
    earlier_hit.ok_or_else(|| msg!("goal-unreachable"))
}

/// Returns the actions that finish the top `frame_count` frames of `start`.
fn build_finish_script(start: &Cursor, frame_count: usize) -> Vec<Action> {
    let mut script = Vec::new();
    // `finish` applies to the selected frame.
    if start.selected_frame_index > 0 {
        script.push(Move::Frame(FrameNumber(0)).into());
    }
    script.extend(vec![Action::from(Move::Finish); frame_count]);
    script
}

/// Returns the edits that remove the bugs from the program of `start`.
fn build_fix_script(start: &Cursor) -> Vec<Action> {
    let incorrect_lines = start.config.program.find_incorrect_lines();
    incorrect_lines.into_iter().map(|(_, fix)| ConfigChange::Edit(fix).into()).collect()
}

impl Goal {
    /// Returns actions that reach the goal from `start`, or an error if it is unreachable.
    pub async fn solve(&self, start: &Cursor) -> Result<Vec<Action>, Message> {
        let depth = start.snapshot.stack.len();
        let target = match *self {
            Self::Step(step) => GotoTarget::Step(step),
            Self::End => GotoTarget::End,
            Self::Tile(tile) => GotoTarget::Tile(tile),
            Self::Marks(row, column) => GotoTarget::Cell(Cell::new(row.into(), column.into())),
            Self::Depth(0) if depth == 0 => GotoTarget::End,
            Self::Depth(target_depth) if usize::from(target_depth) < depth => {
                return Ok(build_finish_script(start, depth - usize::from(target_depth)));
            }
            Self::Depth(target_depth) => {
                let comparison = FieldComparison {
                    field: ConditionField::Depth,
                    relation: Relation::Equal,
                    value: target_depth.into(),
                };
                GotoTarget::Step(find_nearest_call(start, CallCondition(vec![comparison])).await?)
            }
            Self::Call(ref condition) => {
                GotoTarget::Step(find_nearest_call(start, parse_condition(condition)?).await?)
            }
            Self::Returns if depth > 0 => return Ok(build_finish_script(start, 1)),
            Self::FirstWrongStep if start.timeline.find_first_wrong_step().is_some() => {
                return Ok(vec![Move::Diverge.into()]);
            }
            Self::Returns | Self::FirstWrongStep => return Err(msg!("goal-unreachable")),
            Self::Fixed => return Ok(build_fix_script(start)),
            Self::Checked => return Ok(Vec::new()),
        };
        start.resolve_target(&target)?;
        Ok(vec![Move::Goto(target).into()])
    }

    /// Returns all steps in the run of `start` that meet a goal about a call, a cell or a tile.
    /// Returns `None` for any other goal, or if there are more than `max_count` steps.
    pub async fn find_matching_steps(&self, start: &Cursor, max_count: usize) -> Option<Vec<u64>> {
        let breakpoint = match *self {
            Self::Call(ref condition) => Breakpoint::Call(parse_condition(condition).ok()?),
            Self::Marks(row, column) => Breakpoint::Watch(Cell::new(row.into(), column.into())),
            Self::Tile(tile) => return Some(vec![start.timeline.find_tile_step(tile)?]),
            _ => return None,
        };
        let mut steps: Vec<u64> = Vec::new();
        while steps.len() <= max_count {
            let search_range = steps.last().map_or(0, |step| step + 1)..u64::MAX;
            let search =
                start.timeline.find_breakpoint_hit(&breakpoint, search_range, Direction::Forward);
            match search.await {
                Some(step) => steps.push(step),
                None => return Some(steps),
            }
        }
        None
    }

    /// Returns whether `cursor` meets the goal. The task began at `start`, and the result of
    /// [`Self::solve`] leads to `solved`.
    pub fn is_met(&self, start: &Position, solved: &Position, cursor: &Cursor) -> bool {
        let is_hit =
            |breakpoint: Breakpoint| cursor.timeline.is_breakpoint_hit(&breakpoint, cursor.step());
        match *self {
            Self::Checked => false,
            Self::Fixed => cursor.timeline.is_correct(),
            _ if !cursor.config.has_same_run(&start.config) => false,
            Self::Depth(depth) => cursor.snapshot.stack.len() == usize::from(depth),
            Self::Call(ref condition) => parse_condition(condition)
                .is_ok_and(|condition| is_hit(Breakpoint::Call(condition))),
            Self::Marks(row, column) => {
                is_hit(Breakpoint::Watch(Cell::new(row.into(), column.into())))
            }
            _ => cursor.step() == solved.step,
        }
    }

    /// Returns the script that a submission stores as an attempt: the edits and the `goto` that
    /// lead from `start` to `cursor`.
    pub fn serialize_attempt(start: &Position, cursor: &Cursor) -> String {
        let mut actions: Vec<Action> = Vec::new();
        for line in cursor.config.program.iter_editable_lines() {
            if start.config.program.iter_editable_lines().all(|start_line| start_line != line) {
                actions.push(ConfigChange::Edit(line).into());
            }
        }
        actions.push(Action::from_target_step(cursor.step()));
        Action::format_script(actions)
    }

    /// Returns whether the stored `script` meets the goal when it is run from `start`. Commands
    /// other than `edit` and `goto` are ignored, and so are those that fail.
    pub fn is_correct_attempt(&self, script: &str, start: &Position, solved: &Position) -> bool {
        let mut cursor = start.to_cursor();
        for command_text in command::split_commands(script).take(MAX_ATTEMPT_COMMANDS) {
            let command = command::parse_command(command_text, &CommandContext::default());
            if let Ok(Command::Action(action)) = command
                && matches!(
                    action,
                    Action::Change(ConfigChange::Edit(_)) | Action::Move(Move::Goto(_))
                )
                && let Ok(result) = job::run_to_completion(cursor.apply_action(&action))
            {
                cursor = result.cursor;
            }
        }
        matches!(self, Self::Checked) || self.is_met(start, solved, &cursor)
    }

    /// Returns a hint that names a suitable command.
    pub fn build_hint(&self) -> Message {
        match self {
            Self::Step(_) | Self::End | Self::Tile(_) => msg!("hint-goto"),
            Self::Depth(_) => msg!("hint-depth-commands"),
            Self::Call(_) => msg!("hint-break"),
            Self::Marks(..) => msg!("hint-watch"),
            Self::Returns => msg!("hint-finish"),
            Self::FirstWrongStep => msg!("hint-diverge"),
            Self::Fixed => msg!("hint-edit"),
            Self::Checked => msg!("hint-check"),
        }
    }
}
