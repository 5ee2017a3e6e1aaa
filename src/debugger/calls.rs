//! The results of the timeline's queries about one call.

use super::SubBoard;
use crate::tiler::{Args, Cell, LineId, Quadrant};

/// A call of the recursive function in the call tree of the whole run.
#[derive(Clone)]
pub struct CallTreeNode {
    /// The call with its argument values, as in `cover(0, 4, 3, 4, 4)`.
    pub call_text: String,
    pub sub_board: Option<SubBoard>,
    /// The quadrant of the parent's sub-board that this call covers.
    pub quadrant: Option<Quadrant>,
    /// The number of calls below this node, if it is known.
    pub descendant_count: Option<i64>,
    /// The index of the call within the run. `None` if the timeline identifies a call by its
    /// sub-board.
    pub call_index: Option<usize>,
}

/// The arguments of a call of the recursive function.
#[derive(Clone, Debug, PartialEq)]
pub enum ArgumentValues {
    /// The five parameters of the textbook algorithm.
    Standard(Args),
    /// Any other parameter list. `values` is in the order of `names`.
    Named { names: Vec<String>, values: Vec<i64> },
}

/// The recursive call that a frame makes for one quadrant.
pub struct CalleeSummary {
    pub arguments: ArgumentValues,
    pub sub_board: Option<SubBoard>,
    /// The listing line of the call expression.
    pub call_line: usize,
}

/// The tile that one call places.
pub struct PlacedTile {
    /// The value of the call's first write.
    pub label: i64,
    /// The cells that the call marks, in marking order.
    pub cells: Vec<Cell>,
}

/// Where the caller continues after a call returns.
pub struct ResumeLines {
    /// The line of the call expression.
    pub call_line: LineId,
    /// The line that the caller executes next, if there is one.
    pub next_line: Option<LineId>,
    /// The lines that would run if the caller restarted from its beginning.
    pub restart_lines: Vec<LineId>,
}
