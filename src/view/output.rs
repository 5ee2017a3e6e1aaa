//! The complete view that one command produces.

use super::{BoardView, CallTreeView, CellExplanation, CodeView, StackView, StepPanel, StyledLine};
use crate::debugger::Cursor;
use crate::i18n::Message;
use crate::lesson::PanelVisibility;

/// The response to one command, before layout.
pub struct ViewOutput {
    /// Above a step, it replaces the status line.
    pub header: Option<StyledLine>,
    pub main_view: MainView,
    pub footer: Vec<ViewBlock>,
    /// A line of the output that must still be visible after all of it is printed.
    pub summary_line: Option<StyledLine>,
    pub update: ScreenUpdate,
}

/// How an output is placed on a screen that can be cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenUpdate {
    /// Below the existing contents.
    Append,
    /// At the top of a cleared screen. The previous contents move to the scrollback.
    Clear,
    /// Overwrites the previous page.
    Replace,
    /// Overwrites the previous page, and is laid out to fill a projector screen.
    Slide,
}

/// The part of an output between its header and its footer.
pub enum MainView {
    /// A step, in as much detail as the `view` setting selects.
    Step {
        panel: Box<StepPanel>,
        narration: NarrationMode,
        notice: Option<Message>,
    },
    /// A board that belongs to no step. With `is_zoomed`, readable labels take priority over
    /// showing the whole board.
    Board {
        board_view: Box<BoardView>,
        is_zoomed: bool,
        code: Option<Box<CodeView>>,
    },
    Blocks(Vec<ViewBlock>),
}

/// Where the narration of a step is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NarrationMode {
    /// Under the panel, or instead of the panel if there is none.
    Full,
    /// Only instead of the panel, because other text is under it.
    NoCaption,
    /// Nowhere, because it could answer the open question.
    Hidden,
}

/// One vertical section of an output.
pub enum ViewBlock {
    Line(StyledLine),
    /// The question that the next answer applies to.
    Question(Vec<StyledLine>),
    /// A table that is indented by `indent` columns.
    Table {
        rows: Vec<Vec<StyledLine>>,
        indent: usize,
    },
    /// The full panel, even in piped output.
    Panel(Box<StepPanel>),
    /// With `is_zoomed`, readable labels take priority over showing the whole board.
    Board {
        board_view: BoardView,
        is_zoomed: bool,
    },
    Stack(StackView),
    /// A complete listing.
    Source(CodeView),
    /// As much of a listing as fits the screen.
    Excerpt(CodeView),
    Tree(CallTreeView),
    CellExplanation(Box<CellExplanation>),
    /// A checked board, followed by the findings about it.
    Findings {
        board_view: BoardView,
        findings: Vec<ViewBlock>,
    },
}

impl From<StyledLine> for ViewBlock {
    fn from(line: StyledLine) -> Self {
        Self::Line(line)
    }
}

impl ViewBlock {
    /// Returns a table of `rows`, indented by `indent` columns.
    pub fn from_rows<const N: usize>(
        rows: impl IntoIterator<Item = [StyledLine; N]>,
        indent: usize,
    ) -> Self {
        Self::Table { rows: rows.into_iter().map(Vec::from).collect(), indent }
    }

    /// Returns one block for each of `lines`.
    pub fn from_lines(lines: impl IntoIterator<Item = StyledLine>) -> Vec<Self> {
        lines.into_iter().map(Self::Line).collect()
    }
}

impl ViewOutput {
    /// Returns an output that appends `blocks` to the screen.
    pub fn from_blocks(blocks: Vec<ViewBlock>) -> Self {
        Self {
            header: None,
            main_view: MainView::Blocks(blocks),
            footer: Vec::new(),
            summary_line: None,
            update: ScreenUpdate::Append,
        }
    }

    /// Returns a page of a lesson or a quiz, which clears the screen.
    pub fn new_page(header: StyledLine, main_view: MainView, footer: Vec<ViewBlock>) -> Self {
        Self {
            header: Some(header),
            main_view,
            footer,
            summary_line: None,
            update: ScreenUpdate::Clear,
        }
    }

    /// Returns the output of a move that led to `cursor`, without what `visibility` hides.
    pub fn from_move(
        cursor: &Cursor,
        visibility: PanelVisibility,
        notice: Option<Message>,
        footer: Vec<ViewBlock>,
    ) -> Self {
        let panel = Box::new(StepPanel::with_visibility(cursor, visibility));
        Self {
            main_view: MainView::Step { panel, narration: NarrationMode::Full, notice },
            footer,
            ..Self::from_blocks(Vec::new())
        }
    }

    /// Returns the lines of the first question in the footer.
    pub fn find_question(&self) -> Option<&[StyledLine]> {
        self.footer.iter().find_map(|block| match block {
            ViewBlock::Question(lines) => Some(&lines[..]),
            _ => None,
        })
    }
}

impl From<StyledLine> for ViewOutput {
    fn from(line: StyledLine) -> Self {
        Self::from_blocks(vec![line.into()])
    }
}

impl MainView {
    /// Returns the step of `cursor`, without what `visibility` and `narration` hide.
    pub fn from_step(
        cursor: &Cursor,
        visibility: PanelVisibility,
        narration: NarrationMode,
    ) -> Self {
        let mut panel = Box::new(StepPanel::with_visibility(cursor, visibility));
        if narration == NarrationMode::Hidden && !visibility.has_call_sites {
            panel.hide_current_line();
        }
        Self::Step { panel, narration, notice: None }
    }
}
