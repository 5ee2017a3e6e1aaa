//! Renders a step in the level of detail that the `view` setting selects.

use super::board::BoardZoom;
use super::panel::{PanelText, render_panel};
use super::screen::Screen;
use super::sidebar::Sidebar;
use super::{code, stack};
use crate::i18n::Message;
use crate::notation::ViewMode;
use crate::view::{Localizer, NarrationMode, SpanStyle, StepPanel, StyledLine};

/// The height of the stack in the brief view, including its title.
const BRIEF_STACK_ROWS: usize = 3;

/// The text that an output adds around its step.
pub(super) struct StepDecorations<'a> {
    /// Replaces the status line.
    pub header: Option<StyledLine>,
    pub narration_mode: NarrationMode,
    pub notice: Option<&'a Message>,
    /// The layout never splits one of these blocks.
    pub footer_blocks: Vec<Vec<StyledLine>>,
}

impl StepDecorations<'_> {
    pub const EMPTY: Self = Self {
        header: None,
        narration_mode: NarrationMode::Full,
        notice: None,
        footer_blocks: Vec::new(),
    };

    /// Combines these decorations with the status line and the caption of `panel`.
    pub fn into_panel_text(self, panel: &StepPanel, localizer: &Localizer) -> PanelText {
        let mut caption_lines = Vec::new();
        if self.narration_mode == NarrationMode::Full {
            caption_lines.push(localizer.format_line(panel.caption(), SpanStyle::Plain));
        }
        if let Some(notice) = self.notice {
            caption_lines.push(localizer.format_line(notice, SpanStyle::Current));
        }
        let header =
            self.header.unwrap_or_else(|| localizer.format_line(&panel.status, SpanStyle::Strong));
        PanelText { header, caption_lines, footer_blocks: self.footer_blocks }
    }
}

/// Renders `panel` and its `decorations` in the view mode of `screen`.
pub(super) fn render_step(
    panel: &StepPanel,
    decorations: StepDecorations,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    match screen.view {
        ViewMode::Full if screen.is_interactive => {
            render_full_panel(panel, decorations, localizer, screen)
        }
        ViewMode::Brief if screen.is_interactive => {
            render_brief_step(panel, decorations, localizer, screen)
        }
        ViewMode::Full | ViewMode::Brief | ViewMode::Plain => {
            render_plain_step(panel, decorations, localizer, screen)
        }
    }
}

/// Renders `panel` with its board and sidebar, regardless of the view mode of `screen`.
pub(super) fn render_full_panel(
    panel: &StepPanel,
    decorations: StepDecorations,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let sidebar = Sidebar::from_panel(panel);
    let text = decorations.into_panel_text(panel, localizer);
    render_panel(panel.visible_board(), BoardZoom::Overview, &sidebar, text, localizer, screen)
}

/// Renders `panel` without a board: the selected frame, the current line and the caption.
fn render_brief_step(
    panel: &StepPanel,
    decorations: StepDecorations,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let text = decorations.into_panel_text(panel, localizer);
    let mut lines = vec![text.header];
    lines.extend(render_visible_stack(panel, BRIEF_STACK_ROWS, localizer, screen));
    if panel.visibility.has_code {
        let code_view = &panel.code_view;
        lines.extend(code::render_excerpt(code_view, &code_view.select_excerpt(1)));
    }
    lines.extend(text.caption_lines);
    lines.extend(text.footer_blocks.concat());
    lines
}

/// Renders `panel` as one summary line, or as its stack if the narration is hidden.
fn render_plain_step(
    panel: &StepPanel,
    decorations: StepDecorations,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let mut lines = Vec::from_iter(decorations.header);
    if decorations.narration_mode != NarrationMode::Hidden {
        lines.push(panel.to_summary_line(decorations.notice, localizer));
    } else if !panel.stack.rows.is_empty() {
        lines.extend(render_visible_stack(panel, screen.height, localizer, screen));
    }
    lines.extend(decorations.footer_blocks.concat());
    lines
}

/// Renders the stack of `panel` in `max_rows` rows, or nothing if the panel hides it.
fn render_visible_stack(
    panel: &StepPanel,
    max_rows: usize,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    if !panel.visibility.has_stack {
        return Vec::new();
    }
    stack::render_collapsed_stack(&panel.stack, screen.layout_width(), max_rows, localizer)
}
