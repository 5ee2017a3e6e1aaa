//! The state of the lesson mode, and its synchronization with the stored progress.

use crate::app::context::AppContext;
use crate::app::protocol::AppResult;
use crate::app::question_flow::OpenQuestion;
use crate::app::sessions::SessionRevision;
use crate::app::tile_editor::TileEditor;
use crate::debugger::Position;
use crate::i18n::{Message, msg};
use crate::lesson::{Goal, LessonRun, PageState, Question, QuestionKind, Student};
use crate::store::{Progress, ResumeStatus};
use crate::view::SpanStyle;

pub struct LessonMode {
    pub(super) lesson_run: LessonRun,
    pub(super) role: LessonRole,
    /// Whether the page still waits for an answer, a task or a tiling.
    pub(super) is_awaiting_answer: bool,
    /// The position of the session when the page was last shown.
    pub(super) displayed_position: Position,
    /// Whether the lesson's summary is the last output, so that Enter starts the next lesson.
    pub(super) has_just_ended: bool,
    /// Whether nothing has been answered since a restart, so that `undo` reverts the restart.
    pub(super) can_undo_restart: bool,
    /// The page's query or exercise. It remains after it is answered, to be displayed.
    pub(super) question: Option<OpenQuestion>,
    pub(super) tile_editor: Option<TileEditor>,
    /// The number of hints shown since the page was opened.
    pub(super) shown_hint_count: usize,
    /// The revision at which the page was opened. `undo` cannot revert earlier entries.
    pub(super) undo_barrier: SessionRevision,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LessonRole {
    Student,
    /// A presenter's answers are not stored, and no command is restricted.
    Presenter,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LessonStart {
    /// Continues at the stored page, with the stored answers.
    Resume,
    /// Archives the stored answers, and starts at the first page.
    Restart,
}

impl LessonMode {
    fn new(lesson_run: LessonRun, role: LessonRole, context: &mut AppContext) -> Self {
        let user_config = context.config().clone();
        context.lesson_state.user_config.get_or_insert(user_config);
        context.lesson_state.lesson_configs = None;
        context.lesson_state.last_closed_lesson = None;
        context.completed_tiling = None;
        context.display.is_presenting = role == LessonRole::Presenter;
        Self {
            lesson_run,
            role,
            is_awaiting_answer: false,
            displayed_position: context.cursor().to_position(),
            has_just_ended: false,
            can_undo_restart: false,
            question: None,
            tile_editor: None,
            shown_hint_count: 0,
            undo_barrier: context.sessions.current_revision(),
        }
    }

    /// Loads the stored progress into `lesson_run`, and opens the mode for a student.
    pub fn start_run(mut lesson_run: LessonRun, start: LessonStart, context: &mut AppContext) {
        let is_restart = start == LessonStart::Restart;
        let (resume_status, save_result) = context.with_store(|store, warnings| {
            Progress::open_lesson(store, &mut lesson_run, is_restart, warnings)
        });
        context.warn_once_if_save_failed(save_result);
        if lesson_run.records.is_empty() {
            context.written_files.remove_submissions();
        }
        let mut notices: Vec<Message> = Vec::new();
        let Student { id, name } = &lesson_run.student;
        if !id.is_empty() {
            notices.push(msg!("student-signed-in", id, name));
        }
        if is_restart {
            notices.push(msg!("lesson-restarted"));
        } else {
            notices.extend(describe_resume_status(resume_status, &lesson_run));
        }
        let mut mode = Self::new(lesson_run, LessonRole::Student, context);
        mode.can_undo_restart = is_restart;
        notices.extend(mode.describe_outdated_program(context));
        let lines =
            notices.into_iter().map(|notice| context.localize_line(notice, SpanStyle::Current));
        mode.open_page(mode.lesson_run.page_index, lines.collect(), context);
        context.open_mode(mode);
    }

    /// Creates the mode for a presenter, and shows the first slide.
    pub fn new_presentation(lesson_run: LessonRun, context: &mut AppContext) -> Self {
        let mut mode = Self::new(lesson_run, LessonRole::Presenter, context);
        mode.open_page(0, Vec::new(), context);
        mode
    }

    pub fn is_finished(&self) -> bool {
        self.lesson_run.is_finished()
    }

    pub(super) fn is_presenter(&self) -> bool {
        self.role == LessonRole::Presenter
    }

    pub(super) fn is_homework(&self) -> bool {
        self.lesson_run.lesson.homework.is_some()
    }

    /// Returns the question of the open page while it awaits an answer.
    pub(super) fn pending_question(&self) -> Option<(&Question, &PageState)> {
        if self.is_awaiting_answer { self.lesson_run.current_question() } else { None }
    }

    pub(super) fn pending_kind(&self) -> Option<&QuestionKind> {
        let (question, _) = self.pending_question()?;
        Some(&question.kind)
    }

    pub(super) fn pending_goal(&self) -> Option<&Goal> {
        match self.pending_kind()? {
            QuestionKind::Goal(goal) => Some(goal),
            _ => None,
        }
    }

    pub(super) fn is_awaiting_program(&self) -> bool {
        matches!(
            self.pending_kind(),
            Some(QuestionKind::Goal(Goal::Checked) | QuestionKind::ProgramSubmission)
        )
    }

    /// Applies `update` to the latest stored progress, and saves it. A presenter's is not stored.
    pub(super) fn update_progress<T>(
        &mut self,
        context: &mut AppContext,
        update: impl FnOnce(&mut LessonRun) -> T,
    ) -> T {
        if self.is_presenter() {
            return update(&mut self.lesson_run);
        }
        let (result, save_result) = context.with_store(|store, warnings| {
            Progress::update_lesson(store, &mut self.lesson_run, warnings, update)
        });
        context.warn_once_if_save_failed(save_result);
        result
    }

    /// Stores `attempt` for the open page.
    pub(super) fn store_attempt(&mut self, attempt: String, context: &mut AppContext) {
        self.can_undo_restart = false;
        self.update_progress(context, |lesson_run| lesson_run.add_current_attempt(attempt));
    }

    /// Restores the answers and the page from before the last restart.
    pub(super) fn undo_restart(&mut self, context: &mut AppContext) -> AppResult {
        if self.is_presenter() {
            return Err(msg!("nothing-to-restore").into());
        }
        let (was_restarted, save_result) = context.with_store(|store, warnings| {
            Progress::undo_restart(store, &mut self.lesson_run, warnings)
        });
        context.warn_once_if_save_failed(save_result);
        if !was_restarted {
            return Err(msg!("nothing-to-restore").into());
        }
        self.can_undo_restart = false;
        context.written_files.remove_submissions();
        context.show_message(msg!("lesson-restored"));
        self.open_page(self.lesson_run.page_index, Vec::new(), context);
        Ok(())
    }
}

/// Returns the notice for a student who returns to `lesson_run`, or `None` for a first visit.
fn describe_resume_status(status: ResumeStatus, lesson_run: &LessonRun) -> Option<Message> {
    match status {
        ResumeStatus::Changed if lesson_run.records.is_empty() && lesson_run.page_index == 0 => {
            Some(msg!("lesson-changed"))
        }
        ResumeStatus::Changed => Some(msg!("lesson-changed-answers-preserved")),
        ResumeStatus::Unchanged if lesson_run.page_index > 0 => Some(msg!("lesson-resumed")),
        ResumeStatus::Unchanged => None,
    }
}
