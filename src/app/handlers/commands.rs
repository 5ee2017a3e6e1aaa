//! Dispatches each command that no mode has consumed to its handler.

use super::{
    accounts, actions, autosaves, check_input, documents, file_output, inspection, lessons,
    program_check, programs, settings,
};
use crate::app::context::AppContext;
use crate::app::modes::{QuizKind, QuizMode, TilingMode};
use crate::app::protocol::{AppReply, AppResult};
use crate::command::{Command, FileCommand, LessonCommand};
use crate::i18n::{LICENSE_NOTICES, msg};
use crate::view::help;
use crate::view::program_report::HintLevel;

pub fn execute_command(command: &Command, context: &mut AppContext) -> AppResult {
    match command {
        Command::Action(action) => actions::start_action(action.clone(), context),
        Command::Undo => actions::undo_last_action(context),
        Command::Play(speed) => actions::start_playback(*speed, context),
        Command::EditLine(line_number, text) => actions::edit_line(*line_number, text, context)?,
        Command::Show(command) => inspection::execute_show_command(*command, context)?,
        Command::Print(text) => inspection::print_expression(text, context)?,
        Command::Call(text) => programs::set_entry_call(text.clone(), context)?,
        Command::Lesson(command) => execute_lesson_command(command, context)?,
        Command::File(command) => execute_file_command(command, context)?,
        Command::Help(None) => {
            context.show_view(help::build_brief_help(&context.create_localizer()))
        }
        Command::HelpAll => context.show_view(help::build_full_help(&context.create_localizer())),
        Command::Help(Some(spec)) => {
            let localizer = context.create_localizer();
            context.show_view(help::build_command_help(spec, context.config(), &localizer));
        }
        Command::Licenses => {
            let lines = LICENSE_NOTICES.lines().map(|line| AppReply::Data(line.to_owned()));
            context.replies.extend(lines);
        }
        Command::Quit => context.replies.push(AppReply::Quit),
    }
    Ok(())
}

/// Executes a lesson `command` while no lesson or quiz is open to handle it.
fn execute_lesson_command(command: &LessonCommand, context: &mut AppContext) -> AppResult {
    match command {
        LessonCommand::List => lessons::list_lessons(context)?,
        LessonCommand::Start { name, should_restart: false } => {
            lessons::start_built_in_lesson(name, context)?
        }
        LessonCommand::Start { name, should_restart: true } => {
            lessons::restart_built_in_lesson(name, context)?
        }
        LessonCommand::Continue => lessons::continue_course(context)?,
        LessonCommand::Rename(name) => {
            accounts::rename_student(name, context)?;
        }
        LessonCommand::Restart
        | LessonCommand::Restore
        | LessonCommand::Skip
        | LessonCommand::Previous
        | LessonCommand::Page(_) => return Err(msg!("no-lesson").into()),
        LessonCommand::Answer(_) => return Err(msg!("no-question").into()),
        LessonCommand::Hint => program_check::show_repair_help(HintLevel::Hint, context),
        LessonCommand::Reveal => program_check::show_repair_help(HintLevel::Fix, context),
        LessonCommand::Leave => context.show_message(msg!("nothing-to-leave")),
        LessonCommand::Predict => QuizMode::start_quiz(QuizKind::Predict, context)?,
        LessonCommand::Quiz(topic) => {
            QuizMode::start_quiz(topic.map_or(QuizKind::Mixed, QuizKind::SingleTopic), context)?
        }
        LessonCommand::Tile(command) => TilingMode::start_tiling(*command, context)?,
    }
    Ok(())
}

fn execute_file_command(command: &FileCommand, context: &mut AppContext) -> AppResult {
    match command {
        FileCommand::Save(destination) => file_output::save_trace(destination, context)?,
        FileCommand::SaveLesson(destination) => file_output::save_lesson(destination, context)?,
        FileCommand::Submit(_) => return Err(msg!("nothing-to-submit").into()),
        FileCommand::Export(destination, options) => {
            file_output::export_session(destination, *options, context)?
        }
        FileCommand::Load(path) if documents::is_program_file(path, context) => {
            programs::load_program_file(path, None, context)?
        }
        FileCommand::Load(path) if crate::store::is_autosave(&*context.host.store, path) => {
            autosaves::open_autosave(path.clone(), msg!("loaded", name = path.display()), context)
        }
        FileCommand::Load(path) => documents::load_document(path, context)?,
        FileCommand::LoadSource { file: Some(path), call } => {
            programs::load_program_file(path, call.clone(), context)?
        }
        FileCommand::LoadSource { file: None, .. } => programs::request_program_paste(context),
        FileCommand::Reload => programs::execute_reload(context)?,
        FileCommand::Replay(path) => documents::replay_trace(path, context),
        FileCommand::Resume(autosave_number) => {
            autosaves::resume_autosave(*autosave_number, context)?
        }
        FileCommand::ListAutosaves => autosaves::list_autosaves(context)?,
        FileCommand::SignOut(confirmation) => accounts::sign_out(*confirmation, context)?,
        FileCommand::Check { target, special, origin } => {
            check_input::execute_check(target, *special, *origin, context)?
        }
        FileCommand::ShowLogStatement(language) => {
            check_input::show_logging_help(*language, context)
        }
        FileCommand::SaveSettings => settings::save_settings(context)?,
        FileCommand::ClearSavedSettings => settings::clear_saved_settings(context)?,
    }
    Ok(())
}
