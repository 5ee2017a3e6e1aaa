//! The columns that the table of calls and the table of tiles share.

use crate::debugger::{Cursor, PlacedTile, StackFrame};
use crate::i18n::msg;
use crate::tiler::LabelScheme;
use crate::view::Localizer;

/// How a table shows the arguments of a call.
#[derive(Clone, Copy)]
pub(super) enum CallColumns {
    /// One column for each of the five textbook parameters.
    PerParameter,
    /// One column with the whole call, for an arbitrary parameter list.
    WholeCall,
}

impl CallColumns {
    pub fn from_cursor(cursor: &Cursor) -> Self {
        if cursor.config.has_user_program() { Self::WholeCall } else { Self::PerParameter }
    }

    pub fn list_headings(self, localizer: &Localizer) -> Vec<String> {
        match self {
            Self::PerParameter => localizer.names.parameter_names().map(str::to_owned).into(),
            Self::WholeCall => vec![localizer.format_message(&msg!("table-call"))],
        }
    }

    /// Returns the text of each column for the call `frame`.
    pub fn list_values(self, frame: &StackFrame) -> Vec<String> {
        match self {
            Self::PerParameter => frame.list_argument_texts(),
            Self::WholeCall => vec![frame.format_call()],
        }
    }
}

/// Formats the number of `tile`, which `frame` places. If its label under `label_scheme` differs,
/// that follows in parentheses, as in `7 (3)`.
pub(super) fn format_tile_label(
    tile: &PlacedTile,
    frame: &StackFrame,
    label_scheme: LabelScheme,
) -> String {
    let tile_number = tile.label;
    if let Some(args) = frame.standard_args() {
        let label = label_scheme.compute_label(tile_number as u64, args) as i64;
        if label != tile_number {
            return format!("{tile_number} ({label})");
        }
    }
    tile_number.to_string()
}

/// Formats the cells of `tile`, as in `(3, 4) (4, 3) (4, 4)`.
pub(super) fn format_tile_cells(tile: &PlacedTile) -> String {
    let cells: Vec<String> = tile.cells.iter().map(|cell| cell.to_string()).collect();
    cells.join(" ")
}
