//! Finding the students whose directory, archive or upload has no file to read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::lms::StudentPrefixes;
use super::note_names::is_program;
use super::paths::{
    DirectoryScan, find_common_directory, has_extension, has_generic_name, is_archive,
    is_project_directory,
};

/// Returns the innermost directories and archives in `scan` that have no file to read, and the
/// ignored files that are a student's only upload. `argument` is the path that was scanned.
pub(super) fn find_empty_paths(
    scan: &DirectoryScan,
    argument: &Path,
    prefixes: &StudentPrefixes,
) -> Vec<PathBuf> {
    let mut occupied_paths: HashSet<&Path> = argument.ancestors().collect();
    occupied_paths.extend(scan.files.iter().flat_map(|path| path.ancestors()));
    let projects = ProjectDetector {
        scan,
        argument,
        occupied_paths: &occupied_paths,
        project_roots: find_project_roots(scan, argument),
        class_directory: find_common_directory(&scan.files),
    };
    let mut candidates: Vec<&Path> = list_candidates(scan, prefixes)
        .into_iter()
        .map(|path| projects.find_enclosing_project(path).unwrap_or(path))
        .collect();
    candidates.sort();
    candidates.dedup();

    // Of nested candidates, only the innermost is reported.
    occupied_paths.extend(candidates.iter().flat_map(|path| path.ancestors().skip(1)));
    let mut listed_prefixes: HashSet<PathBuf> =
        scan.files.iter().filter_map(|path| prefixes.find_prefix(path)).collect();
    let files: HashSet<&Path> = scan.files.iter().map(PathBuf::as_path).collect();
    let mut empty_paths: Vec<PathBuf> = Vec::new();
    for path in candidates {
        // An archive that exceeds a limit is one of the files, and its contents get no rows.
        let is_in_rejected_archive = path.ancestors().any(|ancestor| files.contains(ancestor));
        if occupied_paths.contains(path) || is_in_rejected_archive {
            continue;
        }
        // A student who already has a row gets no second row.
        if let Some(prefix) = prefixes.find_prefix(path)
            && !listed_prefixes.insert(prefix)
        {
            continue;
        }
        empty_paths.push(path.to_owned());
    }
    empty_paths
}

/// Returns the directories in `scan`, and for each ignored file its parent directory or, if it is a
/// student's upload, the file itself.
fn list_candidates<'a>(scan: &'a DirectoryScan, prefixes: &StudentPrefixes) -> Vec<&'a Path> {
    let mut candidates: Vec<&Path> = scan.directories.iter().map(PathBuf::as_path).collect();
    for path in &scan.ignored_files {
        let parent = path.parent().unwrap_or(path);
        let is_upload = prefixes.find_prefix(path) != prefixes.find_prefix(parent);
        candidates.push(if is_upload { path } else { parent });
    }
    candidates
}

/// Distinguishes a project's subdirectories, such as `build`, from students' directories.
struct ProjectDetector<'a> {
    scan: &'a DirectoryScan,
    /// The path that was scanned.
    argument: &'a Path,
    /// `argument`, the files in `scan`, and all their ancestors.
    occupied_paths: &'a HashSet<&'a Path>,
    project_roots: HashSet<&'a Path>,
    /// The innermost directory that holds all files.
    class_directory: &'a Path,
}

impl ProjectDetector<'_> {
    /// Returns the directory of the outermost project that has `path` in an empty subdirectory.
    fn find_enclosing_project<'p>(&self, path: &'p Path) -> Option<&'p Path> {
        let mut project_directory = None;
        for ancestor in path.ancestors().take_while(|path| !self.argument.starts_with(path)) {
            if !self.occupied_paths.contains(ancestor) && self.is_project_part(ancestor) {
                project_directory = ancestor.parent();
            }
        }
        project_directory
    }

    /// Returns whether `path` is a part of the project in its parent directory.
    fn is_project_part(&self, path: &Path) -> bool {
        let Some(parent) = path.parent() else { return false };
        if self.project_roots.contains(parent) {
            return !is_archive(path);
        }
        // In a directory with other students' files, `bin` is a student's name.
        if path.ends_with("bin") && self.class_directory.starts_with(parent) {
            let files = &self.scan.files;
            let is_generic_child =
                |file: &PathBuf| file.parent() == Some(parent) && has_generic_name(file);
            return self.occupied_paths.contains(&*parent.join("src"))
                || (!files.is_empty() && files.iter().all(is_generic_child));
        }
        is_project_directory(path) || path.file_name() == parent.file_name()
    }
}

/// Returns the directories below `argument` that hold one project: those with a Visual Studio
/// project file, and those with a program such as `main.cpp` and only generic sibling files.
fn find_project_roots<'a>(scan: &'a DirectoryScan, argument: &Path) -> HashSet<&'a Path> {
    let mut roots: HashSet<&Path> = HashSet::new();
    let mut shared_directories: HashSet<&Path> = HashSet::new();
    for file in &scan.files {
        shared_directories.extend(file.ancestors().skip(2));
        if !has_generic_name(file) {
            shared_directories.extend(file.parent());
        } else if is_program(file) {
            roots.extend(file.parent());
        }
    }
    roots.retain(|root| !shared_directories.contains(root));
    let project_files = scan.ignored_files.iter().filter(|path| has_extension(path, "vcxproj"));
    roots.extend(project_files.filter_map(|path| path.parent()));
    roots.retain(|root| !argument.starts_with(root));
    roots
}
