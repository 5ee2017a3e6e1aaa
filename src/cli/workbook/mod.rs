//! Reading and writing spreadsheet files.

mod reader;
mod writer;

pub(super) use reader::{has_annotations, is_workbook, read_cells, read_roster_sheets};
pub(super) use writer::encode_workbook;
