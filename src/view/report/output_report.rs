//! The report on a program's output.

use super::bugs::build_bug_blocks;
use super::faults::{MAX_FAULTS_SHOWN, describe_fault};
use super::notes::{describe_advice, describe_check_note, describe_convention};
use super::verdict::{describe_output_verdict, format_verdict_line};
use crate::check::{CheckReport, Verdict};
use crate::command::{Action, ConfigChange};
use crate::debugger::{Position, SessionConfig};
use crate::i18n::{List, Message, msg};
use crate::notation::{ListingLanguage, NamingScheme};
use crate::view::{BoardView, Localizer, SpanStyle, StyledLine, ViewBlock, ViewOutput};

const LIST_MARKER: &str = "- ";

/// The indentation of a command that the user can type, in columns.
const COMMAND_INDENT: usize = 2;

/// Returns the board of `report` as it was parsed, with the verdict, the findings and then `footer`.
/// The code of a matching bug is shown in `language`.
pub fn build_report_view(
    report: &CheckReport,
    language: ListingLanguage,
    footer: Vec<StyledLine>,
    localizer: &Localizer,
) -> ViewOutput {
    let verdict = report.verdict();
    let verdict_line = format_verdict_line(verdict, describe_output_verdict(verdict), localizer);
    let format_block = |message: Message| ViewBlock::from(localizer.format_plain(message));
    let mut findings: Vec<ViewBlock> = vec![verdict_line.clone().into()];
    findings.extend(report.notes().iter().map(describe_check_note).map(format_block));
    findings.extend(report.convention().map(describe_convention).map(format_block));
    findings.extend(ViewBlock::from_lines(format_fault_list(report, localizer)));
    findings.extend(build_bug_blocks(&report.diagnosis().bug_candidates, language, localizer));
    findings.extend(list_suggestions(report, &localizer.names).into_iter().map(format_block));
    findings.extend(ViewBlock::from_lines(footer));

    let side = report.side();
    let heading = match report.special {
        Some(cell) => msg!("read-board-special", side, cell),
        None => msg!("read-board", side),
    };
    let mut blocks: Vec<ViewBlock> = vec![localizer.format_dim(heading).into()];
    match report.board() {
        Some(board) => blocks.push(ViewBlock::Findings {
            board_view: BoardView::from_report(board, report),
            findings,
        }),
        None => blocks.extend(findings),
    }
    ViewOutput { summary_line: Some(verdict_line), ..ViewOutput::from_blocks(blocks) }
}

/// Returns a list item for each of the first faults of `report`, and one that counts the rest.
fn format_fault_list(report: &CheckReport, localizer: &Localizer) -> Vec<StyledLine> {
    let format_item = |text: StyledLine| StyledLine::from_plain_text(LIST_MARKER).append_line(text);
    // If the bug is known, one fault is enough as an example.
    let max_shown_count =
        if report.diagnosis().bug_candidates.is_empty() { MAX_FAULTS_SHOWN } else { 1 };
    let mut lines: Vec<StyledLine> = Vec::new();
    for fault in report.faults.iter().take(max_shown_count) {
        let text = localizer.format_plain(describe_fault(fault, &localizer.names));
        lines.push(format_item(text).with_hanging_indent(LIST_MARKER.len()));
    }
    let hidden_count =
        (report.faults.len() + report.omitted_fault_count()).saturating_sub(max_shown_count);
    if hidden_count > 0 {
        lines.push(format_item(localizer.format_dim(msg!("more-faults", count = hidden_count))));
    }
    lines
}

/// Returns the messages of `report` that suggest what to try or inspect next.
fn list_suggestions(report: &CheckReport, names: &NamingScheme) -> Vec<Message> {
    let diagnosis = report.diagnosis();
    let mut messages: Vec<Message> = Vec::new();
    if diagnosis.bug_candidates.len() > 1 {
        messages.push(match diagnosis.distinguishing_problem {
            Some(problem) => {
                msg!("distinguishing-board", side = problem.side(), cell = problem.special())
            }
            None => msg!("no-distinguishing-board"),
        });
    }
    messages.extend(report.advice().iter().map(describe_advice));
    if let Some(args) = diagnosis.first_wrong_call {
        messages.push(msg!(
            "first-wrong-call",
            call = names.format_call(args),
            cells = List(args.tile_cells())
        ));
    }
    messages
}

/// Returns an instruction and the commands that open the debugger on the findings of `report`.
/// Returns no lines if there is nothing to step through.
pub fn format_debug_instructions(report: &CheckReport, localizer: &Localizer) -> Vec<StyledLine> {
    let format_lines = |instruction: Message, commands: String| {
        let command_line =
            StyledLine::new(commands, SpanStyle::Command).with_indent(COMMAND_INDENT);
        vec![localizer.format_plain(instruction), command_line]
    };
    let diagnosis = report.diagnosis();
    if let Some(commands) = report.format_reproduction_commands() {
        if !diagnosis.bug_candidates.is_empty() {
            return format_lines(msg!("type-to-debug"), commands + "; diverge");
        }
        if report.verdict() == Verdict::Algorithm {
            return format_lines(msg!("type-to-match"), commands);
        }
    }
    match &diagnosis.reference_step {
        Some(reference) => format_lines(
            msg!("type-to-compare"),
            format_commands_to_step(&reference.config, reference.step),
        ),
        None => Vec::new(),
    }
}

/// Returns a script, starting with `new`, that leads to `step` of the run of `config`.
fn format_commands_to_step(config: &SessionConfig, step: u64) -> String {
    let problem = config.problem;
    let mut actions: Vec<Action> = vec![ConfigChange::New { problem, origin: 0 }.into()];
    actions.extend(
        Position::new(config.clone(), step).build_script_from(&SessionConfig::new(problem)),
    );
    Action::format_script(actions)
}
