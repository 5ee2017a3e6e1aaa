//! Lays out a command's output for a screen.

use super::board::{self, BoardZoom, MIN_BOARD_ROWS};
use super::cell_explanation::render_cell_explanation;
use super::panel::{self, PanelText};
use super::screen::{PROMPT_ROWS, Screen};
use super::sidebar::Sidebar;
use super::step::{self, StepDecorations};
use super::text_layout::{measure_height, render_table};
use super::{code, slide, stack, tree};
use crate::notation::ViewMode;
use crate::view::{
    BoardView, Localizer, MainView, ScreenUpdate, StyledLine, ViewBlock, ViewOutput,
};

/// The largest side at which a zoomed board uses the slide layout, which does not preserve labels.
const MAX_ZOOMED_SLIDE_SIDE: i64 = 8;

/// A checked board of this side keeps its labels even if the findings then do not fit the screen.
const LABEL_PRIORITY_SIDE: i64 = 16;

/// Returns the lines that show `output` on `screen`. They may still need wrapping.
pub fn render_output(
    output: &ViewOutput,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let mut lines = render_page(output, localizer, screen);
    if output.update == ScreenUpdate::Slide {
        // The padding keeps the prompt in the last row on every slide.
        let padding_rows = screen.height.saturating_sub(1 + measure_height(&lines, screen.width));
        lines.resize(lines.len() + padding_rows, StyledLine::default());
    }
    if screen.is_interactive
        && let Some(summary_line) = &output.summary_line
    {
        // The summary is repeated at the end if it would be outside the viewport.
        let summary_index = lines.iter().position(|line| line == summary_line).unwrap_or(0);
        if measure_height(&lines[summary_index..], screen.width) >= screen.height {
            lines.push(summary_line.clone());
        }
    }
    lines
}

/// Renders the header, the main view and the footer of `output`.
fn render_page(output: &ViewOutput, localizer: &Localizer, screen: Screen) -> Vec<StyledLine> {
    let footer_blocks: Vec<Vec<StyledLine>> =
        output.footer.iter().map(|block| render_block(block, localizer, screen)).collect();
    if output.update == ScreenUpdate::Slide
        && let Some(lines) = try_render_slide(output, &footer_blocks, localizer, screen)
    {
        return lines;
    }
    let header = output.header.clone();
    match &output.main_view {
        MainView::Step { panel, narration, notice } => {
            let decorations = StepDecorations {
                header,
                narration_mode: *narration,
                notice: notice.as_ref(),
                footer_blocks,
            };
            step::render_step(panel, decorations, localizer, screen)
        }
        MainView::Board { board_view, is_zoomed, code } => {
            let zoom = BoardZoom::from_flag(*is_zoomed);
            if screen.is_interactive && screen.view != ViewMode::Plain {
                let sidebar = Sidebar::from_code(code.as_deref());
                let text = PanelText::without_caption(header, footer_blocks);
                return panel::render_panel(
                    Some(board_view),
                    zoom,
                    &sidebar,
                    text,
                    localizer,
                    screen,
                );
            }
            let board_lines =
                board::render_standalone_board(board_view, PROMPT_ROWS, zoom, localizer, screen);
            [Vec::from_iter(header), board_lines, footer_blocks.concat()].concat()
        }
        MainView::Blocks(blocks) => {
            let header_lines = Vec::from_iter(header);
            let footer_lines = footer_blocks.concat();
            let mut body_screen = screen;
            if output.header.is_some() {
                // The blocks shrink so that the header, the footer and the prompt fit too. Each
                // block subtracts `PROMPT_ROWS` itself, which is compensated for here.
                let reserved_rows = 1
                    + measure_height(&header_lines, screen.width)
                    + measure_height(&footer_lines, screen.width);
                body_screen.height = screen.height.saturating_sub(reserved_rows) + PROMPT_ROWS;
            }
            [header_lines, render_blocks(blocks, localizer, body_screen), footer_lines].concat()
        }
    }
}

/// Renders `output` as a slide above `footer_blocks`, or returns `None` if its main view has no
/// slide layout or `screen` is too small.
fn try_render_slide(
    output: &ViewOutput,
    footer_blocks: &[Vec<StyledLine>],
    localizer: &Localizer,
    screen: Screen,
) -> Option<Vec<StyledLine>> {
    let header = output.header.clone();
    let footer_blocks = footer_blocks.to_vec();
    match &output.main_view {
        MainView::Step { panel, narration, notice } => {
            let decorations = StepDecorations {
                header,
                narration_mode: *narration,
                notice: notice.as_ref(),
                footer_blocks,
            };
            let text = decorations.into_panel_text(panel, localizer);
            let sidebar = Sidebar::from_panel(panel);
            slide::render_slide(panel.visible_board(), &sidebar, &text, localizer, screen)
        }
        MainView::Board { board_view, code, is_zoomed }
            if !is_zoomed || board_view.side <= MAX_ZOOMED_SLIDE_SIDE =>
        {
            let sidebar = Sidebar::from_code(code.as_deref());
            let text = PanelText::without_caption(header, footer_blocks);
            slide::render_slide(Some(board_view), &sidebar, &text, localizer, screen)
        }
        MainView::Board { .. } | MainView::Blocks(_) => None,
    }
}

fn render_blocks(blocks: &[ViewBlock], localizer: &Localizer, screen: Screen) -> Vec<StyledLine> {
    blocks.iter().flat_map(|block| render_block(block, localizer, screen)).collect()
}

fn render_block(block: &ViewBlock, localizer: &Localizer, screen: Screen) -> Vec<StyledLine> {
    match block {
        ViewBlock::Line(line) => vec![line.clone()],
        ViewBlock::Question(lines) => lines.clone(),
        ViewBlock::Table { rows, indent } => {
            render_table(rows).into_iter().map(|line| line.with_indent(*indent)).collect()
        }
        ViewBlock::Panel(panel) if screen.view == ViewMode::Plain => {
            vec![panel.to_summary_line(None, localizer)]
        }
        ViewBlock::Panel(panel) => {
            step::render_full_panel(panel, StepDecorations::EMPTY, localizer, screen)
        }
        ViewBlock::Board { board_view, is_zoomed } => {
            let zoom = BoardZoom::from_flag(*is_zoomed);
            board::render_standalone_board(board_view, PROMPT_ROWS, zoom, localizer, screen)
        }
        ViewBlock::Stack(stack_view) => stack::render_full_stack(stack_view, localizer, screen),
        ViewBlock::Source(code_view) => code::render_full_listing(code_view, localizer, screen),
        ViewBlock::Excerpt(code_view) => {
            let max_rows = screen.height.saturating_sub(PROMPT_ROWS);
            let width = screen.layout_width();
            code::try_fit_listing(code_view, max_rows, width)
                .unwrap_or_else(|| code::render_fitted_excerpt(code_view, max_rows, width))
        }
        ViewBlock::Tree(tree_view) => tree::render_tree(tree_view, localizer, screen),
        ViewBlock::CellExplanation(explanation) => {
            render_cell_explanation(explanation, localizer, screen)
        }
        ViewBlock::Findings { board_view, findings } => {
            render_findings(board_view, findings, localizer, screen)
        }
    }
}

/// Renders the checked `board_view` above its `findings`.
fn render_findings(
    board_view: &BoardView,
    findings: &[ViewBlock],
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let finding_lines = render_blocks(findings, localizer, screen);
    // Showing the labels takes priority over fitting on one screen.
    let max_reserved_rows = if !screen.is_interactive {
        0
    } else if board_view.side == LABEL_PRIORITY_SIDE {
        PROMPT_ROWS
    } else {
        usize::MAX
    };
    let reserved_rows = (measure_height(&finding_lines, screen.width) + PROMPT_ROWS)
        .min(screen.height.saturating_sub(MIN_BOARD_ROWS))
        .min(max_reserved_rows);
    let zoom = BoardZoom::Zoomed;
    let mut lines =
        board::render_standalone_board(board_view, reserved_rows, zoom, localizer, screen);
    lines.extend(finding_lines);
    lines
}
