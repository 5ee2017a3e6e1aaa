//! Grouping the files of a class by feedback note for `tromino check`, and naming the notes.
//!
//! A note goes to a student, so files share one only on evidence that they are one student's.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use super::lms::StudentPrefixes;
use super::paths::{find_common_directory, has_generic_name};
use crate::interpreter::Language;

/// With a suffix, this fits the 255 bytes that file systems allow for a name.
const MAX_STEM_BYTES: usize = 200;

/// Returns whether the extension of `path` is that of a source file.
pub(super) fn is_program(path: &Path) -> bool {
    Language::from_file_name(&path.file_name().unwrap_or_default().to_string_lossy()).is_some()
}

/// Returns the name of the note for each of `paths`: the path of its owner below their common
/// directory. The owner is a student's directory or prefix, or else the file itself.
pub(super) fn assign_note_names(paths: &[PathBuf]) -> Vec<String> {
    let root = find_common_directory(paths);
    let owners = find_owners(paths, root);
    let mut names_by_owner: HashMap<&Path, String> = HashMap::new();
    let mut name_generator = NoteNameGenerator::default();
    let mut names: Vec<String> = Vec::new();
    for path in paths {
        let owner = owners.get(path.as_path()).unwrap_or(path);
        let name = names_by_owner.entry(owner).or_insert_with(|| {
            let relative_path = owner.strip_prefix(root).unwrap_or(owner);
            name_generator.generate_name(&flatten_path(relative_path))
        });
        names.push(name.clone());
    }
    names
}

/// Generates file names that are unique even on a file system that ignores case.
#[derive(Default)]
struct NoteNameGenerator {
    /// In lower case.
    used_names: HashSet<String>,
    /// The last number that was appended to each stem in lower case.
    last_suffixes: HashMap<String, usize>,
}

impl NoteNameGenerator {
    /// Returns `STEM.txt`, or else the next unused `STEM-N.txt`.
    fn generate_name(&mut self, stem: &str) -> String {
        let suffix = self.last_suffixes.entry(stem.to_lowercase()).or_insert(1);
        let mut name = format!("{stem}.txt");
        while !self.used_names.insert(name.to_lowercase()) {
            *suffix += 1;
            name = format!("{stem}-{suffix}.txt");
        }
        name
    }
}

/// Joins the named components of `path` with `_`, and truncates the result to fit a file name.
fn flatten_path(path: &Path) -> String {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
    let mut stem = parts.join("_");
    stem.truncate(stem.floor_char_boundary(MAX_STEM_BYTES));
    stem
}

/// Returns the owner of each of `paths` that belongs to a student's directory below `root`, or to
/// an LMS's prefix. Such an owner has exactly one program.
fn find_owners<'a>(paths: &'a [PathBuf], root: &Path) -> HashMap<&'a Path, PathBuf> {
    let prefixes = StudentPrefixes::new(paths);
    let mut files_by_directory: HashMap<&Path, Vec<&Path>> = HashMap::new();
    let mut files_by_prefix: HashMap<PathBuf, Vec<&Path>> = HashMap::new();
    for path in paths {
        for directory in path.ancestors().skip(1).take_while(|directory| *directory != root) {
            files_by_directory.entry(directory).or_default().push(path);
        }
        if let Some(prefix) = prefixes.find_prefix(path) {
            files_by_prefix.entry(prefix).or_default().push(path);
        }
    }
    let mut owners: HashMap<&Path, PathBuf> = HashMap::new();
    for (prefix, files) in files_by_prefix {
        if find_only_program(&files).is_some() {
            owners.extend(files.into_iter().map(|file| (file, prefix.clone())));
        }
    }
    // Sorting puts the outermost directory first, so it becomes the owner.
    let mut directories = Vec::from_iter(files_by_directory);
    directories.sort();
    for (directory, files) in directories {
        if let Some(program) = find_only_program(&files)
            && files.iter().all(|file| is_companion(file, program))
        {
            for file in files {
                owners.entry(file).or_insert_with(|| directory.to_owned());
            }
        }
    }
    owners
}

/// Returns the source file among `files`, or `None` unless there is exactly one.
fn find_only_program<'a>(files: &[&'a Path]) -> Option<&'a Path> {
    let mut programs = files.iter().copied().filter(|file| is_program(file));
    let first_program = programs.next();
    if programs.next().is_some() { None } else { first_program }
}

/// Returns whether `file` is in an ancestor directory of `program`, with a name that is no other student's.
fn is_companion(file: &Path, program: &Path) -> bool {
    let Some(directory) = file.parent() else { return false };
    let stem = file.file_stem().unwrap_or_default();
    let related_names = [program.file_stem(), program.file_name(), directory.file_stem()];
    program.starts_with(directory)
        && (has_generic_name(file) || related_names.contains(&Some(stem)))
}
