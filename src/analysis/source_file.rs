//! A user's source file, with a cache of its latest recording.

use std::cell::RefCell;
use std::fmt;
use std::rc::{Rc, Weak};

use super::inference::ProgramModel;
use super::recording::Recording;
use crate::interpreter::{Language, LoadError, LoadErrorKind};
use crate::tiler::Problem;

/// The largest board side on which a user program is recorded.
pub const MAX_USER_PROGRAM_SIDE: i64 = 256;

/// The text of a user program, and how to start it.
pub struct SourceFile {
    pub name: String,
    pub language: Language,
    pub text: Rc<str>,
    /// A first call that the user supplied to replace the program's own.
    pub entry_call: Option<String>,
    /// The latest recording, while a strong reference to it exists.
    cached_recording: RefCell<Weak<Recording>>,
}

impl fmt::Debug for SourceFile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

impl PartialEq for SourceFile {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.language == other.language
            && self.entry_call == other.entry_call
            && (Rc::ptr_eq(&self.text, &other.text) || self.text == other.text)
    }
}

impl SourceFile {
    pub fn new(
        name: &str,
        language: Language,
        text: Rc<str>,
        entry_call: Option<String>,
    ) -> Rc<Self> {
        Rc::new(Self {
            name: name.to_owned(),
            language,
            text,
            entry_call,
            cached_recording: RefCell::default(),
        })
    }

    /// Returns the nearest line that has the same code as the 1-based `line` of `old_version`, or
    /// `line` itself if there is none.
    pub fn find_corresponding_line(&self, old_version: &Self, line: usize) -> usize {
        let Some(old_code) = old_version.text.lines().nth(line.saturating_sub(1)) else {
            return line;
        };
        (1_usize..)
            .zip(self.text.lines())
            .filter(|(_, code)| code.trim() == old_code.trim())
            .map(|(line_number, _)| line_number)
            .min_by_key(|line_number| line_number.abs_diff(line))
            .unwrap_or(line)
    }

    /// Returns the recording of a run on `problem`. It reuses the cached recording, or at least its
    /// model.
    pub async fn record_run(&self, problem: Problem) -> Result<Rc<Recording>, LoadError> {
        if problem.side() > MAX_USER_PROGRAM_SIDE {
            return Err(LoadErrorKind::SideTooLarge { side: problem.side() }.into_file_error());
        }
        let cached_recording = self.cached_recording.borrow().upgrade();
        let model = match cached_recording {
            Some(recording) if recording.problem == problem => return Ok(recording),
            Some(recording) => recording.model.clone(),
            None => {
                let entry_call = self.entry_call.as_deref();
                Rc::new(ProgramModel::infer(self.text.clone(), self.language, entry_call).await?)
            }
        };
        let recording = Rc::new(Recording::record(model, problem).await?);
        self.cached_recording.replace(Rc::downgrade(&recording));
        Ok(recording)
    }
}
