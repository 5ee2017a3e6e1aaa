//! Paths of the binary under test and of the project's files.

use std::path::{Path, PathBuf};

/// Returns the path of the binary under test.
///
/// `TROMINO_UNDER_TEST` overrides it, for example with a script that runs the Windows build in Wine.
pub fn get_binary_path() -> String {
    std::env::var("TROMINO_UNDER_TEST").unwrap_or(env!("CARGO_BIN_EXE_tromino").into())
}

/// Returns the absolute form of `relative_path`, which is relative to the package root.
pub fn get_project_path(relative_path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative_path)
}

/// Reads the UTF-8 file at `relative_path`, which is relative to the package root.
pub fn read_project_file(relative_path: &str) -> String {
    std::fs::read_to_string(get_project_path(relative_path)).unwrap()
}

/// Returns the part of `file_name` after its last dot.
pub fn get_extension(file_name: &str) -> &str {
    file_name.rsplit('.').next().unwrap()
}
