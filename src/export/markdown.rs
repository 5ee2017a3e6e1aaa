//! The Markdown lab report: the table of calls, the board and the notes.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::call_columns::{CallColumns, format_tile_cells, format_tile_label};
use crate::debugger::{Cursor, Note, RunKey};
use crate::i18n::{Message, msg, sanitize_char};
use crate::job;
use crate::view::{
    BoardCellContent, BoardView, ExportHeading, Localizer, StepPanel, describe_note_position,
};

/// The side of the largest board that is written in full.
const MAX_FULL_BOARD_SIDE: i64 = 64;

/// The side of the viewport through which a larger board is written.
const VIEWPORT_SIDE: i64 = 8;

/// The number of table rows between two yields.
const CALLS_PER_YIELD: u64 = 256;

/// Escapes `text` so that no Markdown renderer interprets it as markup, a link or HTML.
pub(super) fn escape_text(text: &str) -> String {
    let mut escaped_text = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '<' => escaped_text.push_str("&lt;"),
            '>' => escaped_text.push_str("&gt;"),
            '&' => escaped_text.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' | '!' | ':' | '@' => {
                escaped_text.push('\\');
                escaped_text.push(character);
            }
            _ => escaped_text.push(sanitize_char(character)),
        }
    }
    escaped_text
}

fn format_escaped(message: Message, localizer: &Localizer) -> String {
    escape_text(&localizer.format_message(&message))
}

/// Writes one table row. `cells` must already be escaped.
pub(super) fn write_row(writer: &mut dyn Write, cells: &[String]) -> io::Result<()> {
    for cell in cells {
        write!(writer, "| {cell} ")?;
    }
    writeln!(writer, "|")
}

/// Writes the header row and the delimiter row of a table. `headings` must already be escaped.
pub(super) fn write_header(writer: &mut dyn Write, headings: &[String]) -> io::Result<()> {
    write_row(writer, headings)?;
    writeln!(writer, "{}|", "|---".repeat(headings.len()))
}

/// Writes the report on `steps` of the run of `cursor`, ending with `notes`.
pub(super) async fn write_report(
    cursor: &Cursor,
    steps: &RangeInclusive<u64>,
    notes: &[&Note],
    localizer: &Localizer,
    writer: &mut dyn Write,
) -> io::Result<()> {
    let ExportHeading { title, remarks } = ExportHeading::from_cursor(cursor, localizer);
    writeln!(writer, "# {title}\n")?;
    for remark in &remarks {
        writeln!(writer, "{}\n", escape_text(remark))?;
    }
    writeln!(writer, "## {}\n", format_escaped(msg!("table-calls"), localizer))?;
    write_call_table(cursor, steps, localizer, writer).await?;

    let last_step = *steps.end();
    let panel = StepPanel::from_cursor(&cursor.with_step(last_step));
    if panel.has_crashed {
        writeln!(writer, "\n{}", format_escaped(panel.narration, localizer))?;
    }
    if let Some(board_view) = &panel.board_view {
        let heading = format_escaped(msg!("table-board", step = last_step), localizer);
        writeln!(writer, "\n## {heading}\n")?;
        write_board(board_view, writer)?;
    }
    if !notes.is_empty() {
        writeln!(writer, "\n## {}\n", format_escaped(msg!("table-notes"), localizer))?;
    }
    let current_run = RunKey::from_config(&cursor.config);
    for note in notes {
        let position = format_escaped(describe_note_position(note, current_run), localizer);
        writeln!(writer, "- **{position}** {}", escape_text(&note.text))?;
    }
    Ok(())
}

/// Writes one row for each call of the recursive function that starts within `steps`.
async fn write_call_table(
    cursor: &Cursor,
    steps: &RangeInclusive<u64>,
    localizer: &Localizer,
    writer: &mut dyn Write,
) -> io::Result<()> {
    let timeline = &cursor.timeline;
    let call_columns = CallColumns::from_cursor(cursor);
    let mut headings = vec![
        format_escaped(msg!("table-step"), localizer),
        format_escaped(msg!("stats-depth"), localizer),
    ];
    headings.extend(call_columns.list_headings(localizer).iter().map(|text| escape_text(text)));
    headings.push(format_escaped(msg!("table-tile"), localizer));
    headings.push(format_escaped(msg!("table-cells"), localizer));
    write_header(writer, &headings)?;

    let mut previous_step = steps.start().saturating_sub(1);
    let mut row_count: u64 = 0;
    while let Some(step) = timeline.find_next_recursive_call(previous_step)
        && steps.contains(&step)
    {
        if row_count.is_multiple_of(CALLS_PER_YIELD) {
            let step_count = (steps.end() - steps.start()).max(1);
            job::yield_progress((step - steps.start()) as f64 / step_count as f64).await;
        }
        let snapshot = timeline.get_snapshot(step);
        let frame = snapshot.top_frame().expect("a call step has a frame");
        let mut row = vec![step.to_string(), snapshot.stack.len().to_string()];
        row.extend(call_columns.list_values(frame).iter().map(|text| escape_text(text)));
        match timeline.find_placed_tile(frame) {
            Some(tile) => {
                row.push(format_tile_label(&tile, frame, cursor.config.label_scheme()));
                row.push(format_tile_cells(&tile));
            }
            None => row.extend([String::new(), String::new()]),
        }
        write_row(writer, &row)?;
        previous_step = step;
        row_count += 1;
    }
    Ok(())
}

/// Writes `board_view` as a table with row and column numbers.
fn write_board(board_view: &BoardView, writer: &mut dyn Write) -> io::Result<()> {
    let visible_side =
        if board_view.side <= MAX_FULL_BOARD_SIDE { board_view.side } else { VIEWPORT_SIDE };
    let origin = board_view.compute_viewport_origin(visible_side, visible_side);
    let mut headings = vec![String::new()];
    headings.extend((0..visible_side).map(|offset| (origin.col + offset).to_string()));
    write_header(writer, &headings)?;
    for row_offset in 0..visible_side {
        let mut row = vec![format!("**{}**", origin.row + row_offset)];
        for column_offset in 0..visible_side {
            let cell_view = board_view.get_cell(origin.offset_by(row_offset, column_offset));
            let is_special = cell_view.content == BoardCellContent::Special;
            row.push(if is_special { "■".to_owned() } else { cell_view.label });
        }
        write_row(writer, &row)?;
    }
    Ok(())
}
