//! Cells, quadrants and the five arguments of a call.

use std::fmt;

/// A zero-based board position. It is signed because a program with a bug can leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The row, from the top.
    pub row: i64,
    /// The column, from the left.
    pub col: i64,
}

impl Cell {
    /// Creates the cell at `row` and `col`.
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    pub(crate) fn offset_by(self, row_offset: i64, column_offset: i64) -> Self {
        Self::new(self.row + row_offset, self.col + column_offset)
    }

    /// Returns the four cells that share an edge with this one. They may be outside the board.
    pub(crate) fn neighbors(self) -> [Self; 4] {
        [self.offset_by(-1, 0), self.offset_by(0, -1), self.offset_by(0, 1), self.offset_by(1, 0)]
    }

    /// Returns the row-major index of this cell in a board of `side`, or `None` if it is outside.
    pub(crate) fn to_index(self, side: i64) -> Option<usize> {
        if (0..side).contains(&self.row) && (0..side).contains(&self.col) {
            Some((self.row * side + self.col) as usize)
        } else {
            None
        }
    }

    /// Iterates over the cells of a board of `side` in row-major order.
    pub(crate) fn iter_board(side: i64) -> impl Iterator<Item = Self> {
        (0..side).flat_map(move |row| (0..side).map(move |col| Self::new(row, col)))
    }

    /// Returns whether the cells form an L-shaped tile, that is, three distinct cells of one 2 × 2
    /// square.
    pub(crate) fn is_l_shape([first_cell, second_cell, third_cell]: [Self; 3]) -> bool {
        first_cell.is_adjacent(second_cell)
            && first_cell.is_adjacent(third_cell)
            && second_cell.is_adjacent(third_cell)
    }

    /// Returns whether `other` is a different cell that shares an edge or a corner with this one.
    fn is_adjacent(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.row, self.col)
    }
}

/// A quarter of a sub-board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Quadrant {
    /// Upper rows, left columns.
    TopLeft,
    /// Upper rows, right columns.
    TopRight,
    /// Lower rows, left columns.
    BottomLeft,
    /// Lower rows, right columns.
    BottomRight,
}

impl Quadrant {
    pub(crate) const ALL: [Self; 4] =
        [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    #[inline]
    pub(crate) fn from_halves(is_bottom: bool, is_right: bool) -> Self {
        Self::ALL[2 * usize::from(is_bottom) + usize::from(is_right)]
    }

    /// Returns 1 for the bottom quadrants and 0 for the top ones.
    pub(crate) const fn row_offset(self) -> i64 {
        self as i64 / 2
    }

    /// Returns 1 for the right quadrants and 0 for the left ones.
    pub(crate) const fn column_offset(self) -> i64 {
        self as i64 % 2
    }

    /// Returns the language-independent name of this quadrant.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::TopLeft => "top-left",
            Self::TopRight => "top-right",
            Self::BottomLeft => "bottom-left",
            Self::BottomRight => "bottom-right",
        }
    }

    pub(crate) fn abbreviation(self) -> &'static str {
        match self {
            Self::TopLeft => "tl",
            Self::TopRight => "tr",
            Self::BottomLeft => "bl",
            Self::BottomRight => "br",
        }
    }
}

/// The arguments of one call of `cover`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Args {
    /// The top row of the sub-board.
    pub tr: i64,
    /// The left column of the sub-board.
    pub tc: i64,
    /// The row of its special square.
    pub dr: i64,
    /// The column of its special square.
    pub dc: i64,
    /// The side of the sub-board.
    pub size: i64,
}

impl Args {
    pub(crate) fn from_array([tr, tc, dr, dc, size]: [i64; 5]) -> Self {
        Self { tr, tc, dr, dc, size }
    }

    pub(crate) fn to_array(self) -> [i64; 5] {
        [self.tr, self.tc, self.dr, self.dc, self.size]
    }

    /// Returns the side of a quadrant: the textbook's `s`.
    pub(crate) fn half_size(self) -> i64 {
        self.size >> 1
    }

    /// Returns the top-left cell of the sub-board.
    pub(crate) fn origin(self) -> Cell {
        Cell::new(self.tr, self.tc)
    }

    /// Returns the special square of the sub-board.
    #[inline]
    pub(crate) fn special(self) -> Cell {
        Cell::new(self.dr, self.dc)
    }

    pub(crate) fn contains_row(self, row: i64) -> bool {
        (self.tr..self.tr + self.size).contains(&row)
    }

    pub(crate) fn contains_column(self, col: i64) -> bool {
        (self.tc..self.tc + self.size).contains(&col)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.contains_row(cell.row) && self.contains_column(cell.col)
    }

    /// Returns the quadrant that contains `cell`, which must be in the sub-board.
    #[inline]
    pub(crate) fn find_quadrant(self, cell: Cell) -> Quadrant {
        Quadrant::from_halves(
            cell.row >= self.tr + self.half_size(),
            cell.col >= self.tc + self.half_size(),
        )
    }

    /// Returns the quadrant that contains the special square.
    #[inline]
    pub(crate) fn special_quadrant(self) -> Quadrant {
        self.find_quadrant(self.special())
    }

    /// Returns the cell of `quadrant` that touches the center of the sub-board.
    #[inline]
    pub(crate) fn get_center_cell(self, quadrant: Quadrant) -> Cell {
        let s = self.half_size();
        self.origin().offset_by(s - 1 + quadrant.row_offset(), s - 1 + quadrant.column_offset())
    }

    /// Returns the three cells of the tile that a correct call places, in row-major order.
    pub(crate) fn tile_cells(self) -> [Cell; 3] {
        let special_index = self.special_quadrant() as usize;
        [0, 1, 2].map(|index| {
            let quadrant_index = if index < special_index { index } else { index + 1 };
            self.get_center_cell(Quadrant::ALL[quadrant_index])
        })
    }

    /// Returns the arguments that a correct call passes for `quadrant`.
    #[inline]
    pub(crate) fn compute_child_args(self, quadrant: Quadrant) -> Self {
        let s = self.half_size();
        let special = if quadrant == self.special_quadrant() {
            self.special()
        } else {
            self.get_center_cell(quadrant)
        };
        let tr = self.tr + quadrant.row_offset() * s;
        let tc = self.tc + quadrant.column_offset() * s;
        Self { tr, tc, dr: special.row, dc: special.col, size: s }
    }
}
