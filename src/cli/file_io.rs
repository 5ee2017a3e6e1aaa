//! Reading input files, and writing results to `--out` or to standard output.

use std::io;
use std::path::Path;

use super::arguments::OutputArgs;
use super::paths::has_extension;
use super::workbook::encode_workbook;
use crate::export::WorkbookSheet;
use crate::i18n::{Diagnostic, msg};
use crate::store::files::{self, MAX_FILE_BYTES};
use crate::terminal::TerminalHost;

/// Reads and decodes the text file at `path`.
pub(super) fn read_file(host: &TerminalHost, path: &Path) -> Result<String, Diagnostic> {
    Ok(files::read_text(&*host.store, path, MAX_FILE_BYTES)?)
}

/// Writes `text` to the file that `--out` names, or else to standard output.
pub(super) fn write_output(
    host: &mut TerminalHost,
    output: &OutputArgs,
    text: &str,
) -> Result<(), Diagnostic> {
    match &output.out {
        Some(path) => write_file(host, path, text.as_bytes(), output.force)?,
        None => host.console.write_stdout(text),
    }
    Ok(())
}

/// Writes the result of `build_sheets` if `--out` names an `.xlsx` file, and otherwise that of
/// `build_csv`.
pub(super) fn write_table_output(
    host: &mut TerminalHost,
    output: &OutputArgs,
    build_csv: impl FnOnce() -> String,
    build_sheets: impl FnOnce() -> Vec<WorkbookSheet>,
) -> Result<(), Diagnostic> {
    if let Some(path) = &output.out
        && has_extension(path, "xlsx")
    {
        let bytes = encode_workbook(&build_sheets())
            .map_err(|error| files::build_write_error(path, &io::Error::other(error)))?;
        return write_file(host, path, &bytes, output.force);
    }
    write_output(host, output, &build_csv())
}

/// Fails if `path` exists, unless `is_forced`.
pub(super) fn check_overwrite(
    host: &TerminalHost,
    path: &Path,
    is_forced: bool,
) -> Result<(), Diagnostic> {
    if !is_forced && host.store.exists(path) {
        return Err(msg!("file-exists", name = path.display()).into());
    }
    Ok(())
}

/// Writes `bytes` to `path` and reports that. An existing file is replaced only if `is_forced`.
fn write_file(
    host: &mut TerminalHost,
    path: &Path,
    bytes: &[u8],
    is_forced: bool,
) -> Result<(), Diagnostic> {
    check_overwrite(host, path, is_forced)?;
    files::write_atomically(&*host.store, path, bytes)?;
    host.show_message(msg!("exported", name = host.app.format_output_path(path)));
    Ok(())
}
