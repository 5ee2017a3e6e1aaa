//! The prompt before homework for the student's name and id. The id seeds their board.

use super::confirmation::ConfirmationMode;
use super::lesson::{self, LessonMode, LessonStart};
use crate::app::context::{AppContext, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, Notification, UserInput};
#[cfg(target_arch = "wasm32")]
use crate::app::expected_input::ExpectedInput;
use crate::app::handlers::accounts;
use crate::app::protocol::AppResult;
use crate::app::state::RestartScope;
use crate::command::{Command, CommandLookup, FileCommand, LessonCommand};
use crate::i18n::{Message, msg};
use crate::lesson::{EnrollmentInput, Lesson, LessonRun, Student};
use crate::store::{AccountLookup, Accounts, Progress};
use crate::view::{self, SpanStyle, ViewBlock};

/// The last word with which a script confirms an id that is stored under another name.
const FORCE_SUFFIX: &str = " force";

pub struct EnrollmentMode {
    lesson: Lesson,
    restart_scope: RestartScope,
    state: EnrollmentState,
}

/// What the previous lines have supplied.
#[derive(Clone)]
enum EnrollmentState {
    Empty,
    HasId { id: String },
    HasName { name: String },
}

impl Mode for EnrollmentMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Enrollment
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            UserInput::InvalidCommand { text, .. }
                if !matches!(CommandLookup::from_text(text), CommandLookup::Found(_)) =>
            {
                self.handle_identity(text, context)?
            }
            UserInput::Command(Command::Lesson(command)) => {
                return self.execute_lesson_command(command, context);
            }
            UserInput::Command(Command::Undo) if self.restart_scope != RestartScope::NoAccount => {
                self.restart_scope = RestartScope::NoAccount;
                context.show_message(msg!("restart-declined"));
                self.show_question(context);
            }
            UserInput::Command(Command::File(FileCommand::Submit(_))) => {
                return Err(msg!("student-required").into());
            }
            UserInput::Enter if context.repeatable_move.is_none() => {
                context.show_message(msg!("student-required"))
            }
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn handle_notification(
        &mut self,
        notification: &Notification,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match notification {
            Notification::InnerModeClosed | Notification::RedisplayNeeded(_) => {
                self.show_question(context)
            }
            Notification::PositionChanged(notice) => {
                let reminder = context.localize_line(msg!("student-required"), SpanStyle::Dim);
                context.show_step(notice, vec![ViewBlock::Question(vec![reminder])]);
            }
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn has_open_question(&self) -> bool {
        true
    }

    #[cfg(target_arch = "wasm32")]
    fn get_expected_input(&self) -> ExpectedInput {
        ExpectedInput::Name
    }

    #[cfg(target_arch = "wasm32")]
    fn lesson(&self) -> Option<&Lesson> {
        Some(&self.lesson)
    }
}

impl EnrollmentMode {
    pub fn start_enrollment(lesson: Lesson, restart_scope: RestartScope, context: &mut AppContext) {
        lesson::clear_lesson_state(context);
        let mode = Self { lesson, restart_scope, state: EnrollmentState::Empty };
        mode.show_question(context);
        context.open_mode(mode);
    }

    fn execute_lesson_command(
        &mut self,
        command: &LessonCommand,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match command {
            LessonCommand::Answer(text) => self.handle_identity(text, context)?,
            LessonCommand::Restart => {
                lesson::restart_lesson(self.lesson.clone(), RestartScope::AnyAccount, context)
            }
            LessonCommand::Continue => {
                self.state = EnrollmentState::Empty;
                self.show_question(context);
            }
            LessonCommand::Leave => lesson::leave_lesson(self.lesson.clone(), context),
            LessonCommand::Skip
            | LessonCommand::Previous
            | LessonCommand::Page(_)
            | LessonCommand::Restore
            | LessonCommand::Rename(_) => return Err(msg!("student-required").into()),
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn build_prompt(&self, context: &AppContext) -> Message {
        match &self.state {
            EnrollmentState::Empty => {
                let title = view::lesson::format_title(&self.lesson, &context.create_localizer());
                msg!("prompt-student", title)
            }
            EnrollmentState::HasId { id } => msg!("prompt-student-name", id),
            EnrollmentState::HasName { name } => msg!("prompt-student-id", name),
        }
    }

    fn show_question(&self, context: &mut AppContext) {
        context.close_modes(ModeLevel::Practice);
        let mut footer: Vec<ViewBlock> = Vec::new();
        if let EnrollmentState::Empty = self.state
            && let Some(rules) = self.lesson.homework
        {
            let penalties = msg!(
                "homework-penalties",
                wrong = u32::from(rules.wrong_cost),
                hint = u32::from(rules.hint_cost),
                reveal = u32::from(rules.reveal_cost)
            );
            footer.push(context.localize_line(penalties, SpanStyle::Plain).into());
        }
        let prompt = context.localize_line(self.build_prompt(context), SpanStyle::Plain);
        footer.push(ViewBlock::Question(vec![prompt]));
        context.show_footer(footer);
    }

    /// Handles `text` with an id, a name or both, and enrolls the student once both are known.
    fn handle_identity(&mut self, text: &str, context: &mut AppContext) -> AppResult {
        let forced_text = text.strip_suffix(FORCE_SUFFIX);
        let Some(student) = self.combine_input(forced_text.unwrap_or(text), context)? else {
            self.show_question(context);
            return Ok(());
        };
        let lookup = context
            .with_store(|store, warnings| Accounts::look_up_student(store, &student, warnings));
        let lesson_run = LessonRun::new(self.lesson.clone(), student)?;
        let restart_scope = self.restart_scope.clone();
        let question = match forced_text {
            Some(_) => None,
            None => self.build_identity_question(lookup, &lesson_run.student, context)?,
        };
        let enroll = move |context: &mut AppContext| {
            enroll_student(lesson_run, &restart_scope, context);
            Ok(())
        };
        let Some(question) = question else { return enroll(context) };
        self.state = EnrollmentState::Empty;
        ConfirmationMode::request_confirmation(question, msg!("student-required"), enroll, context);
        Ok(())
    }

    /// Combines `text` with the previous line. Returns `None` while the id or the name is missing.
    fn combine_input(&mut self, text: &str, context: &AppContext) -> AppResult<Option<Student>> {
        match (EnrollmentInput::parse(text), self.state.clone()) {
            (EnrollmentInput::Invalid, _) => Err(msg!("student-required").into()),
            (EnrollmentInput::Complete(student), _) => Ok(Some(student)),
            (EnrollmentInput::IdOnly(id), EnrollmentState::HasName { name })
            | (EnrollmentInput::NameOnly(name), EnrollmentState::HasId { id }) => {
                Ok(Some(Student::new(&id, &name)))
            }
            (EnrollmentInput::IdOnly(_), EnrollmentState::HasId { .. })
                if !context.can_prompt() =>
            {
                Err(msg!("student-required").into())
            }
            (EnrollmentInput::IdOnly(id), _) => {
                self.state = EnrollmentState::HasId { id };
                Ok(None)
            }
            (EnrollmentInput::NameOnly(word), EnrollmentState::HasName { name })
                if let Some(student) = self.accept_id_without_digits(&word, &name, context) =>
            {
                Ok(Some(student))
            }
            (EnrollmentInput::NameOnly(name), _) => {
                self.state = EnrollmentState::HasName { name };
                Ok(None)
            }
        }
    }

    /// Returns the question that `student` must confirm if another account may own the id.
    ///
    /// A script cannot confirm, so for it a conflicting name is an error.
    fn build_identity_question(
        &self,
        lookup: AccountLookup,
        student: &Student,
        context: &AppContext,
    ) -> AppResult<Option<Message>> {
        let Student { id, name } = student;
        match lookup {
            AccountLookup::NameConflict if context.can_prompt() => {
                Ok(Some(msg!("student-conflict-question", id, name)))
            }
            AccountLookup::NameConflict => Err(msg!("student-conflict", id, name).into()),
            // Progress of format versions 1 and 2 has no account, and so no name.
            AccountLookup::NewId
                if context.can_prompt() && self.has_stored_progress(id, context) =>
            {
                Ok(Some(msg!("student-unnamed-question", id, name)))
            }
            AccountLookup::NewId | AccountLookup::Found => Ok(None),
        }
    }

    /// Returns the student if `word`, typed at the prompt for the id, is a login such as `alee`
    /// or an id that has stored progress. `name` is the previous line, which may start with the id.
    fn accept_id_without_digits(
        &self,
        word: &str,
        name: &str,
        context: &AppContext,
    ) -> Option<Student> {
        let remaining_name = match name.split_once(' ') {
            Some((first_word, rest)) if first_word.eq_ignore_ascii_case(word) => rest,
            _ => name,
        };
        let student = Student::new(word, remaining_name);
        let is_login = word.is_ascii() && !word.contains(' ') && !student.matches_name(word);
        if is_login || self.has_stored_progress(&student.id, context) {
            Some(student)
        } else {
            None
        }
    }

    fn has_stored_progress(&self, id: &str, context: &AppContext) -> bool {
        Progress::load_read_only(&*context.host.store).has_student(&self.lesson, id)
    }
}

/// Signs in the student of `lesson_run`, and opens the homework.
fn enroll_student(
    mut lesson_run: LessonRun,
    restart_scope: &RestartScope,
    context: &mut AppContext,
) {
    let (account, save_result) = context.with_store(|store, warnings| {
        Accounts::open_account(store, lesson_run.student.clone(), warnings)
    });
    let start = match restart_scope {
        RestartScope::AnyAccount => LessonStart::Restart,
        RestartScope::Account(key) if *key == account.key => LessonStart::Restart,
        RestartScope::Account(_) | RestartScope::NoAccount => LessonStart::Resume,
    };
    lesson_run.account_key.clone_from(&account.key);
    accounts::sign_in(account, context);
    context.warn_once_if_save_failed(save_result);
    LessonMode::start_run(lesson_run, start, context);
}
