//! The JSON form of a step, for other programs. Keys may be added, but never renamed or removed.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::debugger::{BoardWrite, CrashCause, Cursor, StackFrame, StepEvent};
use crate::i18n::sanitize_char;
use crate::interpreter::{RuntimeError, ValueSnapshot};
use crate::lesson::PanelVisibility;
use crate::tiler::{Cell, LabelScheme};

/// The side of the largest board that `show json` prints.
const MAX_SIDE: i64 = 64;

/// Which keys a step has. Both sets are public.
#[derive(Clone, Copy, PartialEq)]
enum JsonSchema {
    Basic,
    /// Adds `line` and `written` to the step, and `function`, `line` and `locals` to each frame.
    WithSource,
}

impl JsonSchema {
    fn from_cursor(cursor: &Cursor) -> Self {
        if cursor.config.has_user_program() { Self::WithSource } else { Self::Basic }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum EventJson {
    Call,
    Tile {
        tile: Option<i64>,
    },
    Test {
        quadrant: Option<&'static str>,
        #[serde(rename = "holds")]
        is_true: bool,
    },
    Mark {
        row: i64,
        col: i64,
        tile: i64,
    },
    Statement,
    Return,
    Crash {
        cause: &'static str,
    },
}

#[derive(Serialize)]
struct FrameJson {
    tr: Option<i64>,
    tc: Option<i64>,
    dr: Option<i64>,
    dc: Option<i64>,
    size: Option<i64>,
    tile: Option<i64>,
    #[serde(flatten)]
    source: Option<FrameSourceJson>,
}

#[derive(Serialize)]
struct FrameSourceJson {
    function: String,
    line: usize,
    /// The parameters and the local variables.
    locals: Map<String, Value>,
}

#[derive(Serialize)]
struct StepJson {
    step: u64,
    /// 0 at step 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    event: Option<EventJson>,
    stack: Vec<FrameJson>,
    /// The last step of the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u64>,
    /// The value in each cell, or 0 if the cell is unwritten.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<Vec<i64>>>,
    /// Whether each cell is written, since a user program may write the value 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<Vec<Vec<bool>>>,
    /// The displayed labels, if the label scheme is not the tile number.
    #[serde(skip_serializing_if = "Option::is_none")]
    labels: Option<Vec<Vec<i64>>>,
}

fn convert_event(event: &StepEvent) -> EventJson {
    match *event {
        StepEvent::Call => EventJson::Call,
        StepEvent::Return { .. } => EventJson::Return,
        StepEvent::Test { is_true, comparison } => {
            let quadrant = comparison.map(|comparison| comparison.quadrant.id());
            EventJson::Test { quadrant, is_true }
        }
        StepEvent::Switch(ref value) => {
            let is_true = !matches!(value, ValueSnapshot::Int(0) | ValueSnapshot::Bool(false));
            EventJson::Test { quadrant: None, is_true }
        }
        StepEvent::Statement => EventJson::Statement,
        StepEvent::Tile(label) => EventJson::Tile { tile: label },
        StepEvent::Mark { cell, label, .. } => {
            EventJson::Mark { row: cell.row, col: cell.col, tile: label }
        }
        StepEvent::Crash(cause) => EventJson::Crash { cause: get_cause_name(cause) },
    }
}

fn get_cause_name(cause: CrashCause) -> &'static str {
    match cause {
        CrashCause::OffBoard(_)
        | CrashCause::Runtime(RuntimeError::OutOfRange { is_watched: true, .. }) => "off-board",
        CrashCause::StackOverflow => "overflow",
        CrashCause::Runtime(error) => error.into(),
    }
}

fn convert_value(value: &ValueSnapshot) -> Value {
    match value {
        ValueSnapshot::Int(integer) => json!(integer),
        ValueSnapshot::Float(float) => json!(float),
        ValueSnapshot::Bool(boolean) => json!(boolean),
        ValueSnapshot::Str(text) => text.chars().map(sanitize_char).collect::<String>().into(),
        ValueSnapshot::Sequence { items, .. } => items.iter().map(convert_value).collect(),
        ValueSnapshot::Fields(fields) => {
            fields.iter().map(|(name, value)| (name.clone(), convert_value(value))).collect()
        }
        ValueSnapshot::Elided => json!("…"),
        ValueSnapshot::Null | ValueSnapshot::Unset | ValueSnapshot::Unknown => Value::Null,
    }
}

fn convert_frame(frame: &StackFrame, schema: JsonSchema) -> FrameJson {
    let sub_board = frame.recursive_sub_board();
    let origin = sub_board.map(|sub_board| sub_board.origin);
    let special = sub_board.and_then(|sub_board| sub_board.special);
    FrameJson {
        tr: origin.map(|cell| cell.row),
        tc: origin.map(|cell| cell.col),
        dr: special.map(|cell| cell.row),
        dc: special.map(|cell| cell.col),
        size: sub_board.map(|sub_board| sub_board.size),
        tile: frame.tile_label,
        source: match schema {
            JsonSchema::Basic => None,
            JsonSchema::WithSource => Some(convert_frame_source(frame)),
        },
    }
}

fn convert_frame_source(frame: &StackFrame) -> FrameSourceJson {
    let variables = frame.parameters.iter().chain(&frame.locals);
    FrameSourceJson {
        function: frame.function_name.to_string(),
        line: frame.next_line,
        locals: variables
            .map(|variable| (variable.name.to_string(), convert_value(&variable.value)))
            .collect(),
    }
}

/// Converts the step of `cursor`, without the total and the board.
fn convert_step(cursor: &Cursor, schema: JsonSchema) -> StepJson {
    let snapshot = &cursor.snapshot;
    StepJson {
        step: snapshot.step,
        line: match schema {
            JsonSchema::Basic => None,
            JsonSchema::WithSource => Some(snapshot.line.unwrap_or(0)),
        },
        event: snapshot.event.as_ref().map(convert_event),
        stack: snapshot.stack.iter().map(|frame| convert_frame(frame, schema)).collect(),
        total: None,
        board: None,
        written: None,
        labels: None,
    }
}

/// Writes the step of `cursor` as one line of a JSON Lines file.
pub(super) fn write_step(cursor: &Cursor, writer: &mut dyn Write) -> io::Result<()> {
    let step = convert_step(cursor, JsonSchema::from_cursor(cursor));
    writer.write_all(&serde_json::to_vec(&step)?)?;
    writer.write_all(b"\n")
}

/// Removes from `step` the fields that `visibility` hides.
fn hide_answers(step: &mut StepJson, visibility: PanelVisibility) {
    if !visibility.has_stack {
        step.stack.clear();
    }
    if !visibility.has_values
        && let Some(EventJson::Tile { tile }) = &mut step.event
    {
        *tile = None;
    }
    for frame in &mut step.stack {
        if !visibility.has_values {
            frame.tile = None;
        }
        if !visibility.has_values || !visibility.has_call_sites {
            frame.source = None;
        }
    }
}

/// Formats the line that `show json` prints for `cursor`, without the fields that `visibility` hides.
pub fn format_state_json(cursor: &Cursor, visibility: PanelVisibility) -> String {
    let schema = JsonSchema::from_cursor(cursor);
    let label_scheme = cursor.config.label_scheme();
    let mut step = convert_step(cursor, schema);
    step.total = Some(cursor.timeline.last_step());
    step.board = build_label_grid(cursor, LabelScheme::Number);
    if schema == JsonSchema::WithSource {
        step.written = build_grid(cursor, |write| write.is_some());
    }
    if label_scheme != LabelScheme::Number {
        step.labels = build_label_grid(cursor, label_scheme);
    }
    hide_answers(&mut step, visibility);
    serde_json::to_string(&step).expect("a step has only string keys and serialisable values")
}

/// Returns the label of each cell under `label_scheme`, with 0 for an unwritten cell.
fn build_label_grid(cursor: &Cursor, label_scheme: LabelScheme) -> Option<Vec<Vec<i64>>> {
    build_grid(cursor, |write| write.map_or(0, |write| write.compute_label(label_scheme)))
}

/// Applies `convert_write` to the latest write to each cell. Returns `None` if there is no board,
/// or if its side exceeds [`MAX_SIDE`].
fn build_grid<T>(
    cursor: &Cursor,
    convert_write: impl Fn(Option<BoardWrite>) -> T,
) -> Option<Vec<Vec<T>>> {
    let side = cursor.timeline.problem()?.side();
    if side > MAX_SIDE {
        return None;
    }
    let convert_cell =
        |cell: Cell| convert_write(cursor.timeline.find_last_write(cell, cursor.step()));
    let build_row =
        |row: i64| (0..side).map(|column| convert_cell(Cell::new(row, column))).collect();
    Some((0..side).map(build_row).collect())
}
