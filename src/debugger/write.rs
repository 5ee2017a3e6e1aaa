//! One write to a cell of the board, as both engines report it.

use super::SubBoard;
use crate::tiler::{Args, LabelScheme};

/// The colour label of a tile whose sub-board is unknown.
const FALLBACK_COLOR_LABEL: u8 = 2;

/// One execution of `board[row][col] = value`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardWrite {
    pub step: u64,
    /// Writes with equal ids belong to one tile.
    pub tile_id: u64,
    /// The value that the program wrote.
    pub value: i64,
    /// The sub-board of the recursive call that wrote it, if that is known.
    pub sub_board: Option<SubBoard>,
}

impl BoardWrite {
    /// Returns the label to display under `label_scheme`, which must be the result of
    /// [`super::SessionConfig::label_scheme`] or [`LabelScheme::Number`].
    pub fn compute_label(self, label_scheme: LabelScheme) -> i64 {
        if label_scheme != LabelScheme::Number
            && let Some(args) = self.sub_board.and_then(SubBoard::to_standard_args)
        {
            return label_scheme.compute_label(self.tile_id, args) as i64;
        }
        self.value
    }

    /// Returns the tile's label under [`LabelScheme::Color`]: 1, 2 or 3.
    pub fn compute_color_label(self) -> u8 {
        let Some(sub_board) = self.sub_board else { return FALLBACK_COLOR_LABEL };
        // The colour depends only on the origin and the size, so any special square gives it.
        let SubBoard { origin, size, .. } = sub_board;
        let args = Args { tr: origin.row, tc: origin.col, dr: origin.row, dc: origin.col, size };
        LabelScheme::Color.compute_label(self.tile_id, args) as u8
    }
}
