//! The view of one step. The terminal, the images, the player and the worksheets all draw it.

use super::{BoardView, CodeView, Localizer, SpanStyle, StackView, StyledLine, narration};
use crate::debugger::Cursor;
use crate::i18n::{Message, msg};
use crate::lesson::PanelVisibility;

/// Everything that is shown about one step.
pub struct StepPanel {
    pub position: Message,
    /// The position with the stack depth and the progress of the tiling.
    pub status: Message,
    /// `None` if the program has no board.
    pub board_view: Option<BoardView>,
    /// Whether the run reserves cells before it marks them, which the legend then explains.
    pub has_reserved_cells: bool,
    pub stack: StackView,
    pub code_view: CodeView,
    /// The current line with its values substituted. `None` at step 0.
    pub line_values: Option<Message>,
    pub has_crashed: bool,
    /// What the step did, and why.
    pub narration: Message,
    /// Replaces `narration` in the caption while an outer frame is selected.
    frame_narration: Option<Message>,
    pub visibility: PanelVisibility,
}

impl StepPanel {
    /// Returns the panel for the step of `cursor`, with nothing hidden.
    pub fn from_cursor(cursor: &Cursor) -> Self {
        let has_board = cursor.snapshot.board.is_some();
        Self {
            position: narration::describe_position(cursor),
            status: narration::describe_status(cursor),
            board_view: if has_board { Some(BoardView::from_cursor(cursor, None)) } else { None },
            has_reserved_cells: !cursor.config.has_user_program(),
            stack: StackView::from_cursor(cursor),
            code_view: CodeView::from_cursor(cursor),
            line_values: narration::describe_line_values(cursor),
            has_crashed: cursor.snapshot.is_crash(),
            narration: narration::describe_step(cursor),
            frame_narration: narration::describe_selected_frame(cursor),
            visibility: PanelVisibility::default(),
        }
    }

    /// Returns the panel for the step of `cursor`, without what `visibility` hides.
    pub fn with_visibility(cursor: &Cursor, visibility: PanelVisibility) -> Self {
        let mut panel = Self { visibility, ..Self::from_cursor(cursor) };
        if visibility.is_iterative
            && let Some(code_view) = CodeView::new_iterative(cursor)
        {
            panel.code_view = code_view;
            panel.stack.convert_to_iterative(cursor);
            panel.line_values = narration::describe_iterative_values(cursor);
        }
        // The default narration refers to frames and to the lines of the recursive listing.
        if visibility.is_iterative || !visibility.has_code || !visibility.has_call_sites {
            panel.narration = narration::describe_board_step(cursor);
        }
        if !visibility.has_pending_marks {
            panel.board_view = panel.board_view.map(BoardView::without_pending_cells);
        }
        if !visibility.has_fault_markers {
            panel.code_view.flagged_lines.clear();
        }
        if !visibility.has_call_sites || !visibility.has_code || !panel.stack.has_call_sites {
            panel.hide_call_sites();
        }
        // The current line of an outer frame is its call site.
        if !visibility.has_call_sites && cursor.selected_frame_index > 0 {
            panel.frame_narration = None;
            panel.code_view.current_line = 0;
        }
        if !visibility.has_values {
            panel.hide_values();
        }
        if !visibility.has_narration {
            panel.hide_narration();
            if !visibility.has_call_sites {
                panel.hide_current_line();
            }
        }
        panel
    }

    fn hide_call_sites(&mut self) {
        self.stack.has_call_sites = false;
        for row in &mut self.stack.rows {
            row.call_site = None;
        }
    }

    /// Hides the local variables, the shared state and the values of the current line.
    fn hide_values(&mut self) {
        for row in &mut self.stack.rows {
            row.locals.clear();
        }
        self.stack.title = msg!("stack-title-without-counter");
        self.line_values = None;
    }

    fn hide_narration(&mut self) {
        self.status = self.position.clone();
        self.narration = msg!("narration-hidden");
        self.frame_narration = None;
    }

    /// Hides the current line's values, and shows the call lines instead of it where possible.
    pub(super) fn hide_current_line(&mut self) {
        self.code_view.show_call_lines_only();
        self.line_values = None;
    }

    /// Returns the board, unless the program has none or it is hidden.
    pub fn visible_board(&self) -> Option<&BoardView> {
        if self.visibility.has_board { self.board_view.as_ref() } else { None }
    }

    /// Returns the sentence under the panel: about the selected outer frame, or else the step.
    pub fn caption(&self) -> &Message {
        self.frame_narration.as_ref().unwrap_or(&self.narration)
    }

    /// Returns the position and the caption as one line, followed by `notice`.
    pub fn to_summary_line(&self, notice: Option<&Message>, localizer: &Localizer) -> StyledLine {
        build_summary_line(self.position.clone(), self.caption().clone(), notice, localizer)
    }
}

/// Formats the step of `cursor` like [`StepPanel::to_summary_line`], without the cost of building
/// the panel. Piped output needs only this line.
pub fn format_step_summary(
    cursor: &Cursor,
    notice: Option<&Message>,
    localizer: &Localizer,
) -> StyledLine {
    let caption = narration::describe_selected_frame(cursor)
        .unwrap_or_else(|| narration::describe_step(cursor));
    build_summary_line(narration::describe_position(cursor), caption, notice, localizer)
}

fn build_summary_line(
    position: Message,
    caption: Message,
    notice: Option<&Message>,
    localizer: &Localizer,
) -> StyledLine {
    let line = localizer.format_plain(msg!("step-summary", position, sentence = caption));
    match notice {
        Some(notice) => line.append_sentence(localizer.format_line(notice, SpanStyle::Strong)),
        None => line,
    }
}
