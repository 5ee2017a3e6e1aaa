//! Reading a roster or earlier grades from a workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Xlsx};
use zip::ZipArchive;

use crate::export::{SheetCells, SpreadsheetCell};
use crate::grading::roster::{
    MAX_COLUMNS, MAX_ROWS, RosterRow, RosterSheet, build_roster_limit_error, format_number_cell,
};
use crate::i18n::{Message, msg};
use crate::store::files::MIB;

/// More than a roster of 5,000 students with 50 columns needs.
const MAX_UNPACKED_MIB: usize = 64;

/// The first bytes of a zip archive, such as an `.xlsx` or `.ods` file.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The first bytes of an OLE compound file, such as an `.xls` file.
const OLE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Returns whether `bytes` start with a workbook's signature. The extension is unreliable: systems
/// export many table formats as `.xls`.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(OLE_SIGNATURE)
}

/// Fails if the zip archive in `bytes` unpacks to more than the limit, whatever sizes it declares.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Message> {
    // An `.xls` file is not compressed.
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return Ok(()) };
    let mut remaining_bytes = (MAX_UNPACKED_MIB * MIB) as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| msg!("workbook-damaged"))?;
        let entry_bytes = io::copy(&mut entry.take(remaining_bytes + 1), &mut io::sink())
            .map_err(|_| msg!("workbook-damaged"))?;
        if entry_bytes > remaining_bytes {
            return Err(msg!("workbook-too-large", limit = MAX_UNPACKED_MIB));
        }
        remaining_bytes -= entry_bytes;
    }
    Ok(())
}

/// Returns whether the `.xlsx` file in `bytes` has cell comments, charts or pictures.
pub fn has_annotations(bytes: &[u8]) -> bool {
    let Ok(archive) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    archive
        .file_names()
        .flatten()
        .any(|name| name.contains("comments") || name.contains("drawings"))
}

/// Returns the cells of every sheet of the `.xlsx` file in `bytes`, or `None` if it is unreadable.
pub fn read_cells(bytes: &[u8]) -> Option<Vec<SheetCells>> {
    check_unpacked_size(bytes).ok()?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).ok()?;
    let mut sheets: Vec<SheetCells> = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        let mut rows: BTreeMap<u32, BTreeMap<usize, SpreadsheetCell>> = BTreeMap::new();
        if sheet.typ == SheetType::WorkSheet {
            let mut cell_reader = workbook.worksheet_cells_reader(&sheet.name).ok()?;
            while let Some(cell) = cell_reader.next_cell_with_formula().ok()? {
                let (row_index, column) = cell.pos;
                let text = Data::from(cell.value).to_string();
                if !text.is_empty() || cell.formula.is_some() {
                    let cell =
                        SpreadsheetCell { text, formula: cell.formula, row_number: row_index + 1 };
                    rows.entry(row_index).or_default().insert(column as usize, cell);
                }
            }
        }
        sheets.push(SheetCells { name: sheet.name, rows: rows.into_values().collect() });
    }
    Some(sheets)
}

/// Returns the visible worksheets of the workbook in `bytes`.
pub fn read_roster_sheets(bytes: &[u8]) -> Result<Vec<RosterSheet>, Message> {
    check_unpacked_size(bytes)?;
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| msg!("workbook-damaged"))?;
    let mut sheets: Vec<RosterSheet> = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let rows = read_roster_rows(&mut workbook, &sheet.name)?;
            sheets.push(RosterSheet { name: Some(sheet.name), rows });
        }
    }
    Ok(sheets)
}

/// Returns the non-empty rows of the sheet `sheet_name` in `workbook`.
fn read_roster_rows(
    workbook: &mut Sheets<Cursor<&[u8]>>,
    sheet_name: &str,
) -> Result<Vec<RosterRow>, Message> {
    let mut rows: Vec<RosterRow> = Vec::new();
    if let Sheets::Xlsx(workbook) = workbook {
        // The cells are streamed, since one cell at a high index makes a dense range very large.
        let mut cell_reader =
            workbook.worksheet_cells_reader(sheet_name).map_err(|_| msg!("workbook-damaged"))?;
        while let Some(cell) = cell_reader.next_cell().map_err(|_| msg!("workbook-damaged"))? {
            let (row_index, column) = cell.get_position();
            let value = Data::from(cell.get_value().clone());
            add_roster_cell(&mut rows, row_index as usize, column as usize, &value)?;
        }
    } else {
        let range = workbook.worksheet_range(sheet_name).map_err(|_| msg!("workbook-damaged"))?;
        let (first_row, first_column) = range.start().unwrap_or_default();
        for (row_offset, column_offset, value) in range.used_cells() {
            let row_index = first_row as usize + row_offset;
            add_roster_cell(&mut rows, row_index, first_column as usize + column_offset, value)?;
        }
    }
    Ok(rows)
}

/// Adds `value` at `row_index` and `column`, which are zero-based, to the last of `rows` or to a new
/// row. Fails if there are then too many rows.
fn add_roster_cell(
    rows: &mut Vec<RosterRow>,
    row_index: usize,
    column: usize,
    value: &Data,
) -> Result<(), Message> {
    if *value == Data::Empty || column >= MAX_COLUMNS {
        return Ok(());
    }
    let line_number = row_index + 1;
    let mut row = rows
        .pop_if(|row| row.line_number == line_number)
        .unwrap_or(RosterRow { line_number, cells: Vec::new() });
    if row.cells.len() <= column {
        row.cells.resize(column + 1, String::new());
    }
    row.cells[column] = match value {
        Data::Float(number) => format_number_cell(*number),
        _ => value.to_string(),
    };
    rows.push(row);
    if rows.len() > MAX_ROWS {
        return Err(build_roster_limit_error());
    }
    Ok(())
}
