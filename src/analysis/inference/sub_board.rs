//! The square region of the board that one call covers.

use crate::tiler::{Args, Cell, Quadrant};

/// The region of one call, in 0-based board coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SubBoard {
    /// The top-left cell.
    pub origin: Cell,
    pub size: i64,
    /// The special square, or `None` if the arguments do not include it.
    pub special: Option<Cell>,
}

impl From<Args> for SubBoard {
    fn from(args: Args) -> Self {
        Self { origin: args.origin(), size: args.size, special: Some(args.special()) }
    }
}

impl SubBoard {
    pub fn contains(self, cell: Cell) -> bool {
        let relative_cell = Cell::new(cell.row - self.origin.row, cell.col - self.origin.col);
        relative_cell.to_index(self.size).is_some()
    }

    /// Returns the quadrant of `self` that `child` covers exactly, if any.
    pub fn find_quadrant(self, child: Self) -> Option<Quadrant> {
        let half_size = self.size / 2;
        if half_size <= 0 || child.size * 2 != self.size {
            return None;
        }
        Quadrant::ALL.into_iter().find(|quadrant| {
            let row_offset = quadrant.row_offset() * half_size;
            let column_offset = quadrant.column_offset() * half_size;
            child.origin == self.origin.offset_by(row_offset, column_offset)
        })
    }

    /// Returns the quadrant of `cell` if it is one of the four center cells.
    pub fn find_center_quadrant(self, cell: Cell) -> Option<Quadrant> {
        if self.size <= 1 {
            return None;
        }
        let offset = self.size / 2 - 1;
        let center = Self { origin: self.origin.offset_by(offset, offset), size: 2, special: None };
        center.find_quadrant(Self { origin: cell, size: 1, special: None })
    }
}
