//! The table for a lab report, with one row for each tile.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use askama::Template;

use super::call_columns::{CallColumns, format_tile_cells, format_tile_label};
use super::{TextTable, markdown};
use crate::debugger::Cursor;
use crate::i18n::{msg, sanitize_char};
use crate::job;
use crate::tiler::EventKind;
use crate::view::{ExportHeading, Localizer};

/// The number of tiles between two yields.
const TILES_PER_YIELD: u64 = 1024;

/// The file format of the table.
#[derive(Clone, Copy)]
pub(super) enum TableFormat {
    Csv,
    Markdown,
    Html,
}

/// The HTML table. It uses only inline styles, because Word discards all others.
#[derive(Template)]
#[template(path = "table.html")]
struct TileTableTemplate<'a> {
    lang: &'a str,
    title: String,
    remarks: Vec<String>,
    /// The first row holds the headings.
    rows: &'a [Vec<String>],
}

/// Writes the tiles that the run of `cursor` allocates within `steps`, in `format`.
pub(super) async fn write_tile_table(
    cursor: &Cursor,
    steps: &RangeInclusive<u64>,
    format: TableFormat,
    localizer: &Localizer,
    mut writer: &mut dyn Write,
) -> io::Result<()> {
    let mut rows = vec![build_headings(cursor, localizer)];
    rows.extend(build_tile_rows(cursor, steps).await);
    match format {
        TableFormat::Csv => writer.write_all(TextTable(rows).to_csv().as_bytes()),
        TableFormat::Markdown => {
            markdown::write_header(writer, &escape_row(&rows[0]))?;
            for row in &rows[1..] {
                markdown::write_row(writer, &escape_row(row))?;
            }
            Ok(())
        }
        TableFormat::Html => {
            let ExportHeading { title, remarks } = ExportHeading::from_cursor(cursor, localizer);
            let remarks =
                remarks.iter().map(|remark| remark.chars().map(sanitize_char).collect()).collect();
            TileTableTemplate { lang: localizer.lang.tag(), title, remarks, rows: &rows }
                .write_into(&mut writer)
        }
    }
}

fn escape_row(row: &[String]) -> Vec<String> {
    row.iter().map(|cell| markdown::escape_text(cell)).collect()
}

fn build_headings(cursor: &Cursor, localizer: &Localizer) -> Vec<String> {
    let mut headings = vec![
        localizer.format_message(&msg!("table-tile")),
        localizer.format_message(&msg!("table-step")),
        localizer.format_message(&msg!("stats-depth")),
    ];
    headings.extend(CallColumns::from_cursor(cursor).list_headings(localizer));
    headings.push(localizer.format_message(&msg!("table-cells")));
    headings
}

/// Returns one row for each call that allocates a tile within `steps` and places it.
async fn build_tile_rows(cursor: &Cursor, steps: &RangeInclusive<u64>) -> Vec<Vec<String>> {
    let timeline = &cursor.timeline;
    let call_columns = CallColumns::from_cursor(cursor);
    let count_tiles = |step: u64| timeline.get_snapshot(step).step_count(EventKind::Tile);
    let start_count = count_tiles(steps.start().saturating_sub(1));
    let end_count = count_tiles(*steps.end());
    let mut listed_call_steps = HashSet::new();
    let mut rows = Vec::new();
    for ordinal in start_count + 1..=end_count {
        if ordinal.is_multiple_of(TILES_PER_YIELD) {
            let progress = (ordinal - start_count) as f64 / (end_count - start_count) as f64;
            job::yield_progress(progress).await;
        }
        let Some(step) = timeline.find_nth_step(EventKind::Tile, ordinal) else { continue };
        let snapshot = timeline.get_snapshot(step);
        let Some(frame) = snapshot.find_innermost_recursive_frame() else { continue };
        // A call that increments the counter several times has only one row.
        if !listed_call_steps.insert(frame.call_step) {
            continue;
        }
        // An increment before the base case allocates labels for calls that place no tile.
        let Some(tile) = timeline.find_placed_tile(frame) else { continue };
        let mut row = vec![
            format_tile_label(&tile, frame, cursor.config.label_scheme()),
            step.to_string(),
            snapshot.stack.len().to_string(),
        ];
        row.extend(call_columns.list_values(frame));
        row.push(format_tile_cells(&tile));
        rows.push(row);
    }
    rows
}
