//! The names that learning management systems (LMSs) give to students' uploads and to
//! their own metadata.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::paths::has_extension;

/// Files about the whole download: Brightspace's, Sakai's and Gradescope's.
const INDEX_FILES: [&str; 3] = ["index.html", "grades.csv", "submission_metadata.yml"];

/// Canvas numbers its users and uploads with at least this many digits.
const MIN_CANVAS_ID_DIGITS: usize = 3;

/// Returns whether `path` is an LMS's index of the whole download.
pub(super) fn is_lms_index(path: &Path) -> bool {
    path.file_name().is_some_and(|name| INDEX_FILES.iter().any(|index_name| name == *index_name))
}

/// Returns whether `path` is a metadata file that an LMS adds to a student's upload.
pub(super) fn is_lms_metadata(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Blackboard: `HW3_2026001_attempt_2027-01-05-10-11-12.txt`.
    let timestamp = name.split_once("_attempt_").and_then(|(_, rest)| rest.strip_suffix(".txt"));
    timestamp.is_some_and(is_dashed_number)
        || ["onlinetext.html", "_text.html", "_link.html"]
            .iter()
            .any(|suffix| name.ends_with(suffix))
}

/// The part of a file name by which an LMS identifies a student.
enum StudentPrefix<'a> {
    /// The name has a keyword that only an LMS writes.
    Certain(&'a str),
    /// A course or assignment name with a date can have the same form.
    Ambiguous(PrefixParts<'a>),
}

/// A student's name, and the LMS's id for that student.
#[derive(Clone, Copy)]
struct PrefixParts<'a> {
    name: &'a str,
    id: &'a str,
}

/// Finds the student prefixes in the paths of one class.
pub(super) struct StudentPrefixes {
    /// The directories whose ambiguous prefixes have at least two names and at least two ids.
    download_directories: HashSet<PathBuf>,
}

impl StudentPrefixes {
    /// Detects the directories among `paths` that are an LMS's download.
    pub fn new<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let mut first_prefixes: HashMap<&Path, PrefixParts> = HashMap::new();
        let mut download_directories: HashSet<PathBuf> = HashSet::new();
        for path in paths {
            for (directory, prefix) in list_prefixes(path) {
                let StudentPrefix::Ambiguous(parts) = prefix else { continue };
                let first_parts = first_prefixes.entry(directory).or_insert(parts);
                if parts.name != first_parts.name && parts.id != first_parts.id {
                    download_directories.insert(directory.to_owned());
                }
            }
        }
        Self { download_directories }
    }

    /// Returns the prefix of `path` by which an LMS identifies the student, if it has one.
    pub fn find_prefix(&self, path: &Path) -> Option<PathBuf> {
        list_prefixes(path).find_map(|(directory, prefix)| match prefix {
            StudentPrefix::Certain(student) => Some(directory.join(student)),
            StudentPrefix::Ambiguous(PrefixParts { name, id })
                if self.download_directories.contains(directory) =>
            {
                Some(directory.join(format!("{name}_{id}")))
            }
            StudentPrefix::Ambiguous(_) => None,
        })
    }
}

/// Returns whether the last component of `path` has the form of an LMS's name for an upload.
pub(super) fn has_upload_name(path: &Path) -> bool {
    list_prefixes(path).next().is_some_and(|(directory, _)| Some(directory) == path.parent())
}

/// Returns the prefix of each component of `path` that has one, innermost first, with its parent.
fn list_prefixes(path: &Path) -> impl Iterator<Item = (&Path, StudentPrefix<'_>)> {
    path.ancestors().filter_map(move |ancestor| {
        let name = ancestor.file_name()?.to_str()?;
        let mut prefix = parse_prefix(name);
        // Canvas names files and archives, but no directories.
        if prefix.is_none() && (ancestor == path || has_extension(ancestor, "zip")) {
            prefix = parse_canvas_prefix(name);
        }
        Some((ancestor.parent()?, prefix?))
    })
}

/// Parses a `file_name` from Moodle, Blackboard or Brightspace.
fn parse_prefix(file_name: &str) -> Option<StudentPrefix<'_>> {
    // Moodle: `Ann Lee_101_assignsubmission_file`.
    if let Some((student, _)) = file_name.split_once("_assignsubmission_") {
        return Some(StudentPrefix::Certain(student));
    }
    // Blackboard: `HW3_2026001_attempt_2027-01-05-10-11-12_hw.ron`.
    if let Some((student, rest)) = file_name.split_once("_attempt_")
        && rest.split(['_', '.']).next().is_some_and(is_dashed_number)
    {
        return Some(StudentPrefix::Certain(student));
    }
    // Brightspace: `12345-67890 - Ann Lee - Jan 5, 2027 1011 AM - hw.ron`.
    if let [id, name, _, ..] = file_name.split(" - ").collect::<Vec<&str>>()[..]
        && is_dashed_number(id)
        && !name.contains(char::is_numeric)
    {
        return Some(StudentPrefix::Ambiguous(PrefixParts { name, id }));
    }
    None
}

/// Parses a `file_name` from Canvas: `leeann_LATE_51234_8756849_hw.ron` or `leeann_51234_text.html`.
fn parse_canvas_prefix(file_name: &str) -> Option<StudentPrefix<'_>> {
    let is_canvas_id = |part: &str| part.len() >= MIN_CANVAS_ID_DIGITS && is_number(part);
    let parts: Vec<&str> =
        file_name.split('_').filter(|part| !part.eq_ignore_ascii_case("late")).collect();
    let (name, id) = match parts[..] {
        [name, id, "text.html" | "link.html"] => (name, id),
        [name, id, upload_id, _, ..] if is_canvas_id(upload_id) => (name, id),
        _ => return None,
    };
    if !is_canvas_id(id) || name.contains(char::is_numeric) || name.contains(char::is_uppercase) {
        return None;
    }
    Some(StudentPrefix::Ambiguous(PrefixParts { name, id }))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Returns whether `text` is two or more numbers joined by `-`.
fn is_dashed_number(text: &str) -> bool {
    text.contains('-') && text.split('-').all(is_number)
}
