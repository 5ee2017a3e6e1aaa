//! Grading into an existing workbook, preserving the teacher's manual edits.

use std::path::{Path, PathBuf};

use super::workbook;
use crate::export::read_manual_scores;
use crate::grading::Gradebook;
use crate::i18n::{Diagnostic, msg};
use crate::store::files::{self, MAX_FILE_BYTES};
use crate::terminal::TerminalHost;

/// The file that `--out` is about to replace.
pub(super) struct ExistingWorkbook<'a> {
    path: &'a Path,
}

impl<'a> ExistingWorkbook<'a> {
    /// Returns `None` if there is no file at `path`, or an empty one.
    pub fn from_path(path: &'a Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        if !metadata.is_file() || metadata.len() == 0 {
            return None;
        }
        Some(Self { path })
    }

    /// Copies the manual scores into `gradebook`. An edited or unreadable workbook is backed up.
    pub fn import_manual_scores(
        &self,
        host: &mut TerminalHost,
        gradebook: &mut Gradebook,
    ) -> Result<(), Diagnostic> {
        let bytes = files::read_bytes(&*host.store, self.path, MAX_FILE_BYTES).unwrap_or_default();
        let sheets = workbook::read_cells(&bytes).unwrap_or_default();
        let localizer = host.app.create_localizer();
        let Some(edits) = read_manual_scores(&sheets, gradebook, &localizer) else {
            let backup_path = self.create_backup(host)?;
            let name = self.path.display();
            host.print_warnings([msg!(
                "gradebook-unreadable",
                name,
                backup = backup_path.display()
            )]);
            return Ok(());
        };
        let has_other_edits = edits.has_other_edits || workbook::has_annotations(&bytes);
        if edits.score_count > 0 || has_other_edits {
            let backup_path = self.create_backup(host)?;
            host.print_warnings([msg!(
                "gradebook-scores-preserved",
                count = edits.score_count,
                backup = backup_path.display()
            )]);
        }
        if has_other_edits {
            host.print_warnings([msg!("gradebook-other-edits")]);
        }
        gradebook.apply_manual_scores(edits.rows);
        Ok(())
    }

    /// Copies the workbook to the first unused `NAME.backup-N.xlsx`, and returns that path.
    fn create_backup(&self, host: &TerminalHost) -> Result<PathBuf, Diagnostic> {
        let mut candidates = (1_u32..)
            .map(|backup_number| self.path.with_extension(format!("backup-{backup_number}.xlsx")));
        let backup_path = candidates.find(|path| !host.store.exists(path)).unwrap_or_default();
        std::fs::copy(self.path, &backup_path)
            .map_err(|error| files::build_write_error(&backup_path, &error))?;
        Ok(backup_path)
    }
}

/// Returns whether `path` has the file name of a backup of `workbook_path`.
pub(super) fn is_backup_name(path: &Path, workbook_path: &Path) -> bool {
    let prefix = format!("{}.backup-", workbook_path.file_stem().unwrap_or_default().display());
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    file_name.starts_with(&prefix) && file_name.ends_with(".xlsx")
}
