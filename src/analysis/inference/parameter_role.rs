//! The roles that a parameter of the recursive function can have.

use strum::EnumCount;

use super::sub_board::SubBoard;
use crate::tiler::Cell;

/// The property of a call's sub-board that a parameter holds.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount)]
pub enum ParameterRole {
    /// The first row.
    Top,
    /// The first column.
    Left,
    Side,
    /// The base-2 logarithm of the side.
    Exponent,
    /// The last row.
    Bottom,
    /// The last column.
    Right,
    /// The row after the last.
    BottomExclusive,
    /// The column after the last.
    RightExclusive,
    /// The first row of the bottom half.
    MiddleRow,
    /// The first column of the right half.
    MiddleCol,
    /// The row of the special square on the board.
    Row,
    /// The column of the special square on the board.
    Col,
    /// The row of the special square within the sub-board.
    RelativeRow,
    /// The column of the special square within the sub-board.
    RelativeCol,
}

impl ParameterRole {
    /// Returns the argument for this role in a call on a whole board of side `side`.
    pub(super) fn compute_first_call_value(
        self,
        side: i64,
        special: Cell,
        coordinate_base: i64,
    ) -> i64 {
        let board = SubBoard { origin: Cell::new(0, 0), size: side, special: Some(special) };
        self.compute_value(board, coordinate_base)
    }

    /// Returns the argument for this role in a call on `sub_board`, in a program whose coordinates
    /// start at `coordinate_base`.
    pub(super) fn compute_value(self, sub_board: SubBoard, coordinate_base: i64) -> i64 {
        let side = sub_board.size;
        let origin = sub_board.origin.offset_by(coordinate_base, coordinate_base);
        let special = sub_board.special.unwrap_or(sub_board.origin);
        let special = special.offset_by(coordinate_base, coordinate_base);
        match self {
            Self::Top => origin.row,
            Self::Left => origin.col,
            Self::Side => side,
            Self::Exponent => side.checked_ilog2().map_or(-1, i64::from),
            Self::Bottom => origin.row + side - 1,
            Self::Right => origin.col + side - 1,
            Self::BottomExclusive => origin.row + side,
            Self::RightExclusive => origin.col + side,
            Self::MiddleRow => origin.row + side / 2,
            Self::MiddleCol => origin.col + side / 2,
            Self::Row => special.row,
            Self::Col => special.col,
            Self::RelativeRow => special.row - origin.row,
            Self::RelativeCol => special.col - origin.col,
        }
    }

    /// Returns whether this role is a coordinate of the special square.
    pub(super) fn is_special(self) -> bool {
        matches!(self, Self::Row | Self::Col | Self::RelativeRow | Self::RelativeCol)
    }
}
