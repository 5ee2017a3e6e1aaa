//! Validates an `export` command: selects the format, and checks the range and the size limits.

use std::ops::RangeInclusive;
use std::path::Path;

use super::animation;
use super::tiles::TableFormat;
use crate::command::{ExportOptions, ExportSubject, StepGranularity};
use crate::debugger::{Cursor, Note, RunKey, Session};
use crate::i18n::{Message, msg};
use crate::render::svg;
use crate::tiler::EventKind;

const MAX_PLAYER_SIDE: i64 = 64;
const MAX_TABLE_ROWS: u64 = 100_000;
const MAX_EXPORT_BYTES: u64 = 1 << 30;

/// The estimated JSON size of a user program's frame, with its variables.
const USER_FRAME_BYTES: u64 = 400;
/// The stack depth that is assumed for a user program, at least.
const MIN_ESTIMATED_DEPTH: u64 = 8;
/// The estimated JSON size of an event of the built-in program.
const BUILT_IN_EVENT_BYTES: u64 = 70;
/// The estimated JSON size of a built-in frame on the smallest board.
const BUILT_IN_FRAME_BYTES: u64 = 52;

pub(super) enum ExportFormat {
    Svg,
    Png,
    Player,
    Markdown,
    JsonLines,
    Gif { frame_steps: Vec<u64> },
    Table(TableFormat),
}

/// An export that is valid and within the size limits.
pub struct ExportPlan {
    pub(super) cursor: Cursor,
    /// The notes at the exported steps.
    pub(super) notes: Vec<Note>,
    /// The notes on other runs or past the end of this one, if the whole run is exported.
    pub(super) other_notes: Vec<Note>,
    pub(super) format: ExportFormat,
    pub(super) subject: ExportSubject,
    pub(super) steps: RangeInclusive<u64>,
}

impl ExportPlan {
    /// Plans the export of `session` to `path`, whose extension selects the format.
    pub fn new(session: &Session, path: &Path, options: ExportOptions) -> Result<Self, Message> {
        let cursor = session.cursor.clone();
        let mut format = select_format(path, options.subject)?;
        let last_step = cursor.timeline.last_step();
        let start_step = options.start_step.unwrap_or(0);
        let end_step = options.end_step.unwrap_or(last_step);
        if start_step > end_step || end_step > last_step {
            return Err(msg!("export-range", from = start_step, to = end_step, total = last_step));
        }
        let mut steps = start_step..=end_step;
        match &mut format {
            ExportFormat::Gif { frame_steps } => {
                let granularity =
                    options.granularity.unwrap_or(StepGranularity(Some(EventKind::Tile)));
                *frame_steps = animation::select_frame_steps(&cursor, &steps, granularity)?;
            }
            _ if options.granularity.is_some() => {
                return Err(msg!("export-frame-unit-requires-gif"));
            }
            ExportFormat::Svg | ExportFormat::Png => {
                if options.start_step.is_some() || options.end_step.is_some() {
                    return Err(msg!("export-image-range"));
                }
                steps = cursor.step()..=cursor.step();
            }
            _ => {}
        }
        let run = RunKey::from_config(&cursor.config);
        let (notes, mut other_notes): (Vec<Note>, Vec<Note>) = session
            .list_sorted_notes()
            .into_iter()
            .partition(|note| note.run == run && steps.contains(&note.step));
        if steps != (0..=last_step) {
            other_notes.clear();
        }
        let plan = Self { cursor, notes, other_notes, format, subject: options.subject, steps };
        plan.check_size_limits()?;
        Ok(plan)
    }

    fn check_size_limits(&self) -> Result<(), Message> {
        let side = self.cursor.config.problem.side();
        let step_count = self.steps.end() - self.steps.start();
        let max_step_count = MAX_EXPORT_BYTES / self.estimate_step_bytes();
        match self.format {
            _ if self.subject == ExportSubject::Stages && side > svg::MAX_SIDE => {
                Err(msg!("export-stages-too-large", side, limit = svg::MAX_SIDE))
            }
            ExportFormat::Table(_)
                if let tile_count = self.count_events(EventKind::Tile)
                    && tile_count > MAX_TABLE_ROWS =>
            {
                Err(msg!("export-too-many-tiles", tiles = tile_count, limit = MAX_TABLE_ROWS))
            }
            ExportFormat::Markdown
                if let call_count = self.count_events(EventKind::Call)
                    && call_count > MAX_TABLE_ROWS =>
            {
                Err(msg!("export-too-many-calls", calls = call_count, limit = MAX_TABLE_ROWS))
            }
            ExportFormat::Player if side > MAX_PLAYER_SIDE => {
                Err(msg!("export-player-too-large", side, limit = MAX_PLAYER_SIDE))
            }
            ExportFormat::JsonLines | ExportFormat::Player if step_count > max_step_count => {
                Err(msg!("export-too-many-steps", steps = step_count, limit = max_step_count))
            }
            _ => Ok(()),
        }
    }

    /// Counts the events of this `kind` in the exported steps, after the first step.
    fn count_events(&self, kind: EventKind) -> u64 {
        let timeline = &self.cursor.timeline;
        timeline.get_snapshot(*self.steps.end()).step_count(kind)
            - timeline.get_snapshot(*self.steps.start()).step_count(kind)
    }

    /// Estimates the JSON size of one step with a full stack.
    fn estimate_step_bytes(&self) -> u64 {
        if self.cursor.config.has_user_program() {
            let max_depth = self.cursor.timeline.compute_totals().max_depth as u64;
            return USER_FRAME_BYTES * max_depth.max(MIN_ESTIMATED_DEPTH);
        }
        // A board of side 2^k has k + 1 frames, whose numbers grow longer with k.
        let k = u64::from(self.cursor.config.problem.side_exponent());
        BUILT_IN_EVENT_BYTES + (k + 1) * (BUILT_IN_FRAME_BYTES + 2 * k)
    }
}

/// Returns the format for the extension of `path`, or an error if `subject` does not support it.
fn select_format(path: &Path, subject: ExportSubject) -> Result<ExportFormat, Message> {
    use ExportSubject::{Board, Session, Stages, Table, Tree};
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    match (extension.as_str(), subject) {
        ("csv", Table | Session) => Ok(ExportFormat::Table(TableFormat::Csv)),
        ("md", Table) => Ok(ExportFormat::Table(TableFormat::Markdown)),
        ("html" | "htm", Table) => Ok(ExportFormat::Table(TableFormat::Html)),
        (_, Table) => Err(msg!("export-table-format")),
        ("svg", _) => Ok(ExportFormat::Svg),
        ("png", _) => Ok(ExportFormat::Png),
        ("gif", Session | Board) => Ok(ExportFormat::Gif { frame_steps: Vec::new() }),
        (_, Tree) => Err(msg!("export-tree-format")),
        (_, Board | Stages) => Err(msg!("export-image-format")),
        ("html" | "htm", Session) => Ok(ExportFormat::Player),
        ("md", Session) => Ok(ExportFormat::Markdown),
        ("jsonl", Session) => Ok(ExportFormat::JsonLines),
        (_, Session) => Err(msg!("export-format")),
    }
}
