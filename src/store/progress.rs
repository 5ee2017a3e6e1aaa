//! The progress in each lesson, which persists between runs and is shared between instances.
//!
//! Every change rereads the file under a lock, so no instance overwrites another's answers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lesson_progress::{LessonProgress, ResumeStatus};
use super::migrations::progress_v1;
use super::state::{self, StateFile};
use super::{Store, files};
use crate::i18n::{Diagnostic, Lang, Message};
use crate::lesson::{Lesson, LessonRun, STARTER_NAME};
use crate::ron_file::RonDocument;

/// Version 3 adds each answer's context hash, and the backups that undo a restart.
const FILE: StateFile =
    StateFile { file_name: "progress.ron", struct_name: "Progress", version: 3, pretty_depth: 4 };

/// The content of `progress.ron`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Progress", deny_unknown_fields)]
pub struct Progress {
    version: u32,
    /// By progress key: see [`build_progress_key`].
    lessons: BTreeMap<String, LessonProgress>,
}

/// Parses any version of the file.
fn parse_progress(document: RonDocument) -> Result<Progress, Diagnostic> {
    let Some(legacy_lessons) = progress_v1::parse_lessons(document) else {
        return document.parse_fragment(document.text);
    };
    let lessons = legacy_lessons.into_iter().map(|(key, record)| (key, record.into())).collect();
    Ok(Progress { version: progress_v1::VERSION, lessons })
}

/// Returns `lesson_name/account_key`, or only `lesson_name` if `account_key` is empty.
fn build_progress_key(lesson_name: &str, account_key: &str) -> String {
    if account_key.is_empty() {
        lesson_name.to_owned()
    } else {
        format!("{lesson_name}/{account_key}")
    }
}

impl Progress {
    /// Loads the progress. If that fails, adds the error to `warnings` and returns no progress.
    pub fn load(store: &dyn Store, warnings: &mut Vec<Message>) -> Self {
        match FILE.read(store, warnings, parse_progress) {
            Ok(progress) => progress,
            Err(error) => {
                warnings.push(error);
                Self::default()
            }
        }
    }

    /// Loads the progress without side effects: a corrupt file is treated as empty and is not renamed.
    pub fn load_read_only(store: &dyn Store) -> Self {
        let path = FILE.get_path(store);
        let text = files::read_text(store, &path, files::MAX_FILE_BYTES).unwrap_or_default();
        parse_progress(RonDocument { name: FILE.file_name, text: &text }).unwrap_or_default()
    }

    /// Returns the anonymous progress in `lesson`.
    pub fn find_by_lesson(&self, lesson: &Lesson) -> Option<&LessonProgress> {
        self.find_by_name(&lesson.name)
    }

    /// Returns the anonymous progress in the lesson named `lesson_name`.
    pub fn find_by_name(&self, lesson_name: &str) -> Option<&LessonProgress> {
        self.lessons.get(lesson_name)
    }

    /// Returns whether progress in `lesson` is stored under `student_id`.
    pub fn has_student(&self, lesson: &Lesson, student_id: &str) -> bool {
        self.lessons.contains_key(&build_progress_key(&lesson.name, student_id))
    }

    /// Deletes the progress in every lesson that was taken without a student id.
    pub fn delete_anonymous(store: &dyn Store, warnings: &mut Vec<Message>) -> Result<(), Message> {
        let ((), save_result) = Self::modify_under_lock(store, warnings, |progress| {
            // In format versions 1 and 2, only the `/` before the id identifies a student's record.
            progress.lessons.retain(|key, record| key.contains('/') && !record.is_anonymous)
        });
        save_result
    }

    /// Swaps the answers of `run` with those from before its last restart.
    ///
    /// Returns whether it has ever been restarted, and the result of saving the change.
    pub fn undo_restart(
        store: &dyn Store,
        run: &mut LessonRun,
        warnings: &mut Vec<Message>,
    ) -> (bool, Result<(), Message>) {
        Self::modify_under_lock(store, warnings, |progress| {
            progress.get_or_insert_lesson(run).undo_restart(run)
        })
    }

    /// Returns the record for the lesson and account of `run`, which is created if needed.
    fn get_or_insert_lesson(&mut self, run: &LessonRun) -> &mut LessonProgress {
        let Lesson { name, title, fingerprint, .. } = &run.lesson;
        let name_key = build_progress_key(name, &run.account_key);
        if name != STARTER_NAME {
            return self.lessons.entry(name_key).or_default();
        }
        // Unrelated lessons may all have the starter lesson's name, so their key includes the title.
        let name_with_title = format!("{name}: {}", title.raw_text(Lang::En));
        let title_key = build_progress_key(&name_with_title, &run.account_key);
        let is_stored_under_name =
            self.lessons.get(&name_key).is_some_and(|record| record.fingerprint == *fingerprint);
        if is_stored_under_name
            && !self.lessons.contains_key(&title_key)
            && let Some(record) = self.lessons.remove(&name_key)
        {
            self.lessons.insert(title_key.clone(), record);
        }
        self.lessons.entry(title_key).or_default()
    }

    /// Moves `run` to its stored page and answers or, if `is_restart`, to its first page.
    ///
    /// Returns whether the lesson has changed, and the result of saving the progress.
    pub fn open_lesson(
        store: &dyn Store,
        run: &mut LessonRun,
        is_restart: bool,
        warnings: &mut Vec<Message>,
    ) -> (ResumeStatus, Result<(), Message>) {
        Self::modify_under_lock(store, warnings, |progress| {
            progress.get_or_insert_lesson(run).open_lesson(run, is_restart)
        })
    }

    /// Merges other instances' answers into `run`, applies `modify` to it, and saves it.
    ///
    /// Returns the output of `modify`, which runs even if saving fails, and the result of saving.
    pub fn update_lesson<T>(
        store: &dyn Store,
        run: &mut LessonRun,
        warnings: &mut Vec<Message>,
        modify: impl FnOnce(&mut LessonRun) -> T,
    ) -> (T, Result<(), Message>) {
        let (output, save_result) = Self::modify_under_lock(store, warnings, |progress| {
            let record = progress.get_or_insert_lesson(run);
            record.restore_answers(run);
            let output = modify(run);
            record.update_from_run(run);
            output
        });
        if save_result.is_ok() {
            run.unsaved_page_indexes.clear();
        }
        (output, save_result)
    }

    /// Merges other instances' answers into `run`, without saving.
    pub fn refresh_lesson(store: &dyn Store, run: &mut LessonRun, warnings: &mut Vec<Message>) {
        Self::load(store, warnings).get_or_insert_lesson(run).restore_answers(run);
    }

    /// Applies `modify` to the stored progress, and writes the file if it has changed.
    ///
    /// Returns the output of `modify`, which always runs, and the result of saving.
    fn modify_under_lock<T>(
        store: &dyn Store,
        warnings: &mut Vec<Message>,
        modify: impl FnOnce(&mut Self) -> T,
    ) -> (T, Result<(), Message>) {
        let lock = state::lock_state_directory(store);
        let read_result = FILE.read(store, warnings, parse_progress);
        let mut progress = read_result.clone().unwrap_or_default();
        progress.version = FILE.version;
        let output = modify(&mut progress);
        let save_result = lock.and_then(|_lock| {
            if read_result? == progress {
                return Ok(());
            }
            FILE.write(store, &progress)
        });
        (output, save_result)
    }
}
