//! The view for each `show` command.

use strum::VariantArray;

use super::notes::build_note_table;
use super::stats::build_stats_view;
use super::{
    BoardView, CallTreeView, CellExplanation, Localizer, SpanStyle, StackView, StepPanel,
    StyledLine, ViewBlock, narration,
};
use crate::command::ShowCommand;
use crate::debugger::{Cursor, Session, SessionConfig};
use crate::i18n::{Message, msg};
use crate::lesson::PanelVisibility;
use crate::notation::{Setting, Settings};
use crate::tiler::{Breakpoint, NamedBug};

/// Builds the view for `command`, without what `visibility` hides.
///
/// `show json` prints data and has no view, so on a lesson page it shows the panel.
pub fn build_show_view(
    session: &Session,
    command: ShowCommand,
    visibility: PanelVisibility,
    localizer: &Localizer,
) -> Vec<ViewBlock> {
    let cursor = &session.cursor;
    let block = match command {
        ShowCommand::Panel | ShowCommand::Json => {
            ViewBlock::Panel(Box::new(StepPanel::with_visibility(cursor, visibility)))
        }
        ShowCommand::Board(_) if cursor.snapshot.board.is_none() => return Vec::new(),
        ShowCommand::Board(focus) => {
            let mut board_view = BoardView::from_cursor(cursor, focus);
            if !visibility.has_pending_marks {
                board_view = board_view.without_pending_cells();
            }
            ViewBlock::Board { board_view, is_zoomed: focus.is_some() }
        }
        ShowCommand::Stack if visibility.is_iterative => {
            let visibility = PanelVisibility { has_call_sites: true, ..visibility };
            ViewBlock::Stack(StepPanel::with_visibility(cursor, visibility).stack)
        }
        ShowCommand::Stack => ViewBlock::Stack(StackView::from_cursor(cursor)),
        ShowCommand::Code => {
            ViewBlock::Source(StepPanel::with_visibility(cursor, visibility).code_view)
        }
        ShowCommand::Tree => ViewBlock::Tree(CallTreeView(cursor.clone())),
        ShowCommand::Breakpoints => build_breakpoint_table(&cursor.config, localizer),
        ShowCommand::Notes => build_note_table(session, localizer),
        ShowCommand::ExplainCell(cell) => match CellExplanation::new(cursor, cell, localizer) {
            Some(explanation) => ViewBlock::CellExplanation(Box::new(explanation)),
            None => localizer.format_plain(cursor.describe_unwritten_cell(cell)).into(),
        },
        ShowCommand::Stats => return build_stats_view(cursor, localizer),
        ShowCommand::Settings => return build_settings_view(&cursor.config, 0, localizer),
        ShowCommand::Bugs => return build_bug_list(cursor, localizer),
        ShowCommand::Explain => return build_explanation_view(cursor, localizer),
    };
    vec![block]
}

/// Builds the position, the summary and the numbered details of the current step.
fn build_explanation_view(cursor: &Cursor, localizer: &Localizer) -> Vec<ViewBlock> {
    let explanation = narration::explain_step(cursor);
    let mut lines = vec![
        localizer.format_strong(narration::describe_position(cursor)),
        localizer.format_plain(explanation.summary),
    ];
    for (detail, detail_number) in explanation.details.into_iter().zip(1..) {
        let prefix = StyledLine::new(format!("{detail_number}. "), SpanStyle::Dim);
        lines.push(prefix.append_line(localizer.format_plain(detail)).with_hanging_indent(3));
    }
    ViewBlock::from_lines(lines)
}

/// Builds the table of the breakpoints and bookmarks in `config`.
fn build_breakpoint_table(config: &SessionConfig, localizer: &Localizer) -> ViewBlock {
    let mut rows = Vec::new();
    for (breakpoint_number, breakpoint) in &config.breakpoints {
        let command = if matches!(breakpoint, Breakpoint::Watch(_)) { "watch" } else { "break" };
        let condition = localizer.names.format_breakpoint(breakpoint);
        rows.push([
            StyledLine::new(breakpoint_number.to_string(), SpanStyle::Strong),
            StyledLine::from_plain_text(format!("{command} {condition}")),
        ]);
    }
    for (name, step) in &config.bookmarks {
        rows.push([
            StyledLine::new(name, SpanStyle::Strong),
            localizer.format_plain(msg!("bookmark-at", step)),
        ]);
    }
    if rows.is_empty() {
        return localizer.format_plain(msg!("no-breakpoints")).into();
    }
    ViewBlock::from_rows(rows, 0)
}

/// Builds the table of the settings in `config`, indented by `indent` columns.
pub(super) fn build_settings_view(
    config: &SessionConfig,
    indent: usize,
    localizer: &Localizer,
) -> Vec<ViewBlock> {
    // A command-line flag may override the language of the session.
    let effective_settings = Settings { lang: localizer.lang, ..config.settings.clone() };
    let settings = Setting::collect_all(&effective_settings, &config.program);
    let rows = settings.into_iter().map(|setting| {
        [
            StyledLine::new(setting.key(), SpanStyle::Command),
            StyledLine::new(setting.format_value(), SpanStyle::Strong),
            localizer.format_dim((setting.spec().description)()),
        ]
    });
    let usage = localizer.format_plain(msg!("settings-usage")).with_indent(indent);
    vec![ViewBlock::from_rows(rows, indent), usage.into()]
}

/// Builds the table of the bugs that can be injected, and the number of lines that are wrong now.
fn build_bug_list(cursor: &Cursor, localizer: &Localizer) -> Vec<ViewBlock> {
    if cursor.config.has_user_program() {
        return vec![localizer.format_plain(msg!("source-built-in-only")).into()];
    }
    let rows = NamedBug::VARIANTS.iter().map(|&bug| {
        [StyledLine::new(bug.name(), SpanStyle::Command), localizer.format_plain(describe_bug(bug))]
    });
    let status = if cursor.config.is_bug_hidden {
        msg!("bugs-hidden")
    } else {
        match cursor.timeline.list_buggy_lines().len() {
            0 => msg!("bugs-usage"),
            buggy_line_count => msg!("bugs-active", count = buggy_line_count),
        }
    };
    vec![ViewBlock::from_rows(rows, 0), localizer.format_plain(status).into()]
}

fn describe_bug(bug: NamedBug) -> Message {
    match bug {
        NamedBug::SharedCounter => msg!("named-bug-shared-counter"),
        NamedBug::StaleSpecial => msg!("named-bug-stale-special"),
        NamedBug::Strict => msg!("named-bug-strict"),
        NamedBug::WrongCorner => msg!("named-bug-wrong-corner"),
        NamedBug::DForT => msg!("named-bug-d-for-t"),
        NamedBug::MissingMark => msg!("named-bug-missing-mark"),
        NamedBug::SwappedCases => msg!("named-bug-swapped-cases"),
        NamedBug::EarlyReturn => msg!("named-bug-early-return"),
        NamedBug::NoBaseCase => msg!("named-bug-no-base-case"),
    }
}
