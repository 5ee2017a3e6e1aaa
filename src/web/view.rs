//! Converts the app's output to the page's views.

use super::panes::{build_board_pane, build_code_pane, build_step_panes};
use super::protocol::{PanesJson, TextBlockJson, ViewJson};
use super::text::{build_example_line, build_line, build_lines, build_paragraph};
use crate::debugger::Cursor;
use crate::i18n::Diagnostic;
use crate::lesson::PanelVisibility;
use crate::render::{self, Screen};
use crate::view::{
    BoardView, Localizer, MainView, NarrationMode, SpanStyle, StepPanel, StyledLine, ViewBlock,
    ViewOutput,
};

/// Converts `output` to a view: boards, stacks and listings go to the panes, and the rest is text.
pub(super) fn build_view(output: ViewOutput, localizer: &Localizer) -> ViewJson {
    let header = output.header.map(|line| line.to_plain_text());
    let mut builder =
        ViewJsonBuilder { view: ViewJson { header, ..Default::default() }, localizer };
    builder.add_main_view(output.main_view);
    builder.add_blocks(output.footer);
    builder.view
}

/// Converts the `output` of `check` to a view.
///
/// `check` moves the session to the step of `cursor`, so this view replaces the previous step's
/// text and panes. It shows a student's program with `error_lines` flagged.
pub(super) fn build_verdict_view(
    mut output: ViewOutput,
    cursor: &Cursor,
    visibility: PanelVisibility,
    error_lines: Vec<usize>,
    localizer: &Localizer,
) -> ViewJson {
    let mut panel = StepPanel::with_visibility(cursor, visibility);
    let is_program_report = cursor.config.has_user_program();
    if is_program_report {
        move_inference_summary_to_footer(&mut output);
    }
    output.header = Some(localizer.format_plain(panel.status.clone()));

    let mut view = build_view(output, localizer);
    let panes = view.panes.get_or_insert_default();
    if panes.board.is_none()
        && let Some(board_view) = &panel.board_view
    {
        panes.board = Some(build_board_pane(board_view, localizer));
    }
    if is_program_report {
        if let Some(&first_error_line) = error_lines.first() {
            panel.code_view.current_line = first_error_line;
        }
        panel.code_view.flagged_lines = error_lines;
        panes.code = Some(build_code_pane(&panel.code_view));
    }
    view
}

/// Moves the first line of a program report, which describes the inferred parameter roles, to the
/// footer. A mobile viewport has only a few lines, and the verdict must be among them.
fn move_inference_summary_to_footer(output: &mut ViewOutput) {
    if let MainView::Blocks(blocks) = &mut output.main_view
        && let Some(ViewBlock::Line(first_line)) = blocks.first()
        && output.summary_line.as_ref() != Some(first_line)
    {
        output.footer.push(blocks.remove(0));
    }
}

/// Returns a view that appends `line` below the main text.
pub(super) fn build_message_view(line: &StyledLine) -> ViewJson {
    ViewJson { blocks: vec![build_paragraph(line)], ..Default::default() }
}

/// Returns a view of the machine-readable `line`, such as the output of `show json`.
pub(super) fn build_data_view(line: &str) -> ViewJson {
    let lines = vec![build_line(&StyledLine::from_plain_text(line))];
    ViewJson { blocks: vec![TextBlockJson::Preformatted(lines)], ..Default::default() }
}

/// Returns a view of `diagnostic`. Its source excerpt is preformatted, so that the caret aligns.
pub(super) fn build_diagnostic_view(diagnostic: &Diagnostic, localizer: &Localizer) -> ViewJson {
    let lines = render::render_diagnostic(diagnostic, localizer, Screen::PIPE);
    let message = TextBlockJson::Paragraph(build_example_line(&lines[0]));
    let excerpt = TextBlockJson::Preformatted(build_lines(&lines[1..]));
    ViewJson { blocks: vec![message, excerpt], ..Default::default() }
}

/// Accumulates one view. Text is appended, and a block that sets the panes replaces earlier ones.
struct ViewJsonBuilder<'a> {
    view: ViewJson,
    localizer: &'a Localizer,
}

impl ViewJsonBuilder<'_> {
    fn add_main_view(&mut self, main_view: MainView) {
        let localizer = self.localizer;
        match main_view {
            MainView::Step { panel, narration, notice } => {
                if self.view.header.is_none() {
                    let status = localizer.format_plain(panel.status.clone());
                    self.view.header = Some(status.to_plain_text());
                }
                if narration == NarrationMode::Full {
                    self.add_caption(&panel);
                }
                if let Some(notice) = notice {
                    self.add_paragraph(&localizer.format_line(&notice, SpanStyle::Current));
                }
                self.view.panes = Some(build_step_panes(&panel, localizer));
            }
            MainView::Board { board_view, code, .. } => {
                self.view.panes = Some(PanesJson {
                    board: Some(build_board_pane(&board_view, localizer)),
                    stack: None,
                    code: code.as_deref().map(build_code_pane),
                });
            }
            MainView::Blocks(blocks) => {
                // A view with a header replaces the whole screen, including the panes.
                if self.view.header.is_some() {
                    self.view.panes = Some(PanesJson::default());
                }
                self.add_blocks(blocks);
            }
        }
    }

    fn add_blocks(&mut self, blocks: Vec<ViewBlock>) {
        for block in blocks {
            self.add_block(block);
        }
    }

    fn add_block(&mut self, block: ViewBlock) {
        match block {
            ViewBlock::Line(line) => self.add_paragraph(&line),
            ViewBlock::Question(lines) => self.add_paragraphs(&lines),
            ViewBlock::Table { rows, .. } => self.add_table(&rows),
            ViewBlock::Panel(panel) => {
                self.view.panes = Some(build_step_panes(&panel, self.localizer));
                self.add_caption(&panel);
            }
            ViewBlock::Board { board_view, .. } => self.show_board_only(&board_view),
            ViewBlock::Excerpt(code_view) => {
                let code = Some(build_code_pane(&code_view));
                self.view.panes = Some(PanesJson { code, ..Default::default() });
            }
            ViewBlock::CellExplanation(explanation) => {
                self.show_board_only(&explanation.board_view);
                self.add_paragraphs(&explanation.description);
                self.add_paragraphs(&explanation.call_chain);
                self.add_paragraph(&explanation.footer);
            }
            ViewBlock::Findings { board_view, findings } => {
                self.show_board_only(&board_view);
                self.add_blocks(findings);
            }
            ViewBlock::Stack(_) | ViewBlock::Source(_) | ViewBlock::Tree(_) => {
                let output = ViewOutput::from_blocks(vec![block]);
                let lines = render::render_output(&output, self.localizer, Screen::PIPE);
                self.view.blocks.push(TextBlockJson::Preformatted(build_lines(&lines)));
            }
        }
    }

    /// Shows `board_view`, and hides the stack and code panes.
    fn show_board_only(&mut self, board_view: &BoardView) {
        let board = Some(build_board_pane(board_view, self.localizer));
        self.view.panes = Some(PanesJson { board, ..Default::default() });
    }

    fn add_caption(&mut self, panel: &StepPanel) {
        self.add_paragraph(&self.localizer.format_plain(panel.caption().clone()));
    }

    fn add_paragraph(&mut self, line: &StyledLine) {
        self.view.blocks.push(build_paragraph(line));
    }

    fn add_paragraphs(&mut self, lines: &[StyledLine]) {
        self.view.blocks.extend(lines.iter().map(build_paragraph));
    }

    /// Adds `rows` as a table, or as paragraphs if there is only one column.
    fn add_table(&mut self, rows: &[Vec<StyledLine>]) {
        if rows.iter().all(|row| row.len() == 1) {
            self.view.blocks.extend(rows.iter().flatten().map(build_paragraph));
        } else {
            let table_rows = rows.iter().map(|row| build_lines(row)).collect();
            self.view.blocks.push(TextBlockJson::Table(table_rows));
        }
    }
}
