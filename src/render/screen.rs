//! The size and the capabilities of the output device.

use crate::notation::ViewMode;

/// The rows that the echoed command and the next prompt occupy.
pub(super) const PROMPT_ROWS: usize = 2;

/// The width of a standard terminal, in columns.
pub(super) const STANDARD_WIDTH: usize = 80;

/// The output device that lines are laid out for.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    /// In columns. `usize::MAX` disables wrapping.
    pub width: usize,
    /// In rows.
    pub height: usize,
    pub has_color: bool,
    /// Whether box-drawing characters and symbols are replaced with ASCII.
    pub is_ascii: bool,
    /// Whether the output is interactive, so that a move prints the panel instead of one line.
    pub is_interactive: bool,
    pub view: ViewMode,
}

impl Screen {
    /// A file or a pipe, whose lines are not wrapped.
    pub const PIPE: Self = Self {
        width: usize::MAX,
        height: 40,
        has_color: false,
        is_ascii: false,
        is_interactive: false,
        view: ViewMode::Full,
    };

    /// Returns the width available to a multi-column layout, which is finite even for a pipe.
    pub(super) fn layout_width(self) -> usize {
        if self.width == usize::MAX { STANDARD_WIDTH } else { self.width }
    }

    /// Returns whether one character can show two cells, each in its own colour.
    pub(super) fn has_colored_half_blocks(self) -> bool {
        self.has_color && !self.is_ascii
    }
}
