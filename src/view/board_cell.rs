//! The appearance of one board cell, independent of the output format.

use std::collections::BTreeMap;

use super::Localizer;
use crate::debugger::BoardWrite;
use crate::i18n::msg;
use crate::tiler::{Args, LabelScheme};

/// What occupies a cell. A `color` is an index from 0 to 2, and cells with equal `id`s belong to
/// one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardCellContent {
    Empty,
    /// A cell that is reserved for a tile and is not marked yet.
    Pending {
        id: u64,
        color: u8,
        label: i64,
        /// Whether the tile belongs to the selected frame.
        is_selected_frame: bool,
    },
    Special,
    Tile {
        id: u64,
        color: u8,
    },
}

/// Why a cell is emphasised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellHighlight {
    /// The current step marked the cell, or a command queried it.
    Active,
    /// The cell is the special square of the selected call.
    LocalSpecial,
    Error,
}

/// One cell of a [`super::BoardView`].
#[derive(Clone, Debug)]
pub struct BoardCellView {
    pub content: BoardCellContent,
    /// The text in the cell, which is empty unless the cell has been written.
    pub label: String,
    pub highlight: Option<CellHighlight>,
}

/// Returns the colour index of tile number `tile`, which the call with `call_args` places.
pub(super) fn compute_tile_color(tile: u64, call_args: Args) -> u8 {
    LabelScheme::Color.compute_label(tile, call_args) as u8 - 1
}

impl BoardCellContent {
    /// Returns a cell of tile number `id`, which the call with `call_args` places.
    pub fn from_tile(id: u64, call_args: Args) -> Self {
        Self::Tile { id, color: compute_tile_color(id, call_args) }
    }
}

impl BoardCellView {
    /// Returns a cell with `content` and no label or highlight.
    pub(super) fn from_content(content: BoardCellContent) -> Self {
        Self { content, label: String::new(), highlight: None }
    }

    /// Returns the cell that `write` produces, labelled under `label_scheme`.
    pub(super) fn from_write(write: BoardWrite, label_scheme: LabelScheme) -> Self {
        let color = write.compute_color_label() - 1;
        Self {
            content: BoardCellContent::Tile { id: write.tile_id, color },
            label: write.compute_label(label_scheme).to_string(),
            highlight: None,
        }
    }

    /// Returns the id of the tile that covers or has reserved this cell.
    pub fn tile_id(&self) -> Option<u64> {
        match self.content {
            BoardCellContent::Tile { id, .. } | BoardCellContent::Pending { id, .. } => Some(id),
            BoardCellContent::Empty | BoardCellContent::Special => None,
        }
    }

    /// Returns whether an outline separates this cell from `neighbor`.
    pub fn has_border_with(&self, neighbor: &Self) -> bool {
        match (self.tile_id(), neighbor.tile_id()) {
            (None, None) => {
                self.content != BoardCellContent::Empty
                    || neighbor.content != BoardCellContent::Empty
            }
            (tile_id, neighbor_tile_id) => tile_id != neighbor_tile_id,
        }
    }

    /// Formats the label in at most `max_chars` characters. A pending cell is shown as `∘7`.
    pub fn format_short_label(&self, max_chars: usize) -> String {
        match self.content {
            BoardCellContent::Pending { label, .. } => {
                format!("∘{}", truncate_start(&label.to_string(), max_chars - 1))
            }
            _ => truncate_start(&self.label, max_chars),
        }
    }
}

/// Shortens `text` to `max_chars` characters by replacing its start with an ellipsis.
fn truncate_start(text: &str, max_chars: usize) -> String {
    let char_count = text.chars().count();
    if char_count <= max_chars {
        return text.to_owned();
    }
    std::iter::once('…').chain(text.chars().skip(char_count + 1 - max_chars)).collect()
}

/// Returns the screen reader label of each kind of cell, keyed by its class in `web/panes.css`.
pub fn build_cell_aria_labels(localizer: &Localizer) -> BTreeMap<&'static str, String> {
    let labels = [
        ("empty", msg!("cell-empty")),
        ("special", msg!("cell-special")),
        ("tile", msg!("cell-tile")),
        ("promised", msg!("cell-reserved")),
        ("own", msg!("cell-local-special")),
        ("fault", msg!("cell-fault")),
    ];
    labels.map(|(class, label)| (class, localizer.format_message(&label))).into()
}
