//! Exports a run as a self-contained HTML player.
//!
//! The data of every step is precomputed here, and `web/player.js` only displays it. The JSDoc
//! types in that script mirror the serialized types in this file.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};
use std::rc::Rc;

use askama::Template;
use serde::{Serialize, Serializer};

use super::ExportPlan;
use crate::debugger::{BoardWrite, Cursor, RunKey, SubBoard, encode_sub_board};
use crate::i18n::{Message, msg, sanitize_char};
use crate::tiler::{Cell, LabelScheme};
use crate::view::{
    CodeView, ExportHeading, Localizer, StackRow, StepPanel, build_cell_aria_labels,
    describe_note_position,
};

const STYLESHEET: &str =
    concat!(include_str!("../../web/panes.css"), include_str!("../../web/player.css"));
const SCRIPT: &str =
    concat!(include_str!("../../web/panes.js"), include_str!("../../web/player.js"));

/// The page up to the opening tag of the script element that contains the JSON data.
#[derive(Template)]
#[template(path = "player.html")]
struct PlayerTemplate<'a> {
    localizer: &'a Localizer,
    title: String,
    remarks: Vec<String>,
    /// In step order.
    markers: Vec<TimelineMarker>,
    first_step: u64,
    last_step: u64,
    stylesheet: &'static str,
}

/// A note, a bookmark, or the first wrong step.
struct TimelineMarker {
    step: u64,
    text: Rc<str>,
    is_wrong: bool,
}

impl TimelineMarker {
    fn has_same_step(&self, other: &Self) -> bool {
        self.step == other.step
    }
}

/// Sanitizes the text while it is written, so that copies of all notes are never in memory at once.
impl Display for TimelineMarker {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(&sanitize_text(&self.text))
    }
}

/// The data of one step. It is serialized as an array, since a run has thousands of steps.
struct PlayerStep {
    status: String,
    narration: String,
    /// The current line with its values substituted, or an empty string.
    line_values: String,
    line_number: usize,
    /// An index into [`PlayerRun::frames`]. `None` if the stack is empty.
    top_frame_id: Option<usize>,
    tile_counter: Option<i64>,
    is_split: bool,
}

impl Serialize for PlayerStep {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = (
            &self.status,
            &self.narration,
            &self.line_values,
            self.line_number,
            self.top_frame_id,
            self.tile_counter,
            u8::from(self.is_split),
        );
        fields.serialize(serializer)
    }
}

/// One state of a stack frame. Like [`PlayerStep`], it is serialized as an array.
struct PlayerFrame {
    /// An index into [`PlayerRun::frames`]. `None` for the outermost frame.
    caller_id: Option<usize>,
    text: String,
    call_site: Option<String>,
    /// The sub-board as `tr`, `tc`, `dr`, `dc` and `size`.
    args: Option<[i64; 5]>,
    /// The row-major indices of the cells that are reserved for `tile_id` and not marked yet.
    pending_cell_indices: Vec<usize>,
    tile_id: Option<u64>,
    tile_label: Option<u64>,
}

impl Serialize for PlayerFrame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = (
            self.caller_id,
            &self.text,
            &self.call_site,
            self.args,
            &self.pending_cell_indices,
            self.tile_id,
            self.tile_label,
        );
        fields.serialize(serializer)
    }
}

/// A write to a cell, as its step, tile id, label and colour.
type PackedWrite = [i64; 4];

/// The data that all steps share.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PlayerRun {
    side: i64,
    /// The row-major index of the special square.
    special_index: Option<usize>,
    first_step: u64,
    /// The writes to each cell, with the cells in row-major order.
    cell_writes: Vec<Vec<PackedWrite>>,
    frames: Vec<PlayerFrame>,
    /// The 1-based number and the text of each line.
    code: Vec<(usize, String)>,
    flagged_lines: Vec<usize>,
    first_wrong_step: Option<u64>,
    stack_title: String,
    aria_labels: BTreeMap<&'static str, String>,
}

/// Writes the player for the steps of `plan` to `writer`. The steps are streamed one at a time.
pub(super) async fn write_player(
    plan: &ExportPlan,
    localizer: &Localizer,
    mut writer: &mut dyn Write,
) -> io::Result<()> {
    let first_step = *plan.steps.start();
    let ExportHeading { title, remarks } = ExportHeading::from_cursor(&plan.cursor, localizer);
    let template = PlayerTemplate {
        localizer,
        title,
        remarks,
        markers: collect_markers(plan, localizer),
        first_step,
        last_step: *plan.steps.end(),
        stylesheet: STYLESHEET,
    };
    template.write_into(&mut writer)?;

    write!(writer, "{{\"steps\":[")?;
    let mut frame_table = PlayerFrameTable::new(&plan.cursor, localizer);
    let write_step = |cursor: &Cursor| {
        if cursor.step() != first_step {
            writer.write_all(b",\n")?;
        }
        write_embedded_json(writer, &build_step(cursor, &mut frame_table, localizer))
    };
    plan.visit_steps(write_step).await?;

    write!(writer, "],\"run\":")?;
    write_embedded_json(writer, &build_run(plan, frame_table.frames, localizer))?;
    write!(writer, "}}</script>\n<script>\n{SCRIPT}</script>\n</body>\n</html>")
}

/// Writes `value` as JSON with each `<` escaped, so that it cannot close its script element.
fn write_embedded_json(writer: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    writer.write_all(json.replace('<', "\\u003c").as_bytes())
}

fn sanitize_text(text: &str) -> String {
    text.chars().map(sanitize_char).collect()
}

/// Returns the first wrong step of the run, if `plan` exports that step.
fn find_exported_wrong_step(plan: &ExportPlan) -> Option<u64> {
    plan.cursor.timeline.find_first_wrong_step().filter(|step| plan.steps.contains(step))
}

/// Returns the markers of `plan` in step order. Notes that belong to no exported step are at step 0.
fn collect_markers(plan: &ExportPlan, localizer: &Localizer) -> Vec<TimelineMarker> {
    let mut markers = Vec::new();
    if let Some(step) = find_exported_wrong_step(plan) {
        let text = localizer.format_message(&msg!("player-first-wrong")).into();
        markers.push(TimelineMarker { step, text, is_wrong: true });
    }
    for note in &plan.notes {
        markers.push(TimelineMarker { step: note.step, text: note.text.clone(), is_wrong: false });
    }
    let run_key = RunKey::from_config(&plan.cursor.config);
    for note in &plan.other_notes {
        let position = localizer.format_message(&describe_note_position(note, run_key));
        let text = format!("[{position}] {}", note.text).into();
        markers.push(TimelineMarker { step: 0, text, is_wrong: false });
    }
    for (name, step) in plan.cursor.config.bookmarks.iter() {
        if plan.steps.contains(step) {
            let text = name.as_str().into();
            markers.push(TimelineMarker { step: *step, text, is_wrong: false });
        }
    }
    markers.sort_by_key(|marker| marker.step);
    markers
}

/// Returns the step of `cursor`, and adds its new stack frames to `frame_table`.
fn build_step(
    cursor: &Cursor,
    frame_table: &mut PlayerFrameTable,
    localizer: &Localizer,
) -> PlayerStep {
    let panel = StepPanel::from_cursor(cursor);
    let line_values = describe_line_values(cursor, &panel);
    PlayerStep {
        status: localizer.format_unquoted(&panel.status),
        narration: localizer.format_unquoted(&select_narration(cursor, &panel)),
        line_values: line_values.map_or_default(|message| localizer.format_message(&message)),
        line_number: panel.code_view.current_line,
        top_frame_id: frame_table.intern_stack(panel.stack.rows),
        tile_counter: cursor.snapshot.tile_counter(),
        is_split: panel.board_view.is_some_and(|board_view| board_view.is_split),
    }
}

/// Returns the narration of `panel`. At step 0 and at the end of a faulty run it suggests a command,
/// and the player has no prompt, so those two are replaced.
fn select_narration(cursor: &Cursor, panel: &StepPanel) -> Message {
    if cursor.step() == 0 {
        return msg!("player-not-begun");
    }
    if cursor.is_at_end()
        && !panel.has_crashed
        && let Some(step) = cursor.timeline.find_first_wrong_step()
        && step <= cursor.step()
        && cursor.timeline.has_incorrect_board()
    {
        return msg!("player-wrong-end", step);
    }
    panel.narration.clone()
}

/// Returns the line values of `panel`. If the step writes a cell and labels are not tile numbers,
/// they also state the cell's label.
fn describe_line_values(cursor: &Cursor, panel: &StepPanel) -> Option<Message> {
    let values = panel.line_values.clone()?;
    if cursor.config.settings.labels != LabelScheme::Number
        && let Some(cell) = cursor.snapshot.written_cell()
        && let Some(write) = cursor.timeline.find_last_write(cell, cursor.step())
    {
        let label = write.compute_label(cursor.config.label_scheme());
        return Some(msg!("player-shown-as", values, label));
    }
    Some(values)
}

fn build_run(plan: &ExportPlan, frames: Vec<PlayerFrame>, localizer: &Localizer) -> PlayerRun {
    let cursor = &plan.cursor;
    let problem = cursor.config.problem;
    let label_scheme = cursor.config.label_scheme();
    let mut cell_writes = Vec::new();
    for cell in Cell::iter_board(problem.side()) {
        let writes = cursor.timeline.list_writes(cell).into_iter();
        cell_writes.push(writes.map(|write| pack_write(write, label_scheme)).collect());
    }
    let code_view = CodeView::from_cursor(cursor);
    let mut code = Vec::new();
    for line in code_view.list_all_lines() {
        code.push((line.number, sanitize_text(&line.to_indented_text())));
    }
    PlayerRun {
        side: problem.side(),
        special_index: problem.special().to_index(problem.side()),
        first_step: *plan.steps.start(),
        cell_writes,
        frames,
        code,
        flagged_lines: code_view.flagged_lines,
        first_wrong_step: find_exported_wrong_step(plan),
        stack_title: localizer.format_message(&msg!("player-stack")),
        aria_labels: build_cell_aria_labels(localizer),
    }
}

fn pack_write(write: BoardWrite, label_scheme: LabelScheme) -> PackedWrite {
    let label = write.compute_label(label_scheme);
    [write.step as i64, write.tile_id as i64, label, write.compute_color_label().into()]
}

/// Interns stack frames. Most steps change only the top frame, so each frame is stored once and
/// refers to its caller by id.
struct PlayerFrameTable<'a> {
    /// Indexed by frame id.
    frames: Vec<PlayerFrame>,
    /// The stack of the previous step, outermost frame first.
    previous_stack: Vec<InternedStackRow>,
    side: i64,
    label_scheme: LabelScheme,
    localizer: &'a Localizer,
}

struct InternedStackRow {
    row: StackRow,
    frame_id: usize,
}

impl<'a> PlayerFrameTable<'a> {
    fn new(cursor: &Cursor, localizer: &'a Localizer) -> Self {
        Self {
            frames: Vec::new(),
            previous_stack: Vec::new(),
            side: cursor.config.problem.side(),
            label_scheme: cursor.config.label_scheme(),
            localizer,
        }
    }

    /// Adds the frames that differ from the previous step's. `rows` has the top frame first.
    /// Returns the id of the top frame, or `None` if `rows` is empty.
    fn intern_stack(&mut self, rows: Vec<StackRow>) -> Option<usize> {
        let row_pairs = rows.iter().rev().zip(&self.previous_stack);
        let unchanged_count = row_pairs.take_while(|(row, previous)| **row == previous.row).count();
        self.previous_stack.truncate(unchanged_count);
        for row in rows.into_iter().rev().skip(unchanged_count) {
            let frame_id = self.frames.len();
            self.frames.push(self.build_frame(&row, self.get_top_frame_id()));
            self.previous_stack.push(InternedStackRow { row, frame_id });
        }
        self.get_top_frame_id()
    }

    fn get_top_frame_id(&self) -> Option<usize> {
        self.previous_stack.last().map(|interned_row| interned_row.frame_id)
    }

    fn build_frame(&self, row: &StackRow, caller_id: Option<usize>) -> PlayerFrame {
        let call_site = row.describe_call_site();
        let pending_cells = row.pending_cells.iter();
        let tile_label = match (row.tile, row.sub_board.and_then(SubBoard::to_standard_args)) {
            (Some(tile), Some(args)) => Some(self.label_scheme.compute_label(tile, args)),
            _ => None,
        };
        PlayerFrame {
            caller_id,
            text: row.to_text(),
            call_site: call_site.map(|message| self.localizer.format_unquoted(&message)),
            args: row.sub_board.map(|sub_board| encode_sub_board(Some(sub_board)).to_array()),
            pending_cell_indices: pending_cells
                .filter_map(|cell| cell.to_index(self.side))
                .collect(),
            tile_id: row.tile,
            tile_label,
        }
    }
}
