//! One frame of the call stack, as both engines report it.

use std::rc::Rc;

use super::SubBoard;
use crate::interpreter::{Language, ValueSnapshot};
use crate::tiler::{Args, Cell, Quadrant};

/// A call that has started and has not returned.
#[derive(Clone, Debug, PartialEq)]
pub struct StackFrame {
    pub function_name: Rc<str>,
    /// In declaration order.
    pub parameters: Vec<VariableSnapshot>,
    /// The local variables that are in scope and initialised.
    pub locals: Vec<VariableSnapshot>,
    /// The language in whose syntax the values are formatted.
    pub language: Language,
    /// Whether this is a call of the recursive function, and not of a helper function.
    pub is_recursive: bool,
    /// Whether the call occupies a level of the call tree that can be expanded.
    pub is_expandable: bool,
    /// The step that pushed this frame.
    pub call_step: u64,
    /// The number of recursive calls that this call has started.
    pub call_count: u8,
    /// Where the frame is suspended while a callee runs. It may be `None` in the top frame.
    pub call_site: Option<CallSite>,
    /// The listing line at which this frame continues.
    pub next_line: usize,
    /// The sub-board that the call covers. A helper function has that of its recursive caller.
    /// `None` if the program has no board, or if its arguments do not identify a sub-board.
    pub sub_board: Option<SubBoard>,
    /// Whether `sub_board` can be outlined on the board.
    pub is_sub_board_drawable: bool,
    /// The tile label that this call has allocated.
    pub tile_label: Option<i64>,
    /// The tile that this call is placing, if its cells are known before they are marked.
    pub reserved_tile: Option<ReservedTile>,
}

/// A variable with its value at one step.
#[derive(Clone, Debug, PartialEq)]
pub struct VariableSnapshot {
    pub name: Rc<str>,
    pub value: ValueSnapshot,
}

/// The line at which a frame makes a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallSite {
    pub line: usize,
    /// The quadrant of the caller's sub-board that the callee covers, if it covers exactly one.
    pub quadrant: Option<Quadrant>,
}

/// A tile that has been allocated, with the progress of marking its cells.
#[derive(Clone, Debug, PartialEq)]
pub struct ReservedTile {
    pub number: u64,
    /// The number of its cells that are marked.
    pub mark_count: u8,
    /// Its cells that are not marked yet, in marking order.
    pub pending_cells: Vec<Cell>,
}

impl StackFrame {
    /// Returns the sub-board of a recursive call, or `None` for a helper function.
    pub fn recursive_sub_board(&self) -> Option<SubBoard> {
        if self.is_recursive { self.sub_board } else { None }
    }

    /// Returns the sub-board to outline while this frame is selected.
    pub fn drawable_sub_board(&self) -> Option<SubBoard> {
        if self.is_sub_board_drawable { self.sub_board } else { None }
    }

    /// Returns the five textbook arguments of a recursive call, if all of them are known.
    pub fn standard_args(&self) -> Option<Args> {
        self.recursive_sub_board()?.to_standard_args()
    }

    /// Returns the cells that are reserved for this call's tile and are not marked yet.
    pub fn pending_cells(&self) -> &[Cell] {
        match &self.reserved_tile {
            Some(reserved_tile) => &reserved_tile.pending_cells,
            None => &[],
        }
    }

    /// Returns the formatted value of each parameter, in declaration order.
    pub fn list_argument_texts(&self) -> Vec<String> {
        let parameters = self.parameters.iter();
        parameters.map(|parameter| parameter.value.format_value(self.language)).collect()
    }

    /// Formats the call with its argument values, as in `cover(0, 4, 3, 4, 4)`.
    pub fn format_call(&self) -> String {
        format!("{}({})", self.function_name, self.list_argument_texts().join(", "))
    }
}
