//! The commands that load a user program: `load`, `reload` and `call`.

use std::path::Path;

use super::program_check;
use crate::analysis::SourceFile;
use crate::app::context::AppContext;
use crate::app::event::Notification;
use crate::app::modes::{PasteKind, PasteMode};
use crate::app::protocol::AppResult;
use crate::app::state::LoadedProgram;
use crate::check::CheckOptions;
use crate::command::{Action, ConfigChange};
use crate::debugger::Position;
use crate::i18n::msg;
use crate::interpreter::Language;
use crate::interpreter::limits::MAX_SOURCE_BYTES;
use crate::job;
use crate::store::files;

/// The name of a pasted program, before its extension.
const PASTED_FILE_PREFIX: &str = "pasted.";

/// Loads the program at `path`. `entry_call` replaces the program's own first call.
pub fn load_program_file(
    path: &Path,
    entry_call: Option<String>,
    context: &mut AppContext,
) -> AppResult {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let language = Language::from_file_name(&name)
        .ok_or_else(|| msg!("source-not-a-program", name = path.display()))?;
    let text = files::read_text(&*context.host.store, path, MAX_SOURCE_BYTES)?;
    let source = SourceFile::new(&name, language, text.into(), entry_call);
    open_program(
        LoadedProgram { source, path: Some(path.to_owned()), should_check: false },
        context,
    );
    Ok(())
}

pub fn request_program_paste(context: &mut AppContext) {
    PasteMode::start_paste(PasteKind::Program, load_pasted_program, context);
}

fn load_pasted_program(text: String, context: &mut AppContext) -> AppResult {
    if text.trim().is_empty() {
        return Err(msg!("source-nothing-pasted").into());
    }
    let language = Language::detect_from_text(&text);
    let name = format!("{PASTED_FILE_PREFIX}{}", language.extension());
    let source = SourceFile::new(&name, language, text.into(), None);
    open_program(LoadedProgram { source, path: None, should_check: false }, context);
    Ok(())
}

pub fn execute_reload(context: &mut AppContext) -> AppResult {
    let program = context.get_current_program().ok_or(msg!("source-not-loaded"))?;
    if program.path.is_some() {
        reread_program(program, context)
    } else if program.source.name.starts_with(PASTED_FILE_PREFIX) {
        Err(msg!("source-was-pasted").into())
    } else {
        Err(msg!("source-no-file", name = &program.source.name).into())
    }
}

/// Opens `program` again, with the current text of its file if it has one.
pub fn reread_program(mut program: LoadedProgram, context: &mut AppContext) -> AppResult {
    if let Some(path) = &program.path {
        let text = files::read_text(&*context.host.store, path, MAX_SOURCE_BYTES)?;
        let SourceFile { name, language, entry_call, .. } = &*program.source;
        program.source = SourceFile::new(name, *language, text.into(), entry_call.clone());
    }
    open_program(program, context);
    Ok(())
}

/// Opens the current program with `entry_call` as its first call, or with its own for `None`.
pub fn set_entry_call(entry_call: Option<String>, context: &mut AppContext) -> AppResult {
    let mut program = context.get_current_program().ok_or(msg!("source-not-loaded"))?;
    let SourceFile { name, language, text, .. } = &*program.source;
    program.source = SourceFile::new(name, *language, text.clone(), entry_call);
    open_program(program, context);
    Ok(())
}

/// Runs `program` on the current board, or on a smaller one if it does not support that.
fn open_program(program: LoadedProgram, context: &mut AppContext) {
    if program.should_check {
        return program_check::check_program(program, CheckOptions::default(), context);
    }
    let source = program.source.clone();
    let problem = context.config().problem;
    context.program_state.register_program(program, context.sessions.current_id);
    let computation = async move {
        let recording = program_check::record_on_supported_board(&source, problem).await?;
        Ok((source, recording))
    };
    // While `recording` is alive, the action reuses it instead of running the program again.
    context.start_job(computation, |(source, recording), context| {
        if context.config().problem != recording.problem {
            let mut position = Position::new(context.config().clone(), 0);
            position.config.problem = recording.problem;
            position.config.source = None;
            context.navigate_to(&position);
            context.emit_warnings([msg!("source-smaller-board", side = recording.problem.side())]);
        }
        let action = Action::from(ConfigChange::Program(Some(source)));
        let result = job::run_to_completion(context.cursor().apply_action(&action))?;
        context.program_state.is_rejected = false;
        context.notify_modes(Notification::ActionComputed(action, result));
        Ok(())
    });
}
