//! Formats the result of one file in every output format.
//!
//! A report cannot be sent between threads, so each worker converts its own to text.

use std::path::Path;

use crate::check::{CheckReport, FULL_BOARD_COUNT, ProgramReport, Verdict};
use crate::cli::exit_code::{EXIT_FAILURE, EXIT_INVALID_INPUT, EXIT_SUCCESS};
use crate::export::{build_check_row, format_report_json};
use crate::i18n::{Diagnostic, Message, msg};
use crate::notation::ListingLanguage;
use crate::render::{self, Screen};
use crate::terminal::TerminalHost;
use crate::view::program_report::{
    HintLevel, ReportAdvice, build_program_report_view, describe_repair_hint,
};
use crate::view::report::{
    build_report_view, describe_advice, describe_check_note, describe_convention, describe_fault,
    format_debug_instructions, get_verdict_label,
};
use crate::view::{Localizer, SpanStyle, StyledLine, ViewOutput};

/// The line width of a feedback note, in columns.
const FEEDBACK_NOTE_WIDTH: usize = 100;

/// The indentation of a command that the user can type, in columns.
const COMMAND_INDENT: usize = 2;

/// The characters that require a file name to be quoted in a command.
const COMMAND_METACHARACTERS: [char; 4] = [';', '；', '#', '\''];

/// The result of checking one file.
pub struct FileCheckResult {
    pub exit_code: u8,
    pub terminal_text: String,
    pub feedback_note: String,
    pub json: String,
    pub table_row: Vec<String>,
    /// The verdict on a program, unless it is `unclear` or a pass on only some of the boards.
    pub conclusive_verdict: Option<Verdict>,
    /// The verdict and all findings, on one line.
    pub summary: String,
}

pub struct ResultFormatter {
    /// The language in which the code of a matching bug is shown.
    pub listing_language: ListingLanguage,
    /// Whether reports include the corrected code of a repair.
    pub should_reveal_repair: bool,
    localizer: Localizer,
    stdout_screen: Screen,
    stderr_screen: Screen,
}

/// Where a report is read.
#[derive(Clone, Copy, PartialEq)]
enum ReportDestination {
    Terminal,
    /// A file that the teacher returns to the student.
    FeedbackNote,
}

impl ResultFormatter {
    pub fn new(host: &TerminalHost) -> Self {
        Self {
            listing_language: host.app.config().settings.code,
            should_reveal_repair: false,
            localizer: host.app.create_localizer(),
            stdout_screen: host.query_screen(),
            stderr_screen: host.query_error_screen(),
        }
    }

    /// Returns the result for the file at `path`, which was checked and has `report`.
    pub fn format_report(&self, path: &Path, report: &CheckReport) -> FileCheckResult {
        let localizer = &self.localizer;
        let file_name = path.display().to_string();
        let render_report = |destination: ReportDestination, screen: Screen| {
            let view = self.build_view(report, path, destination);
            screen.format_lines(&render::render_output(&view, localizer, screen))
        };
        FileCheckResult {
            exit_code: if report.verdict().is_pass() { EXIT_SUCCESS } else { EXIT_FAILURE },
            terminal_text: render_report(ReportDestination::Terminal, self.stdout_screen),
            feedback_note: render_report(ReportDestination::FeedbackNote, self.build_note_screen()),
            json: format_report_json(localizer, &file_name, Ok(report)),
            table_row: build_check_row(localizer, &file_name, Ok(report)),
            conclusive_verdict: get_conclusive_verdict(report),
            summary: summarize_report(report, localizer),
        }
    }

    /// Returns the result for the file at `path`, which could not be checked because of `diagnostic`.
    pub fn format_error(&self, path: &Path, diagnostic: &Diagnostic) -> FileCheckResult {
        let localizer = &self.localizer;
        let file_name = path.display().to_string();
        let render_error = |screen: Screen| {
            screen.format_lines(&render::render_diagnostic(diagnostic, localizer, screen))
        };
        FileCheckResult {
            exit_code: EXIT_INVALID_INPUT,
            terminal_text: render_error(self.stderr_screen),
            feedback_note: render_error(self.build_note_screen()),
            json: format_report_json(localizer, &file_name, Err(diagnostic)),
            table_row: build_check_row(localizer, &file_name, Err(diagnostic)),
            conclusive_verdict: None,
            summary: localizer.format_diagnostic(diagnostic),
        }
    }

    fn build_note_screen(&self) -> Screen {
        Screen { width: FEEDBACK_NOTE_WIDTH, is_ascii: self.stdout_screen.is_ascii, ..Screen::PIPE }
    }

    fn build_view(
        &self,
        report: &CheckReport,
        path: &Path,
        destination: ReportDestination,
    ) -> ViewOutput {
        let localizer = &self.localizer;
        let mut footer: Vec<StyledLine> = Vec::new();
        let Some(program_report) = report.program_report() else {
            if report.is_special_needed() {
                footer.push(localizer.format_plain(msg!("special-required")));
            }
            footer.extend(format_debug_instructions(report, localizer));
            return build_report_view(report, self.listing_language, footer, localizer);
        };
        let hint_level = match destination {
            _ if self.should_reveal_repair => HintLevel::Fix,
            // The reader of a note cannot request a hint, so the note includes it.
            ReportDestination::FeedbackNote => HintLevel::Hint,
            ReportDestination::Terminal => HintLevel::Location,
        };
        if program_report.repair.is_some() && hint_level == HintLevel::Location {
            footer.push(localizer.format_plain(msg!("program-offer-reveal-flag")));
        }
        if program_report.first_violation_step.is_some() && path != "-" {
            footer.push(localizer.format_plain(msg!("program-debug-instructions")));
            for command in list_debug_commands(program_report, path, destination) {
                footer
                    .push(StyledLine::new(command, SpanStyle::Command).with_indent(COMMAND_INDENT));
            }
        }
        let advice = ReportAdvice { inference_advice: msg!("inference-override-flag"), footer };
        build_program_report_view(report, program_report, hint_level, advice, localizer)
    }
}

/// Returns the commands that open the program at `path` in the debugger.
fn list_debug_commands(
    program_report: &ProgramReport,
    path: &Path,
    destination: ReportDestination,
) -> Vec<String> {
    let source = &program_report.source;
    // The student's own copy, and a file that is extracted from an archive, are not at `path`.
    let file_name = if destination == ReportDestination::Terminal && path.is_file() {
        path.display().to_string()
    } else {
        source.name.clone()
    };
    let quote = if file_name.contains(COMMAND_METACHARACTERS) { "\"" } else { "" };
    let mut commands = vec![format!("check {quote}{file_name}{quote}")];
    if let Some(call) = &source.entry_call {
        commands.push(format!("call \"{call}\""));
    }
    commands
}

/// Returns the verdict of `report` if it is about a program and can determine a score.
fn get_conclusive_verdict(report: &CheckReport) -> Option<Verdict> {
    let program_report = report.program_report()?;
    let verdict = report.verdict();
    let is_partial_pass = verdict.is_pass() && program_report.passed_board_count < FULL_BOARD_COUNT;
    if is_partial_pass || verdict == Verdict::Unclear {
        return None;
    }
    Some(verdict)
}

/// Returns the verdict, faults, repair hints and notes of `report` as one line.
fn summarize_report(report: &CheckReport, localizer: &Localizer) -> String {
    let verdict = get_verdict_label(report.verdict());
    let mut messages: Vec<Message> = Vec::new();
    match report.program_report() {
        Some(program_report) => {
            let tested_board_count = program_report.tested_board_count;
            let passed_board_count = program_report.passed_board_count;
            messages.push(msg!(
                "grade-program-verdict",
                verdict,
                passed = passed_board_count,
                boards = tested_board_count
            ));
            if let Some(call) = &program_report.source.entry_call {
                messages.push(msg!("grade-user-entry-call", call));
            }
        }
        None => messages.push(verdict),
    }
    messages.extend(report.faults.iter().map(|fault| describe_fault(fault, &localizer.names)));
    if let Some(repair) = report.repair() {
        messages.extend(
            repair.group_changes_by_bug().iter().map(|changes| describe_repair_hint(changes)),
        );
    }
    messages.extend(report.convention().map(describe_convention));
    messages.extend(report.notes().iter().map(describe_check_note));
    messages.extend(report.advice().iter().map(describe_advice));
    let texts: Vec<String> =
        messages.iter().map(|message| localizer.format_message(message)).collect();
    texts.join(" ")
}
