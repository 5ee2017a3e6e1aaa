//! Tracks whether the open question is on the screen, so that a tap never answers a hidden one.

use crate::app::ExpectedInput;
use crate::view::{MainView, ViewOutput};

/// What the board, stack and code panes currently display.
#[derive(Clone, Copy, Default, PartialEq)]
enum PaneContent {
    /// A step of the session, or nothing.
    #[default]
    Step,
    /// A board that belongs to no step, such as a manual tiling or the lettered board of a quiz.
    Board,
    /// The board and the code of a `check` report.
    Verdict,
}

#[derive(Default)]
pub(super) struct QuestionVisibility {
    /// Whether the output pane contains the question's text.
    has_question: bool,
    pane_content: PaneContent,
}

impl QuestionVisibility {
    /// Records that `output` is displayed. A message, which is blocks without a header, is appended
    /// to the screen. Any other output replaces the screen.
    pub fn record_view(&mut self, output: &ViewOutput) {
        let has_question = output.find_question().is_some();
        self.pane_content = match output.main_view {
            _ if output.summary_line.is_some() => PaneContent::Verdict,
            MainView::Board { .. } => PaneContent::Board,
            MainView::Step { .. } => PaneContent::Step,
            MainView::Blocks(_) if output.header.is_some() => PaneContent::Step,
            MainView::Blocks(_) => {
                self.has_question |= has_question;
                return;
            }
        };
        self.has_question = has_question;
    }

    /// Returns whether the question that accepts `expected_input`, or the pane in which it is
    /// answered, is not on the screen.
    pub fn is_question_hidden(&self, expected_input: ExpectedInput) -> bool {
        match expected_input {
            ExpectedInput::AnyCommand | ExpectedInput::Continue | ExpectedInput::Name => false,
            ExpectedInput::Tiles => self.pane_content != PaneContent::Board,
            ExpectedInput::Letters => !self.has_question || self.pane_content != PaneContent::Board,
            ExpectedInput::Cell
            | ExpectedInput::Quadrant
            | ExpectedInput::Line
            | ExpectedInput::Frame => {
                !self.has_question || self.pane_content == PaneContent::Verdict
            }
            ExpectedInput::Choice(_)
            | ExpectedInput::Number
            | ExpectedInput::Program
            | ExpectedInput::Task => !self.has_question,
        }
    }
}
