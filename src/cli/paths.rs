//! Classifying paths by name, and expanding directories and glob patterns, which Windows shells
//! pass on unexpanded.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use glob::MatchOptions;
use walkdir::WalkDir;

/// Files that operating systems, editors and compilers generate, in lower case.
const IGNORED_NAMES: [&str; 7] =
    ["a.out", "readme.md", "thumbs.db", "desktop.ini", "__macosx", "__pycache__", "cmakefiles"];
const IGNORED_SUFFIXES: [&str; 17] = [
    "~",
    ".bak",
    ".swp",
    ".exe",
    ".o",
    ".obj",
    ".class",
    ".pyc",
    ".pdb",
    ".ilk",
    ".iml",
    ".sln",
    ".vcxproj",
    ".vcxproj.filters",
    ".vcxproj.user",
    ".dsym",
    ".tlog",
];

/// Documents, images and videos, which are neither a program nor its output.
const DOCUMENT_EXTENSIONS: [&str; 20] = [
    "doc", "docx", "wps", "odt", "rtf", "pdf", "ppt", "pptx", "xls", "xlsx", "png", "jpg", "jpeg",
    "gif", "bmp", "heic", "webp", "mp4", "mov", "avi",
];

const ARCHIVE_EXTENSIONS: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

/// Directories that are a part of a project, and never a student's own.
const PROJECT_DIRECTORIES: [&str; 25] = [
    "data",
    "tromino",
    "obj",
    "out",
    "output",
    "build",
    "target",
    "dist",
    "debug",
    "release",
    "x64",
    "x86",
    "cmake-build-debug",
    "cmake-build-release",
    "src",
    "code",
    "include",
    "lib",
    "res",
    "resources",
    "test",
    "doc",
    "docs",
    "images",
    "feedback attachment(s)",
];

/// File stems that describe the content, and so do not name another student.
const GENERIC_STEMS: [&str; 23] = [
    "main",
    "solution",
    "tromino",
    "out",
    "output",
    "in",
    "input",
    "result",
    "results",
    "log",
    "test",
    "board",
    "readme",
    "report",
    "screenshot",
    "makefile",
    "cmakelists",
    "输出",
    "输入",
    "结果",
    "运行结果",
    "实验报告",
    "截图",
];

/// Returns whether `path` has the extension `expected`, ignoring ASCII case.
pub(super) fn has_extension(path: &Path, expected: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(expected))
}

/// Returns whether `name` is that of a hidden, temporary or generated file or directory.
pub(super) fn is_ignored_file(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || IGNORED_NAMES.contains(&&*name)
        || IGNORED_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}

pub(super) fn is_archive(path: &Path) -> bool {
    ARCHIVE_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

pub(super) fn is_document(path: &Path) -> bool {
    DOCUMENT_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// Returns whether the name of `path` is one such as `report.pdf` or `out2.txt`.
pub(super) fn has_generic_name(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem_without_digit = stem.strip_suffix(|character: char| character.is_ascii_digit());
    GENERIC_STEMS.contains(&stem_without_digit.unwrap_or(&stem))
}

/// Returns whether the name of `path` is one such as `src` or `build`.
pub(super) fn is_project_directory(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    // The comparison with `bin` is case-sensitive, because `Bin` is also a given name.
    name == "bin"
        || PROJECT_DIRECTORIES.iter().any(|directory| name.eq_ignore_ascii_case(directory))
}

/// Returns the innermost directory that holds all of `paths`, or the empty path.
pub(super) fn find_common_directory(paths: &[PathBuf]) -> &Path {
    let Some(first_path) = paths.first() else { return Path::new("") };
    let contains_all = |directory: &&Path| paths.iter().all(|path| path.starts_with(directory));
    first_path.ancestors().skip(1).find(contains_all).unwrap_or(Path::new(""))
}

/// The entries that a path or a pattern matches.
#[derive(Default)]
pub(super) struct DirectoryScan {
    pub files: Vec<PathBuf>,
    pub directories: Vec<PathBuf>,
    /// Includes each ignored directory, without its contents.
    pub ignored_files: Vec<PathBuf>,
}

impl DirectoryScan {
    /// Adds `root` and what is at most `max_depth` levels below it.
    fn add_tree(&mut self, root: &Path, max_depth: usize) {
        let mut walker = WalkDir::new(root).max_depth(max_depth).sort_by_file_name().into_iter();
        while let Some(entry) = walker.next() {
            // A directory that cannot be listed has been added already, and stays empty.
            let Ok(entry) = entry else { continue };
            if entry.depth() > 0 && is_ignored_file(entry.file_name()) {
                if entry.file_type().is_dir() {
                    walker.skip_current_dir();
                }
                self.ignored_files.push(entry.into_path());
            } else if entry.path().is_file() {
                self.files.push(entry.into_path());
            } else if entry.path().is_dir() {
                self.directories.push(entry.into_path());
            }
        }
    }
}

/// Scans `path`, which is a file, a directory or a pattern. `max_depth` is 1 to skip subdirectories.
pub(super) fn scan_path(path: &Path, max_depth: usize) -> DirectoryScan {
    let mut scan = DirectoryScan::default();
    if path.is_file() || path.is_dir() {
        scan.add_tree(path, max_depth);
    } else if path.exists() {
        // A pipe or a device is read only if it is named explicitly.
        scan.files.push(path.to_owned());
    } else {
        let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
        let matches = glob::glob_with(&path.to_string_lossy(), options).into_iter().flatten();
        for matched_path in matches.flatten() {
            if !matched_path.file_name().is_some_and(is_ignored_file) {
                scan.add_tree(&matched_path, max_depth - 1);
            }
        }
    }
    scan
}

/// Returns the files that `paths` match, without entering subdirectories. A path that matches
/// nothing is kept, so that reading it reports the error.
pub(super) fn expand_paths(paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let max_depth = 1;
    let mut expanded_paths: Vec<PathBuf> = Vec::new();
    for path in paths {
        let files = scan_path(&path, max_depth).files;
        if files.is_empty() {
            expanded_paths.push(path);
        } else {
            expanded_paths.extend(files);
        }
    }
    expanded_paths
}
