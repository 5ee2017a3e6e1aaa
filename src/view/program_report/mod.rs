//! The report on a source file: the symptom first, then the hint, then the repair.

mod repair;

pub use repair::{HintLevel, build_repair_hints, describe_repair_hint};

use repair::CODE_INDENT;

use super::report::{
    MAX_FAULTS_SHOWN, describe_check_note, describe_convention, describe_fault, get_verdict_style,
};
use super::{
    BoardView, Localizer, SpanStyle, StyledLine, ViewBlock, ViewOutput, describe_program_model,
};
use crate::check::{CheckReport, ProgramReport, Verdict};
use crate::i18n::{List, Message, msg};
use crate::interpreter::Certainty;

/// The parts of a report that differ between the prompt and the command line.
pub struct ReportAdvice {
    /// What to do if the program's model was inferred incorrectly.
    pub inference_advice: Message,
    pub footer: Vec<StyledLine>,
}

/// Returns the view of `report`, whose `program_report` is passed separately. `hint_level`
/// determines how much of a repair is shown.
pub fn build_program_report_view(
    report: &CheckReport,
    program_report: &ProgramReport,
    hint_level: HintLevel,
    advice: ReportAdvice,
    localizer: &Localizer,
) -> ViewOutput {
    let verdict = report.verdict();
    let verdict_line = localizer.format_line(
        &describe_program_verdict(verdict, program_report),
        get_verdict_style(verdict),
    );
    let model_description = describe_program_model(
        &program_report.source.name,
        &program_report.model,
        &[],
        advice.inference_advice,
    );
    let mut blocks =
        ViewBlock::from_lines([localizer.format_dim(model_description), verdict_line.clone()]);
    if let Some(fault) = report.get_syntax_error() {
        blocks.push(localizer.format_plain(describe_fault(fault, &localizer.names)).into());
        blocks.extend(fault.line().map(|line| quote_source_line(program_report, line)));
    }

    let mut findings = build_findings(report, program_report, hint_level, localizer);
    findings.extend(ViewBlock::from_lines(advice.footer));
    if !verdict.is_pass()
        && let Some(board) = report.board()
        && let Some(cell) = report.special
    {
        let heading = msg!("program-smallest-failing-board", side = report.side(), cell);
        blocks.push(localizer.format_plain(heading).into());
        blocks.push(ViewBlock::Findings {
            board_view: BoardView::from_report(board, report),
            findings,
        });
    } else {
        blocks.extend(findings);
    }
    ViewOutput { summary_line: Some(verdict_line), ..ViewOutput::from_blocks(blocks) }
}

/// Returns the explanation that follows the label of `verdict`.
fn describe_program_verdict(verdict: Verdict, program_report: &ProgramReport) -> Message {
    let function = &program_report.model.function_name;
    let tested_count = program_report.tested_board_count;
    let passed_count = program_report.passed_board_count;
    let syntax_certainty = program_report.syntax_certainty;
    if syntax_certainty == Some(Certainty::Certain) {
        return msg!(
            "program-syntax-error",
            function,
            boards = tested_count,
            passed = passed_count
        );
    }
    match verdict {
        Verdict::Algorithm => msg!("program-algorithm", function, boards = tested_count),
        Verdict::Valid => msg!("program-valid", function, boards = tested_count),
        Verdict::Invalid => {
            msg!("program-invalid", function, boards = tested_count, passed = passed_count)
        }
        Verdict::Unclear if syntax_certainty.is_some() => {
            msg!(
                "program-possible-syntax-error",
                function,
                boards = tested_count,
                passed = passed_count
            )
        }
        Verdict::Unclear
            if passed_count == tested_count
                && program_report.model.overridden_call_line.is_some() =>
        {
            msg!("program-passes-with-substituted-call", function, boards = tested_count)
        }
        Verdict::Unclear => {
            msg!("program-unclear", function, boards = tested_count, passed = passed_count)
        }
    }
}

/// Returns the blocks for the notes, the first wrong step, and the repair or else the other faults.
fn build_findings(
    report: &CheckReport,
    program_report: &ProgramReport,
    hint_level: HintLevel,
    localizer: &Localizer,
) -> Vec<ViewBlock> {
    let format_block = |message: Message| ViewBlock::from(localizer.format_plain(message));
    let mut findings: Vec<ViewBlock> = Vec::new();
    findings.extend(report.convention().map(describe_convention).map(format_block));
    findings.extend(report.notes().iter().map(describe_check_note).map(format_block));

    // A syntax error is shown above the findings.
    let mut faults = report.faults.iter().skip(usize::from(report.get_syntax_error().is_some()));
    if let Some(step) = program_report.first_violation_step
        && let Some(fault) = faults.next()
    {
        let description = describe_fault(fault, &localizer.names);
        findings.push(format_block(msg!("program-first-violation", step, detail = description)));
        findings.extend(fault.line().map(|line| quote_source_line(program_report, line)));
    }
    if let Some(repair) = &program_report.repair {
        let lines = report.collect_faulty_lines();
        let cause = msg!("program-cause", count = lines.len(), lines = List(lines));
        findings.push(localizer.format_strong(cause).into());
        findings.extend(build_repair_hints(repair, hint_level, localizer));
        return findings;
    }
    for fault in faults.take(MAX_FAULTS_SHOWN) {
        findings.push(format_block(describe_fault(fault, &localizer.names)));
    }
    if program_report.first_violation_step.is_some() {
        findings.push(format_block(match program_report.syntax_certainty {
            Some(Certainty::Certain) => msg!("program-syntax-first"),
            Some(Certainty::Possible) => msg!("program-rewrite-first"),
            None => msg!("program-no-repair"),
        }));
    }
    findings
}

/// Returns the 1-based `line` of the program's source, with its number.
fn quote_source_line(program_report: &ProgramReport, line: usize) -> ViewBlock {
    let code = program_report.source.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let row = [
        StyledLine::new(line.to_string(), SpanStyle::Dim),
        StyledLine::from_plain_text(code.trim()),
    ];
    ViewBlock::from_rows([row], CODE_INDENT)
}
