//! `check` of a user program, and the `hint` and `reveal` that follow it.

use std::rc::Rc;

use crate::analysis::{Recording, SourceFile};
use crate::app::context::{AppContext, ModeLevel};
use crate::app::event::Notification;
use crate::app::protocol::AppResult;
use crate::app::state::LoadedProgram;
use crate::check::{CheckInput, CheckOptions, CheckReport, ProgramReport, Verdict};
use crate::command::{Action, ConfigChange};
use crate::debugger::{self, Position};
use crate::i18n::{Message, msg};
use crate::interpreter::{LoadError, LoadErrorKind};
use crate::job;
use crate::tiler::{Cell, Problem};
use crate::view::program_report::{
    HintLevel, ReportAdvice, build_program_report_view, build_repair_hints,
};
use crate::view::report::build_check_diagnostic;
use crate::view::{SpanStyle, StyledLine, ViewOutput};

/// Starts a job that checks `program`, and loads it on the smallest board that it fails.
pub fn check_program(program: LoadedProgram, options: CheckOptions, context: &mut AppContext) {
    let source = program.source.clone();
    context.program_state.register_program(program, context.sessions.current_id);
    context.notify_modes(Notification::CheckStarted(source.clone()));
    let current_problem = context.config().problem;
    let tests_all_squares = options.special.is_none();
    let computation = async move {
        let input = CheckInput::Program(source.clone());
        let report = input.run_check(&options).await.map_err(build_check_diagnostic)?;
        let problem = report.problem().unwrap_or(current_problem);
        let recording = record_on_supported_board(&source, problem).await?;
        Ok((report, recording))
    };
    // The callback owns the recording, so that it stays cached while the program is loaded.
    context.start_job(computation, move |(report, recording), context| {
        let Some(program_report) = report.program_report() else { return Ok(()) };
        load_checked_program(program_report, &recording, context)?;
        show_program_report(&report, program_report, context);
        let has_passed = report.verdict() == Verdict::Algorithm && tests_all_squares;
        if has_passed {
            context.notify_modes(Notification::CheckPassed);
        }
        let source = program_report.source.clone();
        context.notify_modes(Notification::ProgramChecked { source, has_passed });
        Ok(())
    });
}

/// Loads the program of `program_report` on the problem of `recording`, at its first wrong step.
fn load_checked_program(
    program_report: &ProgramReport,
    recording: &Recording,
    context: &mut AppContext,
) -> AppResult {
    let source = &program_report.source;
    if context.config().problem == recording.problem {
        // Applying the change as an action keeps the breakpoints on their lines.
        let action = Action::from(ConfigChange::Program(Some(source.clone())));
        let result = job::run_to_completion(context.cursor().apply_action(&action))?;
        context.sessions.current.record_action(&action, result.cursor)?;
    }
    let step = program_report.first_violation_step.unwrap_or(0).min(recording.last_step);
    let mut position = Position::new(context.config().clone(), step);
    position.config.problem = recording.problem;
    position.config.source = Some(source.clone());
    context.navigate_to(&position);
    context.close_modes(ModeLevel::Practice);
    context.program_state.is_rejected = false;
    context.program_state.last_report = Some(program_report.clone());
    context.repeatable_move = None;
    Ok(())
}

fn show_program_report(
    report: &CheckReport,
    program_report: &ProgramReport,
    context: &mut AppContext,
) {
    let mut footer: Vec<StyledLine> = Vec::new();
    if program_report.first_violation_step.is_some() {
        let message = msg!("program-debugger-at-violation", recheck = build_recheck_hint(context));
        footer.push(context.localize_line(message, SpanStyle::Current));
    }
    if program_report.repair.is_some() {
        footer.push(context.localize_line(msg!("program-offer-hint"), SpanStyle::Current));
    }
    let advice = ReportAdvice { inference_advice: msg!("inference-override-command"), footer };
    let localizer = context.create_localizer();
    context.show_view(build_program_report_view(
        report,
        program_report,
        HintLevel::Location,
        advice,
        &localizer,
    ));
}

/// Returns the instruction for checking the program again after an edit. A pasted program and a
/// lesson's program have no file to reload.
fn build_recheck_hint(context: &AppContext) -> Message {
    match context.get_current_program().and_then(|program| program.path) {
        Some(_) => msg!("program-recheck-reload"),
        None => msg!("program-recheck-paste"),
    }
}

/// Records a run of `source` on `problem`, or on a smaller board if it does not support that one.
pub async fn record_on_supported_board(
    source: &SourceFile,
    mut problem: Problem,
) -> AppResult<Rc<Recording>> {
    loop {
        let side = match source.record_run(problem).await {
            Ok(recording) => return Ok(recording),
            Err(LoadError { kind: LoadErrorKind::SideTooLarge { .. }, .. }) => {
                Problem::default().side()
            }
            Err(LoadError {
                kind: LoadErrorKind::BoardArrayTooSmall { side, max_side }, ..
            }) if (1..side).contains(&max_side) => max_side,
            Err(error) => return Err(debugger::build_load_diagnostic(source, &error)),
        };
        let Cell { row, col } = problem.special();
        problem = Problem::new(side, row % side, col % side).unwrap_or_default();
    }
}

/// Shows the repair of the loaded program at `hint_level`, or reports that there is none.
pub fn show_repair_help(hint_level: HintLevel, context: &mut AppContext) {
    let report = context.program_state.find_report(context.config());
    let Some(repair) = report.and_then(|report| report.repair.as_ref()) else {
        let has_violation = report.is_some_and(|report| report.first_violation_step.is_some());
        let message = if has_violation { msg!("program-no-repair") } else { msg!("no-question") };
        return context.show_message(message);
    };
    let mut blocks = build_repair_hints(repair, hint_level, &context.create_localizer());
    let next_action = if hint_level == HintLevel::Fix {
        msg!("program-apply-repair", recheck = build_recheck_hint(context))
    } else {
        msg!("program-offer-reveal")
    };
    blocks.push(context.localize_line(next_action, SpanStyle::Dim).into());
    context.show_view(ViewOutput::from_blocks(blocks));
}
