//! The user program that was loaded last, and the result of checking it.

use std::path::PathBuf;
use std::rc::Rc;

use crate::analysis::SourceFile;
use crate::app::sessions::SessionId;
use crate::check::ProgramReport;
use crate::debugger::SessionConfig;
use crate::repair::Repair;

#[derive(Clone)]
pub struct LoadedProgram {
    pub source: Rc<SourceFile>,
    /// `None` for a pasted program, and for one from a trace or a lesson.
    pub path: Option<PathBuf>,
    /// Whether it was given to `check`, so that each new version is checked too.
    pub should_check: bool,
}

#[derive(Default)]
pub struct ProgramState {
    last_program: Option<LoadedProgram>,
    /// The session that `last_program` was loaded into.
    session_id: SessionId,
    /// Whether `last_program` failed to load.
    pub is_rejected: bool,
    /// The report of the last program check.
    pub last_report: Option<ProgramReport>,
    /// The last program that was checked while no lesson was open.
    pub checked_outside_lesson: Option<Rc<SourceFile>>,
}

impl ProgramState {
    /// Records that `program` is being loaded. It counts as rejected until loading succeeds.
    pub fn register_program(&mut self, program: LoadedProgram, session_id: SessionId) {
        self.last_program = Some(program);
        self.session_id = session_id;
        self.is_rejected = true;
    }

    /// Returns the file of the last loaded program, in any session.
    pub fn last_program_path(&self) -> Option<&PathBuf> {
        self.last_program.as_ref()?.path.as_ref()
    }

    /// Returns the program of the session with `session_id` and `config`, even a rejected one.
    ///
    /// A program that came from a trace or a lesson has no path, so it cannot name a file to read.
    pub fn get_current_program(
        &self,
        session_id: SessionId,
        config: &SessionConfig,
    ) -> Option<LoadedProgram> {
        let last_program =
            if self.session_id == session_id { self.last_program.clone() } else { None };
        if self.is_rejected && last_program.is_some() {
            return last_program;
        }
        let Some(source) = config.source.clone() else { return last_program };
        match last_program {
            Some(program) if program.source.name == source.name => {
                Some(LoadedProgram { source, ..program })
            }
            _ => Some(LoadedProgram { source, path: None, should_check: false }),
        }
    }

    /// Returns the last report if it is about the program in `config`.
    pub fn find_report(&self, config: &SessionConfig) -> Option<&ProgramReport> {
        self.last_report.as_ref().filter(|report| config.source.as_ref() == Some(&report.source))
    }

    /// Returns the repair that `check` found for the program in `config`.
    pub fn find_repair(&self, config: &SessionConfig) -> Option<&Repair> {
        self.find_report(config)?.repair.as_ref()
    }
}
