//! Distinguishing a student's extra files from the files of a student who has no readable submission.
//!
//! An attachment gets no row in the gradebook, so an ambiguous file is not classified as one.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::lms::StudentPrefixes;
use super::paths::{has_generic_name, is_project_directory};
use crate::lesson::Student;

/// A shorter number in a file name may be that of an exercise or a year.
const MIN_DISTINCTIVE_ID_BYTES: usize = 5;

/// The students who have a submission in a directory, or under an LMS's prefix.
#[derive(Clone, Copy)]
enum SubmissionOwners<'a> {
    Single(&'a Student),
    Multiple,
}

impl SubmissionOwners<'_> {
    fn add_owner(&mut self, student: &Student) {
        if let Self::Single(owner) = self
            && owner.id != student.id
        {
            *self = Self::Multiple;
        }
    }
}

/// The locations and the owners of the readable submissions.
pub(super) struct SubmissionIndex<'a> {
    prefixes: StudentPrefixes,
    owners_by_directory: HashMap<&'a Path, SubmissionOwners<'a>>,
    owners_by_prefix: HashMap<PathBuf, SubmissionOwners<'a>>,
    ids: HashSet<&'a str>,
    paths_without_extension: HashSet<PathBuf>,
}

impl<'a> SubmissionIndex<'a> {
    /// Indexes `submissions`, the readable files with their students. `paths` are all the files.
    pub fn new(
        paths: &'a [PathBuf],
        submissions: impl Iterator<Item = (&'a Path, &'a Student)>,
    ) -> Self {
        let mut index = Self {
            prefixes: StudentPrefixes::new(paths),
            owners_by_directory: HashMap::new(),
            owners_by_prefix: HashMap::new(),
            ids: HashSet::new(),
            paths_without_extension: HashSet::new(),
        };
        for (path, student) in submissions {
            let sole_owner = SubmissionOwners::Single(student);
            for directory in path.ancestors().skip(1) {
                index.owners_by_directory.entry(directory).or_insert(sole_owner).add_owner(student);
            }
            if let Some(prefix) = index.prefixes.find_prefix(path) {
                index.owners_by_prefix.entry(prefix).or_insert(sole_owner).add_owner(student);
            }
            index.ids.insert(&student.id);
            index.paths_without_extension.insert(path.with_extension(""));
        }
        index
    }

    /// Returns whether `path`, which is not a submission, belongs to a student who has one.
    pub fn is_attachment(&self, path: &Path) -> bool {
        if let Some(prefix) = self.prefixes.find_prefix(path) {
            match self.owners_by_prefix.get(&prefix) {
                Some(SubmissionOwners::Single(_)) => return true,
                None => return false,
                // The names only resemble an LMS's.
                Some(SubmissionOwners::Multiple) => {}
            }
        }
        self.has_submitter_id(path)
            || self.paths_without_extension.contains(&path.with_extension(""))
            || path
                .ancestors()
                .skip(1)
                .any(|directory| self.belongs_to_directory_owner(path, directory))
    }

    /// Returns whether the name of `path` has the id of a student with a submission, and there is a
    /// submission in or below its directory.
    fn has_submitter_id(&self, path: &Path) -> bool {
        let is_submitter_id =
            |token: &String| token.len() >= MIN_DISTINCTIVE_ID_BYTES && self.ids.contains(&**token);
        path.parent().is_some_and(|parent| self.owners_by_directory.contains_key(parent))
            && split_tokens(path).iter().any(is_submitter_id)
    }

    /// Returns whether only one student has a submission in `directory`, and `path`, which is
    /// below it, is that student's file.
    fn belongs_to_directory_owner(&self, path: &Path, directory: &Path) -> bool {
        let Some(SubmissionOwners::Single(student)) = self.owners_by_directory.get(directory)
        else {
            return false;
        };
        let iter_inner_paths = || path.ancestors().take_while(|ancestor| *ancestor != directory);
        if iter_inner_paths().any(|inner_path| has_other_id(inner_path, student)) {
            return false;
        }
        // A section's directory may also have just one readable submission. There, any name that
        // is not generic may be another student's.
        is_named_after(directory, student)
            || (has_generic_name(path) && iter_inner_paths().skip(1).all(is_project_directory))
    }
}

/// Returns the runs of ASCII letters and digits in the last component of `path`, in upper case.
fn split_tokens(path: &Path) -> Vec<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_uppercase();
    let tokens = name.split(|character: char| !character.is_ascii_alphanumeric());
    tokens.filter(|token| !token.is_empty()).map(str::to_owned).collect()
}

/// Returns whether the name of `directory` has the id of `student`, or is derived from their name.
fn is_named_after(directory: &Path, student: &Student) -> bool {
    let is_distinctive_id =
        student.id.len() >= MIN_DISTINCTIVE_ID_BYTES || student.id.starts_with(char::is_alphabetic);
    (is_distinctive_id && split_tokens(directory).contains(&student.id))
        || student.matches_alias(&directory.file_stem().unwrap_or_default().to_string_lossy())
}

/// Returns whether the name of `path` has a number that has the format of the id of another student.
fn has_other_id(path: &Path, student: &Student) -> bool {
    let is_other_id = |token: &String| {
        token.len() == student.id.len()
            && *token != student.id
            && token.bytes().all(|byte| byte.is_ascii_digit())
    };
    student.id.len() >= MIN_DISTINCTIVE_ID_BYTES && split_tokens(path).iter().any(is_other_id)
}
