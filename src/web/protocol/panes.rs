//! The board, stack and code panes, as `web/panes.js` renders them.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

/// The contents of the three panes. A pane that is `None` is hidden.
#[derive(Default, Serialize)]
pub struct PanesJson {
    pub board: Option<BoardPaneJson>,
    pub stack: Option<StackPaneJson>,
    pub code: Option<CodePaneJson>,
}

/// The visible part of a board.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardPaneJson {
    pub cells_per_side: i64,
    /// The row and column of the top-left visible cell.
    pub origin: [i64; 2],
    /// `None` if the whole board is visible.
    pub caption: Option<String>,
    /// In row-major order.
    pub cells: Vec<BoardCellJson>,
    /// The top row, left column and size of the selected call's sub-board.
    pub active_sub_board: Option<[i64; 3]>,
    /// Whether `active_sub_board` is drawn divided into quadrants.
    pub is_split: bool,
    /// The accessible name for each cell class.
    pub aria_labels: BTreeMap<&'static str, String>,
}

/// One cell. It is serialized as an array, since each step sends up to 1,024 cells.
pub struct BoardCellJson {
    /// The CSS classes, separated by spaces.
    pub classes: String,
    pub label: String,
    /// A border is drawn between adjacent cells whose `region_id` differs.
    pub region_id: String,
}

impl Serialize for BoardCellJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [&self.classes, &self.label, &self.region_id].serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct StackPaneJson {
    pub title: String,
    /// Innermost frame first.
    pub rows: Vec<StackRowJson>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StackRowJson {
    /// The frame number, which is 0 for the top frame.
    pub index: usize,
    /// The arguments and the locals.
    pub text: String,
    /// The arguments alone, which a tap copies to the command line as an answer.
    pub arguments: String,
    /// Describes the call at which the frame is suspended. `None` for the top frame.
    pub call_site: Option<String>,
    pub is_selected: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CodePaneJson {
    /// The 1-based number and the text of each line.
    pub lines: Vec<(usize, String)>,
    pub current_line: usize,
    pub flagged_lines: Vec<usize>,
    /// The current line with its values substituted.
    pub values: Option<String>,
}
