//! A position on a timeline. A cursor is immutable: applying an action returns a new one.

use std::rc::Rc;

use super::built_in::BuiltInTimeline;
use super::diagnostic::describe_load_error;
use super::recorded::RecordedTimeline;
use super::{SessionConfig, Snapshot, StackFrame, Timeline, encode_sub_board};
use crate::command::{Action, ConfigChange};
use crate::i18n::{Message, msg};
use crate::notation::NamingScheme;
use crate::tiler::{Args, Cell};

/// One step of one run, with a selected frame. Cloning it is cheap.
#[derive(Clone)]
pub struct Cursor {
    pub config: Rc<SessionConfig>,
    pub timeline: Rc<dyn Timeline>,
    pub snapshot: Rc<Snapshot>,
    /// The selected frame, where 0 is the top frame.
    pub selected_frame_index: usize,
}

/// The cursor that an action leads to, with an optional notice for the user.
#[derive(Clone)]
pub struct ActionResult {
    pub cursor: Cursor,
    pub notice: Option<Message>,
}

impl Cursor {
    /// Builds the timeline for `config` and returns a cursor at `step`. Fails if the program cannot
    /// run on the board.
    pub async fn new(config: SessionConfig, step: u64) -> Result<Self, Message> {
        let timeline: Rc<dyn Timeline> = match &config.source {
            Some(source) => match source.record_run(config.problem).await {
                Ok(recording) => Rc::new(RecordedTimeline::new(recording, &source.name)),
                Err(error) => return Err(describe_load_error(source, &error)),
            },
            None => Rc::new(BuiltInTimeline::new(config.build_run()?, &config.settings)),
        };
        Ok(Self::from_timeline(config, timeline, step))
    }

    /// Returns a cursor at `step` of `timeline`, with the top frame selected.
    pub fn from_timeline(config: SessionConfig, timeline: Rc<dyn Timeline>, step: u64) -> Self {
        Self {
            config: Rc::new(config),
            snapshot: Rc::new(timeline.get_snapshot(step)),
            timeline,
            selected_frame_index: 0,
        }
    }

    /// Returns a cursor at `step` of the same run, with the top frame selected.
    pub fn with_step(&self, step: u64) -> Self {
        Self {
            snapshot: Rc::new(self.timeline.get_snapshot(step)),
            selected_frame_index: 0,
            ..self.clone()
        }
    }

    pub fn step(&self) -> u64 {
        self.snapshot.step
    }

    pub fn is_at_end(&self) -> bool {
        self.step() == self.timeline.last_step()
    }

    pub fn names(&self) -> &NamingScheme {
        &self.config.settings.names
    }

    /// Returns the sub-board of the top frame in the encoding of [`encode_sub_board`], which is how
    /// traces store it. `None` if the stack is empty.
    pub fn top_args(&self) -> Option<Args> {
        self.snapshot.top_frame().map(|frame| encode_sub_board(frame.sub_board))
    }

    pub fn selected_frame(&self) -> Option<&StackFrame> {
        self.snapshot.get_frame(self.selected_frame_index)
    }

    /// Returns whether the run has reached or passed its first wrong step.
    pub fn has_diverged(&self) -> bool {
        self.timeline.find_first_wrong_step().is_some_and(|wrong_step| self.step() >= wrong_step)
    }

    /// Returns the notice for the first breakpoint that the current step hits, if any.
    pub fn describe_breakpoint_hit(&self) -> Option<Message> {
        let mut breakpoints = self.config.breakpoints.iter();
        let (breakpoint_number, breakpoint) = breakpoints
            .find(|(_, breakpoint)| self.timeline.is_breakpoint_hit(breakpoint, self.step()))?;
        Some(self.config.describe_breakpoint_hit(*breakpoint_number, breakpoint))
    }

    /// Returns whether `cell` is the special square of the whole board.
    pub fn is_special_square(&self, cell: Cell) -> bool {
        self.timeline.problem().is_some_and(|problem| problem.special() == cell)
    }

    /// Describes `cell`, which the run never writes.
    pub fn describe_unwritten_cell(&self, cell: Cell) -> Message {
        if self.is_special_square(cell) {
            msg!("cell-is-special", cell)
        } else {
            msg!("cell-never-marked", cell)
        }
    }

    /// Returns the result of `action`, or the error message if it fails.
    pub async fn apply_action(&self, action: &Action) -> Result<ActionResult, Message> {
        match action {
            Action::Move(movement) => self.apply_move(movement).await,
            Action::Change(change) => self.apply_change(change).await,
        }
    }

    async fn apply_change(&self, change: &ConfigChange) -> Result<ActionResult, Message> {
        if let ConfigChange::AddBreakpoint(breakpoint) = change {
            self.timeline.validate_breakpoint(breakpoint)?;
        }
        let mut config = SessionConfig::clone(&self.config);
        let mut notice = config.apply_change(change, self.step())?;
        let mut cursor = self.with_config(config).await?;
        match change {
            ConfigChange::New { .. } | ConfigChange::Program(_) => cursor = cursor.with_step(0),
            ConfigChange::Edit(_) | ConfigChange::Bug(_) if !cursor.config.is_bug_hidden => {
                notice = Some(cursor.describe_program_outcome());
            }
            _ => {}
        }
        Ok(ActionResult { cursor, notice })
    }

    /// Returns a cursor at the same step under `config`. The timeline is rebuilt only if the run or
    /// its listing changes.
    async fn with_config(&self, config: SessionConfig) -> Result<Self, Message> {
        if !config.has_same_run(&self.config) {
            return Self::new(config, self.step()).await;
        }
        let has_same_listing = config.settings.code == self.config.settings.code
            && config.settings.names == self.config.settings.names;
        if has_same_listing {
            return Ok(Self { config: Rc::new(config), ..self.clone() });
        }
        let cursor = Self::new(config, self.step()).await?;
        Ok(Self { selected_frame_index: self.selected_frame_index, ..cursor })
    }

    /// Describes the effect of the program's bugs on this board.
    fn describe_program_outcome(&self) -> Message {
        let timeline = &self.timeline;
        let last_step = timeline.last_step();
        match timeline.find_first_wrong_step() {
            None if timeline.is_correct() => msg!("program-correct"),
            None => msg!("bug-no-effect"),
            Some(step) if timeline.get_snapshot(last_step).is_crash() => {
                msg!("bug-crashes", step, last = last_step)
            }
            Some(step) if timeline.has_incorrect_board() => msg!("bug-diverges", step),
            Some(step) => msg!("bug-harmless", step),
        }
    }
}
