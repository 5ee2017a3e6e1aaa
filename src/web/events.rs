//! Translates the page's events into the app's input.

use std::path::{Path, PathBuf};

use super::link;
use super::protocol::UiEvent;
use super::state::EngineState;
use super::storage::{self, BrowserStore};
use crate::app::{AppInput, AppReply, InputRequest, PlaybackKey};
use crate::command::{CheckTarget, Command, FileCommand, LessonCommand};
use crate::i18n::{Diagnostic, Lang, msg};
use crate::interpreter::Language;
use crate::lesson::{self, Lesson};
use crate::ron_file::{DocumentKind, RonDocument};
use crate::store::{files, trace};
use crate::tiler::Direction;

/// The temporary file to which the current session is written in order to replay it.
const REPLAY_TRACE_PATH: &str = "/page/study.ron";

impl EngineState {
    /// Applies `event` to the app, and appends the app's replies to `self.replies`.
    pub fn handle_event(&mut self, event: UiEvent) -> Result<(), Diagnostic> {
        if !matches!(event, UiEvent::SeekToStep(_) | UiEvent::Continue) {
            self.slider_journal_length = None;
        }
        let is_reply = matches!(event, UiEvent::Line(_) | UiEvent::Cancel | UiEvent::Continue);
        if !is_reply && matches!(self.app.next_input_request(), InputRequest::Confirmation(_)) {
            // Otherwise the confirmation's Yes button would remain below an unrelated view.
            self.send_input(AppInput::Cancel);
        }
        match event {
            UiEvent::ShowBanner => self.show_banner(),
            UiEvent::ListLessons => self.list_lessons(),
            UiEvent::ShowQuestion => self.replies.extend(self.app.show_question()),
            UiEvent::ToggleLanguage => self.toggle_language(),
            UiEvent::Line(line) => self.send_input(AppInput::Line(line)),
            UiEvent::Commands(line) => self.run_commands(&line),
            UiEvent::Back => self.send_input(AppInput::TurnPage(Direction::Backward)),
            UiEvent::SeekToStep(step) => self.seek_to_step(&step),
            UiEvent::OpenLink(step_link) => {
                self.run_commands(&link::build_command_line(&step_link)?);
            }
            UiEvent::Open(path) => self.open_file(path)?,
            UiEvent::Check(text) => self.check_text(&text),
            UiEvent::Paste(text) => self.paste_text(&text),
            UiEvent::Present => self.start_presentation()?,
            UiEvent::Replay => self.start_replay()?,
            UiEvent::Tick(step_count) => {
                self.send_input(AppInput::PlaybackKey(PlaybackKey::Tick(step_count)));
            }
            UiEvent::Stop => self.send_input(AppInput::PlaybackKey(PlaybackKey::Stop)),
            UiEvent::Continue => self.send_input(AppInput::Continue),
            UiEvent::Cancel => self.send_input(AppInput::Cancel),
        }
        Ok(())
    }

    fn send_input(&mut self, input: AppInput) {
        self.replies.extend(self.app.handle_input(input));
    }

    fn run_commands(&mut self, line: &str) {
        self.replies.extend(self.app.run_commands(line));
    }

    fn run_file_command(&mut self, command: FileCommand) {
        self.send_input(AppInput::Command(Command::File(command)));
    }

    /// Shows the app's banner, with the page's introduction at the top of its footer.
    fn show_banner(&mut self) {
        let mut replies = self.app.show_banner();
        if let Some(AppReply::Show(banner, localizer)) = replies.last_mut() {
            banner.footer.insert(0, localizer.format_plain(msg!("web-puzzle")).into());
        }
        self.replies.extend(replies);
    }

    fn list_lessons(&mut self) {
        self.pending_title = Some(msg!("web-lessons"));
        self.send_input(AppInput::Command(Command::Lesson(LessonCommand::List)));
    }

    fn toggle_language(&mut self) {
        let new_lang = match self.app.create_localizer().lang {
            Lang::En => Lang::Zh,
            Lang::Zh => Lang::En,
        };
        self.replies.extend(self.app.switch_language(new_lang));
    }

    /// Moves to `step`. Consecutive seeks replace each other, so one drag is one journal entry.
    fn seek_to_step(&mut self, step: &str) {
        if self.slider_journal_length == Some(self.app.current_session().journal.len()) {
            // The replies are discarded, since the `goto` below redraws the screen.
            self.app.handle_input(AppInput::Command(Command::Undo));
        }
        self.slider_journal_length = Some(self.app.current_session().journal.len() + 1);
        self.run_commands(&format!("goto {step}"));
    }

    /// Loads the file at `path` if it is a RON document, and otherwise checks it as student work.
    fn open_file(&mut self, path: PathBuf) -> Result<(), Diagnostic> {
        let text = files::read_text(&BrowserStore, &path, trace::MAX_TRACE_BYTES)?;
        let document_kind = RonDocument { name: "", text: &text }.detect_kind();
        let has_ron_extension = path.extension().is_some_and(|extension| extension == "ron");
        if has_ron_extension || !matches!(document_kind, DocumentKind::Other) {
            self.run_file_command(FileCommand::Load(path));
        } else {
            self.check_file(path);
        }
        Ok(())
    }

    fn check_file(&mut self, path: PathBuf) {
        let target = CheckTarget::File(path);
        self.run_file_command(FileCommand::Check { target, special: None, origin: None });
    }

    /// Writes the editor's `text` to a temporary file, and checks that file.
    fn check_text(&mut self, text: &str) {
        let path = PathBuf::from(self.choose_file_name(text));
        storage::store_temporary_file(&path, text.as_bytes());
        self.check_file(path);
    }

    /// Returns the file name of the last program, unless `text` is in another programming language.
    fn choose_file_name(&self, text: &str) -> String {
        let language = Language::detect_if_source_code(text);
        if let Some(source) = self.app.get_program_source()
            && language.is_none_or(|language| language == source.language)
        {
            return source.name.clone();
        }
        format!("mine.{}", language.map_or("txt", Language::extension))
    }

    fn paste_text(&mut self, text: &str) {
        for line in text.lines() {
            self.send_input(AppInput::PastedLine { line: line.to_owned(), has_more: true });
        }
        self.send_input(AppInput::EndOfPaste);
    }

    /// Presents the open lesson, or else the built-in lecture. Fails if the lesson is homework.
    fn start_presentation(&mut self) -> Result<(), Diagnostic> {
        let lesson = match self.app.current_lesson() {
            // Slides reveal each answer, and a student can open homework without enrolling.
            Some(lesson) if lesson.homework.is_some() => {
                return Err(msg!("web-no-homework-slides").into());
            }
            Some(lesson) => lesson.clone(),
            None => Lesson::parse(lesson::find_built_in_lesson("lecture")?)?,
        };
        self.send_input(AppInput::Present(Box::new(lesson)));
        Ok(())
    }

    /// Restarts the open replay, or else replays the current session.
    fn start_replay(&mut self) -> Result<(), Diagnostic> {
        let path = match self.app.replay_path() {
            Some(path) => path.to_owned(),
            None => {
                let path = Path::new(REPLAY_TRACE_PATH);
                let trace_text = trace::serialize_trace(self.app.current_session())?;
                storage::store_temporary_file(path, trace_text.as_bytes());
                path.to_owned()
            }
        };
        self.run_file_command(FileCommand::Replay(path));
        Ok(())
    }
}
