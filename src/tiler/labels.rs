//! The labels that are displayed on tiles.

use super::Args;

/// A rule that maps a tile to its label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LabelScheme {
    /// The tile's number.
    #[default]
    Number,
    /// 1, 2, 3, 4, 1, 2 and so on, in the order of the numbers.
    Cycle,
    /// 1 to 4 for an L-shaped tile that lacks its top-left, top-right, bottom-left or bottom-right
    /// cell.
    Shape,
    /// 1 to 3, so that tiles that share an edge always differ.
    Color,
}

impl LabelScheme {
    /// Returns the label of tile number `tile`, which the call with `call_args` places.
    #[inline]
    pub fn compute_label(self, tile: u64, call_args: Args) -> u64 {
        match self {
            Self::Number => tile,
            Self::Cycle => (tile + 3) % 4 + 1,
            Self::Shape => call_args.special_quadrant() as u64 + 1,
            // Tiles of larger calls never touch each other, and the 2 × 2 calls form a checkerboard.
            Self::Color if call_args.size > 2 => 1,
            Self::Color => 2 + (((call_args.tr >> 1) + (call_args.tc >> 1)) & 1) as u64,
        }
    }
}
