//! The call stack, as one row of text for each frame.

use crate::debugger::{CallSite, Cursor, StackFrame, StepEvent, SubBoard, VariableSnapshot};
use crate::i18n::{Message, msg};
use crate::interpreter::{Language, ValueSnapshot};
use crate::notation::VariableRole;
use crate::tiler::Cell;

/// The number of variables in a row whose values are bounded by the side: five arguments and `s`.
const SIDE_BOUNDED_VARIABLE_COUNT: usize = 6;

/// The call stack at one step.
pub struct StackView {
    pub title: Message,
    /// Top frame first, so the index of a row is its frame number.
    pub rows: Vec<StackRow>,
    pub selected_frame_index: usize,
    /// The maximum stack depth of the run.
    pub max_depth: usize,
    /// Whether call sites are shown, each of which takes a second line.
    pub has_call_sites: bool,
    /// The maximum width of a row of the built-in program on this board.
    pub built_in_row_width: usize,
}

/// One formatted frame.
#[derive(Clone, PartialEq)]
pub struct StackRow {
    /// As in `tr=0 tc=4 dr=3 dc=4 size=4`. For a helper function it includes the function name.
    pub arguments: String,
    /// As in `  s=2 t=7`, with the leading separator. Empty if there are no locals.
    pub locals: String,
    /// `None` for the top frame.
    pub call_site: Option<CallSite>,
    /// The inferred textbook arguments, if they differ from `arguments`.
    pub standard_arguments: Option<String>,
    /// The sub-board to outline.
    pub sub_board: Option<SubBoard>,
    /// The cells that are reserved for `tile` and are not marked yet.
    pub pending_cells: Vec<Cell>,
    /// The number of the reserved tile.
    pub tile: Option<u64>,
}

impl StackView {
    pub fn from_cursor(cursor: &Cursor) -> Self {
        let has_inferred_arguments = cursor.config.has_user_program();
        let mut rows = Vec::with_capacity(cursor.snapshot.stack.len());
        for frame in cursor.snapshot.stack.iter().rev() {
            let mut row = StackRow::from_frame(frame);
            if has_inferred_arguments && let Some(sub_board) = frame.recursive_sub_board() {
                let standard_arguments = format_standard_arguments(sub_board);
                if standard_arguments != row.arguments {
                    row.standard_arguments = Some(standard_arguments);
                }
            }
            rows.push(row);
        }
        if let Some(top_row) = rows.first_mut() {
            top_row.call_site = None;
        }
        Self {
            title: describe_shared_state(cursor),
            rows,
            selected_frame_index: cursor.selected_frame_index,
            max_depth: cursor.timeline.compute_totals().max_depth,
            has_call_sites: true,
            built_in_row_width: compute_built_in_row_width(cursor),
        }
    }

    /// Converts the rows to the frames of the iterative listing, which store the index of the next
    /// quadrant instead of a call site.
    pub(super) fn convert_to_iterative(&mut self, cursor: &Cursor) {
        let snapshot = &cursor.snapshot;
        let tile_name = cursor.names().variable_name(VariableRole::T);
        // The loop increments the index before it tests and marks a quadrant.
        let is_within_quadrant =
            matches!(snapshot.event, Some(StepEvent::Test { .. } | StepEvent::Mark { .. }));
        for (frame_number, frame) in snapshot.stack.iter().rev().enumerate() {
            let next_index = frame.call_count + u8::from(is_within_quadrant && frame_number == 0);
            self.rows[frame_number].locals = match frame.tile_label {
                Some(tile) => format!("  {tile_name}={tile} next={next_index}"),
                None => format!("  next={next_index}"),
            };
        }
        self.has_call_sites = false;
    }
}

impl StackRow {
    pub fn from_frame(frame: &StackFrame) -> Self {
        let parameters = frame.parameters.iter();
        let visible_parameters =
            parameters.filter(|variable| variable.value != ValueSnapshot::Elided);
        let mut arguments = format_variables(visible_parameters, frame.language);
        if !frame.is_recursive {
            arguments = format!("{}({arguments})", frame.function_name);
        }
        let mut locals = format_variables(&frame.locals, frame.language);
        if !frame.locals.is_empty() {
            locals.insert_str(0, "  ");
        }
        Self {
            arguments,
            locals,
            call_site: frame.call_site,
            standard_arguments: None,
            sub_board: frame.drawable_sub_board(),
            pending_cells: frame.pending_cells().to_vec(),
            tile: frame.reserved_tile.as_ref().map(|tile| tile.number),
        }
    }

    pub fn to_text(&self) -> String {
        format!("{}{}", self.arguments, self.locals)
    }

    pub fn describe_call_site(&self) -> Option<Message> {
        self.call_site.map(describe_call_site)
    }
}

/// Describes a frame that is suspended at `call_site`.
pub(super) fn describe_call_site(call_site: CallSite) -> Message {
    let line = call_site.line;
    match call_site.quadrant {
        Some(quadrant) => msg!("frame-suspended-at", line, quadrant),
        None => msg!("user-program-suspended-at", line),
    }
}

/// Returns the title of the stack, with the global variables or else the tile counter.
fn describe_shared_state(cursor: &Cursor) -> Message {
    match (&cursor.snapshot.globals, cursor.snapshot.tile_counter()) {
        (Some(globals), _) if !globals.is_empty() => {
            let values = format_variables(globals, cursor.timeline.language());
            msg!("user-program-stack-title-globals", values)
        }
        (None, Some(counter)) => msg!("stack-title", counter),
        _ => msg!("user-program-stack-title"),
    }
}

/// Formats `sub_board` with the textbook's parameter names, omitting an unknown special square.
fn format_standard_arguments(sub_board: SubBoard) -> String {
    let SubBoard { origin, size, special } = sub_board;
    let special = special.map_or_default(|cell| format!(" dr={} dc={}", cell.row, cell.col));
    format!("tr={} tc={}{special} size={size}", origin.row, origin.col)
}

fn compute_built_in_row_width(cursor: &Cursor) -> usize {
    let problem = cursor.config.problem;
    let count_digits = |number: u64| number.max(1).ilog10() as usize + 1;
    let names_width: usize =
        cursor.names().iter_name_pairs().map(|(_, name)| name.len() + "= ".len()).sum();
    names_width
        + SIDE_BOUNDED_VARIABLE_COUNT * count_digits(problem.side() as u64)
        + count_digits(problem.tiles())
}

/// Formats `variables` as in `s=2 corner=(0,4)`. The space after each comma is removed, so that a
/// space separates only variables.
fn format_variables<'a>(
    variables: impl IntoIterator<Item = &'a VariableSnapshot>,
    language: Language,
) -> String {
    let mut text = String::new();
    for variable in variables {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&variable.name);
        text.push('=');
        text.push_str(&variable.value.format_value(language).replace(", ", ","));
    }
    text
}
