//! The state with which the user's own session is restored when a lesson ends.

use crate::app::sessions::SessionRevision;
use crate::debugger::{Position, SessionConfig};
use crate::lesson::{Lesson, LessonRun};

#[derive(Default)]
pub struct LessonState {
    /// The user's configuration from before the first lesson, which overrides it.
    pub user_config: Option<SessionConfig>,
    /// The configurations that the open lesson has applied to the session.
    pub lesson_configs: Option<LessonConfigs>,
    /// The revision at which homework ended. `undo` does not go back into its questions.
    pub undo_barrier: Option<SessionRevision>,
    /// The lesson that `leave` closed last.
    pub last_closed_lesson: Option<Lesson>,
}

/// The accounts whose stored answers are archived when a lesson is opened.
#[derive(Clone, PartialEq)]
pub enum RestartScope {
    /// No answers are archived: the lesson is resumed.
    NoAccount,
    AnyAccount,
    /// Only this account key's, so that a student who corrects a mistyped id finds their answers.
    Account(String),
}

/// The session configurations that the pages of one lesson use.
pub struct LessonConfigs {
    configs: Vec<SessionConfig>,
    pub is_homework: bool,
}

impl LessonConfigs {
    pub fn from_lesson_run(lesson_run: &LessonRun) -> Self {
        let mut configs: Vec<SessionConfig> =
            lesson_run.page_states.iter().map(|state| state.position.config.clone()).collect();
        configs.dedup();
        Self { configs, is_homework: lesson_run.lesson.homework.is_some() }
    }

    /// Returns `position` without the lesson's homework boards, programs and bugs.
    ///
    /// `user_config` is the configuration from before the lesson.
    pub fn strip_lesson_state(
        &self,
        mut position: Position,
        user_config: Option<&SessionConfig>,
    ) -> Position {
        // Outside the homework, the full panel would show what its questions hide.
        if self.is_homework
            && self.configs.iter().any(|config| config.has_same_run(&position.config))
        {
            position.config.problem = user_config.map_or_default(|config| config.problem);
            position = Position::new(position.config, 0);
        }
        if position.config.source.is_some()
            && self.configs.iter().any(|config| config.source == position.config.source)
        {
            position.config.source = None;
            position = Position::new(position.config, 0);
        }
        if position.config.is_bug_hidden
            || self.configs.iter().any(|config| !config.program.is_correct())
        {
            position.config.program = position.config.program.without_bugs();
            position.config.is_bug_hidden = false;
        }
        position
    }
}
