//! The counts of a run, for `show stats`.

use super::{Localizer, SpanStyle, StyledLine, ViewBlock};
use crate::debugger::{Cursor, RunTotals, Snapshot};
use crate::i18n::{Message, msg};
use crate::tiler::{EventKind, Problem};

/// One quantity of the table.
struct StatsRow {
    name: Message,
    current_count: u64,
    total_count: u64,
    /// The total for the textbook algorithm, as a function of `k`.
    formula: &'static str,
}

/// Builds the table of current and total counts. Totals from closed forms are shown with their
/// formulas and with the recurrence.
pub(super) fn build_stats_view(cursor: &Cursor, localizer: &Localizer) -> Vec<ViewBlock> {
    let totals = cursor.timeline.compute_totals();
    let table = build_table(&cursor.snapshot, totals, localizer);
    let problem = match cursor.timeline.problem() {
        Some(problem) if totals.is_closed_form => problem,
        _ => return vec![table],
    };
    let title = msg!("stats-title", side = problem.side(), k = problem.side_exponent());
    let mut blocks = vec![localizer.format_strong(title).into(), table];
    blocks.extend(ViewBlock::from_lines(format_recurrence(problem, localizer)));
    if !cursor.timeline.is_correct() {
        blocks.push(localizer.format_dim(msg!("stats-bug")).into());
    }
    blocks
}

fn list_rows(snapshot: &Snapshot, totals: RunTotals) -> Vec<StatsRow> {
    let create_row = |name, current_count, total_count, formula| StatsRow {
        name,
        current_count,
        total_count,
        formula,
    };
    let mut rows = vec![
        create_row(msg!("stats-steps"), snapshot.step, totals.step_count, ""),
        create_row(msg!("stats-calls"), snapshot.call_count, totals.call_count, "(4^(k+1) - 1)/3"),
    ];
    if snapshot.board.is_some() {
        let tile_count = snapshot.step_count(EventKind::Tile);
        let mark_count = snapshot.step_count(EventKind::Mark);
        rows.push(create_row(msg!("stats-tiles"), tile_count, totals.tile_count, "(4^k - 1)/3"));
        rows.push(create_row(msg!("stats-cells"), mark_count, totals.mark_count, "4^k - 1"));
    }
    let depth = snapshot.stack.len() as u64;
    rows.push(create_row(msg!("stats-depth"), depth, totals.max_depth as u64, "k + 1"));
    rows
}

fn build_table(snapshot: &Snapshot, totals: RunTotals, localizer: &Localizer) -> ViewBlock {
    let mut header = vec![
        StyledLine::default(),
        localizer.format_dim(msg!("stats-current")),
        localizer.format_dim(msg!("stats-total")),
    ];
    if totals.is_closed_form {
        header.push(localizer.format_dim(msg!("stats-closed-form")));
    }
    let mut rows = vec![header];
    for row in list_rows(snapshot, totals) {
        let mut cells = vec![
            localizer.format_plain(row.name),
            StyledLine::new(row.current_count.to_string(), SpanStyle::Strong),
            StyledLine::from_plain_text(row.total_count.to_string()),
        ];
        if totals.is_closed_form {
            cells.push(StyledLine::new(row.formula, SpanStyle::Dim));
        }
        rows.push(cells);
    }
    ViewBlock::Table { rows, indent: 0 }
}

/// Formats the recurrence for the tile count, in general and for `problem`.
fn format_recurrence(problem: Problem, localizer: &Localizer) -> [StyledLine; 3] {
    let exponent = problem.side_exponent();
    let tile_count = problem.tiles();
    let instance = if exponent == 0 {
        String::new()
    } else {
        let quadrant_tile_count = tile_count / 4;
        format!(
            "T({exponent}) = 4T({}) + 1 = 4 × {quadrant_tile_count} + 1 = {tile_count}",
            exponent - 1
        )
    };
    [
        localizer.format_plain(msg!("stats-recurrence")),
        StyledLine::from_plain_text("T(k) = 4T(k-1) + 1, T(0) = 0").with_indent(2),
        StyledLine::from_plain_text(instance).with_indent(2),
    ]
}
