//! The commands that write a file, and the rules for replacing one.
//!
//! Without confirmation, a file is replaced only by the same document, and only if it still has
//! the content that this process last read from it or wrote to it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::app::context::AppContext;
use crate::app::modes::ConfirmationMode;
use crate::app::protocol::AppResult;
use crate::app::state::DocumentKey;
use crate::command::{ExportOptions, ExportSubject, FileDestination};
use crate::export::ExportPlan;
use crate::i18n::{List, Message, msg};
use crate::lesson::{self, LessonRun};
use crate::ron_file::RonDocument;
use crate::store::{self, AtomicWriter, ContentHash, HashingWriter, Store, files, trace};

/// The precondition of a write. It is checked again when the new content is ready.
#[derive(Clone, Copy)]
enum OverwriteCondition {
    Always,
    IfAbsent,
    IfUnchanged(ContentHash),
}

enum WriteContent {
    Text(String),
    Export(ExportPlan),
}

struct WriteRequest {
    path: PathBuf,
    is_forced: bool,
    /// `None` for a lesson: its author edits it afterwards, so replacing it needs confirmation.
    document_key: Option<DocumentKey>,
    content: WriteContent,
    success_messages: Vec<Message>,
}

pub fn save_trace(destination: &FileDestination, context: &mut AppContext) -> AppResult {
    let session = &context.sessions.current;
    let name = context.format_output_path(&destination.path);
    let request = WriteRequest::new(
        destination,
        Some(DocumentKey::Trace(context.sessions.current_id)),
        WriteContent::Text(trace::serialize_trace(session)?),
        msg!("saved", name, count = session.journal.len()),
    );
    request.write_file(context)
}

pub fn save_lesson(destination: &FileDestination, context: &mut AppContext) -> AppResult {
    let title = destination.path.file_stem().unwrap_or_default().to_string_lossy();
    let content = WriteContent::Text(lesson::generate_lesson(&context.sessions.current, &title)?);
    let success_message =
        msg!("saved-lesson", name = context.format_output_path(&destination.path));
    WriteRequest::new(destination, None, content, success_message).write_file(context)
}

pub fn export_session(
    destination: &FileDestination,
    options: ExportOptions,
    context: &mut AppContext,
) -> AppResult {
    let session_id = context.sessions.current_id;
    let mut request = WriteRequest::new(
        destination,
        Some(DocumentKey::Export { session_id, export_subject: options.subject }),
        WriteContent::Export(ExportPlan::new(
            &context.sessions.current,
            &destination.path,
            options,
        )?),
        msg!("exported", name = context.format_output_path(&destination.path)),
    );
    if options.subject == ExportSubject::Board && context.cursor().step() == 0 {
        request.success_messages.push(msg!("export-empty-board"));
    }
    request.write_file(context)
}

/// Writes the submission for `lesson_run`, and then shows `warning` if there is one.
pub fn write_submission(
    lesson_run: &LessonRun,
    destination: &FileDestination,
    warning: Option<Message>,
    context: &mut AppContext,
) -> AppResult {
    let mut request = build_submission_request(lesson_run, destination, context);
    request.success_messages.extend(warning);
    if destination.is_forced {
        return request.write_file(context);
    }
    let store = &*context.host.store;
    let old_text = files::read_text(store, &destination.path, files::MAX_FILE_BYTES);
    let name = &destination.path.display().to_string();
    let old_document = RonDocument { name, text: &old_text.unwrap_or_default() };
    let missing_answer_count = store::submission::count_missing_answers(old_document, lesson_run);
    if missing_answer_count == 0 {
        return request.write_file(context);
    }
    let question = msg!("replace-more-answers-question", name, count = missing_answer_count);
    request.confirm_and_write_file(
        question,
        msg!("file-has-more-answers", name, count = missing_answer_count),
        context,
    )
}

fn build_submission_request(
    lesson_run: &LessonRun,
    destination: &FileDestination,
    context: &AppContext,
) -> WriteRequest {
    let lesson = &lesson_run.lesson;
    let question_count = lesson.iter_questions().count();
    let mut unfinished_page_numbers: Vec<usize> = Vec::new();
    for (page_index, _) in lesson.iter_questions() {
        if lesson_run.is_unfinished(page_index) {
            unfinished_page_numbers.push(page_index + 1);
        }
    }
    let document_key = DocumentKey::Submission {
        lesson_name: lesson.name.clone(),
        fingerprint: lesson.fingerprint.clone(),
        account_key: lesson_run.account_key.clone(),
    };
    let text = store::submission::serialize_submission(lesson_run, (context.host.now)());
    let success_message = msg!(
        "submitted",
        name = context.format_output_path(&destination.path),
        completed = question_count - unfinished_page_numbers.len(),
        total = question_count
    );
    let mut request = WriteRequest::new(
        destination,
        Some(document_key),
        WriteContent::Text(text),
        success_message,
    );
    if !unfinished_page_numbers.is_empty() {
        let pages = List(unfinished_page_numbers);
        request.success_messages.push(msg!("submission-unfinished-pages", pages));
    }
    request
}

impl WriteRequest {
    fn new(
        destination: &FileDestination,
        document_key: Option<DocumentKey>,
        content: WriteContent,
        success_message: Message,
    ) -> Self {
        Self {
            path: destination.path.clone(),
            is_forced: destination.is_forced,
            document_key,
            content,
            success_messages: vec![success_message],
        }
    }

    /// Writes the file, after confirmation if that would replace other content.
    fn write_file(self, context: &mut AppContext) -> AppResult {
        let store = &*context.host.store;
        let name = &self.path.display().to_string();
        if let Some(program_path) = context.program_state.last_program_path()
            && store.canonicalize_path(program_path) == store.canonicalize_path(&self.path)
        {
            return Err(msg!("source-overwrite-forbidden", name).into());
        }
        let recorded_hash = self.document_key.clone().and_then(|document_key| {
            context.written_files.find_content_hash(store, &self.path, document_key)
        });
        let condition = match recorded_hash {
            _ if self.is_forced => OverwriteCondition::Always,
            _ if !store.exists(&self.path) => OverwriteCondition::IfAbsent,
            Some(hash) if hash.matches_file(store, &self.path) => {
                OverwriteCondition::IfUnchanged(hash)
            }
            Some(_) => {
                let question = msg!("replace-changed-question", name);
                return self.confirm_and_write_file(question, msg!("file-changed", name), context);
            }
            None => {
                let question = msg!("replace-question", name);
                return self.confirm_and_write_file(question, msg!("file-exists", name), context);
            }
        };
        self.start_write(condition, context);
        Ok(())
    }

    /// Asks the user `question` before replacing the file. A script fails with `error` instead.
    fn confirm_and_write_file(
        self,
        question: Message,
        error: Message,
        context: &mut AppContext,
    ) -> AppResult {
        if !context.can_prompt() {
            return Err(error.into());
        }
        let on_confirm = |context: &mut AppContext| {
            self.start_write(OverwriteCondition::Always, context);
            Ok(())
        };
        ConfirmationMode::request_confirmation(question, msg!("not-replaced"), on_confirm, context);
        Ok(())
    }

    /// Writes the content to a temporary file in a job, and commits it if `condition` still holds.
    fn start_write(self, condition: OverwriteCondition, context: &mut AppContext) {
        let Self { path, document_key, content, success_messages, .. } = self;
        let store = context.host.store.clone();
        let fonts = context.host.fonts;
        let localizer = context.create_localizer();
        let output_path = path.clone();
        let computation = async move {
            let build_error = |error: io::Error| files::build_write_error(&output_path, &error);
            let atomic_writer = store.create_atomic_writer(&output_path).map_err(build_error)?;
            let mut writer = HashingWriter::new(atomic_writer);
            let write_result = match &content {
                WriteContent::Text(text) => writer.write_all(text.as_bytes()).map(|()| None),
                WriteContent::Export(plan) => {
                    plan.write_output(&mut writer, &localizer, fonts).await
                }
            };
            let warning = write_result.map_err(build_error)?;
            Ok((writer, warning))
        };
        context.start_job(computation, move |(writer, warning), context| {
            let (atomic_writer, content_hash) = writer.finish();
            let store = &*context.host.store;
            condition.commit_write(atomic_writer, store, &path)?;
            if let Some(document_key) = document_key {
                context.written_files.record_file(store, &path, document_key, content_hash);
            }
            context.emit_warnings(warning);
            for message in success_messages {
                context.show_message(message);
            }
            Ok(())
        });
    }
}

impl OverwriteCondition {
    /// Commits `writer` to `path`, or fails if this condition no longer holds.
    fn commit_write(
        self,
        writer: Box<dyn AtomicWriter>,
        store: &dyn Store,
        path: &Path,
    ) -> Result<(), Message> {
        // Two processes that loaded one file must not both find it unchanged.
        let _lock = if let Self::IfUnchanged(_) = self { Some(store.lock()) } else { None };
        match self {
            Self::IfAbsent if store.exists(path) => Err(msg!("file-exists", name = path.display())),
            Self::IfUnchanged(hash) if !hash.matches_file(store, path) => {
                Err(msg!("file-changed", name = path.display()))
            }
            Self::Always | Self::IfAbsent | Self::IfUnchanged(_) => {
                writer.commit().map_err(|error| files::build_write_error(path, &error))
            }
        }
    }
}
