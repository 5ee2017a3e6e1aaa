//! `check` at the prompt: reads its input, and checks a program's output.

use std::path::{Path, PathBuf};

use super::{program_check, programs};
use crate::app::context::{AppContext, ModeLevel};
use crate::app::event::Notification;
use crate::app::modes::{PasteKind, PasteMode, SpecialSquarePromptMode};
use crate::app::protocol::AppResult;
use crate::app::state::LoadedProgram;
use crate::check::{CheckInput, CheckOptions, CheckReport, Verdict};
use crate::command::CheckTarget;
use crate::debugger::Position;
use crate::i18n::{Message, msg};
use crate::notation::{ListingLanguage, format_log_statement};
use crate::store::files::{self, MAX_FILE_BYTES};
use crate::tiler::Cell;
use crate::view::report::{build_check_diagnostic, build_report_view, format_debug_instructions};
use crate::view::{SpanStyle, StyledLine};

/// The flags of `tromino check` that the prompt's `check` does not support.
const CLI_ONLY_FLAGS: [&str; 6] = ["--reveal", "--csv", "--json", "--feedback", "--call", "--size"];

/// Executes `check` on `target`. `special` is the expected special square, counted from
/// `coordinate_base` or else from 0.
pub fn execute_check(
    target: &CheckTarget,
    special: Option<Cell>,
    coordinate_base: Option<i64>,
    context: &mut AppContext,
) -> AppResult {
    let offset = -coordinate_base.unwrap_or(0);
    let special = special.map(|cell| cell.offset_by(offset, offset));
    let options = CheckOptions { special, coordinate_base, ..CheckOptions::default() };
    match target {
        CheckTarget::File(path) => check_file(path, options, context)?,
        CheckTarget::Unspecified
            if context.config().has_user_program()
                && let Some(program) = context.get_current_program() =>
        {
            programs::reread_program(LoadedProgram { should_check: true, ..program }, context)?;
        }
        _ => {
            let check_paste = |text: String, context: &mut AppContext| {
                check_input(CheckInput::from_text(None, text), None, options, context);
                Ok(())
            };
            PasteMode::start_paste(PasteKind::CheckInput, check_paste, context);
        }
    }
    Ok(())
}

/// Reads the file at `path` and starts its check.
fn check_file(path: &Path, options: CheckOptions, context: &mut AppContext) -> AppResult {
    // The command parser includes an unknown flag in the path.
    let path_text = path.to_string_lossy();
    if let Some(flag) =
        CLI_ONLY_FLAGS.into_iter().find(|&flag| path_text.split(' ').any(|word| word == flag))
    {
        return Err(msg!("check-flag-cli-only", flag).into());
    }
    let text = files::read_text(&*context.host.store, path, MAX_FILE_BYTES)?;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    check_input(
        CheckInput::from_text(Some(&file_name), text),
        Some(path.to_owned()),
        options,
        context,
    );
    Ok(())
}

/// Shows the statement in `language` that makes a program print a call log.
pub fn show_logging_help(language: ListingLanguage, context: &mut AppContext) {
    context.show_message(msg!("call-log-instructions"));
    let statement = format_log_statement(language, context.cursor().names());
    context.show_view(StyledLine::new(statement, SpanStyle::Command));
}

/// Starts a job that checks `input`. `path` is its file, or `None` for pasted text.
fn check_input(
    input: CheckInput,
    path: Option<PathBuf>,
    options: CheckOptions,
    context: &mut AppContext,
) {
    if let CheckInput::Program(source) = input {
        let program = LoadedProgram { source, path, should_check: true };
        program_check::check_program(program, options, context);
        return;
    }
    let computation = async move {
        let report = input.run_check(&options).await.map_err(build_check_diagnostic)?;
        Ok((report, input, options))
    };
    context.start_job(computation, |(report, input, options), context| {
        show_output_report(&report, &options, context);
        if should_prompt_for_special(&report, &options, context) {
            let check_again = move |cell: Cell, context: &mut AppContext| {
                let options = CheckOptions { entered_special: Some(cell), ..options };
                check_input(input, None, options, context);
            };
            context.open_mode(SpecialSquarePromptMode::new(check_again));
        }
        Ok(())
    });
}

/// Returns whether `report` needs the special square, and the user can enter it and has not done so.
fn should_prompt_for_special(
    report: &CheckReport,
    options: &CheckOptions,
    context: &AppContext,
) -> bool {
    report.is_special_needed() && context.can_prompt() && options.entered_special.is_none()
}

/// Shows `report`, which is about an output, and moves the debugger to the step that explains it.
fn show_output_report(report: &CheckReport, options: &CheckOptions, context: &mut AppContext) {
    let mut footer = match navigate_to_finding(report, context) {
        Some(message) => {
            context.close_modes(ModeLevel::Practice);
            vec![context.localize_line(message, SpanStyle::Current)]
        }
        None => format_debug_instructions(report, &context.create_localizer()),
    };
    if should_prompt_for_special(report, options, context) {
        footer.push(context.localize_line(msg!("special-prompt"), SpanStyle::Current));
    } else if report.is_special_needed() && !context.can_prompt() {
        footer.push(context.localize_line(msg!("special-required"), SpanStyle::Plain));
    }
    let language = context.config().settings.code;
    let view = build_report_view(report, language, footer, &context.create_localizer());
    context.show_view(view);
    if report.verdict() == Verdict::Algorithm && report.board().is_some() {
        context.notify_modes(Notification::CheckPassed);
    }
}

/// Moves the debugger to the first wrong step of the first matching bug in `report`, or else to its
/// reference step. Returns a message about the new position, or `None` if there is no such step.
fn navigate_to_finding(report: &CheckReport, context: &mut AppContext) -> Option<Message> {
    let diagnosis = report.diagnosis();
    if let Some(candidate) = diagnosis.bug_candidates.first() {
        let step = candidate.find_first_wrong_step()?;
        context.navigate_to(&Position::new(candidate.config.clone(), step));
        return Some(msg!("debugger-at-bug", step));
    }
    if report.verdict() == Verdict::Algorithm {
        return None;
    }
    let reference = diagnosis.reference_step.as_ref()?;
    context.navigate_to(&Position::new(reference.config.clone(), reference.step));
    Some(msg!("debugger-at-call", step = reference.step))
}
